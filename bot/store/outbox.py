"""What is still to be sent, the messages to edit later, and who was alerted or refuses DMs."""

from msgspec import Struct

from bot.store.database import Database
from bot.store.rows import OutboxRow

# A user's DM channel is remembered like a message, under this topic followed by their id.
_DM_CHANNEL = "dm_channel/"
# Nothing is noted of user ?1 without a seat: they may have been erased while a DM was on its way.
_IS_SEATED = "EXISTS (SELECT 1 FROM seats WHERE user_id = ?1)"


class Asking(Struct, frozen=True):
    """A message that asks something, and is to be edited once that has been answered."""

    message_id: int
    # The user in whose DMs it is, or None if it is in the game's channel.
    reader: int | None
    # What it asks, or how that has been settled.
    asked: bytes

    @property
    def topic(self) -> str:
        return f"{'dm_' if self.reader else ''}asks/{self.reader or 0}/{self.message_id}"


class Outbox:
    """The queue of each game's unsent posts, and what delivery has to remember."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def games_due(self, now: int) -> list[int]:
        """The games whose oldest unsent post may be tried, from the longest overdue."""
        query = (
            "SELECT game_id FROM outbox GROUP BY game_id HAVING max(due_at) <= ? "
            "ORDER BY max(due_at), game_id"
        )
        # After an outage every game has some.
        rows = await self._database.read(lambda sql: sql.run(query, now))
        return [row["game_id"] for row in rows]

    async def oldest(self, game_id: int) -> OutboxRow | None:
        rows = await self._database.run(
            "SELECT id, post, attempts FROM outbox WHERE game_id = ? ORDER BY id LIMIT 1", game_id
        )
        return OutboxRow(**rows[0]) if rows else None

    async def after(self, game_id: int, row_id: int) -> list[OutboxRow]:
        """The game's unsent posts that follow this one, in order."""
        rows = await self._database.run(
            "SELECT id, post, attempts FROM outbox WHERE game_id = ? AND id > ? ORDER BY id",
            game_id,
            row_id,
        )
        return [OutboxRow(**row) for row in rows]

    async def remove_through(self, game_id: int, row_id: int) -> None:
        await self._database.run(
            "DELETE FROM outbox WHERE game_id = ? AND id <= ?", game_id, row_id
        )

    async def hasten(self, guild_id: int, topic: str, now: int) -> None:
        """Ends the wait of the server's games that have something remembered on this topic."""
        await self._database.run(
            "UPDATE outbox SET due_at = ? WHERE due_at > ? AND game_id IN (SELECT id FROM games "
            "JOIN messages ON game_id = id WHERE guild_id = ? AND topic = ?)",
            now,
            now,
            guild_id,
            topic,
        )

    async def remove(self, row: OutboxRow) -> None:
        """Removes a post that is done with."""
        rows = await self._database.run("SELECT game_id, post FROM outbox WHERE id = ?", row.id)
        if rows and rows[0]["post"] != row.post:
            # An erasure took a name out of it while it was being sent, and perhaps remembered.
            await self._database.run(
                "UPDATE messages SET post = ? WHERE game_id = ? AND post = ?",
                rows[0]["post"],
                rows[0]["game_id"],
                row.post,
            )
            await self._database.wipe_log()
        await self._database.run("DELETE FROM outbox WHERE id = ?", row.id)

    async def postpone(self, row: OutboxRow, due_at: int) -> None:
        """Counts a failed attempt to send the post, and sets the time of the next."""
        await self._database.run(
            "UPDATE outbox SET attempts = attempts + 1, due_at = ? WHERE id = ?", due_at, row.id
        )

    async def remember(
        self, game_id: int, topic: str, message_id: int, post: bytes, also: str | None = None
    ) -> None:
        """Keeps a sent message and its post under a topic, so that it can be edited later.

        `also` is a second topic, written in the same commit.
        """
        await self._database.run(
            "REPLACE INTO messages (game_id, topic, message_id, post) "
            "VALUES (?1, ?2, ?3, ?4), (?1, coalesce(?5, ?2), ?3, ?4)",
            game_id,
            topic,
            message_id,
            post,
            also,
        )

    async def recall(self, game_id: int, topic: str) -> tuple[int, bytes] | None:
        """The message id and the post that are kept under a topic, if any."""
        rows = await self._database.run(
            "SELECT message_id, post FROM messages WHERE game_id = ? AND topic = ?", game_id, topic
        )
        return (rows[0]["message_id"], rows[0]["post"]) if rows else None

    async def forget(self, game_id: int, topic: str) -> None:
        await self._database.run(
            "DELETE FROM messages WHERE game_id = ? AND topic = ?", game_id, topic
        )

    async def asking(self, game_id: int) -> list[Asking]:
        """The game's messages that still show a question."""
        rows = await self._database.run(
            "SELECT * FROM messages WHERE game_id = ? AND topic GLOB '*asks/*'", game_id
        )
        return [
            Asking(row["message_id"], int(row["topic"].split("/")[1]) or None, row["post"])
            for row in rows
        ]

    async def note_asking(self, game_id: int, asking: Asking) -> None:
        message = game_id, asking.topic, asking.message_id, asking.asked
        if asking.reader:
            await self._remember_of(asking.reader, *message)
        else:
            await self.remember(*message)

    async def _remember_of(
        self, user_id: int, game_id: int, topic: str, message_id: int, post: bytes
    ) -> None:
        """Like `remember`, for a topic with a user's id. Only a seated user gets a new one."""
        await self._database.run(
            "REPLACE INTO messages (game_id, topic, message_id, post) "
            "SELECT ?2, ?3, ?4, ?5 "
            "WHERE EXISTS (SELECT 1 FROM seats WHERE game_id = ?2 AND user_id = ?1) "
            "OR EXISTS (SELECT 1 FROM messages WHERE game_id = ?2 AND topic = ?3)",
            user_id,
            game_id,
            topic,
            message_id,
            post,
        )

    async def dm_channel(self, game_id: int, user_id: int) -> int | None:
        found = await self.recall(game_id, f"{_DM_CHANNEL}{user_id}")
        return found[0] if found else None

    async def set_dm_channel(self, game_id: int, user_id: int, channel_id: int) -> None:
        await self._remember_of(user_id, game_id, f"{_DM_CHANNEL}{user_id}", channel_id, b"")

    async def forget_dm_channels(self, game_id: int) -> None:
        await self._database.run(
            "DELETE FROM messages WHERE game_id = ? AND topic GLOB ?", game_id, f"{_DM_CHANNEL}*"
        )

    async def alerted_at(self, user_id: int) -> int | None:
        """When a reminder last pinged the user, or None if none has."""
        rows = await self._database.run("SELECT alerted_at FROM alerts WHERE user_id = ?", user_id)
        return rows[0]["alerted_at"] if rows else None

    async def set_alerted_at(self, user_id: int, at: int) -> None:
        await self._database.run(
            f"REPLACE INTO alerts SELECT ?1, ?2 WHERE {_IS_SEATED}", user_id, at
        )

    async def dm_refused_at(self, user_id: int) -> int | None:
        """When Discord refused a DM to the user, or None if their DMs count as open."""
        rows = await self._database.run(
            "SELECT dm_refused_at FROM people WHERE user_id = ?", user_id
        )
        return rows[0]["dm_refused_at"] if rows else None

    async def forget_dm_refusals(self, guild_id: int) -> None:
        """Lets DMs be tried again for the people in the server's running games."""
        await self._database.run(
            "UPDATE people SET dm_refused_at = NULL WHERE user_id IN (SELECT user_id FROM games "
            "JOIN seats ON game_id = id WHERE guild_id = ? AND status = 'playing')",
            guild_id,
        )

    async def set_dm_refused_at(self, user_id: int, at: int | None) -> None:
        if at is None:
            await self._database.run("DELETE FROM people WHERE user_id = ?", user_id)
        else:
            await self._database.run(
                f"REPLACE INTO people (user_id, dm_refused_at) SELECT ?1, ?2 WHERE {_IS_SEATED}",
                user_id,
                at,
            )
