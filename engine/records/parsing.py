"""From a record's bytes to plain JSON data, or to a refusal that names the place."""

import re
from typing import Any

import msgspec

from engine.model.errors import Unreadable
from engine.text import text_of

# Far beyond any document of ours. It only places the error once the parser has given up.
_TOO_DEEP = 100
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"|[\[\]{}]')


def parse(data: bytes) -> Any:
    """The JSON document in a file, however an editor saved it. Raises `Unreadable`."""
    try:
        # Old Windows tools end a file with Ctrl-Z.
        text = text_of(data).rstrip("\x1a").encode()
    except UnicodeDecodeError as error:
        if error.end == len(error.object) and error.start > 0:
            raise Unreadable(f"byte {len(data)}: the file is cut short") from None
        problem = "not a record, or not saved as UTF-8 or UTF-16 text"
        raise Unreadable(f"byte {error.start + 1}: {problem}") from None
    if not text.strip():
        raise Unreadable("line 1: not a record: the file is empty")
    try:
        return msgspec.json.decode(text)
    except RecursionError:
        raise Unreadable(f"{_place(text, _first_too_deep(text))}: nested too deeply") from None
    except msgspec.DecodeError as error:
        raise Unreadable(_explain(error, text)) from None


def _explain(error: msgspec.DecodeError, text: bytes) -> str:
    if "truncated" in str(error):
        return f"{_place(text, len(text))}: the file is cut short"
    found = re.fullmatch(r"JSON is malformed: (?P<reason>.*) \(byte (?P<offset>\d+)\)", str(error))
    if found is None:
        return f"not a record: {error}"
    kind = "not valid JSON" if text.lstrip().startswith(b"{") else "not a record"
    return f"{_place(text, int(found['offset']))}: {kind}: {found['reason']}"


def _first_too_deep(text: bytes) -> int:
    """The offset of the first bracket that opens more than `_TOO_DEEP` levels."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        if token[0] in (b"[", b"{"):
            depth += 1
        elif token[0] in (b"]", b"}"):
            depth -= 1
        if depth > _TOO_DEEP:
            return token.start()
    return 0


def _place(text: bytes, offset: int) -> str:
    """A byte offset as the line and column that an editor shows."""
    line = text[:offset].count(b"\n") + 1
    line_start = text.rfind(b"\n", 0, offset) + 1
    column = len(text[line_start:offset].decode(errors="ignore")) + 1
    return f"line {line}, column {column}"
