"""Exosuits and their slots."""

from engine.model.kinds import Slot
from engine.model.position import Position
from engine.model.state import Player
from engine.model.terms import EXOSUITS


def _has_lost_slots(position: Position, seat: int) -> bool:
    return position.state.after_impact and not position.passives(seat).slots_survive_impact


def slot_is_covered(position: Position, seat: int, slot: Slot) -> bool:
    """Whether the Impact has put one of a player's Exosuit slots out of use."""
    return slot.lost_at_impact and _has_lost_slots(position, seat)


def working_slots(position: Position, seat: int) -> tuple[Slot, ...]:
    """A player's Exosuit slots that the Impact has not covered."""
    slots = position.board(seat).slots
    if not _has_lost_slots(position, seat):
        return slots
    return tuple([slot for slot in slots if not slot.lost_at_impact])


def unpowered_exosuits(player: Player) -> int:
    """The Exosuits in the player's supply for which a slot, covered or not, is left."""
    if not player.busy:
        return EXOSUITS - player.exosuits
    out = sum(placement.in_exosuit for placement in player.busy)
    return EXOSUITS - player.exosuits - max(0, out - player.drones_owned)


def power_exosuits(player: Player, count: int) -> None:
    """Powers so many more Exosuits, drones first, since those need no Worker.

    Contested: a drone that was gained in this Era can be powered too.
    """
    player.exosuits += count
    if player.drones_owned:
        out = sum(placement.worker is None for placement in player.busy)
        player.drones = min(player.drones + count, player.drones_owned - out)


def room_for_exosuits(position: Position, seat: int) -> int:
    """How many more Exosuits the player could power.

    Contested: only a warped Exosuit may stand on a covered slot.
    """
    player = position.players[seat]
    empty = len(working_slots(position, seat)) - (player.exosuits - player.on_covered_slots)
    return min(empty, unpowered_exosuits(player))


def warp_in_exosuit(position: Position, seat: int) -> None:
    """Powers a warped Exosuit, on a covered slot if possible, which leaves most room."""
    player = position.players[seat]
    power_exosuits(player, 1)
    if player.on_covered_slots < EXOSUITS - len(working_slots(position, seat)):
        player.on_covered_slots += 1


def spend_exosuit(player: Player) -> None:
    """Takes a powered Exosuit off the Player board.

    Those on working slots leave first, which leaves the most room, and drones last.
    """
    player.exosuits -= 1
    player.drones = min(player.drones, player.exosuits)
    player.on_covered_slots = min(player.on_covered_slots, player.exosuits)
