"""Finding what two objects have in common that either could change."""

import gc
from collections.abc import Iterator
from types import FunctionType, ModuleType

from msgspec import Struct

from engine.model.box import Box

# A Box holds the printed components, which all games share and none changes.
_LEAVES = (str, int, bytes, type(None), type, FunctionType, ModuleType, Box)


def reachable(root: object) -> Iterator[object]:
    seen = set()
    ahead = [root]
    while ahead:
        thing = ahead.pop()
        if isinstance(thing, _LEAVES) or id(thing) in seen:
            continue
        seen.add(id(thing))
        yield thing
        if isinstance(thing, Struct):
            # Some are hidden from the garbage collector.
            ahead += [getattr(thing, name) for name in thing.__struct_fields__]
        else:
            ahead += gc.get_referents(thing)


def shared_mutables(one: object, other: object) -> list[object]:
    ours = {id(thing) for thing in reachable(one) if _mutable(thing)}
    return [thing for thing in reachable(other) if id(thing) in ours]


def _mutable(thing: object) -> bool:
    if isinstance(thing, Struct):
        return not thing.__struct_config__.frozen
    return not isinstance(thing, tuple | frozenset)
