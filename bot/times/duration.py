"""Reading a length of time."""

import re
from fractions import Fraction

from bot.times.text import NotUnderstood, tidy
from bot.times.vocabulary import plain
from render.catalogue import _

SECONDS = {
    "second": 1,
    "minute": 60,
    "hour": 3600,
    "day": 86400,
    "week": 7 * 86400,
    "month": 30 * 86400,
    "year": 365 * 86400,
}
_LONGEST = 10 * SECONDS["year"]
_SHORT = {"h": "hour", "m": "minute"}

# Three decimals are left out: "1,500" is a different number in English and in German.
_NUMBER = r"(?:[0-9]+(?:[.,][0-9]{1,2})?|\.[0-9]{1,2})"
_UNIT = "|".join([*SECONDS, *_SHORT])
_PART = re.compile(rf"({_NUMBER})( half)? ?({_UNIT})(?![a-z])( half)?(?: ?,| and)? ?")
_HOURS_AND_MINUTES = re.compile(r"([0-9]+) ?(?::|h|hour) ?([0-5][0-9])(?: ?h| hour)?")
_RATE = re.compile(rf"([1-9][0-9]*) times ?(?:per |every |/ ?)?(?:1 )?({_UNIT})")


def parse_span(words: str) -> dict[str, Fraction] | None:
    """The amount of each unit in plain words such as "1 day 12h", or None if they are no length."""
    if found := _HOURS_AND_MINUTES.fullmatch(words):
        return {"hour": Fraction(found[1]), "minute": Fraction(found[2])}
    words = re.sub(r"(?<=[0-9]) 1/2", " half", words)
    words = re.sub(r"^1/2", "0.5", words)
    span: dict[str, Fraction] = {}
    while words:
        found = _PART.match(words)
        if not found or (unit := _SHORT.get(found[3], found[3])) in span:
            return None
        half = Fraction(1, 2) if found[2] or found[4] else 0
        span[unit] = Fraction(found[1].replace(",", ".")) + half
        words = words[found.end() :]
    return span or None


def seconds_in(span: dict[str, Fraction]) -> Fraction:
    return sum((amount * SECONDS[unit] for unit, amount in span.items()), Fraction())


def read_duration(text: str) -> int | None:
    """A typed length of time in seconds, or None for never. Raises `NotUnderstood`.

    A bare number is hours, and "twice a day" is twelve of them.
    """
    words = plain(tidy(text, "8 hours"))
    if words == "off":
        return None
    words = re.sub(rf"^every (?=(?:{_UNIT})$)", "1 ", words)
    words = re.sub(r"^(?:1 times )?(?:every|after|for|in) ", "", words)
    if re.fullmatch(_NUMBER, words):
        words += " hour"
    span = parse_span(words)
    if rate := _RATE.fullmatch(words):
        span = {_SHORT.get(rate[2], rate[2]): Fraction(1, int(rate[1]))}
    if span is None:
        raise NotUnderstood(_("I could not read that as a length of time. Try `8 hours` or `off`."))
    seconds = seconds_in(span)
    if seconds == 0:
        return None
    if seconds < 1:
        raise NotUnderstood(_("That is too short a time. Try `8 hours`."))
    if seconds > _LONGEST:
        raise NotUnderstood(_("That is too long a time. Try `2 days`."))
    return round(seconds)
