"""The stored form of a position, and of events."""

from collections.abc import Sequence
from functools import lru_cache, reduce
from operator import or_
from typing import Any, Generic, TypeVar

import msgspec

from engine.assembly import box_for
from engine.events import Event
from engine.model.errors import Unreadable
from engine.model.luck import Luck
from engine.model.manifest import Module
from engine.model.position import Position
from engine.model.state import FIRST_REVISION, State
from engine.model.steps import Actor
from engine.modules import MODULES
from engine.revisions import latest_revision
from engine.rules.saved import BASE_EVENTS, BASE_STEPS

# Raise it, and migrate in `decode`, when a saved position changes shape.
SNAPSHOT_VERSION = 1
# It rises with each `Revision` that is added, to the base game or to any module.
RULES_REVISION = latest_revision()

# msgspec reports endless nesting with an error that is not its own.
_BAD_JSON = (msgspec.DecodeError, RecursionError)


class _Header(msgspec.Struct):
    version: int


class _Revised(msgspec.Struct):
    revision: int = FIRST_REVISION


class _OnlyRevision(msgspec.Struct):
    state: _Revised


AnyStep = TypeVar("AnyStep")


class _Snapshot(msgspec.Struct, Generic[AnyStep]):
    version: int
    state: State
    stack: list[tuple[AnyStep, Actor]]


class _Decoders:
    """Reads the steps and events of the base game and of some modules."""

    def __init__(self, modules: tuple[Module, ...]) -> None:
        steps = [*BASE_STEPS, *(kind for module in modules for kind in module.steps)]
        events = [*BASE_EVENTS, *(kind for module in modules for kind in module.events)]
        # msgspec tells kinds apart by their tags, given the union of them all.
        any_step: Any = reduce(or_, steps)
        any_event: Any = reduce(or_, events)
        self.any_event = any_event
        self.snapshots = msgspec.json.Decoder(_Snapshot[any_step])
        self.events = msgspec.json.Decoder(list[any_event])


_decoders_for = lru_cache(maxsize=2)(_Decoders)


def _decoders() -> _Decoders:
    return _decoders_for(tuple(MODULES.values()))


def any_event() -> Any:
    """The union of every kind of event, as a type for msgspec to decode."""
    return _decoders().any_event


def encode(position: Position) -> bytes:
    """A position as JSON, without its luck."""
    return msgspec.json.encode(_Snapshot(SNAPSHOT_VERSION, position.state, position.stack))


def decode(data: bytes, luck: Luck) -> Position:
    """The position that `encode` wrote, to go on with this luck. Raises `Unreadable`."""
    try:
        version = msgspec.json.decode(data, type=_Header).version
        if version > SNAPSHOT_VERSION:
            raise Unreadable(f"position format {version} needs a newer release")
        if version < SNAPSHOT_VERSION:
            raise Unreadable(f"there is no position format {version}")
        saved = _decoders().snapshots.decode(data)
        box = box_for(saved.state.setup, saved.state.revision)
        saved.state.modules = {
            module.name: msgspec.convert(saved.state.modules.get(module.name), module.state)
            for module in box.modules
            if module.state
        }
    except Unreadable:
        raise
    except (*_BAD_JSON, ValueError) as error:
        raise Unreadable(f"not a saved position: {error}") from error
    return Position(saved.state, saved.stack, box, luck)


def revision_in(data: bytes) -> int | None:
    """The revision under which a saved game began, or None if the bytes are no snapshot."""
    try:
        return msgspec.json.decode(data, type=_OnlyRevision).state.revision
    except _BAD_JSON:
        return None


def encode_events(events: Sequence[Event]) -> bytes:
    return msgspec.json.encode(events)


def decode_events(data: bytes) -> list[Event]:
    """The events that `encode_events` wrote. Raises `Unreadable`."""
    try:
        return _decoders().events.decode(data)
    except _BAD_JSON as error:
        raise Unreadable(f"not saved events: {error}") from error
