"""The Adventure board and the Exosuit Upgrade boards: their numbers, and what lies on them."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.corrections.schema import Amounts, Count, Numbers, Signed
from engine.model.manifest import Own
from engine.model.terms import Resource

# The Water that it costs to draw from each deck. A deck is named for the least Power in it.
DECK_WATER = {5: 1, 10: 2}
# What an Adventure has in place of a Power slot's bonus once all are taken.
NO_SLOT_POWER = -3


class UpgradeSlot(Numbers, frozen=True):
    # "tug" takes any one of Titanium, Uranium and Gold.
    takes: Resource | Literal["tug"]
    power: Count


class UpgradeBoard(Numbers, frozen=True):
    base_power: Count
    slots: Annotated[tuple[UpgradeSlot, ...], Meta(max_length=8)]
    sensor_price: Amounts


class PioneersNumbers(Numbers, frozen=True):
    power_slots: Annotated[tuple[Signed, ...], Meta(max_length=6)]
    adventure_die: Annotated[tuple[Count, ...], Meta(min_length=6, max_length=6)]
    harmony: UpgradeBoard
    dominance: UpgradeBoard
    progress: UpgradeBoard
    salvation: UpgradeBoard

    def board_of(self, path: str) -> UpgradeBoard:
        """A Path's Upgrade board. An automaton keeps its own, and here has an empty one."""
        board: UpgradeBoard = getattr(self, path, UpgradeBoard(0, (), {}))
        return board


def _slots(*slots: tuple[Resource, int]) -> tuple[UpgradeSlot, ...]:
    return tuple(UpgradeSlot(takes, power) for takes, power in slots)


NUMBERS = PioneersNumbers(
    power_slots=(2, 1, 0, -1),
    adventure_die=(1, 2, 3, 4, 5, 6),
    harmony=UpgradeBoard(
        0, _slots(("titanium", 3), ("neutronium", 4), ("uranium", 3), ("gold", 3)), {"water": 1}
    ),
    dominance=UpgradeBoard(
        2,
        _slots(("titanium", 3), ("gold", 3), ("uranium", 3), ("neutronium", 4)),
        {"titanium": 1},
    ),
    progress=UpgradeBoard(
        0, _slots(("titanium", 3), ("uranium", 3), ("gold", 3), ("neutronium", 4)), {"water": 1}
    ),
    salvation=UpgradeBoard(
        0, _slots(("titanium", 3), ("uranium", 2), ("gold", 3), ("neutronium", 4)), {"gold": 1}
    ),
)


class Deck(Struct, frozen=True):
    """One of the two Adventure decks."""

    name: int
    # What is shuffled, and under it what was put back, top first.
    unseen: tuple[str, ...]
    under: tuple[str, ...] = ()

    @property
    def cards(self) -> tuple[str, ...]:
        return self.unseen + self.under


class AdventureBoard(Struct, frozen=True):
    """The module's state: the decks, the Power slots and each player's upgrades."""

    decks: tuple[Deck, ...]
    # By seat: the indexes of the filled slots of its Upgrade board.
    upgrades: tuple[tuple[int, ...], ...]
    # The seats whose markers are on the Power slots, top first.
    markers: tuple[int, ...] = ()

    def deck(self, name: int) -> Deck:
        return next(deck for deck in self.decks if deck.name == name)


PIONEERS: Own[AdventureBoard, PioneersNumbers] = Own("pioneers")
