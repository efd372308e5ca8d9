"""Moving an automaton's pieces: its Exosuits, goods, buildings, Breakthroughs and Warp tiles."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar

from engine.events import BecameFirstPlayer, Built, DieRolled, SentOut
from engine.model.goods import bundle
from engine.model.manifest import with_item
from engine.model.position import Position
from engine.model.state import Placement
from engine.model.terms import (
    COLUMNS,
    ROWS,
    SPOTS,
    WARP_TILES,
    CapitalAction,
    Good,
    Row,
    WarpTile,
    shape_of,
)
from engine.modules.automata.events import BotCashedSet, BotTileRemoved, BotWarped
from engine.modules.automata.terms import OWN_WARP_TILES, SEAT
from engine.rules import stacks
from engine.rules.actions.placement import occupied_hexes
from engine.rules.actions.research import in_stock, take_breakthrough
from engine.rules.effects import Gain
from engine.rules.exosuits import spend_exosuit
from engine.rules.holdings import can_pay, deduct, held

G = TypeVar("G", bound=Good)


# Exosuits.


def send_out(position: Position, space: str) -> None:
    """Puts one of its Exosuits on a space. A drone goes last, or to a space of its own."""
    bot = position.players[SEAT]
    is_drone = bot.drones == bot.exosuits or bool(position.box.spaces[space].owner_card)
    bot.drones -= is_drone
    spend_exosuit(bot)
    bot.busy += (Placement(space, None, "tired", in_exosuit=True),)
    position.emit(SentOut(SEAT, space, position.box.drone if is_drone else "exosuit"))
    if space == "council_left":
        position.state.first_player = SEAT
        position.emit(BecameFirstPlayer(SEAT))


def open_spaces(position: Position, *groups: str) -> list[str]:
    """The free spaces of these groups, each group from its top."""
    closed = occupied_hexes(position).union(position.state.collapsed)
    spaces = position.box.spaces.values()
    return [s.id for group in groups for s in spaces if s.group == group and s.id not in closed]


def space_for(position: Position, action: CapitalAction) -> str | None:
    """Where it would take a Capital Action: the topmost free space, or else the Council.

    Failing those, a powered drone has its own space.
    """
    bot, spaces = position.players[SEAT], open_spaces(position, action, "council")
    if not spaces and bot.drones:
        taken = {placement.space for placement in bot.busy}
        own = (space for space in position.box.spaces.values() if space.owner_card in bot.cards)
        spaces = [space.id for space in own if space.id not in taken]
    return spaces[0] if spaces else None


def go_to(position: Position, action: CapitalAction) -> bool:
    """Sends an Exosuit to a Capital Action, and returns whether there was a space for it."""
    if space := space_for(position, action):
        send_out(position, space)
    return space is not None


def cube_beside(position: Position, mine_space: str) -> Good:
    side_cube = position.box.spaces[mine_space].action.effects[0]
    assert isinstance(side_cube, Gain)
    return side_cube.goods[0][0]


# Goods.


def by_want(position: Position, priority: Sequence[G]) -> list[G]:
    """These goods from the most wanted: those that it lacks, and then the others."""
    bot = position.players[SEAT]
    return sorted(priority, key=lambda good: held(bot, good) > 0)


def wanted(position: Position, priority: Sequence[G], on_offer: Iterable[str]) -> G:
    """The good that it takes from those on offer."""
    offered = set(on_offer)
    return next(good for good in by_want(position, priority) if good in offered)


def most_held(position: Position, among: Sequence[G]) -> G | None:
    """The good that it has most of, the first on a tie, or None if it has none of them."""
    bot = position.players[SEAT]
    return max(
        (good for good in among if held(bot, good)), key=lambda g: held(bot, g), default=None
    )


def cash_sets(position: Position, whole_set: Sequence[Good], vp: int) -> None:
    """Gives up one of each of these goods for VP, as often as it can."""
    bot, one_of_each = position.players[SEAT], bundle(Counter(whole_set))
    while can_pay(bot, one_of_each):
        deduct(bot, one_of_each)
        bot.stock["vp"] += vp
        position.emit(BotCashedSet(SEAT, one_of_each, vp))


# Buildings and Superprojects.


def free_spot(position: Position, row: Row) -> int | None:
    spots, first = position.players[SEAT].spots, ROWS.index(row) * COLUMNS
    return next((spot for spot in range(first, first + COLUMNS) if spots[spot] is None), None)


def best_building(position: Position, row: Row) -> str | None:
    """The building on offer that has the most VP. The secondary stack's wins a tie."""
    on_offer = position.state.stacks[row].on_offer()[::-1]
    return max(on_offer, key=lambda tile: position.box.tiles[tile].vp, default=None)


