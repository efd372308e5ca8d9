"""Playing one seat's own steps on a copy, with nothing done for its rivals."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from engine.agents.evaluation.terms import Moment
from engine.agents.knowledge import Knowledge
from engine.model.luck import Luck, T
from engine.model.position import Position
from engine.model.steps import SKIP, Actor, Decision, Effect, Simultaneous
from engine.model.terms import ROWS
from engine.rules import flow
from engine.rules.phases.action_rounds import EndTurn, Turn
from engine.rules.phases.power_up import PowerExosuits, PowerUpTogether
from engine.rules.phases.setup import ChooseEvacuation, ChooseLeader, DraftEndgameCards
from engine.rules.phases.warp import PlaceWarpTiles, Warp

MOMENTS: dict[str, Moment] = {"power_up": "powered", "warp": "warped", "clean_up": "cleaned"}


class SpreadLuck:
    """Luck for a search: one of `count` samples that between them cover a die or a deck evenly."""

    def __init__(self, index: int = 0, count: int = 1) -> None:
        self.share = (index + 0.5) / count
        # How many outcomes it has given, and whether it has turned up a building.
        self.used = 0
        self.revealed = False

    def roll(self, die: str, seat: int, count: int, faces: Sequence[T]) -> T:
        self.used += 1
        # Stepping on keeps a roll from following the draw before it.
        return faces[int(len(faces) * (self.share * (4 * self.used - 3) % 1))]

    def draw(self, deck: str, items: Sequence[T]) -> T:
        if deck not in ROWS:
            return self.roll(deck, 0, 0, items)
        # The building that comes to light is nothing to the evaluation, so one sample will do.
        self.revealed = True
        return items[len(items) // 2]


def branch(position: Position, seat: int, luck: Luck) -> Position:
    """A copy that shares the rivals' boards, which a seat's own steps never change."""
    state = replace(position.state)
    state.players = state.players.copy()
    state.players[seat] = state.players[seat].copy()
    state.stacks, state.recruit_pool = state.stacks.copy(), state.recruit_pool.copy()
    state.rolls, state.modules, state.sealed = state.rolls.copy(), state.modules.copy(), {}
    return Position(state, position.stack.copy(), position.box, luck)


def run_own_steps(position: Position, seat: int) -> flow.Options | None:
    """Runs up to the seat's next question and returns its options, or None if its part is done."""
    stack = position.stack
    while stack:
        step, actor = stack[-1]
        if actor.seat != seat or type(step) in (Turn, EndTurn):
            break
        if isinstance(step, Effect):
            stack.pop()
            step.run(position, actor)
            continue
        assert isinstance(step, Decision)
        options = step.options(position, actor)
        if options and step.may_skip():
            return {**options, SKIP: SKIP}
        if len(options) > 1:
            return options
        stack.pop()
        for choice in options.values():
            step.choose(position, actor, choice)
    return None


def moment_of(end: Position, seat: int) -> Moment:
    """Where a seat stands in its Era once its own steps have run."""
    if end.state.phase != "action_rounds":
        return MOMENTS.get(end.state.phase, "dawn")
    if end.players[seat].passed:
        return "passed"
    return "moving" if type(end.stack[-1][0]) is Turn else "waiting"


def answer_alone(
    knowledge: Knowledge, position: Position, seat: int, key: str, choice: Any
) -> None:
    """Like `flow.answer`, but a sealed answer takes effect at once and without the others'."""
    step = position.stack[-1][0]
    if not isinstance(step, Simultaneous):
        flow.answer(position, seat, key, choice)
        return
    position.stack.pop()
    if isinstance(step, Warp):
        position.push(Actor(seat), PlaceWarpTiles(choice))
    elif isinstance(step, PowerUpTogether):
        position.push(Actor(seat), PowerExosuits(choice))
    elif isinstance(step, DraftEndgameCards):
        position.state.endgame_cards = choice
    elif isinstance(step, ChooseEvacuation | ChooseLeader):
        step.reveal(position, {seat: choice})
    elif answer := knowledge.answers_alone.get(type(step)):
        answer(position, seat, choice)
    else:
        _reveal_with_any_others(position, step, seat, choice)


def _reveal_with_any_others(
    position: Position, step: Simultaneous[Any], seat: int, choice: Any
) -> None:
    """Reveals a question that no manifest explains, as if the others took their first option."""
    choices = {}
    for chooser in sorted(position.choosers()):
        if chooser == seat:
            choices[chooser] = choice
        else:
            choices[chooser] = next(iter(step.options(position, chooser).values()))
            # A branch shares this board with its root, and the reveal may change it.
            position.players[chooser] = position.players[chooser].copy()
    step.reveal(position, choices)
