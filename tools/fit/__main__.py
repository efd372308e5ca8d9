"""python -m tools.fit: rounds of self-play and learning, from `start.json` to the shipped weights.

The result depends on the code alone, and not on the number of processes or on `--keep`.
"""

import argparse
import gc
import pickle
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import NamedTuple

from engine.agents.evaluation.network import Network
from engine.agents.evaluation.weights import FILE_NAME, Weights, decode, encode
from tools.fit.learning import Model, Samples
from tools.fit.self_play import play, some_setup

START = Path(__file__).with_name("start.json")
WEIGHTS = Path("engine/agents/evaluation") / FILE_NAME
# The games have seeds from here on, far from those of any benchmark or of `start.json`.
FIRST_SEED = 2 * 10**9
ROUNDS = 3
GAMES_A_ROUND = 800
GAMES_A_BATCH = 25
# Targets are worked out afresh for each pass, which is how news travels back to the first Era.
PASSES = 12
# The rest of what is learnt is noise, as fits to two halves of the games show by how they differ.
TRUST = 0.65
FACTS_KEPT = 1_000_000


class Batch(NamedTuple):
    """What a process brings back from some games."""

    samples: Samples
    # The column that each feature has in these samples.
    columns: dict[str, int]


def play_batch(weights: bytes, keep: Path | None, first_seed: int) -> Batch:
    """Plays a batch of games with this weights file, unless `keep` has them already."""
    kept = keep and keep / f"{first_seed}-{sha256(weights).hexdigest()[:16]}.pickle"
    if kept and kept.exists():
        return Batch(*pickle.loads(kept.read_bytes()))
    gc.disable()
    network = Network(decode(weights), room=FACTS_KEPT)
    seeds = range(first_seed, first_seed + GAMES_A_BATCH)
    trails = [trail for seed in seeds for trail in play(some_setup(Random(seed)), seed, network)]
    columns: dict[str, int] = {}
    batch = Batch(Samples.of(trails, columns), columns)
    gc.enable()
    if kept:
        kept.write_bytes(pickle.dumps(tuple(batch)))
    return batch


def learn(start: bytes, batches: list[Batch]) -> bytes:
    """The weights file that all the games so far make of the starting one."""
    model = Model(decode(start))
    samples = Samples.joined([model.adopt(*batch) for batch in batches])
    for _ in range(PASSES):
        model.learn(samples)
    return encode(model.fitted())


def tempered(start: Weights, learnt: Weights) -> Weights:
    """Weights that go only `TRUST` of the way from the start. A new feature goes all of it."""

    def between(old: list[float], new: list[float]) -> list[float]:
        return [was + TRUST * (now - was) for was, now in zip(old, new, strict=True)]

    inputs = {
        name: between(start.inputs.get(name, row), row) for name, row in learnt.inputs.items()
    }
    return Weights(inputs, list(map(between, start.outputs, learnt.outputs)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=ROUNDS)
    parser.add_argument("--processes", type=int, default=2)
    parser.add_argument("--keep", type=Path, help="a folder for the games, so a run can resume")
    parser.add_argument("--out", type=Path, default=WEIGHTS)
    arguments = parser.parse_args()
    if arguments.keep:
        arguments.keep.mkdir(parents=True, exist_ok=True)

    start = weights = START.read_bytes()
    batches: list[Batch] = []
    with ProcessPoolExecutor(arguments.processes) as pool:
        for number in range(arguments.rounds):
            began, first = time.monotonic(), FIRST_SEED + number * GAMES_A_ROUND
            seeds = range(first, first + GAMES_A_ROUND, GAMES_A_BATCH)
            batches += pool.map(partial(play_batch, weights, arguments.keep), seeds)
            weights = learn(start, batches)
            print(f"Round {number + 1}: {time.monotonic() - began:.0f} s", flush=True)
    result = encode(tempered(decode(start), decode(weights)))
    arguments.out.write_bytes(result)
    print(f"SHA-256 {sha256(result).hexdigest()}")


if __name__ == "__main__":
    main()
