"""The Warp phase: everyone secretly borrows up to two things from the future."""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from typing import ClassVar

from engine.events import Warped
from engine.model.goods import Goods, amount, goods, total
from engine.model.position import Position
from engine.model.steps import TABLE, Actor, Effect, Simultaneous
from engine.model.terms import WARP_TILES, WORKERS, WarpTile
from engine.rules.actions.time_travel import WARP_GOODS
from engine.rules.exosuits import unpowered_exosuits, warp_in_exosuit
from engine.rules.holdings import gain, pay

MAX_WARP_TILES = 2
WATER_PER_WORKER = 1

# The Warp tiles that a player takes in one Warp phase.
Pick = tuple[WarpTile, ...]


def warp_key(tiles: Iterable[str]) -> str:
    """The option key for a pick of Warp tiles.

    One key names the whole pick, since picking tile by tile would give away the count.
    """
    return "warp:" + ("+".join(sorted(tiles)) or "none")


def warp_price(tiles: Pick) -> Goods:
    """The Water that a pick costs, which is for its Workers."""
    return goods(water=WATER_PER_WORKER * sum(tile in WORKERS for tile in tiles))


@cache
def _affordable_picks(water: int) -> dict[str, Pick]:
    """Every pick that so much Water pays for, by key. Warped Water may pay for a Worker."""
    return {
        warp_key(tiles): tiles
        for count in range(MAX_WARP_TILES + 1)
        for tiles in combinations(WARP_TILES, count)
        if amount(warp_price(tiles), "water")
        <= water + amount(total(WARP_GOODS[tile] for tile in tiles), "water")
    }


@cache
def _picks(missing: frozenset[WarpTile], water: int) -> dict[str, Pick]:
    """The affordable picks that need none of the missing tiles."""
    picks = _affordable_picks(water)
    return {key: tiles for key, tiles in picks.items() if missing.isdisjoint(tiles)}


class WarpPhase(Effect, frozen=True):
    """Begins the Warp phase."""

    def run(self, position: Position, actor: Actor) -> None:
        position.begin("warp")
        position.follow(TABLE, Warp())


class Warp(Simultaneous[Pick], frozen=True):
    """Has all players pick their Warp tiles in secret."""

    secret: ClassVar[bool] = True

    def options(self, position: Position, seat: int) -> dict[str, Pick]:
        player = position.players[seat]
        missing = frozenset(player.warps)
        if not unpowered_exosuits(player):
            missing |= {"exosuit"}
        return _picks(missing, min(player.stock["water"], MAX_WARP_TILES * WATER_PER_WORKER))

    def reveal(self, position: Position, choices: dict[int, Pick]) -> None:
        for seat in reversed(position.choosers()):
            position.follow(Actor(seat), PlaceWarpTiles(choices[seat]))


class PlaceWarpTiles(Effect, frozen=True):
    """Puts a player's pick on the present Era, and gives them what it shows."""

    tiles: Pick

    def run(self, position: Position, actor: Actor) -> None:
        position.emit(Warped(actor.seat, self.tiles))
        for tile in self.tiles:
            position.players[actor.seat].warps[tile] = position.state.era
            if tile == "exosuit":
                warp_in_exosuit(position, actor.seat)
            else:
                gain(position, actor.seat, WARP_GOODS[tile])
        pay(position, actor.seat, warp_price(self.tiles))
