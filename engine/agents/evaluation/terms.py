"""What the parts of the evaluation share."""

from collections.abc import Iterator
from typing import Any, Literal, NamedTuple

# The groups in which the evaluation explains itself.
Factor = Literal[
    "score",
    "stock",
    "workers",
    "morale",
    "buildings",
    "warp_debt",
    "paradox",
    "evacuation",
    "superprojects",
    "endgame_cards",
    "actions_left",
    "modules",
]
# Where a seat stands in its Era. It is "moving" after a Free Action, with the turn still its own.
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
    """The count, and each rung that it reaches, so that the fit can bend a straight line."""
    yield name, min(count, 2 * rungs[-1]) * 2 / (1 + rungs[-1])
    below = 0
    for rung in rungs:
        if count > below:
            yield f"{name}>={rung}", min(1, (count - below) / (rung - below))
        below = rung
