"""What a review finds. The bot stores these as JSON, so a new field needs a default."""

from msgspec import Struct

from engine.agents.hints.reasons import Reason
from engine.agents.review.effects import Effect


class Moment(Struct, frozen=True):
    """One decision, set against another way to play it.

    For a mistake `better` is the way that was missed. For the best decision it is the next best.
    """

    seat: int
    # The first move at which the two ways part, counted from 1 in the record's moves.
    move: int
    era: int
    # Option keys, from that move to the end of the turn or to its first roll or reveal.
    played: tuple[str, ...]
    better: tuple[str, ...]
    # The VP between the two ways, and how far off that may be. Both are positive.
    loss: float
    error: float
    # A hint's topics in which the stronger of the two ways gains more, with how much more.
    reasons: tuple[Reason, ...]
    # Those in which the weaker way costs more.
    drawbacks: tuple[Reason, ...] = ()
    # What the stronger way usually had more or less of when both were played on: VP in the parts
    # of the final score, or else things once the Era was over.
    points: tuple[Effect, ...] = ()
    holdings: tuple[Effect, ...] = ()


class Point(Struct, frozen=True):
    """The final scores to expect, by seat, once `move` moves had been made."""

    move: int
    era: int
    scores: tuple[float, ...]


class Review(Struct, frozen=True):
    """A finished game as it went for one seat."""

    seat: int
    # The last point has the real scores.
    expected: list[Point]
    # Indices into `expected`, in order. Each is the point just after a swing.
    turning_points: list[int]
    # The costliest first.
    mistakes: list[Moment]
    best: Moment | None
    # The VP that the seat's rolls brought beyond their odds, for each source that it rolled for.
    luck: dict[str, float]
    # Whether the game was given up or ended before its last Era was over.
    ended_early: bool = False
    # Those of the turning points that came of a weak decision.
    slips: list[int] = []
    # How many more of the seat's decisions looked weak, and the VP that they seem to have lost.
    lesser_mistakes: int = 0
    lesser_loss: float = 0
