"""`anachrony run` and `anachrony demo`."""

import webbrowser
from importlib.util import find_spec
from threading import Thread
from typing import Annotated

import typer

from bot.cli.components import hosts_components
from bot.cli.terminal import fail

DEMO_GUIDE = """\
The demo is the real bot on a simulated Discord. Open it at:

    {url}

Ann has opened a lobby and Bob has joined. Press Start as Ann, then switch between the two
under "Viewing as". The page shows no DMs, so pick Warp tiles with the channel's Warp button.
Only the latest pictures stay, nothing is saved, and Ctrl+C stops it.

To go live, copy .env.example to .env, fill in DISCORD_TOKEN as it describes, and use
`make run` or `anachrony run`."""


def run() -> None:
    """Run the bot on Discord."""
    from bot.chat.live import run_on_discord
    from bot.settings import BadSettings, load_settings
    from bot.store.database import CannotOpen

    try:
        run_on_discord(load_settings())
    except (BadSettings, CannotOpen) as problem:
        typer.echo(str(problem), err=True)
        raise typer.Exit(1) from None


def demo(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="The local port. Default: any free one.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Try the bot on a simulated Discord in the browser."""
    if not all(map(find_spec, ("simcord", "av"))):
        fail('the demo needs its extra. Install the package again as "anachrony-bot[demo]".')
    components = hosts_components()
    from bot.chat.demo import CannotServe, run_demo

    def announce(url: str) -> None:
        typer.echo(DEMO_GUIDE.format(url=url))
        if browser:
            # A text-mode browser would block until it quits, and the page could not load.
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    try:
        run_demo(port, announce, components)
    except CannotServe as problem:
        fail(str(problem))
