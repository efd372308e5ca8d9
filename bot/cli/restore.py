"""`anachrony restore`: a backup in the place of the database."""

import os
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.hosting import hosts_settings
from bot.cli.terminal import fail, plain


def restore(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A backup.", readable=False)],
) -> None:
    """Go back to a backup, and keep the database that it replaces. Stop the bot first."""
    # Imported here for a quick start.
    from bot.store.backups import KEPT_ASIDE
    from bot.store.restoring import replacing

    # Windows' shells leave ~ to the program.
    database, backup = hosts_settings().database, Path(os.path.expanduser(file))  # noqa: PTH111
    try:
        done = replacing.restore(database, backup, datetime.now(UTC).date())
    except replacing.CannotRestore as problem:
        fail(str(problem))
    typer.echo(plain(f"Restored {backup} as {database}."))
    typer.echo(f"Games: {done.games}. Running: {done.running}.")
    if done.kept:
        typer.echo(plain(f"What it replaces is kept for {KEPT_ASIDE.days} days as {done.kept}."))
    typer.echo("Now start the bot. It gives each running game a new seed, and tells its table.")
