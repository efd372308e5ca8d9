"""Mine Resource, Purify Water and Trade with Nomads."""

from engine.model.goods import goods
from engine.model.position import Position
from engine.model.steps import Actor, Decision, Effect
from engine.model.terms import RESOURCES, Obstacle, Resource
from engine.rules.effects import Exchange, both_ways, gain_one_of
from engine.rules.holdings import can_pay, gain

NOMAD_OFFERS = (
    *both_ways(goods(water=3), goods(core=1)),
    *both_ways(goods(core=1), goods(neutronium=1)),
    *both_ways(goods(neutronium=1), goods(tug=2)),
    *both_ways(goods(tug=2), goods(water=3)),
)


class Mine(Decision[Resource], frozen=True):
    """Takes a Resource from the Mine pool."""

    def options(self, position: Position, actor: Actor) -> dict[str, Resource]:
        pool = position.state.mine_pool
        return {f"mine:{resource}": resource for resource in RESOURCES if resource in pool}

    def choose(self, position: Position, actor: Actor, choice: Resource) -> None:
        pool = position.state.mine_pool
        index = pool.index(choice)
        position.state.mine_pool = pool[:index] + pool[index + 1 :]
        gain(position, actor.seat, ((choice, 1),))
        if extra := position.passives(actor.seat).extra_mined:
            position.push(actor, gain_one_of(goods(tug=extra), optional=True))


class Purify(Effect, frozen=True):
    """Gains Water, and more with a Scientist."""

    water: int
    scientist_bonus: int

    def run(self, position: Position, actor: Actor) -> None:
        bonus = self.scientist_bonus if actor.acts_as("scientist") else 0
        bonus += position.passives(actor.seat).extra_purified
        gain(position, actor.seat, (("water", self.water + bonus),))


class Trade(Effect, frozen=True):
    """Makes one exchange with the Nomads, or up to two with an Administrator."""

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        player = position.players[actor.seat]
        for offer in NOMAD_OFFERS:
            if can_pay(player, offer.pay):
                return None
        return "cannot_pay"

    def run(self, position: Position, actor: Actor) -> None:
        # A bare actor: the Nomads give no Grand Reservoir rebate.
        trader = Actor(actor.seat)
        if actor.acts_as("administrator"):
            position.push(trader, Exchange(NOMAD_OFFERS, optional=True))
        position.push(trader, Exchange(NOMAD_OFFERS))
