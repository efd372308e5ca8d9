"""A player's score, by the categories of the score pad."""

from collections.abc import Sequence

from msgspec import Struct

CATEGORIES = (
    "buildings",
    "superprojects",
    "anomalies",
    "time_travel",
    "morale",
    "breakthroughs",
    "vp_tokens",
    "warp_tiles",
    "endgame_cards",
)


class Score(Struct, frozen=True, kw_only=True):
    """One player's points by category. A passive's points count with what it multiplies."""

    buildings: int
    superprojects: int
    anomalies: int
    time_travel: int
    morale: int
    breakthroughs: int
    vp_tokens: int
    warp_tiles: int
    endgame_cards: int
    endgame_cards_won: tuple[str, ...]
    # Water, then Resources.
    tie_break: tuple[int, int]

    @property
    def total(self) -> int:
        return sum(getattr(self, category) for category in CATEGORIES)


def places_by(ranks: Sequence[tuple[object, ...]]) -> list[int]:
    """The place of each rank, from 1 for the highest. Level ones share a place: 1, 1, 3."""
    return [1 + sum(other > rank for other in ranks) for rank in ranks]
