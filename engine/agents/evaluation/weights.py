"""The network's weights, and the file in which they are shipped.

`weights.json` is written by `python -m tools.fit`. It has the fields of `Weights`, with each
weight as a whole number of `WEIGHT_PARTS`.
"""

from collections.abc import Sequence
from importlib.resources import files
from typing import NamedTuple

import msgspec

FILE_NAME = "weights.json"
# A weight of 1 is this many parts.
WEIGHT_PARTS = 1024


class Weights(NamedTuple):
    """All that the fit has learnt."""

    # By feature: a weight for each gate, then one for each hidden unit.
    inputs: dict[str, list[float]]
    # By hidden unit: a weight for each gate.
    outputs: list[list[float]]


class _File(msgspec.Struct):
    inputs: dict[str, list[int]]
    outputs: list[list[int]]


def shipped_weights() -> Weights:
    return decode(files(__package__).joinpath(FILE_NAME).read_bytes())


def encode(weights: Weights) -> bytes:
    """The contents of a weights file, with a line for each feature and each unit."""
    inputs = {name: _to_parts(row) for name, row in weights.inputs.items()}
    outputs = [_to_parts(row) for row in weights.outputs]
    return msgspec.json.encode(_File(inputs, outputs)).replace(b"],", b"],\n") + b"\n"


def decode(data: bytes) -> Weights:
    stored = msgspec.json.decode(data, type=_File)
    inputs = {name: _from_parts(row) for name, row in stored.inputs.items()}
    return Weights(inputs, [_from_parts(row) for row in stored.outputs])


def _to_parts(row: Sequence[float]) -> list[int]:
    return [round(weight * WEIGHT_PARTS) for weight in row]


def _from_parts(row: Sequence[int]) -> list[float]:
    return [parts / WEIGHT_PARTS for parts in row]
