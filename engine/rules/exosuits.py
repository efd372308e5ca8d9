"""Exosuits and their slots."""

from engine.model.kinds import Slot
from engine.model.position import Position
from engine.model.state import Player
from engine.model.terms import EXOSUITS


def slot_is_covered(position: Position, seat: int, slot: Slot) -> bool:
    return (
        slot.lost_at_impact
        and position.state.after_impact
        and not position.passives(seat).slots_survive_impact
    )


def working_slots(position: Position, seat: int) -> tuple[Slot, ...]:
    slots = position.board(seat).slots
    return tuple(slot for slot in slots if not slot_is_covered(position, seat, slot))


def unpowered_exosuits(player: Player) -> int:
    """Those in the player's supply for which a slot, covered or not, is left."""
    out = sum(placement.in_exosuit for placement in player.busy)
    return EXOSUITS - player.exosuits - max(0, out - player.drones_owned)


def power_exosuits(player: Player, count: int) -> None:
    """Drones come first: they can do all that the others can, and need no Worker.

    Contested: one that was gained in this Era can be powered too.
    """
    player.exosuits += count
    if player.drones_owned:
        out = sum(placement.worker is None for placement in player.busy)
        player.drones = min(player.drones + count, player.drones_owned - out)


def room_for_exosuits(position: Position, seat: int) -> int:
    """Contested: only a warped Exosuit may stand on a covered slot."""
    player = position.players[seat]
    empty = len(working_slots(position, seat)) - (player.exosuits - player.on_covered_slots)
    return min(empty, unpowered_exosuits(player))


def warp_in_exosuit(position: Position, seat: int) -> None:
    """It takes a covered slot if there is one, which leaves its owner the most room."""
    player = position.players[seat]
    power_exosuits(player, 1)
    if player.on_covered_slots < EXOSUITS - len(working_slots(position, seat)):
        player.on_covered_slots += 1


def spend_exosuit(player: Player) -> None:
    """Those on working slots leave first, for the same reason, and drones last."""
    player.exosuits -= 1
    player.drones = min(player.drones, player.exosuits)
    player.on_covered_slots = min(player.on_covered_slots, player.exosuits)
