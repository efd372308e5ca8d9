"""Keeping count of a player's silence, and warning them before it costs them anything.

`model/consent.py` says what follows from these clocks.
"""

from bot.store.rows import DAY
from bot.tables.model import consent
from bot.tables.model.consent import Risk
from bot.tables.model.posts import NoticePost, Stake, StakePost
from bot.tables.model.table import Change, Table
from bot.tables.play import time_banks
from bot.tables.play.quiet_times import next_awake

# The bits of `SeatClocks.absence_told`: which warnings the player has had, and which notices the
# table has had.
_WARNED: dict[Risk, int] = {"absence": 1, "overdue": 4, "end": 16, "undo": 32}
_ANNOUNCED: dict[Risk, int] = {"absence": 2, "overdue": 8}


def note_word(change: Change, number: int) -> None:
    """Takes note that the seat's player has moved, answered or sat down."""
    change.seats[number].unconfirmed = False
    count_from_now(change, number)


def count_from_now(change: Change, number: int) -> None:
    """Lets the silence of the seat's player begin anew."""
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
        count_from_now(change, number)
        time_banks.refund_turn(change.seats[number])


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


def warned_of(table: Table, number: int) -> dict[Risk, int]:
    """The seat's risks for which a warning was posted, as far as they still hold."""
    told = table.seats[number].clocks.absence_told
    risks = consent.risks(table, number) if table.is_running else {}
    warned = {risk: moment for risk, moment in risks.items() if told & _WARNED[risk]}
    # What has come already is old news, unless this warning is itself late.
    return {risk: moment for risk, moment in warned.items() if moment > table.loaded_at} or warned


def _warning_at(table: Table, number: int, due: int) -> int:
    """A day ahead or, if that leaves half of the time, when the player's rest is over."""
    ahead = min(DAY, consent.absence(table) // 2)
    awake = next_awake(table.preferences_of(number), due - ahead)
    return awake if awake <= due - ahead // 2 else due - ahead


def _unsaid(change: Change, number: int) -> dict[int, int]:
    """By its bit, when each warning or notice is due that has not been posted."""
    table, clocks, moments = change.table, change.seats[number].clocks, {}
    if not table.is_running:
        return {}
    for risk, due in consent.risks(table, number).items():
        moments[_WARNED[risk]] = _warning_at(table, number, due)
        if risk in _ANNOUNCED:
            moments[_ANNOUNCED[risk]] = due
    # What has since been put off is said again in its time.
    clocks.absence_told &= sum(bit for bit, moment in moments.items() if moment <= change.now)
    return {bit: moment for bit, moment in moments.items() if not clocks.absence_told & bit}


def next_word(change: Change, number: int) -> int | None:
    """When the player is next to be warned, or the table told."""
    return min((max(change.now, at) for at in _unsaid(change, number).values()), default=None)


def send_due(change: Change, number: int) -> None:
    """Posts the warning and the table's notice, as far as they are due."""
    table, seat = change.table, change.seats[number]
    due = {bit for bit, moment in _unsaid(change, number).items() if moment <= change.now}
    seat.clocks.absence_told |= sum(due)
    if due.intersection(_WARNED.values()):
        tell(change, number, "warning")
    if due.intersection(_ANNOUNCED.values()):
        others = tuple(other for other in table.humans() if other != number)
        change.post(NoticePost("absent", table.name_of(seat), number, ping=others))


def tell(change: Change, number: int, stake: Stake) -> None:
    """Tells the seat's player in private what their silence will cost, or has cost."""
    if user_id := change.seats[number].user_id:
        change.post(StakePost(user_id, stake))
