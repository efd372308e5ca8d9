"""What the computer players know about the Chronossus.

It plays on whatever the player does, so a turn has no price, and the game is weighed as one for
two players. Its points count against the player, and so does every further Era.
"""

from collections.abc import Iterator

from engine.agents.evaluation.facts import ModuleReader
from engine.agents.evaluation.situation import SPACE_GROUPS, Situation
from engine.agents.evaluation.terms import EXPECTED, Fact, Features
from engine.agents.heuristics.rating import Rating
from engine.agents.knowledge import GuessedTurn, ModuleKnowledge
from engine.agents.modules.automata import (
    AutomatonHabits,
    demand_of,
    group_of,
    its_points,
    points,
    spaces_by,
)
from engine.agents.modules.solo_objectives import GOAL, expected_vp, objective_facts
from engine.model.manifest import with_item
from engine.model.position import Position
from engine.model.steps import Actor, Step
from engine.model.terms import Measure
from engine.modules.alternate_timeline import TIMELINE
from engine.modules.automata.revised import TOKENS, chance_of
from engine.modules.automata.terms import SEAT
from engine.modules.chronossus import objectives, routes
from engine.modules.chronossus.board import CHRONOSSUS
from engine.modules.chronossus.energy import exosuit_odds
from engine.modules.chronossus.with_doomsday import era_to_take
from engine.modules.doomsday.board import DOOMSDAY
from engine.modules.doomsday.experiments import experiment
from engine.modules.doomsday.steps import ConductExperiment, in_focus, obstacle_to_claiming

# What one of its later Eras brings it.
VP_AN_ERA = 9.0
# What it costs the player to lose the last space of an Action, and the chance of that in one turn
# for which the weights allow already.
LAST_SPACE = 0.8
USUAL_DANGER = 0.2
# The share of the Experiments with its marker that it comes to take, if an Era or more is left.
MARKED_TAKEN = 0.6
# What `greedy` makes of taking one from under its marker.
MARKED_CLAIMED = 1.0


def _group_of(position: Position, stop: routes.Stop) -> str | None:
    if not routes.is_tile(stop):
        return group_of(position, stop)
    enlists = routes.side_of(position, stop).action == "acquire_guardian"
    return "council" if enlists and not position.state.after_impact else None


def _demand(position: Position, rolls: int) -> dict[str, float]:
    """By group of spaces, how likely so many rolls are to lead there."""
    board, ahead = CHRONOSSUS.state(position), []
    for token in TOKENS:
        stops = (2 * routes.stops_of(position, token))[board.step_of(token) :]
        ahead.append((token, [_group_of(position, stop) for stop in stops[:rolls]]))
    return demand_of(position, ahead)


class ChronossusHabits(AutomatonHabits):
    """The Chronossus's average play."""

    def exosuits(self, position: Position, seat: int) -> int:
        """As First Player it has drawn its cores already."""
        odds = exosuit_odds(position, after_impact=position.state.after_impact)
        return position.players[seat].exosuits or round(sum(n * p for n, p in odds.items()))

    def wishes(self, position: Position) -> list[str]:
        return spaces_by(position, _demand(position, rolls=3))

    def has_warped(self, position: Position, seat: int) -> bool:
        if TIMELINE.in_play(position):
            return position.state.era in position.players[seat].warps.values()
        return super().has_warped(position, seat)

    def take_turn(self, position: Position, seat: int) -> GuessedTurn:
        """It takes a space unless most rolls would take none. Then those tokens move on."""
        idle = [t for t in TOKENS if not _group_of(position, routes.action_of(position, t))]
        if 2 * sum(chance_of(position.box, token) for token in idle) <= 1:
            return super().take_turn(position, seat)
        for token in idle:
            board = CHRONOSSUS.state(position)
            step = (board.step_of(token) + 1) % len(routes.stops_of(position, token))
            CHRONOSSUS.update(position, steps=with_item(board.steps, TOKENS.index(token), step))
        return GuessedTurn(takes_a_space=False)


