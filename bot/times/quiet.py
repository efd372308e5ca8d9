"""Reading quiet hours: two times of day."""

import re

from bot.times.clock import DAY, HOUR, NOON, Clock, Dial, parse_clock
from bot.times.text import NotUnderstood, tidy
from bot.times.vocabulary import plain
from render.catalogue import _

_BETWEEN = re.compile(r" ?(?:-+>?|~|→|until at|until|through|to|and|at) ?")


def read_quiet_hours(text: str) -> tuple[int, int] | None:
    """Start and end in minutes after local midnight, or None for no quiet hours.

    Raises `NotUnderstood`.
    """
    words = plain(tidy(text, "22:00-08:00"))
    if words in ("off", "0"):
        return None
    words = words.removeprefix("from ").replace("morning", "am")
    words = re.sub(r"afternoon|evening", "pm", words)
    parts = _BETWEEN.split(words)
    if len(parts) == 1:
        parts = words.split()
    match [parse_clock(part) for part in parts]:
        case [Clock() as first, Clock() as last]:
            start, end = (minutes % DAY for minutes in _settle(first, last))
        case _:
            raise NotUnderstood(
                _("Quiet hours need a start and an end on the clock. Try `22:00-08:00` or `off`.")
            )
    if start == end:
        raise NotUnderstood(_("Quiet hours cannot end when they start. Try `22:00-08:00`."))
    return start, end


def _settle(first: Clock, last: Clock) -> tuple[int, int]:
    """Start and end in minutes, choosing morning or evening where the text does not say."""
    start, end = first.minutes, last.minutes
    dials = {first.dial, last.dial}
    if Dial.EITHER not in dials:
        return start, end
    if Dial.TWELVE in dials:
        start, end = min(
            ((a, b) for a in _readings(first) for b in _readings(last)),
            key=lambda pair: (pair[1] - pair[0]) % DAY,
        )
        # "10pm-7" ends in the morning, but "8pm-9" may last one hour or thirteen.
        if (end - start) % DAY >= 4 * HOUR:
            return start, end
    elif Dial.TWENTY_FOUR in dials:
        # The 24-hour clock holds for both ends, unless that makes "11:30-07:00" last all day.
        if not (first.dial is Dial.EITHER and 0 < end < start):
            return start, end
    elif start == end or start < min(end, 7 * HOUR):
        return start, end
    elif start >= 10 * HOUR and 5 * HOUR <= end < 10 * HOUR:
        # "11-7" is a night's sleep, whereas "9-5" may as well be a day's work.
        return start + NOON, end
    raise NotUnderstood(
        _("Those hours could be morning or evening. Try `9pm-5am` or `09:00-17:00`.")
    )


def _readings(clock: Clock) -> tuple[int, ...]:
    """The minutes after midnight that a time can mean."""
    return (clock.minutes, clock.minutes + NOON) if clock.dial is Dial.EITHER else (clock.minutes,)
