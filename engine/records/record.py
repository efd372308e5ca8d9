"""Game records: a whole game as one JSON file. docs/command-line.md describes the format."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import zip_longest
from typing import Annotated, Any, Generic, TypeVar

import msgspec
from msgspec import Meta, Struct

from engine.assembly import box_for
from engine.events import Chance, Event, ends_turn
from engine.game import Game, View
from engine.model.errors import Unreadable
from engine.model.luck import Luck, ScriptedLuck
from engine.model.state import Setup
from engine.model.terms import ASSETS, ROWS, WORKERS
from engine.records import patches
from engine.records.patches import Patch
from engine.records.plausibility import Plausibility
from engine.snapshot import RULES_REVISION, any_event

FORMAT = "anachrony-record"
# Raise it only for a change that an older reader would misread: readers ignore unknown fields.
FORMAT_VERSION = 1

# A long game has some 500 moves and 200 kB, and one of its positions 5 kB.
MAX_RECORD_BYTES = 8_000_000
MAX_MOVES = 5_000
MAX_SNAPSHOT_BYTES = 32_000


class Participant(Struct, frozen=True, omit_defaults=True):
    """Who sat in a seat. Both names are any text at all."""

    name: str
    username: str = ""


class Move(Struct, frozen=True):
    seat: int
    key: str
    events: tuple[Event, ...]
    # What `Game.save` returned after it: at least after each turn and after the last move.
    snapshot: bytes | None = None


class Record(Struct, frozen=True, kw_only=True):
    """A game, finished or not. Moves count from 1, and "after 0 moves" is the start."""

    setup: Setup
    # Without it, dice and decks are taken to have given what the events say.
    seed: int | None
    players: tuple[Participant, ...]
    opening: tuple[Event, ...]
    # The snapshot before the first move.
    start: bytes
    moves: tuple[Move, ...]
    # The revision under which the game began.
    rules: int = RULES_REVISION

    @property
    def replayable(self) -> bool:
        """Whether it was played by this release's rules, and so is checked when read."""
        return self.rules == RULES_REVISION

    def nearest(self, count: int) -> int:
        """The most moves, up to `count`, after which the position is known."""
        if not 0 <= count <= len(self.moves):
            raise ValueError(f"the record has {len(self.moves)} moves, not {count}")
        return count if self.replayable else self._snapshot_by(count)

    def view_after(self, count: int) -> View:
        """What everyone could see after `nearest(count)` moves."""
        count = self.nearest(count)
        if not self.replayable:
            snapshot = self.moves[count - 1].snapshot if count else None
            return _in_printed_order(Game.load(snapshot or self.start, 0)).view()
        game = Game(self.setup, self._luck())
        for move in self.moves[:count]:
            game.apply(move.seat, move.key)
        return game.view()

    def turns(self) -> Iterator[tuple[int, list[Event]]]:
        """The events from each snapshot to the next, after the number of moves made by then."""
        yield 0, list(self.opening)
        events: list[Event] = []
        for count, move in enumerate(self.moves, start=1):
            events += move.events
            if move.snapshot:
                yield count, events
                events = []

    def latest_events(self, count: int) -> list[Event]:
        """What happened in the turn that move `count` is part of, up to that move."""
        since = self._snapshot_by(max(0, count - 1))
        return [event for move in self.moves[since:count] for event in move.events]

    def _snapshot_by(self, count: int) -> int:
        return next((n for n in range(count, 0, -1) if self.moves[n - 1].snapshot), 0)

    def _luck(self) -> int | Luck:
        if self.seed is not None:
            return self.seed
        outcomes: dict[str, list[str]] = {}
        for events in (self.opening, *(move.events for move in self.moves)):
            for event in events:
                if isinstance(event, Chance):
                    outcomes.setdefault(event.source, []).append(event.outcome)
        return ScriptedLuck(outcomes)


def _in_printed_order(game: Game) -> Game:
    """An editor may have sorted the keys, which must not rearrange a picture."""
    state = game.position.state
    state.stacks = {row: state.stacks[row] for row in ROWS}
    state.recruit_pool = {worker: state.recruit_pool[worker] for worker in WORKERS}
    for player in state.players:
        player.stock = {asset: player.stock[asset] for asset in ASSETS}
        player.active = {worker: player.active[worker] for worker in WORKERS}
        player.tired = {worker: player.tired[worker] for worker in WORKERS}
        player.warps = dict(sorted(player.warps.items()))
    return game


class Recorder:
    """Plays a game and keeps its record. Read `game`, but make the moves through `apply`."""

    def __init__(self, setup: Setup, seed: int) -> None:
        self.game = Game(setup, seed)
        self._seed = seed
        self._start = self.game.save()
        self._moves: list[Move] = []

    def apply(self, seat: int, key: str) -> list[Event]:
        events = self.game.apply(seat, key)
        snapshot = self.game.save() if any(map(ends_turn, events)) else None
        self._moves.append(Move(seat, key, tuple(events), snapshot))
        return events

    def record(self, players: Sequence[Participant]) -> Record:
        last = [msgspec.structs.replace(m, snapshot=self.game.save()) for m in self._moves[-1:]]
        return Record(
            setup=self.game.setup,
            seed=self._seed,
            players=tuple(players),
            opening=tuple(self.game.opening),
            start=self._start,
            moves=(*self._moves[:-1], *last),
        )


# The file.

# Stands for the union of every kind of event, which depends on the modules that there are.
E = TypeVar("E", bound=Event)


class _Version(Struct):
    format: str
    version: Annotated[int, Meta(ge=1)]


