"""The weights at work: a linear part and one hidden layer, both scaled by the time left.

A feature's weights for all units lie side by side in one integer, so that one addition adds them
all. That is what makes a network quick enough in plain Python, and the same on any machine.
"""

from base64 import b64decode, b64encode
from collections.abc import Iterable, Mapping, Sequence
from math import fsum
from operator import mul
from struct import Struct, pack, unpack

from engine.agents.evaluation.facts import Reading
from engine.agents.evaluation.terms import EXPECTED, SCORED, Fact
from engine.agents.evaluation.timing import gates

GATES = len(gates(0, 0))
# Weights and features are whole numbers of these parts.
WEIGHT_PARTS = 1024
FEATURE_PARTS = 64
LANE_BITS = 32
# About 130 MB with all that they refer to.
MOST_FACTS_KEPT = 100_000


def encode(weights: Sequence[float]) -> str:
    whole = [round(weight * WEIGHT_PARTS) for weight in weights]
    return b64encode(pack(f"<{len(whole)}h", *whole)).decode()


def decode(text: str) -> list[float]:
    data = b64decode(text)
    return [whole / WEIGHT_PARTS for whole in unpack(f"<{len(data) // 2}h", data)]


def _side_by_side(lanes: Iterable[float]) -> int:
    return sum(round(lane * WEIGHT_PARTS) << LANE_BITS * index for index, lane in enumerate(lanes))


class _Sums(dict[Fact, int]):
    """What each fact adds to every lane. A feature that was never fitted adds nothing."""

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
    def __init__(
        self,
        inputs: Mapping[str, Sequence[float]],
        outputs: Sequence[Sequence[float]],
        room: int = MOST_FACTS_KEPT,
    ) -> None:
        """A feature has a weight for each gate, then for each unit; a unit, one for each gate."""
        rows = {name: _side_by_side((0, *weights)) for name, weights in inputs.items()}
        self._sums = _Sums(rows | dict.fromkeys((SCORED, EXPECTED), _side_by_side((1,))), room)
        self._outputs = outputs
        self._lanes = Struct(f"<{1 + GATES + len(outputs)}i")
        self._signs = sum(1 << LANE_BITS * (lane + 1) - 1 for lane in range(self._lanes.size // 4))
        self._linear = (1 << LANE_BITS * (1 + GATES)) - 1
        self._gated: dict[tuple[float, float], list[float]] = {}

    def value(self, reading: Reading) -> float:
        """The final score to expect."""
        time = reading[1:]
        if (weights := self._gated.get(time)) is None:
            opened = gates(*time)
            weights = [1, *opened, *(fsum(map(mul, opened, unit)) for unit in self._outputs)]
            self._gated[time] = weights
        # Lifting every lane above 0 undoes the borrowing between them, and shows their signs.
        lifted = sum(map(self._sums.__getitem__, reading.facts), self._signs)
        positive = lifted & self._signs
        kept = positive - (positive >> LANE_BITS - 1) | self._linear
        lanes = self._lanes.unpack(
            ((lifted ^ self._signs) & kept).to_bytes(self._lanes.size, "little")
        )
        return fsum(map(mul, weights, lanes)) / (WEIGHT_PARTS * FEATURE_PARTS)
