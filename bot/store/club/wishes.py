"""The people who have asked to be found a game. Each has at most one wish in a server."""

from collections.abc import Sequence

from msgspec import Struct, convert

from bot.store.database import Database, Transaction
from bot.store.rows import to_columns


class Wish(Struct, frozen=True, kw_only=True):
    """One person's wish for a game of so many players, at this pace."""

    id: int = 0
    guild_id: int
    user_id: int
    name: str
    username: str
    players: int
    pace: str
    # Where its thread is to be opened, while the server has no home, and in which language.
    channel_id: int
    language: str
    lapses_at: int


class Withdrawn(Exception):
    """Someone who was about to be seated no longer wants to be. Nothing has changed."""


async def fulfil(sql: Transaction, wishes: Sequence[Wish]) -> None:
    """Removes these wishes, in the commit that seats their people. Raises `Withdrawn`."""
    for wish in wishes:
        if not await sql.run("DELETE FROM wishes WHERE id = ? RETURNING id", wish.id):
            raise Withdrawn


class Wishes:
    """Reads and writes the wishes."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def of_server(self, guild_id: int, now: int) -> list[Wish]:
        """The wishes that stand, from the oldest."""
        query = "SELECT * FROM wishes WHERE guild_id = ? AND lapses_at > ? ORDER BY id"
        return convert(await self._database.run(query, guild_id, now), list[Wish])

    async def servers_to_match(self, now: int) -> list[int]:
        """Drops the lapsed wishes, and returns the servers in which enough people want the same."""
        await self._database.run("DELETE FROM wishes WHERE lapses_at <= ?", now)
        rows = await self._database.run(
            "SELECT DISTINCT guild_id FROM wishes INDEXED BY wishes_by_lapse WHERE lapses_at > ? "
            "GROUP BY guild_id, players, pace, channel_id HAVING count(*) >= players",
            now,
        )
        return [row["guild_id"] for row in rows]

    async def make(self, wish: Wish) -> None:
        """Stores a wish in place of the person's last one."""
        columns = to_columns(wish)
        del columns["id"]
        async with self._database.transaction() as sql:
            await sql.insert("wishes", columns, replace=True)

    async def withdraw(self, guild_id: int, user_id: int) -> bool:
        """Removes the person's wish, and returns whether they had one."""
        query = "DELETE FROM wishes WHERE guild_id = ? AND user_id = ? RETURNING id"
        return bool(await self._database.run(query, guild_id, user_id))
