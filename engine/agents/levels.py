"""The agents `easy`, `normal`, `hard` and `master`. All search with one evaluation."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from engine.agents.evaluation.network import fitted_network
from engine.agents.modules import knowledge_for
from engine.agents.search.contest import Contest, heats_for
from engine.agents.search.endgame import exact_worths, to_score, to_win
from engine.agents.search.foresight import reconsider, sets_a_die
from engine.agents.search.turns import Line, TurnSearch
from engine.game import View
from engine.model.position import Position
from engine.rules import flow
from engine.rules.phases.action_rounds import Turn

# The standard deviation, in VP, of the error with which a level judges each option.
EASY_BLUR = 1.2
NORMAL_BLUR = 0.4
# How many positions a level may spend on searching its last turns exactly.
HARD_EXACT_POSITIONS = 600
MASTER_EXACT_POSITIONS = 1500
# Against an automaton, `master` plays out so many times as many lines as `hard`.
MASTER_SOLO_BREADTH = 2


def easy(view: View, random: Random) -> str:
    return _blurred(view, random, EASY_BLUR)


def normal(view: View, random: Random) -> str:
    return _blurred(view, random, NORMAL_BLUR)


def hard(view: View, random: Random) -> str:
    assert view.seat is not None
    return considered_lines(view.position, view.seat)[0].keys[0]


def master(view: View, random: Random) -> str:
    assert view.seat is not None
    exact = exact_worths(view.position, view.seat, to_win, MASTER_EXACT_POSITIONS)
    return next(iter(exact), None) or contested_lines(view.position, view.seat)[0].keys[0]


def _blurred(view: View, random: Random, blur: float) -> str:
    """The option that looks best once each is misjudged by about `blur` VP."""
    assert view.seat is not None
    lines = first_lines(view.position, view.seat)
    return max(lines, key=lambda line: line.value + random.gauss(0, blur)).keys[0]


def considered_lines(position: Position, seat: int) -> list[Line]:
    """The seat's lines, best first, after looking ahead: what `hard` and the hints go by."""
    lines = first_lines(position, seat)
    if exact := exact_worths(position, seat, to_score, HARD_EXACT_POSITIONS):
        best = line_of(position, seat, next(iter(exact)), lines)
        by_key = {line.keys[0]: line for line in (best, *lines)}
        return [by_key[key]._replace(value=worth) for key, worth in exact.items() if key in by_key]
    return reconsider(fitted_network(), knowledge_for(position), position, seat, lines)


def contested_lines(position: Position, seat: int) -> list[Line]:
    """The seat's lines, best first, by the lead that they give it: what `master` goes by."""
    network, knowledge = fitted_network(), knowledge_for(position)
    lines = first_lines(position, seat)
    if position.box.automata:
        # The evaluation is then of the lead already, and foresight knows the automaton's habits.
        return reconsider(network, knowledge, position, seat, lines, MASTER_SOLO_BREADTH)
    heats = heats_for(position)
    if heats is None or len(lines) == 1 or sets_a_die(lines[0]):
        return lines
    return Contest(network, knowledge, position, seat).ranked(lines, heats)


def first_lines(position: Position, seat: int) -> list[Line]:
    """The seat's lines, best first, by a search of its own turn alone."""
    knowledge = knowledge_for(position)
    lines = TurnSearch(fitted_network(), knowledge, position, seat).lines()
    for module in knowledge.modules:
        if module.unseen_worth and (worths := module.unseen_worth(position, seat)):
            lines = [
                line._replace(value=line.value + worths.get(line.keys[0], 0)) for line in lines
            ]
            lines.sort(key=lambda line: line.value, reverse=True)
    if isinstance(position.stack[-1][0], Turn):
        return [line for line in lines if not _is_idle(position, seat, line)]
    return lines


def line_of(position: Position, seat: int, key: str, lines: Sequence[Line] = ()) -> Line:
    """The best line that begins with an option, which `lines` may hold already."""
    for line in lines:
        if line.keys[0] == key:
            return line
    options = {key: flow.options_for(position, seat)[key]}
    return TurnSearch(fitted_network(), knowledge_for(position), position, seat).lines(options)[0]


def _is_idle(position: Position, seat: int, line: Line) -> bool:
    """Whether a line only puts a Worker on a building to no effect, which blur could favour."""
    before, after = position.players[seat], line.end.players[seat]
    if after.exosuits and after.focus != before.focus:
        return False
    placed_one = sum(before.active.values()) - sum(after.active.values()) == 1
    undone = replace(after, active=before.active, busy=before.busy, focus=before.focus)
    return placed_one and undone == before and line.end.state.modules == position.state.modules
