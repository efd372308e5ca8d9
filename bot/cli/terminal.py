"""Writing to a terminal: names and files are only ever text, and errors are one line."""

import io
import sys
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import typer

USAGE_ERROR = 2
_REORDERING = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")


def plain(text: str) -> str:
    """The text without characters that would steer the terminal, break the line or reverse it."""
    return "".join(
        " " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _REORDERING else c
        for c in text
    )


def tolerate_any_text() -> None:
    """Makes standard output print a question mark for a character that its encoding lacks."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def note(message: str) -> None:
    """Prints one line on standard error."""
    typer.echo(plain(message), err=True)


def fail(message: str, status: int = 1) -> NoReturn:
    """Ends the command with a one-line error."""
    note(f"Error: {message}")
    raise typer.Exit(status)


def one_of(option: str, given: str, known: Iterable[str]) -> str:
    """The known value that an option was given, whatever the case. Others end the command."""
    value, known = given.strip().lower(), list(known)
    if value not in known:
        fail(f"{option} does not take {given!r}. Choose from: {', '.join(known)}.", USAGE_ERROR)
    return value


@contextmanager
def writing_in(folder: Path) -> Iterator[None]:
    """Makes the folder, and explains a failure to write there."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        yield
    except FileExistsError:
        fail(f"cannot write in {folder}: it is a file, and --out takes a folder")
    except OSError as error:
        fail(f"cannot write in {folder}: {error.strerror}")


def print_table(head: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Prints a table whose first column is text and whose others are figures."""
    # Imported here for a quick start.
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for column, title in enumerate(head):
        table.add_column(Text(title), justify="right" if column else "left", overflow="fold")
    for row in rows:
        table.add_row(*(Text(str(cell)) for cell in row))
    Console().print(table)
