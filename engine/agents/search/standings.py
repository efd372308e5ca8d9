"""Who is winning: every seat's expected score, and what a position is worth to one out to win."""

from collections.abc import Sequence
from math import fsum
from typing import NamedTuple

from engine.agents.evaluation.facts import ModuleReader, Reader
from engine.agents.evaluation.network import Network
from engine.agents.evaluation.terms import Moment
from engine.agents.knowledge import Knowledge
from engine.model.position import Position
from engine.rules.phases.scoring import score_now

# A rival who is this many VP behind the best one counts half as much, and at twice that a fifth.
CONTENDING = 6
# A lead is worth this share more for each Era less that it must last, and a deficit this much less.
HASTE = 0.3
# A lead beyond this many VP is no further reason to hurry.
SAFE_LEAD = 10


class Standings(NamedTuple):
    """The final score that each seat can expect, if so many more Eras are played."""

    scores: Sequence[float]
    eras_left: float

    def lead(self, seat: int) -> float:
        """How far a seat is ahead of its rivals, of whom the best count the most."""
        rivals = [score for other, score in enumerate(self.scores) if other != seat]
        gaps = [(max(rivals) - score) / CONTENDING for score in rivals]
        weights = [1 / (1 + gap * gap) for gap in gaps]
        weighted = fsum(weight * score for weight, score in zip(weights, rivals, strict=True))
        return self.scores[seat] - weighted / fsum(weights)

    def worth(self, seat: int, eras_expected: float) -> float:
        """The seat's lead, raised if the game ends sooner than expected while it is ahead.

        A seat that is behind gains in the same way from a longer game.
        """
        lead = self.lead(seat)
        sooner = max(-1, min(1, eras_expected - self.eras_left))
        return lead + HASTE * sooner * max(-SAFE_LEAD, min(SAFE_LEAD, lead))


class _AgreedEnd(ModuleReader):
    """Makes a reader expect a given number of Eras, in place of its own seat's guess."""

    def __init__(self, eras: float) -> None:
        self.eras = eras

    def eras_left(self, position: Position) -> float:
        return self.eras


def standings_of(
    network: Network, knowledge: Knowledge, position: Position, moments: Sequence[Moment]
) -> Standings:
    """The standings, with each seat at its moment. Once the game is over they are the scores.

    An Era is worth far more than most leads, so all seats are judged by one guess at the end.
    """
    if not position.stack:
        return Standings([score.total for score in score_now(position)], 0)
    readers: list[Reader] = [knowledge.reader(position, seat) for seat in range(len(moments))]
    readings = [reader.read(position, moments[reader.seat]) for reader in readers]
    eras = round(8 * fsum(reading.eras_left for reading in readings) / len(readings)) / 8
    for seat, reader in enumerate(readers):
        if readings[seat].eras_left != eras:
            reader.modules.insert(0, _AgreedEnd(eras))
            readings[seat] = reader.read(position, moments[seat])
    return Standings([network.value(reading) for reading in readings], eras)
