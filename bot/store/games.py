"""Games, their seats, moves and snapshots."""

import json
import zlib
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from msgspec.structs import asdict

from bot.store import privacy
from bot.store.club import bulletins, rating
from bot.store.database import Database, Reader, Transaction
from bot.store.rows import (
    Commit,
    GameRow,
    Loaded,
    MoveRow,
    Preferences,
    RemarkRow,
    SeatRow,
    from_columns,
    to_columns,
)
from bot.store.standings import Standing, standings, starters_places, with_last

# What else is written with a game, given its id. If it raises, nothing is.
Rider = Callable[[Transaction, int], Awaitable[None]]

# More moves than this are read beside the main connection.
_FEW_MOVES = 40
_SNAPSHOT = "SELECT data FROM snapshots WHERE game_id = ? AND move = ?"
# A row for each seat. It is one statement because every press reads it, and each waits its turn.
_WHOLE_GAME = f"""
    SELECT {", ".join(f'games.{name} AS "games.{name}"' for name in GameRow.__struct_fields__)},
        seats.*, {", ".join(f"preferences.{name}" for name in Preferences.__struct_fields__)}, data,
        (SELECT downtime FROM uptime) AS downtime
    FROM games
    LEFT JOIN seats ON seats.game_id = id
    LEFT JOIN preferences ON preferences.user_id = seats.user_id
    LEFT JOIN snapshots ON snapshots.game_id = id AND move = head
    WHERE id = ? ORDER BY seat
"""


