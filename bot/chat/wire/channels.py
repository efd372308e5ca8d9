"""What Discord knows of channels, in the terms in which screens ask."""

from typing import Final, Literal

import discord

from bot.screens.kit.places import PERMISSIONS
from bot.tables.model.table import Place, Table
from render.catalogue import nearest_language

INVITE_PERMISSIONS = discord.Permissions(**dict.fromkeys(PERMISSIONS, True))
WEEK_IN_MINUTES: Final = 10080


def invite_link(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITE_PERMISSIONS)


class InteractionChannel:
    """The channel that an interaction came from. It is a `bot.screens.kit.request.Channel`."""

    def __init__(self, interaction: discord.Interaction) -> None:
        self._interaction = interaction

    @property
    def place(self) -> Place:
        return self._place(self._interaction.channel, self._interaction.channel_id or 0)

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

    def allows_bot(self, permission: str) -> bool:
        return bool(getattr(self._interaction.app_permissions, permission))

    async def open_thread(self, name: str) -> Place:
        channel = self._interaction.channel
        assert isinstance(channel, discord.TextChannel)
        thread = await channel.create_thread(
            name=name, type=discord.ChannelType.public_thread, auto_archive_duration=WEEK_IN_MINUTES
        )
        return self._place(thread, thread.id)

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

    def _place(self, channel: object, channel_id: int) -> Place:
        interaction, title = self._interaction, f"#{getattr(channel, 'name', '?')}"
        if interaction.guild and interaction.guild.name:
            title += f" ({interaction.guild.name})"
        return Place(interaction.guild_id or 0, channel_id, title, self._servers_language)

    @property
    def _servers_language(self) -> str | None:
        """The server's own language, if we speak it. All but a Community claim American English."""
        guild, locale = self._interaction.guild, self._interaction.guild_locale
        is_community = guild is not None and "COMMUNITY" in guild.features
        if locale is None or (locale is discord.Locale.american_english and not is_community):
            return None
        return nearest_language(locale.value)
