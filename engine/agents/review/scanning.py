"""The quick look at every decision, which finds the few that are worth playing out."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from engine.agents.greedy import greedy
from engine.agents.levels import first_lines, line_of
from engine.agents.review.ways import is_turn
from engine.agents.search.turns import Line
from engine.game import View
from engine.model.steps import SKIP

# A turn's loss is laid on its last step that still accounts for this share of it.
MOST_OF_IT = 0.7
# A choice that is no further than this behind the search's own is as good.
AS_GOOD = 0.15
# How much of its lead counts for a choice that rules of thumb would make too, and for setup and
# Power up, which would otherwise be the best of most games.
OBVIOUS, ROUTINE = 0.3, 0.05
# These are no feat, and neither is beating them.
DOING_NOTHING = frozenset(("pass", SKIP))


class Suspect(Struct, frozen=True):
    """A decision that the search of one turn takes for a mistake, or for a fine move."""

    move: int
    played: tuple[str, ...]
    # In VP: how far it is behind the best way, or ahead of the next best.
    gap: float
    is_fine: bool = False
    # The share of the gap that it is ranked by.
    weight: float = 1.0


def scan(views: Sequence[View], keys: Sequence[str], move: int) -> Suspect | None:
    """Judges one decision: its keys from this move on, each with the view that it was picked in."""
    seat = views[0].seat
    assert seat is not None
    if keys[0].startswith("leader:"):
        # The evaluation's ranking of them is that of its own style, and teaches nothing.
        return None
    lines = [first_lines(view.position, seat) for view in views]
    value = line_of(views[-1].position, seat, keys[-1], lines[-1]).value
    losses = {
        step: own[0].value - value for step, own in enumerate(lines) if own[0].keys[0] != keys[step]
    }
    if losses and (most := max(losses.values())) > AS_GOOD:
        step = max(step for step, loss in losses.items() if loss >= MOST_OF_IT * most)
        gap = round(losses[step], 2)
        return Suspect(move + step, tuple(keys[step:]), gap)
    # A turn is judged at its placement, since Free Actions can mostly wait.
    step = max((step for step, view in enumerate(views) if is_turn(view.position)), default=0)
    rival = _next_best(keys[step], lines[step])
    if rival is None or rival.value >= value or {keys[step], rival.keys[0]} & DOING_NOTHING:
        return None
    gap = round(value - rival.value, 2)
    is_obvious = _kind(greedy(views[step], Random(0))) == _kind(keys[step])
    weight = OBVIOUS if is_obvious else 1.0
    if views[step].position.state.phase in ("setup", "power_up"):
        weight = ROUTINE
    return Suspect(move + step, tuple(keys[step:]), gap, is_fine=True, weight=weight)


def _next_best(key: str, lines: Sequence[Line]) -> Line | None:
    others = (line for line in lines if _kind(line.keys[0]) != _kind(key))
    return next((line for line in others if not line.keys[0].startswith("free:")), None)


def _kind(key: str) -> str:
    """The key without the number of its space, so that all of one Action's spaces are alike."""
    return key.rstrip("0123456789") if key.startswith("place:") and "_" in key else key
