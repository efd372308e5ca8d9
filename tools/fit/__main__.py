"""python -m tools.fit: rounds of self-play and learning, each of which rewrites the weights."""

import argparse
import gc
import pickle
import time
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path
from random import Random
from statistics import fmean

from engine.agents.evaluation.network import Network
from engine.agents.evaluation.weights import FILE_NAME, Weights, encode
from tools.fit.learning import FIRST_LAMBDA, LAST_LAMBDA, Model, Samples
from tools.fit.self_play import Trail, play, some_setup

WEIGHTS = Path("engine/agents/evaluation") / FILE_NAME
# Games in a round have seeds from here on, far from those of any benchmark.
FIRST_SEED = 10**9
GAMES_A_ROUND = 100
ROUNDS_REMEMBERED = 40
# `greedy` plays the first rounds, so that learning begins from sensible games.
GREEDY_ROUNDS = 4
# Targets are worked out afresh for each pass, which is how news travels back to the first Era.
PASSES_A_ROUND = 8
ROUNDS_A_PASS = 4
FACTS_KEPT = 1_000_000

Batch = tuple[Samples, dict[str, int], dict[str, list[int]]]


def play_batch(weights: Weights | None, seeds: range) -> Batch:
    """The samples, their columns, and the scores by kind of game."""
    gc.disable()
    network = Network(weights, room=FACTS_KEPT) if weights else None
    trails: list[Trail] = []
    scores: dict[str, list[int]] = {}
    for seed in seeds:
        setup = some_setup(Random(seed))
        played = play(setup, seed, network)
        trails += played
        kind = "solo" if len(played) == 1 else f"{setup.players} players"
        scores.setdefault(kind, []).extend(trail.score for trail in played)
    names: dict[str, int] = {}
    samples = Samples.of(trails, names)
    gc.enable()
    return samples, names, scores


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40, help="the round at which to stop")
    parser.add_argument("--processes", type=int, default=2)
    parser.add_argument("--checkpoint", type=Path, help="a file to resume from and save to")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()

    model, memory, done = Model(seed=1), deque[Samples](maxlen=ROUNDS_REMEMBERED), 0
    if arguments.checkpoint and arguments.checkpoint.exists():
        model, memory, done = pickle.loads(arguments.checkpoint.read_bytes())
    with ProcessPoolExecutor(arguments.processes) as pool:
        for number in range(done, arguments.rounds):
            began, share = time.monotonic(), arguments.processes
            weights = model.fitted() if number >= GREEDY_ROUNDS else None
            seeds = range(FIRST_SEED, 2 * FIRST_SEED)[number * GAMES_A_ROUND :][:GAMES_A_ROUND]
            parts = [seeds[first::share] for first in range(share)]
            batches = list(pool.map(play_batch, [weights] * share, parts))
            memory.append(Samples.joined([model.adopt(*batch[:2]) for batch in batches]))
            # Early games are soon outgrown, so the memory lengthens as play settles.
            recent = list(memory)[-(1 + 2 * number // 3) :]
            rate = max(6e-4, 4e-3 * 0.96**number)
            trace = max(LAST_LAMBDA, FIRST_LAMBDA - 0.015 * number)
            for _ in range(PASSES_A_ROUND):
                rounds = Random(model.random.random()).choices(recent, k=ROUNDS_A_PASS)
                error = model.learn(Samples.joined(rounds), rate, trace)
            arguments.out.write_bytes(encode(model.fitted()))
            if arguments.checkpoint:
                arguments.checkpoint.write_bytes(pickle.dumps((model, memory, number + 1)))
            kinds = sorted({kind for *_, scores in batches for kind in scores})
            means = ", ".join(
                f"{kind} {fmean(s for *_, scores in batches for s in scores.get(kind, ())):.1f}"
                for kind in kinds
            )
            seconds = time.monotonic() - began
            print(f"Round {number + 1}: {means}; error {error:.2f}; {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
