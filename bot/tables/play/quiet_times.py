"""When a person is not to be pinged: in their quiet hours, while snoozed, and while away."""

from datetime import datetime, time, timedelta

from bot.store.rows import Preferences
from bot.tables.model.table import Table
from bot.times import zone_of


def next_awake(preferences: Preferences, moment: int) -> int:
    """The first moment from this one on that is not snoozed, away or in the quiet hours."""
    moment = max(moment, preferences.snoozed_until or 0, preferences.away_until or 0)
    start, end = preferences.quiet_from, preferences.quiet_until
    if start is None or end is None:
        return moment
    local = datetime.fromtimestamp(moment, zone_of(preferences.time_zone))
    minute = local.hour * 60 + local.minute
    is_quiet = start <= minute < end if start < end else minute >= start or minute < end
    if not is_quiet:
        return moment
    day = local.date()
    if minute >= end:
        day += timedelta(days=1)
    # When the clocks go back the end may come twice, and the first may be behind us.
    ends = (datetime.combine(day, time(*divmod(end, 60), fold=f), local.tzinfo) for f in (0, 1))
    return next((int(at.timestamp()) for at in ends if at.timestamp() > moment), moment)


def is_resting(preferences: Preferences, now: int) -> bool:
    return next_awake(preferences, now) > now


def seat_is_resting(table: Table, number: int) -> bool:
    """Whether the seat's player was not to be pinged at the time when the table was loaded."""
    return is_resting(table.preferences_of(number), table.loaded_at)
