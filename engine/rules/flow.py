"""Running the stack: from one answer to the next question."""

from typing import Any

from engine.events import Sealed, Unsealed
from engine.model.position import Position
from engine.model.steps import SKIP, Actor, Decision, Effect, Simultaneous

# By option key: the choice that the step is given if that key is picked.
Options = dict[str, Any]


def waiting_seats(position: Position) -> tuple[int, ...]:
    """The seats that must answer before the game goes on."""
    if not position.stack:
        return ()
    step, actor = position.stack[-1]
    if isinstance(step, Simultaneous):
        return tuple([s for s in position.choosers() if s not in position.state.sealed])
    return (actor.seat,)


def options_for(position: Position, seat: int) -> Options:
    """A seat's options by key, each with its choice. Empty if the seat is not being asked."""
    if position.stack and 0 <= seat < len(position.players):
        step, actor = position.stack[-1]
        if isinstance(step, Simultaneous):
            return {} if seat in position.box.automata else step.options(position, seat)
        if isinstance(step, Decision) and actor.seat == seat:
            return _with_skip(position, step, actor)
    return {}


def _with_skip(position: Position, step: Decision[Any], actor: Actor) -> Options:
    options = step.options(position, actor)
    return {**options, SKIP: SKIP} if options and step.may_skip() else options


def answer(position: Position, seat: int, key: str, choice: Any) -> None:
    """Carries out one of `options_for`, or seals it if all seats are being asked."""
    step, actor = position.stack[-1]
    if isinstance(step, Decision):
        position.stack.pop()
        if key != SKIP:
            step.choose(position, actor, choice)
    else:
        position.state.sealed[seat] = key
        position.emit(Sealed(seat, key, private_to=seat))


def run_to_question(position: Position) -> Options | None:
    """Runs every step that needs no player, up to the next question or the end.

    Returns the options if one player is then asked, to save working them out again.
    """
    stack = position.stack
    while stack:
        step, actor = stack[-1]
        if isinstance(step, Effect):
            stack.pop()
            step.run(position, actor)
        elif isinstance(step, Decision):
            options = _with_skip(position, step, actor)
            if len(options) > 1 or step.asks_always:
                return options
            stack.pop()
            # There is one, or none.
            for choice in options.values():
                step.choose(position, actor, choice)
        elif isinstance(step, Simultaneous) and not _reveal_if_complete(position, step):
            break
    return None


def _reveal_if_complete(position: Position, step: Simultaneous[Any]) -> bool:
    """Carries out a simultaneous question if all have answered. Returns whether so."""
    sealed = position.state.sealed
    seats = sorted(position.choosers())
    for seat in seats:
        if seat not in sealed and len(own := step.options(position, seat)) == 1:
            sealed[seat] = next(iter(own))
    if len(sealed) < len(seats):
        return False
    choices = {seat: step.options(position, seat)[sealed[seat]] for seat in seats}
    sealed.clear()
    position.stack.pop()
    position.emit(Unsealed())
    step.reveal(position, choices)
    return True
