"""What an option leads to, found by playing it on a copy as far as the player's own move goes."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from msgspec import Struct

from engine.events import Event, SeatEvent, reveals
from engine.model.luck import ChanceReached, NoLuck
from engine.model.position import Position
from engine.model.steps import SKIP, Actor, Decision, Effect, Frame, Simultaneous, Step
from engine.model.terms import WarpTile
from engine.rules import flow
from engine.rules.actions.placement import ChooseWorker
from engine.rules.actions.time_travel import FocusForResources, FocusForWater, Repay, SetFocus
from engine.rules.phases.action_rounds import EndTurn, Turn

FOCUS_STEPS = (SetFocus, FocusForWater, FocusForResources)


class Met(NamedTuple):
    """A step that a move came to. A question that had one option or none was never asked."""

    step: Step
    actor: Actor
    # Empty for a step that is no question.
    options: flow.Options


class Outcome(Struct, frozen=True):
    """An option and all that it forces, up to a question, a roll, a draw or the end of the move."""

    seat: int
    position: Position
    # The seat's own. The first `direct` of them are the option's, and the rest followed from it.
    events: tuple[Event, ...] = ()
    direct: int = 0
    # In order. If the move stops at a question, that is the last.
    met: tuple[Met, ...] = ()
    # What is left of the move, next first, and the options if the first of it is being asked.
    pending: tuple[Frame, ...] = ()
    options: flow.Options = {}
    stopped_by_chance: bool = False

    @property
    def question(self) -> Step | None:
        """What the player is asked next within this move, if anything."""
        return self.pending[0][0] if self.options else None

    def after(self, key: str) -> "Outcome":
        """The outcome of going on with one of `options`, with all that came before."""
        then = outcome_of(self.position, self.seat, key, self.options[key])
        return Outcome(
            self.seat,
            then.position,
            self.events + then.events,
            self.direct,
            self.met + then.met,
            then.pending,
            then.options,
            then.stopped_by_chance,
        )

    def by_worker(self) -> tuple["Outcome", ...]:
        """An outcome for each Worker if it is still to be chosen, or else only this one."""
        if isinstance(self.question, ChooseWorker):
            return tuple(map(self.after, self.options))
        return (self,)


def _is_part_of_move(frame: Frame, seat: int) -> bool:
    step, actor = frame
    return actor.seat == seat and not isinstance(step, Turn | EndTurn)


def outcome_of(position: Position, seat: int, key: str, choice: Any) -> Outcome:
    """What one of `flow.options_for` leads to. A sealed pick leads to nothing yet."""
    if isinstance(position.stack[-1][0], Simultaneous):
        return Outcome(seat, position)
    trial = position.copy(NoLuck())
    met: list[Met] = []
    direct, options, stopped = None, {}, False
    try:
        flow.answer(trial, seat, key, choice)
        direct = len(trial.events)
        options = _run_move(trial, seat, met)
    except ChanceReached:
        stopped = True
    pending = []
    for frame in reversed(trial.stack):
        if not _is_part_of_move(frame, seat):
            break
        pending.append(frame)
    events = _own(trial.events, seat)
    direct = len(_own(trial.events[:direct], seat))
    return Outcome(seat, trial, events, direct, tuple(met), tuple(pending), options, stopped)


def _own(events: list[Event], seat: int) -> tuple[Event, ...]:
    return tuple(event for event in events if isinstance(event, SeatEvent) and event.seat == seat)


def _run_move(position: Position, seat: int, met: list[Met]) -> flow.Options:
    """Like `flow.run_to_question`, but it notes each step, and stops at the end of the move."""
    stack = position.stack
    while stack and _is_part_of_move(stack[-1], seat):
        step, actor = stack[-1]
        options = flow.options_for(position, seat)
        met.append(Met(step, actor, options))
        if isinstance(step, Effect):
            stack.pop()
            step.run(position, actor)
            continue
        assert isinstance(step, Decision)
        if len(options) > 1 or step.asks_always:
            return options
        stack.pop()
        for choice in options.values():
            step.choose(position, actor, choice)
    return {}


def is_final(outcome: Outcome) -> bool:
    """Whether a roll or a reveal comes before anyone's next question."""
    if outcome.stopped_by_chance or outcome.options:
        return outcome.stopped_by_chance
    trial = outcome.position.copy(NoLuck())
    stack = trial.stack
    try:
        if stack and isinstance(step := stack[-1][0], EndTurn):
            step.run(trial, stack.pop()[1])
        # A turn is always asked, and working out its options is the dearest part.
        if stack and not isinstance(stack[-1][0], Turn):
            flow.run_to_question(trial)
    except ChanceReached:
        return True
    return any(map(reveals, trial.events))


def repayments(outcome: Outcome) -> set[WarpTile]:
    """The Warp tiles that the rest of a move can come to repay."""
    owed = outcome.position.players[outcome.seat].warps
    found: set[WarpTile] = set()
    if owed:
        for tile in _repayments(outcome):
            found.add(tile)
            if len(found) == len(owed):
                break
    return found


def _repayments(outcome: Outcome) -> Iterator[WarpTile]:
    if isinstance(outcome.question, Repay):
        yield from (tile for key, tile in outcome.options.items() if key != SKIP)
    elif any(isinstance(step, FOCUS_STEPS) for step, _actor in outcome.pending):
        for key in outcome.options:
            yield from _repayments(outcome.after(key))
