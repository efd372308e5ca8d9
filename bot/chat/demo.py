"""The same bot on simcord's simulated Discord, served to a browser on this machine."""

import asyncio
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import simcord

from bot.chat.client import Bot
from bot.chat.live import stop_on_sigterm

PEOPLE = ("Ann", "Bob")


class CannotServe(Exception):
    """The message says why the page cannot be served."""


def run_demo(port: int | None, on_ready: Callable[[str], None]) -> None:
    """Calls `on_ready` with the page's address, and returns when stopped."""
    # simcord gives the same ids on every run, so a database that lasted would mix up games.
    with (
        tempfile.TemporaryDirectory(prefix="anachrony-demo-") as folder,
        suppress(KeyboardInterrupt, asyncio.CancelledError),
    ):
        asyncio.run(_serve(Path(folder) / "demo.sqlite3", port, on_ready))


async def _serve(database: Path, port: int | None, on_ready: Callable[[str], None]) -> None:
    stop_on_sigterm()
    env = simcord.Env(Bot(database), settle_timeout=60)
    await env.start()
    try:
        guild = env.create_guild("Demo")
        channel = guild.create_text_channel("anachrony")
        people = [guild.add_member(env.create_user(name)) for name in PEOPLE]
        await people[0].slash(channel, "game new")
        await people[1].slash(channel, "game join")
        async with env.preview(channel, viewers=people, layout="channel", port=port) as preview:
            on_ready(preview.url)
            await preview.wait_closed()
    except simcord.SetupError as error:
        if isinstance(error.__cause__, OSError):
            raise CannotServe(
                f"cannot use port {port}. Give another, or leave --port out."
            ) from None
        raise CannotServe(str(error)) from None
    finally:
        await env.shutdown()
