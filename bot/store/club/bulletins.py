"""What is still to be sent outside a game's own channel. It never holds up a game's outbox."""

from typing import Literal

from msgspec import Struct

from bot.store.database import Database, Transaction
from bot.store.rows import GameRow, from_columns, to_columns

Kind = Literal[
    # Their subject is a game.
    "opened",
    "started",
    "over",
    "void",
    "report",
    # Their subject is a league.
    "entrants",
    "round",
    "standings",
    "cut_short",
    "removed",
]


class Bulletin(Struct, frozen=True, kw_only=True):
    """One thing to tell a server, or the bot's host. Its words are made when it is sent."""

    id: int = 0
    guild_id: int
    kind: Kind
    subject: int
    # A league's round, the entrant who was removed, or the move at which a report was made.
    number: int = 0
    # The referee who did it, or whoever made the report.
    user_id: int | None = None
    # A report's sentence, and its game's record.
    text: str = ""
    file: bytes | None = None
    attempts: int = 0
    created_at: int


async def add(sql: Transaction, bulletin: Bulletin) -> None:
    columns = to_columns(bulletin) | {"due_at": 0}
    del columns["id"]
    await sql.insert("bulletins", columns)


async def tell_of(sql: Transaction, game: GameRow, kind: Kind) -> None:
    """Adds a bulletin about a game, if its server has any settings that could call for one."""
    if await sql.run("SELECT 1 FROM servers WHERE guild_id = ?", game.guild_id):
        at = game.touched_at
        await add(sql, Bulletin(guild_id=game.guild_id, kind=kind, subject=game.id, created_at=at))


class Bulletins:
    """The queue of unsent bulletins."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def add(self, bulletin: Bulletin) -> None:
        async with self._database.transaction() as sql:
            await add(sql, bulletin)

    async def next_due(self, now: int) -> Bulletin | None:
        rows = await self._database.run(
            "SELECT * FROM bulletins WHERE due_at <= ? ORDER BY due_at, id LIMIT 1", now
        )
        return from_columns(rows[0], Bulletin) if rows else None

    async def remove(self, bulletin: Bulletin) -> None:
        await self._database.run("DELETE FROM bulletins WHERE id = ?", bulletin.id)

    async def postpone(self, bulletin: Bulletin, due_at: int) -> None:
        await self._database.run(
            "UPDATE bulletins SET attempts = attempts + 1, due_at = ? WHERE id = ?",
            due_at,
            bulletin.id,
        )
