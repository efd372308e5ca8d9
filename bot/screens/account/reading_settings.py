"""From what a person typed or picked for a setting to the preferences that it changes."""

from bot.store.rows import DAY
from bot.times import NotUnderstood, read_duration, read_quiet_hours, read_until, read_zone
from render.catalogue import _, nearest_language

HOUR = 3600
SHORTEST_INTERVAL, LONGEST_INTERVAL = HOUR, 14 * DAY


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
    """The moment at which a snooze ends, from a length of time or a time of day."""
    try:
        # "18:00" is a time of day here, not eighteen hours.
        seconds = None if ":" in typed else read_duration(typed)
    except NotUnderstood:
        seconds = None
    until = now + seconds if seconds else read_until(typed, now, zone)
    if until is not None and until - now > LONGEST_INTERVAL:
        raise NotUnderstood(_("A snooze lasts up to 14 days. Try `8h`, or set `away_until`."))
    return until
