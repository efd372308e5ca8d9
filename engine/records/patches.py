"""The difference between two JSON documents. A record stores its snapshots as these."""

from collections.abc import Iterator
from typing import Any

import msgspec

from engine.model.errors import Unreadable

_ABSENT = object()


class Patch(msgspec.Struct, omit_defaults=True, forbid_unknown_fields=True):
    """Changes to a document, by JSON Pointer (RFC 6901). Their order does not matter."""

    set: dict[str, Any] = {}
    drop: list[str] = []


def difference(old: Any, new: Any) -> Patch:
    """The patch that turns the old document into the new one."""
    patch = Patch()
    for pointer, value in _changes(old, new, ""):
        if value is _ABSENT:
            patch.drop.append(pointer)
        else:
            patch.set[pointer] = value
    return patch


def _changes(old: Any, new: Any, pointer: str) -> Iterator[tuple[str, Any]]:
    """Each pointer below this one whose value differs, with the new value or `_ABSENT`."""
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
    """Changes the document in place. Raises `Unreadable` if the patch does not fit it."""
    dropped = [(pointer, _ABSENT) for pointer in patch.drop]
    for pointer, value in [*patch.set.items(), *dropped]:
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
    """One part of a pointer as an index into a list, or as a key with its escapes undone."""
    return int(name) if isinstance(holder, list) else name.replace("~1", "/").replace("~0", "~")
