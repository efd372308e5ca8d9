"""Getting the database file ready before it is used: creating, migrating and tidying it."""

import logging
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

from bot.store import standings
from bot.store.backups import CannotBackUp, back_up_before_migration, daily_backups
from bot.store.files import CannotOpen, backup_folder, explained, reading, require_usable, schema_of
from bot.store.schema import APPLICATION_ID, MIGRATIONS

log = logging.getLogger(__name__)

# For every connection that writes.
WRITER_SETTINGS = """
    -- A commit survives a power cut as well as a crash. On macOS that takes all three.
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA checkpoint_fullfsync = ON;
    -- What a person erases must not linger in free pages.
    PRAGMA secure_delete = ON;
"""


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


def prepare(path: Path) -> None:
    """Creates the file or backs it up, applies the migrations that it lacks, and tidies it."""
    version = usable_schema(path)
    if version == 0:
        _create(path)
    elif version < len(MIGRATIONS):
        _save_before_migration(path, version)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        connection.executescript(f"{WRITER_SETTINGS} PRAGMA journal_mode = WAL;")
        for number, migration in enumerate(MIGRATIONS[version:], start=version + 1):
            connection.executescript(
                f"BEGIN; {migration} PRAGMA application_id = {APPLICATION_ID};"
                f"PRAGMA user_version = {number}; COMMIT;"
            )
        standings.fill_in(connection)
        _compact_if_owed(connection)


def _compact_if_owed(connection: sqlite3.Connection) -> None:
    """Rewrites the file if somebody's data has been erased since that was last done.

    When SQLite moves rows between pages it can leave copies in their unused space, which deleting
    never reaches. Rewriting takes too long for a time when games are being played.
    """
    if not connection.execute("SELECT 1 FROM chores WHERE chore = 'compact'").fetchall():
        return
    log.info("Compacting the database, after an erasure.")
    try:
        connection.executescript(
            "VACUUM; DELETE FROM chores WHERE chore = 'compact'; PRAGMA wal_checkpoint(TRUNCATE);"
        )
    except sqlite3.OperationalError as error:
        log.warning(
            "Could not compact the database, and will try at the next start: %s. It needs as much "
            "free space as it takes, both beside it and in the temporary folder.",
            error,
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
