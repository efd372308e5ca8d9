"""An error for the log, without its text, which could quote a sealed pick, a seed or a token."""

import sqlite3
import traceback


def without_text(error: BaseException) -> str:
    """The error's traceback and class, after those of the errors that caused it."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link is not None and link not in chain:
        chain.append(link)
        link = link.__cause__ or (None if link.__suppress_context__ else link.__context__)
    return "\n".join(
        "".join(traceback.format_tb(one.__traceback__)) + _kind(one) for one in reversed(chain)
    )


def _kind(error: BaseException) -> str:
    """The error's class. SQLite's and the system's own words are added, as they hold no secret."""
    name = type(error).__name__
    if isinstance(error, sqlite3.Error):
        return f"{name}: {error}"
    return f"{name}: {error.strerror}" if isinstance(error, OSError) and error.errno else name
