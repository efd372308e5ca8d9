"""Reading a time zone: a place, an abbreviation or an offset."""

import re
from difflib import get_close_matches

from bot.times.places import distinct, index, key_of, rank, rules_of
from bot.times.text import MAX_LENGTH, NotUnderstood, tidy
from bot.times.zone_names import POPULAR, US_STATES
from render.catalogue import _

_MOST_SUGGESTIONS = 25
_MOST_CANDIDATES = 6
_OFFSET = re.compile(
    r"\(?(?P<base>etc/gmt|utc|gmt|ut)? ?(?P<sign>[+±-]) ?(?P<hours>[0-9]{1,2}?)"
    r"(?:[:.h]?(?P<minutes>00|30|45)|[.,](?P<decimal>0|5|50|75))? ?h?\)?"
)
_MEANT_AS_OFFSET = re.compile(r"(?:etc/)?(?:utc|gmt) ?[+-]? ?(?!0$)[0-9]|[+-]? ?[0-9]")
# The minutes in "5.5" or "5,75".
_DECIMALS = {"0": 0, "5": 30, "50": 30, "75": 45}
_FILLER = re.compile(r"time|zone|timezone|standard|daylight|savings?|summer|winter|zeit|sommerzeit")


def read_zone(text: str) -> str:
    """The zone that typed text means: an IANA name, "UTC", or an offset such as "UTC+05:30".

    Raises `NotUnderstood`.
    """
    typed = tidy(text, "Europe/Berlin")
    if offset := _offset(typed):
        return offset
    zones = distinct(_places(typed))
    if not zones:
        raise NotUnderstood(
            _("I do not know that time zone. Try a big city near you, like `Berlin`, or `UTC+2`.")
        )
    if len(zones) > 1:
        raise NotUnderstood(
            _("That could be several time zones. Name yours or a city in it: {zones}.").format(
                zones=", ".join(f"`{zone}`" for zone in zones[:_MOST_CANDIDATES])
            )
        )
    return zones[0]


def suggest_zones(text: str) -> list[str]:
    """Completions for half-typed text, best first. `read_zone` takes each of them."""
    if len(text) > MAX_LENGTH:
        return []
    typed = tidy(text, "Europe/Berlin")
    if not typed:
        return list(POPULAR)
    if unfinished := re.fullmatch(r"(?:utc|gmt)? ?([+-])", typed):
        return [f"UTC{unfinished[1]}{hours:02}:00" for hours in range(1, 13)]
    try:
        if offset := _offset(typed):
            return [offset]
    except NotUnderstood:
        return []
    key, names = key_of(typed), index()
    starting = [name for name in names if name.startswith(key)]
    within = [name for name in names if f" {key}" in name]
    zones = list(_places(typed))
    for group in (starting, within):
        zones += sorted((zone for name in group for zone in names[name]), key=rank)
    if not zones:
        zones = [zone for name in get_close_matches(key, names, 5, 0.75) for zone in names[name]]
    return list(dict.fromkeys(zones))[:_MOST_SUGGESTIONS]


def _offset(typed: str) -> str | None:
    """An offset spelt as "UTC+05:30", or None if the text is not meant as one.

    Raises `NotUnderstood` for one that is miswritten or out of range.
    """
    if found := _OFFSET.fullmatch(typed):
        minutes = 60 * int(found["hours"]) + int(
            found["minutes"] or _DECIMALS.get(found["decimal"], 0)
        )
        # The Etc/GMT names count westwards, as POSIX does.
        west = (found["sign"] == "-") != (found["base"] == "etc/gmt")
        if minutes == 0:
            return "UTC"
        if found["sign"] != "±" and minutes <= 60 * (12 if west else 14):
            return f"UTC{'-' if west else '+'}{minutes // 60:02}:{minutes % 60:02}"
    elif not _MEANT_AS_OFFSET.match(typed):
        return None
    raise NotUnderstood(
        _("An offset needs a sign and lies between −12 and +14 hours. Try `UTC-3` or `UTC+5:30`.")
    )


def _places(typed: str) -> tuple[str, ...]:
    """The zones that a place can mean, which may be a city followed by its region."""
    if zones := _look_up(typed):
        return zones
    # The region must agree with the city, so that "London, Ontario" does not end up in England.
    words = key_of(typed).split()
    for cut in range(len(words) - 1, 0, -1):
        if city := _look_up(" ".join(words[:cut])):
            region = " ".join(words[cut:])
            rules = {rules_of(zone) for zone in _look_up(US_STATES.get(region, region))}
            return tuple(zone for zone in city if rules_of(zone) in rules)
    return ()


def _look_up(typed: str) -> tuple[str, ...]:
    """The zones that the index has under a name."""
    key, names = key_of(typed), index()
    if key in names:
        return names[key]
    # "Mexico City time" loses its filler from the end, word by word.
    rest, _space, last = key.rpartition(" ")
    return _look_up(rest) if _FILLER.fullmatch(last) else ()
