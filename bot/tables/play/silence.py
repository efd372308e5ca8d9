"""Keeping count of a player's silence, and warning them before it costs them anything.

`model/consent.py` says what follows from these clocks.
"""

from bot.store.rows import DAY
from bot.tables.model import consent
from bot.tables.model.posts import NoticePost, Stake, StakePost
from bot.tables.model.table import Change, Table

# The values of `SeatClocks.absence_told`.
_NOBODY, _PLAYER, _TABLE = range(3)


def note_word(change: Change, number: int) -> None:
    """Lets the silence of the seat's player count from now: they moved, answered or sat down."""
    clocks = change.seats[number].clocks
    clocks.heard_at, clocks.unreached = change.now, False
    if clocks.waiting_since:
        clocks.waiting_since = change.now


def note_reach(change: Change, number: int, *, reached: bool) -> None:
    """Takes note of whether a question got to a player who cannot see the channel."""
    clocks = change.seats[number].clocks
    if not reached:
        clocks.unreached = True
    elif clocks.unreached:
        note_word(change, number)


def bar_from_pausing(change: Change, number: int) -> None:
    """Lets the game's clock run for a while, whatever the seat's player does."""
    change.seats[number].clocks.may_pause_at = change.now + consent.PAUSE_BAR_SECONDS


def leave_out(table: Table, seconds: int) -> None:
    """Puts every clock forward, so that so many seconds count as nobody's silence."""

    def later(moment: int | None) -> int | None:
        return None if moment is None else min(table.loaded_at, moment + seconds)

    for vote in table.row.votes:
        vote.opened_at = min(table.loaded_at, vote.opened_at + seconds)
    for seat in table.seats:
        clocks = seat.clocks
        seat.wants_end_since, clocks.heard_at = later(seat.wants_end_since), later(clocks.heard_at)
        clocks.turn_since = later(clocks.turn_since)
        clocks.waiting_since = later(clocks.waiting_since)


def leave_out_downtime(table: Table, downtime: int) -> None:
    """Leaves out the bot's downtime since the table was saved. `downtime` is its total."""
    # A pause is left out whole when it ends.
    if table.is_running and downtime > table.row.downtime_counted:
        leave_out(table, downtime - table.row.downtime_counted)
    table.row.downtime_counted = downtime


def deadline(table: Table, number: int) -> int | None:
    """When the others can first go on without the seat's player, or None if they never can."""
    seat = table.seats[number]
    is_leaving = seat.offered and seat.offered_to is None
    if number not in table.humans() or table.people() == [number] or is_leaving:
        return None
    moments = consent.absent_from(table, number), consent.overdue_from(table, number)
    return min((moment for moment in moments if moment is not None), default=None)


def is_warned(table: Table, number: int) -> bool:
    """Whether the warning that was posted for the seat still holds."""
    was_due = table.seats[number].clocks.absence_told != _NOBODY
    return was_due and table.is_running and deadline(table, number) is not None


def _warning_at(table: Table, due: int) -> int:
    return due - min(DAY, consent.absence(table) // 2)


def next_word(change: Change, number: int) -> int | None:
    """When the player is to be warned or, after that, the table told. Each happens once."""
    table, clocks = change.table, change.seats[number].clocks
    if not table.is_running:
        return None
    due = deadline(table, number)
    if due is None or change.now < _warning_at(table, due):
        clocks.absence_told = _NOBODY
    if due is None or clocks.absence_told == _TABLE:
        return None
    return max(change.now, due if clocks.absence_told == _PLAYER else _warning_at(table, due))


def send_due(change: Change, number: int) -> None:
    """Posts the warning or the table's notice, if it is due."""
    if next_word(change, number) != change.now:
        return
    table, seat = change.table, change.seats[number]
    if seat.clocks.absence_told == _NOBODY:
        seat.clocks.absence_told = _PLAYER
        tell(change, number, "warning")
    else:
        seat.clocks.absence_told = _TABLE
        others = tuple(other for other in table.humans() if other != number)
        change.post(NoticePost("absent", table.name_of(seat), number, ping=others))


def tell(change: Change, number: int, stake: Stake) -> None:
    """Tells the seat's player in private what their silence will cost, or has cost."""
    if user_id := change.seats[number].user_id:
        change.post(StakePost(user_id, stake))
