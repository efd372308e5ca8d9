"""Doomsday: Experiments, the two trackers and an Impact that moves."""

from engine.components.shorthand import worker
from engine.model.box import Box
from engine.model.kinds import EndgameCard, Space
from engine.model.manifest import ANY_SIGN, AllowedValues, Module, all_public
from engine.model.position import Position
from engine.model.terms import ERAS
from engine.modules.doomsday import steps
from engine.modules.doomsday.board import DOOMSDAY, NUMBERS, DoomsdayBoard
from engine.modules.doomsday.experiments import EXPERIMENTS, Experiment
from engine.modules.pieces import LoseBreakthrough, cards_of_kind
from engine.rules.phases.clean_up import CheckImpact
from engine.rules.phases.preparation import Preparation

FIRST_IMPACT_AFTER_ERA = 5


def _equip(box: Box) -> None:
    action = worker(steps.ConductExperiment())
    box.spaces["experiment"] = Space("experiment", "experiment", action, pool=True)
    box.cards |= EXPERIMENTS
    box.endgame_cards["most_experiments"] = EndgameCard("most_experiments", most="experiments")


def _set_up(position: Position) -> None:
    cards = [card for card in position.box.cards.values() if isinstance(card, Experiment)]
    level_1, level_2 = (tuple(card.id for card in cards if card.level == level) for level in (1, 2))
    position.state.impact_after_era = FIRST_IMPACT_AFTER_ERA
    DOOMSDAY.keep(position, DoomsdayBoard((), level_1, level_2))
    steps.turn_up_level_1(position)


def _allowed_values(box: Box) -> AllowedValues:
    numbers = DOOMSDAY.numbers(box)
    up, down = len(numbers.save_earth_symbols), len(numbers.seal_fate_symbols)
    return {
        "experiment experiments level_1 level_2 next_up": cards_of_kind(box, "experiments"),
        "save_earth": range(up + 1),
        "seal_fate": range(down + 1),
        "TrackerMoved.step": range(1, max(up, down) + 1),
        "TrajectoryRolled.dice TrajectoryRolled.track": ANY_SIGN,
        "TrajectoryRolled.was TrajectoryRolled.now": range(1, ERAS + 1),
    }


def _is_whole(position: Position) -> bool:
    return position.state.era <= len(DOOMSDAY.state(position).experiments) <= ERAS


_NUMBER_NOTES = {
    "doomsday": "Doomsday. Each track has as many symbols as its Paths have steps in track_vp.",
    "doomsday.track_vp": "The VP that a Path gains on moving its tracker to each step.",
    "doomsday.start_symbols": "Plus symbols less minus symbols, beside the starting slot.",
    "doomsday.save_earth_symbols": "The same beside each step, from the start outwards.",
    "doomsday.seal_fate_symbols": "Likewise. Two minus symbols are -2.",
    "doomsday.trajectory_dice": "The faces of the two dice: 1 is a plus, -1 a minus, 0 a blank.",
}

MODULE = Module(
    name=DOOMSDAY.name,
    numbers=NUMBERS,
    stand_ins=("start_symbols", "save_earth_symbols", "seal_fate_symbols", "trajectory_dice"),
    number_notes=_NUMBER_NOTES,
    equip=_equip,
    steps=(
        steps.LayExperiments,
        steps.ConductExperiment,
        steps.ReplaceExperiment,
        steps.CheckTrajectory,
        steps.MoveTracker,
        LoseBreakthrough,
    ),
    events=(
        steps.ExperimentClaimed,
        steps.TrackerMoved,
        steps.ExperimentLaid,
        steps.TrajectoryRolled,
        steps.FateSealed,
        steps.EarthSaved,
    ),
    state=DoomsdayBoard,
    set_up=_set_up,
    conceal=all_public,
    rewrites={
        Preparation: lambda step, actor: (step, steps.LayExperiments()),
        CheckImpact: lambda step, actor: (steps.CheckTrajectory(),),
    },
    ends_game=steps.earth_is_saved,
    hastens_impact=steps.fate_is_sealed,
    allowed_values=_allowed_values,
    is_whole=_is_whole,
)

PLANNED_EXPERIMENTS = Module(
    name="planned-experiments", needs=(DOOMSDAY.name,), set_up=steps.turn_up_next
)
