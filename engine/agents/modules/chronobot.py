"""What the computer players know about the first Chronobot."""

from engine.agents.knowledge import ModuleKnowledge
from engine.agents.modules.automata import GROUPS, spaces_by
from engine.agents.modules.racing import Pace, RacingHabits, RacingRating, RacingReader
from engine.model.position import Position
from engine.modules.chronobot.actions import time_travel
from engine.modules.chronobot.board import CHRONOBOT
from engine.modules.chronobot.steps import FEWEST_TURNS
from engine.rules.exosuits import working_slots


class ChronobotHabits(RacingHabits):
    """The Chronobot's average play."""

    def pace(self, position: Position) -> Pace:
        return Pace(CHRONOBOT.state(position).turns_this_era, FEWEST_TURNS)

    def set_turns(self, position: Position, turns: int) -> None:
        CHRONOBOT.update(position, turns_this_era=turns)

    def travel(self, position: Position) -> None:
        time_travel(position)

    def exosuits(self, position: Position, seat: int) -> int:
        return len(working_slots(position, seat))

    def wishes(self, position: Position) -> list[str]:
        """The Main board's spaces by how many of its tokens point there, then the Council."""
        actions = _token_actions(position)
        return spaces_by(position, {group: sum(group in a for a in actions) for group in GROUPS})


HABITS = ChronobotHabits()


def _token_actions(position: Position) -> list[str]:
    """The Action that each of its tokens stands on."""
    numbers = CHRONOBOT.numbers(position.box)
    return [numbers.place(place).action for place in CHRONOBOT.state(position).places]


class ChronobotRating(RacingRating):
    habits = HABITS


class ChronobotReader(RacingReader):
    habits = HABITS

    def token_weights(self, root: Position) -> tuple[tuple[str, float], ...]:
        return tuple((action, 1) for action in sorted(_token_actions(root)))

    def exosuits_to_come(self, root: Position) -> int:
        return 4 if root.state.after_impact else 6


KNOWLEDGE = ModuleKnowledge(
    name=CHRONOBOT.name,
    rating=ChronobotRating,
    reader=ChronobotReader,
    habits=HABITS,
    topics=(HABITS.passing_topic,),
)
