"""The final scores to expect as a game goes on, and where they swung."""

from collections.abc import Sequence
from statistics import fmean

from engine.agents.review.estimates import estimate
from engine.agents.review.playouts import play_on, sample
from engine.agents.review.results import Point
from engine.events import PhaseBegan, TurnEnded
from engine.game import View
from engine.records.record import Move

# In a solo game each score is the mean of the latest play-outs: at least and at most so many.
FEWEST, RECENT = 3, 8
# A point gets new ones until they have taken this much work, so the late ones get the most.
A_POINT = 1000
MOST_TURNING_POINTS = 3
# In VP.
SMALLEST_SWING = 2.0


def earns_a_point(move: Move, view: View) -> bool:
    """Whether the chart has a point after a move: one after each turn, Power up and Warp."""
    if view.over or view.position.state.phase not in ("power_up", "warp", "action_rounds"):
        return False
    return any(isinstance(event, TurnEnded | PhaseBegan) for event in move.events)


def with_endings(
    view: View, move: int, endings: Sequence[list[int]]
) -> tuple[list[list[int]], int]:
    """The final scores of the latest play-outs, with new ones from here, and the work they took.

    The evaluation has no score for an automaton, so a game that has one is played to its end.
    """
    if not view.position.box.automata:
        return [], 0
    new, work = list[list[int]](), 0
    while len(new) < RECENT and (work < A_POINT or len(endings) + len(new) < FEWEST):
        game = sample(view, RECENT * move + len(new))
        work += play_on(game, game.position.choosers()[0], lambda: True)
        new.append([score.total for score in game.scores()])
    return [*endings, *new][-RECENT:], work


def point_at(view: View, move: int, endings: Sequence[list[int]]) -> Point:
    """The point for what everyone could see after a move."""
    if endings:
        scores = [fmean(seats_scores) for seats_scores in zip(*endings, strict=True)]
    else:
        scores = [estimate(view.position, seat) for seat in range(len(view.position.players))]
    return Point(move, view.era, tuple(round(score, 1) for score in scores))


def swing(before: Point, after: Point) -> tuple[int, float]:
    """The seat whose prospects changed the most against the others', and by how many VP."""
    changes = [now - was for was, now in zip(before.scores, after.scores, strict=True)]
    total, others = sum(changes), len(changes) - 1
    against = [change - (total - change) / others for change in changes]
    # Between two seats it is a tie, which goes to the one whose own score moved.
    seat = max(range(len(changes)), key=lambda s: (round(abs(against[s]), 3), abs(changes[s])))
    return seat, against[seat]


def turning_points(points: Sequence[Point]) -> list[int]:
    """The indices of the points that follow the largest swings that lasted, in order."""
    sizes = {}
    for index in range(1, len(points)):
        seat, vp = swing(points[index - 1], points[index])
        # A swing that the next round takes back was the evaluation's, and not the game's.
        later = points[min(index + len(points[index].scores), len(points) - 1)]
        lasting = _lead(later, seat) - _lead(points[index - 1], seat)
        if vp * lasting > 0 and (size := min(abs(vp), abs(lasting))) >= SMALLEST_SWING:
            sizes[index] = size
    return sorted(sorted(sizes, key=lambda index: -sizes[index])[:MOST_TURNING_POINTS])


def _lead(point: Point, seat: int) -> float:
    others = (score for other, score in enumerate(point.scores) if other != seat)
    return point.scores[seat] - fmean(others)
