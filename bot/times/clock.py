"""A time of day."""

import re
from enum import Enum, auto
from typing import NamedTuple

HOUR = 60
NOON = 12 * HOUR
DAY = 24 * HOUR

_CLOCK = re.compile(
    r"(?P<hour>[0-9]{1,2})(?:(?P<mark> ?[:.h] ?| hours24 |)(?P<minute>[0-5][0-9])(?::00)?)?"
    r" ?(?P<suffix>am|pm|h|hour|hours24|oclock)?"
)


class Dial(Enum):
    TWELVE = auto()
    TWENTY_FOUR = auto()
    EITHER = auto()


class Clock(NamedTuple):
    minutes: int
    dial: Dial


def parse_clock(text: str) -> Clock | None:
    """With `Dial.EITHER`, as for "7:30", the minutes are those of the 24-hour reading."""
    if text in ("midnight", "noon"):
        return Clock(NOON if text == "noon" else 0, Dial.TWELVE)
    if not (found := _CLOCK.fullmatch(text)):
        return None
    hour, minute, suffix = int(found["hour"]), int(found["minute"] or 0), found["suffix"]
    if suffix in ("am", "pm"):
        if not 1 <= hour <= 12:
            return None
        return Clock(hour % 12 * HOUR + minute + (NOON if suffix == "pm" else 0), Dial.TWELVE)
    if hour * HOUR + minute > DAY:
        return None
    certain = (
        hour > 12
        or text.startswith("0")
        or "h" in (found["mark"] or "")
        or suffix in ("h", "hour", "hours24")
    )
    return Clock(hour * HOUR + minute, Dial.TWENTY_FOUR if certain else Dial.EITHER)
