"""Reading a time of day."""

import re
from enum import Enum, auto
from typing import NamedTuple

# In minutes.
HOUR = 60
NOON = 12 * HOUR
DAY = 24 * HOUR

_CLOCK = re.compile(
    r"(?P<hour>[0-9]{1,2})(?:(?P<mark> ?[:.h] ?| hours24 |)(?P<minute>[0-5][0-9])(?::00)?)?"
    r" ?(?P<suffix>am|pm|h|hour|hours24|oclock)?"
)


class Dial(Enum):
    """Which clock a time was written for: the 12-hour one, the 24-hour one, or it does not say."""

    TWELVE = auto()
    TWENTY_FOUR = auto()
    EITHER = auto()


class Clock(NamedTuple):
    """A time of day, in minutes after midnight."""

    minutes: int
    dial: Dial


def parse_clock(text: str) -> Clock | None:
    """The time of day that plain words name, or None if they name none.

    With `Dial.EITHER`, as for "7:30", the minutes are those of the 24-hour reading.
    """
    if text in ("midnight", "noon"):
        return Clock(NOON if text == "noon" else 0, Dial.TWELVE)
    if not (found := _CLOCK.fullmatch(text)):
        return None
    hour, minute, suffix = int(found["hour"]), int(found["minute"] or 0), found["suffix"]
    if suffix in ("am", "pm"):
        if not 1 <= hour <= 12:
            return None
        half_day = NOON if suffix == "pm" else 0
        return Clock(half_day + hour % 12 * HOUR + minute, Dial.TWELVE)
    if hour * HOUR + minute > DAY:
        return None
    is_24_hour = (
        hour > 12
        or text.startswith("0")
        or "h" in (found["mark"] or "")
        or suffix in ("h", "hour", "hours24")
    )
    return Clock(hour * HOUR + minute, Dial.TWENTY_FOUR if is_24_hour else Dial.EITHER)
