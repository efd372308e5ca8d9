"""Editing the messages whose question has been answered, so that they stop asking.

The edits are best effort, and are made beside the outbox: no post ever waits for one.
"""

import asyncio
import logging
import sqlite3

import discord
from msgspec.structs import replace

from bot.chat.delivery.transport import Transport
from bot.chat.wire.emoji import Icons
from bot.chat.wire.failures import log_failure
from bot.screens.table import pick_dms
from bot.screens.table.settled import settled_screen
from bot.services import Services
from bot.store.outbox import Asking
from bot.tables.model.languages import spoken_at
from bot.tables.model.posts import OpenMatter, OpenPick, SettledPost, decode_asked, encode_post
from bot.tables.model.refusals import Refused
from bot.tables.model.table import Table
from render.catalogue import speaking

log = logging.getLogger(__name__)


async def note_outcome(transport: Transport, post: SettledPost) -> None:
    """Marks the messages that the post settles. A `Closer` then edits them."""
    outbox, game_id = transport.outbox, transport.table.id
    for asking in await outbox.asking(game_id):
        asked = decode_asked(asking.asked)
        if not isinstance(asked, OpenMatter) or asked.serial > transport.serial:
            continue
        if post.matter in (None, asked.matter):
            outcome = encode_post(replace(post, matter=asked.matter))
            await outbox.note_asking(game_id, replace(asking, asked=outcome))


class Closer:
    """Makes those edits, one at a time for each game."""

    def __init__(self, client: discord.Client, services: Services, icons: Icons) -> None:
        self._client, self._services, self._icons = client, services, icons
        self._outbox = services.outbox
        self._due: set[int] = set()
        self.tasks: dict[int, asyncio.Task[None]] = {}

    def wake(self, game_id: int) -> None:
        """Has the game's messages looked over, starting its task if it has none."""
        self._due.add(game_id)
        if game_id not in self.tasks:
            self.tasks[game_id] = asyncio.create_task(self._close(game_id))

    async def _close(self, game_id: int) -> None:
        try:
            while game_id in self._due:
                self._due.discard(game_id)
                if await self._outbox.asking(game_id):
                    await self._close_at(await self._services.tables.get(game_id))
        except (sqlite3.Error, Refused) as error:
            log.info("game %d: its messages stay as they are: %s", game_id, error)
        except Exception as error:
            log_failure(log, error, f"game {game_id}: could not close a question")
        finally:
            del self.tasks[game_id]

    async def _close_at(self, table: Table) -> None:
        transport = Transport(self._client, self._icons, self._outbox, table, 0, failures=None)
        # Read after the table was: a press on a DM takes it off this list before it moves.
        for asking in await self._outbox.asking(table.id):
            asked = decode_asked(asking.asked)
            reader = table.preferences.get(asking.reader or 0)
            with speaking(reader.speaks if reader else spoken_at(table)):
                if isinstance(asked, SettledPost):
                    await self._outbox.forget(table.id, asking.topic)
                    await transport.close(asking, settled_screen(table, asked))
                elif isinstance(asked, OpenPick) and table.is_readable:
                    await self._update_pick(transport, asking, asked)
        if not table.is_open:
            await self._outbox.forget_dm_channels(table.id)

    async def _update_pick(self, transport: Transport, asking: Asking, pick: OpenPick) -> None:
        """Brings a DM that asked for a pick up to date."""
        table, archive = transport.table, self._services.tables.archive
        user_id, last_move = asking.reader or 0, table.seats[pick.seat].last_move
        if pick_dms.is_over(table, pick, user_id):
            await self._outbox.forget(table.id, asking.topic)
            await transport.close(asking, await pick_dms.over_screen(archive, table, pick, user_id))
        elif last_move > pick.last_move and (screen := pick_dms.picked_screen(table, pick.seat)):
            shown = encode_post(replace(pick, last_move=last_move))
            await self._outbox.note_asking(table.id, replace(asking, asked=shown))
            await transport.close(asking, screen)
