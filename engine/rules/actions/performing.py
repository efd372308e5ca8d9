"""What all Actions share: whether one can be taken, and paying for and starting it."""

from msgspec.structs import replace

from engine.model.goods import amount
from engine.model.kinds import Action, WorkerAction
from engine.model.position import Position
from engine.model.steps import Actor
from engine.model.terms import Fate, Obstacle
from engine.rules.effects import pay_one_of
from engine.rules.holdings import after_rebate, can_pay, pay, water_rebate


def obstacle_to(position: Position, actor: Actor, action: Action) -> Obstacle | None:
    """What stops the actor from taking an Action, or None if nothing does.

    An Action's yield never pays its own cost, so its price is set aside first.
    """
    role = actor.role
    if isinstance(action, WorkerAction) and role != "genius" and role not in action.workers:
        return "wrong_worker"
    if price := action.pay:
        if actor.rebate:
            price = after_rebate(price, actor)
        if not can_pay(position.players[actor.seat], price):
            return "cannot_pay"
        actor = with_price_set_aside(actor, action)
    return action.effects[0].obstacle(position, actor)


def with_price_set_aside(actor: Actor, action: Action) -> Actor:
    """The actor for looking ahead into an Action whose Water is not yet paid."""
    water = amount(action.pay, "water")
    if not water:
        return actor
    unpaid = water - actor.rebate if water > actor.rebate else 0
    return Actor(actor.seat, actor.worker, actor.role, 0, actor.placed, unpaid)


def perform(position: Position, actor: Actor, action: Action) -> None:
    """Pays for an Action and starts its effects."""
    price = after_rebate(action.pay, actor)
    if price != action.pay:
        actor = replace(actor, rebate=0)
    position.push(actor, *action.effects)
    if amount(price, "tug"):
        position.push(Actor(actor.seat), pay_one_of(price))
    else:
        pay(position, actor.seat, price)


def further_action(position: Position, actor: Actor) -> Actor:
    """The actor of an Action that another one grants, which has a rebate of its own."""
    return replace(actor, rebate=water_rebate(position, actor.seat))


def fate_on(action: WorkerAction, actor: Actor) -> Fate:
    """Where a Worker that takes this Action will go at Clean up."""
    if action.dies:
        return "dies"
    # Contested on Progress B: a Genius is Motivated wherever a type it could be there is.
    as_genius = actor.role == "genius" and any(kind in action.workers for kind in action.motivated)
    return "active" if as_genius or actor.worker in action.motivated else "tired"
