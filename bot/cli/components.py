"""`anachrony components`: the numbers in use, and checking a host's file of them."""

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer

from bot.cli.terminal import fail, plain
from bot.host.components_file.reading import BadFile, read_components
from bot.host.components_file.writing import inline, stand_ins_in, write_components
from engine.corrections.overlay import changes
from engine.sections import values_in_use


def components(
    check: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Check this file in place of printing.", readable=False),
    ] = None,
) -> None:
    """Print the components' numbers as a file to edit, or check one."""
    if check is None:
        typer.echo(write_components(hosts_components()), nl=False)
        return
    try:
        corrections = read_components(check)
    except BadFile as problem:
        fail(str(problem))
    typer.echo(plain(f"{check} is fit to play."))
    differences, stand_ins = list(_differences(corrections)), stand_ins_in(corrections)
    _print_list("Differs from ours:", differences, "Nothing differs from ours.")
    _print_list("Still stand-ins, not the printed values:", stand_ins, "No stand-ins remain.")


def hosts_components() -> dict[str, Any] | None:
    """The corrections in the file that the settings name. A bad one ends the command."""
    # Imported here for a quick start.
    from bot.host.settings import BadSettings, load_settings

    try:
        return load_settings().load_components()
    except BadSettings as problem:
        fail(str(problem))


def _differences(corrections: dict[str, Any] | None) -> Iterator[str]:
    """A line for each corrected value, with ours beside it."""
    for keys, ours, theirs in changes(values_in_use(None), values_in_use(corrections)):
        key = ".".join(keys)
        # In a long list, the item that changed is easier to find by its position.
        if isinstance(ours, tuple) and len(ours) == len(theirs):
            for position, (our, their) in enumerate(zip(ours, theirs, strict=True), start=1):
                if our != their:
                    yield f"{key}, item {position}: {inline(their)} (ours: {inline(our)})"
        else:
            yield f"{key}: {inline(theirs)} (ours: {inline(ours)})"


def _print_list(title: str, lines: list[str], if_none: str) -> None:
    typer.echo()
    typer.echo(title if lines else if_none)
    for line in lines:
        typer.echo(f"  {line}")
