"""The Chronobot's points, which count against the player.

It moves for as long as the player does, so every turn has a price, and so has every further Era.
"""

from engine.agents.evaluation.terms import EXPECTED, SCORED, Fact, Features, Moment, ladder
from engine.model.position import Position
from engine.model.terms import COLUMNS, RESOURCES, ROWS, WORKERS
from engine.modules.chronobot.board import CHRONOBOT, SEAT
from engine.modules.chronobot.steps import FEWEST_TURNS
from engine.rules.phases.scoring import score_now

# What one of its turns and one of its Eras are first guessed to bring it.
VP_A_TURN = 1.6
VP_AN_ERA = 8.0


class Chronobot:
    """What a player's turn leaves as it is."""

    def __init__(self, position: Position) -> None:
        state, bot, tokens = position.state, position.players[SEAT], CHRONOBOT.state(position)
        numbers = CHRONOBOT.numbers(position.box)
        self.actions = tuple(sorted(numbers.place(place).action for place in tokens.places))
        self.lacks_workers = [kind for kind in WORKERS if not bot.active[kind]]
        self.lacks_resources = [kind for kind in RESOURCES if not bot.stock[kind]]
        has_room = bot.time_travel < len(numbers.time_travel_vp) - 1
        past_tiles = sum(era < state.era for era in bot.warps.values())
        # If it runs out of Exosuits before the player passes, it travels in time.
        self.travels = has_room and past_tiles > 0 and not bot.passed
        self.exosuits = 0 if bot.passed or state.phase == "clean_up" else bot.exosuits
        self.turns = tokens.turns_this_era
        if state.phase in ("setup", "paradox", "power_up"):
            self.exosuits, self.turns = 4 if state.after_impact else 6, 0
        full_rows = sum(bool(bot.spots[row * COLUMNS + COLUMNS - 1]) for row in range(len(ROWS)))
        self.facts: list[Fact] = [
            (points, score_now(position)[SEAT].total),
            (sets, len(self.lacks_workers), len(self.lacks_resources), full_rows),
            (stores, bot.stock["water"], bot.morale, bot.paradoxes, len(bot.anomalies)),
            (timeline, len(bot.warps) * has_room, bot.time_travel),
        ]

    def read(
        self,
        position: Position,
        moment: Moment,
        outings: int,
        chores: int,
        open_spaces: tuple[int, ...],
        eras_left: float,
    ) -> list[Fact]:
        owed = max(FEWEST_TURNS - self.turns, moment == "waiting") if self.exosuits else 0
        facts = [*self.facts, (future, owed, eras_left)]
        acting = moment not in ("passed", "cleaned")
        if acting:
            travels = (1 + (moment == "waiting" and not self.exosuits)) * self.travels
            facts.append((race, self.exosuits, owed, outings, min(chores, 4), travels))
        if self.exosuits and (acting or owed):
            state = position.state
            workers = sum(state.recruit_pool[kind] > 0 for kind in self.lacks_workers)
            neutronium = "neutronium" in self.lacks_resources and "neutronium" in state.mine_pool
            facts.append((next_turn, self.actions))
            facts.append((openings, open_spaces, workers == len(self.lacks_workers), neutronium))
        return facts


def points(total: int) -> Features:
    yield SCORED, -total


def sets(workers_lacking: int, resources_lacking: int, full_rows: int) -> Features:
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
    """`owed` counts the turns that it takes in this Era even if the player passes at once."""
    yield EXPECTED, -VP_A_TURN * owed - VP_AN_ERA * eras_left
    yield "bot:owed", owed / 2
    yield "bot:eras_left", eras_left / 2


def race(exosuits: int, owed: int, outings: int, chores: int, travels: int) -> Features:
    """The turns that the player would like to take, and those that it would then get."""
    # One of its turns in three needs no Exosuit.
    further = max(0, min(1.5 * exosuits - owed, outings + chores / 2 - max(0, owed - 1)))
    yield EXPECTED, -VP_A_TURN * further / 2
    yield from ladder("bot:further", further, 1, 2, 4)
    yield from ladder("bot:exosuits", exosuits, 1, 2, 4)
    yield from ladder("bot:outings", outings, 1, 2, 3, 4)
    yield from ladder("bot:chores", chores * bool(exosuits), 1, 2, 3)
    yield "bot:may_travel", travels == 1 and exosuits <= outings + chores / 2
    yield "bot:will_travel", travels == 2


def next_turn(actions: tuple[str, ...]) -> Features:
    for action in actions:
        yield f"bot:token:{action}", 0.4


def openings(open_spaces: tuple[int, ...], can_recruit_set: bool, neutronium: bool) -> Features:
    for index, count in enumerate(open_spaces):
        yield f"bot:open:{index}", count / 2
    yield "bot:can_recruit_set", can_recruit_set / 2
    yield "bot:can_mine_neutronium", neutronium / 2


FACTS = (points, sets, stores, timeline, future, race, next_turn, openings)