class Games:
    """Reads and writes games. But for an erasure, a game is only ever written by `commit`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, game_id: int) -> Loaded | None:
        rows = await self._database.run(_WHOLE_GAME, game_id)
        if not rows:
            return None
        game = {column: rows[0][f"games.{column}"] for column in GameRow.__struct_fields__}
        return Loaded(
            from_columns(game, GameRow),
            [from_columns(row, SeatRow) for row in rows if row["seat"] is not None],
            unpacked(rows) if game["head"] >= 0 else None,
            {row["user_id"]: from_columns(row, Preferences) for row in rows if row["time_zone"]},
            rows[0]["downtime"],
        )

    async def latest_in(self, channel_id: int) -> int | None:
        """The channel's open game or lobby, or failing that the last game played there."""
        rows = await self._database.run(
            "SELECT id FROM games WHERE channel_id = ? AND (status = 'lobby' OR head >= 0) "
            "ORDER BY status IN ('lobby', 'playing') DESC, id DESC LIMIT 1",
            channel_id,
        )
        return rows[0]["id"] if rows else None

    async def last_played_in(self, channel_id: int) -> int | None:
        """The channel's latest game that is over."""
        rows = await self._database.run(
            "SELECT id FROM games WHERE channel_id = ? AND head >= 0 AND status != 'playing' "
            "ORDER BY id DESC LIMIT 1",
            channel_id,
        )
        return rows[0]["id"] if rows else None

    async def last_played_by(self, user_id: int, most: int) -> list[int]:
        """The ids of a person's games that are over, from the latest."""
        rows = await self._database.run(
            "SELECT game_id AS id FROM results WHERE user_id = ? "
            "ORDER BY ended_at DESC, game_id DESC LIMIT ?",
            user_id,
            most,
        )
        return [row["id"] for row in rows]

    async def channel_of(self, game_id: int) -> int | None:
        rows = await self._database.run("SELECT channel_id FROM games WHERE id = ?", game_id)
        return rows[0]["channel_id"] if rows else None

    async def open_count(self, guild_id: int) -> int:
        (row,) = await self._database.run(
            "SELECT count(*) AS n FROM games WHERE guild_id = ? AND status IN ('lobby', 'playing')",
            guild_id,
        )
        return int(row["n"])

    async def open_to(self, user_id: int) -> list[int]:
        """The ids of a person's games and lobbies, from the one that has waited longest."""
        rows = await self._database.run(
            "SELECT id FROM games JOIN seats ON game_id = id "
            "WHERE user_id = ? AND status IN ('lobby', 'playing') ORDER BY status = 'lobby', "
            "paused_at IS NOT NULL, turn_since IS NULL, turn_since, id",
            user_id,
        )
        return [row["id"] for row in rows]

    async def with_pings_for(self, user_id: int) -> list[int]:
        """The ids of the games that wait for a person, or owe them a vote or a result."""
        rows = await self._database.run(
            "SELECT id FROM games JOIN seats ON game_id = id WHERE user_id = ? "
            "AND (question_owed OR status = 'playing' AND waiting_since IS NOT NULL)",
            user_id,
        )
        return [row["id"] for row in rows]

    async def to_nudge(self, now: int, most: int) -> list[int]:
        """The ids of the games that have something due for the timer, from the longest overdue.

        Those with a held pass come first, since a turn waits for that.
        """
        due = "SELECT game_id FROM seats WHERE nudge_at <= ? {} ORDER BY nudge_at LIMIT ?"
        rows = await self._database.run(due.format("AND pass_held_at = prompt"), now, most)
        rows += await self._database.run(due.format(""), now, most)
        return list(dict.fromkeys(row["game_id"] for row in rows))

    async def with_computer_to_move(self) -> list[int]:
        rows = await self._database.run(
            "SELECT id FROM games WHERE run != 'null' AND paused_at IS NULL"
        )
        return [row["id"] for row in rows]

    async def snapshot(self, game_id: int, move: int) -> bytes:
        return unpacked(await self._database.run(_SNAPSHOT, game_id, move))

    async def move_before(self, game_id: int, move: int) -> int:
        """The number of the last move before this one that has not been taken back."""
        (row,) = await self._database.run(
            "SELECT max(number) AS number FROM moves "
            "WHERE game_id = ? AND number < ? AND taken_back_at IS NULL",
            game_id,
            move,
        )
        return int(row["number"])

    async def last_by_hand(self, game_id: int, seat: int, through: int) -> int:
        """The number of the last move that the seat's player made themselves, or -1."""
        (row,) = await self._database.run(
            "SELECT coalesce(max(number), -1) AS number FROM moves WHERE game_id = ? AND seat = ? "
            "AND number <= ? AND taken_back_at IS NULL AND NOT queued AND in_place_of IS NULL",
            game_id,
            seat,
            through,
        )
        return int(row["number"])

    async def moves(self, game_id: int, after: int, through: int) -> list[MoveRow]:
        """The moves that stand in a range."""
        query = (
            "SELECT * FROM moves WHERE game_id = ? AND number > ? AND number <= ? "
            "AND taken_back_at IS NULL ORDER BY number"
        )
        if through - after <= _FEW_MOVES:
            rows = await self._database.run(query, game_id, after, through)
        else:
            rows = await self._database.read(lambda sql: sql.run(query, game_id, after, through))
        return [from_columns(row, MoveRow) for row in rows]

    async def caretaken(self, game_id: int, through: int) -> set[int]:
        """The seats whose latest move, as far as this one, was a caretaker's."""
        rows = await self._database.run(
            "SELECT seat, in_place_of, max(number) FROM moves WHERE game_id = ? AND number <= ? "
            "AND taken_back_at IS NULL GROUP BY seat",
            game_id,
            through,
        )
        return {row["seat"] for row in rows if row["in_place_of"] is not None}

    async def events_of(self, game_id: int, moves: Sequence[int]) -> list[bytes]:
        """The stored events of these moves, whether they stand or not."""
        rows = await self._database.run(
            "SELECT events FROM moves WHERE game_id = ? "
            "AND number IN (SELECT value FROM json_each(?)) ORDER BY number",
            game_id,
            json.dumps(moves),
        )
        return [row["events"] for row in rows]

    async def past(
        self, game_id: int, head: int
    ) -> tuple[list[MoveRow], set[int], list[RemarkRow]]:
        """The moves that stand, the numbers of those with a lasting snapshot, and the remarks."""

        def read(sql: Reader) -> tuple[list[MoveRow], set[int], list[RemarkRow]]:
            moves = sql.run(
                "SELECT * FROM moves WHERE game_id = ? AND number <= ? AND taken_back_at IS NULL "
                "ORDER BY number",
                game_id,
                head,
            )
            kept = sql.run("SELECT move FROM snapshots WHERE game_id = ? AND kept", game_id)
            remarks = sql.run("SELECT * FROM remarks WHERE game_id = ? ORDER BY id", game_id)
            return (
                [from_columns(move, MoveRow) for move in moves],
                {row["move"] for row in kept},
                [from_columns(remark, RemarkRow) for remark in remarks],
            )

        return await self._database.read(read)

    async def snapshots(self, game_id: int) -> dict[int, bytes]:
        query = "SELECT * FROM snapshots WHERE game_id = ?"
        return await self._database.read(
            lambda sql: {row["move"]: unpacked([row]) for row in sql.run(query, game_id)}
        )

    async def commit(self, commit: Commit, rider: Rider | None = None) -> None:
        """Writes all of it or nothing. A game with no id yet is given one."""
        game = commit.game
        results = _results(commit) if commit.last_position is not None else []
        async with self._database.transaction() as sql:
            await _write_game(sql, game)
            key = {"game_id": game.id}
            await sql.run("DELETE FROM seats WHERE game_id = ?", game.id)
            seats = (key | {"seat": n} | to_columns(seat) for n, seat in enumerate(commit.seats))
            await sql.insert("seats", *seats)
            await sql.insert("moves", *(key | asdict(move) for move in commit.moves))
            await sql.insert("results", *results)
            await sql.insert("remarks", *(key | asdict(remark) for remark in commit.remarks))
            for number in commit.taken_back:
                await sql.run(
                    "UPDATE moves SET taken_back_at = ? WHERE game_id = ? AND number = ?",
                    game.touched_at,
                    game.id,
                    number,
                )
            snapshots = (
                key | asdict(one) | {"data": zlib.compress(one.data)} for one in commit.snapshots
            )
            await sql.insert("snapshots", *snapshots)
            await sql.run(
                "UPDATE snapshots SET kept = 1 WHERE game_id = ? AND move = ? AND NOT kept",
                game.id,
                game.told_through,
            )
            await sql.run(
                "DELETE FROM snapshots WHERE game_id = ? AND NOT kept AND (move < ? OR move > ?)",
                game.id,
                game.settled_through,
                game.head,
            )
            if commit.leaves_channel:
                await sql.run("DELETE FROM outbox WHERE game_id = ?", game.id)
                await sql.run(
                    "DELETE FROM messages WHERE game_id = ? AND topic NOT GLOB 'dm*'", game.id
                )
            if commit.forgotten:
                await privacy.unname(sql, game.id, commit.forgotten)
            await sql.insert("outbox", *(key | {"post": post} for post in commit.posts))
            if commit.stage == "over":
                await sql.run("DELETE FROM trials WHERE game_id = ?", game.id)
            if commit.stage:
                await _reach_stage(sql, commit)
            if rider:
                await rider(sql, game.id)

    async def delete(self, game: GameRow, asker: int) -> None:
        """Deletes a game at the wish of its only person."""
        await privacy.delete_game(self._database, game, asker)

    async def unname_past(
        self, game: GameRow, user_id: int, reword: Callable[[bytes], bytes]
    ) -> None:
        """Takes a person out of a game's moves, and has `reword` take names out of its posts."""
        await privacy.unname_moves(self._database, game, user_id)
        await privacy.reword_posts(self._database, game.id, reword)


