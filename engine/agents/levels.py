"""The agents `easy`, `normal` and `hard`. All search their own turn with one evaluation."""

from random import Random

from msgspec.structs import replace

from engine.agents.evaluation.network import fitted_network
from engine.agents.heuristics.rating import Rating
from engine.agents.modules.alternate_timeline import TimelineRating
from engine.agents.search.foresight import reconsider
from engine.agents.search.turns import Line, TurnSearch
from engine.game import View
from engine.model.position import Position
from engine.modules.alternate_timeline import TIMELINE
from engine.rules.flow import options_for
from engine.rules.phases.action_rounds import Turn
from engine.rules.phases.warp import Warp

# The standard deviation, in VP, of the error with which a level judges each option.
EASY_BLUR = 1.2
NORMAL_BLUR = 0.4


def easy(view: View, random: Random) -> str:
    return _blurred(view, random, EASY_BLUR)


def normal(view: View, random: Random) -> str:
    return _blurred(view, random, NORMAL_BLUR)


def hard(view: View, random: Random) -> str:
    assert view.seat is not None
    return considered_lines(view.position, view.seat)[0].keys[0]


def _blurred(view: View, random: Random, blur: float) -> str:
    assert view.seat is not None
    lines = first_lines(view.position, view.seat)
    return max(lines, key=lambda line: line.value + random.gauss(0, blur)).keys[0]


def considered_lines(position: Position, seat: int) -> list[Line]:
    return reconsider(fitted_network(), position, seat, first_lines(position, seat))


def first_lines(position: Position, seat: int) -> list[Line]:
    lines = TurnSearch(fitted_network(), position, seat).lines()
    if TIMELINE.in_play(position) and isinstance(position.stack[-1][0], Warp):
        return _with_timeline_slots(position, seat, lines)
    if isinstance(position.stack[-1][0], Turn):
        return [line for line in lines if not _is_idle(position, seat, line)]
    return lines


def _is_idle(position: Position, seat: int, line: Line) -> bool:
    """Whether it only puts a Worker on a building to no effect, which a small error can favour."""
    before, after = position.players[seat], line.end.players[seat]
    if after.exosuits and after.focus != before.focus:
        return False
    placed_one = sum(before.active.values()) - sum(after.active.values()) == 1
    undone = replace(after, active=before.active, busy=before.busy, focus=before.focus)
    return placed_one and undone == before and line.end.state.modules == position.state.modules


def _with_timeline_slots(position: Position, seat: int, lines: list[Line]) -> list[Line]:
    """Where a Warp lands depends on the rivals' secret picks, so it is rated by its odds."""
    picks = options_for(position, seat)
    with_slots, without = TimelineRating(position, seat), Rating(position, seat)

    def landed(line: Line) -> Line:
        key = line.keys[0]
        slots = with_slots.rate(key, picks[key]) - without.rate(key, picks[key])
        return line._replace(value=line.value + slots)

    return sorted(map(landed, lines), key=lambda line: line.value, reverse=True)
