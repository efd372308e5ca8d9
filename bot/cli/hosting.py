"""`anachrony run` and `anachrony demo`: starting the bot, on Discord or on a simulated one."""

import traceback
import webbrowser
from importlib.util import find_spec
from threading import Thread
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from bot.cli.components import hosts_components
from bot.cli.terminal import fail, note

if TYPE_CHECKING:
    from bot.host.settings import Settings

# Exit statuses. The files in deploy/ start the bot again after any but `NEEDS_THE_HOST`.
NEEDS_THE_HOST = 1
CRASHED = 70
TRY_LATER = 75

DEMO_GUIDE = """\
The demo is the real bot on a simulated Discord. Open it at:

    {url}

Ann has opened a lobby and Bob has joined. Press Start, or type /tutorial to learn the game.
The bar at the top switches between people, and between channels and their DMs. A red number
shows where someone is wanted. Dee manages the server, and can try /server and /league.
Nothing is saved, and Ctrl+C stops it.

To go live, copy .env.example to .env, fill in DISCORD_TOKEN as it describes, and use
`make run` or `anachrony run`."""


def hosts_settings() -> "Settings":
    """The settings, after a warning about each that was ignored. Bad ones end the command."""
    # Imported here for a quick start.
    from bot.host.settings import BadSettings, load_settings

    try:
        settings = load_settings()
    except BadSettings as problem:
        fail(str(problem))
    for warning in settings.warnings:
        note(f"Warning: {warning}")
    return settings


def run() -> None:
    """Run the bot on Discord."""
    # Imported here for a quick start.
    from bot.chat.live import run_on_discord
    from bot.chat.wire.failures import SEND_ERRORS
    from bot.host.settings import BadSettings
    from bot.store.database import CannotOpen

    settings = hosts_settings()
    try:
        run_on_discord(settings)
    except CannotOpen as problem:
        _stop(problem, TRY_LATER if problem.may_pass else NEEDS_THE_HOST)
    except BadSettings as problem:
        is_outage = isinstance(problem.__context__, SEND_ERRORS)
        _stop(problem, TRY_LATER if is_outage else NEEDS_THE_HOST)
    except Exception:
        # Python's own status for a crash is 1, after which nothing would start the bot again.
        traceback.print_exc()
        raise typer.Exit(CRASHED) from None


def _stop(problem: Exception, status: int) -> NoReturn:
    typer.echo(str(problem), err=True)
    raise typer.Exit(status) from None


def demo(
    port: Annotated[
        int | None, typer.Option(min=1, max=65535, help="The local port. Default: any free one.")
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Try the bot on a simulated Discord in the browser."""
    if not all(map(find_spec, ("simcord", "av"))):
        fail('the demo needs its extra. Install the package again as "anachrony-bot[demo]".')
    # For its warnings: with a misspelt DISCORD_TOKEN, `make run` starts the demo.
    hosts_settings()
    components = hosts_components()
    # Imported here for a quick start.
    from bot.chat.demo.serving import CannotServe, run_demo

    def announce(url: str) -> None:
        typer.echo(DEMO_GUIDE.format(url=url))
        if browser:
            # A text-mode browser would block until it quits, and the page could not load.
            Thread(target=webbrowser.open, args=(url,), daemon=True).start()

    try:
        run_demo(port, announce, components)
    except CannotServe as problem:
        fail(str(problem))
