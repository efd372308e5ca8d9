"""The ways in which a screen reaches Discord: sent to the channel, edited there, or by DM."""

import logging
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from typing import Any, Literal, TypeVar

import discord
from discord.http import Route

from bot.chat.delivery import lost_channels
from bot.chat.wire.emoji import Emoji, Icons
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
from bot.chat.wire.layout import lay_out
from bot.chat.wire.message import Message
from bot.screens.kit.screen import Screen
from bot.store.outbox import Asking, Outbox
from bot.store.rows import DAY, Preferences
from bot.tables.model.languages import only_reader
from bot.tables.model.posts import Matter, OpenMatter, encode_post
from bot.tables.model.table import Table

log = logging.getLogger(__name__)

T = TypeVar("T")

# A DM holds up the channel's message, whose button is the other way in, so it is soon given up.
DM_ATTEMPTS = 3
# Refused requests count toward a ban of the host's address, so a closed DM is left alone a while.
CLOSED_DM_SECONDS = DAY


@dataclass(frozen=True)
class Transport:
    """Makes the requests to Discord for one attempt at sending something about a table."""

    client: discord.Client
    icons: Icons
    outbox: Outbox
    table: Table
    # The same on every attempt, so that Discord drops a repeat after a crash.
    serial: int
    # How often the attempt has failed before, or None if a DM is the only way and must arrive.
    failures: int | None

    @property
    def _channel(self) -> discord.PartialMessageable:
        # Partial, because an archived thread is not in the cache.
        row = self.table.row
        return self.client.get_partial_messageable(row.channel_id, guild_id=row.guild_id or None)

    @property
    def _nonce(self) -> str:
        return f"{self.table.row.created_at:x}-{self.serial}"

    def _in_channel(self, emoji: Emoji) -> Emoji:
        """The icons for the table's channel: none, if its only reader wants text alone."""
        reader = only_reader(self.table)
        return {} if reader and reader.text_only else emoji

    async def send(self, screen: Screen, silent: bool = False) -> discord.Message:
        """Posts in the table's channel."""
        message = lay_out(screen)
        try:
            sent = await self._send(message, silent)
        except discord.Forbidden as error:
            if error.code != MISSING_PERMISSION or not message.picture:
                raise
            # It may be Attach Files alone that was taken away.
            sent = await self._send(replace(message, picture=None), silent)
        await lost_channels.forget(self.outbox, self.table)
        return sent

    async def _send(self, message: Message, silent: bool) -> discord.Message:
        return await self.icons.sending(
            lambda emoji: self._channel.send(
                **message.to_send(self._in_channel(emoji)), nonce=self._nonce, silent=silent
            )
        )

    async def edit(self, message_id: int, changes: Callable[[Emoji], dict[str, Any]]) -> bool:
        """Edits a message there. Returns False if it is gone, too old, or in an archived thread.

        Afterwards it mentions only those whom the changes allow.
        """
        message = self._channel.get_partial_message(message_id)
        try:
            await self.icons.sending(lambda emoji: message.edit(**changes(self._in_channel(emoji))))
        except SEND_ERRORS as error:
            log.info("game %d: could not edit a message: %s", self.table.id, summary(error))
            return False
        return True

    async def take_down_picture(self, message_id: int) -> None:
        """Removes the picture from a message there, if it can."""
        try:
            await self._empty(self.table.row.channel_id, message_id, "attachments")
        except SEND_ERRORS as error:
            log.info("game %d: could not edit a message: %s", self.table.id, summary(error))

    async def _empty(
        self, channel_id: int, message_id: int, part: Literal["attachments", "components"]
    ) -> None:
        """Removes a part of a message. discord.py's `edit` would also disallow its mentions."""
        path = "/channels/{channel_id}/messages/{message_id}"
        route = Route("PATCH", path, channel_id=channel_id, message_id=message_id)
        await self.client.http.request(route, json={part: []})

    async def note_asking(
        self, message: discord.Message, matter: Matter | None, reader: int | None = None
    ) -> None:
        """Remembers that a message asks about this matter, if there is one."""
        if matter:
            asked = encode_post(OpenMatter(matter, self.serial))
            await self.outbox.note_asking(self.table.id, Asking(message.id, reader, asked))

    async def close(self, asking: Asking, screen: Screen | None) -> None:
        """Replaces a message with the screen if it can. With none, it takes only the buttons."""

        async def edit(channel_id: int) -> None:
            if screen is None:
                await self._empty(channel_id, asking.message_id, "components")
                return
            channel = self.client.get_partial_messageable(channel_id)
            await channel.get_partial_message(asking.message_id).edit(**lay_out(screen).to_edit({}))

        try:
            if asking.reader is None:
                await edit(self.table.row.channel_id)
            else:
                await self._in_dm_channel(asking.reader, edit)
        except SEND_ERRORS as error:
            log.info("game %d: could not edit a message: %s", self.table.id, summary(error))

    async def dm_is_closed(self, user_id: int) -> bool:
        """Whether the user has refused a DM so lately that no other is tried."""
        refused_at = await self.outbox.dm_refused_at(user_id)
        return refused_at is not None and self.table.loaded_at - refused_at < CLOSED_DM_SECONDS

    async def dm(self, seat: int, screen: Screen, silent: bool = False) -> discord.Message | None:
        """Sends a DM to the seat's player. Returns None if they cannot be reached."""
        user_id = self.table.seats[seat].user_id
        if user_id is None:
            return None
        return await self.dm_user(user_id, self.table.preferences_of(seat), screen, silent)

    async def dm_user(
        self, user_id: int, preferences: Preferences, screen: Screen, silent: bool
    ) -> discord.Message | None:
        """The same for anyone, with a seat or without."""
        if await self.dm_is_closed(user_id):
            return None
        message, text_only = lay_out(screen), preferences.text_only
        seat = self.table.seat_of(user_id)

        async def send(channel_id: int) -> discord.Message:
            channel = self.client.get_partial_messageable(channel_id)
            nonce = f"{self._nonce}-{seat}"
            return await self.icons.sending(
                lambda emoji: channel.send(
                    **message.to_send({} if text_only else emoji), nonce=nonce, silent=silent
                )
            )

        try:
            return await self._in_dm_channel(user_id, send)
        except SEND_ERRORS as error:
            if refuses_dms(error):
                await self.outbox.set_dm_refused_at(user_id, self.table.loaded_at)
            elif self._is_worth_another_try(error):
                raise
            log.info("game %d: no DM to seat %s: %s", self.table.id, seat, summary(error))
            return None

    def _is_worth_another_try(self, error: Exception) -> bool:
        if not may_mend(error) or isinstance(error, discord.Forbidden):
            return False
        if self.failures is None:
            return True
        return not wait_asked(error) and self.failures + 1 < DM_ATTEMPTS

    async def _in_dm_channel(self, user_id: int, send: Callable[[int], Awaitable[T]]) -> T:
        """Calls `send` with the id of the user's DM channel, which we store.

        Opening it costs a request, and discord.py remembers only 128, for one session.
        """
        if known := await self.outbox.dm_channel(self.table.id, user_id):
            try:
                return await send(known)
            except discord.HTTPException as error:
                # The database may have been another bot's.
                if refuses_dms(error) or not (channel_is_gone(error) or channel_is_closed(error)):
                    raise
        channel = await self.client.create_dm(discord.Object(user_id))
        await self.outbox.set_dm_channel(self.table.id, user_id, channel.id)
        return await send(channel.id)
