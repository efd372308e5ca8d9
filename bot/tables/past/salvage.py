"""The record of a game whose stored position cannot be read."""

from collections.abc import Iterable, Sequence
from contextlib import suppress

from bot.store.rows import MoveRow
from bot.tables.model import game_setup
from bot.tables.model.table import Table
from bot.tables.past.history import readable_events
from engine import Game, Move, Participant, Record, Setup, Unreadable
from engine.model.luck import NoLuck


def _setup(table: Table, snapshots: Iterable[bytes]) -> Setup:
    """The game's setup, from any readable position or else from what its lobby chose.

    The lobby's is wrong only if the host had corrected numbers.
    """
    for snapshot in snapshots:
        with suppress(Unreadable):
            return Game.load(snapshot, NoLuck()).setup
    return game_setup.setup_for(table, [seat.path for seat in table.seats], None)


def salvage(table: Table, rows: Sequence[MoveRow], snapshots: dict[int, bytes]) -> Record:
    """Plays the game again from its seed, for as long as that gives what really happened."""
    setup, seed = _setup(table, snapshots.values()), int(table.row.seed)
    game = Game(setup, seed)
    start, moves = game.save(), []
    # The engine may be what is broken, so anything can go wrong here.
    with suppress(Exception):
        for row in rows[1:]:
            events = game.apply(row.seat or 0, row.key)
            if events != (readable_events(row.events) or events):
                break
            moves.append(Move(row.seat or 0, row.key, tuple(events), game.save()))
    return Record(
        setup=setup,
        seed=seed,
        players=tuple(Participant(seat.name, seat.username) for seat in table.seats),
        opening=tuple(game.opening),
        start=start,
        moves=tuple(moves),
    )
