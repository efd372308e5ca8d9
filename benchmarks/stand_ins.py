"""Checks by greedy self-play that the numbers which we had to make up are sane.

    python -m benchmarks.stand_ins [--games N] [--only MODULE] [--jobs N]

Each module is played alone at 2, 3 and 4 players, with the Paths in every order of seats and both
board sides, and compared with the base game on the same seeds. The bounds are meant for the
default number of games: with far fewer, chance alone will miss some. Greedy is a weak player, so
this finds numbers that are broken, and does not prove them balanced.
"""

import argparse
import sys
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from itertools import permutations
from math import inf, nan
from random import Random
from statistics import correlation, fmean
from typing import Any, NamedTuple, TypeVar

from engine import Game, Setup
from engine.agents import AGENTS
from engine.agents.outlook import PRICES
from engine.box import Box, box_for
from engine.components.kinds import Start
from engine.components.paths import STARTS
from engine.events import Event, Sealed
from engine.goods import Goods, bundle
from engine.modules.alternate_timeline import SlotFilled
from engine.modules.asset_draft import DRAFT, PICKS, START, AssetCard, AssetsDrafted
from engine.modules.doomsday.steps import TrackerMoved, TrajectoryRolled
from engine.modules.guardians import Guardian, GuardianEnlisted
from engine.modules.pioneers.board import DECK_WATER, PIONEERS
from engine.modules.pioneers.venturing import AdventureRolled
from engine.state import State
from engine.terms import PATHS

E = TypeVar("E", bound=Event)

GAMES = 96
LEVELS = {"Beginner": ("chronobot-beginner",), "Normal": (), "Expert": ("chronobot-expert",)}

# Yardsticks in VP, for what is not scored.
SLOT_WORTH = {
    "inspiring_message": 2.0,
    "glorious_future": 1.0,
    "parallel_timeline": 1.0,
    "stable_time_rift": 0.8,
    "grim_message": -2.0,
    "collapsing_time_rift": -0.8,
}
WORTH = {**PRICES, "scientist": 2.2, "engineer": 2.2, "administrator": 2.2, "genius": 2.7}
BREAKTHROUGH_WORTH = 2.0

KEPT_EVENTS = (
    *(TrackerMoved, TrajectoryRolled, AdventureRolled),
    *(GuardianEnlisted, SlotFilled, AssetsDrafted),
)


class Played(NamedTuple):
    state: State
    scores: list[int]
    winners: tuple[int, ...]
    events: list[Event]

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def edge(self, seat: int) -> float:
        """The score less the table's mean, so that what lifts everyone cancels out."""
        return self.scores[seat] - fmean(self.scores)

    def win(self, seat: int) -> float:
        return (seat in self.winners) / len(self.winners)


class Figure(NamedTuple):
    """One without bounds is only reported."""

    name: str
    value: float
    low: float = -inf
    high: float = inf

    @property
    def missed(self) -> bool:
        return self.bounded and not self.low <= self.value <= self.high

    @property
    def bounded(self) -> bool:
        return (self.low, self.high) != (-inf, inf)

    def __str__(self) -> str:
        limits = (("at least", self.low), ("at most", self.high))
        bounds = ", ".join(f"{word} {limit:g}" for word, limit in limits if abs(limit) < inf)
        return f"  {self.name:<62}{self.value:7.2f}  {bounds}{'  MISSED' * self.missed}".rstrip()


Games = Sequence[Played]


def play(setup: Setup, seed: int) -> Played:
    game, random, events = Game(setup, seed), Random(seed), list[Event]()
    while waiting := game.waiting():
        key = AGENTS["greedy"](game.view(waiting[0]), random)
        for event in game.apply(waiting[0], key):
            if isinstance(event, KEPT_EVENTS) or (
                isinstance(event, Sealed) and key.startswith("asset:")
            ):
                events.append(event)
    scores = [score.total for score in game.scores()]
    return Played(game.position.state, scores, game.winners(), events)


def rotation(
    modules: tuple[str, ...], games: int, components: dict[str, Any] | None = None
) -> Iterator[Setup]:
    for players in (2, 3, 4):
        orders = list(permutations(PATHS, players))
        for number in range(games):
            # A stride that shares no factor with the count, so that a short run is varied too.
            lap, order = number // len(orders), orders[7 * number % len(orders)]
            yield Setup(
                players=players,
                paths=order,
                side="b" if (number + lap) % 2 else "a",
                modules=modules,
                components=components,
            )


def solo(modules: tuple[str, ...], games: int) -> Iterator[Setup]:
    for number in range(games):
        lap, path = divmod(number, len(PATHS))
        side: Any = "ab"[lap % 2]
        yield Setup(players=2, paths=(None, PATHS[path]), side=side, modules=modules)


def mean(values: Iterable[float]) -> float:
    """Of nothing it is NaN, which misses any bound."""
    listed = list(values)
    return fmean(listed) if listed else nan


def percent(values: Iterable[float]) -> float:
    return 100 * mean(values)


