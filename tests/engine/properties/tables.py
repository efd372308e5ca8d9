"""The games to start from: every player count and option, as dealt and made rich."""

from collections.abc import Iterator
from itertools import cycle, product
from random import Random

from msgspec.structs import fields, replace

from engine import Game, Setup
from engine.components.buildings import BUILDINGS
from engine.components.superprojects import SUPERPROJECTS
from engine.model.position import Position
from engine.model.terms import (
    ASSETS,
    BESIDE_BOARD,
    COLUMNS,
    PATHS,
    ROWS,
    SPOTS,
    TOP_MORALE,
    WARP_TILES,
    WORKERS,
)
from engine.modules.doomsday.board import DOOMSDAY
from engine.modules.doomsday.steps import turn_up_level_1
from engine.modules.pioneers.board import PIONEERS
from engine.rules.actions.research import in_stock

PLAYER_COUNTS = (2, 3, 4)
SIDES = ("a", "b")
# Read from Setup, so that a new switch is played without being named here.
SWITCHES = tuple(field.name for field in fields(Setup) if field.type is bool)


def setups(random: Random) -> Iterator[Setup]:
    """Pairs of opposites, so that each player count and side has each switch on and off."""
    for players, side in product(PLAYER_COUNTS, SIDES):
        drawn = {switch: random.random() < 0.5 for switch in SWITCHES}
        for flip in (False, True):
            switches = {switch: on != flip for switch, on in drawn.items()}
            switches["tough_council"] &= players == 2
            named = random.sample([*PATHS, None], random.randint(1, players)) if flip else ()
            yield Setup(players=players, side=side, paths=tuple(named), **switches)


class Benefactor:
    """Makes new games rich. It deals its tiles in rotation, so that all of them see play."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._buildings = {
            row: self._rotation(b for b in BUILDINGS if b.row == row) for row in ROWS
        }
        self._superprojects = self._rotation(SUPERPROJECTS)

    def _rotation(self, tiles: Iterator) -> Iterator[str]:
        ids = [tile.id for tile in tiles]
        return cycle(self._random.sample(ids, len(ids)))

    def enrich(self, game: Game, seed: int) -> Game:
        """Moves a new game to a later Era, with full stores and built-up boards."""
        position = game.position
        state = position.state
        state.era = self._random.choice((2, 3, 4, 4))
        unseen = [tile.id for tile in SUPERPROJECTS if tile.id not in state.superprojects]
        state.superprojects += tuple(self._random.sample(unseen, state.era - 1))
        # Now and then the table is close to running out of Breakthroughs.
        breakthroughs = self._random.choice((4, 6, 6, 40 // len(state.players)))
        for seat in sorted(position.choosers()):
            self._fill_stores(position, seat, breakthroughs)
            self._build_up(position, seat)
        self._advance_modules(position)
        return Game.load(game.save(), seed)

    def _advance_modules(self, position: Position) -> None:
        random, state = self._random, position.state
        for seat in position.box.automata:
            bot = state.players[seat]
            bot.warps = {tile: random.randrange(1, state.era) for tile in WARP_TILES[:5]}
            bot.anomalies, bot.focus = (BESIDE_BOARD,) * random.randint(0, 3), state.era
            bot.stock |= {asset: random.randint(0, 3) for asset in ("titanium", "gold")}
        if DOOMSDAY.in_play(position):
            for _ in range(state.era - 1):
                turn_up_level_1(position)
            DOOMSDAY.update(
                position, save_earth=random.randint(0, 3), seal_fate=random.randint(0, 2)
            )
        if PIONEERS.in_play(position):
            boards = [PIONEERS.numbers(position.box).board_of(p.path) for p in state.players]
            filled = (range(random.randint(0, len(board.slots))) for board in boards)
            PIONEERS.update(position, upgrades=tuple(map(tuple, filled)))

    def _fill_stores(self, position: Position, seat: int, breakthroughs: int) -> None:
        random, player, era = self._random, position.players[seat], position.state.era
        for asset in ASSETS:
            player.stock[asset] += (
                random.randint(8, 30) if asset == "water" else random.randint(2, 9)
            )
        for worker in WORKERS:
            player.active[worker] += random.randint(0, 1)
        for _ in range(breakthroughs):
            tile = random.choice(in_stock(position))
            player.breakthroughs = tuple(sorted((*player.breakthroughs, tile)))
        for tile in random.sample(WARP_TILES, random.randint(0, 4)):
            player.warps[tile] = random.randrange(1, era)
        player.morale = random.randint(1, TOP_MORALE)
        player.time_travel = random.randint(0, 7)
        player.paradoxes = random.randint(0, 2)
        player.focus = era

    def _build_up(self, position: Position, seat: int) -> None:
        random, player = self._random, position.players[seat]
        # Some boards are full, to crowd Anomalies out; others leave room to build.
        density = random.choice((0.2, 0.5, 0.5, 1))
        spots: list[str | None] = []
        for row in ROWS:
            tiles: list[str | None] = []
            if random.random() < 0.35:
                superproject = next(self._superprojects)
                if position.state.builder_of(superproject) is None:
                    tiles = [superproject, superproject]
            while len(tiles) < COLUMNS and random.random() < density:
                tiles.append(self._take_building(position, row))
            spots += tiles + [None] * (COLUMNS - len(tiles))
        player.spots = tuple(spots)
        free = [spot for spot in range(len(SPOTS)) if spots[spot] is None]
        player.anomalies = tuple(sorted(random.sample(free, min(len(free), random.randint(0, 2)))))

    def _take_building(self, position: Position, row: str) -> str:
        stacks = position.state.stacks[row]
        building = next(tile for tile in self._buildings[row] if tile in stacks.unseen)
        unseen = tuple(tile for tile in stacks.unseen if tile != building)
        position.state.stacks[row] = replace(stacks, unseen=unseen)
        return building
