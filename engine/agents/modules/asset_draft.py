"""Rules of thumb for the Starting Asset draft: what a card adds to those already kept."""

from typing import Any

from engine.agents.heuristics.rating import Rating
from engine.model.goods import bundle, total
from engine.model.terms import SHAPES
from engine.modules.asset_draft import DRAFT

# What each point of a card's number costs in the chance of going first.
LATENESS = 0.01
TIRED = 0.4


class DraftRating(Rating):
    def rate(self, key: str, choice: Any) -> float:
        if not key.startswith("asset:"):
            return super().rate(key, choice)
        kept = DRAFT.state(self.position).kept[self.seat]
        number: int = choice
        return self.cards((*kept, number)) - LATENESS * number

    def cards(self, numbers: tuple[int, ...]) -> float:
        """Valued together, so that a fourth Titanium or a third Engineer counts for less."""
        cards = [DRAFT.numbers(self.position.box).card(number) for number in numbers]
        parts = (bundle(part) for card in cards for part in (card.assets, card.active, card.tired))
        worth = self.change(gain=total(parts))
        worth -= TIRED * sum(sum(card.tired.values()) for card in cards)
        breakthrough = sum(map(self.breakthrough, SHAPES)) / len(SHAPES)
        return worth + breakthrough * sum(card.random_breakthroughs for card in cards)
