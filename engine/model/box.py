"""The components in play for one setup. The rules reach every printed number through it."""

from functools import lru_cache, partial
from typing import Any

import msgspec
from msgspec.structs import replace

from engine.components import boards, chance, main_board, paths
from engine.components.buildings import BUILDINGS
from engine.components.leaders import LEADERS
from engine.components.superprojects import SUPERPROJECTS
from engine.corrections.base_game import correct
from engine.corrections.schema import module_numbers
from engine.model.abilities import work_out_abilities
from engine.model.kinds import Board, Card, Start, Tile, WorkerAction
from engine.model.state import Setup
from engine.model.terms import CAPITAL_ACTIONS, PATHS, ROWS
from engine.modules import modules_for
from engine.rules.actions.time_travel import FocusForResources, FocusForWater, SetFocus
from engine.sections import base_numbers


class Box:
    def __init__(self, setup: Setup) -> None:
        self.buildings = {building.id: building for building in BUILDINGS}
        self.superprojects = {superproject.id: superproject for superproject in SUPERPROJECTS}
        self.rows = {row: tuple(b.id for b in BUILDINGS if b.row == row) for row in ROWS}
        self.leaders = {leader.id: leader for leader in LEADERS}
        self.starts: dict[str, Start] = {path: paths.STARTS[path] for path in PATHS}
        self.turn_order_water = paths.TURN_ORDER_WATER
        self.evacuations = {side.id: side for side in paths.EVACUATIONS}
        self.boards: dict[str, Board] = {
            path: boards.SIDE_B[path] if setup.side == "b" else boards.SIDE_A for path in PATHS
        }
        self.force_workers = boards.FORCE_WORKERS
        self.seal_anomaly = boards.SEAL_ANOMALY
        self.spaces = {space.id: space for space in main_board.main_board_spaces(setup)}
        self.capital_actions = main_board.CAPITAL
        self.capital_spaces = {
            name: frozenset(space.id for space in self.spaces.values() if space.group == name)
            for name in CAPITAL_ACTIONS
        }
        self.capital_tiles = {tile.id: tile for tile in main_board.CAPITAL_TILES}
        self.endgame_cards = {card.id: card for card in main_board.ENDGAME_CARDS}
        self.dice = chance.DICE
        self.mine_cards = chance.MINE_CARDS
        self.recruit_cards = chance.RECRUIT_CARDS
        if setup.components:
            correct(self, base_numbers(setup.components), setup.side)
        self.tiles: dict[str, Tile] = {**self.buildings, **self.superprojects}
        self.printed_ranges = {tile.id: _printed_range(tile) for tile in self.tiles.values()}
        self.cards: dict[str, Card] = {}
        # By seat: the Path of a player that the rules play, and that is never asked anything.
        self.automata: dict[int, str] = {}
        # What an Exosuit that needs no Worker is called.
        self.drone = ""

        self.players = setup.players
        self.modules = modules_for(setup)
        self.numbers: dict[str, Any] = {
            module.name: module_numbers(module, setup.components)
            for module in self.modules
            if module.numbers
        }
        self.rewrites = tuple(module.rewrites for module in self.modules if module.rewrites)
        for module in self.modules:
            if module.equip:
                module.equip(self)
        # Bounded, so that memory stays flat over any number of games.
        self.abilities = lru_cache(maxsize=512)(partial(work_out_abilities, self))
        self.main_board_actions = lru_cache(maxsize=64)(self._main_board_actions)

    def _main_board_actions(self, tiles: tuple[tuple[str, str], ...]) -> dict[str, WorkerAction]:
        """What each space does. A Collapsing Capital tile hides the Water price under it."""
        actions = {space.id: space.action for space in self.spaces.values()}
        for space, tile in tiles:
            actions[space] = replace(
                actions[space], pay=(), effects=self.capital_tiles[tile].effects
            )
        return actions


def _printed_range(tile: Tile) -> int:
    """What a tile adds to the sum of ranges. One that buys its range counts as 1."""
    match tile.action.effects[0] if tile.action else None:
        case SetFocus(range=printed):
            return printed
        case FocusForWater() | FocusForResources():
            return 1
        case _:
            return tile.passives.range_bonus


def box_for(setup: Setup) -> Box:
    """Raises `ValueError` if the setup's modules or components are not fit to play."""
    return _box(msgspec.json.encode(replace(setup, paths=()), order="deterministic"))


@lru_cache(maxsize=32)
def _box(setup: bytes) -> Box:
    return Box(msgspec.json.decode(setup, type=Setup))
