"""What a player owes the Timeline, the ways back to it, and the odds of an Anomaly.

Reach and repayment are found by asking the rules' own steps on a copy of the position.
"""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

from msgspec import Struct

from engine.model.goods import Goods, goods
from engine.model.kinds import Action, FreeAction
from engine.model.luck import ChanceReached, NoLuck
from engine.model.position import Position
from engine.model.state import Player
from engine.model.steps import SKIP, Actor
from engine.model.terms import ASSETS, ERAS, WARP_TILES, Obstacle, WarpTile
from engine.rules import flow
from engine.rules.actions.copying import CopyWorkerAction
from engine.rules.actions.placement import ChooseWorker, occupied_hexes
from engine.rules.actions.time_travel import (
    WARP_GOODS,
    FocusForResources,
    FocusForWater,
    Repay,
    SetFocus,
)
from engine.rules.anomalies import paradox_limit
from engine.rules.holdings import after_rebate, can_pay, water_rebate
from engine.rules.phases.action_rounds import Turn, closed_options
from engine.rules.phases.clean_up import is_cut_short
from engine.rules.phases.paradox import paradox_rolls

_FOCUS_STEPS = (SetFocus, FocusForWater, FocusForResources)
_STEPS_TO_REPAYING = (ChooseWorker, CopyWorkerAction, *_FOCUS_STEPS, Repay)


class Debt(Struct, frozen=True):
    """One of a player's Warp tiles on the Timeline, and how near they are to repaying it."""

    tile: WarpTile
    era: int
    # Whether the player has what the tile asks for, ready to send.
    held: bool
    # Whether one Action could repay it now, after that Action has taken its Worker and price.
    repayable: bool


class Route(Struct, frozen=True):
    """A way to put Focus on an Era."""

    price: Goods
    # The tile whose Action does it, which for Quantum Chameleon is the one copied.
    via: str


class Rift(Struct, frozen=True):
    """A tile that moves Focus: a Power Plant, Temporal Tourism or Quantum Chameleon."""

    tile: str
    covered: bool
    obstacle: Obstacle | None
    # The cheapest route to each Era in range, whether or not the player could pay for it.
    now: dict[int, Route]
    next_era: dict[int, Route]


def unused_capital_tiles(position: Position) -> int:
    """How many Capital tiles nobody has taken. One with an Exosuit on it falls at Clean up."""
    closed = occupied_hexes(position).union(position.state.collapsed)
    return sum(space not in closed for space, _tile in position.state.capital_tiles)


def is_last_era(position: Position) -> bool:
    """Whether the game is certain to end with this Era.

    That is so in Era 7, once the last Capital tile has been taken, and when a module says so.
    """
    state = position.state
    capital_falls = state.after_impact and not unused_capital_tiles(position)
    return state.era >= ERAS or capital_falls or is_cut_short(position)


def has_next_era(position: Position) -> bool:
    """Whether another Era may follow. It is False once this one is certain to be the last."""
    return not is_last_era(position)


def has_turns_left(position: Position, seat: int) -> bool:
    """Whether the player may still take a turn in this Era."""
    return position.state.phase not in ("clean_up", "ended") and not position.players[seat].passed


def debts(position: Position, seat: int) -> list[Debt]:
    """A player's Warp tiles on the Timeline, oldest first."""
    player = position.players[seat]
    repayable = _repayable(position, seat)
    owed = (
        Debt(tile, player.warps[tile], can_pay(player, WARP_GOODS[tile]), tile in repayable)
        for tile in WARP_TILES
        if tile in player.warps
    )
    return sorted(owed, key=lambda debt: debt.era)


def _repayable(position: Position, seat: int) -> set[WarpTile]:
    """The tiles that the Action in progress, or a new one, could repay."""
    if position.state.phase != "action_rounds" or not has_turns_left(position, seat):
        return set()
    turn = Position(position.state, [(Turn(), Actor(seat))], position.box, NoLuck())
    keys = {_option_key(position, tile) for tile in _rift_tiles(position, position.players[seat])}
    options = {key: move for key, move in flow.options_for(turn, seat).items() if key in keys}
    return {*_repayments(position, seat), *_repayments_after(turn, seat, options)}


def _repayments(position: Position, seat: int) -> Iterator[WarpTile]:
    """Every tile that the unfinished Action may come to offer for repayment."""
    if not any(isinstance(step, _STEPS_TO_REPAYING) for step, _ in position.stack):
        return
    options = flow.options_for(position, seat)
    if options and isinstance(position.stack[-1][0], Repay):
        yield from (tile for key, tile in options.items() if key != SKIP)
        options = {SKIP: SKIP}
    yield from _repayments_after(position, seat, options)


