"""What is still to be sent outside a game's own channel. It never holds up a game's outbox."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from bot.store.database import Database, Transaction
from bot.store.rows import GameRow, from_columns, to_columns

Kind = Literal[
    # Their subject is a game.
    "opened",
    "looking",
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
    "corrected",
]
# A lobby's host has this long to set its options, or to close it to others, before a ping.
CALL_AFTER_SECONDS = 2 * 60

# The game's league and its latest posted standings, if those counted the game.
_POSTED_STANDINGS = """
    SELECT guild_id, id AS subject, leagues.round - (stage != 'over') AS number
    FROM fixtures JOIN leagues ON id = league_id
    WHERE game_id = ? AND fixtures.round <= leagues.round - (stage != 'over')
"""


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


async def add(sql: Transaction, bulletin: Bulletin, due_at: int = 0) -> None:
    columns = to_columns(bulletin) | {"due_at": due_at}
    del columns["id"]
    await sql.insert("bulletins", columns)


async def tell_of(sql: Transaction, game: GameRow, kind: Kind) -> None:
    """Adds the bulletins about a game's new stage that its server or its league may want."""
    now = game.touched_at
    news = Bulletin(guild_id=game.guild_id, kind=kind, subject=game.id, created_at=now)
    if await sql.run("SELECT 1 FROM servers WHERE guild_id = ?", game.guild_id):
        await add(sql, news)
        if kind == "opened":
            await add(sql, replace(news, kind="looking"), due_at=now + CALL_AFTER_SECONDS)
    if kind == "void":
        for league in await sql.run(_POSTED_STANDINGS, game.id):
            await add(sql, replace(news, kind="corrected", **league))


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
