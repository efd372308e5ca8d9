"""The Chronossus's Experiments: it marks one, and takes it on a later turn."""

from engine.model.goods import goods
from engine.model.position import Position
from engine.model.steps import Actor, Effect, Rewrites
from engine.modules.automata.events import Reason
from engine.modules.automata.pieces import send_out
from engine.modules.automata.terms import RIVAL, SEAT
from engine.modules.chronossus.board import CHRONOSSUS
from engine.modules.chronossus.events import ExperimentMarked, MarkerDisplaced
from engine.modules.doomsday.board import (
    DOOMSDAY,
    TRACKER_OF,
    Tracker,
    is_planned,
    trackers_are_frozen,
)
from engine.modules.doomsday.experiments import Experiment, experiment
from engine.modules.doomsday.steps import MoveTracker, ReplaceExperiment, advance, claim
from engine.rules.holdings import gain


def own_tracker(position: Position) -> Tracker:
    """The tracker that the player does not move."""
    theirs = TRACKER_OF[position.players[RIVAL].path]
    return "seal_fate" if theirs == "save_earth" else "save_earth"


def _within_reach(position: Position) -> dict[int, Experiment]:
    """By Era, the face-up Experiments of the present and the past."""
    lying = DOOMSDAY.state(position).experiments[: position.state.era]
    return {era: experiment(position, card) for era, card in enumerate(lying, start=1) if card}


def era_to_take(position: Position, level: int) -> int | None:
    """Where the leftmost Experiment of this level lies that has its marker."""
    marked = CHRONOSSUS.state(position).marked
    cards = _within_reach(position).items()
    return next((era for era, card in cards if era in marked and card.level == level), None)


def _era_to_mark(position: Position) -> int | None:
    cards, marked = _within_reach(position), CHRONOSSUS.state(position).marked
    unmarked = (era for era in cards if era not in marked)
    return min(unmarked, key=lambda era: cards[era].level, default=None)


def _move_marker(position: Position, old: int | None, new: int | None) -> None:
    marked = {*CHRONOSSUS.state(position).marked, new} - {old}
    CHRONOSSUS.update(position, marked=tuple(sorted(era for era in marked if era)))


def conduct_experiment(position: Position, level: int) -> Reason | None:
    """Takes a marked Experiment, and then marks another. It fails only if it can do neither."""
    send_out(position, "experiment")
    if taken := era_to_take(position, level):
        _take(position, taken)
    if marked := _era_to_mark(position):
        _move_marker(position, None, marked)
        position.emit(ExperimentMarked(SEAT, marked))
    return None if taken or marked else "no_experiment"


def _take(position: Position, era: int) -> None:
    card = _within_reach(position)[era]
    _move_marker(position, era, None)
    claim(position, SEAT, card, era)
    gain(position, SEAT, goods(vp=card.vp))
    if not trackers_are_frozen(position):
        tracker, numbers = own_tracker(position), DOOMSDAY.numbers(position.box)
        step = advance(position, SEAT, tracker)
        paths = (path for path, moves in TRACKER_OF.items() if moves == tracker)
        gain(position, SEAT, goods(vp=sum(numbers.vp_for(path)[step - 1] for path in paths)))
    if is_planned(position):
        ReplaceExperiment(era).run(position, Actor(SEAT))


class DisplaceMarker(Effect, frozen=True):
    """Moves its marker off the Experiment that the player has claimed, to the next unmarked."""

    def run(self, position: Position, actor: Actor) -> None:
        era, marked = position.players[actor.seat].focus, CHRONOSSUS.state(position).marked
        if era in marked:
            later = (other for other in _within_reach(position) if other > era)
            to_era = next((other for other in later if other not in marked), None)
            _move_marker(position, era, to_era)
            position.emit(MarkerDisplaced(SEAT, era, to_era))


REWRITES: Rewrites = {MoveTracker: lambda step, actor: (DisplaceMarker(), step)}
