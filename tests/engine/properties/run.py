"""Plays a batch of games once and keeps every move, for all the properties to look at."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from random import Random

from engine import Event, Game, Setup
from engine.modules import MODULES
from tests.engine.properties.pairs import covering_setups, every_combination, solo_setups
from tests.engine.properties.tables import Benefactor, setups

# Far more than any game from these starts takes.
MOST_DECISIONS = 5_000
RICH_ROUNDS = 3
# One combination in so many has a long game at a given player count. Prime, so as not to fall in
# step with the order of the combinations.
LONG_GAME_EVERY = 5

Policy = Callable[[Game, int, list[str]], str]


@dataclass(frozen=True)
class Move:
    """One decision of a game that was played without a break."""

    where: str
    seed: int
    before: Game
    seat: int
    options: list[str]
    key: str
    events: list[Event]
    after: Game

    def __repr__(self) -> str:
        return f"{self.where}: seat {self.seat} chose {self.key}"

    def resume(self) -> Game:
        """The game just before the move, with its own luck, to do with as one likes."""
        return self.before.copy(self.seed)

    @property
    def question(self) -> str:
        return type(self.before.position.stack[-1][0]).__name__


def play(game: Game, seed: int, name: str, random: Random, policy: Policy) -> Iterator[Move]:
    before = game.copy()
    for number in range(MOST_DECISIONS):
        if game.over:
            return
        where = f"{name}, decision {number}"
        seat = random.choice(game.waiting())
        if game.simultaneous and random.random() < 0.1:
            # Perhaps someone who has answered already, and thinks again.
            seat = random.choice(sorted(game.position.choosers()))
        options = game.options(seat)
        assert options, f"{where}: seat {seat} is asked, but has no option"
        key = policy(game, seat, options)
        events = game.apply(seat, key)
        after = game.copy()
        yield Move(where, seed, before, seat, options, key, events, after)
        before = after
    raise AssertionError(f"{name} does not end")


def uniformly(random: Random) -> Policy:
    return lambda game, seat, options: random.choice(options)


class Curious:
    """Favours what it has tried least, since uniformly random play hardly builds."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._tried: Counter[str] = Counter()

    def __call__(self, game: Game, seat: int, options: list[str]) -> str:
        tiles = dict(game.position.state.capital_tiles)
        names = [tiles.get(key.removeprefix("place:"), key) for key in options]
        [chosen] = self._random.choices(range(len(options)), list(map(self._appeal, names)))
        self._tried[names[chosen]] += 1
        return options[chosen]

    def _appeal(self, name: str) -> float:
        if name == "pass":
            return 0.002
        if name == "place:evacuation":
            return 1
        if name in ("place:adventure", "place:experiment") or name.startswith("enlist:"):
            return 0.5
        if name.startswith("place:construct"):
            return 0.2
        if name.startswith("power:"):
            return 1 + int(name.removeprefix("power:")) ** 2
        return 1 / (1 + self._tried[name])


class Run:
    """The base game, at every kind of table."""

    def __init__(self, batch: int) -> None:
        self.batch = batch
        self.games: list[list[Move]] = []
        self.moves: list[Move] = []
        self._random = Random(batch)
        self._benefactor = Benefactor(self._random)
        self._curious = Curious(self._random)
        self._play_all()

    def _play_all(self) -> None:
        self._play_every_table(uniformly(self._random), rich=False)
        self._play_every_table(self._curious, rich=False)
        for _ in range(RICH_ROUNDS):
            self.play_rich_round()

    def play_rich_round(self) -> None:
        self._play_every_table(self._curious, rich=True)

    def _play_every_table(self, policy: Policy, rich: bool) -> None:
        for setup in setups(self._random):
            self._play(setup, policy, rich)

    def _play(self, setup: Setup, policy: Policy, rich: bool) -> None:
        seed = self._random.getrandbits(128)
        game = Game(setup, seed)
        if rich:
            game = self._benefactor.enrich(game, seed)
        name = ", ".join((f"batch {self.batch}", f"game {len(self.games)}", *setup.modules))
        self.games.append(list(play(game, seed, name, self._random, policy)))
        self.moves += self.games[-1]

    def sample(self, each: int) -> list[Move]:
        """Up to so many moves for each kind of question, so that the rare ones are all there."""
        by_question = defaultdict(list)
        for move in self.moves:
            by_question[move.question].append(move)
        random = Random(f"{self.batch}/{each}")
        return [
            move
            for moves in by_question.values()
            for move in random.sample(moves, min(each, len(moves)))
        ]


class ModuleRun(Run):
    """The modules, in a few setups that between them hold every pair of choices and each option."""

    def _play_all(self) -> None:
        for setup in covering_setups(self._random):
            self._play_rich_and_plain(setup)
        for number, setup in enumerate(solo_setups(self._random), start=self.batch):
            self._play(setup, self._curious, rich=number % 3 == 0)

    def _play_rich_and_plain(self, setup: Setup) -> None:
        solo = any(MODULES[name].automaton for name in setup.modules)
        self._play(setup, self._curious, rich=True)
        self._play(setup, self._curious if solo else self._briefly, rich=False)

    def _briefly(self, game: Game, seat: int, options: list[str]) -> str:
        idle = [key for key in options if key in ("pass", "power:0", "warp:none")]
        return self._random.choice(idle if idle and self._random.random() < 0.4 else options)


class ExhaustiveModuleRun(ModuleRun):
    """Those, and every allowed combination of modules at every player count that it allows.

    A few of the games are long and rich, and the batches take turns at which. The rest are brief.
    """

    def _play_all(self) -> None:
        super()._play_all()
        for number, tables in enumerate(every_combination(self._random), start=self.batch):
            for index, setup in enumerate(tables):
                if index == number % LONG_GAME_EVERY:
                    self._play(setup, self._curious, rich=True)
                else:
                    self._play(setup, self._briefly, rich=False)


def between_actions(game: Game) -> bool:
    """Whether no Action, Power up or other errand of one player is half done."""
    if game.over or game.simultaneous:
        return True
    return type(game.position.stack[-1][0]).__name__ in ("Turn", "PowerUp")


def errands(moves: list[Move]) -> Iterator[list[Move]]:
    """The moves in groups that each carry one Action, or the like, from start to finish."""
    start = 0
    for index, move in enumerate(moves, 1):
        if between_actions(move.after):
            yield moves[start:index]
            start = index
