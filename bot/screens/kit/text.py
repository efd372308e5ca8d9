"""Fitting text into Discord's limits, and keeping people's names inert."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from itertools import dropwhile

from bot.store.rows import SeatRow
from bot.tables.model.table import Table
from render.catalogue import _, ngettext
from render.people import Name

CONTENT_LIMIT = 2000
EMBED_LIMIT = 4096
# For all the embeds of a message.
EMBEDS_LIMIT = 6000
NAME_LIMIT = 32

# Whatever starts markdown, a mention, a timestamp, an emoji or a link.
_ACTIVE = re.compile(r"([\\*_~|`<>#\[\]():/@])")
# A list would be indented and renumbered.
_LIST_ITEM = re.compile(r"^( *(?=[-+])| *\d+(?=\. ))", re.MULTILINE)
_COMPUTER = re.compile(r"Computer (\d)")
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


def _printable(text: str) -> str:
    """Without the control characters that could reorder what follows them."""
    unwanted = ("Cc", "Cf", "Cs")
    return "".join(c for c in text if c in _JOINERS or unicodedata.category(c) not in unwanted)


def paragraphs(text: str) -> str:
    return "\n".join(_printable(line.expandtabs(1)).rstrip() for line in text.splitlines()).strip()


def plain(name: str, limit: int = NAME_LIMIT) -> str:
    """One short line."""
    return clip(" ".join(paragraphs(name).split()), limit)


def escaped(text: str) -> str:
    # The zero-width space is for clients that look for @everyone before they read backslashes.
    inert = _ACTIVE.sub(r"\\\1", text).replace("@", "@\u200b")
    return _LIST_ITEM.sub(r"\1\\", inert)


def seat_name(seat: SeatRow) -> str:
    if seat.user_id is None and (number := _COMPUTER.fullmatch(seat.name)):
        return _("Computer {number}").format(number=number[1])
    return plain(seat.name) or plain(seat.username) or "?"


def bold(name: str) -> str:
    return f"**{escaped(plain(name) or '?')}**"


def players(table: Table, caretaken: Collection[int | None] | None = None) -> list[str]:
    """`caretaken` are the seats that had a caretaker, if the time is not now."""
    if caretaken is None:
        caretaken = [n for n, seat in enumerate(table.seats) if seat.has_caretaker]
    names = [bold(seat_name(seat)) for seat in table.seats]
    marked = _("{who} (caretaker)")
    return [marked.format(who=who) if n in caretaken else who for n, who in enumerate(names)]


def picture_names(table: Table) -> list[Name]:
    return [Name(s.name if s.user_id else seat_name(s), s.username) for s in table.seats]


def game_link(table: Table) -> str:
    url = f"https://discord.com/channels/{table.row.guild_id or '@me'}/{table.row.channel_id}"
    return f"{escaped(plain(table.row.title, 80))} · {url}"


def away_note(table: Table, seat: int) -> str:
    """To follow a player's name."""
    until = table.preferences_of(seat).away_until
    if until is None or until <= table.loaded_at:
        return ""
    return " " + _("(away until {date})").format(date=f"<t:{until}:D>")


def duration(seconds: int) -> str:
    """In its two largest units."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    days, hours = divmod(hours, 24)
    parts = [
        (days, ngettext("{n} day", "{n} days", days)),
        (hours, ngettext("{n} hour", "{n} hours", hours)),
        (minutes, ngettext("{n} minute", "{n} minutes", minutes)),
    ]
    largest = list(dropwhile(lambda part: not part[0], parts))[:2]
    shown = " ".join(words for count, words in largest if count)
    return shown or ngettext("{n} second", "{n} seconds", seconds)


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


def absence(table: Table) -> str:
    return ngettext("{n} day", "{n} days", table.row.absence_days)
