"""The Chronobot's Actions. Each returns why it could not be taken, if it could not."""

from collections.abc import Callable, Sequence
from functools import partial

from engine.model.goods import Goods, bundle, goods
from engine.model.position import Position
from engine.model.terms import Good, Row
from engine.modules.automata import pieces
from engine.modules.automata.events import BotAnomalies, BotFailed, BotTileRemoved, Reason
from engine.modules.automata.pieces import go_to, take_back_tile, wanted
from engine.modules.automata.terms import RESOURCE_PRIORITY, SEAT, WORKER_PRIORITY, FirstAction
from engine.rules.holdings import can_pay, gain, pay

SET_VP = 5
MOST_SUPERPROJECTS = 2
ANOMALY_WATER = 2


def _collect(position: Position, good: Good, whole_set: Sequence[Good]) -> None:
    """Gains one good, and cashes a whole set for VP if that completes it."""
    gain(position, SEAT, ((good, 1),))
    pieces.cash_sets(position, whole_set, SET_VP)


def _block_construct(position: Position) -> Reason:
    """Takes up a Construct space although it may build no more."""
    go_to(position, "construct")
    return "at_limit"


def construct(position: Position, row: Row) -> Reason | None:
    """Builds the building of this type that has the most VP."""
    if (spot := pieces.free_spot(position, row)) is None:
        return _block_construct(position)
    if (building := pieces.best_building(position, row)) is None:
        return "none_left"
    if not go_to(position, "construct"):
        return "no_space"
    pieces.build(position, building, spot)
    return None


def construct_superproject(position: Position) -> Reason | None:
    """Builds the Superproject with the most VP, once the Impact has happened."""
    if not position.state.after_impact:
        position.emit(BotFailed(SEAT, "before_impact"))
        gain(position, SEAT, goods(vp=1))
        return None
    if len(pieces.superprojects_built(position)) >= MOST_SUPERPROJECTS:
        return _block_construct(position)
    if (best := pieces.best_superproject(position)) is None:
        return "none_left"
    if not go_to(position, "construct"):
        return "no_space"
    pieces.build_superproject(position, best)
    return None


def recruit(position: Position) -> Reason | None:
    pool = position.state.recruit_pool
    if not any(pool.values()):
        return "none_left"
    if not go_to(position, "recruit"):
        return "no_space"
    worker = wanted(position, WORKER_PRIORITY, (kind for kind, count in pool.items() if count))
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
    if not (faces := pieces.shapes_on_offer(position)):
        return "none_left"
    if not go_to(position, "research"):
        return "no_space"
    pieces.roll_breakthrough(position, faces)
    return None


def mine(position: Position) -> Reason | None:
    """Takes a cube from the Mine pool and the one beside its space.

    Contested: it takes both, as a player does.
    """
    state = position.state
    spaces = pieces.open_spaces(position, "mine")
    beside = {pieces.cube_beside(position, space): space for space in spaces}
    if not beside:
        return "no_space"
    # The space is chosen for what it will lack after the pool's cube, but is taken first.
    ahead = position.copy(position.luck)
    cubes = []
    if state.mine_pool:
        cube = wanted(position, RESOURCE_PRIORITY, state.mine_pool)
        cubes.append(cube)
        _collect(ahead, cube, RESOURCE_PRIORITY)
        index = state.mine_pool.index(cube)
        state.mine_pool = state.mine_pool[:index] + state.mine_pool[index + 1 :]
    side = wanted(ahead, RESOURCE_PRIORITY, beside)
    pieces.send_out(position, beside[side])
    for cube in (*cubes, side):
        _collect(position, cube, RESOURCE_PRIORITY)
    return None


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


ACTIONS: dict[FirstAction, Callable[[Position], Reason | None]] = {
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