def unpacked(rows: Sequence[Mapping[str, Any]]) -> bytes:
    """The first row's snapshot, or empty bytes if it is damaged or missing.

    That fails only whoever needs to read the position.
    """
    try:
        return zlib.decompress(rows[0]["data"])
    except (IndexError, TypeError, zlib.error):
        return b""


async def _reach_stage(sql: Transaction, commit: Commit) -> None:
    """Writes what follows for the server from a game's new stage."""
    assert commit.stage
    if commit.stage == "void":
        await rating.void(sql, commit.game)
    elif commit.game.status == "finished":
        await rating.rate(sql, commit.game, commit.seats)
    await bulletins.tell_of(sql, commit.game, commit.stage)


def _results(commit: Commit) -> list[dict[str, object]]:
    """The rows of `results` for the commit that ends a game."""
    game, seats = commit.game, commit.seats
    found = standings(commit.last_position or b"", commit.moves[-1].events if commit.moves else b"")
    rows: list[dict[str, object]] = [
        {
            "game_id": game.id,
            "seat": number,
            "guild_id": game.guild_id,
            "user_id": seat.last_player,
            "agent": seat.agent,
            **Standing()._asdict(),
            "starter_place": None,
            "ending": game.status,
            "ended_at": game.touched_at,
        }
        for number, seat in enumerate(seats)
    ]
    if found:
        places = with_last([one.place or 0 for one in found], [seat.resigned for seat in seats])
        of_starters = starters_places(seats, places)
        for number, (path, score, _place) in enumerate(found):
            # Half a game's score would spoil the means.
            rows[number] |= {"path": path, "score": None if game.conceded else score}
            rows[number] |= {"place": places[number], "starter_place": of_starters[number]}
    return rows


async def _write_game(sql: Transaction, game: GameRow) -> None:
    columns = to_columns(game)
    del columns["id"]
    if game.id:
        assignments = ", ".join(f"{column} = ?" for column in columns)
        await sql.run(f"UPDATE games SET {assignments} WHERE id = ?", *columns.values(), game.id)
    else:
        await sql.insert("games", columns)
        (row,) = await sql.run("SELECT last_insert_rowid() AS id")
        game.id = row["id"]
