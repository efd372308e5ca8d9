"""Random four-player games beside Catanatron, a pure-Python engine built for simulation speed.

    pip install catanatron==3.2.1
    python -m benchmarks.engine_speed

Both engines list the options, pick one and apply it, and both are timed from setup to the end.
Times are CPU time, taken in short alternating rounds so that other load falls on both alike.
"""

import argparse
import gc
import resource
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import count, islice
from random import Random
from statistics import median
from time import process_time
from typing import NamedTuple

from engine import Game, Setup

try:
    import catanatron
    from catanatron.game import TURNS_LIMIT
except ImportError:
    sys.exit("This benchmark needs Catanatron: pip install catanatron==3.2.1")

SETUPS = (Setup(players=4), Setup(players=4, side="b"))
ROUND_SECONDS = 0.25
COPIED_GAMES = 10


class Work(NamedTuple):
    # What the race is decided by: choices among two or more options, or copies.
    counted: int
    # Moves that had to be made although they were the only option.
    forced: int = 0


def our_game(seed: int, watch: Callable[[Game], object] | None = None) -> Work:
    random = Random(seed)
    game = Game(SETUPS[seed % len(SETUPS)], seed)
    decisions = moves = 0
    while waiting := game.waiting():
        options = game.options(waiting[0])
        moves += 1
        decisions += len(options) > 1
        game.apply(waiting[0], random.choice(options))
        if watch:
            watch(game)
    return Work(decisions, moves - decisions)


def their_game(seed: int, watch: Callable[[catanatron.Game], object] | None = None) -> Work:
    random = Random(seed)
    game = catanatron.Game([catanatron.RandomPlayer(color) for color in catanatron.Color], seed)
    decisions = moves = 0
    while game.winning_color() is None and game.state.num_turns < TURNS_LIMIT:
        options = game.state.playable_actions
        moves += 1
        decisions += len(options) > 1
        game.execute(random.choice(options))
        if watch:
            watch(game)
    return Work(decisions, moves - decisions)


@dataclass
class Contender:
    """Some work, done over and over. Each item of `work` says how much was just done."""

    work: Iterator[Work]
    done: int = 0
    forced: int = 0
    seconds: float = 0

    @property
    def rate(self) -> float:
        return self.done / self.seconds

    @property
    def rate_with_forced(self) -> float:
        return (self.done + self.forced) / self.seconds

    def run_round(self) -> float:
        start, done = process_time(), 0
        while (elapsed := process_time() - start) < ROUND_SECONDS:
            work = next(self.work)
            done += work.counted
            self.forced += work.forced
        self.done += done
        self.seconds += elapsed
        return done / elapsed


def race(ours: Contender, theirs: Contender, rounds: int) -> list[float]:
    """Our rate over theirs in each round. One untimed go each fills the caches first."""
    next(ours.work)
    next(theirs.work)
    return [ours.run_round() / theirs.run_round() for _ in range(rounds)]


def report_decisions(rounds: int) -> None:
    # Catanatron takes a seed of 0 for no seed.
    ours, theirs = Contender(map(our_game, count(1))), Contender(map(their_game, count(1)))
    ratios = race(ours, theirs, rounds)
    print("Decisions a second, among two or more options")
    for name, side in (("Anachrony", ours), ("Catanatron", theirs)):
        moves = side.rate_with_forced
        print(f"  {name:12}{side.rate:10,.0f}  ({moves:,.0f} if forced moves were counted)")
    print(
        f"  ratio       {ours.rate / theirs.rate:10.2f}  (aim: at least 1;"
        f" by round {min(ratios):.2f} to {max(ratios):.2f}, median {median(ratios):.2f})"
    )
    with_forced = ours.rate_with_forced / theirs.rate_with_forced
    print(f"  with forced {with_forced:10.2f}  (aim: at least 1.5)")


def halfway(play: Callable[..., Work], seed: int) -> Game | catanatron.Game:
    positions = []
    play(seed, lambda game: positions.append(game.copy()))
    return positions[len(positions) // 2]


def copying(play: Callable[..., Work]) -> Iterator[Work]:
    games = [halfway(play, seed) for seed in range(1, COPIED_GAMES + 1)] * 20
    while True:
        for game in games:
            game.copy()
        yield Work(len(games))


def report_copies(rounds: int) -> None:
    ours, theirs = Contender(copying(our_game)), Contender(copying(their_game))
    race(ours, theirs, rounds)
    print("A mid-game copy, µs")
    print(f"  Anachrony   {1e6 / ours.rate:10.1f}")
    print(f"  Catanatron  {1e6 / theirs.rate:10.1f}")
    print(f"  ratio       {theirs.rate / ours.rate:10.2f}  (aim: at most 0.20)")


def report_largest_save(games: int) -> None:
    sizes: set[int] = set()
    for seed in range(games):
        our_game(seed, lambda game: sizes.add(len(game.save())))
    print(f"Largest saved state in {games:,} games: {max(sizes):,} bytes  (aim: under 10,000)")


def report_memory(games: int) -> None:
    print("Memory  (aim: flat, once the caches have filled)")
    seeds = count(1_000_000)
    played = 0
    for milestone in sorted({games * fifth // 5 for fifth in range(6)}):
        for seed in islice(seeds, milestone - played):
            our_game(seed)
        played = milestone
        gc.collect()
        blocks = sys.getallocatedblocks()
        print(f"  after {played:5,} games {peak_megabytes():7.1f} MB peak, {blocks:,} live blocks")


def peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / (1e6 if sys.platform == "darwin" else 1e3)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser(description="The engine's speed, beside Catanatron's.")
    parser.add_argument("--rounds", type=positive, default=20, help="timed rounds for each engine")
    parser.add_argument("--games", type=positive, default=1000, help="games to watch memory over")
    arguments = parser.parse_args()
    # First, or the peak would be that of the other measurements.
    report_memory(arguments.games)
    report_decisions(arguments.rounds)
    report_copies(max(1, arguments.rounds // 4))
    report_largest_save(max(1, arguments.games // 10))


if __name__ == "__main__":
    main()
