"""What the computer players know about an automaton that stops when the player does.

Both Chronobots are such. Every turn against one has a price, and so has every further Era. The
weights of these features were fitted mostly with the first.
"""

from typing import Any, ClassVar, NamedTuple

from engine.agents.evaluation.facts import ModuleReader
from engine.agents.evaluation.situation import Situation
from engine.agents.evaluation.terms import EXPECTED, Fact, Features, ladder
from engine.agents.heuristics.rating import Rating
from engine.agents.knowledge import GuessedTurn, Topic
from engine.agents.modules.automata import AutomatonHabits, its_points
from engine.model.position import Position
from engine.model.terms import COLUMNS, RESOURCES, ROWS, WORKERS
from engine.modules.automata.terms import SEAT

# What denying it a turn is worth to `greedy`.
DENIED_TURN = 1.0
# What one of its turns and one of its Eras are first guessed to bring it.
VP_A_TURN = 1.6
VP_AN_ERA = 8.0
# The fit saw no more turns owed than this.
MOST_OWED = 3


class Pace(NamedTuple):
    """How far its Era has come, and how far it goes once the player has passed."""

    turns: int
    fewest: int
    # The turns that it takes after the player's pass and its fewest.
    closing: int = 0


class RacingHabits(AutomatonHabits):
    """Its average turn. A module says where it keeps count, and how it travels in time."""

    passing_topic: ClassVar[Topic] = "chronobot"

    def pace(self, position: Position) -> Pace:
        raise NotImplementedError

    def set_turns(self, position: Position, turns: int) -> None:
        raise NotImplementedError

    def travel(self, position: Position) -> None:
        """Takes the Time Travel Action with which it ends an Era."""
        raise NotImplementedError

    def power_up(self, position: Position) -> None:
        self.set_turns(position, 0)

    def take_turn(self, position: Position, seat: int) -> GuessedTurn:
        bot, turns = position.players[seat], self.pace(position).turns
        if bot.passed:
            return GuessedTurn(takes_a_space=False)
        if not bot.exosuits:
            self.travel(position)
            bot.passed = True
            return GuessedTurn(takes_a_space=False)
        self.set_turns(position, turns + 1)
        # One turn in three needs no Exosuit.
        return GuessedTurn(takes_a_space=turns % 3 != 1, cost=VP_A_TURN)


class RacingRating(Rating):
    """Rules of thumb by which a pass is worth the turn that it denies."""

    habits: RacingHabits

    def rate(self, key: str, choice: Any) -> float:
        worth = super().rate(key, choice)
        if key == "pass" and self._passing_stops_it():
            return worth + DENIED_TURN
        return worth

    def _passing_stops_it(self) -> bool:
        pace = self.habits.pace(self.position)
        return pace.turns >= pace.fewest and self.state.players[SEAT].exosuits > pace.closing


