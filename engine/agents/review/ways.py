"""A way to play a decision, as the search's lines, so that it can be valued and explained."""

from collections.abc import Sequence

from engine.agents.hints.reasons import WORTH_NAMING, Reason, reasons_for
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


def is_turn(position: Position) -> bool:
    """Whether the question is a turn's own: a placement, a Free Action or a pass."""
    return bool(position.stack) and isinstance(position.stack[-1][0], Turn)


def contrast(view: View, stronger: Sequence[str], weaker: Sequence[str]) -> tuple[Reasons, Reasons]:
    """A hint's reasons for the stronger way, and the costs of the weaker, as far as they differ."""
    own, other = _reasons(view, stronger), _reasons(view, weaker)
    reasons = tuple(
        (topic, vp) for topic, vp in own if abs(vp - _worth(other, topic, vp)) >= WORTH_NAMING
    )
    drawbacks = tuple(
        (topic, vp) for topic, vp in other if vp < 0 and vp <= _worth(own, topic, vp) - WORTH_NAMING
    )
    # Costs alone do not say why a way is good.
    return reasons if any(vp > 0 for _, vp in reasons) else (), drawbacks


def _worth(reasons: Reasons, topic: str, like: float) -> float:
    """The VP that these reasons have on a topic, counting gains or costs as `like` is either."""
    return sum(vp for own, vp in reasons if own == topic and vp * like > 0)


def _reasons(view: View, keys: Sequence[str]) -> Reasons:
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
