"""Whole, checked copies of the database, made while it is in use. Every function here blocks."""

import os
import re
import shutil
import sqlite3
import tempfile
from contextlib import closing
from datetime import date, timedelta
from itertools import count
from pathlib import Path
from threading import Event

from bot.store.files import (
    CannotOpen,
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

DAILY_KEPT = 7
# What a migration or a restore has replaced holds data that people may erase, so it goes in time.
KEPT_ASIDE = timedelta(days=30)
# A backup must not take the room that the games need.
SPARE_BYTES = 50_000_000
_PAGES_A_STEP = 1024
_DAY = r"\d{4}-\d\d-\d\d"
_ASIDE = r"-(schema|replaced)-\d+"
_SIZE = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"


class CannotBackUp(Exception):
    """A backup failed, and nothing was written. The message tells the host why."""


def back_up(database: Path, target: Path, stop: Event | None = None) -> None:
    """Copies the database to `target`, which gets all of it or stays as it was.

    Setting `stop` abandons the copy. Raises `CannotBackUp`.
    """
    try:
        with explained(database):
            if not database.is_file():
                raise CannotBackUp(f"There is no database at {database}. Check ANACHRONY_DB.")
            with reading(database) as source:
                schema_of(source, database)
                _write(source, database, target, stop or Event())
    except CannotOpen as problem:
        raise CannotBackUp(str(problem)) from problem


def _write(source: sqlite3.Connection, database: Path, target: Path, stop: Event) -> None:
    """Copies to a temporary file beside `target`, checks the copy, and only then renames it."""
    try:
        real = Path(os.path.realpath(target))
        _require_replaceable(real, database)
        require_room(real.parent, source.execute(_SIZE).fetchone()[0])
        # mkstemp makes it readable by its owner alone.
        descriptor, partial = tempfile.mkstemp(".partial", f"{real.name}.", real.parent)
        try:
            with os.fdopen(descriptor, "wb"), closing(sqlite3.connect(partial)) as copy:
                _copy(source, copy, descriptor, stop)
                require_sound(copy, database)
            Path(partial).replace(real)
        finally:
            for ending in ("", "-wal", "-shm", "-journal"):
                Path(partial + ending).unlink(missing_ok=True)
        flush(real.parent)
    except (OSError, sqlite3.OperationalError) as error:
        raise CannotBackUp(f"Cannot write {target}: {reason(error)}.") from error


def _copy(
    source: sqlite3.Connection, copy: sqlite3.Connection, descriptor: int, stop: Event
) -> None:
    def after_step(*_: int) -> None:
        if stop.is_set():
            raise CannotBackUp("The bot is stopping.")
        # Little and often: a move's own flush would wait behind one big one.
        os.fsync(descriptor)

    copy.executescript("PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF;")
    # The source's open transaction keeps new moves from restarting the copy.
    source.backup(copy, pages=_PAGES_A_STEP, progress=after_step)
    # Out of WAL mode it is one file, and opens on a read-only disk too.
    copy.executescript("PRAGMA schema_version; PRAGMA journal_mode = DELETE;")
    os.fsync(descriptor)
    copy.set_progress_handler(stop.is_set, 100_000)


def _require_replaceable(target: Path, database: Path) -> None:
    in_use = [companion(database, ending) for ending in ("", "-wal", "-shm", "-journal", ".lock")]
    if target in in_use or (target.exists() and target.samefile(database)):
        raise CannotBackUp(f"{target} is part of the live database. Name another file.")
    if target.is_dir():
        raise CannotBackUp(f"{target} is a folder. Name a file in it, such as games.sqlite3.")
    if not target.parent.is_dir():
        raise CannotBackUp(f"There is no folder {target.parent}. Create it, or plug its disk in.")
    if target.exists() and not _is_backup_or_empty(target):
        raise CannotBackUp(f"{target} exists and is not an earlier backup. Name another file.")


def _is_backup_or_empty(path: Path) -> bool:
    if not path.is_file():
        return False
    header = header_of(path)
    return header.is_backup if header else not path.stat().st_size


def require_room(folder: Path, size: int, what: str = "A backup") -> None:
    """Raises `CannotBackUp` unless the folder can take so many bytes and have some to spare."""
    needed, free = size + SPARE_BYTES, shutil.disk_usage(folder).free
    if free < needed:
        raise CannotBackUp(
            f"{what} needs {needed / 1e6:.0f} MB free in {folder}, which has "
            f"{free / 1e6:.0f} MB. Free some space."
        )


def _named(database: Path, label: str) -> Path:
    """The path of the backup with this label, such as a date."""
    return backup_folder(database) / f"{database.stem}-{label}{database.suffix}"


def _matching(database: Path, label: str, ending: str = "") -> list[Path]:
    """The backups whose label and ending match these patterns, oldest first.

    The host's own files in the folder never match.
    """
    name = re.compile(f"{re.escape(database.stem)}-{label}{re.escape(database.suffix)}{ending}")
    return sorted(path for path in backup_folder(database).glob("*") if name.fullmatch(path.name))


def daily_backups(database: Path) -> list[Path]:
    return _matching(database, _DAY)


def _prepare_folder(database: Path) -> None:
    """Makes the folder `backups`, and clears away what a crash left there."""
    backup_folder(database).mkdir(mode=0o700, exist_ok=True)
    for left_by_a_crash in _matching(database, f"{_DAY}({_ASIDE})?", r"\.\w+\.partial.*"):
        left_by_a_crash.unlink()


def _back_up_beside(database: Path, label: str, stop: Event | None = None) -> Path:
    """Backs up into the folder `backups`."""
    target = _named(database, label)
    try:
        _prepare_folder(database)
    except OSError as error:
        raise CannotBackUp(f"Cannot use {target.parent} as a folder: {reason(error)}.") from error
    back_up(database, target, stop)
    return target


def back_up_before_migration(database: Path, schema: int, today: date) -> Path:
    return _back_up_beside(database, f"{today}-schema-{schema}")


def name_for_replaced(database: Path, today: date) -> Path:
    """An unused path among the backups for a database that is replaced. It makes their folder."""
    _prepare_folder(database)
    paths = (_named(database, f"{today}-replaced-{number}") for number in count(1))
    return next(path for path in paths if not (path.exists() or companion(path, "-wal").exists()))


def back_up_daily(database: Path, today: date, stop: Event | None = None) -> Path | None:
    """Makes today's backup and then removes old ones.

    Returns its path, or None if there is one for today already or no game to save.
    """
    if _named(database, str(today)).exists():
        return None
    with reading(database) as connection:
        if not connection.execute("SELECT 1 FROM games LIMIT 1").fetchone():
            return None
    made = _back_up_beside(database, str(today), stop)
    # Not by date alone: a Raspberry Pi's clock can be years out.
    earlier = [path for path in daily_backups(database) if path != made]
    surplus = earlier[: -(DAILY_KEPT - 1)]
    oldest = _named(database, str(today - KEPT_ASIDE))
    expired = [path for path in _matching(database, _DAY + _ASIDE, "(-wal|-shm)?") if path < oldest]
    for path in surplus + expired:
        path.unlink(missing_ok=True)
    return made
