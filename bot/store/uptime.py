"""The record of when the bot was online, so that its downtime is nobody's absence."""

from bot.store.database import Database


class Uptime:
    """Reads and writes the one row of the table `uptime`."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def seen_at(self) -> int | None:
        """When the bot was last known to be online, or None if it never was."""
        (row,) = await self._database.run("SELECT seen_at FROM uptime")
        return None if row["seen_at"] is None else int(row["seen_at"])

    async def note_online(self, now: int, *, was_down_for: int = 0) -> None:
        await self._database.run(
            "UPDATE uptime SET seen_at = ?, downtime = downtime + ?", now, was_down_for
        )
