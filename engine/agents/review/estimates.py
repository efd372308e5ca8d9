"""What the evaluation expects of a seat at any question, whoever is being asked."""

from engine.agents.evaluation.network import fitted_network
from engine.agents.evaluation.terms import Moment
from engine.agents.modules import knowledge_for
from engine.agents.search.own_steps import MOMENTS
from engine.model.luck import NoLuck
from engine.model.position import Position
from engine.rules.phases.power_up import PowerUp, PowerUpTogether
from engine.rules.phases.scoring import score_now
from engine.rules.phases.warp import Warp

_PROBE_VP = 10


def estimate(position: Position, seat: int) -> float:
    """The seat's final score to expect or, where `counts_margin`, its lead over the automaton."""
    reading = (
        knowledge_for(position).reader(position, seat).read(position, moment_in(position, seat))
    )
    return fitted_network().value(reading)


def own_score(position: Position, seat: int) -> float | None:
    """The seat's final score to expect, or None if the evaluation knows only its margin."""
    knowledge = knowledge_for(position)
    if not knowledge.automaton_facts and counts_margin(position, seat):
        return None
    reading = knowledge.reader(position, seat).read(position, moment_in(position, seat))
    return fitted_network().value(knowledge.own_part(reading))


def counts_margin(position: Position, seat: int) -> bool:
    """Whether the evaluation counts an automaton's points against the seat.

    That is up to the automaton's module, so it is found out by handing it some.
    """
    if not position.box.automata:
        return False
    richer = position.copy(NoLuck())
    for automaton in position.box.automata:
        richer.players[automaton].stock["vp"] += _PROBE_VP
    return estimate(position, seat) - estimate(richer, seat) > _PROBE_VP / 2


def result(position: Position, seat: int, *, as_margin: bool) -> float:
    """What `estimate` stands for, in a game that is over."""
    totals = [score.total for score in score_now(position)]
    against = max(totals[automaton] for automaton in position.box.automata) if as_margin else 0
    return totals[seat] - against


def moment_in(position: Position, seat: int) -> Moment:
    """Where a seat stands in its Era, at a question that may be anybody's."""
    phase = position.state.phase
    if phase == "action_rounds":
        return "passed" if position.players[seat].passed else "waiting"
    for step, actor in position.stack:
        if isinstance(step, PowerUpTogether) or (isinstance(step, PowerUp) and actor.seat == seat):
            return "dawn"
        if isinstance(step, Warp):
            return "powered"
    return MOMENTS.get(phase, "dawn")
