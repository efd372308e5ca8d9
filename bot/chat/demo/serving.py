"""Starting the demo: a server with four people and a lobby, its page, and its clock."""

import asyncio
import tempfile
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import Any

import discord
import simcord

from bot.chat.client import Bot
from bot.chat.demo.places import Places
from bot.chat.demo.preview import DemoPreview, emoji_address
from bot.chat.session.shutdown import on_sigterm
from render.pictures import draw_emoji

# Cy can show what a referee may do without Manage Server.
ROLES_OF = {
    "Ann": ["Players"],
    "Bob": ["Players"],
    "Cy": ["Players", "Referees"],
    "Dee": ["Organisers"],
}
TICK_SECONDS = 30


class CannotServe(Exception):
    """The demo's page cannot be served. The message says why."""


def run_demo(
    port: int | None, on_ready: Callable[[str], None], components: dict[str, Any] | None = None
) -> None:
    """Serves the demo until it is stopped, and calls `on_ready` with the page's address."""
    # simcord gives the same ids on every run, so a database that lasted would mix up games.
    with (
        tempfile.TemporaryDirectory(prefix="anachrony-demo-") as folder,
        suppress(KeyboardInterrupt, asyncio.CancelledError),
    ):
        asyncio.run(_serve(Bot(Path(folder) / "demo.sqlite3", components), port, on_ready))


async def _serve(bot: Bot, port: int | None, on_ready: Callable[[str], None]) -> None:
    if task := asyncio.current_task():
        on_sigterm(task.cancel)
    try:
        async with open_demo(bot, port) as preview:
            on_ready(preview.url)
            closed = asyncio.create_task(preview.wait_closed())
            while not (await asyncio.wait([closed], timeout=TICK_SECONDS))[0]:
                # simcord's clock stands still by itself.
                await preview.pass_time(TICK_SECONDS)
    except simcord.SetupError as error:
        if isinstance(error.__cause__, OSError):
            raise CannotServe(
                f"cannot use port {port}. Give another, or leave --port out."
            ) from None
        raise CannotServe(str(error)) from None


@asynccontextmanager
async def open_demo(bot: Bot, port: int | None = None) -> AsyncIterator[DemoPreview]:
    """Starts the bot, seats two people and a computer in a lobby, and serves the page."""
    env = simcord.Env(bot, settle_timeout=60)
    env.backend.bot_user.name = "Anachrony"
    await env.start()
    try:
        places = build_server(env)
        channel, people = places.channel, places.people
        await people[0].slash(channel, "game new")
        await people[1].slash(channel, "game join")
        await people[0].click(channel.history()[-1], label="Add computer")
        preview = DemoPreview(env, places, _emoji_images(env), port)
        async with preview:
            yield preview
    finally:
        await env.shutdown()


def build_server(env: simcord.Env) -> Places:
    """Makes the server, with its channels, roles and people."""
    guild = env.create_guild("Demo")
    channels = [
        guild.create_text_channel("anachrony"),
        guild.create_text_channel("results"),
        guild.create_forum_channel("games"),
    ]
    guild.create_role("Players", mentionable=True)
    guild.create_role("Referees")
    guild.create_role("Organisers", permissions=discord.Permissions(manage_guild=True))
    people = [
        guild.add_member(env.create_user(name), roles=[guild.roles[role] for role in roles])
        for name, roles in ROLES_OF.items()
    ]
    return Places(env, channels, people)


def _emoji_images(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """Our emoji's images by their addresses. simcord keeps only their names."""
    return {
        emoji_address(emoji.id): ("icon.png", draw_emoji(emoji.name.rpartition("_")[0]))
        for emoji in env.backend.application_emojis.values()
    }
