"""Reading a future moment: a day, a time of day, both, or a length of time from now."""

import re
from datetime import date, datetime, time, timedelta
from fractions import Fraction
from typing import NamedTuple

from bot.times.clock import DAY, HOUR, NOON, Clock, Dial, parse_clock
from bot.times.days import add_months, parse_days, parse_days_after
from bot.times.duration import SECONDS, parse_span, seconds_in
from bot.times.text import NotUnderstood, fold, tidy
from bot.times.vocabulary import WEEKDAYS, plain
from bot.times.zone_rules import zone_of
from render.catalogue import N_, _

_PAST = N_("That moment has already passed. Try `tomorrow` or `in 2 weeks`.")
_TOO_FAR = N_("That is more than a year ahead. Try `in 2 weeks`.")
_UNREAD = N_("I could not read that as a date. Try `3 Jan`, `tomorrow 9am` or `in 2 weeks`.")

# "am" is German for "on".
_LEAD = re.compile(r"(?:(?:away|now|until|to|on|am) )*")
_THROUGH = re.compile(r",? ?\(? ?\bthrough\b ?\)?")
# A moment as Discord writes it, which people copy from our own messages.
_TIMESTAMP = re.compile(r"<t:(-?[0-9]+)(?::[a-z])?>")


class _Part(NamedTuple):
    """A part of the day: the hours that may be said of it, and its usual start and end."""

    hours: range
    begins: str
    ends: str


_PARTS = {
    "morning": _Part(range(12), "8 am", "noon"),
    "afternoon": _Part(range(12, 19), "2 pm", "6 pm"),
    "evening": _Part(range(16, 25), "6 pm", "midnight"),
}


def read_until(text: str, now: int, zone: str) -> int | None:
    """The moment that typed text names, in Unix seconds, or None for "back now".

    It is at most a year after `now`. A day means its start, and "through" a day its end. Raises
    `NotUnderstood`.
    """
    tidied = tidy(text, "3 Jan")
    typed = plain(_TIMESTAMP.sub(" @ ", tidied))
    words = _LEAD.sub("", " ".join(_THROUGH.sub(" ", typed).split()), count=1)
    if words in ("off", "now", "0"):
        return None
    local = datetime.fromtimestamp(now, zone_of(zone))
    inclusive = _THROUGH.search(typed) is not None
    after_until = inclusive or "until" in typed
    _refuse_lookalikes(words, after_until=after_until, full_stop=fold(text).endswith("."))
    length = re.sub(r"^(?:in|for) | from now$", "", words)
    # "1:30" is a time of day, but "in 1:30" is a length.
    may_be_length = ":" not in words or length != words
    if words == "@" and (pasted := _TIMESTAMP.search(tidied)):
        moments = [int(pasted[1])]
    elif may_be_length and (span := parse_span(length)):
        moments = [_after(span, local)]
    else:
        moments = _on_calendar(words, local, inclusive=inclusive)
    limit = _after({"year": Fraction(1)}, local)
    possible = {moment for moment in moments if now < moment <= limit}
    if len(possible) > 1:
        raise NotUnderstood(
            _("Day and month could be either way round. Name the month, as in `3 Jan` or `Mar 1`.")
        )
    if not possible:
        raise NotUnderstood(_(_TOO_FAR if max(moments) > limit else _PAST))
    return possible.pop()


def _refuse_lookalikes(words: str, *, after_until: bool, full_stop: bool) -> None:
    """Raises `NotUnderstood` for words that have two likely meanings, or that name the past.

    A closing full stop marks "18.10." as a date.
    """
    hours = re.fullmatch(r"(?:[01]?[0-9]|2[0-4]) ?h ?([0-5][0-9])?", words)
    if hours and (after_until or hours[1]):
        raise NotUnderstood(
            _("That could be a time of day or a length of time. Try `18:00` or `in 2 hours`.")
        )
    if re.fullmatch(r"(?:in |for )?(?:[1-9]|1[0-2]) ?m", words):
        raise NotUnderstood(_("That could be minutes or months. Try `30 minutes` or `2 months`."))
    day_first = not full_stop and re.fullmatch(r"(?:0?[7-9]|1[0-9]|2[0-3])\.(?:05|10)", words)
    month_first = re.fullmatch(r"(?:0?[1-9]|1[0-2])\.(?:1[3-9]|2[0-9]|3[01])", words)
    if day_first or month_first:
        raise NotUnderstood(_("That could be a date or a time of day. Try `18 Oct` or `18:10`."))
    if re.match(r"(?:yesterday|last )|.* ago$", words):
        raise NotUnderstood(_(_PAST))


