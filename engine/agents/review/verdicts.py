"""Which suspects get a trial, how long each trial goes on, and which are named in the end."""

from collections.abc import Sequence
from statistics import fmean

from engine.agents.review.scanning import Suspect
from engine.agents.review.trials import HOLDS, Trial

MOST_NAMED = 3
# How many suspects may be tried, and the least gap that makes one, in VP.
MISTAKES_TRIED, FINE_MOVES_TRIED = 10, 8
WORTH_TRYING, FINE_ENOUGH = 1.0, 0.4
# The least loss that is called a mistake, and the least gain that is praised.
SMALLEST_MISTAKE, SMALLEST_GAIN = 1.5, 0.5
# Pairs of play-outs: before a mistake is named, and before it is given up as doubtful.
PAIRS_TO_NAME, MOST_PAIRS = 6, 20
# The same before a move is praised, and for all fine moves together.
PAIRS_TO_PRAISE, PAIRS_FOR_FINE_MOVES = 4, 16


def shortlist(suspects: Sequence[Suspect]) -> tuple[list[Suspect], list[float]]:
    """The suspects that get a trial, and the gaps of the likely mistakes that get none."""
    ranked = sorted(suspects, key=lambda suspect: -suspect.gap * suspect.weight)
    poor = [each for each in ranked if not each.is_fine and each.gap >= WORTH_TRYING]
    fine = [each for each in ranked if each.is_fine and each.gap >= FINE_ENOUGH]
    untried = [each.gap for each in poor[MISTAKES_TRIED:]]
    return poor[:MISTAKES_TRIED] + fine[:FINE_MOVES_TRIED], untried


def next_fine_move(trials: Sequence[Trial]) -> Trial | None:
    """The fine move that most deserves another pair of play-outs, or None if that is settled."""
    fine = _ranked(trials, fine=True)
    if best(trials) or sum(len(trial.gaps) for trial in fine) >= PAIRS_FOR_FINE_MOVES:
        return None
    hopeful = [t for t in fine if len(t.gaps) < PAIRS_TO_PRAISE and t.gap >= SMALLEST_GAIN]
    # One that is begun is seen through, so that the pairs are not spread too thin to praise any.
    return max(hopeful, key=lambda trial: len(trial.gaps), default=None)


def next_mistake(trials: Sequence[Trial]) -> Trial | None:
    """The likely mistake that most deserves another pair, or None if all are settled."""
    named = mistakes(trials)
    bar = named[-1].gap if len(named) == MOST_NAMED else SMALLEST_MISTAKE
    unsettled = [
        trial
        for trial in _ranked(trials, fine=False)
        if not _is_clear(trial) and len(trial.gaps) < MOST_PAIRS and trial.gap + trial.error >= bar
    ]
    # The long shots come last, so they get only the work that is left over.
    return max(unsettled, key=_hope, default=None)


def mistakes(trials: Sequence[Trial]) -> list[Trial]:
    """The trials that showed a mistake beyond doubt, the costliest first.

    Of those that pass over the same tile only the costliest is named, since they are one lesson.
    """
    lessons: dict[object, Trial] = {}
    for trial in filter(_is_clear, _ranked(trials, fine=False)):
        tiles = (key for key in trial.other if key.startswith("construct:"))
        lessons.setdefault(next(tiles, trial.suspect.move), trial)
    return list(lessons.values())[:MOST_NAMED]


def lesser_losses(trials: Sequence[Trial], untried: Sequence[float]) -> list[float]:
    """The likely loss of each weak decision that is not named. Only their sum is reliable."""
    named = mistakes(trials)
    tried = [trial.gap for trial in _ranked(trials, fine=False) if trial not in named]
    return [gap for gap in tried if gap >= WORTH_TRYING] + [HOLDS * gap for gap in untried]


def best(trials: Sequence[Trial]) -> Trial | None:
    """The trial of the finest move, if the play-outs bore any out."""
    for trial in _ranked(trials, fine=True):
        if len(trial.gaps) >= PAIRS_TO_PRAISE and _at_least(trial) >= SMALLEST_GAIN:
            return trial
    return None


def _ranked(trials: Sequence[Trial], *, fine: bool) -> list[Trial]:
    own = [trial for trial in trials if trial.suspect.is_fine == fine]
    return sorted(own, key=lambda trial: -trial.gap * trial.suspect.weight)


def _hope(trial: Trial) -> float:
    """What a trial's gap may well come to with more play-outs."""
    return trial.gap + trial.error / 3


def _at_least(trial: Trial) -> float:
    """The gap, unless the play-outs alone show less. It is rounded as a `Moment` has it."""
    return round(min(trial.gap, fmean(trial.gaps)), 1)


def _is_clear(trial: Trial) -> bool:
    if len(trial.gaps) < PAIRS_TO_NAME:
        return False
    return _at_least(trial) >= SMALLEST_MISTAKE and _at_least(trial) > round(trial.error, 1)
