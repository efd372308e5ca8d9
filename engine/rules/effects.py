"""The general effects from which most components are made."""

from functools import lru_cache

from msgspec import Struct

from engine.events import Gained, Paid, Refreshed
from engine.model.goods import Goods, less, mixes, spell
from engine.model.position import Position
from engine.model.steps import Actor, Decision, Effect
from engine.model.terms import WORKERS, Obstacle, Worker
from engine.rules.holdings import can_pay, gain, held, pay


class Offer(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """One way to make an exchange: what is paid, and what is gained for it."""

    pay: Goods = ()
    gain: Goods = ()


class Gain(Effect, frozen=True):
    """Gains goods, as far as there is room for them."""

    goods: Goods

    def run(self, position: Position, actor: Actor) -> None:
        gain(position, actor.seat, self.goods)


class Lose(Effect, frozen=True):
    """Loses as much of the goods as the player has."""

    goods: Goods

    def run(self, position: Position, actor: Actor) -> None:
        player = position.players[actor.seat]
        lost = ((good, min(count, held(player, good))) for good, count in self.goods)
        pay(position, actor.seat, tuple((good, count) for good, count in lost if count))


class Exchange(Decision[Offer], frozen=True):
    """Takes one of the offers, naming any Titanium, Uranium or Gold that it leaves open."""

    offers: tuple[Offer, ...]
    optional: bool = False

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        if self.optional:
            return None
        player = position.players[actor.seat]
        for _, offer in _spelled_out(self.offers, actor.rebate):
            if can_pay(player, offer.pay):
                return None
        return "cannot_pay"

    def options(self, position: Position, actor: Actor) -> dict[str, Offer]:
        player = position.players[actor.seat]
        options = {}
        for key, offer in _spelled_out(self.offers, actor.rebate):
            if can_pay(player, offer.pay):
                options[key] = offer
        return options

    def choose(self, position: Position, actor: Actor, choice: Offer) -> None:
        pay(position, actor.seat, choice.pay)
        gain(position, actor.seat, choice.gain)

    def may_skip(self) -> bool:
        return self.optional


def gain_one_of(*rewards: Goods, optional: bool = False) -> Exchange:
    return Exchange(tuple([Offer(gain=reward) for reward in rewards]), optional)


def pay_one_of(*prices: Goods, optional: bool = False) -> Exchange:
    return Exchange(tuple([Offer(pay=price) for price in prices]), optional)


def both_ways(one: Goods, other: Goods) -> tuple[Offer, Offer]:
    """The offers of one bundle for the other, in either direction."""
    return Offer(one, other), Offer(other, one)


@lru_cache(maxsize=1024)
def _spelled_out(offers: tuple[Offer, ...], rebate: int) -> tuple[tuple[str, Offer], ...]:
    """The offers by option key, one for each way of naming the Resources left open."""
    concrete = (
        Offer(price, reward)
        for offer in offers
        for price in mixes(less(offer.pay, (("water", rebate),)))
        for reward in mixes(offer.gain)
    )
    return tuple((_key(offer), offer) for offer in concrete)


def _key(offer: Offer) -> str:
    if not offer.gain:
        return f"pay:{spell(offer.pay)}"
    if not offer.pay:
        return f"gain:{spell(offer.gain)}"
    return f"trade:{spell(offer.pay)}>{spell(offer.gain)}"


def refresh_workers(position: Position, seat: int) -> None:
    """Moves all of a player's Tired Workers to the Active column."""
    player = position.players[seat]
    position.emit(Refreshed(seat, sum(player.tired.values())))
    for worker in WORKERS:
        player.active[worker] += player.tired[worker]
        player.tired[worker] = 0


class Refresh(Decision[None], frozen=True):
    """Moves all Tired Workers to the Active column."""

    optional: bool = False

    def options(self, position: Position, actor: Actor) -> dict[str, None]:
        anyone_tired = any(position.players[actor.seat].tired.values())
        return {"refresh": None} if anyone_tired else {}

    def choose(self, position: Position, actor: Actor, choice: None) -> None:
        refresh_workers(position, actor.seat)

    def may_skip(self) -> bool:
        return self.optional


class LoseWorker(Decision[tuple[Worker, bool]], frozen=True):
    """Gives up an Active or a Tired Worker, never a busy one.

    The choice is its type, and whether it is Tired.
    """

    only: Worker | None = None

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        return None if self.options(position, actor) else "no_worker"

    def options(self, position: Position, actor: Actor) -> dict[str, tuple[Worker, bool]]:
        player = position.players[actor.seat]
        return {
            f"lose:{'tired' if tired else 'active'}_{worker}": (worker, tired)
            for tired, column in ((True, player.tired), (False, player.active))
            for worker in ((self.only,) if self.only else WORKERS)
            if column[worker]
        }

    def choose(self, position: Position, actor: Actor, choice: tuple[Worker, bool]) -> None:
        worker, tired = choice
        player = position.players[actor.seat]
        column = player.tired if tired else player.active
        column[worker] -= 1
        position.emit(Paid(actor.seat, ((worker, 1),)))


class Clone(Effect, frozen=True):
    """Gains a Tired copy of the placed Worker. Contested: it is of the piece's own type."""

    def run(self, position: Position, actor: Actor) -> None:
        assert actor.worker
        position.players[actor.seat].tired[actor.worker] += 1
        position.emit(Gained(actor.seat, ((actor.worker, 1),)))
