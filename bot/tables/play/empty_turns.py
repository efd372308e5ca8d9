"""When the bot passes for a player who has asked it to, and when it first lets them undo.

A pass can end the Era or the game, and with that the chance to take a move back. So the pass of
someone who has only just moved is held, for as long as their ping would have been.
"""

from bot.store.rows import Letter, SeatRow
from bot.tables.model.table import Table
from engine.forecasts.idle import has_nothing_useful
from engine.forecasts.ledger import has_next_era
from engine.forecasts.planning import forecast

HOLD_SECONDS = 10 * 60
PASSED = Letter("turn", "idle")


def wants_pass(table: Table, number: int) -> bool:
    """Whether the game waits on an empty turn, and its player has asked to be spared those."""
    if not (table.preferences_of(number).auto_pass and number in table.humans()):
        return False
    return table.is_running and has_nothing_useful(table.view(number))


def would_cost_an_undo(table: Table, number: int) -> bool:
    """Whether passing for a player who has just moved could make that move final."""
    rivals = [other for other in table.humans() if other != number]
    for rival in rivals:
        their_turn = forecast(table.view(rival), "pass")
        if their_turn and not has_nothing_useful(their_turn):
            # The Era goes on with their turn, and the undo stays free until they take it.
            return False
    if not has_next_era(table.view().position):
        return True
    # Computers agree to any undo.
    return len(table.people()) > 1 and table.can_undo(number)


def hold(seat: SeatRow) -> None:
    """Leaves the seat's pass to the timer, unless its question changes first."""
    seat.pass_held_at = seat.prompt


def due_at(table: Table, number: int) -> int | None:
    """When the seat's held pass will be made, or None if none is held.

    It is not made while an undo is being voted on, since any move lets that request lapse.
    """
    seat = table.seats[number]
    since = seat.clocks.waiting_since
    if seat.pass_held_at != seat.prompt or since is None or undo_is_asked(table):
        return None
    return since + HOLD_SECONDS if table.is_readable and wants_pass(table, number) else None


def undo_is_asked(table: Table) -> bool:
    return any(vote.topic == "undo" for vote in table.row.votes)


def forget_pass(seat: SeatRow) -> None:
    """Takes the word of an automatic pass off the player's panel."""
    seat.mail = [letter for letter in seat.mail if letter != PASSED]
