"""The Chronossus's Warp, which with the Alternate Timeline follows the player's choice."""

from engine.model.goods import goods
from engine.model.position import Position
from engine.model.steps import Actor, Effect, Rewrites, Step
from engine.modules.alternate_timeline import BONUS_SLOTS, TIMELINE, OrderWarpTiles, fill_slots
from engine.modules.automata.manifests import is_on
from engine.modules.automata.pieces import warp
from engine.modules.automata.terms import SEAT
from engine.modules.chronossus.board import CHRONOSSUS
from engine.modules.chronossus.events import RewardSlotsFilled
from engine.modules.chronossus.options import SLOTS_SCORE
from engine.rules.holdings import gain
from engine.rules.phases.warp import Warp


def reward_slot_vp(position: Position) -> int:
    numbers = CHRONOSSUS.numbers(position.box)
    return numbers.harder.reward_slot_vp if is_on(position, SLOTS_SCORE) else numbers.reward_slot_vp


class ChronossusWarps(Effect, frozen=True):
    """Places its Warp tiles in turn order.

    As First Player it goes before the player's pick, or with slots between their pick and their
    placing. Otherwise it goes last. A step stands ready for each case, and only one of them acts.
    """

    as_first_player: bool
    on_slots: bool

    def run(self, position: Position, actor: Actor) -> None:
        is_first = position.state.first_player == SEAT
        if (self.as_first_player, self.on_slots) != (is_first, TIMELINE.in_play(position)):
            return
        tiles = warp(position)
        slots = fill_slots(position, SEAT, tiles) if self.on_slots else []
        if count := sum(slot in BONUS_SLOTS for slot, _tile in slots):
            position.emit(RewardSlotsFilled(SEAT, count))
            gain(position, SEAT, goods(vp=count * reward_slot_vp(position)))


def _around_the_pick(step: Step, actor: Actor) -> tuple[Step, ...]:
    # These two follow the whole Warp, so that no forecast takes them for part of the player's move.
    last = ChronossusWarps(False, on_slots=False), ChronossusWarps(False, on_slots=True)
    return ChronossusWarps(True, on_slots=False), step, *last


def _before_the_placing(step: Step, actor: Actor) -> tuple[Step, ...]:
    return ChronossusWarps(True, on_slots=True), step


REWRITES: Rewrites = {Warp: _around_the_pick, OrderWarpTiles: _before_the_placing}
