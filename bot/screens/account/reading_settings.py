"""From what a person typed or picked for a setting to the preferences that it changes."""

import re

from bot.store.rows import DAY
from bot.times import NotUnderstood, read_duration, read_quiet_hours, read_until, read_zone
from render.catalogue import _, nearest_language

HOUR = 3600
SHORTEST_INTERVAL, LONGEST_INTERVAL = HOUR, 14 * DAY
# What only a snooze takes as a length of time: "4", "1.5", "5m" and "1h30".
_SHORT_LENGTH = re.compile(
    r"[0-9]+(?:,[0-9]+)?|[0-9]*\.5|0?\.[0-9]+|[0-6] ?h ?[0-9]+|.*[0-9] ?m|after .*"
)


def read_setting(key: str, typed: str, now: int, zone: str) -> dict[str, object]:
    """The fields of `Preferences` to change. An empty text turns a setting off.

    Dates are read in the time zone `zone`. Raises `NotUnderstood` with what to type instead.
    """
    match key:
        case "time_zone":
            return {"time_zone": read_zone(typed or "UTC")}
        case "language":
            return {"language": nearest_language(typed)}
        case "tips":
            return {"tips": typed == "on"}
        case "auto_pass":
            return {"auto_pass": typed == "on"}
        case "ping":
            return {"ping_by_dm": typed == "dm"}
        case "remind_every":
            return {"remind_every": _read_interval(typed or "off")}
        case "quiet_hours":
            start, end = read_quiet_hours(typed or "off") or (None, None)
            return {"quiet_from": start, "quiet_until": end}
        case "snooze":
            return {"snoozed_until": _read_snooze(typed or "off", now, zone)}
        case "away_until":
            return {"away_until": read_until(typed or "off", now, zone)}
        case _:
            return {"text_only": typed == "text"}


def _read_interval(typed: str) -> int | None:
    seconds = read_duration(typed)
    if seconds is not None and not SHORTEST_INTERVAL <= seconds <= LONGEST_INTERVAL:
        raise NotUnderstood(_("Reminders come every hour to every 14 days. Try `12h`, or `off`."))
    return seconds


def _read_snooze(typed: str, now: int, zone: str) -> int | None:
    """The moment at which a snooze ends. A date or a time of day is read as for being away."""
    is_length = _SHORT_LENGTH.fullmatch(typed.lower()) is not None
    try:
        until = read_until(typed, now, zone)
    except NotUnderstood:
        if not is_length:
            raise
        until = None
    if is_length and (until is None or until - now > LONGEST_INTERVAL):
        seconds = read_duration(typed)
        until = now + seconds if seconds else None
    if until is not None and until - now > LONGEST_INTERVAL:
        raise NotUnderstood(_("A snooze lasts up to 14 days. Try `8h`, or set `away_until`."))
    return until
