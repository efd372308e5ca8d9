"""Doomsday: Experiments, the two trackers and an Impact that moves."""

from typing import TYPE_CHECKING

from engine.components.shorthand import worker
from engine.model.kinds import EndgameCard, Space
from engine.model.manifest import Module, all_public
from engine.model.position import Position
from engine.modules.doomsday import steps
from engine.modules.doomsday.board import DOOMSDAY, NUMBERS, DoomsdayBoard
from engine.modules.doomsday.experiments import EXPERIMENTS
from engine.rules.phases.clean_up import CheckImpact
from engine.rules.phases.preparation import Preparation

if TYPE_CHECKING:
    from engine.model.box import Box

FIRST_IMPACT_AFTER_ERA = 5


def _equip(box: "Box") -> None:
    action = worker(steps.ConductExperiment())
    box.spaces["experiment"] = Space("experiment", "experiment", action, pool=True)
    box.cards |= EXPERIMENTS
    box.endgame_cards["most_experiments"] = EndgameCard("most_experiments", most="experiments")


def _set_up(position: Position) -> None:
    level_1, level_2 = (
        tuple(card.id for card in EXPERIMENTS.values() if card.level == level) for level in (1, 2)
    )
    position.state.impact_after_era = FIRST_IMPACT_AFTER_ERA
    DOOMSDAY.keep(position, DoomsdayBoard((), level_1, level_2))
    steps.turn_up_level_1(position)


MODULE = Module(
    name=DOOMSDAY.name,
    numbers=NUMBERS,
    stand_ins=("start_symbols", "save_earth_symbols", "seal_fate_symbols", "trajectory_dice"),
    equip=_equip,
    state=DoomsdayBoard,
    set_up=_set_up,
    conceal=all_public,
    rewrites={
        Preparation: lambda step, actor: (step, steps.LayExperiments()),
        CheckImpact: lambda step, actor: (steps.CheckTrajectory(),),
    },
    ends_game=steps.earth_is_saved,
    hastens_impact=steps.fate_is_sealed,
)

PLANNED_EXPERIMENTS = Module(
    name="planned-experiments", needs=(DOOMSDAY.name,), set_up=steps.turn_up_next
)