def _after(span: dict[str, Fraction], local: datetime) -> int:
    """The moment that lies this long after `local`.

    Whole days and months keep the time on the wall when summer time changes; hours elapse.
    """
    if seconds_in(span) > 2 * SECONDS["year"]:
        raise NotUnderstood(_(_TOO_FAR))
    months, rest = divmod(12 * span.get("year", Fraction()) + span.get("month", 0), 1)
    days, rest = divmod(30 * rest + 7 * span.get("week", 0) + span.get("day", 0), 1)
    if months or days:
        day = add_months(local.date(), months) + timedelta(days)
        local = datetime.combine(day, local.time(), local.tzinfo)
    short = {unit: amount for unit, amount in span.items() if SECONDS[unit] < SECONDS["day"]}
    return int(local.timestamp()) + round(seconds_in(short | {"day": rest}))


def _on_calendar(words: str, local: datetime, *, inclusive: bool) -> list[int]:
    """The moments that a day, a time of day or both can mean."""
    today, now = local.date(), local.timestamp()
    words = re.sub(r"(?<=[0-9])t(?=[0-9]{2}:)", " ", " ".join(words.replace(",", " ").split()))
    if days := (parse_days_after if inclusive else parse_days)(words, today):
        return [_at(day, Clock(0, Dial.TWENTY_FOUR), local) for day in days]
    words, part = _without_part(words)
    if part and (not words or parse_days(words, today)):
        words = f"{words} at {part.ends if inclusive else part.begins}".strip()
        part = None
    # A bare number may be a day, a year or an hour.
    if (part or not words.isdigit()) and (clock := parse_clock(words.removeprefix("at "))):
        clock = _within(part, clock)
        moment = _at(today, clock, local)
        return [moment if moment > now else _at(today + timedelta(1), clock, local)]
    for day_words, said in _splits(words, bare_hour=part is not None):
        if days := parse_days(day_words, today):
            clock = _within(part, said)
            same_weekday = day_words == WEEKDAYS[today.weekday()]
            if same_weekday and _at(today, clock, local) > now:
                days = [today]
            return [_at(day, clock, local) for day in days]
    raise NotUnderstood(_(_UNREAD))


def _without_part(words: str) -> tuple[str, _Part | None]:
    """The other words, and the part of the day that was among them."""
    for name, part in _PARTS.items():
        if name in words.split():
            return " ".join(words.replace(name, "", 1).split()), part
    return words, None


def _within(part: _Part | None, clock: Clock) -> Clock:
    """The reading of a time that lies in the part of the day: 19:00 for "7 in the evening"."""
    if part is None:
        return clock
    readings = [clock.minutes]
    if clock.dial is not Dial.TWELVE:
        readings.append(clock.minutes + NOON)
    for minutes in readings:
        if minutes // HOUR in part.hours:
            return Clock(minutes, Dial.TWENTY_FOUR)
    raise NotUnderstood(_(_UNREAD))


def _splits(words: str, *, bare_hour: bool) -> list[tuple[str, Clock]]:
    """The ways to take a time of day off either end. With `bare_hour`, a number is one."""
    parts = [part for part in words.split() if part not in ("at", "on")]
    splits = []
    for cut in range(1, len(parts)):
        head, tail = " ".join(parts[:cut]), " ".join(parts[cut:])
        for day_words, clock_words in ((head, tail), (tail, head)):
            # In "3 Jan 27" and "Monday 19" the number may be no hour.
            bare = clock_words.isdigit() and f"at {clock_words}" not in words
            if bare and not bare_hour and day_words not in ("today", "tomorrow"):
                continue
            if clock := parse_clock(clock_words):
                # "Friday midnight" is the end of Friday.
                late = clock._replace(minutes=DAY) if clock_words == "midnight" else clock
                splits.append((day_words, late))
    # "Jan 3 9am" before "Jan", at "3 9am".
    return sorted(splits, key=lambda split: -len(split[0]))


def _at(day: date, clock: Clock, local: datetime) -> int:
    """A day and a time of day in `local`'s zone, as Unix seconds."""
    if clock.dial is Dial.EITHER and clock.minutes < 7 * HOUR:
        raise NotUnderstood(_("That time could be morning or afternoon. Try `5pm` or `05:00`."))
    if abs(day.year - local.year) > 1:
        # Far years overflow, and any of them is refused.
        day = date(local.year + (2 if day.year > local.year else -2), 12, 1)
    wall = datetime.combine(day, time(), local.tzinfo) + timedelta(minutes=clock.minutes)
    # A skipped time moves forward. A repeated one is its first occurrence that is still ahead.
    first, second = wall.timestamp(), wall.replace(fold=1).timestamp()
    return int(first if first > local.timestamp() else max(first, second))
