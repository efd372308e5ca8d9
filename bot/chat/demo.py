"""The same bot on simcord's simulated Discord, served to a browser on this machine."""

import asyncio
import tempfile
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import simcord
from discord import Interaction
from simcord.backend import Backend
from simcord.backend.cdn import CDN_BASE

from bot.chat.client import Bot
from bot.chat.session.shutdown import on_sigterm
from render.pictures import draw_emoji

PEOPLE = ("Ann", "Bob")
PICTURES_KEPT = 3
TICK_SECONDS = 30


class CannotServe(Exception):
    """The demo's page cannot be served. The message says why."""


class _DemoBot(Bot):
    backend: Backend

    async def on_interaction(self, interaction: Interaction) -> None:
        # The page decodes every picture again on each change of viewer, and is frozen meanwhile:
        # for ten seconds after two Eras. So old messages lose theirs.
        messages = self.backend.messages.get(interaction.channel_id or 0, {})
        illustrated = [message for message in messages.values() if message.attachments]
        for message in illustrated[:-PICTURES_KEPT]:
            message.attachments = []
        await super().on_interaction(interaction)


def run_demo(
    port: int | None, on_ready: Callable[[str], None], components: dict[str, Any] | None = None
) -> None:
    """Serves the demo until it is stopped, and calls `on_ready` with the page's address."""
    # simcord gives the same ids on every run, so a database that lasted would mix up games.
    with (
        tempfile.TemporaryDirectory(prefix="anachrony-demo-") as folder,
        suppress(KeyboardInterrupt, asyncio.CancelledError),
    ):
        asyncio.run(_serve(_DemoBot(Path(folder) / "demo.sqlite3", components), port, on_ready))


def _emoji_images(env: simcord.Env) -> dict[str, tuple[str, bytes]]:
    """Our emoji's images by their addresses. simcord keeps only their names."""
    return {
        f"{CDN_BASE}/emojis/{emoji.id}.png": ("icon.png", draw_emoji(emoji.name.rpartition("_")[0]))
        for emoji in env.backend.application_emojis.values()
    }


async def _serve(bot: _DemoBot, port: int | None, on_ready: Callable[[str], None]) -> None:
    if task := asyncio.current_task():
        on_sigterm(task.cancel)
    env = simcord.Env(bot, settle_timeout=60)
    bot.backend = env.backend
    env.backend.bot_user.name = "Anachrony"
    await env.start()
    try:
        guild = env.create_guild("Demo")
        channel = guild.create_text_channel("anachrony")
        people = [guild.add_member(env.create_user(name)) for name in PEOPLE]
        await people[0].slash(channel, "game new")
        await people[1].slash(channel, "game join")
        await people[0].click(channel.history()[-1], label="Add computer")
        async with env.preview(
            channel, viewers=people, layout="channel", port=port, assets=_emoji_images(env)
        ) as preview:
            on_ready(preview.url)
            closed = asyncio.create_task(preview.wait_closed())
            while not (await asyncio.wait([closed], timeout=TICK_SECONDS))[0]:
                # simcord's clock stands still by itself, and does one thing at a time.
                with suppress(simcord.SetupError):
                    posted = channel.last_message
                    await env.advance_time(TICK_SECONDS)
                    if channel.last_message != posted:
                        await preview.refresh()
    except simcord.SetupError as error:
        if isinstance(error.__cause__, OSError):
            raise CannotServe(
                f"cannot use port {port}. Give another, or leave --port out."
            ) from None
        raise CannotServe(str(error)) from None
    finally:
        await env.shutdown()
