"""The lines of a `.env` file, as people type and paste them.

python-dotenv would read the `\\n` in "C:\\new" as a line break, and knows no curly quotes.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.host.text_files import encoding_of

_QUOTES = "\"'`“”„‘’«»"  # noqa: RUF001
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u202a\u202c\u2060\x1a"))
_SETTING = re.compile(r"(?:export\s+|set\s+|\$env:)?([a-z_][\w -]*?)\s*[=:](.*)", re.IGNORECASE)
_QUOTED = re.compile(rf"[{_QUOTES}](.*?)[{_QUOTES}]\s*(?:#.*)?")
_COMMENT = re.compile(r"\s#.*")


class Line(NamedTuple):
    number: int
    # Empty if the line is not a setting.
    key: str
    value: str


def lines_of(data: bytes) -> Iterator[Line]:
    """Without comments and blank lines. Raises `UnicodeError`."""
    text = data.decode(encoding_of(data)).translate(_INVISIBLE)
    # PowerShell's `>>` adds UTF-16 to a file of any encoding. Its ASCII survives without the zeros.
    for number, line in enumerate(re.split(r"\r*\n|\r", text.replace("\0", "")), start=1):
        line = line.strip()
        if line and not line.startswith("#"):
            # cmd's `echo "A=b"` keeps its quotes.
            setting = _SETTING.fullmatch(_unquoted(line) or line)
            key, value = setting.groups() if setting else ("", "")
            inside = _unquoted(value.strip())
            value = _COMMENT.sub("", value) if inside is None else inside
            yield Line(number, key.upper(), as_pasted(value))


def _unquoted(text: str) -> str | None:
    quoted = _QUOTED.fullmatch(text)
    return quoted[1] if quoted else None


def as_pasted(value: str) -> str:
    """For the environment's values too: Docker's --env-file passes quotes on."""
    return value.translate(_INVISIBLE).strip().strip(_QUOTES).strip()
