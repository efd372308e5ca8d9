"""The network of `engine.agents.evaluation.network` in NumPy, fitted to TD(lambda) targets."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray
from scipy import sparse  # type: ignore[import-untyped]

from engine.agents.evaluation.network import GATES
from engine.agents.evaluation.terms import EXPECTED, SCORED, Fact
from engine.agents.evaluation.timing import gates
from engine.agents.evaluation.weights import Weights
from tools.fit.self_play import Trail

Array = NDArray[np.float32]

# Room for this many features.
COLUMNS = 1024
# How much of a target comes from what happened later, rather than from the next estimate.
LAMBDA = 0.6
BATCH = 512
RATE = 6e-4
# The pull of the weights toward those that they started from, and the share of it that the linear
# part has, so that the units take only what that cannot explain.
PULL, LINEAR_PULL = 2e-2, 0.05
# The weights that play are a running mean, which is steadier than the last step.
SMOOTHING = 0.002


@dataclass
class Samples:
    """Positions to learn from, a row each, with each trail's in order."""

    # A sparse matrix, with a column for each feature.
    features: Any
    gates: Array
    # The part of the value that is not fitted.
    given: Array
    # As in `Trail`.
    leaps: NDArray[np.bool_]
    # The final score on a trail's last position, and otherwise NaN.
    finals: Array

    @classmethod
    def of(cls, trails: Sequence[Trail], names: dict[str, int]) -> Self:
        """The trails' positions. A feature that is new to `names` is given the next column."""

        @cache
        def spelled(fact: Fact) -> tuple[list[int], list[float], float]:
            """A fact's columns, its sizes in them, and its VP that are not fitted."""
            found = [(name, size) for name, size in fact[0](*fact[1:]) if size]
            fitted = [(name, size) for name, size in found if name not in (SCORED, EXPECTED)]
            given = sum(size for name, size in found if name in (SCORED, EXPECTED))
            columns = [names.setdefault(name, len(names)) for name, _ in fitted]
            return columns, [size for _, size in fitted], given

        readings = [reading for trail in trails for reading in trail.readings]
        columns: list[int] = []
        sizes: list[float] = []
        ends, given = [0], []
        for reading in readings:
            known = 0.0
            for own_columns, own_sizes, vp in map(spelled, reading.facts):
                columns += own_columns
                sizes += own_sizes
                known += vp
            ends.append(len(columns))
            given.append(known)
        features = sparse.csr_matrix((sizes, columns, ends), (len(readings), COLUMNS), np.float32)
        features.sum_duplicates()
        finals = np.full(len(readings), np.nan, np.float32)
        finals[np.cumsum([len(t.readings) for t in trails]) - 1] = [t.score for t in trails]
        return cls(
            features,
            np.array([gates(one.eras_left, one.activity) for one in readings], np.float32),
            np.array(given, np.float32),
            np.array([leap for trail in trails for leap in trail.leaps]),
            finals,
        )

    @classmethod
    def joined(cls, parts: Sequence[Self]) -> Self:
        fields = ("gates", "given", "leaps", "finals")
        arrays = (np.concatenate([getattr(part, name) for part in parts]) for name in fields)
        return cls(sparse.vstack([part.features for part in parts], "csr"), *arrays)


class Model:
    """The network while it learns: its weights, their running mean, and Adam's state."""

    def __init__(self, start: Weights) -> None:
        self.random = np.random.default_rng(1)
        # The column of each feature.
        self.names = {name: column for column, name in enumerate(start.inputs)}
        inputs = np.zeros((COLUMNS, GATES + len(start.outputs)), np.float32)
        inputs[: len(self.names)] = list(start.inputs.values())
        self._start = [inputs, np.array(start.outputs, np.float32)]
        self.weights = [weights.copy() for weights in self._start]
        self.smoothed = [weights.copy() for weights in self.weights]
        self._means = [np.zeros_like(weights) for weights in self.weights]
        self._squares = [np.zeros_like(weights) for weights in self.weights]
        self._steps = 0

    def fitted(self) -> Weights:
        """The weights to play with."""
        inputs, outputs = self.smoothed
        rows = {name: inputs[self.names[name]].tolist() for name in sorted(self.names)}
        return Weights(rows, outputs.tolist())

    def adopt(self, samples: Samples, names: dict[str, int]) -> Samples:
        """Samples that were made with other columns, in this model's."""
        columns = [self.names.setdefault(name, len(self.names)) for name in names]
        features = samples.features.copy()
        features.indices = np.array(columns, np.int32)[features.indices]
        return replace(samples, features=features)

    def values(self, samples: Samples) -> Array:
        inputs, outputs = self.weights
        lanes = samples.features @ inputs
        parts = lanes[:, :GATES] + np.maximum(lanes[:, GATES:], 0) @ outputs
        values: Array = samples.given + (parts * samples.gates).sum(axis=1)
        return values

    def targets(self, samples: Samples) -> Array:
        """The value that each position should have had, given the surprises that followed it.

        A leap's own step is no evidence, so the surprises after it pass over it.
        """
        values = self.values(samples)
        last = ~np.isnan(samples.finals)
        surprises = np.where(last, samples.finals, np.roll(values, -1)) - values
        surprises[samples.leaps] = 0
        carried = np.where(last, 0, np.where(samples.leaps, 1, LAMBDA)).tolist()
        errors, later = surprises.tolist(), 0.0
        for index in reversed(range(len(errors))):
            later = errors[index] = errors[index] + carried[index] * later
        return values + np.array(errors, np.float32)

    def learn(self, samples: Samples) -> None:
        """Makes one pass over the samples."""
        wanted = self.targets(samples) - samples.given
        usable = self.random.permutation(np.flatnonzero(~samples.leaps))
        steps = len(usable) // BATCH
        for rows in usable[: steps * BATCH].reshape(steps, BATCH):
            features, opened = samples.features[rows], samples.gates[rows]
            inputs, outputs = self.weights
            lanes = features @ inputs
            levels = np.maximum(lanes[:, GATES:], 0)
            errors = ((lanes[:, :GATES] + levels @ outputs) * opened).sum(axis=1) - wanted[rows]
            by_gate = opened * (errors / BATCH)[:, None]
            by_lane = np.hstack([by_gate, (by_gate @ outputs.T) * (levels > 0)])
            pulls = [PULL * (inputs - self._start[0]), PULL * (outputs - self._start[1])]
            pulls[0][:, :GATES] *= LINEAR_PULL
            self._adam([features.T @ by_lane + pulls[0], levels.T @ by_gate + pulls[1]])

    def _adam(self, slopes: list[Array]) -> None:
        self._steps += 1
        rate = RATE * (1 - 0.999**self._steps) ** 0.5 / (1 - 0.9**self._steps)
        for index, slope in enumerate(slopes):
            mean, square, weights = self._means[index], self._squares[index], self.weights[index]
            mean += 0.1 * (slope - mean)
            square += 0.001 * (slope * slope - square)
            weights -= rate * mean / (np.sqrt(square) + 1e-4)
            # Numbers that have decayed to almost nothing are very slow to multiply.
            for numbers in (weights, mean, square):
                numbers[np.abs(numbers) < 1e-15] = 0
            self.smoothed[index] += SMOOTHING * (weights - self.smoothed[index])
