"""Searching the many turns that follow one question, which are much alike, at half the cost."""

from collections.abc import Iterable
from math import inf
from typing import NamedTuple

from engine.agents.evaluation.network import Network
from engine.agents.knowledge import Knowledge
from engine.agents.search.turns import ROUGH, Line, TurnSearch
from engine.model.position import Position
from engine.rules.phases.action_rounds import Turn

# An option that takes one leaf to search is tried unless it was this many VP short of the best so
# far. One that takes ten leaves gets a tenth of that.
DOUBT = 4
# What an option is taken to cost until the sieve has searched it.
USUAL_LEAVES = 4


class _Prospect(NamedTuple):
    """What an option has lately added to its seat's expected score, and the leaves that it took."""

    gain: float
    leaves: int


class Sieve:
    """A rough search that leaves out the costly options that were far behind in other turns."""

    def __init__(self, network: Network, knowledge: Knowledge) -> None:
        self._network, self._knowledge = network, knowledge
        self._prospects: dict[tuple[int, str], _Prospect] = {}

    def learn(self, position: Position, seat: int, lines: Iterable[Line]) -> None:
        """Takes note of the lines that another search has found."""
        if isinstance(position.stack[-1][0], Turn):
            standing = self._standing(self.search(position, seat))
            for line in lines:
                self._note(seat, line.keys[0], line.value - standing, USUAL_LEAVES)

    def search(self, position: Position, seat: int) -> TurnSearch:
        return TurnSearch(self._network, self._knowledge, position, seat, ROUGH)

    def lines(self, search: TurnSearch) -> list[Line]:
        """The lines that are worth a look, best first."""
        is_turn = isinstance(search.root.stack[-1][0], Turn)
        return self._sifted(search) if is_turn else search.lines()

    def _sifted(self, search: TurnSearch) -> list[Line]:
        seat, options, standing = search.seat, search.turn_options(), self._standing(search)
        unknown = _Prospect(inf, 1)
        prospects = {key: self._prospects.get((seat, key), unknown) for key in options}
        # A pass takes one leaf, and its gain changes more than any other.
        prospects["pass"] = unknown
        lines, best = [], -inf
        for key in sorted(options, key=lambda key: -prospects[key].gain):
            gain, leaves = prospects[key]
            if gain + DOUBT / leaves < best:
                continue
            before = search.leaves
            lines.append(search.turn_line(key, options[key]))
            gain = lines[-1].value - standing
            self._note(seat, key, gain, search.leaves - before)
            best = max(best, gain)
        return sorted(lines, key=lambda line: line.value, reverse=True)

    def _standing(self, search: TurnSearch) -> float:
        return self._network.value(search.reader.read(search.root, "waiting"))

    def _note(self, seat: int, key: str, gain: float, leaves: int) -> None:
        """Bad news counts half, since the next turn may be more like an earlier one."""
        if earlier := self._prospects.get((seat, key)):
            gain = max(gain, (gain + earlier.gain) / 2)
        self._prospects[seat, key] = _Prospect(gain, leaves)
