"""The network that turns a position's facts into the final score to expect.

It has a linear part and one hidden layer, both scaled by the time left. A feature's weights for
all units lie side by side in one integer, each in a *lane* of bits, so that one addition adds them
all. That is what makes a network quick enough in plain Python, and the same on any machine.
"""

from collections.abc import Iterable
from functools import cache
from math import fsum
from operator import mul
from struct import Struct

from engine.agents.evaluation.terms import EXPECTED, SCORED, Fact, Reading
from engine.agents.evaluation.timing import gates
from engine.agents.evaluation.weights import WEIGHT_PARTS, Weights, shipped_weights

GATES = len(gates(0, 0))
# A feature of size 1 is this many parts, so that all sums are of whole numbers.
FEATURE_PARTS = 64
LANE_BITS = 32
# About 13 MB with all that they refer to. A turn of `hard` meets far fewer.
MOST_FACTS_KEPT = 10_000


def _side_by_side(lanes: Iterable[float]) -> int:
    return sum(
        round(lane * WEIGHT_PARTS) << (LANE_BITS * index) for index, lane in enumerate(lanes)
    )


class _Sums(dict[Fact, int]):
    """A cache of what each fact adds to every lane. A feature that was never fitted adds 0."""

    def __init__(self, rows: dict[str, int], room: int) -> None:
        self.rows, self.room = rows, room

    def __missing__(self, fact: Fact) -> int:
        if len(self) >= self.room:
            self.clear()
        rows, total = self.rows, 0
        for name, size in fact[0](*fact[1:]):
            if size:
                total += round(size * FEATURE_PARTS) * rows.get(name, 0)
        self[fact] = total
        return total


class Network:
    """A set of weights, packed for speed. It remembers up to `room` facts.

    The first lane holds the VP that are not fitted. Then come one for each gate, which make the
    linear part, and one for each hidden unit.
    """

    def __init__(self, weights: Weights, room: int = MOST_FACTS_KEPT) -> None:
        rows = {name: _side_by_side((0, *row)) for name, row in weights.inputs.items()}
        rows |= dict.fromkeys((SCORED, EXPECTED), _side_by_side((1,)))
        lanes = 1 + GATES + len(weights.outputs)
        self._sums = _Sums(rows, room)
        self._outputs = weights.outputs
        self._lanes = Struct(f"<{lanes}i")
        self._sign_bits = sum(1 << (LANE_BITS * (lane + 1) - 1) for lane in range(lanes))
        self._linear_bits = (1 << (LANE_BITS * (1 + GATES))) - 1
        self._lane_weights: dict[tuple[float, float], list[float]] = {}

    def value(self, reading: Reading) -> float:
        """The final score to expect."""
        time = reading.eras_left, reading.activity
        if (weights := self._lane_weights.get(time)) is None:
            opened = gates(*time)
            weights = [1, *opened, *(fsum(map(mul, opened, unit)) for unit in self._outputs)]
            self._lane_weights[time] = weights
        # Lifting every lane above 0 undoes the borrowing between them, and shows their signs.
        lifted = sum(map(self._sums.__getitem__, reading.facts), self._sign_bits)
        positive = lifted & self._sign_bits
        # A hidden unit that is below 0 counts as 0.
        kept = (positive - (positive >> (LANE_BITS - 1))) | self._linear_bits
        packed = (lifted ^ self._sign_bits) & kept
        lanes = self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))
        return fsum(map(mul, weights, lanes)) / (WEIGHT_PARTS * FEATURE_PARTS)


@cache
def fitted_network() -> Network:
    """The network that ships with the engine. Its file is read on the first call."""
    return Network(shipped_weights())
