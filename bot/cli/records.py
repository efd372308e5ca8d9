"""What `render` and `replay` share: opening a record, and saying how far it can be trusted."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import USAGE_ERROR, fail, plain
from engine import MAX_RECORD_BYTES, Record, Unreadable, read_record
from engine.model.luck import seed_hash
from render.catalogue import LANGUAGES, _, ngettext
from render.people import Name, told_apart

LONGEST_NAME = 64

RecordFile = Annotated[
    Path,
    typer.Argument(
        metavar="RECORD", help="A game record, as `simulate --out` writes.", readable=False
    ),
]
Language = Annotated[str, typer.Option(metavar="L", help=f"The language: {', '.join(LANGUAGES)}.")]


def check_language(lang: str) -> str:
    """The tag that --lang means, such as pt-BR for pt_br. An unknown one ends the command."""
    tags = {tag.lower(): tag for tag in LANGUAGES}
    if (tag := tags.get(lang.strip().lower().replace("_", "-"))) is None:
        fail(f"--lang does not take {lang!r}. Choose from: {', '.join(LANGUAGES)}.", USAGE_ERROR)
    return tag


def open_record(path: Path) -> Record:
    """Reads and checks a record. One that cannot be read ends the command."""
    try:
        with path.open("rb") as file:
            # One byte over the limit is enough to be refused, so an endless file is never read.
            return read_record(file.read(MAX_RECORD_BYTES + 1))
    except OSError as error:
        fail(f"cannot read {path}: {error.strerror}")
    except Unreadable as error:
        fail(f"{path}: {error}")


def names_in(record: Record) -> list[Name]:
    """The players' names by seat, made safe to print and told apart."""
    names = [
        Name(
            _tidy(player.name) or _tidy(player.username) or _("Player {n}").format(n=seat + 1),
            _tidy(player.username),
        )
        for seat, player in enumerate(record.players)
    ]
    return told_apart(names)


def _tidy(name: str) -> str:
    return " ".join(plain(name.strip()[:LONGEST_NAME]).split())


def verdict(record: Record) -> str:
    """A sentence or two on how far the record was checked."""
    if not record.replayable:
        return _(
            "Not checked: this game was played under another revision of the rules "
            "({revision}), so it is shown as recorded."
        ).format(revision=record.rules)
    count = len(record.moves)
    checked = ngettext(
        "Checked: its {n} move follows the rules.",
        "Checked: all {n} moves follow the rules.",
        count,
    ).format(n=count)
    if record.seed is None:
        trust = _("The record has no seed, so its rolls and draws are taken on trust.")
        return f"{checked} {trust}"
    return checked


def fairness(record: Record) -> list[str]:
    """Lines that help the reader verify that the luck was fixed in advance."""
    if record.seed is None:
        wait = _("The rolls cannot be verified until the game ends and its export has the seed.")
        return [wait] if record.replayable else []
    lines = [
        _("Every roll and draw follows from the seed.")
        if record.replayable
        else _("Its rolls and draws were not checked against the seed."),
        _("Seed: {seed}").format(seed=record.seed),
        _("SHA-256 of the seed: {hash}").format(hash=seed_hash(record.seed)),
        _("Compare this with the hash that was posted when the game began."),
    ]
    for later in record.later_seeds:
        change = _("After move {move} the game was restored from a backup, and got a new seed.")
        lines += [
            change.format(move=later.after),
            _("Seed: {seed}").format(seed=later.seed),
            _("SHA-256 of the seed: {hash}").format(hash=seed_hash(later.seed)),
            _("Compare this with the hash that was posted after that restore."),
        ]
    return lines


@contextmanager
def showing(path: Path, record: Record, count: int) -> Iterator[None]:
    """Turns a failure to show the record after `count` moves into a one-line error.

    An unchecked record may hold real things in a combination that no game reaches. In a checked
    record the same failure is a fault of ours, and keeps its traceback.
    """
    try:
        yield
    except Exception as error:
        if record.replayable:
            raise
        place = f"move {count}" if count else "the opening"
        fail(f"{path}: {place}: no game could come to this ({type(error).__name__})")
