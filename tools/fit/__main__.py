"""python -m tools.fit: rounds of self-play and learning, each of which rewrites the weights."""

import argparse
import gc
import pickle
import time
from collections import deque
from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean
from typing import NamedTuple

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


class Batch(NamedTuple):
    """What one process brings back from its share of a round's games."""

    samples: Samples
    # The column that each feature has in these samples.
    columns: dict[str, int]
    # The final scores, by kind of game.
    scores: dict[str, list[int]]


def play_batch(weights: Weights | None, seeds: range) -> Batch:
    """Plays a game for each seed, with these weights or else with `greedy`."""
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
    columns: dict[str, int] = {}
    samples = Samples.of(trails, columns)
    gc.enable()
    return Batch(samples, columns, scores)


def play_round(pool: Executor, processes: int, model: Model, number: int) -> list[Batch]:
    weights = model.fitted() if number >= GREEDY_ROUNDS else None
    first = FIRST_SEED + number * GAMES_A_ROUND
    seeds = range(first, first + GAMES_A_ROUND)
    shares = [seeds[process::processes] for process in range(processes)]
    return list(pool.map(partial(play_batch, weights), shares))


def learn_round(model: Model, memory: deque[Samples], number: int) -> float:
    """Learns from the recent rounds' games, and returns the last pass's error."""
    # Early games are soon outgrown, so the memory lengthens as play settles.
    recent = list(memory)[-(1 + 2 * number // 3) :]
    rate = max(6e-4, 4e-3 * 0.96**number)
    trace = max(LAST_LAMBDA, FIRST_LAMBDA - 0.015 * number)
    for _ in range(PASSES_A_ROUND):
        rounds = Random(model.random.random()).choices(recent, k=ROUNDS_A_PASS)
        error = model.learn(Samples.joined(rounds), rate, trace)
    return error


def mean_scores(batches: list[Batch]) -> str:
    scores: dict[str, list[int]] = {}
    for batch in batches:
        for kind, own in batch.scores.items():
            scores.setdefault(kind, []).extend(own)
    return ", ".join(f"{kind} {fmean(scores[kind]):.1f}" for kind in sorted(scores))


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
            began = time.monotonic()
            batches = play_round(pool, arguments.processes, model, number)
            adopted = [model.adopt(batch.samples, batch.columns) for batch in batches]
            memory.append(Samples.joined(adopted))
            error = learn_round(model, memory, number)
            arguments.out.write_bytes(encode(model.fitted()))
            if arguments.checkpoint:
                arguments.checkpoint.write_bytes(pickle.dumps((model, memory, number + 1)))
            means, seconds = mean_scores(batches), time.monotonic() - began
            print(f"Round {number + 1}: {means}; error {error:.2f}; {seconds:.0f} s", flush=True)


if __name__ == "__main__":
    main()