def build(position: Position, building: str, spot: int) -> None:
    bot = position.players[SEAT]
    bot.spots = with_item(bot.spots, spot, building)
    position.emit(Built(SEAT, building, spot))
    stacks.take(position, building)


def superprojects_built(position: Position) -> tuple[str | None, ...]:
    """Its Superprojects, which are kept after the twelve spots, since they take up none."""
    return position.players[SEAT].spots[len(SPOTS) :]


def best_superproject(position: Position) -> str | None:
    """The unbuilt one of the present or a past Era that has the most VP, the oldest on a tie."""
    state = position.state
    unbuilt = (tile for tile in state.superprojects[: state.era] if state.builder_of(tile) is None)
    return max(unbuilt, key=lambda tile: position.box.tiles[tile].vp, default=None)


def build_superproject(position: Position, superproject: str) -> None:
    bot = position.players[SEAT]
    position.emit(Built(SEAT, superproject, len(bot.spots)))
    bot.spots += (superproject,)


# Breakthroughs.


def shapes_on_offer(position: Position) -> list[str]:
    """The shape die's faces, but for those that are sold out, which would be rolled again."""
    in_supply = set(map(shape_of, in_stock(position)))
    return [face for face in position.box.dice.shape if face in in_supply]


def roll_breakthrough(position: Position, faces: Sequence[str]) -> None:
    """Rolls for one of these shapes, and takes any Breakthrough that has it."""
    shape = position.roll("shape_die", SEAT, faces)
    position.emit(DieRolled(SEAT, shape))
    of_shape = [tile for tile in in_stock(position) if shape_of(tile) == shape]
    take_breakthrough(position, SEAT, position.roll("chronobot_breakthrough", SEAT, of_shape))


# Warp tiles.


def warp(position: Position) -> list[WarpTile]:
    """Places as many Warp tiles as the Paradox die shows, or as it has left, and returns them."""
    warps = position.players[SEAT].warps
    rolled = position.roll("paradox_die", SEAT, position.box.dice.paradox)
    tiles = [tile for tile in OWN_WARP_TILES if tile not in warps][:rolled]
    warps |= dict.fromkeys(tiles, position.state.era)
    position.emit(BotWarped(SEAT, rolled, len(tiles)))
    return tiles


def take_back_tile(position: Position, before_era: int) -> int | None:
    """Removes one of its Warp tiles from before an Era, and returns the Era that it lay in.

    That is the Era with most of its tiles, the oldest on a tie. None if there is no such tile.
    """
    warps = position.players[SEAT].warps
    counts = Counter(era for era in warps.values() if era < before_era)
    if not counts:
        return None
    era = max(sorted(counts), key=counts.__getitem__)
    del warps[next(tile for tile in WARP_TILES if warps.get(tile) == era)]
    return era


def retrieve_tile(position: Position) -> None:
    """Takes back a Warp tile from any Era, if it has one out. That is no Time Travel."""
    if (era := take_back_tile(position, position.state.era + 1)) is not None:
        position.emit(BotTileRemoved(SEAT, era))
