"""How far each person has come in the tutorial."""

from dataclasses import dataclass

from bot.store.database import Database


@dataclass(frozen=True)
class Bookmark:
    """One person's place in the tutorial."""

    lesson: str
    # The option keys chosen in place of the lesson's own.
    detour: tuple[str, ...] = ()


class Bookmarks:
    """Reads and writes each person's `Bookmark`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def get(self, user_id: int) -> Bookmark | None:
        rows = await self._database.run("SELECT * FROM tutorials WHERE user_id = ?", user_id)
        return Bookmark(rows[0]["lesson"], tuple(rows[0]["detour"].split())) if rows else None

    async def set(self, user_id: int, mark: Bookmark) -> None:
        await self._database.run(
            "REPLACE INTO tutorials VALUES (?, ?, ?)", user_id, mark.lesson, " ".join(mark.detour)
        )
