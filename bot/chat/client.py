"""The Discord client: it wires the parts together and routes presses."""

import logging
from collections import deque
from pathlib import Path
from typing import Any

import discord
from discord import app_commands
from discord.ext import tasks

from bot.chat import presses
from bot.chat.commands import COMMANDS
from bot.chat.delivery import FIRST_RETRY_SECONDS, Delivery
from bot.chat.request import Interaction, respond
from bot.chat.seating import INVITE_PERMISSIONS
from bot.store.database import Database
from bot.store.games import Games
from bot.store.outbox import Outbox
from bot.tables.tables import Tables

log = logging.getLogger(__name__)


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())


class Bot(discord.Client):
    tables: Tables

    def __init__(self, database: Path) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.tree = app_commands.CommandTree(self)
        for command in COMMANDS:
            self.tree.add_command(command)
        self._path = database
        self._database: Database | None = None
        # The latest offers of a thread that were taken up, so that a double tap makes only one.
        self.threads_offered: deque[int] = deque(maxlen=100)

    async def setup_hook(self) -> None:
        self._database = await Database.open(self._path)
        self.tables = Tables(Games(self._database), _now, lambda game: self._delivery.wake(game))
        self._delivery: Delivery = Delivery(self, self.tables, Outbox(self._database), _now)
        await self.tree.sync()
        self._on_timer.start()

    async def close(self) -> None:
        # Delivery stops first: on a closed session every message would look unsendable.
        if self._database:
            await self._delivery.stop()
        await super().close()
        self._on_timer.cancel()
        await self._release()

    async def _release(self) -> None:
        if self._database:
            await self._delivery.stop()
            await self._database.close()

    @tasks.loop(seconds=FIRST_RETRY_SECONDS)
    async def _on_timer(self) -> None:
        """Its first round sends what a restart interrupted."""
        try:
            await self._delivery.retry()
            await self.tables.nudge()
        except Exception:
            log.exception("the timer failed")

    @_on_timer.after_loop
    async def _after_timer(self) -> None:
        # Whoever cancels our tasks without closing us would else hang on the database's thread.
        await self._release()

    async def on_ready(self) -> None:
        invite = discord.utils.oauth_url(self.application_id or 0, permissions=INVITE_PERMISSIONS)
        log.info("Online as %s. Games are kept in %s", self.user, self._path)
        log.info("Add the bot to a server: %s", invite)

    async def on_interaction(self, interaction: Interaction) -> None:
        # discord.py's own dispatch drops a press whose button has left the message.
        if interaction.type is discord.InteractionType.component:
            data: dict[str, Any] = dict(interaction.data or {})
            custom_id, values = data.get("custom_id", ""), data.get("values", [])
            await respond(interaction, lambda request: presses.handle(request, custom_id, values))
