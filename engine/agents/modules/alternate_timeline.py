"""What the computer players know about the Alternate Timeline."""

from functools import cached_property
from itertools import permutations, product
from math import prod
from typing import Any

from engine.agents.heuristics.rating import Rating
from engine.agents.knowledge import ModuleKnowledge
from engine.model.position import Position
from engine.model.steps import Actor
from engine.model.terms import WarpTile
from engine.modules.alternate_timeline import SLOT_EFFECTS, TIMELINE, Slot, free_slots
from engine.rules.actions.time_travel import WARP_GOODS
from engine.rules.flow import options_for
from engine.rules.phases.warp import Pick, Warp, warp_price

# How likely a rival is to warp no tile, one and two. Their picks are secret.
RIVAL_WARPS = (0.3, 0.2, 0.5)


class TimelineRating(Rating):
    """Rules of thumb for the slots that a Warp is likely to land on."""

    def rate(self, key: str, choice: Any) -> float:
        if key.startswith("order:"):
            return self._landing(choice, 0)
        worth = super().rate(key, choice)
        if key.startswith("warp:"):
            for taken, chance in self._taken_first.items():
                worth += chance * max(self._landing(order, taken) for order in permutations(choice))
        return worth

    @cached_property
    def _taken_first(self) -> dict[int, float]:
        """The chance of each number of slots being filled before the player's turn comes."""
        order = self.state.turn_order()
        earlier = order.index(self.seat)
        if earlier and order[0] in self.position.box.automata:
            # It rolls the Paradox die for its tiles, once the player has picked.
            die = self.position.box.dice.paradox
            return {face: die.count(face) / len(die) for face in die}
        chances = dict.fromkeys(range(2 * earlier + 1), 0.0)
        for counts in product(range(len(RIVAL_WARPS)), repeat=earlier):
            chances[sum(counts)] += prod(RIVAL_WARPS[count] for count in counts)
        return chances

    @cached_property
    def _slots(self) -> list[Slot]:
        return [slot for _, slot in free_slots(self.position)]

    def _landing(self, tiles: Pick, taken: int) -> float:
        """What the slots give to tiles placed in this order, after rivals have `taken` some."""
        return sum(map(self._slot, tiles, self._slots[taken:]))

    def _slot(self, tile: WarpTile, slot: Slot) -> float:
        match slot:
            case "blank":
                return 0
            case "parallel_timeline":
                # The second of a thing is worth less than the first.
                return max(0, 0.8 * self.change(warp_price((tile,)), WARP_GOODS[tile]))
            case "stable_time_rift":
                return 0.8 if self.player.paradoxes else 0
            case _:
                return self.step(SLOT_EFFECTS[slot], Actor(self.seat))


def _worth_of_slots(position: Position, seat: int) -> dict[str, float]:
    """By Warp pick: what the slots add. Where it lands depends on the rivals' secret picks."""
    if not isinstance(position.stack[-1][0], Warp):
        return {}
    with_slots, without = TimelineRating(position, seat), Rating(position, seat)
    return {
        key: with_slots.rate(key, pick) - without.rate(key, pick)
        for key, pick in options_for(position, seat).items()
    }


KNOWLEDGE = ModuleKnowledge(name=TIMELINE.name, rating=TimelineRating, unseen_worth=_worth_of_slots)
