"""Measuring and cutting text for Discord's limits, and keeping what people write inert."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import dropwhile

from render.catalogue import _, ngettext

CONTENT_LIMIT = 2000
EMBED_LIMIT = 4096
# For all the embeds of a message.
EMBEDS_LIMIT = 6000
NAME_LIMIT = 32

# Whatever starts markdown, a mention, a timestamp, an emoji or a link.
_ACTIVE = re.compile(r"([\\*_~|`<>#\[\]():/@])")
# A list would be indented and renumbered.
_LIST_ITEM = re.compile(r"^( *(?=[-+])| *\d+(?=\. ))", re.MULTILINE)
_JOINERS = "\u200c\u200d"


def length(text: str) -> int:
    """A text's length in UTF-16 units, the stricter of the two ways in which Discord counts."""
    return len(text.encode("utf-16-le", "replace")) // 2


def clip(text: str, limit: int) -> str:
    """The text, cut to the limit with an ellipsis if it is longer."""
    if length(text) <= limit:
        return text
    return (
        text.encode("utf-16-le", "replace")[: 2 * (limit - 1)].decode("utf-16-le", "ignore") + "…"
    )


def _printable(text: str) -> str:
    """The text without the control characters that could reorder what follows them."""
    if text.isprintable():
        return text
    unwanted = ("Cc", "Cf", "Cs")
    return "".join(c for c in text if c in _JOINERS or unicodedata.category(c) not in unwanted)


def unless_empty(line: str) -> list[str]:
    """The line as a list of lines, which is empty if the line is."""
    return [line] if line else []


def paragraphs(text: str) -> str:
    """What a person wrote, with its line breaks but no other control characters."""
    return "\n".join(_printable(line.expandtabs(1)).rstrip() for line in text.splitlines()).strip()


def plain(name: str, limit: int = NAME_LIMIT) -> str:
    """What a person wrote, as one short line."""
    return clip(" ".join(paragraphs(name).split()), limit)


def escaped(text: str) -> str:
    """The text, with all that Discord would read as markdown or a mention made inert."""
    # The zero-width space is for clients that look for @everyone before they read backslashes.
    inert = _ACTIVE.sub(r"\\\1", text).replace("@", "@\u200b")
    return _LIST_ITEM.sub(r"\1\\", inert)


@lru_cache(maxsize=256)
def bold(name: str) -> str:
    """A person's name, made short and inert, in bold."""
    return f"**{escaped(plain(name) or '?')}**"


def duration(seconds: int) -> str:
    """A length of time in its two largest units, such as "3 days 4 hours"."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    whole_days, hours = divmod(hours, 24)
    parts = [
        (whole_days, days(whole_days)),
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


def first_lines(lines: Sequence[str], limit: int) -> str:
    """As many of the first lines as fit, with an ellipsis for the rest."""
    first, *rest = pages(lines, limit - 2)
    return f"{first} …" if rest else first


def pages(lines: Sequence[str], limit: int) -> list[str]:
    """The lines, joined into as few texts as keep within the limit."""
    found = [""]
    for line in (clip(line, limit) for line in lines):
        if length(found[-1]) + length(line) > limit:
            found.append("")
        found[-1] += line + "\n"
    return [page.rstrip() for page in found]


def days(count: int) -> str:
    return ngettext("{n} day", "{n} days", count)
