"""The lines of a `.env` file, as people type and paste them.

python-dotenv would read the `\\n` in "C:\\new" as a line break, and knows no curly quotes.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from engine.text import text_of

_QUOTES = "\"'`“”„‘’«»"  # noqa: RUF001
# Byte order marks, zero-width characters and Ctrl-Z, as a table for `str.translate`.
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u202a\u202c\u2060\x1a"))
# NAME=value, also as bash, cmd, PowerShell or YAML would have it. `*+` and `++` never give back
# what they have matched, which would take minutes over a long run of spaces.
_SETTING = re.compile(r"(?:export\s++|set\s++|\$env:)?([a-z_][\w -]*+)\s*+[=:](.*)", re.IGNORECASE)
_LINE_END = re.compile(r"(?<!\r)\r*+\n|\r")
_QUOTED = re.compile(rf"[{_QUOTES}](.*?)[{_QUOTES}]\s*(?:#.*)?")
_COMMENT = re.compile(r"\s#.*")
# UTF-16's byte order marks show as these letters when the rest is not UTF-16.
_BROKEN_UTF_16 = ("ÿþ", "þÿ")


class Line(NamedTuple):
    """A line of the file. The key is in upper case, and empty if the line is not a setting."""

    number: int
    key: str
    value: str


def lines_of(data: bytes) -> Iterator[Line]:
    """The file's lines, less comments and blank ones. Raises `UnicodeError` if it is not text."""
    text = text_of(data, "cp1252")
    if text.startswith(_BROKEN_UTF_16):
        raise UnicodeError("the file is only partly UTF-16")
    # PowerShell's `>>` adds UTF-16 to a file of any encoding. Its ASCII survives without the zeros.
    text = text.replace("\0", "").translate(_INVISIBLE)
    for number, line in enumerate(_LINE_END.split(text), start=1):
        line = line.strip()
        if line and not line.startswith("#"):
            yield Line(number, *_key_and_value(line))


def _key_and_value(line: str) -> tuple[str, str]:
    # cmd's `echo "A=b"` keeps its quotes.
    setting = _SETTING.fullmatch(_inside_quotes(line) or line)
    if setting is None:
        return "", ""
    key, written = setting.groups()
    value = _inside_quotes(written.strip())
    if value is None:
        value = _COMMENT.sub("", written)
    return key.rstrip().upper(), as_pasted(value)


def _inside_quotes(text: str) -> str | None:
    """What stands between the quotes, or None if the text is not quoted. A comment may follow."""
    quoted = _QUOTED.fullmatch(text)
    return quoted[1] if quoted else None


def as_pasted(value: str) -> str:
    """A value without the quotes, spaces and invisible characters that pasting brings along.

    The environment's values need this too, since Docker's --env-file passes quotes on.
    """
    return value.translate(_INVISIBLE).strip().strip(_QUOTES).strip()
