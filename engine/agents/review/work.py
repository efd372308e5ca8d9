"""Making a review in slices, each bounded by positions, so that it can be stored and resumed.

It goes through the record once, for the chart, the luck and the suspects. Then it tries those.
"""

from collections.abc import Iterable
from functools import cache, partial

from msgspec import Struct
from msgspec.structs import replace

from engine.agents.review import chart, turning, verdicts
from engine.agents.review.luck import luck_in
from engine.agents.review.replaying import (
    Unreviewable,
    decisions,
    game_after,
    reached_the_end,
    reviewable_seats,
    view_before,
)
from engine.agents.review.results import Point, Review
from engine.agents.review.scanning import Suspect, scan
from engine.agents.review.trials import (
    Trial,
    as_moment,
    comes_up_in,
    open_trial,
    with_another_pair,
)
from engine.events import PhaseBegan
from engine.game import View
from engine.records.record import Record, play_next

# In positions that a search values: the work of a slice, and of the trials of a seat and a table.
SLICE, FOR_A_SEAT, FOR_A_TABLE = 10_000, 110_000, 380_000
# Each module makes a position this much slower to value.
A_MODULE = 0.2
# Mistakes may take this share of a seat's work before the fine moves have their turn.
FOR_MISTAKES = 0.8
# What it usually takes to scan a move, and to get a hint.
A_MOVE, A_HINT = 100, 800
# A gap of this many VP is a mistake even between two orders of the same placements.
ORDER_MATTERS = 3
# The share of the time that going through the record takes, without an automaton and with one.
SCAN_SHARE, SOLO_SCAN_SHARE = 0.1, 0.3


class Progress(Struct, frozen=True):
    """A review that is being made. Only `fraction` and `review` are for the caller."""

    seat: int
    skip: tuple[int, ...] = ()
    # From 0 to 1. It never falls, and is 1 only once there is a review.
    fraction: float = 0.0
    review: Review | None = None

    # How many of the record's moves have been gone through, and what they have given.
    scanned: int = 0
    points: tuple[Point, ...] = ()
    endings: tuple[list[int], ...] = ()
    luck: dict[str, float] = {}
    # Once all moves are scanned, these are the suspects that still wait for a trial.
    suspects: tuple[Suspect, ...] = ()
    trials: tuple[Trial, ...] = ()
    spent_on_trials: int = 0
    # The gaps of the likely mistakes that were too many to be tried.
    untried: tuple[float, ...] = ()


def begin(record: Record, seat: int, skip: Iterable[int] = ()) -> Progress:
    """The start of a seat's review, which names none of the moves whose numbers are in `skip`.

    Raises `Unreviewable` for a running game, rules that are gone, or a seat that is no player's.
    """
    if seat not in reviewable_seats(record):
        raise Unreviewable(f"no player has seat {seat}")
    return Progress(seat, tuple(sorted(set(skip))))


def advance(record: Record, progress: Progress) -> Progress:
    """The review after another slice of work. The same arguments always give the same."""
    if progress.review:
        return progress
    if progress.scanned < len(record.moves):
        return _scan_on(record, progress)
    return _try_on(record, progress)


def review(record: Record, seat: int, skip: Iterable[int] = ()) -> Review:
    """A seat's whole review. It takes and raises what `begin` does."""
    progress = begin(record, seat, skip)
    while progress.review is None:
        progress = advance(record, progress)
    return progress.review


def _scan_on(record: Record, progress: Progress) -> Progress:
    seat, made, work = progress.seat, progress.scanned, 0
    points, suspects, luck = list(progress.points), list(progress.suspects), dict(progress.luck)
    endings = list(progress.endings)
    own = {number: moves for moves in decisions(record, seat, progress.skip) for number in moves}
    game, views = game_after(record, made), list[View]()
    while made < len(record.moves) and (views or work < SLICE / _slowness(record)):
        move = record.moves[made]
        if made + 1 in own:
            views.append(game.view(seat))
        for source, vp in luck_in(game, move, seat).items():
            luck[source] = luck.get(source, 0) + vp
        play_next(record, game, made)
        made += 1
        if made in own and made == own[made][-1]:
            keys = [record.moves[number - 1].key for number in own[made]]
            if suspect := scan(views, keys, own[made][0]):
                suspects.append(suspect)
            work, views = work + A_MOVE * len(views), []
        if chart.earns_a_point(move, public := game.view()):
            if not points or points[-1].era != public.era:
                endings, played = chart.endings_from(public, made)
                work += played
            points.append(chart.point_at(public, made, endings))
    untried = list[float]()
    if made == len(record.moves):
        suspects, untried = verdicts.shortlist(suspects)
    return replace(
        progress,
        fraction=(SOLO_SCAN_SHARE if endings else SCAN_SHARE) * made / len(record.moves),
        scanned=made,
        points=tuple(points),
        endings=tuple(endings),
        luck=luck,
        suspects=tuple(suspects),
        untried=tuple(untried),
    )


