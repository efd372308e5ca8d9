"""A game's turning points: the largest swings in its chart that last and have a plain cause."""

from collections.abc import Collection, Sequence
from itertools import groupby, pairwise, takewhile
from statistics import fmean

from engine import events as ev
from engine.agents.review.replaying import decisions, view_before
from engine.agents.review.results import Point
from engine.agents.review.scanning import scan
from engine.agents.review.trials import open_trial
from engine.model.terms import ROWS
from engine.records.record import Record

MOST_TURNING_POINTS = 3
# In VP.
SMALLEST_SWING = 2.5
# So many of the largest swings are searched for a cause.
MOST_EXAMINED = 10
# The share of a swing that a cause must account for.
MOST_OF_IT = 0.5
_FEATS = (ev.Built, ev.Evacuated, ev.AnomalySealed, ev.Researched, ev.Repaid)


def swing(before: Point, after: Point) -> tuple[int, float]:
    """The seat whose prospects changed the most against the others', and by how many VP."""
    changes = [now - was for was, now in zip(before.scores, after.scores, strict=True)]
    total, others = sum(changes), len(changes) - 1
    against = [change - (total - change) / others for change in changes]
    # Between two seats it is a tie, which goes to the one whose own score moved.
    seat = max(range(len(changes)), key=lambda s: (round(abs(against[s]), 3), abs(changes[s])))
    return seat, against[seat]


def moves_leading_to(points: Sequence[Point], index: int) -> range:
    """The numbers of the moves between a point and the one before it."""
    return range(points[index - 1].move + 1, points[index].move + 1)


def lasting_swings(points: Sequence[Point]) -> list[int]:
    """The indices of the points that follow a swing that lasted, the largest first."""
    sizes = {}
    for index in range(1, len(points)):
        seat, vp = swing(points[index - 1], points[index])
        # A swing that the next round takes back was the evaluation's, and not the game's.
        later = points[min(index + len(points[index].scores), len(points) - 1)]
        lasting = _lead(later, seat) - _lead(points[index - 1], seat)
        # One that does not show in the seat's own line would look like no swing at all.
        own = points[index].scores[seat] - points[index - 1].scores[seat]
        size = min(abs(vp), abs(lasting))
        if vp * lasting > 0 and size >= SMALLEST_SWING and own / vp >= MOST_OF_IT:
            sizes[index] = size
    return sorted(sizes, key=lambda index: -sizes[index])


def _lead(point: Point, seat: int) -> float:
    others = (score for other, score in enumerate(point.scores) if other != seat)
    return point.scores[seat] - fmean(others)


def turning_points(
    record: Record, points: Sequence[Point], reviewed: int, mistakes: Collection[int]
) -> tuple[list[int], list[int]]:
    """The indices of the points that follow the turning points, and of those that were slips.

    The `reviewed` seat's decisions have had trials, so its slips are the moves in `mistakes`.
    """
    found, slips = [], []
    for index in lasting_swings(points)[:MOST_EXAMINED]:
        moves = moves_leading_to(points, index)
        seat, vp = swing(points[index - 1], points[index])
        is_named = any(move in moves for move in mistakes)
        if vp < 0 and (is_named if seat == reviewed else _slipped(record, seat, moves, -vp)):
            slips.append(index)
        elif not _shows_why(record, seat, moves, vp):
            continue
        found.append(index)
        if len(found) == MOST_TURNING_POINTS:
            break
    return sorted(found), sorted(slips)


def _slipped(record: Record, seat: int, moves: range, lost: float) -> bool:
    """Whether one of the seat's decisions in these moves accounts for what it lost."""
    for numbers in decisions(record, seat, ()):
        if numbers[-1] not in moves:
            continue
        views = [view_before(record, number, seat) for number in numbers]
        suspect = scan(views, [record.moves[number - 1].key for number in numbers], numbers[0])
        is_costly = suspect and not suspect.is_fine and suspect.gap >= MOST_OF_IT * lost
        if suspect and is_costly and open_trial(views[suspect.move - numbers[0]], suspect):
            return True
    return False


def _shows_why(record: Record, seat: int, moves: range, vp: float) -> bool:
    """Whether something in these moves would plainly help the seat, or hurt it if `vp` is below 0.

    Without that, a swing may only be the evaluation changing its mind.
    """
    events = [event for number in moves for event in record.moves[number - 1].events]
    own = [event for event in events if isinstance(event, ev.SeatEvent) and event.seat == seat]
    in_its_turn = takewhile(lambda event: not ev.ends_turn(event), events)
    has_rolled = any(isinstance(e, ev.Chance) and e.source not in ROWS for e in in_its_turn)
    if has_rolled and any(isinstance(event, ev.Placed | ev.SentOut) for event in own):
        return True
    if vp > 0:
        return any(isinstance(event, _FEATS) for event in own)
    if any(isinstance(event, ev.AnomalyStruck) for event in own):
        return True
    # An automaton's deeds come in the seat's own moves, and most of them were to be expected.
    is_rivals_turn = all(record.moves[number - 1].seat != seat for number in moves)
    return is_rivals_turn and any(isinstance(event, _FEATS) for event in events)


def ground_by_era(points: Sequence[Point], seat: int) -> dict[int, float]:
    """By Era, the VP that a seat gained on the others."""
    starts = [next(own) for _, own in groupby(points, key=lambda point: point.era)]
    spans = pairwise([*starts, points[-1]])
    return {first.era: _lead(last, seat) - _lead(first, seat) for first, last in spans}
