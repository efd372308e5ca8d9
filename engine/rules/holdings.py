"""Gaining and paying goods. A Worker is gained into, and paid from, the Active column."""

from engine.events import Gained, Paid, Wasted
from engine.model.goods import Goods, amount, less
from engine.model.position import Position
from engine.model.state import Player
from engine.model.steps import Actor
from engine.model.terms import TOP_MORALE, Good
from engine.rules.anomalies import SUFFER_ANOMALY, add_paradoxes
from engine.rules.exosuits import power_exosuits, room_for_exosuits, spend_exosuit


def held(player: Player, good: Good) -> int:
    """How much of a good the player could pay."""
    match good:
        case "water" | "titanium" | "uranium" | "gold" | "neutronium" | "core" | "vp":
            return player.stock[good]
        case "tug":
            return player.stock["titanium"] + player.stock["uranium"] + player.stock["gold"]
        case "exosuit":
            return player.exosuits
        case "paradox":
            return player.paradoxes
        case "morale":
            return player.morale - 1
        case _:
            return player.active[good]


def can_pay(player: Player, price: Goods) -> bool:
    """Whether the player holds all of a price.

    No price names both "tug" and one of the three, so each good is checked alone.
    """
    stock = player.stock
    # The engine's hottest loop. Most goods are in the stock, which is quicker to ask than `held`.
    for good, count in price:
        if (stock[good] if good in stock else held(player, good)) < count:
            return False
    return True


def water_rebate(position: Position, seat: int) -> int:
    """The Water that an Action beginning now need not pay.

    Contested: Grand Reservoir saves on every Action, not once a turn.
    """
    return position.passives(seat).water_rebate


def after_rebate(price: Goods, actor: Actor) -> Goods:
    """A price less the Water that this Action need not pay."""
    return less(price, (("water", actor.rebate),)) if actor.rebate else price


def deduct(player: Player, price: Goods) -> None:
    """Takes a price from a player, without an event."""
    for good, count in price:
        match good:
            case "water" | "titanium" | "uranium" | "gold" | "neutronium" | "core" | "vp":
                player.stock[good] -= count
            case "exosuit":
                for _ in range(count):
                    spend_exosuit(player)
            case "paradox":
                player.paradoxes -= count
            case "morale":
                player.morale -= count
            case "tug":
                raise ValueError("name the Resources before paying them")
            case _:
                player.active[good] -= count


def pay(position: Position, seat: int, price: Goods) -> None:
    """Takes a price from a player, who must be able to pay it, and announces it."""
    if price:
        deduct(position.players[seat], price)
        position.emit(Paid(seat, price))


def gain(position: Position, seat: int, reward: Goods) -> None:
    """Gives a player goods, and announces it.

    Morale beyond the top and an Exosuit with no slot are lost. A Paradox may bring an Anomaly.
    """
    player = position.players[seat]
    wasted: list[tuple[Good, int]] = []
    for good, count in reward:
        fits = count
        match good:
            case "water" | "titanium" | "uranium" | "gold" | "neutronium" | "core" | "vp":
                player.stock[good] += count
            case "exosuit":
                fits = min(count, room_for_exosuits(position, seat))
                power_exosuits(player, fits)
            case "morale":
                # Contested: only Supply turns Morale beyond the top into VP.
                fits = min(count, TOP_MORALE - player.morale)
                player.morale += fits
            case "paradox":
                pass
            case "tug":
                raise ValueError("name the Resources before gaining them")
            case _:
                player.active[good] += count
        if fits < count:
            wasted.append((good, count - fits))
    kept = less(reward, tuple(wasted)) if wasted else reward
    if kept:
        position.emit(Gained(seat, kept))
    if wasted:
        position.emit(Wasted(seat, tuple(wasted)))
    paradoxes = amount(reward, "paradox")
    if paradoxes and add_paradoxes(position, seat, paradoxes):
        position.push(Actor(seat), *SUFFER_ANOMALY)
