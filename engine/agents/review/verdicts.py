"""Which suspects get a trial, how long each trial goes on, and which are named in the end."""

from collections.abc import Sequence
from statistics import fmean

from engine.agents.review.scanning import Suspect
from engine.agents.review.trials import Trial

MOST_NAMED = 3
# How many suspects are tried, and the least gap that makes one, in VP.
MISTAKES_TRIED, FINE_MOVES_TRIED = 8, 4
WORTH_TRYING, FINE_ENOUGH = 1.0, 0.4
# The least loss that is called a mistake, and the least gain that is praised.
SMALLEST_MISTAKE, SMALLEST_GAIN = 1.5, 0.5
# Pairs of play-outs: for every trial, for one that is named, and at most.
FIRST_PAIRS, PAIRS_TO_NAME, MOST_PAIRS = 3, 8, 16


def shortlist(suspects: Sequence[Suspect]) -> list[Suspect]:
    """The suspects that get a trial."""
    ranked = sorted(suspects, key=lambda suspect: -suspect.interest)
    mistakes = [each for each in ranked if not each.is_fine and each.gap >= WORTH_TRYING]
    fine = [each for each in ranked if each.is_fine and each.gap >= FINE_ENOUGH]
    return mistakes[:MISTAKES_TRIED] + fine[:FINE_MOVES_TRIED]


def next_to_try(trials: Sequence[Trial]) -> Trial | None:
    """The trial that most needs another pair of play-outs, or None if all are settled."""
    for trial in trials:
        if len(trial.gaps) < FIRST_PAIRS:
            return trial
    alive = [each for each in _ranked(trials, fine=False) if each.gap >= SMALLEST_MISTAKE - 0.3]
    leading = alive[:MOST_NAMED] + _ranked(trials, fine=True)[:1]
    for trial in leading:
        if len(trial.gaps) < PAIRS_TO_NAME:
            return trial
    unsure = [each for each in alive if not _is_clear(each) and len(each.gaps) < MOST_PAIRS]
    named = mistakes(trials)
    if len(named) == MOST_NAMED:
        unsure = [each for each in unsure if each.gap > named[-1].gap]
    return unsure[0] if unsure else None


def mistakes(trials: Sequence[Trial]) -> list[Trial]:
    """The trials that showed a mistake beyond doubt, the costliest first."""
    return [trial for trial in _ranked(trials, fine=False) if _is_clear(trial)][:MOST_NAMED]


def best(trials: Sequence[Trial]) -> Trial | None:
    """The trial of the finest move, if the play-outs bore any out."""
    for trial in _ranked(trials, fine=True):
        if len(trial.gaps) >= PAIRS_TO_NAME and min(trial.gap, fmean(trial.gaps)) >= SMALLEST_GAIN:
            return trial
    return None


def _ranked(trials: Sequence[Trial], *, fine: bool) -> list[Trial]:
    own = [trial for trial in trials if trial.suspect.is_fine == fine and trial.gaps]
    return sorted(own, key=lambda trial: -trial.gap * trial.suspect.interest / trial.suspect.gap)


def _is_clear(trial: Trial) -> bool:
    """Whether the loss is beyond the error, by the play-outs alone as well."""
    loss = round(min(trial.gap, fmean(trial.gaps)), 1)
    return len(trial.gaps) >= PAIRS_TO_NAME and SMALLEST_MISTAKE <= loss > round(trial.error, 1)
