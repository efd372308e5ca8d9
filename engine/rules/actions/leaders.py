"""The Leaders' Clean up abilities."""

from engine.events import LeaderActed
from engine.model.goods import Goods
from engine.model.position import Position
from engine.model.steps import Actor, Decision, Effect
from engine.model.terms import TUG
from engine.rules.actions.research import Research
from engine.rules.effects import Exchange, Offer
from engine.rules.holdings import can_pay, gain, pay


def announce_leader(position: Position, seat: int) -> None:
    leader = position.players[seat].leader
    assert leader
    position.emit(LeaderActed(seat, leader))


class HireFromCard(Decision[Goods], frozen=True):
    """Buys a Worker of a type on this Era's Recruit card, from the supply and with no bonus."""

    price: Goods

    def options(self, position: Position, actor: Actor) -> dict[str, Goods]:
        card = position.state.recruit_card
        if card is None or not can_pay(position.players[actor.seat], self.price):
            return {}
        return {f"recruit:{kind}": ((kind, 1),) for kind, _ in position.box.recruit_cards[card]}

    def choose(self, position: Position, actor: Actor, choice: Goods) -> None:
        announce_leader(position, actor.seat)
        pay(position, actor.seat, self.price)
        gain(position, actor.seat, choice)

    def may_skip(self) -> bool:
        return True


class TreasureHunt(Effect, frozen=True):
    """Finds a random Titanium, Uranium or Gold, then offers another at a price."""

    price: Goods

    def run(self, position: Position, actor: Actor) -> None:
        announce_leader(position, actor.seat)
        gain(position, actor.seat, ((position.roll("treasure", actor.seat, TUG), 1),))
        position.push(actor, Exchange((Offer(self.price, (("tug", 1),)),), optional=True))


class BuyResearch(Decision[None], frozen=True):
    """Offers a Research Action at a price, with no Worker."""

    price: Goods

    def options(self, position: Position, actor: Actor) -> dict[str, None]:
        affordable = can_pay(position.players[actor.seat], self.price)
        return {"research": None} if affordable and not Research().obstacle(position, actor) else {}

    def choose(self, position: Position, actor: Actor, choice: None) -> None:
        announce_leader(position, actor.seat)
        pay(position, actor.seat, self.price)
        position.push(actor, Research())

    def may_skip(self) -> bool:
        return True
