"""From a record's bytes to plain JSON data, or to a refusal that names the place."""

import json
import re
from typing import Any

import msgspec

from engine.model.errors import Unreadable

# Far beyond any document of ours. It only places the error once the parser has given up.
_TOO_DEEP = 100
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"|[\[\]{}]')


def parse(data: bytes) -> Any:
    """Takes UTF-8, UTF-16 or UTF-32, with or without a byte order mark."""
    try:
        # Old Windows tools end a file with Ctrl-Z.
        text = data.decode(json.detect_encoding(data)).rstrip("\x1a").encode()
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
        raise Unreadable(f"{_place(text, _deepest(text))}: nested too deeply") from None
    except msgspec.DecodeError as error:
        if "truncated" in str(error):
            raise Unreadable(f"{_place(text, len(text))}: the file is cut short") from None
        found = re.fullmatch(r"JSON is malformed: (.*) \(byte (\d+)\)", str(error))
        if found is None:
            raise Unreadable(f"not a record: {error}") from None
        kind = "not valid JSON" if text.lstrip().startswith(b"{") else "not a record"
        raise Unreadable(f"{_place(text, int(found[2]))}: {kind}: {found[1]}") from None


def _deepest(text: bytes) -> int:
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in b"[{") - (token[0] in b"]}")
        if depth > _TOO_DEEP:
            return token.start()
    return 0


def _place(text: bytes, offset: int) -> str:
    lines = text[:offset].count(b"\n")
    start = text.rfind(b"\n", 0, offset) + 1
    return f"line {lines + 1}, column {len(text[start:offset].decode(errors='ignore')) + 1}"
