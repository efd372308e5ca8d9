"""All that is stored about one person: finding it, showing it and deleting it."""

from typing import Any

from bot.store.database import Database, Transaction

_OWN_TABLES = ("preferences", "people", "alerts", "notes", "trials", "tutorials")
_GAME_TABLES = ("seats", "moves", "snapshots", "outbox", "messages", "remarks", "notes", "trials")
_GAMES_NAMING = """
    SELECT game_id FROM seats WHERE ?1 IN (user_id, offered_to) OR instr(former_users, ?1)
    UNION SELECT id FROM games WHERE author_id = ?1 OR instr(votes, ?1)
    UNION SELECT game_id FROM remarks WHERE ?1 IN (who_id, whom_id)
"""


class Privacy:
    """The queries behind a person's export and erasure of their data."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def games_naming(self, user_id: int) -> list[int]:
        """The games that hold the user's id in any role."""
        return [row["game_id"] for row in await self._database.run(_GAMES_NAMING, user_id)]

    async def about(self, user_id: int) -> dict[str, Any]:
        """All that is stored about the user, with no seed and no other player's secret."""
        queries = {
            "settings": "SELECT * FROM preferences WHERE user_id = ?1",
            "closed_dms": "SELECT dm_refused_at FROM people WHERE user_id = ?1",
            "last_reminder": "SELECT alerted_at FROM alerts WHERE user_id = ?1",
            "games": "SELECT id AS game, title, status, created_at FROM games "
            f"WHERE id IN ({_GAMES_NAMING})",
            "seats": "SELECT game_id AS game, seat, name, username, queue, mail FROM seats "
            "WHERE user_id = ?1",
            "notes": "SELECT game_id AS game, text FROM notes WHERE user_id = ?1",
            "private_copies": "SELECT game_id AS game, moves FROM trials WHERE user_id = ?1",
            "tutorial": "SELECT lesson, detour FROM tutorials WHERE user_id = ?1",
            "log_entries": "SELECT game_id AS game, kind, iif(who_id = ?1, who, whom) AS name "
            "FROM remarks WHERE ?1 IN (who_id, whom_id)",
            "moves": "SELECT game_id AS game, number, key, made_at, waited FROM moves "
            f"WHERE game_id IN ({_GAMES_NAMING}) AND user_id = ?1",
        }
        async with self._database.transaction() as sql:
            found = {part: await sql.run(query, user_id) for part, query in queries.items()}
        return {"discord_id": user_id, **found}

    async def erase_own(self, user_id: int) -> None:
        """Deletes the rows that are the user's alone, and leaves their games as they are."""
        async with self._database.transaction() as sql:
            for table in _OWN_TABLES:
                await sql.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
            await sql.run("DELETE FROM messages WHERE topic = ?", f"dm_channel/{user_id}")


async def delete_game(sql: Transaction, game_id: int) -> None:
    for table in _GAME_TABLES:
        await sql.run(f"DELETE FROM {table} WHERE game_id = ?", game_id)
    await sql.run("DELETE FROM games WHERE id = ?", game_id)


async def unname(sql: Transaction, game_id: int, user_id: int) -> None:
    """Takes the user's id and name out of a game's moves and remarks.

    Their moves stay, as the game is made of them. User 0 is some person, but nobody known.
    """
    for table, column, blanked in (
        ("moves", "user_id", ""),
        ("moves", "in_place_of", ""),
        ("remarks", "who_id", ", who = ''"),
        ("remarks", "whom_id", ", whom = ''"),
    ):
        await sql.run(
            f"UPDATE {table} SET {column} = 0{blanked} WHERE game_id = ? AND {column} = ?",
            game_id,
            user_id,
        )
    await sql.run(
        """DELETE FROM messages WHERE game_id = ? AND instr(post, '"undone_by":"')""", game_id
    )
