"""How well the computer players play, and what their thinking costs.

python -m benchmarks.strength [--jobs N] [--share 0.1] [--seed S] [MATCH ...]

A match is one of `MATCHES`, or two names with a hyphen between, such as `normal-chronossus-hard`.
`solo` stands for all of `SOLO_MATCHES`, and `master` for all of `MASTER_MATCHES`.
"""

import argparse
import resource
import sys
import time
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import permutations
from multiprocessing import get_context
from random import Random
from statistics import fmean
from typing import Literal, NamedTuple

from msgspec.structs import replace

from bot.cli.intervals import mean_text, share_text
from bot.cli.line_up import automata, opponents
from bot.cli.matches import cores
from engine import Game, Setup
from engine.agents import AGENTS
from engine.events import TurnEnded
from engine.model.terms import PATHS

# Fitting uses seeds from 1,000,000,000 on, and tuning those below this.
FIRST_SEED = 500_000


class Match(NamedTuple):
    """Who plays whom, and how often."""

    # The first is the one that is measured.
    agents: tuple[str, ...]
    games: int
    side: Literal["a", "b"] = "a"
    # Those of a game between players.
    modules: tuple[str, ...] = ()
    # How many games in a row share a seed. With 2, two agents play each deal from both seats,
    # which takes its luck out of the margin.
    games_a_deal: int = 1


MATCHES = {
    "hard-chronobot": Match(("hard", "chronobot"), 200),
    "four-hard": Match(("hard",) * 4, 40),
    "hard-greedy": Match(("hard", "greedy"), 100),
    "hard-normal": Match(("hard", "normal"), 100),
    "normal-easy": Match(("normal", "easy"), 100),
}
# Each named difficulty but the first Chronobot's Normal, which is above.
SOLO_MATCHES = {
    f"hard-{name}": Match(("hard", name), 32) for name in opponents() if name not in automata()
}
MASTER_MATCHES = {
    "master-hard": Match(("master", "hard"), 100, games_a_deal=2),
    "master-hard-modules": Match(("master", "hard"), 60, "b", ("pioneers", "guardians"), 2),
    "master-three-hard": Match(("master", "hard", "hard", "hard"), 40),
    "master-chronossus": Match(("master", "chronossus"), 60),
}


class Outcome(NamedTuple):
    """How one game went for the agent that is measured."""

    won: float
    # Of the measured agent's seats, and of the others.
    scores: list[int]
    rival_scores: list[int]
    evacuated: int
    with_a_superproject: int
    # CPU seconds: for all decisions of one turn, and for each other question.
    turns: list[float]
    questions: list[float]
    # The mean CPU seconds of a rival's turn, its other questions included. 0 for an automaton.
    rival_turn: float
    peak_megabytes: float


