"""A way to play a decision, as the search's lines, so that it can be valued and explained."""

from collections.abc import Sequence

from engine.agents.evaluation.network import fitted_network
from engine.agents.hints.reasons import Reason, reasons_for
from engine.agents.levels import first_lines
from engine.agents.modules import knowledge_for
from engine.agents.search.own_steps import (
    SpreadLuck,
    answer_alone,
    branch,
    run_own_steps,
)
from engine.agents.search.turns import Line, TurnSearch
from engine.game import View
from engine.model.position import Position
from engine.rules import flow
from engine.rules.phases.action_rounds import Turn


def is_turn(position: Position) -> bool:
    """Whether the question is a turn's own: a placement, a Free Action or a pass."""
    return bool(position.stack) and isinstance(position.stack[-1][0], Turn)


def line_of(position: Position, seat: int, key: str, lines: Sequence[Line] = ()) -> Line:
    """The best line that begins with an option, which `lines` may hold already."""
    for line in lines:
        if line.keys[0] == key:
            return line
    options = {key: flow.options_for(position, seat)[key]}
    return TurnSearch(fitted_network(), knowledge_for(position), position, seat).lines(options)[0]


def reasons_of(view: View, keys: Sequence[str]) -> tuple[Reason, ...]:
    """The reasons that a hint would give for these options, taken one after another."""
    assert view.seat is not None
    seat, position, knowledge = view.seat, view.position, knowledge_for(view.position)
    parts, part = list[Line](), list[str]()
    for key in keys[:-1]:
        part.append(key)
        choice = flow.options_for(position, seat)[key]
        position = branch(position, seat, SpreadLuck())
        answer_alone(knowledge, position, seat, key, choice)
        run_own_steps(position, seat)
        if is_turn(position):
            # A Free Action is over. Only a line that ends in a roll needs its values.
            parts.append(Line(0, tuple(part), position, 0))
            part = []
    last = line_of(position, seat, keys[-1])
    parts.append(last._replace(keys=(*part, *last.keys)))
    return reasons_for(knowledge, view.position, seat, parts)


def best_line(position: Position, seat: int) -> Line:
    return first_lines(position, seat)[0]
