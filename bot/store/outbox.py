"""What is still to be sent, the messages to edit later, and who was alerted or refuses DMs."""

from bot.store.database import Database
from bot.store.rows import OutboxRow


class Outbox:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def games_due(self, now: int) -> list[int]:
        """The games whose oldest unsent post may be tried."""
        rows = await self._database.run(
            "SELECT game_id FROM outbox GROUP BY game_id HAVING max(due_at) <= ?", now
        )
        return [row["game_id"] for row in rows]

    async def oldest(self, game_id: int) -> OutboxRow | None:
        rows = await self._database.run(
            "SELECT id, post, attempts FROM outbox WHERE game_id = ? ORDER BY id LIMIT 1", game_id
        )
        return OutboxRow(**rows[0]) if rows else None

    async def remove(self, row: OutboxRow) -> None:
        await self._database.run("DELETE FROM outbox WHERE id = ?", row.id)

    async def postpone(self, row: OutboxRow, due_at: int) -> None:
        await self._database.run(
            "UPDATE outbox SET attempts = attempts + 1, due_at = ? WHERE id = ?", due_at, row.id
        )

    async def remember(self, game_id: int, topic: str, message_id: int, post: bytes) -> None:
        await self._database.run(
            "INSERT OR REPLACE INTO messages (game_id, topic, message_id, post) "
            "VALUES (?, ?, ?, ?)",
            game_id,
            topic,
            message_id,
            post,
        )

    async def recall(self, game_id: int, topic: str) -> tuple[int, bytes] | None:
        rows = await self._database.run(
            "SELECT message_id, post FROM messages WHERE game_id = ? AND topic = ?", game_id, topic
        )
        return (rows[0]["message_id"], rows[0]["post"]) if rows else None

    async def forget(self, game_id: int, topic: str) -> None:
        await self._database.run(
            "DELETE FROM messages WHERE game_id = ? AND topic = ?", game_id, topic
        )

    async def alerted_at(self, user_id: int) -> int | None:
        rows = await self._database.run("SELECT alerted_at FROM alerts WHERE user_id = ?", user_id)
        return rows[0]["alerted_at"] if rows else None

    async def set_alerted_at(self, user_id: int, at: int) -> None:
        await self._database.run("REPLACE INTO alerts VALUES (?, ?)", user_id, at)

    async def dm_refused_at(self, user_id: int) -> int | None:
        rows = await self._database.run(
            "SELECT dm_refused_at FROM people WHERE user_id = ?", user_id
        )
        return rows[0]["dm_refused_at"] if rows else None

    async def set_dm_refused_at(self, user_id: int, at: int | None) -> None:
        await self._database.run(
            "INSERT INTO people (user_id, dm_refused_at) VALUES (?, ?) "
            "ON CONFLICT (user_id) DO UPDATE SET dm_refused_at = excluded.dm_refused_at",
            user_id,
            at,
        )
