"""What each server's managers have set with `/server`."""

from collections.abc import Mapping

from msgspec import Struct
from msgspec.structs import replace

from bot.store.database import Database
from bot.store.rows import from_columns, to_columns

_SETTINGS = "SELECT * FROM servers WHERE guild_id = ?"


class ServerSettings(Struct, frozen=True, kw_only=True):
    """One server's settings. A server that has set nothing has no row."""

    # The text channel or forum in which games get their threads.
    home_id: int | None = None
    results_id: int | None = None
    ping_role_id: int | None = None
    referee_role_id: int | None = None
    language: str | None = None
    # JSON: the options with which a new lobby begins, as in `bot.tables.model.templates`.
    template: str = "{}"


class Servers:
    """Reads and writes each server's settings."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def settings(self, guild_id: int) -> ServerSettings:
        rows = await self._database.run(_SETTINGS, guild_id) if guild_id else []
        return from_columns(rows[0], ServerSettings) if rows else ServerSettings()

    async def change(self, guild_id: int, changes: Mapping[str, object]) -> ServerSettings:
        """Sets the named settings, and returns them all."""
        async with self._database.transaction() as sql:
            rows = await sql.run(_SETTINGS, guild_id)
            old = from_columns(rows[0], ServerSettings) if rows else ServerSettings()
            new = replace(old, **changes)
            await sql.insert("servers", {"guild_id": guild_id} | to_columns(new), replace=True)
        return new
