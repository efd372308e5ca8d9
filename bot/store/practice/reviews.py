"""The reviews that people have asked for, made or still waiting."""

from typing import Literal

from msgspec import Struct

from bot.store.database import Database
from bot.store.rows import from_columns, to_columns

Stage = Literal["waiting", "made", "failed"]


class ReviewRow(Struct, frozen=True):
    """One person's review of one game."""

    game_id: int
    user_id: int
    asked_at: int
    stage: Stage = "waiting"
    percent: int = 0
    # As JSON: the work so far or, once it is made, the review.
    content: bytes = b""


class ReviewShelf:
    """Reads and writes reviews. Those that wait are in the order in which they were asked for."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, game_id: int, user_id: int) -> ReviewRow | None:
        rows = await self._database.run(
            "SELECT * FROM reviews WHERE game_id = ? AND user_id = ?", game_id, user_id
        )
        return from_columns(rows[0], ReviewRow) if rows else None

    async def add(self, row: ReviewRow) -> None:
        """Puts a review at the end of the queue, in place of any earlier one of that game."""
        async with self._database.transaction() as sql:
            await sql.insert("reviews", to_columns(row), replace=True)

    async def update(self, row: ReviewRow) -> bool:
        """Saves how far a review has come. Returns False if it has been erased meanwhile."""
        return bool(
            await self._database.run(
                "UPDATE reviews SET stage = ?, percent = ?, content = ? "
                "WHERE game_id = ? AND user_id = ? RETURNING 1",
                row.stage,
                row.percent,
                row.content,
                row.game_id,
                row.user_id,
            )
        )

    async def next_waiting(self) -> ReviewRow | None:
        rows = await self._database.run(
            "SELECT * FROM reviews WHERE stage = 'waiting' ORDER BY rowid LIMIT 1"
        )
        return from_columns(rows[0], ReviewRow) if rows else None

    async def waiting_before(self, row: ReviewRow) -> int:
        (found,) = await self._database.run(
            "SELECT count(*) AS earlier FROM reviews WHERE stage = 'waiting' "
            "AND rowid < (SELECT rowid FROM reviews WHERE game_id = ? AND user_id = ?)",
            row.game_id,
            row.user_id,
        )
        return int(found["earlier"])

    async def times_asked(self, user_id: int, since: int) -> list[int]:
        """When the person asked for reviews after that time, the earliest first."""
        rows = await self._database.run(
            "SELECT asked_at FROM reviews WHERE user_id = ? AND asked_at > ? ORDER BY asked_at",
            user_id,
            since,
        )
        return [row["asked_at"] for row in rows]
