"""The Chronossus's Adventures, and its Upgrade board."""

from collections.abc import Callable
from functools import partial

from engine.model.goods import bundle, goods
from engine.model.position import Position
from engine.model.terms import TUG
from engine.modules.automata import pieces, revised
from engine.modules.automata.manifests import is_on
from engine.modules.automata.terms import RESOURCE_PRIORITY, SEAT
from engine.modules.chronossus.board import CHRONOSSUS, RewardAction
from engine.modules.chronossus.energy import add_cores
from engine.modules.chronossus.events import BotAdvanced, BotAdventured, BotUpgraded
from engine.modules.chronossus.options import NEW_SHAPES, UPGRADE_BOARD_B
from engine.modules.pioneers import venturing
from engine.modules.pioneers.board import DECK_WATER, PIONEERS
from engine.rules.holdings import deduct, gain


def power(position: Position) -> int:
    """Its lasting Power, without a Power slot or the die."""
    board, state = CHRONOSSUS.numbers(position.box).upgrade_board, CHRONOSSUS.state(position)
    side = is_on(position, UPGRADE_BOARD_B)
    from_resources = sum(board.slot_power[resource] for resource in state.upgrades)
    return board.base_power[side] + from_resources + state.power_tokens * board.token_power[side]


def deck_for(position: Position, total_power: int) -> int:
    is_strong = total_power >= CHRONOSSUS.numbers(position.box).upgrade_board.harder_deck_from
    return max(DECK_WATER) if is_strong else min(DECK_WATER)


def go_adventuring(position: Position) -> None:
    """Takes the best card that it meets, and then upgrades. It never suffers a failure box."""
    board = CHRONOSSUS.numbers(position.box).upgrade_board
    pieces.send_out(position, "adventure")
    slot_power = venturing.take_power_slot(position, SEAT)
    total = power(position) + slot_power
    deck = deck_for(position, total)
    position.emit(venturing.AdventureBegun(SEAT, deck, total, slot_power))
    drawn = venturing.draw_adventures(position, SEAT, deck, board.cards_drawn)
    rolled = position.roll("adventure_die", SEAT, PIONEERS.numbers(position.box).adventure_die)

    needs = {card: venturing.adventure(position, card).power for card in drawn}
    met = (card for card in drawn if needs[card] <= total + rolled)
    taken = max(met, key=needs.__getitem__, default=None)
    position.emit(BotAdventured(SEAT, total, rolled, taken))
    for card in drawn:
        if card != taken:
            venturing.put_under(position, card)
    if taken:
        CHRONOSSUS.update(position, adventures=(*CHRONOSSUS.state(position).adventures, taken))
        reward(position, taken)
    else:
        gain(position, SEAT, goods(vp=board.vp_without_success))
    _upgrade(position)


def _upgrade(position: Position) -> None:
    state, slots = (
        CHRONOSSUS.state(position),
        CHRONOSSUS.numbers(position.box).upgrade_board.slot_power,
    )
    fitting = [one for one in revised.SPENDING_ORDER if one in slots and one not in state.upgrades]
    if resource := pieces.most_held(position, fitting):
        deduct(position.players[SEAT], ((resource, 1),))
        CHRONOSSUS.update(position, upgrades=(*state.upgrades, resource))
    else:
        CHRONOSSUS.update(position, power_tokens=state.power_tokens + 1)
    position.emit(BotUpgraded(SEAT, resource, power(position)))


def reward(position: Position, adventure: str) -> None:
    """Gives it a card's reward. An Action in that which it cannot take comes to nothing."""
    listed = CHRONOSSUS.numbers(position.box).reward_of(adventure)
    for action in listed.actions:
        _REWARDS[action](position)
    revised.collect(position, bundle(listed.gain))
    add_cores(position, listed.cores)


def _advance_in_time(position: Position) -> None:
    bot = position.players[SEAT]
    if bot.time_travel < len(position.board(SEAT).time_travel_vp) - 1:
        bot.time_travel += 1
        position.emit(BotAdvanced(SEAT, bot.time_travel))


def _take_tug(position: Position) -> None:
    revised.collect(position, ((pieces.wanted(position, RESOURCE_PRIORITY, TUG), 1),))


_REWARDS: dict[RewardAction, Callable[[Position], object]] = {
    "research": lambda position: revised.research(
        position, rarest_shape=is_on(position, NEW_SHAPES)
    ),
    "recruit": revised.recruit,
    "construct_power_plant": partial(revised.construct, row="power_plant"),
    "construct_factory": partial(revised.construct, row="factory"),
    "construct_life_support": partial(revised.construct, row="life_support"),
    "construct_lab": partial(revised.construct, row="lab"),
    "construct_superproject": partial(revised.construct_superproject, free=True),
    "take_back_tile": pieces.retrieve_tile,
    "time_travel_step": _advance_in_time,
    "remove_anomaly": revised.discard_anomaly,
    "take_tug": _take_tug,
}
