"""What the computer players know about the Starting Asset draft."""

from collections.abc import Sequence
from typing import Any

from engine.agents.heuristics.rating import Rating
from engine.agents.knowledge import ModuleKnowledge
from engine.model.goods import bundle, total
from engine.model.luck import T
from engine.model.position import Position
from engine.model.terms import SHAPES
from engine.modules.asset_draft import DRAFT, DraftAssetCard, receive_assets

# What each point of a card's number costs in the chance of going first.
LATENESS = 0.01
# How much less a Worker is worth for starting Tired.
TIRED = 0.4


class DraftRating(Rating):
    """Rules of thumb for what a card adds to those already kept."""

    def rate(self, key: str, choice: Any) -> float:
        if not key.startswith("asset:"):
            return super().rate(key, choice)
        kept = DRAFT.state(self.position).kept[self.seat]
        number: int = choice
        return self.cards((*kept, number)) - LATENESS * number

    def cards(self, numbers: tuple[int, ...]) -> float:
        """The cards' worth together, so that a fourth Titanium or a third Engineer adds less."""
        cards = [DRAFT.numbers(self.position.box).card(number) for number in numbers]
        parts = (bundle(part) for card in cards for part in (card.assets, card.active, card.tired))
        worth = self.change(gain=total(parts))
        worth -= TIRED * sum(sum(card.tired.values()) for card in cards)
        breakthrough = sum(map(self.breakthrough, SHAPES)) / len(SHAPES)
        return worth + breakthrough * sum(card.random_breakthroughs for card in cards)


class _FirstOutcomes:
    """Luck that takes the first outcome that it has not yet given."""

    def __init__(self) -> None:
        self._given: set[object] = set()

    def roll(self, die: str, seat: int, count: int, faces: Sequence[T]) -> T:
        return self.draw(die, faces)

    def draw(self, deck: str, items: Sequence[T]) -> T:
        item = next(item for item in items if item not in self._given)
        self._given.add(item)
        return item


def _receive(position: Position, seat: int, numbers: Sequence[int]) -> None:
    """Hands out cards' assets ahead of time. Any Breakthrough will do for a random one."""
    for number in numbers:
        certain = Position(position.state, position.stack, position.box, _FirstOutcomes())
        receive_assets(certain, seat, [DRAFT.numbers(position.box).card(number)])


def _receive_kept(position: Position, seat: int) -> None:
    if isinstance(position.stack[-1][0], DraftAssetCard):
        _receive(position, seat, DRAFT.state(position).kept[seat])


def _draft_alone(position: Position, seat: int, number: int) -> None:
    """A card is judged together with those already kept, as if the draft ended with it."""
    _receive(position, seat, (*DRAFT.state(position).kept[seat], number))


KNOWLEDGE = ModuleKnowledge(
    name=DRAFT.name,
    rating=DraftRating,
    answers_alone={DraftAssetCard: _draft_alone},
    secured=_receive_kept,
)
