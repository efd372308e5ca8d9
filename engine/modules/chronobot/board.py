"""The Chronobot's board: its printed numbers, and where its tokens stand."""

from typing import Annotated

from msgspec import Meta, Struct

from engine.corrections.schema import Count, Numbers
from engine.model.manifest import Own
from engine.modules.automata.terms import FirstAction, Track

# The name of its module, which its player has in place of a Path.
PATH = "chronobot"
TOKENS = 6

_Token = Annotated[int, Meta(ge=1, le=TOKENS)]


class Place(Numbers, frozen=True, omit_defaults=True):
    """One position on its board: the Action there, and where the arrow leads."""

    id: Count
    action: FirstAction
    next: Count
    # The token that starts here.
    token: _Token | None = None


class ChronobotNumbers(Numbers, frozen=True):
    die: Annotated[tuple[_Token, ...], Meta(min_length=6, max_length=6)]
    morale_vp: Annotated[tuple[Count, ...], Meta(min_length=2, max_length=7)]
    supply_water: Track
    time_travel_vp: Track
    positions: Annotated[tuple[Place, ...], Meta(max_length=16)]

    def __post_init__(self) -> None:
        ids = [place.id for place in self.positions]
        if len(self.morale_vp) != len(self.supply_water):
            raise ValueError("morale_vp and supply_water differ in length")
        if len(set(ids)) < len(ids) or any(place.next not in ids for place in self.positions):
            raise ValueError("each of the positions needs an id of its own, and a next that exists")
        if sorted(p.token for p in self.positions if p.token) != list(range(1, TOKENS + 1)):
            raise ValueError(f"each token from 1 to {TOKENS} must start on one of the positions")

    def place(self, place_id: int) -> Place:
        return next(place for place in self.positions if place.id == place_id)


NUMBERS = ChronobotNumbers(
    die=(1, 2, 3, 4, 5, 6),
    morale_vp=(0, 2, 5, 8),
    supply_water=(5, 6, 7, 7),
    time_travel_vp=(0, 2, 4, 6, 8, 10, 12),
    positions=(
        Place(1, "construct_power_plant", next=2, token=1),
        Place(2, "time_travel", next=3),
        Place(3, "remove_anomaly", next=1),
        Place(4, "supply_or_recruit", next=5),
        Place(5, "construct_lab", next=6, token=2),
        Place(6, "research", next=7),
        Place(7, "mine", next=8, token=3),
        Place(8, "construct_life_support", next=9, token=4),
        Place(9, "recruit", next=10),
        Place(10, "construct_factory", next=4),
        Place(11, "water", next=8, token=5),
        Place(12, "water", next=13, token=6),
        Place(13, "construct_superproject", next=12),
    ),
)


class Tokens(Struct, frozen=True):
    """The module's state: where the six tokens stand."""

    # The position of token 1, token 2 and so on.
    places: tuple[int, ...]
    turns_this_era: int = 0


CHRONOBOT: Own[Tokens, ChronobotNumbers] = Own(PATH)
