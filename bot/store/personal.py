"""What belongs to one person: their preferences, notes and private copies."""

import zlib
from collections.abc import Mapping

from msgspec.structs import replace

from bot.store.database import Database
from bot.store.rows import Preferences, TrialRow, from_columns, to_columns

_PREFERENCES = "SELECT * FROM preferences WHERE user_id = ?"


class Personal:
    """Reads and writes each person's own rows."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def preferences(self, user_id: int) -> Preferences:
        rows = await self._database.run(_PREFERENCES, user_id)
        return from_columns(rows[0], Preferences) if rows else Preferences()

    async def change_preferences(self, user_id: int, changes: Mapping[str, object]) -> Preferences:
        """Sets the named preferences, and returns them all."""
        async with self._database.transaction() as sql:
            rows = await sql.run(_PREFERENCES, user_id)
            old = from_columns(rows[0], Preferences) if rows else Preferences()
            new = replace(old, **changes)
            await sql.insert("preferences", {"user_id": user_id} | to_columns(new), replace=True)
        return new

    async def note(self, game_id: int, user_id: int) -> str:
        rows = await self._database.run(
            "SELECT text FROM notes WHERE game_id = ? AND user_id = ?", game_id, user_id
        )
        return str(rows[0]["text"]) if rows else ""

    async def set_note(self, game_id: int, user_id: int, text: str) -> None:
        """Keeps a person's note on a game. Empty text deletes it."""
        if text:
            await self._database.run("REPLACE INTO notes VALUES (?, ?, ?)", game_id, user_id, text)
        else:
            await self._database.run(
                "DELETE FROM notes WHERE game_id = ? AND user_id = ?", game_id, user_id
            )

    async def trial(self, game_id: int, user_id: int) -> TrialRow | None:
        """The person's private copy of a game, if they have one."""
        rows = await self._database.run(
            "SELECT * FROM trials WHERE game_id = ? AND user_id = ?", game_id, user_id
        )
        if not rows:
            return None
        return from_columns(rows[0] | {"start": zlib.decompress(rows[0]["start"])}, TrialRow)

    async def set_trial(self, game_id: int, user_id: int, trial: TrialRow) -> None:
        own = {"game_id": game_id, "user_id": user_id, "start": zlib.compress(trial.start)}
        async with self._database.transaction() as sql:
            await sql.insert("trials", to_columns(trial) | own, replace=True)
