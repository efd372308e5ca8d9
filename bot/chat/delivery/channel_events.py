"""What Discord tells of channels and servers. It only saves waiting: a post finds out the same."""

from typing import TYPE_CHECKING

import discord

from bot.chat.delivery import lost_channels
from bot.chat.delivery.draining import Delivery

if TYPE_CHECKING:
    from bot.chat.client import Bot


def watch_channels(bot: "Bot", delivery: Delivery) -> None:
    async def try_again(guild_id: int) -> None:
        await bot.outbox.hasten(guild_id, lost_channels.TOPIC, bot.tables.clock())

    @bot.event
    async def on_guild_channel_delete(channel: discord.abc.GuildChannel) -> None:
        await delivery.channel_deleted(channel.id)

    @bot.event
    async def on_raw_thread_delete(event: discord.RawThreadDeleteEvent) -> None:
        await delivery.channel_deleted(event.thread_id)

    @bot.event
    async def on_guild_join(guild: discord.Guild) -> None:
        # While the bot shared no server with them, these people could not be sent a DM.
        await bot.outbox.forget_dm_refusals(guild.id)
        await try_again(guild.id)

    @bot.event
    async def on_guild_channel_update(
        before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        if before.overwrites != after.overwrites:
            await try_again(after.guild.id)

    @bot.event
    async def on_guild_role_update(before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions:
            await try_again(after.guild.id)

    @bot.event
    async def on_raw_thread_update(event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"].get("locked"):
            await try_again(event.guild_id)
