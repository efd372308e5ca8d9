"""Supply and Force Workers: the two ways to wake Tired Workers."""

from engine.model.goods import Goods, goods
from engine.model.position import Position
from engine.model.steps import Actor, Effect
from engine.model.terms import TOP_MORALE, Obstacle
from engine.rules.effects import LoseWorker, refresh_workers
from engine.rules.holdings import gain, pay

ONE_MORALE: Goods = goods(morale=1)


def supply_water(position: Position, seat: int) -> int:
    """The price of Supply after the player's buildings and Superprojects."""
    water = position.board(seat).supply_water[position.players[seat].morale - 1]
    passives = position.passives(seat)
    if passives.supply_halvings == 1:
        water = (water + 1) // 2
    elif passives.supply_halvings > 1:
        water = 0
    return max(0, water - passives.water_rebate)


class Supply(Effect, frozen=True):
    """Pays Water to wake all Tired Workers and gain a Morale, or VP at the top of the track."""

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        water = position.players[actor.seat].stock["water"]
        return None if water >= supply_water(position, actor.seat) else "cannot_pay"

    def run(self, position: Position, actor: Actor) -> None:
        seat = actor.seat
        pay(position, seat, goods(water=supply_water(position, seat)))
        refresh_workers(position, seat)
        if position.players[seat].morale < TOP_MORALE:
            gain(position, seat, ONE_MORALE)
        else:
            gain(position, seat, goods(vp=position.board(seat).supply_at_top_vp))


class ForceWorkers(Effect, frozen=True):
    """Wakes all Tired Workers for a Morale, or for a Worker at the bottom of the track."""

    def run(self, position: Position, actor: Actor) -> None:
        refresh_workers(position, actor.seat)
        if position.players[actor.seat].morale > 1:
            pay(position, actor.seat, ONE_MORALE)
        elif not position.passives(actor.seat).spared_low_morale:
            position.push(actor, LoseWorker())
