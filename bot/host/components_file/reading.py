"""From a host's file to the corrections that a setup keeps."""

import re
import stat
import tomllib
from pathlib import Path
from typing import Any

from bot.host.text_files import encoding_of
from engine.corrections.overlay import BadNumbers, Patch
from engine.sections import corrections_in

MAX_BYTES = 128 * 1024
_LONGEST_LINE = 4000
_IN_BRACES = "in braces"
# Around a file that was copied from a chat message. Its line stays, so that line numbers hold.
_FENCE = re.compile(r"^[ \t]*```\w*[ \t]*$", re.MULTILINE)
# What a word processor or a web page puts in place of the plain character.
_PLAIN = str.maketrans("“”„‘’−–\xa0", '"""\'\'-- ')  # noqa: RUF001


class BadFile(Exception):
    """The message names the file and says what to mend."""


def read_components(path: Path) -> dict[str, Any] | None:
    try:
        return corrections_in(_parse(_text_of(path)))
    except (BadFile, BadNumbers) as problem:
        printable = (c if c.isprintable() else " " for c in f"{path}: {problem}")
        raise BadFile("".join(printable)) from None


def _text_of(path: Path) -> str:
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
    text = data.decode(encoding_of(data), errors="replace")
    if "\0" in text:
        raise BadFile("this is not plain text. Save it as UTF-8.")
    text = re.sub(r"\r+\n?", "\n", text).replace("\ufeff", "").translate(_PLAIN)
    return _FENCE.sub("", text)


def _parse(text: str) -> Any:
    lines = text.split("\n")
    for number, line in enumerate(lines, start=1):
        # The parser takes minutes over a dotted key of many thousand parts.
        if len(line) > _LONGEST_LINE:
            raise BadFile(f"line {number} is too long. The limit is {_LONGEST_LINE} characters.")
    try:
        tomllib.loads(text)
        # The parser does not tell `cost = { gold = 1 }` from `cost.gold = 1`, so braces get a mark.
        return _with_patches(tomllib.loads(re.sub(r"\{(\s*\})?", _mark, text)))
    except tomllib.TOMLDecodeError as error:
        raise BadFile(_syntax(str(error), lines)) from None
    except RecursionError:
        raise BadFile("its lists or tables lie too deep within each other.") from None


def _mark(brace: re.Match[str]) -> str:
    """Leaves alone a brace in quotes, which will be refused as it was written."""
    before = brace.string[brace.string.rfind("\n", 0, brace.start()) + 1 : brace.start()]
    quoted = before.count('"') % 2 or before.count("'") % 2
    return brace[0] if quoted else f'{{ "{_IN_BRACES}" = true{brace[1] or ","}'


def _with_patches(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_with_patches, value))
    if not isinstance(value, dict):
        return value
    table = {key: _with_patches(item) for key, item in value.items() if key != _IN_BRACES}
    return table if _IN_BRACES in value else Patch(table)


def _syntax(message: str, lines: list[str]) -> str:
    reason, _, place = message.rpartition(" (at ")
    found = re.match(r"line (\d+)", place)
    number = int(found[1]) if found else len("\n".join(lines).rstrip().split("\n"))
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