def box_of(games: Games) -> Box:
    return box_for(games[0].state.setup)


def seats_of(games: Games, path: str) -> list[tuple[Played, int]]:
    return [
        (game, seat)
        for game in games
        for seat, player in enumerate(game.state.players)
        if player.path == path
    ]


def mean_score(games: Games) -> float:
    return mean(score for game in games for score in game.scores)


def balance(games: Games, base: Games) -> Iterator[Figure]:
    yield Figure(
        f"mean score {mean_score(games):.1f}, less the base game's",
        mean_score(games) - mean_score(base),
        low=-2,
    )
    for path in PATHS:
        both = (seats_of(games, path), seats_of(base, path))
        score = mean(game.scores[seat] for game, seat in both[0])
        edge, was = (mean(game.edge(seat) for game, seat in seats) for seats in both)
        name = f"{path}: scores {score:.1f}, edge {was:+.1f} to {edge:+.1f}, a change of"
        yield Figure(name, edge - was, -3, 3)
        wins, was = (percent(game.win(seat) for game, seat in seats) for seats in both)
        # A move towards an even share of the wins is no fault, however large.
        gap = round(percent(1 / len(game.scores) for game, _ in both[0]) - was)
        name = f"{path}: wins {was:.0f}% to {wins:.0f}%, a change of"
        yield Figure(name, wins - was, min(0, gap) - 12, max(0, gap) + 12)


def doomsday(games: Games, base: Games) -> Iterator[Figure]:
    for way, sign in (("earlier", -1), ("later", 1)):
        moved = (any(r.now - r.was == sign for r in g.all(TrajectoryRolled)) for g in games)
        yield Figure(f"% of games in which the Impact moves {way}", percent(moved), low=15)
    eras = Counter(game.state.impact_after_era for game in games if game.state.after_impact)
    for era in sorted(eras):
        yield Figure(f"% with the Impact after Era {era}", 100 * eras[era] / len(games))
    usual = sum(count >= len(games) / 10 for count in eras.values())
    yield Figure("Eras that have the Impact in a tenth of games", usual, low=3)
    for tracker in ("save_earth", "seal_fate"):
        ends = (any(m.at_end and m.tracker == tracker for m in g.all(TrackerMoved)) for g in games)
        yield Figure(f"% in which {tracker} reaches its end", percent(ends), 1, 50)


def pioneers(games: Games, base: Games) -> Iterator[Figure]:
    rolls = [roll for game in games for roll in game.all(AdventureRolled)]
    yield Figure("Adventures per player", len(rolls) / sum(len(game.scores) for game in games))
    for deck in DECK_WATER:
        own = [r for r in rolls if max(d for d in DECK_WATER if d <= r.needed) == deck]
        yield Figure(f"% of Adventures from the {deck}+ deck", percent(r in own for r in rolls), 5)
        # With no upper bound: greedy sets out only when its odds are good.
        yield Figure("% of those that succeed", percent(roll.succeeded for roll in own), low=35)
    for path in PATHS:
        seats = seats_of(games, path)
        upgrades = [game.state.modules[PIONEERS.name].upgrades[seat] for game, seat in seats]
        yield Figure(f"{path}: % of games with a Power Upgrade", percent(map(bool, upgrades)), 50)
        # Only reported: greedy fills the best slot or two, whatever the others offer.
        for index, slot in enumerate(PIONEERS.numbers(box_of(games)).board_of(path).slots):
            name = f"{path}: % of games with slot {index + 1} filled ({slot.takes} +{slot.power})"
            yield Figure(name, percent(index in filled for filled in upgrades))
        sensors = (bool(game.state.players[seat].installed) for game, seat in seats)
        yield Figure(f"{path}: % of games with a sensor", percent(sensors), low=10)


def guardians(games: Games, base: Games) -> Iterator[Figure]:
    enlisted = [[event.guardian for event in game.all(GuardianEnlisted)] for game in games]
    players = sum(len(game.scores) for game in games)
    yield Figure("Guardians per player", sum(map(len, enlisted)) / players)
    for name, card in box_of(games).cards.items():
        if isinstance(card, Guardian):
            taken = percent(name in own for own in enlisted)
            yield Figure(f"{name}: % of games in which it is enlisted", taken, low=15)
            first = percent(own[0] == name for own in enlisted if own)
            yield Figure(f"{name}: % in which it goes first", first, high=40)


def alternate_timeline(games: Games, base: Games) -> Iterator[Figure]:
    filled: Counter[str] = Counter(event.slot for game in games for event in game.all(SlotFilled))
    rarest = min(filled[slot] for slot in SLOT_WORTH)
    yield Figure("times per game that the rarest kind of slot is filled", rarest / len(games), 0.2)
    for players in (2, 3, 4):
        own = [game for game in games if len(game.scores) == players]
        gains = [
            mean(sum(SLOT_WORTH[e.slot] for e in g.all(SlotFilled) if e.seat == seat) for g in own)
            for seat in range(players)
        ]
        by_seat = " ".join(f"{gain:+.1f}" for gain in gains)
        name = f"{players} players: VP from slots by seat {by_seat}, spread"
        yield Figure(name, max(gains) - min(gains), high=1)


