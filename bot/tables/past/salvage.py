"""The record of a game whose stored position cannot be read."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from bot.store.rows import MoveRow
from bot.tables.model import game_setup, seeds
from bot.tables.model.table import Table
from bot.tables.past.history import readable_events
from bot.tables.past.records import begin_again, record_of
from engine import Game, Move, Record, Setup, Unreadable
from engine.model.luck import NoLuck
from engine.records.reseeding import make_move, use_seed


def _setup(table: Table, snapshots: Iterable[bytes]) -> Setup:
    """The game's setup, from any readable position or else from what its lobby chose.

    The lobby's is wrong only if the host had corrected numbers.
    """
    for snapshot in snapshots:
        with suppress(Unreadable):
            return Game.load(snapshot, NoLuck()).setup
    return game_setup.setup_for(table, [seat.path for seat in table.seats], None)


def salvage(table: Table, rows: Sequence[MoveRow], snapshots: dict[int, bytes]) -> Record:
    """Plays the game again from its seeds, for as long as that gives what really happened."""
    setup = _setup(table, snapshots.values())
    game = begin_again(table, setup)
    start, moves = game.save(), {}
    # The engine may be what is broken, so anything can go wrong here.
    with suppress(Exception):
        for row in rows[1:]:
            if row.key.startswith(seeds.WITHDRAW):
                del game.position.state.sealed[int(row.key.removeprefix(seeds.WITHDRAW))]
                continue
            use_seed(game, seeds.of_move(table.row, row.number))
            events = make_move(game, row.seat or 0, row.key)
            if events != (readable_events(row.events) or events):
                break
            moves[row.number] = Move(row.seat or 0, row.key, tuple(events), game.save())
    return record_of(table, setup, game.opening, start, moves)