class ChronossusRating(Rating):
    """Rules of thumb for the Solo Objectives, and for the Experiments that it has marked."""

    def _endgame_stake(self, what: Measure | str) -> float:
        if what not in CHRONOSSUS.state(self.position).objectives:
            return 0
        objective, count = CHRONOSSUS.numbers(self.position.box).objective(what), self.count(what)
        time = self.eras_left, self.player.exosuits
        return expected_vp(objective, count + 1, *time) - expected_vp(objective, count, *time)

    def step(self, step: Step, actor: Actor) -> float:
        worth = super().step(step, actor)
        is_marked = self.player.focus in CHRONOSSUS.state(self.position).marked
        if is_marked and isinstance(step, ConductExperiment):
            return worth + MARKED_CLAIMED
        return worth


class ChronossusReader(ModuleReader):
    """Adds its points, its next roll, its markers and the Solo Objectives to the evaluation."""

    rivals_to_capital = 0.7

    def __init__(self, root: Position, seat: int) -> None:
        super().__init__(root, seat)
        bot = root.players[SEAT]
        self.points, self.objectives = its_points(root), objectives.in_play(root)
        self.goes_out = root.state.phase == "action_rounds" and bot.exosuits > 0 and not bot.passed
        demand = _demand(root, rolls=1)
        self.dangers = [demand.get(group, 0) for group in SPACE_GROUPS]

    def facts(self, now: Situation, eras_left: float) -> list[Fact]:
        facts = [self.points, (future, eras_left)]
        facts += objective_facts(self.objectives, now, eras_left)
        if self.goes_out and now.outings and now.moment == "waiting":
            spaces = zip(SPACE_GROUPS, now.placed.open_spaces, self.dangers, strict=True)
            facts += [(last_space, p) for group, n, p in spaces if n == 1 and group != "council"]
        if CHRONOSSUS.state(now.position).marked:
            facts += self._markers(now, eras_left)
        return facts

    def _markers(self, now: Situation, eras_left: float) -> Iterator[Fact]:
        """What its markers will bring it, and the danger to an Experiment that the seat leaves.

        A claim that only moves the marker on denies it nothing, since the leaf shows it moved.
        """
        position = now.position
        lying = DOOMSDAY.state(position).experiments
        time = min(1, eras_left + 0.5 * self.goes_out)
        for era in CHRONOSSUS.state(position).marked:
            if era <= len(lying) and (name := lying[era - 1]):
                yield its_prize, experiment(position, name).vp, MARKED_TAKEN * time
        card = in_focus(position, self.seat)
        if not (card and self.goes_out and now.outings and now.moment == "waiting"):
            return
        is_next = era_to_take(position, card.level) == now.player.focus
        if is_next and obstacle_to_claiming(position, Actor(self.seat), card) is None:
            yield its_prize, card.vp, _chance_of_taking(position, card.level)


def _chance_of_taking(position: Position, level: int) -> float:
    """The chance that its next roll is an Experiment of this level."""
    stops = {token: routes.action_of(position, token) for token in TOKENS}
    return sum(
        float(chance_of(position.box, token))
        for token, stop in stops.items()
        if routes.is_tile(stop) and routes.side_of(position, stop).action == f"experiment_{level}"
    )


def future(eras_left: float) -> Features:
    yield EXPECTED, -VP_AN_ERA * eras_left


def last_space(danger: float) -> Features:
    """An Action's last free space, which its next roll takes at this chance."""
    yield EXPECTED, LAST_SPACE * (USUAL_DANGER - danger)


def its_prize(vp: int, chance: float) -> Features:
    """An Experiment that it may take. The tracker's step is worth about 1 VP more."""
    yield EXPECTED, -chance * (vp + 1)


KNOWLEDGE = ModuleKnowledge(
    name=CHRONOSSUS.name,
    rating=ChronossusRating,
    reader=ChronossusReader,
    habits=ChronossusHabits(),
    automaton_facts=(points, future, last_space, its_prize),
    goals=(GOAL,),
    topics=(GOAL.topic,),
)
