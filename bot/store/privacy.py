"""All that is stored about one person: finding it, showing it and deleting it.

Searches run beside the main connection and deletions in small steps, so that other games play on.
Whatever finds a game goes last, and so an erasure that was cut short can be repeated.
"""

import json
from collections.abc import Callable, Collection
from typing import Any

from bot.store.database import Database, Reader, Transaction
from bot.store.rows import GameRow

_MOVES_A_STEP = 50
_OWN_TABLES = (
    "preferences",
    "people",
    "alerts",
    "notes",
    "trials",
    "tutorials",
    "bulletins",
    "reviews",
)
_SHORT_GAME_TABLES = (
    "seats",
    "results",
    "outbox",
    "messages",
    "remarks",
    "notes",
    "trials",
    "reviews",
)
_GAMES_NAMING = """
    SELECT game_id FROM seats WHERE ?1 IN (user_id, offered_to) OR instr(former_users, ?1)
    UNION SELECT id FROM games WHERE author_id = ?1 OR instr(votes, ?1) OR instr(invited, ?1)
    UNION SELECT game_id FROM remarks WHERE ?1 IN (who_id, whom_id)
    UNION SELECT game_id FROM outbox WHERE instr(post, '"user_id":' || ?1)
    UNION SELECT game_id FROM messages WHERE topic GLOB 'dm_*' AND instr(topic, '/' || ?1)
"""
# A manager who ends a game, and a host who calls a rematch and leaves, are known only by name.
_GAMES_PERHAPS_NAMING = """
    SELECT game_id FROM outbox
    WHERE instr(post, '"notice":"ended"') OR instr(post, '"notice":"rematch"')
    UNION SELECT games.id FROM games, json_each(?2)
    WHERE title = value OR instr(title, value || ' (') = 1
"""
_NAMES = """
    SELECT name FROM seats WHERE user_id = ?1
    UNION SELECT username FROM seats WHERE user_id = ?1
    UNION SELECT iif(who_id = ?1, who, whom) FROM remarks WHERE ?1 IN (who_id, whom_id)
"""
_EXPORT = {
    "settings": "SELECT * FROM preferences WHERE user_id = ?1",
    "closed_dms": "SELECT dm_refused_at FROM people WHERE user_id = ?1",
    "last_reminder": "SELECT alerted_at FROM alerts WHERE user_id = ?1",
    "games": "SELECT id AS game, title, status, created_at FROM games "
    f"WHERE id IN ({_GAMES_NAMING})",
    "seats": "SELECT game_id AS game, seat, name, username, queue, mail FROM seats "
    "WHERE user_id = ?1",
    "results": "SELECT game_id AS game, path, score, place, ending, ended_at FROM results "
    "WHERE user_id = ?1",
    "ratings": "SELECT guild_id AS server, name, username, mu, sigma, games, wins FROM ladder "
    "WHERE user_id = ?1",
    "rated_games": "SELECT game_id AS game, place, placings.mu, placings.sigma FROM placings "
    "JOIN ladder ON ladder.id = player WHERE user_id = ?1",
    "wishes": "SELECT guild_id AS server, name, username, players, pace, lapses_at FROM wishes "
    "WHERE user_id = ?1",
    "leagues": "SELECT league_id AS league, name, username, dropped_out FROM entrants "
    "WHERE user_id = ?1",
    "unsent_reports": "SELECT subject AS game, text FROM bulletins WHERE user_id = ?1",
    "notes": "SELECT game_id AS game, text FROM notes WHERE user_id = ?1",
    "private_copies": "SELECT game_id AS game, moves FROM trials WHERE user_id = ?1",
    "reviews": "SELECT game_id AS game, asked_at, stage FROM reviews WHERE user_id = ?1",
    "tutorial": "SELECT lesson, detour FROM tutorials WHERE user_id = ?1",
    "log_entries": "SELECT game_id AS game, kind, iif(who_id = ?1, who, whom) AS name "
    "FROM remarks WHERE ?1 IN (who_id, whom_id)",
    "moves": "SELECT game_id AS game, number, key, made_at, waited FROM moves "
    f"WHERE game_id IN ({_GAMES_NAMING}) AND user_id = ?1",
}


