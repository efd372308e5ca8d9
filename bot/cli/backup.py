"""`anachrony backup`: a checked copy of the database."""

import os
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.hosting import hosts_settings
from bot.cli.terminal import fail, plain


def backup(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="A new file, or an old backup.", readable=False)
    ],
) -> None:
    """Copy the database to a file. Safe while the bot runs."""
    # Imported here for a quick start.
    from bot.store.backups import CannotBackUp, back_up

    # Windows' shells leave ~ to the program.
    database, target = hosts_settings().database, Path(os.path.expanduser(file))  # noqa: PTH111
    try:
        back_up(database, target)
    except CannotBackUp as problem:
        fail(str(problem))
    typer.echo(plain(f"Saved {database} as {target}."))
