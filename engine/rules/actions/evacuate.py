"""Evacuation: once a game, after the Impact, for those who meet their Path's condition."""

from engine.events import Evacuated
from engine.model.kinds import Evacuation
from engine.model.measures import measure
from engine.model.position import Position
from engine.model.steps import Actor, Effect
from engine.model.terms import Obstacle

MAX_EVACUATION_VP = 30
LAST_EVACUEE_PENALTY = 3


def evacuation_of(position: Position, seat: int) -> Evacuation:
    """The side of their Path board that a player has."""
    evacuation = position.players[seat].evacuation
    assert evacuation
    return position.box.evacuations[evacuation]


def meets_condition(position: Position, seat: int) -> bool:
    """Whether a player meets their condition for evacuating, or need not."""
    what, needed = evacuation_of(position, seat).needs
    return (
        bool(position.passives(seat).evacuation_waived)
        or measure(position.box, position.players[seat], what) >= needed
    )


def evacuation_vp(position: Position, seat: int) -> int:
    """What evacuating would pay now, whether or not the player may."""
    evacuation = evacuation_of(position, seat)
    player = position.players[seat]
    sets = min(measure(position.box, player, what) // count for what, count in evacuation.set_of)
    is_last = len(position.state.evacuated) == len(position.players) - 1
    vp = evacuation.vp + sets * evacuation.set_vp
    if is_last:
        vp -= LAST_EVACUEE_PENALTY
    return max(0, min(MAX_EVACUATION_VP, vp))


class Evacuate(Effect, frozen=True):
    """The Evacuation Action."""

    def obstacle(self, position: Position, actor: Actor) -> Obstacle | None:
        if not position.state.after_impact:
            return "before_impact"
        if actor.seat in position.state.evacuated:
            return "evacuated"
        return None if meets_condition(position, actor.seat) else "condition_unmet"

    def run(self, position: Position, actor: Actor) -> None:
        vp = evacuation_vp(position, actor.seat)
        position.players[actor.seat].stock["vp"] += vp
        position.state.evacuated += (actor.seat,)
        position.emit(Evacuated(actor.seat, vp))
