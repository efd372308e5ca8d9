"""A way to play a decision, as the search's lines, so that it can be valued and explained."""

from collections.abc import Sequence

from engine.agents.hints.reasons import WORTH_NAMING, Reason, all_reasons
from engine.agents.levels import line_of
from engine.agents.modules import knowledge_for
from engine.agents.search.own_steps import (
    SpreadLuck,
    answer_alone,
    branch,
    run_own_steps,
)
from engine.agents.search.turns import Line
from engine.game import View
from engine.model.position import Position
from engine.rules import flow
from engine.rules.phases.action_rounds import Turn

Reasons = tuple[Reason, ...]

# For a way, and against one.
MOST_REASONS = 2


def is_turn(position: Position) -> bool:
    """Whether the question is a turn's own: a placement, a Free Action or a pass."""
    return bool(position.stack) and isinstance(position.stack[-1][0], Turn)


def contrast(view: View, stronger: Sequence[str], weaker: Sequence[str]) -> tuple[Reasons, Reasons]:
    """The topics in which the stronger way gains more, and those in which the weaker costs more."""
    own, other = _reasons(view, stronger), _reasons(view, weaker)
    gains = _beyond([r for r in own if r[1] > 0], [r for r in other if r[1] > 0])
    costs = _beyond([r for r in other if r[1] < 0], [r for r in own if r[1] < 0])
    return gains, costs


def _beyond(reasons: Sequence[Reason], others: Sequence[Reason]) -> Reasons:
    """The weightiest of the reasons, by how far each outweighs the same topic among the others."""
    shared = dict(others)
    net = [(topic, round(vp - shared.get(topic, 0), 2)) for topic, vp in reasons]
    kept = [
        (topic, more)
        for (topic, more), (_, vp) in zip(net, reasons, strict=True)
        if more * vp > 0 and abs(more) >= WORTH_NAMING
    ]
    return tuple(sorted(kept, key=lambda reason: -abs(reason[1]))[:MOST_REASONS])


def _reasons(view: View, keys: Sequence[str]) -> Reasons:
    """All that a hint could give as reasons for these options, taken one after another."""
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
    return all_reasons(knowledge, view.position, seat, parts)
