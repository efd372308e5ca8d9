"""What the computer players know about the revised Chronobot, which they weigh like the first."""

from math import ceil

from engine.agents.evaluation.situation import Situation
from engine.agents.evaluation.terms import Fact, Features
from engine.agents.knowledge import ModuleKnowledge
from engine.agents.modules.automata import demand_of, group_of, spaces_by
from engine.agents.modules.racing import Pace, RacingHabits, RacingRating, RacingReader
from engine.model.position import Position
from engine.modules.automata.manifests import is_on
from engine.modules.automata.revised import TOKENS, numbers_of, time_travel
from engine.modules.automata.terms import SEAT
from engine.modules.chronobot_revised import CHRONOBOT_REVISED, LAST_TURN, action_of, fewest_actions

# The first Chronobot's Action that is most like each of those that it lacks.
MOST_ALIKE = {"genius_or_research": "research", "reboot": "water"}
TURNS_AN_EXOSUIT = 1.5


class RevisedHabits(RacingHabits):
    """The revised Chronobot's average play."""

    def pace(self, position: Position) -> Pace:
        turns = CHRONOBOT_REVISED.state(position).actions_this_era
        return Pace(turns, fewest_actions(position), closing=is_on(position, LAST_TURN))

    def set_turns(self, position: Position, turns: int) -> None:
        CHRONOBOT_REVISED.update(position, actions_this_era=turns)

    def travel(self, position: Position) -> None:
        time_travel(position)

    def exosuits(self, position: Position, seat: int) -> int:
        numbers, after = CHRONOBOT_REVISED.numbers(position.box), position.state.after_impact
        return numbers.exosuits_after_impact if after else numbers.exosuits_before_impact

    def wishes(self, position: Position) -> list[str]:
        numbers, loops = CHRONOBOT_REVISED.numbers(position.box), CHRONOBOT_REVISED.state(position)
        ahead = []
        for token in TOKENS:
            step = numbers.step(loops.step_of(token))
            actions = step.action, numbers.step(step.next).action
            ahead.append((token, [group_of(position, action) for action in actions]))
        return spaces_by(position, demand_of(position, ahead))


HABITS = RevisedHabits()


class RevisedRating(RacingRating):
    habits = HABITS


class RevisedReader(RacingReader):
    habits = HABITS

    def __init__(self, root: Position, seat: int) -> None:
        super().__init__(root, seat)
        turns, fewest, closing = self.pace
        if not self.exosuits and (closing or turns < fewest):
            # It has its closing Time Travel even if the player passes.
            self.may_travel = False

    def token_weights(self, root: Position) -> tuple[tuple[str, float], ...]:
        die, actions = numbers_of(root.box).die, (action_of(root, token) for token in TOKENS)
        names = (MOST_ALIKE.get(action, action) for action in actions)
        return tuple(zip(names, map(die.count, TOKENS), strict=True))

    def exosuits_to_come(self, root: Position) -> int:
        return self.habits.exosuits(root, SEAT)

    def owed(self, *, moves_next: bool) -> int:
        """Its options can ask for more turns than its Exosuits will last."""
        return min(super().owed(moves_next=moves_next), ceil(TURNS_AN_EXOSUIT * self.exosuits))

    def facts(self, now: Situation, eras_left: float) -> list[Fact]:
        return [(like_the_first,), *super().facts(now, eras_left)]


def like_the_first() -> Features:
    """Half of what the fit learnt about a solo game lies in the first Chronobot's name."""
    yield "module:chronobot", 1


KNOWLEDGE = ModuleKnowledge(
    name=CHRONOBOT_REVISED.name,
    rating=RevisedRating,
    reader=RevisedReader,
    habits=HABITS,
    topics=(HABITS.passing_topic,),
)
