"""Going around a lost channel: telling its players, and sending its waiting posts as DMs."""

import logging
import sqlite3
from dataclasses import dataclass

import discord

from bot.chat.delivery import lost_channels
from bot.chat.delivery.lost_channels import Loss
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.to_dms import ToDms
from bot.chat.delivery.transport import Transport
from bot.chat.wire.emoji import Icons
from bot.chat.wire.failures import SEND_ERRORS, log_failure
from bot.screens.table.relocating import lost_channel_screen
from bot.services import Services
from bot.store.rows import OutboxRow
from bot.tables.model.locks import Locks
from bot.tables.model.posts import (
    LetterPost,
    LobbyNewsPost,
    PanelPost,
    QuestionPost,
    ReminderPost,
    StakePost,
    decode_post,
)
from bot.tables.model.table import Table
from render.catalogue import speaking

log = logging.getLogger(__name__)

# These are for one person, so after the DM nothing is left to tell the channel.
_PERSONAL = (PanelPost, LetterPost, ReminderPost, QuestionPost, LobbyNewsPost, StakePost)


@dataclass(frozen=True)
class Detour:
    """Reaches a game's people by DM while its channel is lost."""

    client: discord.Client
    services: Services
    icons: Icons
    alert_locks: Locks

    async def take(self, table: Table, loss: Loss) -> None:
        """Does all that is still to do. Each step is saved, so a crash repeats none."""
        outbox = self.services.outbox
        # A game that is played in a DM has no other way to its player.
        reachable = not table.in_dm
        if reachable and table.row.status == "playing":
            await self._tell_players(table, loss)
        for row in await outbox.after(table.id, loss.through):
            # Loaded after the post was, so that it is never older.
            present = await self.services.tables.get(table.id)
            if present.row.channel_id != table.row.channel_id:
                return
            if reachable:
                await self._divert(present, row)
            loss.through = row.id
            await lost_channels.save(outbox, table, loss)
        if not loss.keeps_posts(table.loaded_at):
            await outbox.remove_through(table.id, loss.through)
            if not table.is_open:
                await outbox.forget_dm_channels(table.id)

    async def _tell_players(self, table: Table, loss: Loss) -> None:
        """Tells each player, once, how to move the game."""
        # Posts are numbered from 1, so no post has this serial.
        dms = ToDms(self.services, self._transport(table, serial=-table.id))
        for seat in table.people():
            if seat in loss.told:
                continue
            with speaking(table.preferences_of(seat).speaks):
                screen = lost_channel_screen(table, gone=loss.gone)
            if await dms.write_to(seat, screen):
                loss.told.append(seat)
                await lost_channels.save(self.services.outbox, table, loss)

    async def _divert(self, table: Table, row: OutboxRow) -> None:
        transport = self._transport(table, serial=row.id)
        sender = Sender(self.services, transport, ToDms(self.services, transport), self.alert_locks)
        try:
            post = decode_post(row.post)
            await sender.deliver(post)
            if isinstance(post, _PERSONAL):
                await self.services.outbox.remove(row)
        except (*SEND_ERRORS, sqlite3.Error):
            raise
        except Exception as error:
            log_failure(log, error, f"game {table.id}: could not turn a message into a DM")

    def _transport(self, table: Table, serial: int) -> Transport:
        outbox = self.services.outbox
        return Transport(self.client, self.icons, outbox, table, serial, failures=None)
