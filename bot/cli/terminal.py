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
    """Without the characters that would steer the terminal, break the line or reverse it."""
    return "".join(
        " " if unicodedata.category(c) in ("Cc", "Cs", "Zl", "Zp") or c in _REORDERING else c
        for c in text
    )


def tolerate_any_text() -> None:
    """A name or an emoji that the output's encoding lacks becomes a question mark."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")


def note(message: str) -> None:
    typer.echo(plain(message), err=True)


def fail(message: str, status: int = 1) -> NoReturn:
    note(f"Error: {message}")
    raise typer.Exit(status)


def one_of(option: str, given: str, known: Iterable[str]) -> str:
    """The known value that was meant, whatever the case."""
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
    """The first column is text and the others are figures."""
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
