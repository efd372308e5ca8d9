"""Trying a suspect against another way to play it, in pairs of play-outs on the same luck."""

from collections.abc import Sequence
from math import fsum, sqrt
from random import Random
from statistics import fmean

from msgspec import Struct
from msgspec.structs import replace

from engine.agents.advice import advise
from engine.agents.review.effects import USUALLY, Tally, difference, usual
from engine.agents.review.playouts import play_out
from engine.agents.review.results import Moment
from engine.agents.review.scanning import DOING_NOTHING, Suspect
from engine.agents.review.ways import contrast
from engine.game import View

# A play-out runs to the end of the Era after the decision's.
ERAS_AHEAD = 1
# The search's own gap is a first guess: about this share of it holds, give or take so many VP and
# a share more.
HOLDS, DOUBT, DOUBT_A_VP = 0.8, 1.0, 0.3
# A few pairs may agree by chance, so their spread is taken together with this many usual ones.
USUAL_PAIRS = 2
USUAL_SPREAD, SPREAD_AT_THE_END = 2.5, 1.0
# The error spans this many standard deviations, and no number of play-outs brings it below a floor.
DEVIATIONS, LEAST_ERROR = 1.65, 0.5
# The differences between two ways are told only if they come to this share of the gap.
EXPLAINS = 0.45


class Trial(Struct, frozen=True):
    """A suspect, the way that it is set against, and what the play-outs have shown so far."""

    suspect: Suspect
    other: tuple[str, ...]
    # By pair of play-outs: how many VP ahead the way ended that was taken for the stronger.
    gaps: tuple[float, ...] = ()
    # In how many pairs the other way went on to make the played placement in the same Era.
    swaps: int = 0
    # Whether every play-out reached the final scoring within the Era.
    is_last_era: bool = True
    # What the stronger way had more of: after the Era, and in the final score. Each has the pairs
    # in which both ways got there.
    holdings: tuple[Tally, ...] = ()
    points: tuple[Tally, ...] = ()

    @property
    def gap(self) -> float:
        """The VP between the two ways, from the search and the play-outs, each by its precision."""
        search, play = self._precisions()
        return (search * HOLDS * self.suspect.gap + play * self._mean()) / (search + play)

    @property
    def error(self) -> float:
        """How many VP `gap` may be off."""
        return sqrt(LEAST_ERROR**2 + DEVIATIONS**2 / sum(self._precisions()))

    def _mean(self) -> float:
        return fmean(self.gaps) if self.gaps else 0

    def _precisions(self) -> tuple[float, float]:
        """One over the variance: of the search's gap, and of the mean of the play-outs."""
        count, mean = len(self.gaps), self._mean()
        spread = SPREAD_AT_THE_END if self.is_last_era else USUAL_SPREAD
        squares = fsum((gap - mean) ** 2 for gap in self.gaps) + USUAL_PAIRS * spread**2
        variance = squares / (count - 1 + USUAL_PAIRS)
        return 1 / (DOUBT + DOUBT_A_VP * self.suspect.gap) ** 2, count / variance


def open_trial(view: View, suspect: Suspect) -> Trial | None:
    """The trial of a suspect against a hint, or None if the hints do not bear the scan out."""
    played = suspect.played
    hints = [hint.keys for hint in advise(view, Random(0), count=2)]
    if not suspect.is_fine:
        return _from_where_they_part(suspect, hints[0])
    if hints[0][0] != played[0] or len(hints) < 2:
        return None
    if hints[1][0] in DOING_NOTHING or comes_up_in(played, hints[1]):
        return None
    return _from_where_they_part(suspect, hints[1])


def _from_where_they_part(suspect: Suspect, other: tuple[str, ...]) -> Trial | None:
    for step, (own, hinted) in enumerate(zip(suspect.played, other, strict=False)):
        if own != hinted:
            rest = replace(suspect, move=suspect.move + step, played=suspect.played[step:])
            return Trial(rest, other[step:])
    return None


def with_another_pair(view: View, trial: Trial) -> tuple[Trial, int]:
    """The trial after one more pair of play-outs, and the work that they took."""
    suspect, index, last_era = trial.suspect, len(trial.gaps), view.era + ERAS_AHEAD
    played = play_out(view, suspect.played, index, last_era)
    other = play_out(view, trial.other, index, last_era)
    strong, weak = (played, other) if suspect.is_fine else (other, played)
    tried = replace(
        trial,
        gaps=(*trial.gaps, round(strong.value - weak.value, 2)),
        holdings=_with_difference(trial.holdings, strong.holdings, weak.holdings),
        points=_with_difference(trial.points, strong.points, weak.points),
        swaps=trial.swaps + comes_up_in(suspect.played, other.keys),
        is_last_era=trial.is_last_era and played.last_era == other.last_era == view.era,
    )
    return tried, played.work + other.work


def _with_difference(
    earlier: tuple[Tally, ...], strong: Tally | None, weak: Tally | None
) -> tuple[Tally, ...]:
    return (*earlier, difference(strong, weak)) if strong and weak else earlier


def comes_up_in(way: Sequence[str], keys: Sequence[str]) -> bool:
    """Whether the keys have a way's Actions, from any of their spaces, and whatever it builds."""
    wanted = {_deed(key) for key in way if key.startswith(("place:", "free:", "construct:"))}
    return bool(wanted) and wanted <= set(map(_deed, keys))


def _deed(key: str) -> str:
    return key.partition("_")[0] if key.startswith("place:") else key


def as_moment(view: View, trial: Trial) -> Moment:
    """What a finished trial has to tell."""
    assert view.seat is not None
    suspect = trial.suspect
    ways = (suspect.played, trial.other) if suspect.is_fine else (trial.other, suspect.played)
    reasons, drawbacks = contrast(view, *ways)
    # The final score says most, but only if most of the pairs came to it.
    enough, least = USUALLY * len(trial.gaps), EXPLAINS * trial.gap
    finals, eras = (each if len(each) >= enough else () for each in (trial.points, trial.holdings))
    points = usual(finals, least, in_points=True)
    return Moment(
        seat=view.seat,
        move=suspect.move,
        era=view.era,
        played=suspect.played,
        better=trial.other,
        loss=round(trial.gap, 1),
        error=round(trial.error, 1),
        reasons=reasons,
        drawbacks=drawbacks,
        points=points,
        holdings=() if points else usual(eras, least, in_points=False),
    )
