"""Which components made a difference in a run.

A passive leaves no event, so all are judged alike: an ability has fired when the same choices,
made with that one ability blanked out, end in another position or another final score.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any
from unittest.mock import patch

from msgspec.structs import replace

from engine import Setup
from engine.assembly import assemble
from engine.components import boards, main_board, paths
from engine.components.buildings import BUILDINGS
from engine.components.leaders import LEADERS
from engine.components.superprojects import SUPERPROJECTS
from engine.model.box import Box
from engine.model.kinds import NO_PASSIVES
from engine.rules.effects import Gain
from tests.engine.properties.run import Move, Run, errands

MOST_EXTRA_ROUNDS = 10

_DOES_NOTHING = (Gain(()),)
_BLANKS = {
    "passives": NO_PASSIVES,
    "when_built": (),
    "at_clean_up": (),
    "set_vp": 0,
    "motivating_rows": (),
    "may_give_up_building": False,
    "superprojects_anywhere": False,
    "anomalies_anywhere": False,
}
# Where a Box gets each kind of component from.
_SOURCES = {
    "engine.assembly.BUILDINGS": BUILDINGS,
    "engine.assembly.SUPERPROJECTS": SUPERPROJECTS,
    "engine.assembly.LEADERS": LEADERS,
    "engine.components.paths.EVACUATIONS": paths.EVACUATIONS,
    "engine.components.main_board.CAPITAL_TILES": main_board.CAPITAL_TILES,
}


@dataclass(eq=False)
class Ability:
    component: str
    part: str
    # The collection of components to patch, and what it holds with this ability blanked out.
    source: str
    blanked: Any
    _boxes: dict[object, Box] = field(default_factory=dict)

    def __str__(self) -> str:
        return f"{self.component} ({self.part})"

    def box_without(self, setup: Setup) -> Box:
        key = (setup.players, setup.side, setup.tough_council)
        if key not in self._boxes:
            with patch(self.source, self.blanked):
                self._boxes[key] = assemble(setup)
        return self._boxes[key]


def abilities() -> Iterator[Ability]:
    for source, components in _SOURCES.items():
        for component in components:
            parts = dict(_blank_each_part(component))
            assert parts, f"{component.id} has no ability that can be blanked out"
            for part, blank in parts.items():
                others = tuple(blank if other is component else other for other in components)
                yield Ability(component.id, part, source, others)
    for path, board in boards.SIDE_B.items():
        for part, blank in _blank_each_part(board):
            others = {**boards.SIDE_B, path: blank}
            yield Ability(f"{path} b", part, "engine.components.boards.SIDE_B", others)


def _blank_each_part(component: Any) -> Iterator[tuple[str, Any]]:
    for part, blank in _BLANKS.items():
        if getattr(component, part, blank) != blank:
            yield part, replace(component, **{part: blank})
    if action := getattr(component, "action", None):
        yield "action", replace(component, action=replace(action, effects=_DOES_NOTHING))
    if plain := main_board.CAPITAL.get(getattr(component, "capital_action", None)):
        yield "bonus", replace(component, effects=plain.effects)


def play_until_all_fire(run: Run) -> list[str]:
    """Lengthens the run while an ability has not fired, up to a limit. Returns those still left.

    Any change to the rules deals the games afresh, and a rare ability may then need a few more.
    """
    waiting = _not_fired(list(abilities()), run.moves)
    for _ in range(MOST_EXTRA_ROUNDS):
        if not waiting:
            break
        judged = len(run.moves)
        run.play_rich_round()
        waiting = _not_fired(waiting, run.moves[judged:])
    return list(map(str, waiting))


def _not_fired(waiting: list[Ability], moves: list[Move]) -> list[Ability]:
    for errand in errands(moves):
        in_play = _in_play(errand)
        setup = errand[0].before.setup
        waiting = [
            ability
            for ability in waiting
            if ability.component not in in_play or not differs(errand, ability.box_without(setup))
        ]
    return waiting


def _in_play(errand: list[Move]) -> set[str | None]:
    """The components that could have had a say, which saves trying all of them."""
    game = errand[-1].after
    state = game.position.state
    on_turn = state.phase == "action_rounds"
    found: set[str | None] = {tile for _, tile in state.capital_tiles}
    for player in [state.players[errand[0].seat]] if on_turn else state.players:
        found |= {*player.spots, player.leader, player.evacuation}
        found.add(f"{player.path} {game.setup.side}")
    return found


def differs(errand: list[Move], box: Box) -> bool:
    """Whether the errand's choices come out otherwise with these components."""
    game, real = errand[0].resume(), errand[-1].after
    game.position.box = box
    for move in errand:
        # A choice that is no longer asked for matters only if the outcome shows it.
        if move.key in game.options(move.seat):
            game.apply(move.seat, move.key)
    if game.position.state != real.position.state or game.waiting() != real.waiting():
        return True
    return real.over and game.scores() != real.scores()


def endgame_cards_that_never_told(run: Run) -> set[str]:
    """Those that never scored for one player and not for another."""
    cards = {card.id for card in main_board.ENDGAME_CARDS}
    for game in run.games:
        won = [set(score.endgame_cards_won) for score in game[-1].after.scores()]
        cards -= set.union(*won) - set.intersection(*won)
    return cards
