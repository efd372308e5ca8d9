"""The Actions of the revised solo rules, which the revised Chronobot and the Chronossus share.

Each returns why it failed, if it did. Where there is a space, the Exosuit goes there even then.
"""

from collections import Counter
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import partial
from typing import Annotated, cast

from msgspec import Meta

from engine.corrections.schema import Count, Numbers
from engine.events import BreakthroughsSpent
from engine.model.box import Box
from engine.model.goods import Goods, bundle, goods
from engine.model.luck import ChanceReached, NoLuck
from engine.model.position import Position
from engine.model.terms import EXOSUITS, SHAPES, CapitalAction, Resource, Row, shape_of
from engine.modules.automata import pieces
from engine.modules.automata.events import BotAnomalies, BotTileRemoved, Reason
from engine.modules.automata.terms import (
    RESOURCE_PRIORITY,
    SEAT,
    WORKER_PRIORITY,
    RevisedAction,
    Track,
)
from engine.modules.pieces import remove_breakthrough
from engine.rules.holdings import gain, pay

TOKENS = (2, 3, 4, 5)
MOST_SUPERPROJECTS = 3
# When it has equally many of some Resources, it parts with them in this order.
SPENDING_ORDER: tuple[Resource, ...] = RESOURCE_PRIORITY[::-1]

Token = Annotated[int, Meta(ge=TOKENS[0], le=TOKENS[-1])]
Exosuits = Annotated[int, Meta(ge=0, le=EXOSUITS)]
Action = Callable[[Position], Reason | None]


class RevisedNumbers(Numbers, frozen=True):
    """The numbers that both have. Each has a section of its own with them."""

    die: Annotated[tuple[Token, ...], Meta(min_length=6, max_length=6)]
    time_travel_vp: Track
    failed_action_vp: Count
    recruit_vp: Count
    set_vp: Count


def numbers_of(box: Box) -> RevisedNumbers:
    """The numbers of whichever of the two is in the game."""
    return cast(RevisedNumbers, box.numbers[box.automata[SEAT]])


def chance_of(box: Box, token: int) -> Fraction:
    """The chance that the die picks this token."""
    die = numbers_of(box).die
    return Fraction(die.count(token), len(die))


def fails_now(position: Position, action: Action) -> bool:
    """Whether an Action is sure to fail if it is taken as things stand, in the Action rounds."""
    if position.state.phase != "action_rounds" or position.players[SEAT].passed:
        return False
    try:
        return action(position.copy(NoLuck())) is not None
    except ChanceReached:
        # It only rolls or draws for an Action that it can take.
        return False


def collect(position: Position, reward: Goods) -> None:
    """Gains goods, and cashes any set of Workers or Resources that they complete."""
    gain(position, SEAT, reward)
    for whole_set in (WORKER_PRIORITY, RESOURCE_PRIORITY):
        pieces.cash_sets(position, whole_set, numbers_of(position.box).set_vp)


# The effects, without the Exosuit. An Adventure can bring them too.


def construct(position: Position, row: Row) -> Reason | None:
    if (spot := pieces.free_spot(position, row)) is None:
        return "at_limit"
    if (building := pieces.best_building(position, row)) is None:
        return "none_left"
    pieces.build(position, building, spot)
    return None


def construct_superproject(position: Position, *, free: bool = False) -> Reason | None:
    bot = position.players[SEAT]
    if len(pieces.superprojects_built(position)) >= MOST_SUPERPROJECTS:
        return "at_limit"
    if not (free or bot.breakthroughs):
        return "no_breakthrough"
    if (superproject := pieces.best_superproject(position)) is None:
        return "none_left"
    if not free:
        shapes = [shape_of(tile) for tile in bot.breakthroughs]
        most = [s for s in SHAPES if shapes.count(s) == max(map(shapes.count, SHAPES))]
        shape = position.roll("discarded_shape", SEAT, most) if len(most) > 1 else most[0]
        tile = bot.breakthroughs[shapes.index(shape)]
        remove_breakthrough(bot, tile)
        position.emit(BreakthroughsSpent(SEAT, (tile,)))
    pieces.build_superproject(position, superproject)
    return None


def recruit(position: Position, *, genius: bool = False) -> Reason | None:
    pool = position.state.recruit_pool
    if not (on_offer := [kind for kind, count in pool.items() if count]):
        return "none_left"
    worker = "genius" if genius else pieces.wanted(position, WORKER_PRIORITY, on_offer)
    pool[worker] -= 1
    collect(position, bundle({worker: 1, "vp": numbers_of(position.box).recruit_vp}))
    return None


