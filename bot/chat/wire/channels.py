"""What Discord knows of channels, in the terms in which screens ask."""

from collections.abc import Awaitable
from dataclasses import replace
from typing import Literal

import discord

from bot.chat.wire import lobby_posting
from bot.chat.wire.failures import (
    BLOCKED_BY_AUTOMOD,
    SEND_ERRORS,
    code_of,
    lacks_access,
    thread_is_shut,
)
from bot.chat.wire.layout import lay_out
from bot.chat.wire.premises import GuildPremises, place_of
from bot.screens.kit.places import PERMISSIONS, needed_to_post
from bot.screens.kit.request import Obstacle
from bot.screens.kit.screen import Screen
from bot.tables.model.table import Place, Table
from render.catalogue import nearest_language

INVITE_PERMISSIONS = discord.Permissions(**dict.fromkeys(PERMISSIONS, True))


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


class InteractionChannel:
    """The channel that an interaction came from. It is a `bot.screens.kit.request.Channel`."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction

    @property
    def place(self) -> Place:
        interaction = self._interaction
        place = place_of(interaction.channel, interaction.channel_id or 0, interaction.guild)
        return replace(place, guild_id=interaction.guild_id or 0, language=self._servers_language)

    @property
    def premises(self) -> GuildPremises:
        interaction = self._interaction
        return GuildPremises(interaction.client, interaction.guild_id or 0, interaction.channel)

    @property
    def kind(self) -> Literal["dm", "text", "thread", "other"]:
        if self._interaction.guild_id is None:
            return "dm"
        if isinstance(self._interaction.channel, discord.Thread):
            return "thread"
        return "text" if isinstance(self._interaction.channel, discord.TextChannel) else "other"

    @property
    def is_managed_by_asker(self) -> bool:
        return self._interaction.permissions.manage_channels

    @property
    def asker_manages_server(self) -> bool:
        return self._interaction.permissions.manage_guild

    def asker_has_role(self, role_id: int) -> bool:
        user = self._interaction.user
        return isinstance(user, discord.Member) and user.get_role(role_id) is not None

    def asker_sees(self, channel_id: int, parent_id: int | None = None) -> bool:
        user, governing = self._interaction.user, self.premises.governing(channel_id, parent_id)
        if channel_id == self._interaction.channel_id:
            return True
        if governing is None or not isinstance(user, discord.Member):
            return False
        return governing.permissions_for(user).view_channel

    @property
    def obstacle(self) -> Obstacle | None:
        interaction, channel = self._interaction, self._interaction.channel
        if interaction.context.private_channel:
            return Obstacle.NOT_IN_CHAT
        if interaction.guild_id is None:
            return None
        guild = interaction.client.get_guild(interaction.guild_id)
        if guild is None:
            # A person, or a server, may have added the commands without the bot.
            by_person = interaction.is_user_integration() and not interaction.is_guild_integration()
            may_post = all(map(self.allows_bot, needed_to_post(in_thread=self.kind == "thread")))
            return Obstacle.NOT_IN_SERVER if by_person or not may_post else None
        if not isinstance(channel, discord.Thread) or self.allows_bot("manage_threads"):
            return None
        if channel.locked:
            return Obstacle.LOCKED_THREAD
        # Discord tells the bot of every active thread that it can see.
        is_unseen = not (channel.archived or guild.unavailable or guild.get_thread(channel.id))
        return Obstacle.PRIVATE_THREAD if channel.is_private() and is_unseen else None

    @property
    def invite_link(self) -> str:
        return invite_link(self._interaction.application_id)

    def allows_bot(self, permission: str) -> bool:
        return bool(getattr(self._interaction.app_permissions, permission))

    async def see_posted(
        self, channel_id: int, opening: Awaitable[Table]
    ) -> tuple[Table, Obstacle | None]:
        with lobby_posting.watching(self._interaction.client, channel_id) as outcome:
            table, error = await opening, await outcome
        return table, self._obstacle_behind(error) if error else None

    @property
    def asker_may_post(self) -> bool:
        held = self._interaction.permissions
        return held.send_messages_in_threads if self.kind == "thread" else held.send_messages

    async def post(self, screen: Screen) -> Obstacle | None:
        channel = self._interaction.client.get_partial_messageable(self.place.channel_id)
        try:
            await channel.send(**lay_out(screen).to_send({}))
        except SEND_ERRORS as error:
            return self._obstacle_behind(error)
        return None

    def _obstacle_behind(self, error: Exception) -> Obstacle:
        interaction, channel = self._interaction, self._interaction.channel
        if not lobby_posting.is_refusal(error):
            return Obstacle.DELAY
        if code_of(error) == BLOCKED_BY_AUTOMOD:
            return Obstacle.AUTOMOD
        if thread_is_shut(error):
            return Obstacle.LOCKED_THREAD
        if lacks_access(error):
            if isinstance(channel, discord.Thread) and channel.is_private():
                return Obstacle.PRIVATE_THREAD
            if interaction.guild_id and not interaction.client.get_guild(interaction.guild_id):
                return Obstacle.NOT_IN_SERVER
        return Obstacle.REFUSED

    async def is_lost(self, table: Table) -> bool:
        client, channel_id = self._interaction.client, table.row.channel_id
        try:
            # An archived thread is not in the cache.
            channel = client.get_channel(channel_id) or await client.fetch_channel(channel_id)
        except (discord.NotFound, discord.Forbidden):
            return True
        if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
            return False
        if client.get_guild(table.row.guild_id) is None or getattr(channel, "locked", False):
            return True
        held = channel.permissions_for(channel.guild.me)
        # Without any other permission a game still plays, if with less to see.
        in_thread = isinstance(channel, discord.Thread)
        may_send = held.send_messages_in_threads if in_thread else held.send_messages
        return not (held.view_channel and may_send)

    @property
    def _servers_language(self) -> str | None:
        """The server's own language, if we speak it. All but a Community claim American English."""
        guild, locale = self._interaction.guild, self._interaction.guild_locale
        is_community = guild is not None and "COMMUNITY" in guild.features
        if locale is None or (locale is discord.Locale.american_english and not is_community):
            return None
        return nearest_language(locale.value)
