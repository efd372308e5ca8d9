"""What a module tells the computer players. They call these hooks, and never name a module.

Every hook is optional. Without any, a search still plays a module's steps by its rules and weighs
what they do to the seat's board, and `greedy` takes them to be worth nothing.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, NamedTuple

from engine.agents.evaluation.facts import ModuleReader, Reader
from engine.agents.evaluation.terms import Features, Reading
from engine.agents.heuristics.rating import Rating
from engine.model.position import Position
from engine.model.state import Player
from engine.model.steps import Step

# What a hint's reason is about. The base game's are in `hints/topics.py`, and a module may add its
# own. Each needs words in `render`.
Topic = str


class Change(NamedTuple):
    """One thing that a turn changed on a seat's board, which a hint may give as a reason."""

    topic: Topic
    # Positive for a gain and negative for a loss.
    direction: int
    # The fields of `Player` that take it back, with their earlier values.
    undo: dict[str, Any]


class Goal(NamedTuple):
    """Something that scores by what a seat has, which a hint may give as a reason of its own."""

    topic: Topic
    # The function that heads its facts.
    features: Callable[..., Features]
    # The measures that it counts in a game.
    counted: Callable[[Position], Sequence[str]]


class GuessedTurn(NamedTuple):
    """What an automaton's turn is expected to mean for the player."""

    takes_a_space: bool
    # In VP, beyond what the position shows.
    cost: float = 0


class Habits:
    """How `hard` expects an automaton to play, in place of running its rules and their luck.

    This class expects it to fill the Main board from the top for as long as it has Exosuits. A
    module that knows better extends it. The positions handed in are copies, and may be changed.
    """

    # The reason that a hint gives for a pass that spares the player more of its turns.
    passing_topic: ClassVar[Topic | None] = None

    def exosuits(self, position: Position, seat: int) -> int | None:
        """How many Exosuits it will power in this Era, or None for as many as a player."""
        return None

    def wishes(self, position: Position) -> list[str]:
        """The Main board spaces that it takes, the likeliest first."""
        return list(position.box.spaces)

    def power_up(self, position: Position) -> None:
        """Does what it does in the Power up phase, apart from powering its Exosuits."""

    def warp(self, position: Position, seat: int) -> None:
        """Places the Warp tiles that it has yet to place, once the player has chosen theirs."""

    def take_turn(self, position: Position, seat: int) -> GuessedTurn:
        """Plays an average turn, apart from taking a space."""
        automaton = position.players[seat]
        return GuessedTurn(takes_a_space=automaton.exosuits > 0 and not automaton.passed)


@dataclass(frozen=True, kw_only=True, eq=False)
class ModuleKnowledge:
    """The manifest of all that the computer players know about one module."""

    # The name of its `Module`.
    name: str
    # Its rules of thumb. The class deals with what the module adds and leaves the rest to
    # `super()`, so that any can be mixed.
    rating: type[Rating] | None = None
    # Its part in the evaluation.
    reader: type[ModuleReader] | None = None
    # How its automaton plays, if it has one.
    habits: Habits | None = None
    # The functions that head its reader's facts about the automaton's score. If it names any, the
    # rest is fitted as the player's own score, and otherwise all is fitted as the margin.
    automaton_facts: tuple[Callable[..., Features], ...] = ()

    # For the search.

    # By the kind of simultaneous question: carries out one seat's choice at once, as if the
    # others' did not matter.
    answers_alone: Mapping[type[Step], Callable[[Position, int, Any], None]] = field(
        default_factory=dict
    )
    # By key: the VP that the seat's options are worth beyond what a search can see. It is empty
    # at a question that the module does not touch.
    unseen_worth: Callable[[Position, int], Mapping[str, float]] | None = None
    # The spaces whose outcome is rolled for at the same odds for every Worker, each with the
    # reason that a hint gives for going there.
    gambles: Mapping[str, Topic] = field(default_factory=dict)
    # Whether a Breakthrough's icon matters even if no Superproject asks for it.
    counts_icons: bool = False

    # For the hints.

    # The groups of spaces at which all turns count as one choice, whatever comes of them.
    distinct_actions: tuple[str, ...] = ()
    # Measures such that all turns that add to the same one count as one choice.
    aims: tuple[str, ...] = ()
    # The module's own changes from a seat's board before a turn to its board after.
    changes: Callable[[Player, Player], Iterable[Change]] | None = None
    # Its goals, beside the Evacuation and the Endgame cards.
    goals: tuple[Goal, ...] = ()
    # Gives a seat what its earlier answers have secured and `answers_alone` hands out, so that a
    # hint does not credit it to the present answer.
    secured: Callable[[Position, int], None] | None = None
    # Every topic that the hooks above and its `habits` can give.
    topics: tuple[Topic, ...] = ()


class Knowledge:
    """The manifests of the modules in one game, merged. It is handed to all that thinks."""

    def __init__(self, modules: Sequence[ModuleKnowledge]) -> None:
        self.modules = modules
        ratings = [module.rating for module in modules if module.rating]
        self.rating: type[Rating] = type("MixedRating", (*ratings, Rating), {})
        self.habits = next((module.habits for module in modules if module.habits), Habits())
        self.answers_alone = {
            step: answer for module in modules for step, answer in module.answers_alone.items()
        }
        self.gambles = {
            space: topic for module in modules for space, topic in module.gambles.items()
        }
        self.counts_icons = any(module.counts_icons for module in modules)
        self.distinct_actions = [group for module in modules for group in module.distinct_actions]
        self.aims = [aim for module in modules for aim in module.aims]
        self.goals = [goal for module in modules for goal in module.goals]
        self.automaton_facts = [head for module in modules for head in module.automaton_facts]
        self._readers = [module.reader for module in modules if module.reader]

    def reader(self, root: Position, seat: int) -> Reader:
        return Reader(root, seat, self._readers)

    def own_part(self, reading: Reading) -> Reading:
        """A reading without the `automaton_facts`."""
        facts = [fact for fact in reading.facts if fact[0] not in self.automaton_facts]
        return reading._replace(facts=facts)