def seating(agents: tuple[str, ...], number: int) -> tuple[Setup, tuple[str, ...]]:
    """A game's setup and agents by seat. They move on a seat each game, as the Paths rotate."""
    if level := opponents().get(agents[1]):
        path = PATHS[number % len(PATHS)]
        return Setup(players=2, paths=(None, path), modules=level.modules), agents[::-1]
    players, kinds = len(agents), len(set(agents))
    orders = list(permutations(PATHS, players))
    # A stride that shares no factor with their number spreads a short run over all of them.
    paths = orders[number // kinds * 7 % len(orders)]
    seated = tuple(agents[(seat + number) % players] for seat in range(players))
    return Setup(players=players, paths=paths), seated


def play(match: Match, number: int, first_seed: int) -> Outcome:
    agents, seed = match.agents, first_seed + number // match.games_a_deal
    setup, seated = seating(agents, number)
    setup = replace(setup, side=match.side, modules=setup.modules + match.modules)
    game = Game(setup, seed)
    randoms = [Random(f"{seed}/{seat}") for seat in range(setup.players)]
    measured = [seat for seat, agent in enumerate(seated) if agent == agents[0]]
    turns, questions, thought = [], [], 0.0
    rival_seconds, rival_turns = 0.0, 0
    while not game.over:
        seat, in_turn = game.waiting()[0], game.position.state.phase == "action_rounds"
        began = time.process_time()
        key = AGENTS[seated[seat]](game.view(seat), randoms[seat])
        seconds = time.process_time() - began
        events = game.apply(seat, key)
        if seat not in measured:
            rival_seconds += seconds
            rival_turns += TurnEnded(seat) in events
            continue
        if not in_turn:
            questions.append(seconds)
        elif TurnEnded(seat) in events:
            turns.append(thought + seconds)
            thought = 0.0
        else:
            thought += seconds
    totals, winners = [score.total for score in game.scores()], game.winners()
    return Outcome(
        sum(seat in measured for seat in winners) / len(winners),
        [totals[seat] for seat in measured],
        [total for seat, total in enumerate(totals) if seat not in measured],
        sum(seat in measured for seat in game.position.state.evacuated),
        sum(game.scores()[seat].superprojects > 0 for seat in measured),
        turns,
        questions,
        rival_seconds / max(1, rival_turns),
        _peak_megabytes(),
    )


def _peak_megabytes() -> float:
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return peak / 1e6 if sys.platform == "darwin" else peak * 1024 / 1e6


def row(name: str, outcomes: Sequence[Outcome], games_a_deal: int = 1) -> str:
    rivals = [score for outcome in outcomes for score in outcome.rival_scores]
    seats = sum(len(outcome.scores) for outcome in outcomes)
    turns = [seconds for outcome in outcomes for seconds in outcome.turns]
    questions = [seconds for outcome in outcomes for seconds in outcome.questions]
    margins = [fmean(one.scores) - fmean(one.rival_scores) for one in outcomes if rivals]
    # The games of one deal are not independent, so the interval is of the deals' means.
    margins = [
        fmean(margins[at : at + games_a_deal]) for at in range(0, len(margins), games_a_deal)
    ]
    rival_turn = fmean(outcome.rival_turn for outcome in outcomes)
    cells = (
        name,
        len(outcomes),
        share_text(sum(outcome.won for outcome in outcomes), len(outcomes)) if rivals else "",
        mean_text([fmean(outcome.scores) for outcome in outcomes]),
        f"{fmean(rivals):.1f}" if rivals else "",
        mean_text(margins) if rivals else "",
        share_text(sum(outcome.evacuated for outcome in outcomes), seats),
        f"{sum(outcome.with_a_superproject for outcome in outcomes) / seats:.0%}",
        # Power up, Warp and the rest are charged to the turns.
        f"{(sum(turns) + sum(questions)) / len(turns):.3f} s",
        f"{rival_turn:.3f} s" if rival_turn else "",
        f"{max(turns + questions):.2f} s",
        f"{max(outcome.peak_megabytes for outcome in outcomes):.0f} MB",
    )
    return "| " + " | ".join(map(str, cells)) + " |"


def match_named(name: str) -> Match | None:
    """The match of this name, or None if it is of no agents that can play each other."""
    if known := (MATCHES | SOLO_MATCHES | MASTER_MATCHES).get(name):
        return known
    first, _, rest = name.partition("-")
    if first in AGENTS and rest in opponents():
        return Match((first, rest), 100)
    agents = tuple(name.split("-"))
    return Match(agents, 100) if 2 <= len(agents) <= 4 and set(agents) <= set(AGENTS) else None


def main() -> None:
    parser = argparse.ArgumentParser(description="How well the computer players play.")
    names = ", ".join(MATCHES | MASTER_MATCHES)
    parser.add_argument("matches", nargs="*", help=f"{names}, solo, master, or AGENT-AGENT")
    parser.add_argument("--jobs", type=int, default=cores())
    parser.add_argument("--share", type=float, default=1, help="of each match's games to play")
    parser.add_argument("--seed", type=int, default=FIRST_SEED)
    arguments = parser.parse_args()
    matches: dict[str, Match] = {}
    for name in arguments.matches or MATCHES:
        if name == "solo":
            matches |= SOLO_MATCHES
        elif name == "master":
            matches |= MASTER_MATCHES
        else:
            matches[name] = match_named(name) or parser.error(f"there is no match {name!r}")

    print("| Match | Games | Wins | Score | Rival | Margin | Evacuate | Superproject ", end="")
    print("| CPU a turn | Rival's | Longest | Memory |\n" + "|---" * 12 + "|")
    with ProcessPoolExecutor(arguments.jobs, get_context("spawn")) as pool:
        for name, match in matches.items():
            numbers = range(max(1, round(match.games * arguments.share)))
            outcomes = list(pool.map(partial(play, match, first_seed=arguments.seed), numbers))
            print(row(name, outcomes, match.games_a_deal), flush=True)


if __name__ == "__main__":
    main()
