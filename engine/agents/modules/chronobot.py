"""What the computer players know about the Chronobot.

Its points count against the player. It moves for as long as the player does, so every turn has a
price, and so has every further Era.
"""

from typing import Any

from engine.agents.evaluation.facts import ModuleReader
from engine.agents.evaluation.situation import Situation
from engine.agents.evaluation.terms import EXPECTED, SCORED, Fact, Features, ladder
from engine.agents.heuristics.rating import Rating
from engine.agents.knowledge import GuessedTurn, Habits, ModuleKnowledge
from engine.model.position import Position
from engine.model.terms import COLUMNS, RESOURCES, ROWS, WORKERS
from engine.modules.automata.terms import OWN_WARP_TILES, SEAT
from engine.modules.chronobot.actions import time_travel
from engine.modules.chronobot.board import CHRONOBOT
from engine.modules.chronobot.steps import FEWEST_TURNS
from engine.rules.exosuits import working_slots
from engine.rules.phases.scoring import score_now

# What denying it a turn is worth to `greedy`.
DENIED_TURN = 1.0
# What one of its turns and one of its Eras are first guessed to bring it.
VP_A_TURN = 1.6
VP_AN_ERA = 8.0


class ChronobotRating(Rating):
    """Rules of thumb against the Chronobot, whose turns end when the player passes."""

    def rate(self, key: str, choice: Any) -> float:
        worth = super().rate(key, choice)
        if key == "pass" and self._passing_stops_it():
            return worth + DENIED_TURN
        return worth

    def _passing_stops_it(self) -> bool:
        turns = CHRONOBOT.state(self.position).turns_this_era
        return turns >= FEWEST_TURNS and self.state.players[SEAT].exosuits > 0


class ChronobotHabits(Habits):
    """The Chronobot's average play, since the luck of a real turn would drown what is compared."""

    passing_topic = "chronobot"

    def exosuits(self, position: Position, seat: int) -> int:
        return len(working_slots(position, seat))

    def wishes(self, position: Position) -> list[str]:
        """The Main board's spaces by how many of its tokens point there, then the Council."""
        actions = _token_actions(position)
        tokens = {
            group: sum(group in action for action in actions)
            for group in ("construct", "mine", "recruit", "research", "council")
        }
        spaces = [space for space in position.box.spaces.values() if space.group in tokens]
        return [space.id for space in sorted(spaces, key=lambda space: -tokens[space.group])]

    def power_up(self, position: Position) -> None:
        CHRONOBOT.update(position, turns_this_era=0)

    def warp(self, position: Position, seat: int) -> None:
        # As First Player it has warped already. It most often takes one tile.
        if position.state.first_player != seat:
            warps = position.players[seat].warps
            spare = [tile for tile in OWN_WARP_TILES if tile not in warps]
            if spare:
                warps[spare[0]] = position.state.era

    def take_turn(self, position: Position, seat: int) -> GuessedTurn:
        bot, turns = position.players[seat], CHRONOBOT.state(position).turns_this_era
        if bot.passed:
            return GuessedTurn(takes_a_space=False)
        if not bot.exosuits:
            time_travel(position)
            bot.passed = True
            return GuessedTurn(takes_a_space=False)
        CHRONOBOT.update(position, turns_this_era=turns + 1)
        # One turn in three needs no Exosuit.
        return GuessedTurn(takes_a_space=turns % 3 != 1, cost=VP_A_TURN)


def _token_actions(position: Position) -> list[str]:
    """The Action that each of its tokens stands on."""
    numbers = CHRONOBOT.numbers(position.box)
    return [numbers.place(place).action for place in CHRONOBOT.state(position).places]


class ChronobotReader(ModuleReader):
    """Makes the evaluation that of the player's margin over the Chronobot.

    A player's turn leaves the Chronobot's board as it is, so that is read once.
    """

    seating = "solo"
    rivals_to_capital = 0.65

    def __init__(self, root: Position, seat: int) -> None:
        super().__init__(root, seat)
        state, bot = root.state, root.players[SEAT]
        self.actions = tuple(sorted(_token_actions(root)))
        self.lacks_workers = [kind for kind in WORKERS if not bot.active[kind]]
        self.lacks_resources = [kind for kind in RESOURCES if not bot.stock[kind]]
        has_room = bot.time_travel < len(CHRONOBOT.numbers(root.box).time_travel_vp) - 1
        has_past_tile = any(era < state.era for era in bot.warps.values())
        # If it runs out of Exosuits before the player passes, it travels in time.
        self.may_travel = has_room and has_past_tile and not bot.passed
        self.exosuits = 0 if bot.passed or state.phase == "clean_up" else bot.exosuits
        self.turns = CHRONOBOT.state(root).turns_this_era
        if state.phase in ("setup", "paradox", "power_up"):
            self.exosuits = 4 if state.after_impact else 6
            self.turns = 0
        full_rows = sum(bool(bot.spots[row * COLUMNS + COLUMNS - 1]) for row in range(len(ROWS)))
        self.board_facts: list[Fact] = [
            (points, score_now(root)[SEAT].total),
            (sets, len(self.lacks_workers), len(self.lacks_resources), full_rows),
            (stores, bot.stock["water"], bot.morale, bot.paradoxes, len(bot.anomalies)),
            (timeline, len(bot.warps) if has_room else 0, bot.time_travel),
        ]

    def facts(self, now: Situation, eras_left: float) -> list[Fact]:
        moves_next = now.moment == "waiting"
        # The turns that it takes in this Era even if the player passes at once.
        owed = max(FEWEST_TURNS - self.turns, int(moves_next)) if self.exosuits else 0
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
            facts.append((next_turn, self.actions))
            facts.append((openings, now.placed.open_spaces, recruits_set, neutronium))
        return facts


def points(total: int) -> Features:
    yield SCORED, -total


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
    yield "bot:owed", owed / 2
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


def next_turn(actions: tuple[str, ...]) -> Features:
    for action in actions:
        yield f"bot:token:{action}", 0.4


def openings(open_spaces: tuple[int, ...], can_recruit_set: bool, neutronium: bool) -> Features:
    """What the Main board still offers it."""
    for index, count in enumerate(open_spaces):
        yield f"bot:open:{index}", count / 2
    yield "bot:can_recruit_set", can_recruit_set / 2
    yield "bot:can_mine_neutronium", neutronium / 2


KNOWLEDGE = ModuleKnowledge(
    name=CHRONOBOT.name,
    rating=ChronobotRating,
    reader=ChronobotReader,
    habits=ChronobotHabits(),
    topics=(ChronobotHabits.passing_topic,),
)
