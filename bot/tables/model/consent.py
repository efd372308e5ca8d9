"""Who has a say in what. Ending, undoing, replacing, pausing and moving all ask here.

Nothing that a person did is taken back, and neither their seat nor their game is taken from them,
without their yes, unless they were asked where they could see it and then stayed silent for the
table's absence. Their turn counts as being asked about the seat and the game, since they are
warned of both. The clocks that this reads are kept by `play/silence.py`.
"""

from collections.abc import Iterable
from typing import Literal

from bot.store.rows import DAY, SeatRow, Vote
from bot.tables.model.table import Table

# After so many absences on one turn, answering no longer holds the game up.
OVERDUE_ABSENCES = 2
# For this long, someone whose pause another has ended cannot pause again.
PAUSE_BAR_SECONDS = DAY
# Among a seat's former users, this stands for one who has had their data erased.
ERASED = 0

# What a silent player stands to lose: their seat and the game, one turn, the game, or moves.
Risk = Literal["absence", "overdue", "end", "undo"]


# Silence.


def absence(table: Table) -> int:
    """The table's absence, in seconds."""
    return table.row.absence_days * DAY


def _has_come(table: Table, moment: int | None) -> bool:
    """Whether that moment has come by the game's clock, which stands still in a pause."""
    return moment is not None and moment <= (table.row.paused_at or table.loaded_at)


def silent_from(table: Table, number: int, asked_at: int) -> int | None:
    """When a question from that time counts as unanswered, or None if it never got to the seat."""
    clocks = table.seats[number].clocks
    return None if clocks.unreached else max(asked_at, clocks.heard_at or 0) + absence(table)


def _stayed_silent(table: Table, number: int, asked_at: int) -> bool:
    return _has_come(table, silent_from(table, number, asked_at))


def is_timed(table: Table, number: int) -> bool:
    """Whether the seat's player has agreed to a clock, which alone then limits their turns.

    It does not while they can be reached nowhere.
    """
    seat = table.seats[number]
    return seat.time_bank is not None and not (seat.unconfirmed or seat.clocks.unreached)


def never_took_part(seat: SeatRow) -> bool:
    """Whether the game began without its player's word, and has had none. It is then not rated."""
    return seat.unconfirmed and not seat.former_users


def absent_from(table: Table, number: int) -> int | None:
    """When the seat's player counts as absent, if the game is waiting for them and they know it."""
    clocks = table.seats[number].clocks
    if clocks.waiting_since is None or clocks.unreached or is_timed(table, number):
        return None
    return clocks.waiting_since + absence(table)


def is_absent(table: Table, number: int) -> bool:
    """Whether the seat's player has left their turn unanswered for the table's absence."""
    return number in table.humans() and _has_come(table, absent_from(table, number))


def overdue_from(table: Table, number: int) -> int | None:
    """When the seat's present turn will have lasted too long, whatever its player says."""
    since = table.seats[number].clocks.turn_since
    if since is None or is_timed(table, number):
        return None
    return since + OVERDUE_ABSENCES * absence(table)


def is_overdue(table: Table, number: int) -> bool:
    """Whether any other player may have a caretaker move for the seat. It stays its player's."""
    return number in table.humans() and _has_come(table, overdue_from(table, number))


# Whose yes is needed.


def is_leaving(table: Table, number: int) -> bool:
    """Whether anyone at all may take the seat. An offer to one person gives up nothing yet."""
    return table.seats[number].offered and table.seats[number].offered_to is None


def _has_let_go(table: Table, number: int) -> bool:
    """Whether the seat's player is leaving, or has been voted absent."""
    voted_absent = any(vote.passed and vote.seat == number for vote in table.row.votes)
    return voted_absent or is_leaving(table, number)


def _still_to_answer(table: Table, seats: Iterable[int], asked_at: int) -> list[int]:
    return [
        number
        for number in seats
        if not (_has_let_go(table, number) or is_absent(table, number))
        and not _stayed_silent(table, number, asked_at)
    ]


def end_asked_at(table: Table) -> int:
    """When the table was asked to end the game. If nobody has asked, that would be now."""
    wishes = (seat.wants_end_since for seat in table.seats if seat.wants_end_since)
    return min(wishes, default=table.loaded_at)


def silent_on_ending(table: Table) -> list[int]:
    """The seats whose players have neither said yes to ending the game, nor are leaving it."""
    undecided = (n for n in table.people() if table.seats[n].wants_end_since is None)
    return [number for number in undecided if not is_leaving(table, number)]


def needed_to_end(table: Table) -> list[int]:
    """The seats whose yes is still needed to end the game early."""
    return _still_to_answer(table, silent_on_ending(table), end_asked_at(table))


def may_end_from(table: Table) -> int | None:
    """When the game can be ended if those seats stay silent, or None if silence will not do."""
    moments = []
    for number in needed_to_end(table):
        if (unanswered := silent_from(table, number, end_asked_at(table))) is None:
            return None
        moments.append(min(unanswered, absent_from(table, number) or unanswered))
    return max(moments, default=table.loaded_at)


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


def risks(table: Table, number: int) -> dict[Risk, int]:
    """What the others can do without the seat's player if they stay silent, and from when."""
    if table.row.status != "playing" or table.people() == [number]:
        return {}
    found: dict[Risk, int | None] = {}
    absent, overdue = absent_from(table, number), overdue_from(table, number)
    if number in table.humans() and not _has_let_go(table, number):
        found["absence"] = absent
        # A lone rival needs nobody's vote, so to them an absence already allows all that.
        if absent is None or (overdue and overdue < absent) or len(table.humans()) > 2:
            found["overdue"] = overdue
    if table.asked_to_end and number in needed_to_end(table):
        ends = silent_from(table, number, end_asked_at(table))
        # An absence allows that too, and its warning says so.
        if ends and (absent is None or ends < absent):
            found["end"] = ends
    for vote in table.row.votes:
        if vote.topic == "undo" and number in needed_for(table, vote):
            found["undo"] = silent_from(table, number, vote.opened_at)
    return {risk: moment for risk, moment in found.items() if moment is not None}


# Who else may act.


def _stands_still(table: Table) -> bool:
    """Whether one turn, or one pause, has lasted for twice the table's absence."""
    paused_for = table.loaded_at - (table.row.paused_at or table.loaded_at)
    is_forgotten = paused_for >= OVERDUE_ABSENCES * absence(table)
    return is_forgotten or any(is_overdue(table, number) for number in table.humans())


def may_moderate(table: Table, user_id: int) -> bool:
    """Whether being a referee, or managing the game's channel, gives this person a say in it.

    It does in the server where the game began, and never in a game that they have played in.
    Once a player has had their data erased, anyone may be that player, so then it does only in a
    game that has come to a standstill, or is over: they have no rating left to save.
    """
    players = {user for seat in table.seats for user in (seat.user_id, *seat.former_users)}
    may_have_played = user_id in players or (
        ERASED in players and table.is_open and not _stands_still(table)
    )
    return table.row.moved_from in (None, table.row.guild_id) and not may_have_played


def barred_from_pausing_until(table: Table, number: int) -> int | None:
    """Until when the seat's player may not pause, or None if they may."""
    moment = table.seats[number].clocks.may_pause_at
    return moment if moment is not None and moment > table.loaded_at else None
