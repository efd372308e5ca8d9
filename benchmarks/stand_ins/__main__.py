"""Checks by self-play that the numbers which we had to make up are sane.

    python -m benchmarks.stand_ins [--games N] [--only MODULE] [--agent NAME] [--seed S] [--jobs N]

Each module is played alone at 2, 3 and 4 players, with the Paths in every order of seats and both
board sides, and compared with the base game on the same seeds. The bounds are meant for the
default number of games: with far fewer, chance alone will miss some. They were set for greedy, a
weak player, so this finds numbers that are broken, and does not prove them balanced. A stronger
agent shows whether a miss comes from greedy's habits.
"""

import argparse
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from benchmarks.stand_ins.checks import CHECKS, balance, chronobot
from benchmarks.stand_ins.figures import report
from benchmarks.stand_ins.games import Games, play, rotation, solo
from engine import Setup
from engine.agents import AGENTS

GAMES = 96
LEVELS = {"Beginner": ("chronobot-beginner",), "Normal": (), "Expert": ("chronobot-expert",)}


def _positive(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def main(arguments: Sequence[str] | None = None) -> int:
    names = [*CHECKS, "chronobot"]
    parser = argparse.ArgumentParser(
        prog="python -m benchmarks.stand_ins", description=__doc__.partition("\n")[0]
    )
    parser.add_argument(
        "--games", type=_positive, default=GAMES, help="for each module and number of players"
    )
    parser.add_argument("--only", choices=names, action="append", help="may be repeated")
    parser.add_argument("--agent", choices=AGENTS, default="greedy", help="plays every seat")
    parser.add_argument("--seed", type=int, default=0, help="the first; tune from 10000 on")
    parser.add_argument("--jobs", type=_positive, help="processes; by default one for each core")
    options = parser.parse_args(arguments)
    chosen, misses = options.only or names, 0

    with ProcessPoolExecutor(options.jobs) as pool:

        def run(setups: Iterable[Setup]) -> Games:
            listed = list(setups)
            seeds = range(options.seed, options.seed + len(listed))
            return list(pool.map(partial(play, options.agent), listed, seeds, chunksize=4))

        modules = [name for name in CHECKS if name in chosen]
        base = run(rotation((), options.games)) if modules else []
        for name in modules:
            games = run(rotation((name,), options.games))
            figures = (*CHECKS[name](games, base), *balance(games, base))
            misses += report(f"{name}, {len(games)} games", figures)
        if "chronobot" in chosen:
            for level, extra in LEVELS.items():
                games = run(solo(("chronobot", *extra), options.games))
                report(f"The Chronobot at {level}, {len(games)} games", chronobot(games))
    print(f"Bounds missed: {misses}")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
