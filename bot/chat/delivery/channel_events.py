"""Reacting to what Discord tells of channels and servers.

This only saves waiting, since the next post would find out the same.
"""

import discord

from bot.chat.delivery import lost_channels
from bot.chat.delivery.draining import Delivery
from bot.services import Services


def watch_channels(client: discord.Client, services: Services, delivery: Delivery) -> None:
    async def try_again(guild_id: int) -> None:
        await services.outbox.hasten(guild_id, lost_channels.TOPIC, services.tables.clock())

    @client.event
    async def on_guild_channel_delete(channel: discord.abc.GuildChannel) -> None:
        await delivery.channel_deleted(channel.id)

    @client.event
    async def on_raw_thread_delete(event: discord.RawThreadDeleteEvent) -> None:
        await delivery.channel_deleted(event.thread_id)

    @client.event
    async def on_guild_join(guild: discord.Guild) -> None:
        # While the bot shared no server with them, these people could not be sent a DM.
        await services.outbox.forget_dm_refusals(guild.id)
        await try_again(guild.id)

    @client.event
    async def on_guild_channel_update(
        before: discord.abc.GuildChannel, after: discord.abc.GuildChannel
    ) -> None:
        if before.overwrites != after.overwrites:
            await try_again(after.guild.id)

    @client.event
    async def on_guild_role_update(before: discord.Role, after: discord.Role) -> None:
        if before.permissions != after.permissions:
            await try_again(after.guild.id)

    @client.event
    async def on_raw_thread_update(event: discord.RawThreadUpdateEvent) -> None:
        if not event.data["thread_metadata"].get("locked"):
            await try_again(event.guild_id)
