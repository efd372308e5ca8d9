"""Replacing the database with a backup, and keeping what was there. Every function here blocks.

Wherever it is stopped, the database is either the old one with all its moves, or the new one.
"""

import os
import shutil
import sqlite3
from contextlib import closing
from dataclasses import dataclass
from datetime import date
from pathlib import Path

from bot.store.backups import CannotBackUp, back_up, name_for_replaced, require_room
from bot.store.files import (
    CannotOpen,
    Damaged,
    backup_folder,
    companion,
    explained,
    flush,
    header_of,
    reading,
    reason,
    require_sound,
    schema_of,
)
from bot.store.lock import claim, is_claimed
from bot.store.schema import MIGRATIONS

# The backup is made ready under the database's name with this ending.
_STAGED = ".restoring"
_SQLITES_ENDINGS = ("-wal", "-shm", "-journal")


class CannotRestore(Exception):
    """A restore was refused or failed, and no game was changed. The message tells the host why."""


@dataclass(frozen=True)
class Restored:
    """What a restore has done."""

    games: int
    running: int
    # Where the database that it replaced is now, if there was one.
    kept: Path | None


def restore(database: Path, backup: Path, today: date) -> Restored:
    """Makes a checked copy of `backup` the database. Raises `CannotRestore`.

    The copy is out of WAL mode, like any backup, which is how the bot knows it for one.
    """
    try:
        _require_restorable(backup, database)
        if is_claimed(database):
            raise CannotRestore(f"The bot is running on {database}. Stop it, and then restore.")
        companion(database, "").parent.mkdir(parents=True, exist_ok=True)
        lock = claim(database)
        try:
            return _replace(companion(database, ""), backup, today)
        finally:
            clear_staging(database)
            lock.release()
    except (CannotOpen, CannotBackUp) as problem:
        raise CannotRestore(f"{problem} Nothing was restored.") from problem
    except (OSError, sqlite3.Error) as error:
        trouble = f"{getattr(error, 'filename', None) or database}: {reason(error)}"
        raise CannotRestore(f"Cannot use {trouble}. Nothing was restored.") from error


def _require_restorable(backup: Path, database: Path) -> None:
    if backup.is_dir():
        raise CannotRestore(f"{backup} is a folder. Name one of the backups in it.")
    if not backup.is_file():
        raise CannotRestore(f"There is no file at {backup}.")
    own = (companion(database, ending) for ending in ("", _STAGED, *_SQLITES_ENDINGS))
    if any(file.exists() and file.samefile(backup) for file in own):
        raise CannotRestore(f"{backup} is part of the live database. Name a backup.")
    if header_of(backup) is None:
        raise CannotRestore(f"{backup} is not one of this bot's databases, or is damaged.")
    if is_claimed(backup):
        raise CannotRestore(
            f"Another bot is running on {backup}. Copy it with `anachrony backup`, and name that."
        )


def _replace(database: Path, backup: Path, today: date) -> Restored:
    staged = companion(database, _STAGED)
    clear_staging(database)
    require_room(database.parent, _size_of(backup) + _size_of(database), "A restore")
    _copy_files(backup, staged)
    games, running = _make_ready(staged, backup)
    kept = None
    if database.exists():
        kept = _keep(database, today)
    else:
        set_wal_aside(database, today)
    _give_to_owner(database, staged, companion(database, ".lock"), backup_folder(database), kept)
    for ending in _SQLITES_ENDINGS:
        companion(database, ending).unlink(missing_ok=True)
    # A power cut must not leave the old -wal file beside the new database.
    flush(database.parent)
    staged.replace(database)
    flush(database.parent)
    return Restored(games, running, kept)


def _size_of(database: Path) -> int:
    files = (database, companion(database, "-wal"))
    return sum(file.stat().st_size for file in files if file.exists())


def _copy_files(source: Path, target: Path) -> None:
    """Copies a database byte for byte, with its -wal file unless that is another's."""
    header, wal = header_of(source), companion(source, "-wal")
    pairs = [(source, target)]
    if wal.exists() and not (header and header.is_backup):
        pairs.append((wal, companion(target, "-wal")))
    for original, copy in pairs:
        copy.touch(mode=0o600)
        shutil.copyfile(original, copy)
        flush(copy)


def _make_ready(staged: Path, backup: Path) -> tuple[int, int]:
    """Checks the backup's copy and makes one file of it. Returns its games, and how many run."""
    try:
        with explained(staged), closing(sqlite3.connect(staged, isolation_level=None)) as copy:
            if (schema := schema_of(copy, backup)) > len(MIGRATIONS):
                raise CannotRestore(
                    f"{backup} has schema {schema}, and this release knows only "
                    f"{len(MIGRATIONS)}. Upgrade the bot, and then restore."
                )
            if copy.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
                raise Damaged(staged, "it fails SQLite's check")
            copy.execute("PRAGMA journal_mode = DELETE")
            statuses = [status for (status,) in copy.execute("SELECT status FROM games")]
    except Damaged as damage:
        raise CannotRestore(f"{backup} is damaged ({damage.how}). Try an earlier backup.") from None
    return len(statuses), statuses.count("playing")


def _give_to_owner(database: Path, *made: Path | None) -> None:
    """If root is restoring, gives what it has made to whoever owns the database or its folder."""
    if not (hasattr(os, "geteuid") and os.geteuid() == 0):
        return
    owner = (database if database.exists() else database.parent).stat()
    for path in made:
        if path and path.exists():
            os.chown(path, owner.st_uid, owner.st_gid, follow_symlinks=False)


def _keep(database: Path, today: date) -> Path:
    """Saves the database among the backups, and leaves its -wal file with nothing to add."""
    header = header_of(database)
    if header and header.is_backup:
        set_wal_aside(database, today)
    try:
        with explained(database), reading(database) as connection:
            schema_of(connection, database)
            require_sound(connection, database)
    except Damaged:
        return _keep_damaged(database, today)
    with closing(sqlite3.connect(database, timeout=1)) as connection:
        (is_busy, *_pages) = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    # The last connection to close takes the file with it.
    if is_busy or companion(database, "-wal").exists():
        raise CannotRestore(f"Another program has {database} open. Close it, and then restore.")
    kept = name_for_replaced(database, today)
    back_up(database, kept)
    return kept


def _keep_damaged(database: Path, today: date) -> Path:
    """Saves the bytes as they are, for whoever wants to try and mend them."""
    kept = name_for_replaced(database, today)
    try:
        _copy_files(database, kept)
    except BaseException:
        for ending in ("", "-wal"):
            companion(kept, ending).unlink(missing_ok=True)
        raise
    flush(kept.parent)
    return kept


def set_wal_aside(database: Path, today: date) -> None:
    """Moves an earlier database's -wal file to the backups. SQLite would apply it to this one."""
    wal = companion(database, "-wal")
    if wal.exists() and wal.stat().st_size:
        shutil.move(wal, companion(name_for_replaced(database, today), "-wal"))
        flush(wal.parent)


def clear_staging(database: Path) -> None:
    """Removes what a restore has left beside the database, as when it was killed."""
    for ending in ("", *_SQLITES_ENDINGS):
        companion(database, _STAGED + ending).unlink(missing_ok=True)
