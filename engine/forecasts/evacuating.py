"""Whether a player could still evacuate in this Era, if need be after waking their Workers."""

from collections import deque
from collections.abc import Iterator

from msgspec import Struct

from engine.forecasts.outcomes import Outcome, outcome_of
from engine.model.kinds import Action
from engine.model.luck import NoLuck
from engine.model.position import Position
from engine.model.steps import Actor
from engine.model.terms import WORKERS
from engine.rules.actions.evacuate import evacuation_of, evacuation_vp, meets_condition
from engine.rules.actions.placement import open_spaces
from engine.rules.actions.supply import ForceWorkers, Supply
from engine.rules.effects import Exchange, Gain, Refresh
from engine.rules.phases.action_rounds import Turn, free_action_obstacles

# Enough for a Worker, an Exosuit and the last of a condition.
MOST_PREPARATIONS = 3


class WayOut(Struct, frozen=True):
    """An Evacuation within reach."""

    # The player's own spaces and Free Actions to use first, in order.
    first: tuple[str, ...]
    vp: int


def way_to_evacuate(position: Position, seat: int) -> WayOut | None:
    """The shortest way that needs only the player's own board, which no rival can block."""
    state = position.state
    if not state.after_impact or seat in state.evacuated:
        return None
    queue: deque[tuple[Position, tuple[str, ...]]] = deque([(position, ())])
    seen = set()
    while queue:
        now, first = queue.popleft()
        lacking = _lacking(now, seat)
        if not lacking and "place:evacuation" in open_spaces(now, seat, main=True, own=False):
            return WayOut(first, evacuation_vp(now, seat))
        if len(first) < MOST_PREPARATIONS:
            for space, then in _preparations(now, seat, lacking):
                player = then.players[seat]
                mark = (frozenset((*first, space)), *player.active.values(), *player.stock.values())
                if mark not in seen:
                    seen.add(mark)
                    queue.append((then, (*first, space)))
    return None


def _lacking(position: Position, seat: int) -> set[str]:
    """What the player lacks: "worker", "exosuit", or what their condition counts."""
    player = position.players[seat]
    lacking: set[str] = set()
    if not any(player.active.values()) and not player.drones:
        lacking.add("worker")
    if not player.exosuits:
        lacking.add("exosuit")
    if not meets_condition(position, seat):
        lacking.add(evacuation_of(position, seat).needs[0])
    return lacking


def _brings(action: Action) -> set[str]:
    """What an Action can bring, in the terms of `_lacking`."""
    brought: set[str] = set()
    for step in action.effects:
        match step:
            case Supply():
                brought |= {"worker", "morale"}
            case ForceWorkers() | Refresh():
                brought.add("worker")
            case Gain(reward):
                brought.update(good for good, _count in reward)
            case Exchange(offers):
                brought.update(good for offer in offers for good, _count in offer.gain)
    return brought | {"worker"} if brought.intersection(WORKERS) else brought


def _preparations(
    position: Position, seat: int, lacking: set[str]
) -> Iterator[tuple[str, Position]]:
    """Each own space or Free Action that brings something lacking, with where it can lead."""
    abilities = position.abilities(seat)
    actions: dict[str, Action] = {**abilities.worker_actions, **abilities.free_actions}
    brings = {space: _brings(action) for space, action in actions.items()}
    if not lacking <= set().union(*brings.values()):
        return
    moves = [("free", space) for space, why in free_action_obstacles(position, seat) if not why]
    moves += [("place", s) for s in open_spaces(position, seat, main=False, own=True).values()]
    turn = Position(position.state, [(Turn(), Actor(seat))], position.box, NoLuck())
    for kind, space in moves:
        if brings[space] & lacking:
            for end in _ends(outcome_of(turn, seat, f"{kind}:{space}", (kind, space))):
                yield space, end


def _ends(outcome: Outcome) -> Iterator[Position]:
    """Where a move can end, by every answer to its further questions."""
    if not outcome.pending:
        yield outcome.position
    for key in outcome.options:
        yield from _ends(outcome.after(key))
