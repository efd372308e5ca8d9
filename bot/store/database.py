"""One SQLite file with one connection: opening, migrating and transactions."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Literal, Self

import aiosqlite

from bot.store.schema import APPLICATION_ID, MIGRATIONS


class CannotOpen(Exception):
    """The message tells the host what is wrong with the file."""


Cause = Literal["full", "read_only", "locked", "failing"]


class Unavailable(sqlite3.OperationalError):
    """The file cannot be used just now. The transaction changed nothing, and may be tried again."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(detail or cause)
        self.cause = cause


class Transaction:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[dict[str, Any]]:
        return [dict(row) for row in await self._connection.execute_fetchall(sql, values)]

    async def insert(self, table: str, *rows: Mapping[str, object], replace: bool = False) -> None:
        """Table and column names come from this package, never from a user."""
        if rows:
            marks = ", ".join(f":{column}" for column in rows[0])
            verb = "REPLACE" if replace else "INSERT"
            sql = f"{verb} INTO {table} ({', '.join(rows[0])}) VALUES ({marks})"
            await self._connection.executemany(sql, rows)


class Database:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        # Reads take it too: on one connection they would see another task's half-written move.
        self._lock = asyncio.Lock()

    @classmethod
    async def open(cls, path: Path) -> Self:
        try:
            await asyncio.to_thread(_prepare, path)
            connection = await aiosqlite.connect(path, isolation_level=None)
        except (OSError, sqlite3.Error) as error:
            raise CannotOpen(f"Cannot use {path} as the database: {error}.") from error
        connection.row_factory = sqlite3.Row
        # FULL makes a commit survive a power cut as well as a crash.
        await connection.executescript("PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;")
        return cls(connection)

    async def close(self) -> None:
        async with self._lock:
            await self._connection.close()

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._lock:
            try:
                await self._connection.execute("BEGIN")
                yield Transaction(self._connection)
                await self._connection.commit()
            except BaseException:
                await self._connection.rollback()
                raise

    async def run(self, sql: str, *values: object) -> list[dict[str, Any]]:
        """A statement that is a transaction by itself."""
        async with self._lock:
            return await Transaction(self._connection).run(sql, *values)


def _prepare(path: Path) -> None:
    if path.is_dir():
        raise CannotOpen(f"{path} is a folder. Name a file in it, such as anachrony.sqlite3.")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        # It will hold seeds and sealed picks.
        path.touch(mode=0o600)
    connection = sqlite3.connect(path, isolation_level=None)
    try:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        (owner,) = connection.execute("PRAGMA application_id").fetchone()
        if owner != APPLICATION_ID and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
            raise CannotOpen(f"{path} is another program's database. It is untouched.")
        if version > len(MIGRATIONS):
            raise CannotOpen(
                f"{path} has schema {version}, and this release knows only {len(MIGRATIONS)}. "
                "It is untouched: upgrade the bot."
            )
        connection.execute("PRAGMA journal_mode = WAL")
        for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
            connection.executescript(
                f"BEGIN; {migration} PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT;"
            )
    finally:
        connection.close()
