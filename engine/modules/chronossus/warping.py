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

    It stands before and after the player's pick, and before and after the placing of their tiles
    on slots. Only one of the four acts.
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
    return ChronossusWarps(True, on_slots=False), step, ChronossusWarps(False, on_slots=False)


def _around_the_placing(step: Step, actor: Actor) -> tuple[Step, ...]:
    return ChronossusWarps(True, on_slots=True), step, ChronossusWarps(False, on_slots=True)


REWRITES: Rewrites = {Warp: _around_the_pick, OrderWarpTiles: _around_the_placing}
