"""The evaluation's vocabulary: features, facts and readings."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

# Where a seat stands in its Era. It is "dawn" until it has powered up, "moving" after a Free
# Action, with the turn still its own, "waiting" for its next turn, and "cleaned" in Clean up.
Moment = Literal["dawn", "powered", "warped", "moving", "waiting", "passed", "cleaned"]

# Named numbers, each about as large as 1. The weights know them by name.
Features = Iterator[tuple[str, float]]
# A function that yields features, then its arguments. Equal facts have equal features.
Fact = tuple[Any, ...]
# Scientists, Engineers, Administrators and Geniuses.
Crew = tuple[int, int, int, int]
# The types of Worker at hand, as bits. `NOBODY` is always set, for the Actions that need none.
SCIENTIST, ENGINEER, ADMINISTRATOR, GENIUS, NOBODY = 1, 2, 4, 8, 16
# Titanium, Uranium, Gold, Neutronium and Water.
Materials = tuple[int, int, int, int, int]

# Two features are in VP and not fitted: what is scored already, and a first guess at what will be.
SCORED = "scored"
EXPECTED = "expected"


class Reading(NamedTuple):
    """A position as the network sees it."""

    facts: list[Fact]
    eras_left: float
    # How much of the present Era the seat has before it, from 0 to 1.
    activity: float


def ladder(name: str, count: float, *rungs: int) -> Features:
    """Features for a count and for each rung that it reaches, so that the fit can bend a line."""
    yield name, min(count, 2 * rungs[-1]) * 2 / (1 + rungs[-1])
    below = 0
    for rung in rungs:
        if count > below:
            yield f"{name}>={rung}", min(1, (count - below) / (rung - below))
        below = rung
