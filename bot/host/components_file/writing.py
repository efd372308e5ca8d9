"""The values in use as a components file, laid out for editing with the box at hand."""

import json
import textwrap
from collections.abc import Iterator
from typing import Any

import msgspec

from bot.host.components_file.notes import CONFIRMING, NOTES, OPENING, STAND_IN
from engine.corrections.overlay import entries
from engine.corrections.schema import CONFIRMED, Components, stand_ins_left
from engine.sections import module_sections, values_in_use

WIDTH = 100
# A row of a list may be wider than a comment.
_ROW_WIDTH = 120


def stand_ins_in(components: Components) -> list[str]:
    """The dotted keys of the stand-ins that these corrections neither change nor confirm."""
    return [
        f"{section}.{key}"
        for section, module in module_sections().items()
        for key in stand_ins_left(module, components)
    ]


def write_components(components: Components) -> str:
    """The text of a components file that holds our values with these corrections laid over them."""
    page = _Page(components)
    lines = [f"# {line}".rstrip() for line in OPENING.splitlines()]
    for section, value in values_in_use(components).items():
        lines += ["", "", f"# {'-' * (WIDTH - 2)}", *page.table(section, entries(value) or {})]
    return "\n".join(lines) + "\n"


def inline(value: Any) -> str:
    """A value as TOML, on one line. Keys and words are all plain ASCII names."""
    match value := msgspec.to_builtins(value):
        case dict():
            pairs = ", ".join(f"{key} = {inline(item)}" for key, item in value.items())
            return f"{{ {pairs} }}" if pairs else "{}"
        case list() | tuple():
            return f"[{', '.join(map(inline, value))}]"
    return json.dumps(value)


class _Page:
    """Writes the tables of one file, each with its comments."""

    def __init__(self, components: Components) -> None:
        self._components = components or {}
        self._stand_ins = stand_ins_in(components)
        # A note is taken out once it is printed.
        self._notes = dict(NOTES)
        for module in module_sections().values():
            self._notes |= module.number_notes

    def table(self, name: str, parts: dict[str, Any]) -> Iterator[str]:
        """The lines of a table: its own values first, then the tables within it."""
        tables = {key: inner for key, part in parts.items() if (inner := entries(part)) is not None}
        if name.count(".") > 1:
            # This deep they are small, and read better side by side than under headings.
            parts, tables = parts | tables, {}
        values = {key: part for key, part in parts.items() if key not in tables}
        yield from self._comments(name)
        if values:
            yield f"[{name}]"
        for key, value in values.items():
            yield from self._comments(f"{name}.{key}")
            yield from _assignment(key, value)
        yield from self._confirmed(name)
        for key, inner in tables.items():
            yield ""
            yield from self.table(f"{name}.{key}", inner)

    def _comments(self, key: str) -> Iterator[str]:
        first, *rest = key.split(".")
        note_key = f"{first}.*.{rest[1]}" if len(rest) == 2 else key
        yield from _comment(self._notes.pop(note_key, ""))
        if key in self._stand_ins:
            yield from _comment(STAND_IN)

    def _confirmed(self, section: str) -> Iterator[str]:
        """A section's `confirmed` list, with a word on its use while stand-ins remain."""
        confirmed = self._components.get(section, {}).get(CONFIRMED, [])
        left = [key for key in self._stand_ins if key.startswith(f"{section}.")]
        if left:
            yield from _comment(CONFIRMING.format(key=left[0].partition(".")[2]))
        if left or confirmed:
            yield f"{CONFIRMED} = {inline(confirmed)}"


def _comment(text: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, initial_indent="# ", subsequent_indent="# ")


def _assignment(key: str, value: Any) -> list[str]:
    """The lines that set a key. A list of cards, costs or dice gets a line for each."""
    if isinstance(value, tuple) and not all(isinstance(item, int | str) for item in value):
        return [f"{key} = [", *(line for item in value for line in _row(item)), "]"]
    return [f"{key} = {inline(value)}"]


def _row(item: Any) -> list[str]:
    """One item of a list. If too wide, it is broken within its last list, where TOML allows it."""
    line = f"  {inline(item)},"
    before, bracket, rest = line.rpartition("[")
    if len(line) <= _ROW_WIDTH or not bracket:
        return [line]
    return [before + bracket, f"    {rest}"]
