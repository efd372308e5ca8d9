"""When a player whom the game waits for is pinged, and when they are left in peace."""

from collections.abc import Iterable
from datetime import datetime, time, timedelta

from bot.store.rows import Preferences, SeatRow
from bot.tables.model.posts import QuestionPost, ReminderPost
from bot.tables.model.table import Change, Table
from bot.times import zone_of

# Whoever has just acted gets no ping, but may have put the phone down, or never got their panel.
NUDGE_SECONDS = 10 * 60
MOST_REMINDERS = 5
# Reminders from a person's other games come without a sound for this long after one that rang.
HUSH_SECONDS = 10 * 60
# A ping that an outage has held up for this long goes out as a reminder, and so in no burst.
LATE_SECONDS = 10 * 60


def next_awake(preferences: Preferences, moment: int) -> int:
    """The first moment from this one on that is not snoozed, away or in the quiet hours."""
    moment = max(moment, preferences.snoozed_until or 0, preferences.away_until or 0)
    start, end = preferences.quiet_from, preferences.quiet_until
    if start is None or end is None:
        return moment
    local = datetime.fromtimestamp(moment, zone_of(preferences.time_zone))
    minute = local.hour * 60 + local.minute
    if not (start <= minute < end if start < end else minute >= start or minute < end):
        return moment
    day = local.date() + timedelta(days=minute >= end)
    # When the clocks go back the end may come twice, and the first may be behind us.
    ends = (datetime.combine(day, time(*divmod(end, 60), fold=f), local.tzinfo) for f in (0, 1))
    return next((int(at.timestamp()) for at in ends if at.timestamp() > moment), moment)


def is_resting(preferences: Preferences, now: int) -> bool:
    return next_awake(preferences, now) > now


def wait_for(change: Change, number: int, *, present: bool) -> bool:
    """Starts the seat's clocks. Returns whether to ping now; if not, the ping is owed."""
    seat, now = change.seats[number], change.now
    seat.turn_since = seat.turn_since or now
    seat.waiting_since = seat.reminded_at = now
    seat.reminders = 0
    if present:
        seat.ping_owed_at = now + NUDGE_SECONDS
    else:
        seat.ping_owed_at = now if is_resting(change.table.preferences_of(number), now) else None
    return seat.ping_owed_at is None


def stop_waiting(seat: SeatRow) -> None:
    seat.turn_since = seat.waiting_since = seat.ping_owed_at = seat.reminded_at = None


def spare_ping(change: Change, number: int | None) -> None:
    """For a player who is looking at their panel when the turn comes to them."""
    if number is not None and change.seats[number].waiting_since:
        wait_for(change, number, present=True)


def _is_running(table: Table) -> bool:
    return table.row.status == "playing" and not table.paused


def _is_waited_for(table: Table, number: int) -> bool:
    waited_for = table.seats[number].waiting_since is not None
    return _is_running(table) and number in table.humans() and waited_for


# The timer.


def _next_ping(change: Change, number: int) -> int | None:
    seat, preferences = change.seats[number], change.table.preferences_of(number)
    if not _is_waited_for(change.table, number) or seat.reminded_at is None:
        return None
    if seat.ping_owed_at is not None:
        due = seat.ping_owed_at
    elif preferences.remind_every and seat.reminders < MOST_REMINDERS and not seat.offered:
        due = seat.reminded_at + preferences.remind_every
    else:
        return None
    return next_awake(preferences, max(due, change.now))


def _next_question(change: Change, number: int) -> int | None:
    owed = change.seats[number].question_owed and _is_running(change.table)
    return next_awake(change.table.preferences_of(number), change.now) if owed else None


def schedule(change: Change) -> None:
    for number, seat in enumerate(change.seats):
        moments = (_next_ping(change, number), _next_question(change, number))
        if change.row.run:
            # The game is locked while a computer thinks, and the timer must not wait for that.
            moments = (None, None)
        seat.nudge_at = min((moment for moment in moments if moment is not None), default=None)


def send_due(change: Change) -> None:
    """No other follows until this one has arrived, so an outage neither piles nor uses them up."""
    for number, seat in enumerate(change.seats):
        if _next_ping(change, number) == change.now:
            seat.reminded_at = None
            change.post(ReminderPost(number))
        if _next_question(change, number) == change.now:
            seat.question_owed = False
            change.post(QuestionPost(number))


# Sending, which may come long after the commit.


def needs_ping(table: Table, number: int) -> bool:
    """Whether the ping for the turn's arrival is still wanted, and not left to the timer."""
    return _is_waited_for(table, number) and table.seats[number].ping_owed_at is None


def _is_late(table: Table, number: int) -> bool:
    since = table.seats[number].reminded_at
    return since is None or table.loaded_at - since >= LATE_SECONDS


def may_ping(table: Table, number: int) -> bool:
    resting = is_resting(table.preferences_of(number), table.loaded_at)
    return needs_ping(table, number) and not resting and not _is_late(table, number)


def owe_pings(change: Change, numbers: Iterable[int]) -> None:
    for number in numbers:
        if needs_ping(change.table, number):
            seat = change.seats[number]
            if _is_late(change.table, number):
                # Nobody is absent from a turn that they were not told of.
                seat.waiting_since = change.now
            seat.ping_owed_at = seat.reminded_at = change.now


def owe_questions(change: Change, numbers: Iterable[int]) -> None:
    for number in numbers:
        change.seats[number].question_owed = True


def needs_reminder(table: Table, number: int) -> bool:
    return _is_waited_for(table, number) and table.seats[number].reminded_at is None


def is_last_reminder(seat: SeatRow) -> bool:
    return seat.ping_owed_at is None and seat.reminders + 1 >= MOST_REMINDERS


def hold_reminder(change: Change, number: int) -> None:
    """Makes it due again, for when its player's rest is over."""
    if needs_reminder(change.table, number):
        interval = change.table.preferences_of(number).remind_every or 0
        change.seats[number].reminded_at = change.now - interval


def count_reminder(change: Change, number: int) -> None:
    """The next one counts from now, however many were missed."""
    if needs_reminder(change.table, number):
        seat = change.seats[number]
        seat.reminders += seat.ping_owed_at is None
        seat.ping_owed_at, seat.reminded_at = None, change.now
