"""Reading a day of the calendar."""

import re
from calendar import monthrange
from datetime import date, timedelta

from bot.times.text import NotUnderstood
from bot.times.vocabulary import MONTHS, WEEKDAYS
from render.catalogue import _

_MONTH = rf"(?P<month>{'|'.join(MONTHS)})"
_DAY = r"(?P<day>[0-9]{1,2})(?:st|nd|rd|th|o)?"
_YEAR = r"(?P<year>[0-9]{4})"
_WEEKDAY = "|".join(WEEKDAYS)
_GAP = r"[ ./-]*"
_PLAIN_DATES = [
    re.compile(pattern)
    for pattern in (
        rf"{_YEAR}[-/.](?P<month>[0-9]{{1,2}})[-/.]{_DAY}",
        rf"{_DAY}\. ?(?P<month>0?[1-9]|1[0-2])(?:\. ?{_YEAR}|\.(?P<short>[0-9]{{2}}))?",
        rf"{_DAY}{_GAP}{_MONTH}(?:{_GAP}{_YEAR})?",
        rf"{_MONTH}{_GAP}{_DAY}(?:[ /-]{_YEAR})?",
        rf"{_MONTH}(?: {_YEAR})?",
    )
]
_EITHER_ORDER = re.compile(r"([0-9]{1,2}) ?([/-]) ?([0-9]{1,2})(?: ?\2 ?([0-9]{4}|[0-9]{2}))?")
_AHEAD = {"today": 0, "tomorrow": 1, "overmorrow": 2}


def add_months(day: date, months: int) -> date:
    """The same day so many months on, or that month's last day if it is shorter."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, min(day.day, monthrange(year, month + 1)[1]))


def parse_days(words: str, today: date) -> list[date] | None:
    """Every day that plain words can mean: two for "3/1". None if they name no day."""
    words = words.rstrip(" .")
    if words in _AHEAD:
        return [today + timedelta(_AHEAD[words])]
    next_monday = today + timedelta(7 - today.weekday())
    if words == "next week":
        return [next_monday]
    if found := re.fullmatch(rf"next week (?:on )?({_WEEKDAY})|({_WEEKDAY}) next week", words):
        return [next_monday + timedelta(WEEKDAYS.index(found[1] or found[2]))]
    if words == "next month":
        return [add_months(today.replace(day=1), 1)]
    if found := re.fullmatch(rf"(next |this )?({_WEEKDAY})", words):
        ahead = (WEEKDAYS.index(found[2]) - today.weekday()) % 7
        if ahead == 0 and found[1] != "this ":
            ahead = 7
        return [today + timedelta(ahead)]
    if found := re.fullmatch(rf"({_WEEKDAY})[ .]+(.+)", words):
        if (days := _dates(found[2], today)) is None:
            return None
        if days := [day for day in days if WEEKDAYS[day.weekday()] == found[1]]:
            return days
        raise NotUnderstood(_("That date falls on another weekday. Try just the date, as `3 Jan`."))
    return _dates(words, today)


def parse_days_after(words: str, today: date) -> list[date] | None:
    """Like `parse_days`, for the first day after the day, week or month that the words name."""
    words = words.rstrip(" .")
    # On a Friday, "through Friday" ends tonight.
    days = parse_days(f"this {words}" if words in WEEKDAYS else words, today)
    if days is None:
        return None
    # Far years overflow, and any of them is refused.
    days = [min(day, add_months(today, 24)) for day in days]
    if re.fullmatch(rf"next month|{_MONTH}(?: {_YEAR})?", words):
        return [add_months(day, 1) for day in days]
    return [day + timedelta(7 if words == "next week" else 1) for day in days]


def _dates(words: str, today: date) -> list[date] | None:
    """The days that a date without a weekday can mean, or None if the words are no date."""
    if words == MONTHS[today.month - 1]:
        # The month that has begun, not the same one next year.
        return [today.replace(day=1)]
    if found := re.fullmatch(r"([1-9]|[12][0-9]|3[01])(?:st|nd|rd|th)", words):
        coming = (today + timedelta(ahead) for ahead in range(62))
        return [next(day for day in coming if day.day == int(found[1]))]
    if found := _EITHER_ORDER.fullmatch(words):
        first, second, year = int(found[1]), int(found[3]), found[4]
        readings = {(first, second), (second, first)}
    elif found := next(filter(None, (form.fullmatch(words) for form in _PLAIN_DATES)), None):
        parts = found.groupdict()
        month = MONTHS.index(parts["month"]) + 1 if parts["month"] in MONTHS else parts["month"]
        year = parts["year"] or parts.get("short")
        readings = {(int(month), int(parts.get("day", 1)))}
    else:
        return None
    days = [day for month, number in readings if (day := _date(year, month, number, today))]
    if not days:
        raise NotUnderstood(_("The calendar has no such day. Try a date like `3 Jan`."))
    return days


def _date(year: str | None, month: int, number: int, today: date) -> date | None:
    """The date in the given year or else its next occurrence, or None if there is no such day."""
    if year:
        years = [int(year if len(year) == 4 else "20" + year)]
    else:
        # 29 February can be eight years away.
        years = list(range(today.year, today.year + 9))
    for candidate in years:
        try:
            day = date(candidate, month, number)
        except ValueError:
            continue
        if year or day >= today:
            return day
    return None
