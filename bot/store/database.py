"""One SQLite file with one connection: opening, migrating and transactions."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, closing
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

import aiosqlite

from bot.store.backups import CannotBackUp, back_up_before_migration, daily_backups
from bot.store.files import (
    CURES,
    CannotOpen,
    Cause,
    backup_folder,
    cause_of,
    explained,
    reading,
    require_usable,
    schema_of,
)
from bot.store.schema import APPLICATION_ID, MIGRATIONS

__all__ = ["CannotOpen", "Cause", "Database", "Transaction", "Unavailable", "usable_schema"]

log = logging.getLogger(__name__)

# How long to wait for another program's lock. Discord gives a press three seconds.
PATIENCE_MS = 1000


class Unavailable(sqlite3.OperationalError):
    """The file cannot be used just now. The transaction changed nothing, and may be tried again."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(detail or cause)
        self.cause = cause


class Transaction:
    """Runs SQL within `Database.transaction`."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[dict[str, Any]]:
        """Runs one statement, and returns its rows by column name."""
        return [dict(row) for row in await self._connection.execute_fetchall(sql, values)]

    async def insert(self, table: str, *rows: Mapping[str, object], replace: bool = False) -> None:
        """Inserts rows that have the same columns.

        Table and column names come from this package, never from a user.
        """
        if rows:
            marks = ", ".join(f":{column}" for column in rows[0])
            verb = "REPLACE" if replace else "INSERT"
            sql = f"{verb} INTO {table} ({', '.join(rows[0])}) VALUES ({marks})"
            cursor = await self._connection.executemany(sql, rows)
            # Left to the garbage collector, it would reset its statement from the wrong thread,
            # perhaps in the middle of a later insert.
            await cursor.close()


class Database:
    """The open database. Tasks take turns on its one connection.

    `transaction` and `run` raise `Unavailable` for as long as the file is in trouble.
    """

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        # Reads take it too: on one connection they would see another task's half-written move.
        self._lock = asyncio.Lock()
        # Why the latest write failed, until one succeeds.
        self._trouble: Cause | None = None
        self._patience = PATIENCE_MS

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Opens the file, creating or upgrading it if need be. Raises `CannotOpen`."""
        with explained(path):
            await asyncio.to_thread(_prepare, path)
            connection = await aiosqlite.connect(
                path, isolation_level=None, timeout=PATIENCE_MS / 1000
            )
            connection.row_factory = sqlite3.Row
            try:
                # FULL makes a commit survive a power cut as well as a crash.
                await connection.executescript(
                    "PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
                    # What a person erases must not linger in free pages.
                    "PRAGMA secure_delete = ON;"
                )
            except BaseException:
                await connection.close()
                raise
        return cls(connection)

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        """A block whose statements are committed together, or not at all if it raises."""
        async with self._turn():
            try:
                await self._connection.execute("BEGIN")
                yield Transaction(self._connection)
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise

    async def run(self, sql: str, *values: object) -> list[dict[str, Any]]:
        """Runs one statement as a transaction by itself, and returns its rows."""
        async with self._turn():
            return await Transaction(self._connection).run(sql, *values)

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[None]:
        """Holds the connection for one task, and turns trouble with the file into `Unavailable`."""
        async with self._lock:
            changes = self._connection.total_changes
            try:
                await self._adapt_to_trouble()
                yield
            except sqlite3.Error as error:
                if (cause := cause_of(error)) is None:
                    raise
                if cause != self._trouble:
                    log.warning("The database is unavailable: %s. %s", error, CURES[cause])
                self._trouble = cause
                raise Unavailable(cause, str(error)) from error
            if self._trouble and self._connection.total_changes != changes:
                log.info("The database can be written again.")
                self._trouble = None

    async def _adapt_to_trouble(self) -> None:
        if self._trouble and self._connection.in_transaction:
            # A failing disk can fail the rollback too.
            await self._connection.rollback()
        # Only the first press waits for a lock. If each did, all games would queue behind them.
        patience = 0 if self._trouble == "locked" else PATIENCE_MS
        if patience != self._patience:
            await self._connection.execute_fetchall(f"PRAGMA busy_timeout = {patience}")
            self._patience = patience


def usable_schema(path: Path) -> int:
    """The file's schema, or 0 if it is yet to be made. Changes nothing; raises `CannotOpen`."""
    with explained(path):
        require_usable(path)
        if not path.exists():
            return 0
        with reading(path) as connection:
            version = schema_of(connection, path)
    if version > len(MIGRATIONS):
        raise CannotOpen(
            f"{path} has schema {version}, and this release knows only {len(MIGRATIONS)}. "
            "It is untouched: upgrade the bot."
        )
    return version


def _prepare(path: Path) -> None:
    """Creates the file or backs it up, and applies the migrations that it lacks."""
    version = usable_schema(path)
    if version == 0:
        _create(path)
    elif version < len(MIGRATIONS):
        _save_before_migration(path, version)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.execute("PRAGMA journal_mode = WAL")
        for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
            connection.executescript(
                f"BEGIN; {migration} PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT;"
            )


def _create(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # It will hold seeds and sealed picks.
    path.touch(mode=0o600)
    if daily_backups(path):
        log.warning(
            "Starting with no games, though %s has backups. To get them back, see "
            '"Restoring" in docs/hosting.md.',
            backup_folder(path),
        )


def _save_before_migration(path: Path, version: int) -> None:
    try:
        saved = back_up_before_migration(path, version, datetime.now(UTC).date())
    except CannotBackUp as problem:
        raise CannotOpen(
            f"{path} must be backed up before this release upgrades it, and is untouched. {problem}"
        ) from problem
    log.info("Upgrading the database. The old one is saved as %s", saved)
