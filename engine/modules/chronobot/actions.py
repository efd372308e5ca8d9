"""The Chronobot's Actions. Each returns why it could not be taken, if it could not."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

from engine.events import BecameFirstPlayer, Built, DieRolled, SentOut
from engine.model.goods import Goods, bundle, goods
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
    Resource,
    Row,
    Worker,
    shape_of,
)
from engine.modules.chronobot.board import SEAT, BotAction
from engine.modules.chronobot.events import (
    BotAnomalies,
    BotCashedSet,
    BotFailed,
    BotTileRemoved,
    Reason,
)
from engine.rules import stacks
from engine.rules.actions.placement import occupied_hexes
from engine.rules.actions.research import in_stock, take_breakthrough
from engine.rules.effects import Gain
from engine.rules.holdings import can_pay, deduct, gain, held, pay

WORKER_PRIORITY: tuple[Worker, ...] = ("genius", "administrator", "engineer", "scientist")
RESOURCE_PRIORITY: tuple[Resource, ...] = ("neutronium", "uranium", "gold", "titanium")
SET_VP = 5
MOST_SUPERPROJECTS = 2
ANOMALY_WATER = 2

G = TypeVar("G", bound=Good)


def _send_out(position: Position, space: str) -> None:
    """Puts one of its Exosuits on a space."""
    bot = position.players[SEAT]
    bot.exosuits -= 1
    bot.busy += (Placement(space, None, "tired", in_exosuit=True),)
    position.emit(SentOut(SEAT, space, "exosuit"))
    if space == "council_left":
        position.state.first_player = SEAT
        position.emit(BecameFirstPlayer(SEAT))


def _open_spaces(position: Position, *groups: str) -> list[str]:
    closed = occupied_hexes(position).union(position.state.collapsed)
    spaces = position.box.spaces.values()
    return [s.id for group in groups for s in spaces if s.group == group and s.id not in closed]


def _go_to(position: Position, action: CapitalAction) -> bool:
    """Sends an Exosuit to a Capital Action, and returns whether there was a space for it.

    It takes the topmost free space, or failing that the Council, left space first.
    """
    spaces = _open_spaces(position, action, "council")
    if spaces:
        _send_out(position, spaces[0])
    return bool(spaces)


def _wanted(position: Position, priority: Sequence[G], on_offer: Iterable[str]) -> G:
    """The good that it takes from those on offer: the best that it lacks, or else the best."""
    offered = set(on_offer)
    bot = position.players[SEAT]
    return min((good for good in priority if good in offered), key=lambda g: held(bot, g) > 0)


def _collect(position: Position, good: Good, whole_set: Sequence[Good]) -> None:
    """Gains one good, and cashes a whole set for VP if that completes it."""
    bot, one_of_each = position.players[SEAT], bundle(Counter(whole_set))
    gain(position, SEAT, ((good, 1),))
    if can_pay(bot, one_of_each):
        deduct(bot, one_of_each)
        bot.stock["vp"] += SET_VP
        position.emit(BotCashedSet(SEAT, one_of_each, SET_VP))


def _block_construct(position: Position) -> Reason:
    """Takes up a Construct space although it may build no more."""
    _go_to(position, "construct")
    return "at_limit"


def construct(position: Position, row: Row) -> Reason | None:
    """Builds the building of this type that has the most VP."""
    bot, first = position.players[SEAT], ROWS.index(row) * COLUMNS
    spot = next((s for s in range(first, first + COLUMNS) if bot.spots[s] is None), None)
    if spot is None:
        return _block_construct(position)
    # The secondary stack first, since it wins a tie.
    on_offer = position.state.stacks[row].on_offer()[::-1]
    if not on_offer:
        return "none_left"
    if not _go_to(position, "construct"):
        return "no_space"
    building = max(on_offer, key=lambda tile: position.box.tiles[tile].vp)
    bot.spots = with_item(bot.spots, spot, building)
    position.emit(Built(SEAT, building, spot))
    stacks.take(position, building)
    return None


def construct_superproject(position: Position) -> Reason | None:
    """Builds the Superproject with the most VP, once the Impact has happened.

    Its Superprojects are kept after the twelve spots, since they take up none.
    """
    state, bot = position.state, position.players[SEAT]
    if not state.after_impact:
        position.emit(BotFailed(SEAT, "before_impact"))
        gain(position, SEAT, goods(vp=1))
        return None
    if len(bot.spots) - len(SPOTS) >= MOST_SUPERPROJECTS:
        return _block_construct(position)
    unbuilt = [tile for tile in state.superprojects[: state.era] if state.builder_of(tile) is None]
    if not unbuilt:
        return "none_left"
    if not _go_to(position, "construct"):
        return "no_space"
    best = max(unbuilt, key=lambda tile: position.box.tiles[tile].vp)
    position.emit(Built(SEAT, best, len(bot.spots)))
    bot.spots += (best,)
    return None


def recruit(position: Position) -> Reason | None:
    pool = position.state.recruit_pool
    if not any(pool.values()):
        return "none_left"
    if not _go_to(position, "recruit"):
        return "no_space"
    worker = _wanted(position, WORKER_PRIORITY, (kind for kind, count in pool.items() if count))
    pool[worker] -= 1
    _collect(position, worker, WORKER_PRIORITY)
    return None


def supply_or_recruit(position: Position) -> Reason | None:
    bot, board = position.players[SEAT], position.board(SEAT)
    price = goods(water=board.supply_water[bot.morale - 1])
    if not can_pay(bot, price):
        return recruit(position)
    pay(position, SEAT, price)
    at_top = bot.morale == len(board.morale_vp)
    gain(position, SEAT, goods(vp=board.supply_at_top_vp) if at_top else goods(morale=1))
    return None


def research(position: Position) -> Reason | None:
    die = position.box.dice.shape
    stock = [tile for tile in in_stock(position) if shape_of(tile) in die]
    if not stock:
        return "none_left"
    if not _go_to(position, "research"):
        return "no_space"
    # Leaving out a sold-out shape comes to the same as rolling it again.
    shape = position.roll("shape_die", SEAT, [f for f in die if f in map(shape_of, stock)])
    position.emit(DieRolled(SEAT, shape))
    of_shape = [tile for tile in stock if shape_of(tile) == shape]
    take_breakthrough(position, SEAT, position.roll("chronobot_breakthrough", SEAT, of_shape))
    return None


def mine(position: Position) -> Reason | None:
    """Takes a cube from the Mine pool and the one beside its space.

    Contested: it takes both, as a player does.
    """
    state = position.state
    # The open Mine spaces, by the cube beside each.
    beside = {}
    for space in _open_spaces(position, "mine"):
        side_cube = position.box.spaces[space].action.effects[0]
        assert isinstance(side_cube, Gain)
        beside[side_cube.goods[0][0]] = space
    if not beside:
        return "no_space"
    # The space is chosen for what it will lack after the pool's cube, but is taken first.
    ahead = position.copy(position.luck)
    cubes = []
    if state.mine_pool:
        cube = _wanted(position, RESOURCE_PRIORITY, state.mine_pool)
        cubes.append(cube)
        _collect(ahead, cube, RESOURCE_PRIORITY)
        index = state.mine_pool.index(cube)
        state.mine_pool = state.mine_pool[:index] + state.mine_pool[index + 1 :]
    side = _wanted(ahead, RESOURCE_PRIORITY, beside)
    _send_out(position, beside[side])
    for cube in (*cubes, side):
        _collect(position, cube, RESOURCE_PRIORITY)
    return None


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


def time_travel(position: Position) -> Reason | None:
    bot = position.players[SEAT]
    if (era := take_back_tile(position, position.state.era)) is None:
        return "no_past_tile"
    bot.time_travel = min(bot.time_travel + 1, len(position.board(SEAT).time_travel_vp) - 1)
    position.emit(BotTileRemoved(SEAT, era, bot.time_travel))
    return None


def _anomaly_price(position: Position) -> Goods:
    """Water, and two cubes of what it has most of, a Neutronium counting as two."""
    stock = position.players[SEAT].stock
    worth = {cube: 2 if cube == "neutronium" else 1 for cube in reversed(RESOURCE_PRIORITY)}
    most = max(worth, key=lambda cube: stock[cube] * worth[cube])
    return bundle({most: 2 // worth[most], "water": ANOMALY_WATER})


def remove_anomaly(position: Position) -> Reason | None:
    bot, price = position.players[SEAT], _anomaly_price(position)
    if not bot.anomalies:
        return "no_anomaly"
    if not can_pay(bot, price):
        return "cannot_pay"
    pay(position, SEAT, price)
    bot.anomalies = bot.anomalies[1:]
    position.emit(BotAnomalies(SEAT, -1, len(bot.anomalies)))
    return None


def take_water(position: Position) -> None:
    gain(position, SEAT, goods(water=2))


ACTIONS: dict[BotAction, Callable[[Position], Reason | None]] = {
    "construct_power_plant": partial(construct, row="power_plant"),
    "construct_factory": partial(construct, row="factory"),
    "construct_life_support": partial(construct, row="life_support"),
    "construct_lab": partial(construct, row="lab"),
    "construct_superproject": construct_superproject,
    "recruit": recruit,
    "supply_or_recruit": supply_or_recruit,
    "research": research,
    "mine": mine,
    "time_travel": time_travel,
    "remove_anomaly": remove_anomaly,
    "water": take_water,
}
