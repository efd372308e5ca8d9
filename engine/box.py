"""The components in play for one setup. The rules reach every printed number through it."""

from functools import cache, lru_cache, partial

from msgspec.structs import replace

from engine.abilities import work_out_abilities
from engine.actions.time_travel import FocusForResources, FocusForWater, SetFocus
from engine.components import boards, chance, main_board, paths
from engine.components.buildings import BUILDINGS
from engine.components.kinds import Tile, WorkerAction
from engine.components.leaders import LEADERS
from engine.components.superprojects import SUPERPROJECTS
from engine.state import Setup
from engine.terms import CAPITAL_ACTIONS, PATHS, ROWS


class Box:
    def __init__(self, setup: Setup) -> None:
        self.buildings = {building.id: building for building in BUILDINGS}
        self.superprojects = {superproject.id: superproject for superproject in SUPERPROJECTS}
        self.tiles: dict[str, Tile] = {**self.buildings, **self.superprojects}
        self.rows = {row: tuple(b.id for b in BUILDINGS if b.row == row) for row in ROWS}
        self.printed_ranges = {tile.id: _printed_range(tile) for tile in self.tiles.values()}
        self.leaders = {leader.id: leader for leader in LEADERS}
        self.starts = paths.STARTS
        self.evacuations = {side.id: side for side in paths.EVACUATIONS}
        self.boards = boards.SIDE_B if setup.side == "b" else dict.fromkeys(PATHS, boards.SIDE_A)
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
    return _box(Setup(players=setup.players, side=setup.side, tough_council=setup.tough_council))


_box = cache(Box)
