"""The ways in which a post reaches Discord: sent to the channel, edited there, or by DM."""

import logging
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import discord

from bot.chat.failures import SEND_ERRORS, may_mend, summary
from bot.chat.icons import Emoji
from bot.chat.screen import Screen
from bot.store.rows import DAY, OutboxRow
from bot.tables.table import Table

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
        return await self.bot.icons.sending(
            lambda emoji: self._channel.send(
                **screen.to_send(emoji), nonce=self._nonce, silent=silent
            )
        )

    async def _remember(self, topic: str, message: discord.Message) -> None:
        await self.bot.outbox.remember(self.table.id, topic, message.id, self.row.post)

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

    async def _dm_is_closed(self, user_id: int) -> bool:
        refused_at = await self.bot.outbox.dm_refused_at(user_id)
        return refused_at is not None and self.table.loaded_at - refused_at < CLOSED_DM_SECONDS

    async def _dm(self, seat: int, screen: Screen, silent: bool = False) -> discord.Message | None:
        """None if the seat's player cannot be reached."""
        user_id, plain = self.table.seats[seat].user_id, self.table.preferences_of(seat).text_only
        if user_id is None or await self._dm_is_closed(user_id):
            return None
        try:
            channel = await self.bot.create_dm(discord.Object(user_id))
            return await self.bot.icons.sending(
                lambda emoji: channel.send(
                    **screen.to_send({} if plain else emoji), nonce=self._nonce, silent=silent
                )
            )
        except SEND_ERRORS as error:
            passing = may_mend(error) and not isinstance(error, discord.Forbidden)
            if passing and self.row.attempts + 1 < DM_ATTEMPTS:
                raise
            log.info("game %d: seat %d cannot be reached by DM", self.table.id, seat)
            if not passing:
                await self.bot.outbox.set_dm_refused_at(user_id, self.table.loaded_at)
            return None
