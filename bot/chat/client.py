"""The Discord client, which starts and stops the bot's parts and hands them Discord's events."""

import asyncio
import logging
from pathlib import Path
from typing import Any

import discord
from discord.ext import tasks

from bot.chat.club.announcing import Announcer
from bot.chat.club.steward import Steward
from bot.chat.commands import command_tree
from bot.chat.delivery.channel_events import watch_channels
from bot.chat.delivery.draining import RETRIES, Delivery
from bot.chat.session.downtime import Downtime
from bot.chat.session.upkeep import Upkeep
from bot.chat.wire.channels import invite_link
from bot.chat.wire.emoji import Icons
from bot.chat.wire.replies import Replies
from bot.chat.wire.translator import Descriptions
from bot.host.reports import ReportDesk
from bot.services import Services

log = logging.getLogger(__name__)

_FROM_CONTROLS = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())


class Bot(discord.Client):
    """The bot as Discord sees it. Its `services` are opened when it logs in."""

    services: Services
    _replies: Replies
    _delivery: Delivery
    _steward: Steward
    _downtime: Downtime

    def __init__(
        self,
        database: Path,
        components: dict[str, Any] | None = None,
        reports_channel: int | None = None,
    ) -> None:
        """`components` are the host's corrections, for the games that start from now on."""
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.tree = command_tree(self, lambda: self._replies)
        self._path, self._components = database, components
        self._reports = ReportDesk(reports_channel, database.with_name("reports"))
        self._icons = Icons()
        self._upkeep = Upkeep(database, self.tree)
        # None until the bot has started.
        self._uploading: asyncio.Task[None] | None = None

    async def setup_hook(self) -> None:
        await self.tree.set_translator(Descriptions())
        self.services = await Services.open(
            self._path,
            _now,
            lambda game: self._delivery.wake(game),
            self._components,
            lambda: self._steward.wake(),
        )
        self._replies = Replies(self.services, self._icons)
        self._delivery = Delivery(self, self.services, self._icons)
        announcer = Announcer(self, self.services, self._icons, self._reports)
        self._steward = Steward(self, self.services, announcer)
        watch_channels(self, self.services, self._delivery)
        self._uploading = asyncio.create_task(self._upload_icons())
        uptime = self.services.uptime
        self._downtime = Downtime(uptime, _now, await uptime.seen_at())
        self._on_timer.start()

    async def _upload_icons(self) -> None:
        """Uploads the icons once the commands are synced. Neither they nor play wait for it."""
        await self._upkeep.sync_tried()
        await self._icons.upload(self)

    async def close(self) -> None:
        # The session closes last: without it every message would look unsendable.
        self._on_timer.cancel()
        await self._release()
        await super().close()

    async def _release(self) -> None:
        """Stops all that `setup_hook` started. It may be called more than once."""
        self._upkeep.stop()
        if self._uploading:
            self._uploading.cancel()
            await self._steward.stop()
            await self._delivery.stop()
            await self.services.close()

    @tasks.loop(seconds=RETRIES.first)
    async def _on_timer(self) -> None:
        """Takes up whatever is due. Its first round sends what a restart interrupted."""
        self._upkeep.tick()
        try:
            await self._downtime.tick()
            await self._delivery.retry()
            await self.services.tables.wake_computers()
            self.services.reviews.wake()
            if self._downtime.is_connected:
                self._steward.wake()
                await self.services.tables.remind()
        except Exception:
            log.exception("the timer failed")

    @_on_timer.after_loop
    async def _after_timer(self) -> None:
        # Whoever cancels our tasks without closing us would else hang on the database's thread.
        await self._release()

    async def on_disconnect(self) -> None:
        self._downtime.disconnected()

    async def on_connect(self) -> None:
        await self._downtime.connected()

    async def on_resumed(self) -> None:
        await self._downtime.connected()

    async def on_ready(self) -> None:
        log.info("Online as %s. Games are kept in %s", self.user, self._path)
        log.info("Add the bot to a server: %s", invite_link(self.application_id or 0))
        self._steward.wake()

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        # discord.py's own dispatch drops a press whose button has left the message.
        if interaction.type in _FROM_CONTROLS:
            await self._replies.to_control(interaction)
