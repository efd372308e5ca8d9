"""Hints: the turns that `hard` likes best, and the parts of its evaluation that they change."""

from random import Random

from msgspec import Struct

from engine.agents.evaluation.facts import FACTORS, Reader
from engine.agents.evaluation.fitted import fitted_network
from engine.agents.evaluation.terms import Factor, Moment
from engine.agents.levels import considered_lines, first_lines
from engine.agents.own_steps import moment_of
from engine.agents.turns import Line
from engine.game import View
from engine.position import Position

__all__ = ["Advice", "Factor", "advise"]

# A third reason is given only if it comes to this many VP.
WORTH_NAMING = 0.3
_BEFORE: dict[str, Moment] = {"warp": "powered", "action_rounds": "moving", "clean_up": "cleaned"}


class Advice(Struct, frozen=True):
    # From now up to the end of the turn, or to its first roll or reveal.
    keys: tuple[str, ...]
    # In VP: 0 for the best, and at most 0 for the others.
    worth: float
    # What the turn changes most, in VP of the final score to expect; a cost is negative.
    reasons: tuple[tuple[Factor, float], ...]


def advise(view: View, random: Random, count: int = 3) -> list[Advice]:
    """Distinct turns or answers, best first; none if the seat has nothing to decide.

    Chance is weighed by its odds, so `random` is taken only to match the agents, and is not used.
    """
    if view.seat is None or not view.options():
        return []
    turns = _whole_turns(view.position, view.seat, count)
    return [
        Advice(
            # What follows a sealed answer is asked only once all have answered.
            turn.keys[:1] if view.simultaneous else turn.keys,
            round(turn.value - turns[0].value, 2),
            _reasons(view.position, turn.end, view.seat),
        )
        for turn in turns
    ]


def _goes_on(line: Line, seat: int) -> bool:
    return not line.cut_short and moment_of(line.end, seat) == "moving"


def _whole_turns(position: Position, seat: int, count: int) -> list[Line]:
    lines, opening = considered_lines(position, seat), tuple[str, ...]()
    # Free Actions that are best taken first open every turn, so that the turns differ in earnest.
    while _goes_on(lines[0], seat) and (opening or lines[0].keys[0].startswith("free:")):
        opening += lines[0].keys
        lines = considered_lines(lines[0].end, seat)
    turns: dict[str, Line] = {}
    for line in lines:
        if len(turns) >= count:
            break
        keys, last = opening + line.keys, line
        while _goes_on(last, seat):
            last = first_lines(last.end, seat)[0]
            keys += last.keys
        gist = last.keys[0] if line.keys[0].startswith("free:") else line.keys[0]
        if gist.startswith("place:mine"):
            # Two Mine spaces can come to the same two Resources.
            gist = str(sorted(last.end.players[seat].stock.items()))
        turns.setdefault(gist, line._replace(keys=keys, end=last.end))
    return list(turns.values())


def _reasons(position: Position, end: Position, seat: int) -> tuple[tuple[Factor, float], ...]:
    """Each group is weighed by putting it back as it was, with all the others as they will be."""
    network, reader = fitted_network(), Reader(position, seat)
    before = reader.read(position, _BEFORE.get(position.state.phase, "dawn"))
    after = reader.read(end, moment_of(end, seat))
    changes: dict[Factor, float] = {}
    for factor in dict.fromkeys(FACTORS.values()):
        facts = [fact for fact in after.facts if FACTORS[fact[0]] != factor]
        facts += [fact for fact in before.facts if FACTORS[fact[0]] == factor]
        changes[factor] = network.value(after) - network.value(after._replace(facts=facts))
    if len(end.state.evacuated) > len(position.state.evacuated):
        # Points that were expected have now been scored, which is no loss.
        changes["evacuation"] = changes.pop("score")
    if position.state.phase == "action_rounds":
        # Every turn uses up some of the Era, so that says nothing about this one.
        changes["actions_left"] = max(0, changes["actions_left"])
    largest = sorted(changes, key=lambda factor: abs(changes[factor]), reverse=True)[:3]
    named = largest if abs(changes[largest[-1]]) >= WORTH_NAMING else largest[:2]
    return tuple((factor, round(changes[factor], 2)) for factor in named)
