"""The stored form of a position, and of events."""

from collections.abc import Sequence
from typing import Any

import msgspec

import engine.rules.phases.setup  # noqa: F401 - with the box it defines every step and event
from engine.events import Event
from engine.model.box import box_for
from engine.model.errors import Unreadable
from engine.model.luck import Luck
from engine.model.position import Position
from engine.model.state import State
from engine.model.steps import Actor, Step
from engine.model.tags import union_of_kinds

# Raise it, and migrate in `decode`, when a saved position changes shape.
SNAPSHOT_VERSION = 1
# Raise it when the same seed and choices would give another game.
RULES_REVISION = 1

# msgspec reports endless nesting with an error that is not its own.
_BAD_JSON = (msgspec.DecodeError, RecursionError)


class _Header(msgspec.Struct):
    version: int


ANY_EVENT = union_of_kinds(Event)
_ANY_STEP = union_of_kinds(Step)
_Snapshot: Any = msgspec.defstruct(
    "Snapshot",
    [("version", int), ("state", State), ("stack", list[tuple[_ANY_STEP, Actor]])],  # type: ignore[valid-type]
)
_snapshots = msgspec.json.Decoder(_Snapshot)
_events = msgspec.json.Decoder(list[ANY_EVENT])  # type: ignore[valid-type]


def encode(position: Position) -> bytes:
    return msgspec.json.encode(_Snapshot(SNAPSHOT_VERSION, position.state, position.stack))


def decode(data: bytes, luck: Luck) -> Position:
    try:
        version = msgspec.json.decode(data, type=_Header).version
        if version > SNAPSHOT_VERSION:
            raise Unreadable(f"position format {version} needs a newer release")
        if version < SNAPSHOT_VERSION:
            raise Unreadable(f"there is no position format {version}")
        saved = _snapshots.decode(data)
        box = box_for(saved.state.setup)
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


def encode_events(events: Sequence[Event]) -> bytes:
    return msgspec.json.encode(events)


def decode_events(data: bytes) -> list[Event]:
    try:
        return _events.decode(data)
    except _BAD_JSON as error:
        raise Unreadable(f"not saved events: {error}") from error
