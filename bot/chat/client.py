"""The Discord client: it wires the parts together and routes presses."""

import asyncio
import logging
import os
from collections import deque
from pathlib import Path
from typing import Any

import discord
from discord.ext import tasks

from bot.chat.commands import COMMANDS
from bot.chat.delivery.channel_events import watch_channels
from bot.chat.delivery.draining import FIRST_RETRY_SECONDS, Delivery
from bot.chat.session.upkeep import Upkeep
from bot.chat.wire.emoji import Icons
from bot.chat.wire.languages import Descriptions
from bot.chat.wire.pacing import MOST_HINTS, MOST_PRESSES, Pace, PacedTree
from bot.host.painting import painters
from bot.host.workers import Workers
from bot.practice.trials import Trials
from bot.practice.tutorial import Tutorials
from bot.screens import routes as presses
from bot.screens.kit import forms
from bot.screens.kit.press import Press
from bot.screens.kit.request import Interaction, open_form, respond
from bot.screens.table.lobby import INVITE_PERMISSIONS
from bot.store.database import Database
from bot.store.games import Games
from bot.store.outbox import Outbox
from bot.store.personal import Personal
from bot.store.privacy import Privacy
from bot.store.results import Results
from bot.store.tutorials import Bookmarks
from bot.tables.play.thinking import THINKING_SECONDS, Thinker
from bot.tables.service import Tables

log = logging.getLogger(__name__)


def _now() -> int:
    return int(discord.utils.utcnow().timestamp())


class Bot(discord.Client):
    tables: Tables
    trials: Trials
    tutorials: Tutorials
    outbox: Outbox
    personal: Personal
    privacy: Privacy
    results: Results

    def __init__(self, database: Path, components: dict[str, Any] | None = None) -> None:
        """`components` are the host's corrections, for the games that start from now on."""
        super().__init__(
            intents=discord.Intents(guilds=True),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
        )
        self.tree = PacedTree(self)
        for command in COMMANDS:
            self.tree.add_command(command)
        self.components = components
        self.icons = Icons()
        self.presses, self.hints = Pace(MOST_PRESSES), Pace(MOST_HINTS)
        # Behind the bot itself in the queue for a core.
        self.thinkers = Workers(min(2, os.cpu_count() or 1), seconds=THINKING_SECONDS, niceness=5)
        self._uploading: asyncio.Task[None] | None = None
        self._path = database
        self._upkeep = Upkeep(database, self.tree)
        self._database: Database | None = None
        # The latest offers of a thread that were taken up, so that a double tap makes only one.
        self.threads_offered: deque[int] = deque(maxlen=100)

    async def setup_hook(self) -> None:
        await self.tree.set_translator(Descriptions())
        self._database = await self._upkeep.open()
        games, thinker = Games(self._database), Thinker(self.thinkers)
        self.tables = Tables(games, _now, lambda game: self._delivery.wake(game), thinker)
        self.privacy = Privacy(self._database)
        self.outbox = Outbox(self._database)
        self.personal = Personal(self._database)
        self.results = Results(self._database)
        self.trials = Trials(self.personal)
        self.tutorials = Tutorials(Bookmarks(self._database))
        self._delivery: Delivery = Delivery(self)
        watch_channels(self, self._delivery)
        self._uploading = asyncio.create_task(self._upload_icons())
        self._on_timer.start()

    async def _upload_icons(self) -> None:
        """The first upload is slow, and neither play nor the commands need wait for it."""
        await self._upkeep.sync_tried()
        await self.icons.upload(self)

    async def close(self) -> None:
        # The session closes last: without it every message would look unsendable.
        self._on_timer.cancel()
        await self._release()
        await super().close()

    async def _release(self) -> None:
        if self._uploading:
            self._uploading.cancel()
        if self._database:
            await self.tables.computers.stop()
            await self._delivery.stop()
            await self._database.close()
        self.thinkers.close()
        painters.dismiss_workers()
        self._upkeep.close()

    @tasks.loop(seconds=FIRST_RETRY_SECONDS)
    async def _on_timer(self) -> None:
        """Its first round sends what a restart interrupted."""
        self._upkeep.tick()
        try:
            await self._delivery.retry()
            await self.tables.wake_computers()
            await self.tables.remind()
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
        data: dict[str, Any] = dict(interaction.data or {})
        press, values = Press.parse(data.get("custom_id", "")), data.get("values", [])
        if interaction.type is discord.InteractionType.modal_submit:
            answers = forms.answers(data)
            await respond(interaction, lambda request: presses.handle_form(request, press, answers))
        elif interaction.type is not discord.InteractionType.component:
            return
        elif press and (form := presses.FORMS.get(press.verb)):
            await open_form(interaction, lambda request: form(request, press))
        else:
            await respond(interaction, lambda request: presses.handle(request, press, values))
