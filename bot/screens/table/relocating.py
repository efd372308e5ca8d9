"""`/game move`: a new home for a game whose channel the bot cannot use."""

import discord

from bot.screens.kit import text
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Screen
from bot.screens.play.moves import show_panel
from bot.screens.table.lobby import ALWAYS_NEEDED, place_here
from bot.tables.model.table import Table
from render.catalogue import _


async def _is_stranded(bot: discord.Client, table: Table) -> bool:
    try:
        # An archived thread is not in the cache.
        channel_id = table.row.channel_id
        channel = bot.get_channel(channel_id) or await bot.fetch_channel(channel_id)
    except (discord.NotFound, discord.Forbidden):
        return True
    if not isinstance(channel, discord.abc.GuildChannel | discord.Thread):
        return False
    in_thread = isinstance(channel, discord.Thread)
    if bot.get_guild(table.row.guild_id) is None or getattr(channel, "locked", False):
        return True
    held = channel.permissions_for(channel.guild.me)
    needed = (*ALWAYS_NEEDED, "send_messages_in_threads" if in_thread else "send_messages")
    return not all(getattr(held, permission) for permission in needed)


async def stranded_games(request: Request) -> list[Table]:
    tables = await request.tables.played_by(request.person.id)
    stranded = [t for t in tables if await _is_stranded(request.interaction.client, t)]
    if not stranded:
        raise Declined(Screen(_("I can post in the channels of all your games, so none can move.")))
    return stranded


async def move_here(request: Request, table: Table) -> Screen:
    """Only then, or one player could carry a game off to where the others cannot follow."""
    table.require_playing()
    table.require_seat(request.person.id)
    place = place_here(request)
    if not await _is_stranded(request.interaction.client, table):
        message = _("I can still post in that game's channel, so it stays there: {link}")
        raise Declined(Screen(message.format(link=text.game_link(table))))
    return await show_panel(request, await request.tables.move(table.id, request.person, place))
