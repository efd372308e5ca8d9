"""Reading a host's components file into the corrections that a setup keeps."""

import re
import stat
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from bot.host.components_file.braces import MOST_DOTS, TooTangled, dots_in, with_patches
from engine.corrections.overlay import BadNumbers
from engine.sections import corrections_in
from engine.text import text_of

MAX_BYTES = 128 * 1024
_LONGEST_LINE = 4000
# Far beyond any file that is fit to play. tomlkit takes minutes over larger or deeper ones.
_MOST_KEYS = 3500
_MOST_LEVELS = 6
_TOO_DEEP = "its lists or tables lie too deep within each other."
# Around a file that was copied from a chat message. Its line stays, so that line numbers hold.
_FENCE = re.compile(r"^[ \t]*```\w*[ \t]*$", re.MULTILINE)
# What a word processor or a web page puts in place of the plain character.
_PLAIN = str.maketrans("“”„‘’−–\xa0", '"""\'\'-- ')  # noqa: RUF001
# The same characters' bytes in Windows-1252, for a file that had to be read as Latin-1.
_PLAIN |= str.maketrans("\x93\x94\x84\x91\x92\x96", '"""\'\'-')


class BadFile(Exception):
    """A components file that cannot be used. The message names it and says what to mend."""


def read_components(path: Path) -> dict[str, Any] | None:
    """The file's values that differ from ours, or None if none does. Raises `BadFile`."""
    try:
        return _corrections(_plain_text(_bytes_of(path)))
    except (BadFile, BadNumbers) as problem:
        printable = (c if c.isprintable() else " " for c in f"{path}: {problem}")
        raise BadFile("".join(printable)) from None


def _bytes_of(path: Path) -> bytes:
    try:
        # Opening a pipe would wait for ever.
        if not stat.S_ISREG(path.stat().st_mode):
            raise BadFile("this is not a file. Give the path of a TOML file.")
        with path.open("rb") as file:
            data = file.read(MAX_BYTES + 1)
    except FileNotFoundError:
        raise BadFile("there is no such file. `anachrony components` prints one to edit.") from None
    except OSError as error:
        raise BadFile(f"cannot read it: {error.strerror}.") from None
    if len(data) > MAX_BYTES:
        raise BadFile(f"too large for a components file, which has at most {MAX_BYTES // 1024} kB.")
    return data


def _plain_text(data: bytes) -> str:
    """The TOML in a file, without what editors and chat programs add to it."""
    # Latin-1 takes any byte, so a comment in some other code page does no harm.
    text = text_of(data, "cp1252", "latin_1")
    if "\0" in text:
        raise BadFile("this is not plain text. Save it as UTF-8.")
    text = re.sub(r"\r+\n?", "\n", text).replace("\ufeff", "").translate(_PLAIN)
    return _FENCE.sub("", text)


def _corrections(text: str) -> dict[str, Any] | None:
    document = _parse(text)
    levels = list(_key_levels(document))
    if max(levels, default=0) > _MOST_LEVELS:
        excess = _TOO_DEEP
    elif len(levels) > _MOST_KEYS:
        excess = f"it has more than {_MOST_KEYS} keys."
    else:
        try:
            return corrections_in(with_patches(document, text))
        except TooTangled:
            excess = "a value is too tangled. Write it as `anachrony components` does."
    # This mostly refuses it too, and names the key at fault.
    corrections_in(document)
    raise BadFile(excess)


def _parse(text: str) -> dict[str, Any]:
    """The values, by tomllib: it is quicker than tomlkit, and says better what is wrong."""
    lines = text.split("\n")
    for number, line in enumerate(lines, start=1):
        if len(line) > _LONGEST_LINE:
            raise BadFile(f"line {number} is too long. The limit is {_LONGEST_LINE} characters.")
        if dots_in(line) > MOST_DOTS:
            raise BadFile(f"line {number} has too many dots. The limit is {MOST_DOTS}.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise BadFile(_syntax_advice(str(error), lines)) from None
    except RecursionError:
        raise BadFile(_TOO_DEEP) from None


def _key_levels(document: dict[str, Any]) -> Iterator[int]:
    """For each key, and each list within a list, how many tables and lists lie around it."""
    unvisited: list[tuple[Any, int]] = [(document, 1)]
    while unvisited:
        value, level = unvisited.pop()
        if isinstance(value, dict):
            yield from (level for _ in value)
            unvisited += [(item, level + 1) for item in value.values()]
        elif isinstance(value, list):
            yield from (level for item in value if isinstance(item, list))
            unvisited += [(item, level + 1) for item in value]


def _syntax_advice(message: str, lines: list[str]) -> str:
    """tomllib's error message, put so that someone who knows no TOML can act on it."""
    reason, _, place = message.rpartition(" (at ")
    found = re.match(r"line (\d+)", place)
    last_written_line = "\n".join(lines).rstrip().count("\n") + 1
    number = int(found[1]) if found else last_written_line
    if re.search("overwrite|twice|Duplicate|redefine|immutable", reason):
        advice = "this key or table is given twice. Keep one of them"
    elif "Unclosed array" in reason:
        advice = "a comma or a closing ] is missing on this line or just above it"
    elif "inline table" in reason:
        advice = "a comma or a closing } is missing. Keep each { ... } on one line"
    elif reason == "Invalid value":
        advice = 'a value is missing or miswritten. Write 3, "gold", [1, 2] or { gold = 1 }'
    else:
        advice = f"this is not TOML ({reason[:80]}). Write [table] or key = value"
    return f"line {number}: {advice}. The line reads: {lines[number - 1].strip()[:60]}"