class RacingReader(ModuleReader):
    """Makes the evaluation that of the player's margin over it.

    A player's turn leaves its board as it is, so that is read once.
    """

    seating = "solo"
    rivals_to_capital = 0.65
    habits: RacingHabits

    def __init__(self, root: Position, seat: int) -> None:
        super().__init__(root, seat)
        state, bot = root.state, root.players[SEAT]
        self.tokens = self.token_weights(root)
        self.lacks_workers = [kind for kind in WORKERS if not bot.active[kind]]
        self.lacks_resources = [kind for kind in RESOURCES if not bot.stock[kind]]
        has_room = bot.time_travel < len(root.board(SEAT).time_travel_vp) - 1
        has_past_tile = any(era < state.era for era in bot.warps.values())
        # If it runs out of Exosuits before the player passes, it travels in time.
        self.may_travel = has_room and has_past_tile and not bot.passed
        self.exosuits = 0 if bot.passed or state.phase == "clean_up" else bot.exosuits
        self.pace = self.habits.pace(root)
        if state.phase in ("setup", "paradox", "power_up"):
            self.exosuits = self.exosuits_to_come(root)
            self.pace = self.pace._replace(turns=0)
        full_rows = sum(bool(bot.spots[row * COLUMNS + COLUMNS - 1]) for row in range(len(ROWS)))
        self.board_facts: list[Fact] = [
            its_points(root),
            (sets, len(self.lacks_workers), len(self.lacks_resources), full_rows),
            (stores, bot.stock["water"], bot.morale, bot.paradoxes, len(bot.anomalies)),
            (timeline, len(bot.warps) if has_room else 0, bot.time_travel),
        ]

    def token_weights(self, root: Position) -> tuple[tuple[str, float], ...]:
        """Each token's Action, by the first Chronobot's names, and its faces on the die."""
        raise NotImplementedError

    def exosuits_to_come(self, root: Position) -> int:
        """How many Exosuits it will have in an Era that has yet to begin."""
        raise NotImplementedError

    def owed(self, *, moves_next: bool) -> int:
        """The turns that it takes in this Era even if the player passes at once."""
        turns, fewest, closing = self.pace
        return max(fewest - turns, int(moves_next)) + closing if self.exosuits else 0

    def facts(self, now: Situation, eras_left: float) -> list[Fact]:
        moves_next = now.moment == "waiting"
        owed = self.owed(moves_next=moves_next)
        facts = [*self.board_facts, (future, owed, eras_left)]
        if now.acting:
            will_travel = self.may_travel and moves_next and not self.exosuits
            may_travel = self.may_travel and not will_travel
            chores = min(now.chores, 4)
            facts.append((race, self.exosuits, owed, now.outings, chores, may_travel, will_travel))
        if self.exosuits and (now.acting or owed):
            state = now.position.state
            recruits_set = all(state.recruit_pool[kind] > 0 for kind in self.lacks_workers)
            neutronium = "neutronium" in self.lacks_resources and "neutronium" in state.mine_pool
            facts.append((next_turn, self.tokens))
            facts.append((openings, now.placed.open_spaces, recruits_set, neutronium))
        return facts


def sets(workers_lacking: int, resources_lacking: int, full_rows: int) -> Features:
    """How near it is to the sets of Workers and of Resources that it scores for."""
    yield from ladder("bot:workers", 4 - workers_lacking, 1, 2, 3)
    yield from ladder("bot:resources", 4 - resources_lacking, 1, 2, 3)
    yield "bot:full_rows", full_rows / 2


def stores(water: int, morale: int, paradoxes: int, anomalies: int) -> Features:
    yield from ladder("bot:water", water, 4, 8)
    yield "bot:morale", morale / 2
    yield "bot:paradoxes", paradoxes / 2
    yield "bot:anomalies", anomalies / 2


def timeline(tiles: int, steps: int) -> Features:
    yield from ladder("bot:tiles", tiles, 1, 3)
    yield "bot:time_travel", steps / 4


def future(owed: int, eras_left: float) -> Features:
    """What it has yet to score. It takes `owed` more turns even if the player passes at once."""
    yield EXPECTED, -VP_A_TURN * owed - VP_AN_ERA * eras_left
    yield "bot:owed", min(owed, MOST_OWED) / 2
    yield "bot:eras_left", eras_left / 2


def race(
    exosuits: int, owed: int, outings: int, chores: int, may_travel: bool, will_travel: bool
) -> Features:
    """The turns that the player would like to take, and those that it would then get."""
    # One of its turns in three needs no Exosuit.
    further = max(0, min(1.5 * exosuits - owed, outings + chores / 2 - max(0, owed - 1)))
    yield EXPECTED, -VP_A_TURN * further / 2
    yield from ladder("bot:further", further, 1, 2, 4)
    yield from ladder("bot:exosuits", exosuits, 1, 2, 4)
    yield from ladder("bot:outings", outings, 1, 2, 3, 4)
    yield from ladder("bot:chores", chores if exosuits else 0, 1, 2, 3)
    yield "bot:may_travel", may_travel and exosuits <= outings + chores / 2
    yield "bot:will_travel", will_travel


def next_turn(tokens: tuple[tuple[str, float], ...]) -> Features:
    for action, faces in tokens:
        yield f"bot:token:{action}", 0.4 * faces


def openings(open_spaces: tuple[int, ...], can_recruit_set: bool, neutronium: bool) -> Features:
    """What the Main board still offers it."""
    for index, count in enumerate(open_spaces):
        yield f"bot:open:{index}", count / 2
    yield "bot:can_recruit_set", can_recruit_set / 2
    yield "bot:can_mine_neutronium", neutronium / 2
