"""All that is told of a battle: best play, what else could happen, and what follows it."""

from typing import NamedTuple

from engine.voidfall.best_play import Search, Step
from engine.voidfall.combat import Ending, Fight
from engine.voidfall.disputes import Reading, readings_in
from engine.voidfall.endings import endings_of
from engine.voidfall.forces import BASIC, IMPROVED, PLAYER_CUBES, WINNERS, Battle


class Report(NamedTuple):
    """A battle worked out."""

    battle: Battle
    steps: list[Step]
    ending: Ending
    # With any play, from the invader's best to the defender's.
    endings: list[Ending]
    # Best play under each other reading that changes the margin.
    otherwise: dict[Reading, Ending]

    def escaped(self, role: int) -> int:
        """How many of a side's lost cubes its Escape Pods may take to its Home sector."""
        side = self.battle[role]
        lost = sum(side.fleet) - self.steps[-1].power[role]
        return {BASIC: min(lost, 1), IMPROVED: lost}.get(side.escape_pods, 0)

    @property
    def is_conquest(self) -> bool:
        return self.ending.winner == WINNERS[0]

    @property
    def replicates(self) -> bool:
        """Whether the invader's Combat Replicators may deploy a cube in the sector."""
        is_improved = self.battle.invader.combat_replicators == IMPROVED
        return is_improved and self.is_conquest and sum(self.ending.left) < PLAYER_CUBES


def work_out(battle: Battle) -> Report:
    """The report on a legal battle."""
    steps, ending = Search(Fight(battle)).play()
    otherwise = {}
    for reading in readings_in(battle):
        search = Search(Fight(battle, reading))
        if search.margin(guess=ending.margin) != ending.margin:
            _steps, otherwise[reading] = search.play()
    return Report(battle, steps, ending, endings_of(battle), otherwise)