class _Head(_Version, Generic[E], kw_only=True, omit_defaults=True):
    rules: Annotated[int, Meta(ge=0)]
    setup: Setup
    # A string, since many JSON tools round a number of 128 bits.
    seed: Annotated[str, Meta(pattern=r"^-?[0-9]{1,100}$")] | None = None
    players: tuple[Participant, ...]
    # Without it, a record that had lost its last moves would pass for a game in progress.
    move_count: int
    opening: tuple[E, ...]
    start: dict[str, Any]


class _File(_Head[E], kw_only=True):
    moves: Annotated[list[Any], Meta(max_length=MAX_MOVES)]


class _Line(Struct, Generic[E], omit_defaults=True):
    seat: int
    key: str
    events: tuple[E, ...] = ()
    # Against the snapshot before, which makes the file a fifth of the size.
    snapshot: Patch | None = None


def write_record(record: Record) -> bytes:
    """UTF-8 JSON with one move a line."""
    if len(record.players) != record.setup.players:
        raise ValueError(f"{len(record.players)} names for {record.setup.players} players")
    if record.moves and record.moves[-1].snapshot is None:
        raise ValueError("the last move needs a snapshot")
    position = msgspec.json.decode(record.start)
    head = _Head(
        FORMAT,
        FORMAT_VERSION,
        rules=record.rules,
        setup=record.setup,
        seed=None if record.seed is None else str(record.seed),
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
    file = _open(patches.parse(data))
    with _at("the opening"):
        start = _snapshot(file.start)
    record = Record(
        setup=file.setup,
        seed=None if file.seed is None else int(file.seed),
        players=file.players,
        opening=file.opening,
        start=start,
        moves=tuple(_moves(file)),
        rules=file.rules,
    )
    if record.replayable:
        _play_again(record)
    else:
        _look_over(record)
    with _at(f"move {len(record.moves)}"):
        if len(record.moves) != file.move_count:
            raise Unreadable(f"the record ends here, but says that it has {file.move_count} moves")
        if record.moves and record.moves[-1].snapshot is None:
            raise Unreadable("the last move has no snapshot")
    return record


@contextmanager
def _at(place: str) -> Iterator[None]:
    """Names the place of an error. msgspec's errors and `IllegalMove` are ValueErrors too."""
    try:
        yield
    except RecursionError:
        raise Unreadable(f"{place}: nested too deeply") from None
    except (ValueError, msgspec.MsgspecError) as error:
        # The message may quote the file, at any length.
        problem = " ".join(str(error).split())
        short = problem if len(problem) <= 240 else f"{problem[:150]}…{problem[-80:]}"
        raise Unreadable(f"{place}: {short}") from None


def _open(document: Any) -> _File[Event]:
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise Unreadable(f'the header: not a record: it lacks "format": "{FORMAT}"')
    with _at("the header"):
        version = msgspec.convert(document, _Version).version
        if version > FORMAT_VERSION:
            raise Unreadable(
                f"record format {version} needs a newer release; this one reads {FORMAT_VERSION}"
            )
        events: Any = any_event()
        file: _File[Event] = msgspec.convert(document, _File[events])
        if len(file.players) != file.setup.players:
            raise Unreadable(f"{len(file.players)} names for {file.setup.players} players")
        box_for(file.setup)
        return file


def _snapshot(position: Any) -> bytes:
    snapshot = msgspec.json.encode(position)
    if len(snapshot) > MAX_SNAPSHOT_BYTES:
        raise Unreadable(f"a snapshot has at most {MAX_SNAPSHOT_BYTES // 1000} kB")
    return snapshot


def _moves(file: _File[Event]) -> Iterator[Move]:
    events: Any = any_event()
    line_type = _Line[events]
    position = file.start
    for number, listed in enumerate(file.moves, start=1):
        with _at(f"move {number}"):
            line = msgspec.convert(listed, line_type)
            snapshot = None
            if line.snapshot is not None:
                patches.apply(position, line.snapshot)
                snapshot = _snapshot(position)
            move = Move(line.seat, line.key, line.events, snapshot)
        yield move


# Checking.


def _play_again(record: Record) -> None:
    with _at("the opening"):
        game = Game(record.setup, record._luck())
        _compare(game, game.opening, record.opening, record.start)
    for number, move in enumerate(record.moves, start=1):
        with _at(f"move {number}"):
            if game.over:
                raise Unreadable("the game is already over")
            _compare(game, game.apply(move.seat, move.key), move.events, move.snapshot)


def _compare(
    game: Game, events: Sequence[Event], recorded: Sequence[Event], snapshot: bytes | None
) -> None:
    for number, pair in enumerate(zip_longest(recorded, events), start=1):
        if pair[0] != pair[1]:
            said, true = (msgspec.json.encode(e).decode() if e else "nothing" for e in pair)
            raise Unreadable(f"event {number} is {said}, but the rules give {true}")
    if snapshot:
        # Compared once loaded, since one position can be written in several ways.
        saved = Game.load(snapshot, 0)
        one, other = saved.position, game.position
        if (one.state, one.stack) != (other.state, other.stack):
            patch = patches.difference(*(msgspec.json.decode(g.save()) for g in (saved, game)))
            pointer = next(iter((*patch.set, *patch.drop)), "/")
            raise Unreadable(f"the snapshot differs from the game at {pointer}")


def _look_over(record: Record) -> None:
    plausibility = Plausibility(record.setup)
    opening = Move(0, "", record.opening, record.start)
    for number, move in enumerate((opening, *record.moves)):
        with _at(f"move {number}" if number else "the opening"):
            if not 0 <= move.seat < record.setup.players:
                raise Unreadable(f"there is no seat {move.seat}")
            plausibility.check_events(move.events)
            if move.snapshot:
                with _at("snapshot"):
                    plausibility.check_position(Game.load(move.snapshot, 0))
