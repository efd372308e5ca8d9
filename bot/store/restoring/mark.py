"""The mark: a small file beside the database that says how far it has come.

A database that is behind its mark, or has lost it, is a copy that somebody has put in place.
"""

import asyncio
import logging
import secrets
from contextlib import suppress
from datetime import date
from pathlib import Path
from threading import Lock
from typing import Annotated

from msgspec import DecodeError, Meta, Struct, json
from msgspec.structs import replace

from bot.store.database import Database, Unavailable
from bot.store.files import companion, explained, flush, header_of, reason
from bot.store.restoring.replacing import clear_staging, set_wal_aside
from bot.store.restoring.rewriting import rewrite
from bot.store.schema import MIGRATIONS

log = logging.getLogger(__name__)

_PROGRESS = """
    SELECT coalesce(token, '') AS token,
        coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'games'), 0) AS games,
        coalesce((SELECT seq FROM sqlite_sequence WHERE name = 'outbox'), 0) AS posts
    FROM mark
"""


class Progress(Struct, frozen=True):
    """What a mark says of its database. It is a stored format."""

    # Empty before the first mark is written.
    token: str = ""
    # The highest ids that have been given out.
    games: Annotated[int, Meta(lt=10**9)] = 0
    posts: Annotated[int, Meta(lt=10**11)] = 0
    # Set before a backup is opened, since that takes away the sign by which it was known.
    found_backup: bool = False


class Mark:
    """Reads and writes a database's mark. It is only ever written after the database is."""

    def __init__(self, database: Path) -> None:
        self._database = database
        real = companion(database, "")
        # Not an ending, or a copy of `anachrony.sqlite3*` would bring its own mark along.
        self._path = real.with_name(f"mark-{real.name}.json")
        self._written: Progress | None = None
        self._writing = Lock()

    def look_for_backup(self, today: date) -> None:
        """Takes note if the unopened database is a backup. It blocks, and raises `CannotOpen`."""
        with explained(self._database):
            clear_staging(self._database)
            header = header_of(self._database) if self._database.exists() else None
            if header and header.is_backup and header.schema <= len(MIGRATIONS):
                self._write(replace(self._read(), found_backup=True))
                set_wal_aside(self._database, today)

    async def look_for_copy(self, database: Database, now: int) -> None:
        """Has the database rewritten if it is a backup or a copy, and makes the mark its own."""
        mark, own = self._read(), await _progress_of(database)
        is_strange = own.token not in ("", mark.token)
        if mark.found_backup or is_strange or own.posts < mark.posts:
            log.warning("The database is a backup or a copy, so its games are treated as restored.")
            await rewrite(database, now, max(own.games, mark.games), max(own.posts, mark.posts))
        elif own.token:
            self._written = mark
            return
        # The mark first: a database that has a token and no mark counts as a copy.
        token = own.token or secrets.token_hex(8)
        await asyncio.to_thread(self._write, replace(await _progress_of(database), token=token))
        await database.run("UPDATE mark SET token = ?", token)

    async def keep_up(self, database: Database) -> None:
        """Brings the mark up to date. One that lags only lets a recent copy go unnoticed."""
        with suppress(Unavailable):
            if (progress := await _progress_of(database)) != self._written:
                try:
                    await asyncio.to_thread(self._write, progress)
                except OSError as error:
                    log.info("Could not write %s: %s", self._path, reason(error))

    def _read(self) -> Progress:
        """What the mark says. One that is missing or damaged says nothing."""
        try:
            with self._path.open("rb") as file:
                return json.decode(file.read(1000), type=Progress)
        except (FileNotFoundError, DecodeError, UnicodeDecodeError):
            return Progress()

    def _write(self, progress: Progress) -> None:
        # A thread whose task was cancelled may still be at it.
        with self._writing:
            partial = self._path.with_suffix(".partial")
            partial.touch(mode=0o600)
            partial.write_bytes(json.encode(progress))
            flush(partial)
            partial.replace(self._path)
            flush(self._path.parent)
            self._written = progress


async def _progress_of(database: Database) -> Progress:
    (row,) = await database.run(_PROGRESS)
    return Progress(**row)
