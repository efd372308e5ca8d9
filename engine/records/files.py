"""A record as one JSON file. docs/command-line.md describes the format."""

from collections.abc import Iterator
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from engine.assembly import box_for
from engine.events import Event
from engine.model.errors import Unreadable
from engine.model.state import Setup
from engine.records import patches
from engine.records.checking import errors_at, look_over, play_again
from engine.records.parsing import parse
from engine.records.patches import Patch
from engine.records.record import Move, Participant, Record
from engine.records.reseeding import REDEAL, LaterSeed
from engine.snapshot import any_event

FORMAT = "anachrony-record"
# Raise it only for a change that an older reader would misread: readers ignore unknown fields.
# Format 2 added changes of seed. A record that has none is still written as format 1.
FORMAT_VERSION = 2

# A long game has some 500 moves and 200 kB, and one of its positions 5 kB.
MAX_RECORD_BYTES = 8_000_000
MAX_MOVES = 5_000
MAX_SNAPSHOT_BYTES = 32_000


# Stands for the union of every kind of event, which depends on the modules that there are.
E = TypeVar("E", bound=Event)
# A string, since many JSON tools round a number of 128 bits.
_Seed = Annotated[str, Meta(pattern=r"^-?[0-9]{1,100}$")]


class _Version(Struct):
    """The two fields that every version of the format begins with."""

    format: str
    version: Annotated[int, Meta(ge=1)]


class _LaterSeed(Struct):
    after: Annotated[int, Meta(ge=0)]
    seed: _Seed


class _Head(_Version, Generic[E], kw_only=True, omit_defaults=True):
    """All of the file but its moves."""

    rules: Annotated[int, Meta(ge=0)]
    setup: Setup
    seed: _Seed | None = None
    later_seeds: Annotated[tuple[_LaterSeed, ...], Meta(max_length=MAX_MOVES)] = ()
    players: tuple[Participant, ...]
    # Without it, a record that had lost its last moves would pass for a game in progress.
    move_count: int
    opening: tuple[E, ...]
    start: dict[str, Any]


class _File(_Head[E], kw_only=True):
    """The whole file. Its moves are converted one by one, so that an error can name the move."""

    moves: Annotated[list[Any], Meta(max_length=MAX_MOVES)]


class _Line(Struct, Generic[E], omit_defaults=True):
    """One move in the file."""

    seat: int
    key: str
    events: tuple[E, ...] = ()
    # Against the snapshot before, which makes the file a fifth of the size.
    snapshot: Patch | None = None


def write_record(record: Record) -> bytes:
    """A record as UTF-8 JSON, with one move a line."""
    if len(record.players) != record.setup.players:
        raise ValueError(f"{len(record.players)} names for {record.setup.players} players")
    if record.moves and record.moves[-1].snapshot is None:
        raise ValueError("the last move needs a snapshot")
    position = msgspec.json.decode(record.start)
    changes_seed = record.later_seeds or any(move.key == REDEAL for move in record.moves)
    head = _Head(
        FORMAT,
        2 if changes_seed else 1,
        rules=record.rules,
        setup=record.setup,
        seed=None if record.seed is None else str(record.seed),
        later_seeds=tuple(_LaterSeed(one.after, str(one.seed)) for one in record.later_seeds),
        players=record.players,
        move_count=len(record.moves),
        opening=record.opening,
        start=position,
    )
    lines = []
    for move in record.moves:
        line = _Line(move.seat, move.key, move.events)
        if move.snapshot:
            before, position = position, msgspec.json.decode(move.snapshot)
            line.snapshot = patches.difference(before, position)
        lines.append(msgspec.json.encode(line))
    return b'%s,"moves":[\n%s\n]}\n' % (msgspec.json.encode(head)[:-1], b",\n".join(lines))


def read_record(data: bytes) -> Record:
    """Opens a record and, if it is `replayable`, plays it again and compares everything.

    Raises `Unreadable` with one line that names the place.
    """
    if len(data) > MAX_RECORD_BYTES:
        raise Unreadable(f"too large: a record has at most {MAX_RECORD_BYTES // 10**6} MB")
    file = _open(parse(data))
    with errors_at("the opening"):
        start = _snapshot(file.start)
    record = Record(
        setup=file.setup,
        seed=None if file.seed is None else int(file.seed),
        players=file.players,
        opening=file.opening,
        start=start,
        moves=tuple(_moves(file)),
        rules=file.rules,
        later_seeds=tuple(LaterSeed(one.after, int(one.seed)) for one in file.later_seeds),
    )
    if record.replayable:
        play_again(record)
    else:
        look_over(record)
    with errors_at(f"move {len(record.moves)}"):
        if len(record.moves) != file.move_count:
            raise Unreadable(f"the record ends here, but says that it has {file.move_count} moves")
        if record.moves and record.moves[-1].snapshot is None:
            raise Unreadable("the last move has no snapshot")
    return record


def _open(document: Any) -> _File[Event]:
    """The file in a JSON document, once its header has been checked."""
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Unreadable(f'the header: not a record: it lacks "format": "{FORMAT}"')
    with errors_at("the header"):
        version = msgspec.convert(document, _Version).version
        if version > FORMAT_VERSION:
            raise Unreadable(
                f"record format {version} needs a newer release; this one reads {FORMAT_VERSION}"
            )
        events: Any = any_event()
        file: _File[Event] = msgspec.convert(document, _File[events])
        if len(file.players) != file.setup.players:
            raise Unreadable(f"{len(file.players)} names for {file.setup.players} players")
        _check_later_seeds(file)
        box_for(file.setup, file.rules)
        return file


def _check_later_seeds(file: _File[Event]) -> None:
    if file.later_seeds and file.seed is None:
        raise Unreadable("it has later seeds, but not the first")
    places = [later.after for later in file.later_seeds]
    if places != sorted(places):
        raise Unreadable("its later seeds are not in the order in which they took over")
    if places and places[-1] > file.move_count:
        raise Unreadable(f"a seed takes over after move {places[-1]} of {file.move_count}")


def _snapshot(position: Any) -> bytes:
    """A position from the file, as the bytes that `Game.load` takes."""
    snapshot = msgspec.json.encode(position)
    if len(snapshot) > MAX_SNAPSHOT_BYTES:
        raise Unreadable(f"a snapshot has at most {MAX_SNAPSHOT_BYTES // 1000} kB")
    return snapshot


def _moves(file: _File[Event]) -> Iterator[Move]:
    """The file's moves, each snapshot made whole again from its patch."""
    events: Any = any_event()
    line_type = _Line[events]
    position = file.start
    for number, listed in enumerate(file.moves, start=1):
        with errors_at(f"move {number}"):
            line = msgspec.convert(listed, line_type)
            snapshot = None
            if line.snapshot is not None:
                patches.apply(position, line.snapshot)
                snapshot = _snapshot(position)
            move = Move(line.seat, line.key, line.events, snapshot)
        yield move
