"""The database as a file: its companions, looking into it, and what is wrong with it."""

import errno
import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from bot.store.schema import APPLICATION_ID

Cause = Literal["full", "read_only", "locked", "failing"]

_DAMAGED = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_CAUSES: dict[int, Cause] = {
    sqlite3.SQLITE_FULL: "full",
    sqlite3.SQLITE_READONLY: "read_only",
    sqlite3.SQLITE_BUSY: "locked",
    sqlite3.SQLITE_PROTOCOL: "locked",
    sqlite3.SQLITE_IOERR: "failing",
    sqlite3.SQLITE_CANTOPEN: "failing",
    sqlite3.SQLITE_CORRUPT: "failing",
    sqlite3.SQLITE_NOTADB: "failing",
}
_SYSTEM_CAUSES: dict[int | None, Cause] = {
    errno.ENOSPC: "full",
    errno.EDQUOT: "full",
    errno.EROFS: "read_only",
    errno.EACCES: "read_only",
    errno.EIO: "failing",
}
CURES: dict[Cause, str] = {
    "full": "Free some space on its disk.",
    "read_only": "Let the bot's user write to it and to its folder.",
    "locked": "Close the other program that has it open.",
    "failing": "Check that its disk is sound and has room, and that the bot's user may use it.",
}


class CannotOpen(Exception):
    """The database cannot be opened. The message tells the host why.

    `may_pass` is set if a later try may work without the host's help, as when the file is locked.
    """

    def __init__(self, message: str, *, may_pass: bool = False) -> None:
        super().__init__(message)
        self.may_pass = may_pass


def companion(database: Path, ending: str) -> Path:
    """The file beside the database whose name has this ending, such as `-wal`.

    Like SQLite, this follows links, so that two names for one file share their companions.
    """
    return Path(os.path.realpath(database) + ending)


def backup_folder(database: Path) -> Path:
    return companion(database, "").parent / "backups"


def cause_of(error: BaseException) -> Cause | None:
    """The kind of trouble with the file, or None if the error is a mistake in our SQL or data."""
    if isinstance(error, OSError):
        return _SYSTEM_CAUSES.get(error.errno)
    return _CAUSES.get(_code(error))


def _code(error: BaseException) -> int:
    # The higher bytes only add detail.
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def reason(error: Exception) -> str:
    """What went wrong, in the system's or SQLite's words and without an error number."""
    if isinstance(error, OSError) and error.strerror:
        return error.strerror
    return str(error)


class Damaged(CannotOpen):
    """The file is no sound SQLite database. `how` says what is wrong with it."""

    def __init__(self, path: Path, how: str) -> None:
        super().__init__(
            f"{path} is damaged ({how}). Restore the newest daily backup in "
            f"{backup_folder(path)} with `anachrony restore FILE`."
        )
        self.how = how


@dataclass(frozen=True)
class Header:
    """What the first bytes of one of our databases say."""

    schema: int
    # Backups are out of WAL mode, and a database that a bot has opened never is.
    is_backup: bool


def header_of(path: Path) -> Header | None:
    """The file's header, or None if it is not ours.

    Not for a file that this process has open in SQLite: closing it would release SQLite's locks.
    """
    with path.open("rb") as file:
        header = file.read(72)
    if header[68:] != APPLICATION_ID.to_bytes(4):
        return None
    return Header(schema=int.from_bytes(header[60:64]), is_backup=header[18] == 1)


def flush(path: Path) -> None:
    """Makes a file's bytes, or a folder's names, survive a power cut."""
    if not path.is_dir():
        with path.open("r+b") as file:
            os.fsync(file.fileno())
        return
    # Windows cannot open a folder.
    with suppress(OSError):
        descriptor = os.open(path, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)


@contextmanager
def explained(path: Path) -> Iterator[None]:
    """Turns the system's and SQLite's errors into `CannotOpen`."""
    try:
        yield
    except (OSError, sqlite3.Error) as error:
        if _code(error) in _DAMAGED:
            raise Damaged(path, str(error)) from error
        cause = cause_of(error)
        message = f"Cannot use {path} as the database: {reason(error)}."
        raise CannotOpen(
            f"{message} {CURES[cause]}" if cause else message,
            may_pass=cause in ("full", "locked", "failing"),
        ) from error


def require_usable(path: Path) -> None:
    """Raises `CannotOpen` unless this user may write the database, its companions and its folder.

    SQLite would open a file that it cannot write, and refuse every move until a restart.
    """
    if path.is_dir():
        raise CannotOpen(f"{path} is a folder. Name a file in it, such as anachrony.sqlite3.")
    files = [companion(path, ending) for ending in ("", "-wal", "-shm", ".lock")]
    folder = next((parent for parent in files[0].parents if parent.exists()), files[0].parent)
    if not folder.is_dir():
        raise CannotOpen(f"Cannot use {path} as the database: {folder} is not a folder.")
    for needed in (folder, *files):
        # In this order, since SQLite removes its companions when a connection closes.
        if not os.access(needed, os.R_OK | os.W_OK) and needed.exists():
            raise CannotOpen(
                f"Cannot use {path} as the database: {needed} is read-only for this user. "
                "Change its owner or permissions, or set ANACHRONY_DB to another place."
            )


@contextmanager
def reading(path: Path) -> Iterator[sqlite3.Connection]:
    """A connection that sees the file at one moment. It changes no byte, and holds up no writer."""
    # On closing, "rw" would fold a crash's -wal into the file, and "ro" would leave a new one.
    mode = "ro" if companion(path, "-wal").exists() else "rw"
    address = f"{path.absolute().as_uri()}?mode={mode}"
    with closing(sqlite3.connect(address, uri=True, isolation_level=None)) as connection:
        connection.executescript("PRAGMA query_only = ON; BEGIN; SELECT 1 FROM sqlite_master;")
        yield connection


def schema_of(connection: sqlite3.Connection, path: Path) -> int:
    """The number of migrations that the file has had. Raises `CannotOpen` if it is not ours."""
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    if owner != APPLICATION_ID and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise CannotOpen(
            f"{path} is another program's database. It is untouched: set ANACHRONY_DB to "
            "another file."
        )
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def require_sound(connection: sqlite3.Connection, path: Path) -> None:
    """Raises `CannotOpen` if the file is damaged. It reads every page: too slow for start-up."""
    if connection.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise Damaged(path, "it fails SQLite's check")