def _slowness(record: Record) -> float:
    return 1 + A_MODULE * len(record.setup.modules)


def _try_on(record: Record, progress: Progress) -> Progress:
    view_at = cache(partial(view_before, record, seat=progress.seat))
    allowed = min(FOR_A_SEAT, FOR_A_TABLE / record.setup.players) / _slowness(record)
    suspects, trials, work = list(progress.suspects), list(progress.trials), 0
    while work < SLICE / _slowness(record):
        if suspects:
            suspect = suspects.pop(0)
            if opened := open_trial(view_at(suspect.move), suspect):
                trials.append(opened)
            work += A_HINT
            continue
        standing = [each for each in trials if not _only_reorders(record, each)]
        spent = (progress.spent_on_trials + work) / allowed
        poor, fine = verdicts.next_mistake(standing), verdicts.next_fine_move(standing)
        trial = (poor or fine) if spent < FOR_MISTAKES else (fine or poor)
        if trial is None or spent >= 1:
            return Progress(progress.seat, fraction=1.0, review=_found(record, progress, standing))
        trials[trials.index(trial)], cost = with_another_pair(view_at(trial.suspect.move), trial)
        work += cost
    # The trials may be settled sooner, and the last slice may overrun.
    share = work / (allowed + 2 * work - progress.spent_on_trials)
    return replace(
        progress,
        fraction=progress.fraction + share * (1 - progress.fraction),
        suspects=tuple(suspects),
        trials=tuple(trials),
        spent_on_trials=progress.spent_on_trials + work,
    )


def _only_reorders(record: Record, trial: Trial) -> bool:
    """Whether both ways come to the same two placements in the Era, in another order."""
    # The first pairs may be flukes, and a trial that is set aside gets no more.
    if (
        2 * trial.swaps <= max(len(trial.gaps), verdicts.PAIRS_TO_NAME)
        or trial.gap >= ORDER_MATTERS
    ):
        return False
    suspect, later = trial.suspect, []
    seat = record.moves[suspect.move - 1].seat
    for number, move in enumerate(record.moves[suspect.move - 1 :]):
        if move.seat == seat and number >= len(suspect.played):
            later.append(move.key)
        if any(isinstance(event, PhaseBegan) for event in move.events):
            break
    return comes_up_in(trial.other, later)


def _found(record: Record, progress: Progress, trials: list[Trial]) -> Review:
    seat, game = progress.seat, game_after(record, len(record.moves))
    scores = tuple(float(score.total) for score in game.scores())
    course = [point for point in progress.points if point.move < len(record.moves)]
    last, ended_early = Point(len(record.moves), game.era, scores), not reached_the_end(record)
    # The drop to the scores of an unfinished game is nobody's doing, and no part of its course.
    course = chart.smoothed(course if ended_early else [*course, last], game.position)
    best, named = verdicts.best(trials), verdicts.mistakes(trials)
    moves = [trial.suspect.move for trial in named]
    turning_points, slips = turning.turning_points(record, course, seat, moves)
    lesser = verdicts.lesser_losses(trials, progress.untried)
    return Review(
        seat=seat,
        expected=[*course, last] if ended_early else course,
        turning_points=turning_points,
        slips=slips,
        lesser_mistakes=len(lesser),
        lesser_loss=round(sum(lesser), 1),
        mistakes=[
            as_moment(view_before(record, trial.suspect.move, seat), trial) for trial in named
        ],
        best=as_moment(view_before(record, best.suspect.move, seat), best) if best else None,
        luck={source: round(vp, 1) + 0.0 for source, vp in progress.luck.items()},
        ended_early=ended_early,
    )
