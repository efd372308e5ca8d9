"""What the computer players expect of the Solo Objectives. These are estimates, and not fitted."""

from collections.abc import Sequence
from math import exp

from engine.agents.evaluation.situation import Situation
from engine.agents.evaluation.terms import EXPECTED, Fact, Features
from engine.agents.knowledge import Goal
from engine.model.measures import measure
from engine.model.position import Position
from engine.model.terms import WORKERS
from engine.modules.chronossus.board import CHRONOSSUS, Objective, Subject
from engine.modules.chronossus.objectives import vp_at

# How much of each a player who has an eye on it adds in an Era.
GROWTH: dict[Subject, float] = {
    "workers": 0.6,
    "breakthroughs": 0.6,
    "water": 1.5,
    "occupied_spots": 1.2,
    "range": 0.6,
    "superprojects": 0.15,
    "time_travel": 0.9,
    "morale": 0.4,
    "experiments": 0.5,
    "adventures": 0.9,
    "guardians": 0.25,
}
# One placement that is left in this Era counts for so much of an Era.
ERAS_AN_OUTING = 0.2
# Water is spent as it comes, so it only begins to count when the end is this many Eras off.
WATER_KEEPS = 3
# The Water that repays its Warp tile.
WATER_OWED = 2


def expected_vp(objective: Objective, count: int, eras_left: float, outings: int) -> float:
    """What an Objective will pay a player who has `count` of its subject, and so long to go."""
    eras = eras_left + ERAS_AN_OUTING * outings
    if not eras:
        return vp_at(objective, count)
    growth = GROWTH[objective.subject] * eras
    spread = 0.1 + 0.5 * growth**0.5
    worth, below = 0.0, 0
    for needed, vp in sorted(zip(objective.needs, objective.vp, strict=True)):
        # The line between missing a tier and reaching it lies half a step below it.
        margin = (count + growth - needed + 0.5) / spread
        worth += max(0, vp - below) / (1 + exp(min(30, -margin)))
        below = max(below, vp)
    if objective.subject == "water":
        worth *= max(0, 1 - eras_left / WATER_KEEPS)
    return worth


def objective_facts(
    objectives: Sequence[Objective], now: Situation, eras_left: float
) -> list[Fact]:
    time = eras_left, now.outings
    return [(prospect, one, _final_count(now, one.subject), *time) for one in objectives]


def _final_count(now: Situation, subject: Subject) -> int:
    """How much the player has, less the Workers that will die and what repays Warp tiles."""
    player = now.player
    if subject == "workers":
        owed = (kind in player.warps and n > 0 for kind, n in zip(WORKERS, now.rested, strict=True))
        return sum(now.crew) - sum(owed)
    if subject in now.estate.counts:
        return now.estate.counts[subject]
    count = measure(now.position.box, player, subject)
    if subject == "water" and "water" in player.warps and count >= WATER_OWED:
        return count - WATER_OWED
    return count


def prospect(objective: Objective, count: int, eras_left: float, outings: int) -> Features:
    yield EXPECTED, expected_vp(objective, count, eras_left, outings)


def _subjects(position: Position) -> Sequence[str]:
    return CHRONOSSUS.state(position).objectives


GOAL = Goal("solo_objectives", prospect, _subjects)
