"""When a player whom the game waits for is pinged, and when they are left in peace."""

from datetime import datetime, time, timedelta

from bot.store.rows import Preferences, SeatRow
from bot.tables.posts import ReminderPost
from bot.tables.table import Change
from bot.times import zone_of

# Whoever has just acted gets no ping, but may have put the phone down, or never got their panel.
NUDGE_SECONDS = 10 * 60
MOST_REMINDERS = 5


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


def _next_ping(change: Change, number: int) -> int | None:
    seat, preferences = change.seats[number], change.table.preferences_of(number)
    running = change.row.status == "playing" and not change.table.paused
    if not running or seat.user_id is None or seat.reminded_at is None:
        return None
    if seat.ping_owed_at is not None:
        due = seat.ping_owed_at
    elif preferences.remind_every and seat.reminders < MOST_REMINDERS and not seat.offered:
        due = seat.reminded_at + preferences.remind_every
    else:
        return None
    return next_awake(preferences, max(due, change.now))


def schedule(change: Change) -> None:
    for number, seat in enumerate(change.seats):
        seat.nudge_at = _next_ping(change, number)


def send_due(change: Change) -> None:
    """The next one counts from now, so however many were missed, only one goes out."""
    for number, seat in enumerate(change.seats):
        if _next_ping(change, number) == change.now:
            seat.reminders += seat.ping_owed_at is None
            seat.ping_owed_at, seat.reminded_at = None, change.now
            change.post(ReminderPost(number, change.now))
