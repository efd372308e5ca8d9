"""Trying the best few lines against the rest of the Era."""

from typing import NamedTuple

from engine.agents.evaluation.network import Network
from engine.agents.knowledge import Knowledge
from engine.agents.search.own_steps import SpreadLuck, moment_of
from engine.agents.search.rivals import Rivals
from engine.agents.search.sieve import Sieve
from engine.agents.search.turns import Line
from engine.model.position import Position
from engine.model.steps import TABLE, Actor
from engine.rules.phases.action_rounds import EndTurn, Turn
from engine.rules.phases.power_up import PowerUp, PowerUpTogether
from engine.rules.phases.warp import Warp


class Effort(NamedTuple):
    """How far foresight goes at one kind of question."""

    # How many lines are tried, among those within `margin` VP of the best.
    width: int
    margin: float
    # For how many more of the seat's own turns.
    turns: int
    # Each turn's news counts for this much of the one before, since the rivals are only guessed.
    trust: float


FOR_THE_ERA = Effort(width=3, margin=0.8, turns=5, trust=0.85)
FOR_A_TURN = Effort(width=3, margin=0.8, turns=2, trust=0.8)
WITHIN_A_TURN = Effort(width=2, margin=0.3, turns=2, trust=0.8)
# In the last Era a line that is played out ends in the exact score, which is worth more trouble.
FOR_A_LAST_TURN = Effort(width=4, margin=1.8, turns=7, trust=0.95)
# No line is followed further once it has had this many leaves.
LEAVES_A_LINE = 400


def effort_for(knowledge: Knowledge, position: Position, seat: int) -> Effort | None:
    """The effort that the present question deserves, or None if it needs no foresight."""
    step = position.stack[-1][0]
    if isinstance(step, PowerUp | PowerUpTogether | Warp):
        return FOR_THE_ERA
    if position.state.phase != "action_rounds":
        return None
    if not isinstance(step, Turn):
        return WITHIN_A_TURN
    reading = knowledge.reader(position, seat).read(position, "moving")
    return FOR_A_TURN if reading.eras_left else FOR_A_LAST_TURN


def sets_a_die(line: Line) -> bool:
    """Whether a line begins with a Research die: a matter of odds, which foresight would blur."""
    return line.keys[0].startswith(("set:", "reroll:"))


def reconsider(
    network: Network,
    knowledge: Knowledge,
    position: Position,
    seat: int,
    lines: list[Line],
    breadth: int = 1,
) -> list[Line]:
    """Values the best few lines anew by playing on from them.

    It takes and returns lines best first. Those that were tried stay ahead of the others. `breadth`
    multiplies how many are tried, and how far behind the best they may be.
    """
    effort = effort_for(knowledge, position, seat)
    if effort is None:
        return lines
    least = lines[0].value - breadth * effort.margin
    close = [line for line in lines[: breadth * effort.width] if line.value > least]
    if len(close) < 2 or sets_a_die(close[0]):
        return lines
    rivals = Rivals(network, knowledge, position, seat)
    sieve, tried = Sieve(network, knowledge), []
    sieve.learn(position, seat, lines)
    for line in close:
        news = _news(sieve, rivals, seat, line, effort)
        tried.append(line._replace(value=line.value + news))
    tried.sort(key=lambda line: line.value, reverse=True)
    shift = min(0, tried[-1].value - close[-1].value)
    return tried + [line._replace(value=line.value + shift) for line in lines[len(close) :]]


def _news(sieve: Sieve, rivals: Rivals, seat: int, line: Line, effort: Effort) -> float:
    """How much better a line looks once the seat's next turns have been played out."""
    news, weight = 0.0, 1.0
    turns = leaves = 0
    while turns < effort.turns and leaves < LEAVES_A_LINE:
        moment = moment_of(line.end, seat)
        if moment == "passed":
            break
        position = line.end.copy(SpreadLuck())
        position.stack = [(EndTurn(), Actor(seat)), (Turn(), Actor(seat))]
        cost = 0.0
        if moment == "powered":
            rivals.power_up(position)
            position.state.phase, position.stack = "warp", [(Warp(), TABLE)]
        elif moment == "warped":
            cost = rivals.begin_action_rounds(position)
        elif moment == "waiting":
            cost = rivals.take_turns(position)
        if moment != "moving":
            weight *= effort.trust
        search = sieve.search(position, seat)
        best = sieve.lines(search)[0]
        news += weight * (best.value - cost - line.at_end)
        if moment_of(best.end, seat) == "waiting":
            turns += 1
        line, leaves = best, leaves + search.leaves
    return news
