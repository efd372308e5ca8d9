"""Hints: the turns that `hard` likes best, no two of them alike, each with its reasons."""

import re
from collections.abc import Hashable, Iterator
from random import Random

from msgspec import Struct

from engine.agents.hints.reasons import Reason, reasons_for
from engine.agents.hints.topics import BASE_TOPICS, Factor
from engine.agents.knowledge import Topic
from engine.agents.levels import considered_lines, first_lines
from engine.agents.modules import KNOWLEDGE, knowledge_for
from engine.agents.search.own_steps import moment_of
from engine.agents.search.turns import Line
from engine.game import View
from engine.model.measures import measure
from engine.model.position import Position
from engine.rules.phases.action_rounds import Turn

__all__ = ["Advice", "Factor", "Topic", "advise", "topics"]

_WORKER = re.compile("scientist|engineer|administrator|genius")
_COMMON_RESOURCE = re.compile("titanium|uranium|gold")
# Turns that add to the same one of these are alike, whichever space they use.
_AIMS = ("superprojects", "buildings", "breakthroughs", "workers", "time_travel")
# The Actions that say more about a turn than what happens to come of it.
_DISTINCT_ACTIONS = ("mine", "trade", "evacuation")


class Advice(Struct, frozen=True):
    """One hint: a way to play, how far it is behind the best, and why."""

    # The options to take, from now up to the end of the turn, or to its first roll or reveal.
    keys: tuple[str, ...]
    # In VP: 0 for the best, and at most 0 for the others.
    worth: float
    # The main point, then another gain, then the costs; none if the turn changes little.
    reasons: tuple[Reason, ...]


def advise(view: View, random: Random, count: int = 3) -> list[Advice]:
    """Distinct turns or answers, best first; none if the seat has nothing to decide.

    Chance is weighed by its odds, so `random` is taken only to match the agents, and is not used.
    """
    if view.seat is None or not view.options():
        return []
    position, seat = view.position, view.seat
    hints: dict[Hashable, Advice] = {}
    for worth, parts in _whole_turns(position, seat):
        if (gist := _gist(position, seat, parts)) in hints:
            continue
        keys = tuple(key for part in parts for key in part.keys)
        reasons = reasons_for(knowledge_for(position), position, seat, parts)
        if hints and keys[0].startswith("place:") and not any(vp > 0 for _, vp in reasons):
            continue
        # What follows a sealed answer is asked only once all have answered.
        hints[gist] = Advice(keys[:1] if view.simultaneous else keys, round(worth, 2), reasons)
        if len(hints) >= count:
            break
    found = list(hints.values())
    return _between_leaders(found) if found[0].keys[0].startswith("leader:") else found


def topics() -> list[Topic]:
    """Everything that a hint's reason can be about, in the base game or with any module."""
    of_modules = (topic for module in KNOWLEDGE for topic in module.topics)
    return list(dict.fromkeys((*BASE_TOPICS, *of_modules)))


def _goes_on(line: Line, seat: int) -> bool:
    """Whether a line is a Free Action after which the turn is still the seat's."""
    return not line.cut_short and moment_of(line.end, seat) == "moving"


def _is_turn(position: Position) -> bool:
    return isinstance(position.stack[-1][0], Turn)


def _whole_turns(position: Position, seat: int) -> Iterator[tuple[float, list[Line]]]:
    """The seat's whole turns, best first, each with how far it is behind the best.

    A turn is a line for each of its Free Actions, and one for the rest.
    """
    turns: list[tuple[float, list[Line]]] = []
    lines, opening = considered_lines(position, seat), list[Line]()
    while True:
        # A Free Action that is best taken first is tried before every placement.
        opens = _is_turn(position) and _goes_on(lines[0], seat)
        others = lines[1:] if opens else lines
        turns[:0] = [(line.value - lines[0].value, [*opening, line]) for line in others]
        if not opens:
            break
        opening.append(lines[0])
        lines = considered_lines(lines[0].end, seat)
    for worth, parts in sorted(turns, key=lambda turn: turn[0], reverse=True):
        while _goes_on(parts[-1], seat):
            parts.append(first_lines(parts[-1].end, seat)[0])
        yield worth, parts


def _gist(position: Position, seat: int, parts: list[Line]) -> Hashable:
    """What a turn is for. It is the same for two that differ only in a detail."""
    key = parts[0].keys[0]
    if key.startswith("warp:"):
        kinds = _COMMON_RESOURCE.sub("resource", _WORKER.sub("worker", key))
        return tuple(sorted(re.split(r"\W", kinds)))
    if not _is_turn(position):
        return key
    *opening, last = parts
    box, key, knowledge = position.box, last.keys[0], knowledge_for(position)
    start = opening[-1].end if opening else position
    before, after = start.players[seat], last.end.players[seat]
    space = box.spaces.get(key.removeprefix("place:"))
    if space and space.group in (*_DISTINCT_ACTIONS, *knowledge.distinct_actions):
        return space.group
    for aim in (*knowledge.aims, *_AIMS):
        if measure(box, after, aim) > measure(box, before, aim):
            return aim
    gained = [asset for asset, count in after.stock.items() if count > before.stock[asset]]
    if gained:
        return frozenset(gained)
    return space.group if space else key


def _between_leaders(hints: list[Advice]) -> list[Advice]:
    """Gives each Leader, as its reason, how it compares with the others.

    The evaluation knows no seat without a Leader, so it cannot weigh one alone.
    """
    lead = -hints[1].worth if len(hints) > 1 else 0
    return [Advice(hint.keys, hint.worth, (("leader", hint.worth or lead),)) for hint in hints]
