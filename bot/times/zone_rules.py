"""From a stored zone name to its rules."""

import re
from datetime import UTC, timedelta, timezone, tzinfo
from functools import lru_cache
from zoneinfo import ZoneInfo

_FIXED = re.compile(r"UTC([+-])([01][0-9]):([0-5][0-9])")


@lru_cache(maxsize=512)
def zone_of(name: str) -> tzinfo:
    """The zone that `read_zone` named, or UTC if that name is no longer known."""
    if fixed := _FIXED.fullmatch(name):
        offset = timedelta(hours=int(fixed[2]), minutes=int(fixed[3]))
        return timezone(-offset if fixed[1] == "-" else offset)
    # Every stored IANA name has an area, which also keeps out the host's own "localtime".
    if not re.fullmatch(r"[A-Z][A-Za-z]+(?:/[\w+-]+){1,2}", name):
        return UTC
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        return UTC
