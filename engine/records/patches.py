"""JSON documents: reading one however an editor saved it, and the difference between two."""

import json
import re
from collections.abc import Iterator
from typing import Any

import msgspec

from engine.model.errors import Unreadable

# Far beyond any document of ours. It only places the error once the parser has given up.
_TOO_DEEP = 100
_STRING_OR_BRACKET = re.compile(rb'"(?:[^"\\]|\\.)*+"|[\[\]{}]')
_ABSENT = object()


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


class Patch(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Changes to a document, by JSON Pointer (RFC 6901). Their order does not matter."""

    set: dict[str, Any] = {}
    drop: list[str] = []


def difference(old: Any, new: Any) -> Patch:
    patch = Patch()
    for pointer, value in _changes(old, new, ""):
        if value is _ABSENT:
            patch.drop.append(pointer)
        else:
            patch.set[pointer] = value
    return patch


def _changes(old: Any, new: Any, pointer: str) -> Iterator[tuple[str, Any]]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            name = key.replace("~", "~0").replace("/", "~1")
            yield from _changes(old.get(key, _ABSENT), new.get(key, _ABSENT), f"{pointer}/{name}")
    elif isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        for index, pair in enumerate(zip(old, new, strict=True)):
            yield from _changes(*pair, f"{pointer}/{index}")
    else:
        yield pointer, new


def apply(document: Any, patch: Patch) -> None:
    """Changes the document in place."""
    for pointer, value in (*patch.set.items(), *((gone, _ABSENT) for gone in patch.drop)):
        try:
            *parents, last = pointer.split("/")[1:]
            holder = document
            for name in parents:
                holder = holder[_index(holder, name)]
            if value is _ABSENT:
                del holder[_index(holder, last)]
            else:
                holder[_index(holder, last)] = value
        except (LookupError, TypeError, ValueError):
            raise Unreadable(f"there is nothing to change at {pointer!r}") from None


def _index(holder: Any, name: str) -> Any:
    return int(name) if isinstance(holder, list) else name.replace("~1", "/").replace("~0", "~")
