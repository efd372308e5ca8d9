"""Opening, joining, leaving, starting and ending a game, by command or by button."""

from collections.abc import Sequence
from typing import Final

import discord
from discord import ButtonStyle

from bot.chat import text
from bot.chat.moves import show_panel
from bot.chat.press import Press
from bot.chat.refusals import refusal_text
from bot.chat.request import Declined, Request
from bot.chat.screen import Screen, button
from bot.tables import departures, lobby
from bot.tables.refusals import Refused, Why
from bot.tables.table import Table
from render.words.catalogue import N_, _
from render.words.names import all_of, name

_PERMISSION_NAMES = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "create_public_threads": N_("Create Public Threads"),
    "embed_links": N_("Embed Links"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
}
_ALWAYS_NEEDED = ("view_channel", "embed_links", "attach_files", "read_message_history")
INVITE_PERMISSIONS = discord.Permissions(**dict.fromkeys(_PERMISSION_NAMES, True))
WEEK_IN_MINUTES: Final = 10080


def _require_permissions(request: Request, needed: Sequence[str]) -> None:
    held = request.interaction.app_permissions
    if missing := [key for key in (*needed, *_ALWAYS_NEEDED) if not getattr(held, key)]:
        names = all_of(f"**{_(_PERMISSION_NAMES[key])}**" for key in missing)
        message = _("I lack {permissions} here. Ask an admin to allow that, then try again.")
        raise Declined(Screen(message.format(permissions=names)))


async def _open_lobby(request: Request, channel: object, channel_id: int, path: str | None) -> None:
    interaction = request.interaction
    title = f"#{getattr(channel, 'name', '?')}"
    if interaction.guild and interaction.guild.name:
        title += f" ({interaction.guild.name})"
    guild_id = interaction.guild_id or 0
    await request.tables.open_lobby(guild_id, channel_id, title, request.person, path)


async def new(request: Request, path: str | None) -> Screen:
    if request.in_dm:
        raise Declined(Screen(_("A game needs a server channel or thread. Use `/game new` there.")))
    channel = request.interaction.channel
    in_thread = isinstance(channel, discord.Thread)
    _require_permissions(request, ["send_messages_in_threads" if in_thread else "send_messages"])
    try:
        await _open_lobby(request, channel, request.interaction.channel_id or 0, path)
    except Refused as refused:
        if refused.why is not Why.CHANNEL_TAKEN or not isinstance(channel, discord.TextChannel):
            raise
        offer = button(_("Open a lobby in a new thread"), Press("thread"), ButtonStyle.primary)
        return Screen(refusal_text(refused.why), rows=[[offer]])
    return Screen(_("Your lobby is open. Friends press **Join**, then you press **Start**."))


async def new_in_thread(request: Request) -> Screen:
    channel = request.interaction.channel
    if not isinstance(channel, discord.TextChannel):
        raise Refused(Why.CHANNEL_TAKEN)
    _require_permissions(request, ["create_public_threads", "send_messages_in_threads"])
    offer, taken_up = request.interaction.message, request.interaction.client.threads_offered
    if offer and offer.id in taken_up:
        raise Declined(Screen(_("Your thread is already on its way. Look for it in this channel.")))
    taken_up.append(offer.id if offer else 0)
    thread = await channel.create_thread(
        name=_("Anachrony with {host}").format(host=text.plain(request.person.name)),
        type=discord.ChannelType.public_thread,
        auto_archive_duration=WEEK_IN_MINUTES,
    )
    await _open_lobby(request, thread, thread.id, None)
    return Screen(_("Your lobby is open in {thread}.").format(thread=thread.mention))


async def join(request: Request, table: Table, path: str | None = None) -> Screen:
    if table.row.status == "playing":
        return await take_seat(request, table, None)
    if path:
        return await pick_path(request, table, path)
    await request.tables.change(table.id, lambda change: lobby.join(change, request.person))
    return Screen(_("You are in. You will be pinged when the game starts."))


async def pick_path(request: Request, table: Table, path: str | None) -> Screen:
    person = request.person
    await request.tables.change(table.id, lambda change: lobby.pick_path(change, person, path))
    if path is None:
        return Screen(_("You are in, and will be dealt a Path."))
    return Screen(_("You are in, as {path}.").format(path=name(path)))


async def take_seat(request: Request, table: Table, seat: int | None) -> Screen:
    person = request.person
    table = await request.tables.change(table.id, lambda c: departures.take_seat(c, person, seat))
    return await show_panel(request, table)


async def leave(request: Request, table: Table) -> Screen:
    person = request.person
    if table.row.status == "lobby":
        await request.tables.change(table.id, lambda change: lobby.leave(change, person))
        return Screen(_("You have left the lobby."))
    await request.tables.change(table.id, lambda change: departures.offer_seat(change, person))
    return Screen(_("Your seat is on offer. Until it is taken, `/game join` gives it back to you."))


async def start(request: Request, table: Table) -> Screen:
    table = await request.tables.change(table.id, lambda c: lobby.start(c, request.person))
    return await show_panel(request, table, since=table.row.head)


async def end(request: Request, table: Table) -> Screen:
    person, interaction = request.person, request.interaction
    # The permission is this channel's, and `game` may name one elsewhere.
    here = table.row.channel_id == interaction.channel_id
    manager = here and interaction.permissions.manage_channels
    return _after_vote(
        await request.tables.change(table.id, lambda c: departures.end(c, person, manager=manager))
    )


async def vote(request: Request, table: Table, to_end: bool) -> Screen:
    person = request.person
    table = await request.tables.change(
        table.id, lambda change: departures.vote(change, person, to_end=to_end)
    )
    return _after_vote(table) if to_end else Screen(_("The game goes on."))


def _after_vote(table: Table) -> Screen:
    if not table.is_open:
        return Screen(_("Ended. `/game new` opens another game here."))
    players = text.players(table)
    missing = departures.missing_consent(table, table.row.touched_at)
    message = _(
        "To end the game I still need a yes from {players}. After a week's silence, "
        "`/game end` goes ahead without it."
    )
    return Screen(message.format(players=all_of(players[seat] for seat in missing)))
