"""The strength with which the Voidborn attack a player."""

from typing import NamedTuple

CYCLES = 3
# Three tracks and four Agenda slots.
MOST_CORRUPTION = 7
MOST_CRISIS = 4


class Skirmish(NamedTuple):
    """What bears on a Skirmish, apart from the sector."""

    # On the player's tracks and Agenda slots, not in sectors.
    corruption: int
    cycle: int
    # Cards and Harbingers in the military Crisis row, in solo and co-op games.
    crisis: int = 0
    # The modifier of the War card that caused it, or None in the Evaluation.
    war_card: int | None = None
    is_shiveus: bool = False
    event: int = 0

    @property
    def in_evaluation(self) -> bool:
        return self.war_card is None

    @property
    def parts(self) -> dict[str, int]:
        """What the strength is the sum of."""
        return {
            "corruption": self.corruption,
            "cycle": int(self.in_evaluation and self.cycle > 1),
            "crisis": self.crisis,
            "war_card": self.war_card or 0,
            "shiveus": int(self.is_shiveus),
            "event": self.event,
        }

    @property
    def strength(self) -> int:
        """The Voidborn's Fleet Power. With none, the defence has succeeded."""
        return max(0, sum(self.parts.values()))
