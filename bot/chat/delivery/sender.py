"""The ways in which a post reaches Discord: sent to the channel, edited there, or by DM."""

import logging
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Any

import discord

from bot.chat.delivery import lost_channels
from bot.chat.wire.emoji import Emoji
from bot.chat.wire.failures import (
    MISSING_PERMISSION,
    SEND_ERRORS,
    channel_is_closed,
    channel_is_gone,
    may_mend,
    refuses_dms,
    summary,
    wait_asked,
)
from bot.screens.kit.screen import Screen
from bot.store.rows import DAY, OutboxRow
from bot.tables.model.table import Table
from render.catalogue import speaking

if TYPE_CHECKING:
    from bot.chat.client import Bot

log = logging.getLogger(__name__)

# A DM holds up the channel's message, whose button is the other way in, so it is soon given up.
DM_ATTEMPTS = 3
# Refused requests count toward a ban of the host's address, so a closed DM is left alone a while.
CLOSED_DM_SECONDS = DAY


@dataclass(frozen=True)
class Sender:
    bot: "Bot"
    table: Table
    row: OutboxRow

    @property
    def _channel(self) -> discord.PartialMessageable:
        # Partial, because an archived thread is not in the cache.
        row = self.table.row
        return self.bot.get_partial_messageable(row.channel_id, guild_id=row.guild_id or None)

    @property
    def _nonce(self) -> str:
        """The same on every attempt, so that Discord drops a repeat after a crash."""
        return f"{self.table.row.created_at:x}-{self.row.id}"

    async def _send(self, screen: Screen, silent: bool = False) -> discord.Message:
        try:
            message = await self.bot.icons.sending(
                lambda emoji: self._channel.send(
                    **screen.to_send(emoji), nonce=self._nonce, silent=silent
                )
            )
        except discord.Forbidden as error:
            if error.code != MISSING_PERMISSION or not screen.picture:
                raise
            # It may be Attach Files alone that was taken away.
            return await self._send(replace(screen, picture=None), silent)
        await lost_channels.forget(self.bot.outbox, self.table)
        return message

    async def _announce(self, screen: Screen, silent: bool = False) -> None:
        """For a message that is never edited, and that a DM could stand in for."""
        await self._send(screen, silent)

    async def _remember(
        self, topic: str, message: discord.Message, also: str | None = None
    ) -> None:
        await self.bot.outbox.remember(self.table.id, topic, message.id, self.row.post, also)

    async def _edit(self, message_id: int, changes: Callable[[Emoji], dict[str, Any]]) -> bool:
        """False if it cannot be edited: it is gone, too old, or in an archived thread."""
        message = self._channel.get_partial_message(message_id)
        nobody: dict[str, Any] = {"allowed_mentions": discord.AllowedMentions.none()}
        try:
            await self.bot.icons.sending(lambda emoji: message.edit(**nobody | changes(emoji)))
        except SEND_ERRORS as error:
            log.info("game %d: could not edit a message: %s", self.table.id, summary(error))
            return False
        return True

    def _to(self, seat: int) -> AbstractContextManager[None]:
        """A DM is written in its reader's language, whatever the table's."""
        return speaking(self.table.preferences_of(seat).speaks)

    async def _dm_is_closed(self, user_id: int) -> bool:
        refused_at = await self.bot.outbox.dm_refused_at(user_id)
        return refused_at is not None and self.table.loaded_at - refused_at < CLOSED_DM_SECONDS

    async def _dm(self, seat: int, screen: Screen, silent: bool = False) -> discord.Message | None:
        """None if the seat's player cannot be reached."""
        user_id, plain = self.table.seats[seat].user_id, self.table.preferences_of(seat).text_only
        if user_id is None or await self._dm_is_closed(user_id):
            return None

        async def send(channel_id: int) -> discord.Message:
            channel = self.bot.get_partial_messageable(channel_id)
            nonce = f"{self._nonce}-{seat}"
            return await self.bot.icons.sending(
                lambda emoji: channel.send(
                    **screen.to_send({} if plain else emoji), nonce=nonce, silent=silent
                )
            )

        try:
            return await self._in_dm_channel(user_id, send)
        except SEND_ERRORS as error:
            if refuses_dms(error):
                await self.bot.outbox.set_dm_refused_at(user_id, self.table.loaded_at)
            elif may_mend(error) and self._waits_for_dm(error):
                raise
            log.info("game %d: no DM to seat %d: %s", self.table.id, seat, summary(error))
            return None

    def _waits_for_dm(self, error: Exception) -> bool:
        held_back = isinstance(error, discord.Forbidden) or wait_asked(error)
        return not held_back and self.row.attempts + 1 < DM_ATTEMPTS

    async def _in_dm_channel(
        self, user_id: int, send: Callable[[int], Awaitable[discord.Message]]
    ) -> discord.Message:
        """Opening it costs a request, and discord.py remembers only 128, for one session."""
        if known := await self.bot.outbox.dm_channel(self.table.id, user_id):
            try:
                return await send(known)
            except discord.HTTPException as error:
                # The database may have been another bot's.
                if refuses_dms(error) or not (channel_is_gone(error) or channel_is_closed(error)):
                    raise
        channel = await self.bot.create_dm(discord.Object(user_id))
        await self.bot.outbox.set_dm_channel(self.table.id, user_id, channel.id)
        return await send(channel.id)
