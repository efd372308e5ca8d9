"""Who has a say in what. Ending, undoing, replacing, pausing and moving all ask here.

Nothing that a person did is taken back, and neither their seat nor their game is taken from them,
without their yes, unless they were asked where they could see it and then stayed silent for the
table's absence. Their turn counts as being asked about the seat and the game, since they are
warned of both. The clocks that this reads are kept by `play/silence.py`.
"""

from collections.abc import Iterable

from bot.store.rows import DAY, Vote
from bot.tables.model.table import Table

# After so many absences on one turn, answering no longer holds the game up.
OVERDUE_ABSENCES = 2
# For this long, someone whose pause another has ended cannot pause again.
PAUSE_BAR_SECONDS = DAY


# Silence.


def absence(table: Table) -> int:
    """The table's absence, in seconds."""
    return table.row.absence_days * DAY


def _has_come(table: Table, moment: int | None) -> bool:
    """Whether that moment has come by the game's clock, which stands still in a pause."""
    return moment is not None and moment <= (table.row.paused_at or table.loaded_at)


def _stayed_silent(table: Table, number: int, asked_at: int) -> bool:
    """Whether the seat's player has left a question from that time unanswered for too long."""
    clocks = table.seats[number].clocks
    since = max(asked_at, clocks.heard_at or 0)
    return not clocks.unreached and _has_come(table, since + absence(table))


def absent_from(table: Table, number: int) -> int | None:
    """When the seat's player counts as absent, if the game is waiting for them and they know it."""
    clocks = table.seats[number].clocks
    if clocks.waiting_since is None or clocks.unreached:
        return None
    return clocks.waiting_since + absence(table)


def is_absent(table: Table, number: int) -> bool:
    """Whether the seat's player has left their turn unanswered for the table's absence."""
    return number in table.humans() and _has_come(table, absent_from(table, number))


def overdue_from(table: Table, number: int) -> int | None:
    """When the seat's present turn will have lasted too long, whatever its player says."""
    since = table.seats[number].clocks.turn_since
    return None if since is None else since + OVERDUE_ABSENCES * absence(table)


def is_overdue(table: Table, number: int) -> bool:
    """Whether any other player may have a caretaker move for the seat. It stays its player's."""
    return number in table.humans() and _has_come(table, overdue_from(table, number))


# Whose yes is needed.


def _has_let_go(table: Table, number: int) -> bool:
    """Whether the seat's player has offered it to anyone at all, or has been voted absent."""
    seat = table.seats[number]
    voted_absent = any(vote.passed and vote.seat == number for vote in table.row.votes)
    return voted_absent or (seat.offered and seat.offered_to is None)


def _still_to_answer(table: Table, seats: Iterable[int], asked_at: int) -> list[int]:
    return [
        number
        for number in seats
        if not (_has_let_go(table, number) or is_absent(table, number))
        and not _stayed_silent(table, number, asked_at)
    ]


def needed_to_end(table: Table) -> list[int]:
    """The seats whose yes is still needed to end the game early."""
    wishes = [seat.wants_end_since for seat in table.seats if seat.wants_end_since]
    undecided = (n for n in table.people() if table.seats[n].wants_end_since is None)
    return _still_to_answer(table, undecided, min(wishes, default=table.loaded_at))


def asked_about_undo(table: Table, asker: int) -> list[int]:
    """The seats that have a say in an undo that is not free. A caretaker cannot give it."""
    return [number for number in table.people() if number != asker]


def needed_for(table: Table, vote: Vote) -> list[int]:
    """The seats whose yes a vote still needs."""
    if vote.topic == "undo":
        # No warning covers an undo, so only silence after the request itself counts.
        asked = (n for n in asked_about_undo(table, vote.seat) if n not in vote.ayes)
        return [number for number in asked if not _stayed_silent(table, number, vote.opened_at)]
    voters = (n for n in table.humans() if n != vote.seat and n not in vote.ayes)
    return _still_to_answer(table, voters, vote.opened_at)


# Who else may act.


def may_moderate(table: Table, user_id: int) -> bool:
    """Whether managing the game's channel gives this person a say in it.

    It does in the server where the game began, and never in a game that they have played in.
    """
    row = table.row
    has_played = any(user_id in (seat.user_id, *seat.former_users) for seat in table.seats)
    return row.moved_from in (None, row.guild_id) and not has_played


def barred_from_pausing_until(table: Table, number: int) -> int | None:
    """Until when the seat's player may not pause, or None if they may."""
    moment = table.seats[number].clocks.may_pause_at
    return moment if moment is not None and moment > table.loaded_at else None
