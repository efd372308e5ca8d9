"""The `anachrony` command.

Each subcommand imports what is slow to load only when it runs, so that the others start quickly. No
such import hides a cycle.
"""

from importlib.metadata import version
from typing import Annotated

import typer

from bot.cli import (
    backup,
    components,
    doctor,
    hosting,
    render,
    replay,
    restore,
    review,
    simulate,
    voidfall,
)
from bot.cli.terminal import tolerate_any_text

app = typer.Typer(
    name="anachrony",
    help="Play the board game Anachrony in a Discord channel. An unofficial fan project.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    # A decorated traceback could show the token among the locals.
    pretty_exceptions_enable=False,
)
for command in (
    hosting.run,
    hosting.demo,
    doctor.doctor,
    backup.backup,
    restore.restore,
    simulate.simulate,
    render.render,
    replay.replay,
    review.review,
    components.components,
):
    app.command(epilog=simulate.EPILOG if command is simulate.simulate else None)(command)
app.add_typer(voidfall.app, name="voidfall")


def _print_version(asked: bool) -> None:
    if asked:
        typer.echo(f"anachrony {version('anachrony-bot')}")
        raise typer.Exit


@app.callback()
def _before_any_command(
    _version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, help="Show the version and exit."),
    ] = False,
) -> None:
    """Typer takes the options that belong to no command from here."""


def main() -> None:
    tolerate_any_text()
    app(prog_name="anachrony")
