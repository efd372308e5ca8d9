"""Power up: how many Exosuits, then how to pay, then Water for the empty slots."""

from functools import cache, lru_cache
from itertools import combinations, product

from engine.events import PoweredUp
from engine.model.goods import Goods, amount, goods, less, mixes, total
from engine.model.kinds import Slot
from engine.model.position import Position
from engine.model.state import Player
from engine.model.steps import TABLE, Actor, Decision, Effect, Simultaneous
from engine.rules.actions.leaders import announce_leader
from engine.rules.effects import Exchange, Gain, Offer, pay_one_of
from engine.rules.exosuits import power_exosuits, working_slots
from engine.rules.holdings import can_pay


@cache
def _printed_prices(slots: tuple[Slot, ...]) -> tuple[tuple[Goods, ...], ...]:
    """The ways to pay for each number of Exosuits. Free slots fill first."""
    costly = [slot.prices for slot in slots if slot.prices]
    free = len(slots) - len(costly)
    return tuple(
        tuple(
            dict.fromkeys(
                mix
                for chosen in combinations(costly, max(0, count - free))
                for prices in product(*chosen)
                for mix in mixes(total(prices))
            )
        )
        for count in range(len(slots) + 1)
    )


@lru_cache(maxsize=1024)
def _buying_missing_cores(price: Goods, cores: int, rate: int) -> Goods:
    """The price for a player who has so many Cores, and pays `rate` Water for each further one."""
    missing = amount(price, "core") - cores
    if missing <= 0:
        return price
    return total([less(price, goods(core=missing)), goods(water=rate * missing)])


def power_up_prices(position: Position, seat: int) -> dict[int, list[Goods]]:
    """For each number of Exosuits that the player can afford, the ways to pay."""
    player = position.players[seat]
    rate = position.passives(seat).core_exchange_water
    affordable = {}
    for count, prices in enumerate(_printed_prices(working_slots(position, seat))):
        if not (ways := _payable(player, prices, rate)):
            # More Exosuits never cost less.
            break
        affordable[count] = ways
    return affordable


def _payable(player: Player, prices: tuple[Goods, ...], rate: int) -> list[Goods]:
    """Those of the prices that a player can pay, buying Cores at this rate if it is not 0."""
    ways = []
    for printed in prices:
        price = _buying_missing_cores(printed, player.stock["core"], rate) if rate else printed
        if can_pay(player, price):
            ways.append(price)
    return ways


def slot_water(position: Position, seat: int, exosuits: int) -> int:
    """The Water that a player gains for empty slots, having powered so many Exosuits."""
    empty = len(working_slots(position, seat)) - exosuits
    return empty * position.board(seat).water_per_empty_slot


def _counts(position: Position, seat: int) -> dict[str, int]:
    return {f"power:{count}": count for count in power_up_prices(position, seat)}


class PowerUpPhase(Effect, frozen=True):
    """Begins the Power up phase, in turn order or for all at once."""

    def run(self, position: Position, actor: Actor) -> None:
        position.begin("power_up")
        if position.state.setup.simultaneous_power_up:
            position.push(TABLE, PowerUpTogether())
            position.follow_each(list(position.box.automata), PowerUp())
        else:
            position.follow_each(position.state.turn_order(), PowerUp())


class PowerUp(Decision[int], frozen=True):
    """Chooses how many Exosuits to power."""

    def options(self, position: Position, actor: Actor) -> dict[str, int]:
        return _counts(position, actor.seat)

    def choose(self, position: Position, actor: Actor, choice: int) -> None:
        position.push(actor, PowerExosuits(choice))


class PowerUpTogether(Simultaneous[int], frozen=True):
    """Has all players choose at once how many Exosuits to power."""

    def options(self, position: Position, seat: int) -> dict[str, int]:
        return _counts(position, seat)

    def reveal(self, position: Position, choices: dict[int, int]) -> None:
        for seat in reversed(position.choosers()):
            position.push(Actor(seat), PowerExosuits(choices[seat]))


class PowerExosuits(Effect, frozen=True):
    """Powers the chosen number of Exosuits, then asks for the price and gives the Water."""

    count: int

    def run(self, position: Position, actor: Actor) -> None:
        seat = actor.seat
        power_exosuits(position.players[seat], self.count)
        position.emit(PoweredUp(seat, self.count))
        prices = _printed_prices(working_slots(position, seat))[self.count]
        rate = position.passives(seat).core_exchange_water
        position.push(
            actor,
            pay_one_of(*_payable(position.players[seat], prices, rate)),
            Gain(goods(water=slot_water(position, seat, self.count))),
            ExchangeCores(),
        )


class ExchangeCores(Decision[Offer], frozen=True):
    """A Leader's exchange of Cores and Water, any number of times as one choice.

    Cores for this Era's Exosuits were already bought as part of their price.
    """

    def options(self, position: Position, actor: Actor) -> dict[str, Offer]:
        rate = position.passives(actor.seat).core_exchange_water
        if not rate:
            return {}
        stock = position.players[actor.seat].stock
        buying = range(1, stock["water"] // rate + 1)
        selling = range(1, stock["core"] + 1)
        offers = [Offer(goods(water=rate * n), goods(core=n)) for n in buying]
        offers += [Offer(goods(core=n), goods(water=rate * n)) for n in selling]
        return Exchange(tuple(offers)).options(position, actor)

    def choose(self, position: Position, actor: Actor, choice: Offer) -> None:
        announce_leader(position, actor.seat)
        position.push(actor, Exchange((choice,)))

    def may_skip(self) -> bool:
        return True
