"""`anachrony doctor`: checks all that the bot needs, and changes nothing."""

from typing import Annotated

import typer

from bot.cli.terminal import plain


def doctor(
    offline: Annotated[bool, typer.Option("--offline", help="Do not contact Discord.")] = False,
) -> None:
    """Check the settings, token, database, backups and fonts, and print the invite link."""
    # Imported here for a quick start.
    from bot.cli.checks import FAULT, findings

    faults = 0
    for verdict, topic, text in findings(offline=offline):
        typer.echo(plain(f"{verdict:<8}{topic}: {text}"))
        if verdict == FAULT:
            faults += 1
    if not faults:
        typer.echo("\nNo faults found.")
        return
    typer.echo("\n1 fault found." if faults == 1 else f"\n{faults} faults found.")
    raise typer.Exit(1)