def _repayments_after(position: Position, seat: int, options: flow.Options) -> Iterator[WarpTile]:
    """Every tile that one of these options may come to offer for repayment."""
    for key, choice in options.items():
        trial = position.copy(NoLuck())
        # No way to repay leads through a roll or a draw.
        with suppress(ChanceReached):
            flow.answer(trial, seat, key, choice)
            flow.run_to_question(trial)
            yield from _repayments(trial, seat)


def rifts(position: Position, seat: int) -> list[Rift]:
    """A player's tiles that move Focus, in the order of the Player board."""
    player, era = position.players[seat], position.state.era
    closed = closed_options(position, seat)
    return [
        Rift(
            tile=tile,
            covered=player.spots.index(tile) in player.anomalies,
            obstacle=closed.get(_option_key(position, tile)),
            now=_routes(position, seat, tile, era),
            next_era=_routes(position, seat, tile, era + 1) if has_next_era(position) else {},
        )
        for tile in _rift_tiles(position, player)
    ]


def _rift_tiles(position: Position, player: Player) -> list[str]:
    actions = {tile: position.box.tiles[tile].action for tile in player.spots if tile}
    return [tile for tile, action in actions.items() if _moves_focus(action) or _copies(action)]


def _moves_focus(action: Action | None) -> bool:
    return action is not None and isinstance(action.effects[0], _FOCUS_STEPS)


def _copies(action: Action | None) -> bool:
    return action is not None and isinstance(action.effects[0], CopyWorkerAction)


def _option_key(position: Position, tile: str) -> str:
    is_free = isinstance(position.box.tiles[tile].action, FreeAction)
    return f"free:{tile}" if is_free else f"place:{tile}"


def _routes(position: Position, seat: int, tile: str, present: int) -> dict[int, Route]:
    """The cheapest route by this tile to each Era in range, if `present` were the present Era."""
    # With plenty of everything, the rules list all that is in range.
    rich = position.copy(NoLuck())
    rich.state.era = present
    rich.players[seat].stock = dict.fromkeys(ASSETS, ERAS)
    actor = Actor(seat, "genius", "genius", water_rebate(position, seat))
    tiles = [tile]
    if _copies(position.box.tiles[tile].action):
        tiles = list(CopyWorkerAction().options(rich, actor).values())

    def burden(found: tuple[int, Route]) -> tuple[bool, int, int]:
        """Sorts the affordable first, then the cheap, then the tiles that reach furthest."""
        route = found[1]
        return (
            not can_pay(position.players[seat], route.price),
            sum(count for _, count in route.price),
            -position.box.printed_ranges[route.via],
        )

    found = [(era, Route(price, via)) for via in tiles for era, price in _reach(rich, actor, via)]
    best: dict[int, Route] = {}
    for era, route in sorted(found, key=burden):
        best.setdefault(era, route)
    return dict(sorted(best.items()))


def _reach(position: Position, actor: Actor, tile: str) -> Iterator[tuple[int, Goods]]:
    """Each Era that a tile's Action offers, with every price at which it does."""
    if (action := position.box.tiles[tile].action) is None:
        return
    match step := action.effects[0]:
        case SetFocus():
            price = after_rebate(action.pay, actor)
            yield from ((era, price) for era in step.options(position, actor).values())
        case FocusForWater():
            yield from step.options(position, actor).values()
        case FocusForResources():
            for paid in step.options(position, actor).values():
                trial = position.copy(NoLuck())
                step.choose(trial, actor, paid)
                focus = next(s for s, _ in reversed(trial.stack) if isinstance(s, SetFocus))
                yield from ((era, goods(tug=paid)) for era in focus.options(trial, actor).values())


def next_rolls(position: Position) -> dict[int, list[int]]:
    """The Eras that each seat would roll for in the next Paradox phase, as the Timeline lies."""
    rolls = paradox_rolls(position.state) if has_next_era(position) else []
    eras = {seat: [e for e, s in rolls if s == seat] for seat in position.state.turn_order()}
    return {seat: found for seat, found in eras.items() if found}


def anomaly_chance(position: Position, seat: int) -> Fraction:
    """The chance that the next Paradox phase brings the player an Anomaly."""
    faces = (1,) if position.state.setup.fixed_paradox else position.box.dice.paradox
    limit = paradox_limit(position, seat)
    rolls = len(next_rolls(position).get(seat, ()))
    # The number of ways to hold so many Paradoxes and still be rolling.
    spared = Counter([position.players[seat].paradoxes])
    for _ in range(rolls):
        before, spared = spared, Counter()
        for held, ways in before.items():
            for face in faces:
                if held + face < limit:
                    spared[held + face] += ways
    return 1 - Fraction(spared.total(), len(faces) ** rolls)
