"""Putting a game's stored moves together as a `Record`."""

from collections.abc import Mapping, Sequence

from bot.tables.model import seeds
from bot.tables.model.table import Table
from engine import Event, Game, LaterSeed, Move, Participant, Record, Setup
from engine.revisions import revision_for


def begin_again(table: Table, setup: Setup) -> Game:
    """The table's game before its first move, with the seed, rules and numbers that it had then."""
    revision = revision_for(setup, table.row.rules_revision)
    return Game(setup, seeds.in_order(table.row)[0], revision=revision)


def record_of(
    table: Table, setup: Setup, opening: Sequence[Event], start: bytes, moves: Mapping[int, Move]
) -> Record:
    """The record of the table's game, with every seed. `moves` are by their stored numbers."""
    first, *later = seeds.in_order(table.row)
    return Record(
        setup=setup,
        seed=first,
        players=tuple(Participant(seat.name, seat.username) for seat in table.seats),
        opening=tuple(opening),
        start=start,
        moves=tuple(moves.values()),
        rules=table.row.rules_revision,
        later_seeds=tuple(
            LaterSeed(sum(number <= old.through for number in moves), seed)
            for old, seed in zip(seeds.retired(table.row), later, strict=True)
        ),
    )
