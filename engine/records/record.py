"""A game's history, move by move, and keeping it while the game is played."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct
from msgspec.structs import force_setattr, replace

from engine.events import Chance, Event, ends_turn
from engine.game import Game, View
from engine.model.luck import Luck, ScriptedLuck
from engine.model.state import Setup
from engine.model.terms import ASSETS, ROWS, WORKERS
from engine.records.reseeding import LaterSeed, make_move, use_seed
from engine.revisions import can_replay
from engine.snapshot import RULES_REVISION, revision_in

_AS_AT_START = -1


class Participant(Struct, frozen=True, omit_defaults=True):
    """Who sat in a seat. Both names are any text at all."""

    name: str
    username: str = ""


class Move(Struct, frozen=True):
    """One choice by one seat, with all that followed from it."""

    seat: int
    key: str
    events: tuple[Event, ...]
    # What `Game.save` returned after it: at least after each turn and after the last move.
    snapshot: bytes | None = None


class Record(Struct, frozen=True, kw_only=True):
    """A game's history, finished or not. Moves count from 1, and "after 0 moves" is the start."""

    setup: Setup
    # Without it, dice and decks are taken to have given what the events say.
    seed: int | None
    players: tuple[Participant, ...]
    opening: tuple[Event, ...]
    # The snapshot before the first move.
    start: bytes
    moves: tuple[Move, ...]
    # The revision under which the game began. By default it is read from `start`.
    rules: int = _AS_AT_START
    # In order, if `seed` was replaced during the game.
    later_seeds: tuple[LaterSeed, ...] = ()

    def __post_init__(self) -> None:
        if self.rules == _AS_AT_START:
            force_setattr(self, "rules", revision_in(self.start) or RULES_REVISION)

    @property
    def replayable(self) -> bool:
        """Whether this release still has the rules that it was played by, and so checks it."""
        return can_replay(self.setup, self.rules)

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
        game = begin(self)
        for made in range(count):
            play_next(self, game, made)
        return game.view()

    def turns(self) -> Iterator[tuple[int, list[Event]]]:
        """The game in stretches from one snapshot to the next.

        Each is the number of moves made by its end, and its events. The first is the opening.
        """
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
        """The most moves, up to `count`, after which there is a snapshot."""
        return next((n for n in range(count, 0, -1) if self.moves[n - 1].snapshot), 0)


def begin(record: Record) -> Game:
    """A replayable record's game, before its first move."""
    return Game(record.setup, luck_of(record), revision=record.rules)


def play_next(record: Record, game: Game, made: int) -> list[Event]:
    """Makes the record's next move in a game that has had `made` of them, with that move's seed."""
    for later in record.later_seeds:
        if later.after == made:
            use_seed(game, later.seed)
    move = record.moves[made]
    return make_move(game, move.seat, move.key)


def luck_of(record: Record) -> int | Luck:
    """The record's first seed or, if it has none, the outcomes that its events tell of."""
    if record.seed is not None:
        return record.seed
    return ScriptedLuck(outcomes_in(events_of(record)))


def events_of(record: Record) -> list[Event]:
    """All of a record's events, from the opening on."""
    return [*record.opening, *(event for move in record.moves for event in move.events)]


def outcomes_in(events: Iterable[Event]) -> dict[str, list[str]]:
    """What each die and deck gave in these events, in order, as `ScriptedLuck` takes it."""
    outcomes: dict[str, list[str]] = {}
    for event in events:
        if isinstance(event, Chance):
            outcomes.setdefault(event.source, []).append(event.outcome)
    return outcomes


def _in_printed_order(game: Game) -> Game:
    """The game with its dicts in their usual order.

    An editor may have sorted the file's keys, which must not rearrange a picture.
    """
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
        """Does `Game.apply`, and notes the move."""
        events = self.game.apply(seat, key)
        snapshot = self.game.save() if any(map(ends_turn, events)) else None
        self._moves.append(Move(seat, key, tuple(events), snapshot))
        return events

    def record(self, players: Sequence[Participant]) -> Record:
        """The record so far, with these players by seat."""
        moves = self._moves.copy()
        if moves:
            moves[-1] = replace(moves[-1], snapshot=self.game.save())
        return Record(
            setup=self.game.setup,
            seed=self._seed,
            players=tuple(players),
            opening=tuple(self.game.opening),
            start=self._start,
            moves=tuple(moves),
        )
