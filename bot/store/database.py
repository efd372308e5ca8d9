"""The open SQLite file: transactions on its one connection, and long reads beside them."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite

from bot.store.files import (
    CURES,
    CannotOpen,
    Cause,
    cause_of,
    explained,
    reading,
)
from bot.store.preparing import WRITER_SETTINGS, prepare

__all__ = [
    "CannotOpen",
    "Cause",
    "Database",
    "Reader",
    "Transaction",
    "Unavailable",
]

log = logging.getLogger(__name__)

# How long to wait for another program's lock. Discord gives a press three seconds.
PATIENCE_MS = 1000
WIPE_RETRY_SECONDS = 2

T = TypeVar("T")


class Unavailable(sqlite3.OperationalError):
    """The file cannot be used just now. The transaction changed nothing, and may be tried again."""

    def __init__(self, cause: Cause, detail: str = "") -> None:
        super().__init__(detail or cause)
        self.cause = cause


def _by_name(rows: Iterable[sqlite3.Row]) -> list[dict[str, Any]]:
    # `dict(row)` would search all the names for each column.
    return [dict(zip(row.keys(), row, strict=True)) for row in rows]


class Transaction:
    """Runs SQL within `Database.transaction`."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[dict[str, Any]]:
        """Runs one statement, and returns its rows by column name."""
        return _by_name(await self._connection.execute_fetchall(sql, values))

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


class Reader:
    """A read-only connection, which `Database.read` lends. Its queries see one moment."""

    def __init__(self, connection: sqlite3.Connection) -> None:
        connection.row_factory = sqlite3.Row
        self._connection = connection

    def run(self, sql: str, *values: object) -> list[dict[str, Any]]:
        """Runs one query, and returns its rows by column name."""
        return _by_name(self._connection.execute(sql, values))


class Database:
    """The open database. Tasks take turns on its one connection, so each turn must be short.

    `transaction`, `run` and `read` raise `Unavailable` for as long as the file is in trouble.
    """

    def __init__(self, connection: aiosqlite.Connection, path: Path) -> None:
        self._connection = connection
        self._path = path
        # Reads take it too: on one connection they would see another task's half-written move.
        self._lock = asyncio.Lock()
        # Why the latest write failed, until one succeeds.
        self._trouble: Cause | None = None
        self._patience = PATIENCE_MS
        self._threads = ThreadPoolExecutor(3, "reader")
        self._wiping: asyncio.Task[None] | None = None
        self._closed = False

    @classmethod
    async def open(cls, path: Path) -> Self:
        """Opens the file, creating or upgrading it if need be. Raises `CannotOpen`."""
        with explained(path):
            await asyncio.to_thread(prepare, path)
            connection = await aiosqlite.connect(
                path, isolation_level=None, timeout=PATIENCE_MS / 1000
            )
            connection.row_factory = sqlite3.Row
            try:
                await connection.executescript(f"{WRITER_SETTINGS} PRAGMA foreign_keys = ON;")
            except BaseException:
                await connection.close()
                raise
        return cls(connection, path)

    async def close(self) -> None:
        self._closed = True
        if self._wiping:
            self._wiping.cancel()
        async with self._lock:
            # Readers first: only the last connection to close removes the -wal file.
            self._threads.shutdown()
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

    async def read(self, queries: Callable[[Reader], T]) -> T:
        """Calls `queries` in a thread, with a connection of its own, and so holds up nobody.

        It is for whatever takes longer as games grow or add up. It sees all that is committed.
        """

        def in_thread() -> T:
            with reading(self._path) as connection:
                return queries(Reader(connection))

        return await self._beside(in_thread)

    async def wipe_log(self) -> None:
        """Empties the -wal file, which holds earlier versions of what has been changed.

        If a reader such as a backup still needs it, that is done as soon as it has finished.
        """
        if await self._try_to_wipe() or self._closed:
            return
        if self._wiping:
            self._wiping.cancel()
        self._wiping = asyncio.create_task(self._wipe_later())

    async def _wipe_later(self) -> None:
        while True:
            await asyncio.sleep(WIPE_RETRY_SECONDS)
            if await self._try_to_wipe():
                return

    async def _try_to_wipe(self) -> bool:
        with suppress(Unavailable):
            # The copying is the slow part, and needs no turn.
            await self._beside(lambda: _copy_log(self._path))
            async with self._turn(patient=False):
                (row,) = await Transaction(self._connection).run("PRAGMA wal_checkpoint(TRUNCATE)")
            return not row["busy"]
        return False

    async def _beside(self, work: Callable[[], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        except sqlite3.Error as error:
            if (cause := cause_of(error)) is None:
                raise
            raise Unavailable(cause, str(error)) from error

    @asynccontextmanager
    async def _turn(self, *, patient: bool = True) -> AsyncIterator[None]:
        """Holds the connection for one task, and turns trouble with the file into `Unavailable`."""
        async with self._lock:
            changes = self._connection.total_changes
            try:
                await self._adapt_to_trouble(patient)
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

    async def _adapt_to_trouble(self, patient: bool) -> None:
        if self._trouble and self._connection.in_transaction:
            # A failing disk can fail the rollback too.
            await self._connection.rollback()
        # Only the first press waits for a lock. If each did, all games would queue behind them.
        patience = PATIENCE_MS if patient and self._trouble != "locked" else 0
        if patience != self._patience:
            await self._connection.execute_fetchall(f"PRAGMA busy_timeout = {patience}")
            self._patience = patience


def _copy_log(path: Path) -> None:
    """Copies the -wal file's pages into the database, as far as it can without waiting."""
    address = f"{path.absolute().as_uri()}?mode=rw"
    with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as connection:
        connection.executescript(f"{WRITER_SETTINGS} PRAGMA wal_checkpoint(PASSIVE);")
