"""Fitting text into Discord's limits, and keeping people's names inert."""

import re
import unicodedata
from collections.abc import Sequence

from bot.store.rows import SeatRow
from bot.tables.table import Table
from render.people import Name
from render.words.catalogue import _

CONTENT_LIMIT = 2000
EMBED_LIMIT = 4096
NAME_LIMIT = 32

# Whatever starts markdown, a mention, a timestamp, an emoji or a link.
_ACTIVE = re.compile(r"([\\*_~|`<>#\[\]():/@])")
_JOINERS = "\u200c\u200d"


def length(text: str) -> int:
    """In UTF-16 units, the stricter of the two ways in which Discord counts."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    if length(text) <= limit:
        return text
    return (
        text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"
    )


def plain(name: str, limit: int = NAME_LIMIT) -> str:
    """One short line, without the control characters that could reorder what follows it."""
    kept = (c for c in name if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return clip(" ".join("".join(kept).split()), limit)


def escaped(text: str) -> str:
    # The zero-width space is for clients that look for @everyone before they read backslashes.
    return _ACTIVE.sub(r"\\\1", text).replace("@", "@\u200b")


def seat_name(seat: SeatRow) -> str:
    return plain(seat.name) or plain(seat.username) or "?"


def bold(name: str) -> str:
    return f"**{escaped(plain(name) or '?')}**"


def players(table: Table) -> list[str]:
    return [bold(seat_name(seat)) for seat in table.seats]


def picture_names(table: Table) -> list[Name]:
    return [Name(seat.name, seat.username) for seat in table.seats]


def game_link(table: Table) -> str:
    url = f"https://discord.com/channels/{table.row.guild_id}/{table.row.channel_id}"
    return f"{escaped(plain(table.row.title, 80))} · {url}"


def latest_lines(lines: Sequence[str], limit: int) -> str:
    """As many of the last lines as fit, with a pointer to the rest."""
    pointer = _("… more in `/log`")
    if length(whole := "\n".join(lines)) <= limit:
        return whole
    kept: list[str] = []
    room = limit - length(pointer)
    for line in reversed(lines):
        room -= length(line) + 1
        if room < 0:
            break
        kept.append(line)
    return "\n".join([pointer, *reversed(kept)])


def pages(lines: Sequence[str], limit: int) -> list[str]:
    found = [""]
    for line in (clip(line, limit) for line in lines):
        if length(found[-1]) + length(line) > limit:
            found.append("")
        found[-1] += line + "\n"
    return [page.rstrip() for page in found]