class Privacy:
    """The queries behind a person's export and erasure of their data."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def names_of(self, user_id: int) -> set[str]:
        """All the names under which the user is stored."""
        rows = await self._database.read(lambda sql: sql.run(_NAMES, user_id))
        return {row["name"] for row in rows}

    async def games_naming(self, user_id: int, channels: Collection[str]) -> list[int]:
        """The games that hold the user's id in any role, or may hold their name without it.

        `channels` are the names of channels that would be called after them.
        """
        query, wanted = f"{_GAMES_NAMING} UNION {_GAMES_PERHAPS_NAMING}", json.dumps([*channels])
        rows = await self._database.read(lambda sql: sql.run(query, user_id, wanted))
        return [row["game_id"] for row in rows]

    async def about(self, user_id: int) -> dict[str, Any]:
        """All that is stored about the user, with no seed and no other player's secret."""

        def read(sql: Reader) -> dict[str, Any]:
            return {part: sql.run(query, user_id) for part, query in _EXPORT.items()}

        return {"discord_id": user_id, **await self._database.read(read)}

    async def withdraw(self, user_id: int) -> None:
        """Ends the user's wishes and takes them out of their leagues.

        It is an erasure's first step, so that no new game seats them meanwhile.
        """
        async with self._database.transaction() as sql:
            await sql.run("DELETE FROM wishes WHERE user_id = ?", user_id)
            await sql.run(
                "UPDATE entrants SET user_id = NULL, name = '', username = '', dropped_out = 1 "
                "WHERE user_id = ?",
                user_id,
            )

    async def erase_own(self, user_id: int) -> None:
        """Deletes the rows that are the user's alone, and the earlier versions of all rows.

        It is an erasure's last step, after their games.
        """
        async with self._database.transaction() as sql:
            for table in _OWN_TABLES:
                await sql.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
            await sql.run(
                "UPDATE ladder SET user_id = NULL, name = '', username = '' WHERE user_id = ?",
                user_id,
            )
            await sql.run("REPLACE INTO chores VALUES ('compact')")
        await self._database.wipe_log()


async def delete_game(database: Database, game: GameRow, asker: int) -> None:
    """Deletes a game. After the first step it is like a closed lobby, with `asker` as its host."""
    game_id = game.id
    async with database.transaction() as sql:
        await sql.run(
            "UPDATE games SET status = 'ended', head = -1, run = 'null', author_id = ? "
            "WHERE id = ?",
            asker,
            game_id,
        )
        for table in _SHORT_GAME_TABLES:
            await sql.run(f"DELETE FROM {table} WHERE game_id = ?", game_id)
    for first in range(0, game.last_move + 1, _MOVES_A_STEP):
        for table, number in (("moves", "number"), ("snapshots", "move")):
            await database.run(
                f"DELETE FROM {table} WHERE game_id = ? AND {number} < ?",
                game_id,
                first + _MOVES_A_STEP,
            )
    async with database.transaction() as sql:
        # A message that was on its way may have been remembered since.
        await sql.run("DELETE FROM messages WHERE game_id = ?", game_id)
        await sql.run("DELETE FROM games WHERE id = ?", game_id)


async def unname_moves(database: Database, game: GameRow, user_id: int) -> None:
    """Takes the user's id out of a game's moves. User 0 is some person, but nobody known."""
    for first in range(0, game.last_move + 1, _MOVES_A_STEP):
        await database.run(
            "UPDATE moves SET user_id = iif(user_id = ?1, 0, user_id), "
            "in_place_of = iif(in_place_of = ?1, 0, in_place_of) "
            "WHERE game_id = ?2 AND number BETWEEN ?3 AND ?4 AND ?1 IN (user_id, in_place_of)",
            user_id,
            game.id,
            first,
            first + _MOVES_A_STEP - 1,
        )


async def reword_posts(database: Database, game_id: int, reword: Callable[[bytes], bytes]) -> None:
    """Passes through `reword` each of a game's posts, waiting or remembered, that has a name."""
    async with database.transaction() as sql:
        for table in ("outbox", "messages"):
            rows = await sql.run(
                f"SELECT DISTINCT post FROM {table} WHERE game_id = ? "
                """AND (instr(post, '"who":"') OR instr(post, '"undone_by":"'))""",
                game_id,
            )
            for old in (row["post"] for row in rows):
                update = f"UPDATE {table} SET post = ? WHERE game_id = ? AND post = ?"
                await sql.run(update, reword(old), game_id, old)


async def unname(sql: Transaction, game_id: int, user_id: int) -> None:
    """Takes the user out of a game's log and result, and forgets their messages, sent or not.

    Their seat must have been written without them already.
    """
    for role in ("who", "whom"):
        await sql.run(
            f"UPDATE remarks SET {role}_id = 0, {role} = '' WHERE game_id = ? AND {role}_id = ?",
            game_id,
            user_id,
        )
    await sql.run(
        "UPDATE results SET user_id = NULL, agent = NULL WHERE game_id = ? AND user_id = ?",
        game_id,
        user_id,
    )
    await sql.run(
        "DELETE FROM outbox WHERE game_id = ? AND CAST(post AS TEXT) GLOB ?",
        game_id,
        f'*"user_id":{user_id}[,}}]*',
    )
    await sql.run(
        "DELETE FROM messages WHERE game_id = ?1 AND (topic = ?2 OR topic GLOB ?3 OR topic IN "
        "(SELECT 'dm/' || seat FROM seats WHERE game_id = ?1 AND user_id IS NULL))",
        game_id,
        f"dm_channel/{user_id}",
        f"dm_asks/{user_id}/*",
    )
