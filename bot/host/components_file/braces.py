"""Telling `cost = { gold = 1 }`, a whole cost, from `cost.gold = 1`, which changes one good.

Both mean the same to tomllib. tomlkit keeps how a table was written.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

import tomlkit
from tomlkit.exceptions import ParseError
from tomlkit.items import InlineTable

from engine.corrections.overlay import Patch

# The keys that lead to a table.
_Keys = tuple[str, ...]
_BEFORE_HEADING = re.compile(r"^(?=[ \t]*\[[^,#\n]*\][ \t]*(?:#.*)?$)", re.MULTILINE)


def with_patches(document: dict[str, Any], text: str) -> dict[str, Any]:
    """The document that `text` holds, with each table that is not in braces made a `Patch`.

    Lists stay as they are, since they are always taken whole.
    """
    in_braces = {keys for section in _sections(text) for keys in _tables_in_braces(section, ())}

    def marked(table: dict[str, Any], keys: _Keys) -> dict[str, Any]:
        parts = {
            key: marked(part, (*keys, key)) if isinstance(part, dict) else part
            for key, part in table.items()
        }
        return parts if keys in in_braces else Patch(parts)

    return marked(document, ())


def _sections(text: str) -> Iterator[tomlkit.TOMLDocument]:
    """Each heading with its keys. tomlkit refuses some orders of headings that TOML allows."""
    section = ""
    for piece in _BEFORE_HEADING.split(text):
        section += piece
        # It fails if it was cut at a list's last row, which can look like a heading.
        with suppress(ParseError):
            yield tomlkit.parse(section)
            section = ""


def _tables_in_braces(table: Mapping[str, Any], keys: _Keys) -> Iterator[_Keys]:
    if isinstance(table, InlineTable):
        yield keys
    for key, part in table.items():
        if isinstance(part, Mapping):
            yield from _tables_in_braces(part, (*keys, key))
