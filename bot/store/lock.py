"""One bot to a database. The system holds the lock, so it ends with the process however it ends."""

from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout

from bot.store.files import CannotOpen, companion, explained, require_usable

# Long enough to outlast `is_claimed` in another process.
_PATIENCE_SECONDS = 0.2


def _lock_for(database: Path) -> BaseFileLock:
    # A soft lock is a mere file, which a power cut would leave behind.
    return FileLock(
        companion(database, ".lock"),
        mode=0o600,
        thread_local=False,
        fallback_to_soft=False,
        preserve_lock_file=True,
    )


def claim(database: Path) -> BaseFileLock:
    """Locks the database for this bot. Raises `CannotOpen` if another has it.

    The caller keeps the lock, and releases it after closing the database.
    """
    with explained(database):
        require_usable(database)
        lock = _lock_for(database)
        try:
            lock.acquire(timeout=_PATIENCE_SECONDS)
        except Timeout:
            raise CannotOpen(
                f"The bot is already running on {database}. Stop that one first, or set "
                "ANACHRONY_DB to another file for a second bot with its own token."
            ) from None
    return lock


def is_claimed(database: Path) -> bool:
    """Whether a bot is running on the database."""
    with suppress(OSError):
        if companion(database, ".lock").exists():
            try:
                with _lock_for(database).acquire(blocking=False):
                    return False
            except Timeout:
                return True
    return False