def _worth(*parts: Goods, breakthroughs: int) -> float:
    goods = sum(WORTH[good] * count for part in parts for good, count in part)
    return goods + BREAKTHROUGH_WORTH * breakthroughs


def _start_worth(start: Start) -> float:
    return _worth(start.assets, start.active, start.tired, breakthroughs=start.random_breakthroughs)


def _card_worth(card: AssetCard) -> float:
    parts = (bundle(card.assets), bundle(card.active), bundle(card.tired))
    return _worth(*parts, breakthroughs=card.random_breakthroughs)


def _pick_rounds(games: Games) -> Mapping[int, list[int]]:
    """By card, the rounds in which it was picked, at four players, where every card is."""
    rounds = defaultdict(list)
    for game in (game for game in games if len(game.scores) == 4):
        for seat in range(4):
            picks = [int(e.key.partition(":")[2]) for e in game.all(Sealed) if e.seat == seat]
            for number in game.state.modules[DRAFT.name].kept[seat]:
                # The last card of a hand is taken without asking.
                rounds[number].append(picks.index(number) if number in picks else PICKS - 1)
    return rounds


def asset_draft(games: Games, base: Games) -> Iterator[Figure]:
    worth = {card.number: _card_worth(card) for card in DRAFT.numbers(box_of(games)).cards}
    choosy = [game for game in games if len(game.scores) < 4]
    kept = {
        number: percent(any(number in e.numbers for e in g.all(AssetsDrafted)) for g in choosy)
        for number in worth
    }
    rarest = min(kept, key=kept.__getitem__)
    yield Figure(f"% of 2 and 3 player games with the rarest card, {rarest}", kept[rarest], low=5)
    hands = [(game, hand) for game in games for hand in game.all(AssetsDrafted)]
    drafted = _start_worth(START) + mean(sum(map(worth.__getitem__, h.numbers)) for _, h in hands)
    printed = mean(map(_start_worth, STARTS.values()))
    yield Figure("worth of a drafted start, as % of a printed", 100 * drafted / printed, 90, 110)
    yield Figure("mean score, less the base game's", mean_score(games) - mean_score(base), -3, 3)
    numbers, rounds = list(worth), _pick_rounds(games)
    yield Figure("correlation of number and worth", correlation(numbers, [*worth.values()]), 0.9)
    early = [-mean(rounds[number]) for number in numbers]
    yield Figure("correlation of number and being picked early", correlation(numbers, early), 0.7)
    sums = [sum(h.numbers) - mean(sum(o.numbers) for o in g.all(AssetsDrafted)) for g, h in hands]
    edges = [game.edge(hand.seat) for game, hand in hands]
    yield Figure("correlation of a hand's sum and the final score", correlation(sums, edges))


def chronobot(games: Games) -> Iterator[Figure]:
    yield Figure("greedy's mean score", mean(game.scores[1] for game in games))
    yield Figure("the Chronobot's", mean(game.scores[0] for game in games))
    yield Figure("% that greedy wins", percent(game.win(1) for game in games))


CHECKS: dict[str, Callable[[Games, Games], Iterator[Figure]]] = {
    "doomsday": doomsday,
    "pioneers": pioneers,
    "guardians": guardians,
    "alternate-timeline": alternate_timeline,
    "asset-draft": asset_draft,
}


def report(title: str, figures: Iterable[Figure]) -> int:
    """Returns the number of misses."""
    listed = list(figures)
    print(title, *listed, sep="\n", flush=True)
    return sum(figure.missed for figure in listed)


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def main(arguments: Sequence[str] | None = None) -> int:
    names = [*CHECKS, "chronobot"]
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument(
        "--games", type=_positive, default=GAMES, help="for each module and number of players"
    )
    parser.add_argument("--only", choices=names, action="append", help="may be repeated")
    parser.add_argument("--jobs", type=_positive, help="processes; by default one for each core")
    options = parser.parse_args(arguments)
    chosen, misses = options.only or names, 0

    with ProcessPoolExecutor(options.jobs) as pool:

        def run(setups: Iterable[Setup]) -> Games:
            listed = list(setups)
            return list(pool.map(play, listed, range(len(listed)), chunksize=4))

        modules = [name for name in CHECKS if name in chosen]
        base = run(rotation((), options.games)) if modules else []
        for name in modules:
            games = run(rotation((name,), options.games))
            figures = (*CHECKS[name](games, base), *balance(games, base))
            misses += report(f"{name}, {len(games)} games", figures)
        for level, extra in LEVELS.items() if "chronobot" in chosen else ():
            games = run(solo(("chronobot", *extra), options.games))
            report(f"The Chronobot at {level}, {len(games)} games", chronobot(games))
    print(f"Bounds missed: {misses}")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
