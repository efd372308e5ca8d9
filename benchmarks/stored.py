"""A database of many games, made by copying a finished one and a half-played one."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from random import Random
from typing import NamedTuple

from benchmarks.host import Host
from bot.store.database import Database
from engine import Game, Setup
from engine.agents import AGENTS
from engine.events import TurnEnded

# Seat, key, and whether it finishes a turn.
Script = list[tuple[int, str, bool]]
# The ids of the two originals.
FINISHED, RUNNING = 1, 2
_COPIED = ("seats", "moves", "snapshots", "messages", "results")


class Copy(NamedTuple):
    """A game to be added. Its channel has the game's own id."""

    id: int
    original: int
    server: int
    # Copies with the same number have the same four players, whose ids are ten times it and up.
    party: int


def script(seed: int) -> Script:
    game, random, moves = Game(Setup(players=4), seed), Random(seed), []
    while not game.over:
        seat = game.waiting()[0]
        key = AGENTS["greedy"](game.view(seat), random)
        moves.append((seat, key, any(isinstance(e, TurnEnded) for e in game.apply(seat, key))))
    return moves


async def store_originals(path: Path) -> int:
    """Plays the two games that the others are copies of. Returns the bytes that the first takes."""
    database, moves, sizes = await Database.open(path), script(0), []
    half = next(n + 1 for n in range(len(moves) // 2, len(moves)) if moves[n][2])
    try:
        host = Host(database)
        for number, played in ((FINISHED, moves), (RUNNING, moves[:half])):
            sizes.append(await _file_size(database))
            table = await host.start(0, channel=number)
            for seat, key, _ends in played:
                await host.press(table.id, seat, key, with_panel=False)
        # The bot closes each DM's question once it is answered, which `Host` leaves out.
        await database.run("DELETE FROM messages WHERE topic GLOB '*asks/*'")
        return sizes[1] - sizes[0]
    finally:
        await database.close()


async def _file_size(database: Database) -> int:
    (row,) = await database.run(
        "SELECT page_count * page_size AS n FROM pragma_page_count, pragma_page_size"
    )
    return int(row["n"])


def next_id(path: Path) -> int:
    with closing(sqlite3.connect(path)) as sql:
        return int(sql.execute("SELECT max(id) + 1 FROM games").fetchone()[0])


def add(path: Path, copies: Iterable[Copy]) -> None:
    with closing(sqlite3.connect(path)) as sql:
        sql.execute("PRAGMA synchronous = OFF")

        def copy(table: str, key: str, original: int, **changed: object) -> None:
            columns = [row[1] for row in sql.execute(f"PRAGMA table_info({table})")]
            values = ", ".join(str(changed.get(column, column)) for column in columns)
            sql.execute(
                f"INSERT INTO {table} SELECT {values} FROM {table} WHERE {key} = {original}"
            )

        for new, original, server, party in copies:
            place = {"guild_id": server, "channel_id": new}
            copy("games", "id", original, id=new, author_id=10 * party, **place)
            for table in _COPIED:
                user = f"user_id % 10 + {10 * party}"
                copy(table, "game_id", original, game_id=new, user_id=user, **place)
            sql.commit()