def research(position: Position, *, rarest_shape: bool = False) -> Reason | None:
    if not (faces := pieces.shapes_on_offer(position)):
        return "none_left"
    if rarest_shape:
        held = [shape_of(tile) for tile in position.players[SEAT].breakthroughs]
        fewest = min(map(held.count, faces))
        faces = [shape for shape in dict.fromkeys(faces) if held.count(shape) == fewest]
    pieces.roll_breakthrough(position, faces)
    return None


def discard_anomaly(position: Position) -> None:
    bot = position.players[SEAT]
    if bot.anomalies:
        bot.anomalies = bot.anomalies[1:]
        position.emit(BotAnomalies(SEAT, -1, len(bot.anomalies)))


# The Actions.


def in_the_capital(position: Position, action: CapitalAction, effect: Action) -> Reason | None:
    return effect(position) if pieces.go_to(position, action) else "no_space"


def genius_or_research(position: Position, research: Action = research) -> Reason | None:
    if position.state.recruit_pool["genius"]:
        return in_the_capital(position, "recruit", partial(recruit, genius=True))
    return in_the_capital(position, "research", research)


def mine(position: Position) -> Reason | None:
    """Takes the best pair of a cube from the pool and one beside a free space."""
    state, rank = position.state, pieces.by_want(position, RESOURCE_PRIORITY).index
    if not (spaces := pieces.open_spaces(position, "mine")):
        return "no_space"

    def cubes(space: str, from_pool: Resource | None) -> list[Resource]:
        beside = cast(Resource, pieces.cube_beside(position, space))
        return [from_pool, beside] if from_pool else [beside]

    def worse(pair: tuple[str, Resource | None]) -> tuple[int, bool, int]:
        ranks = sorted(map(rank, cubes(*pair)))
        return ranks[0], ranks[0] == ranks[-1], ranks[-1]

    pairs = [(space, cube) for space in spaces for cube in state.mine_pool or (None,)]
    space, from_pool = min(pairs, key=worse)
    if from_pool:
        index = state.mine_pool.index(from_pool)
        state.mine_pool = state.mine_pool[:index] + state.mine_pool[index + 1 :]
    pieces.send_out(position, space)
    collect(position, bundle(Counter(cubes(space, from_pool))))
    return None


def time_travel(position: Position) -> Reason | None:
    bot = position.players[SEAT]
    if bot.time_travel == len(position.board(SEAT).time_travel_vp) - 1:
        return "track_full"
    if (era := pieces.take_back_tile(position, position.state.era)) is None:
        return "no_past_tile"
    bot.time_travel += 1
    position.emit(BotTileRemoved(SEAT, era, bot.time_travel))
    return None


def anomaly_price(position: Position) -> Goods | None:
    """Two cubes, each of what it then has most of, or None if it cannot pay.

    A Neutronium counts as two. After a plain cube it is taken only if nothing else is left.
    """
    stock = {cube: position.players[SEAT].stock[cube] for cube in SPENDING_ORDER}
    first = max(stock, key=lambda cube: stock[cube] * (2 if cube == "neutronium" else 1))
    if not stock[first]:
        return None
    if first == "neutronium":
        return goods(neutronium=1)
    stock[first] -= 1
    left = [cube for cube in SPENDING_ORDER if stock[cube]]
    second = max(left, key=lambda cube: (cube != "neutronium", stock[cube]), default=None)
    return bundle(Counter((first, second))) if second else None


def remove_anomaly(position: Position) -> Reason | None:
    if not position.players[SEAT].anomalies:
        return "no_anomaly"
    if (price := anomaly_price(position)) is None:
        return "cannot_pay"
    pay(position, SEAT, price)
    discard_anomaly(position)
    return None


def reboot(position: Position) -> None:
    """Does nothing, and is no failure."""


def _placed(action: CapitalAction, effect: Action) -> Action:
    return partial(in_the_capital, action=action, effect=effect)


ACTIONS: Mapping[RevisedAction, Action] = {
    "construct_power_plant": _placed("construct", partial(construct, row="power_plant")),
    "construct_factory": _placed("construct", partial(construct, row="factory")),
    "construct_life_support": _placed("construct", partial(construct, row="life_support")),
    "construct_lab": _placed("construct", partial(construct, row="lab")),
    "construct_superproject": _placed("construct", construct_superproject),
    "recruit": _placed("recruit", recruit),
    "research": _placed("research", research),
    "genius_or_research": genius_or_research,
    "mine": mine,
    "time_travel": time_travel,
    "remove_anomaly": remove_anomaly,
    "reboot": reboot,
}
WITHOUT_EXOSUIT: tuple[RevisedAction, ...] = ("time_travel", "remove_anomaly", "reboot")
