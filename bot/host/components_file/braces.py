"""Telling `cost = { gold = 1 }`, a whole cost, from `cost.gold = 1`, which changes one good.

Both mean the same to tomllib. tomlkit keeps how a table was written, but it takes minutes over
thousands of dotted keys and refuses some orders of headings. So it gets one statement at a time.
"""

import re
import tomllib
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError
from tomlkit.items import InlineTable

from engine.corrections.overlay import Patch

# The keys that lead to a table.
_Keys = tuple[str, ...]
_HEADING = r"[ \t]*+\[[^,#\n]*\][ \t]*+(?:#.*)?$"
_KEY = r"""[ \t]*+[\w"'-][^=,\[\n]*+="""
_BEFORE_STATEMENT = re.compile(rf"^(?={_HEADING}|{_KEY})", re.MULTILINE)
# Each has its statement read again. Only a list's last row has no comma, so real files have few.
_MOST_FALSE_STARTS = 10
# Both parsers need time by the square of this, and tomllib memory too.
MOST_DOTS = 100
_DOT = re.compile(r"""[\w"'-][ \t]*+\.(?=[ \t]*+[\w"'-])""")


class TooTangled(Exception):
    """A statement would take too long to read."""


def dots_in(line: str) -> int:
    """How many dots of dotted keys the line has. Some in a comment after a value count too."""
    # A line that begins with # may also end a long string, and have keys after that.
    is_comment = line.lstrip().startswith("#") and '"""' not in line and "'''" not in line
    return 0 if is_comment else len(_DOT.findall(line))


def with_patches(document: dict[str, Any], text: str) -> dict[str, Any]:
    """The document that `text` holds, with each table that is not in braces made a `Patch`.

    Lists stay as they are, since they are always taken whole. Raises `TooTangled`.
    """
    in_braces = set(_all_in_braces(text))

    def marked(table: dict[str, Any], keys: _Keys) -> dict[str, Any]:
        parts = {
            key: marked(part, (*keys, key)) if isinstance(part, dict) else part
            for key, part in table.items()
        }
        return parts if keys in in_braces else Patch(parts)

    return marked(document, ())


def _all_in_braces(text: str) -> Iterator[_Keys]:
    heading: _Keys = ()
    for statement, values in _statements(text):
        if statement.lstrip().startswith("["):
            heading = _first_keys(values)
        elif "{" in statement:
            if sum(map(dots_in, statement.split("\n"))) > MOST_DOTS:
                raise TooTangled
            # What tomlkit alone refuses has keys or values that are refused later, by name.
            with suppress(TOMLKitError):
                yield from _tables_in_braces(tomlkit.parse(statement), heading)


def _statements(text: str) -> Iterator[tuple[str, dict[str, Any]]]:
    """Each heading, and each key with its value: as it is written, and as tomllib reads it."""
    pieces = []
    for piece in _BEFORE_STATEMENT.split(text):
        pieces.append(piece)
        try:
            values = tomllib.loads(statement := "".join(pieces))
        except tomllib.TOMLDecodeError:
            # It was cut at a list's last row, which can look like a heading.
            if len(pieces) > _MOST_FALSE_STARTS:
                raise TooTangled from None
        else:
            pieces.clear()
            yield statement, values


def _first_keys(value: object) -> _Keys:
    if not (isinstance(value, dict) and value):
        return ()
    key, inner = next(iter(value.items()))
    return (key, *_first_keys(inner))


def _tables_in_braces(table: Mapping[str, Any], keys: _Keys) -> Iterator[_Keys]:
    if isinstance(table, InlineTable):
        yield keys
    for key, part in table.items():
        if isinstance(part, Mapping):
            yield from _tables_in_braces(part, (*keys, key))
