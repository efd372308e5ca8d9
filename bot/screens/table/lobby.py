"""The lobby: opening, joining, leaving, setting options and starting, typed or pressed."""

from collections.abc import Callable, Sequence
from typing import Final

import discord
from discord import ButtonStyle

from bot.chat.wire.languages import language_of
from bot.screens.kit import text
from bot.screens.kit.press import Press
from bot.screens.kit.refusals import refusal_text
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Button, Screen
from bot.screens.play.moves import show_panel
from bot.screens.table import seats as running
from bot.screens.table.lobby_message import ANY_PATH, NO_SOLO, level_screen, options_screen
from bot.tables.model.refusals import Clash, Refused, Why
from bot.tables.model.table import Change, Place, Table
from bot.tables.seats import lobby
from engine.model.terms import PATHS
from render import catalogue
from render.catalogue import N_, _
from render.words.names import all_of, name
from render.words.variants import conflict_text

_PERMISSION_NAMES = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "create_public_threads": N_("Create Public Threads"),
    "embed_links": N_("Embed Links"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
}
ALWAYS_NEEDED = ("view_channel", "embed_links", "attach_files", "read_message_history")
INVITE_PERMISSIONS = discord.Permissions(**dict.fromkeys(_PERMISSION_NAMES, True))
WEEK_IN_MINUTES: Final = 10080


def _require_permissions(request: Request, needed: Sequence[str]) -> None:
    held = request.interaction.app_permissions
    if missing := [key for key in (*needed, *ALWAYS_NEEDED) if not getattr(held, key)]:
        names = all_of(f"**{_(_PERMISSION_NAMES[key])}**" for key in missing)
        message = _("I lack {permissions} here. Ask an admin to allow that, then try again.")
        raise Declined(Screen(message.format(permissions=names)))


def _place(request: Request, channel: object, channel_id: int) -> Place:
    guild, title = request.interaction.guild, f"#{getattr(channel, 'name', '?')}"
    title += f" ({guild.name})" if guild and guild.name else ""
    return Place(
        request.interaction.guild_id or 0,
        channel_id,
        title,
        language_of(request.interaction.guild_locale),
    )


def place_here(request: Request) -> Place:
    """Refuses if the bot could not hold a game in it."""
    channel, channel_id = request.interaction.channel, request.interaction.channel_id or 0
    if request.in_dm:
        return Place(0, channel_id, _("Solo game"), request.preferences.speaks)
    in_thread = isinstance(channel, discord.Thread)
    _require_permissions(request, ["send_messages_in_threads" if in_thread else "send_messages"])
    return _place(request, channel, channel_id)


async def new(request: Request, path: str | None, solo: str | None) -> Screen:
    place, channel = place_here(request), request.interaction.channel
    if request.in_dm:
        await request.tables.open_lobby(place, request.person, path, solo or "normal")
        return Screen(_("Your solo game is ready: press **Start**. For friends, use a server."))
    try:
        await request.tables.open_lobby(place, request.person, path, solo)
    except Refused as refused:
        if refused.why is not Why.CHANNEL_TAKEN or not isinstance(channel, discord.TextChannel):
            raise
        offer = Button(_("Open a lobby in a new thread"), Press("thread"), ButtonStyle.primary)
        return Screen(refusal_text(refused.why), rows=[[offer]])
    if solo:
        return Screen(_("Your solo game is ready: press **Start**."))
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
    await request.tables.open_lobby(_place(request, thread, thread.id), request.person)
    return Screen(_("Your lobby is open in {thread}.").format(thread=thread.mention))


async def join(request: Request, table: Table, path: str | None = None) -> Screen:
    if table.row.status == "playing":
        return await running.take_seat(request, table, None)
    if path:
        return await pick_path(request, table, path)
    await request.require_room_at(table)
    await request.tables.change(table.id, lambda change: lobby.join(change, request.person))
    return Screen(_("You are in. You will be pinged when the game starts."))


async def pick_path(request: Request, table: Table, picked: str) -> Screen:
    if picked not in (*PATHS, ANY_PATH):
        raise Refused(Why.ILLEGAL)
    person, path = request.person, None if picked == ANY_PATH else picked
    await request.require_room_at(table)
    await request.tables.change(table.id, lambda change: lobby.pick_path(change, person, path))
    if path is None:
        return Screen(_("You are in, and will be dealt a Path."))
    return Screen(_("You are in, as {path}.").format(path=name(path)))


async def leave(request: Request, table: Table) -> Screen:
    if table.row.status == "lobby":
        return await leave_lobby(request, table)
    return await running.substitute(request, table, None, None)


async def leave_lobby(request: Request, table: Table) -> Screen:
    """The lobby's button must not give up a seat in a game that has since begun."""
    await request.tables.change(table.id, lambda change: lobby.leave(change, request.person))
    return Screen(_("You have left the lobby."))


async def add_computer(request: Request, table: Table) -> Screen:
    table = await request.tables.change(table.id, lambda c: lobby.add_computer(c, request.person))
    return level_screen(table, table.seats[-1].name)


async def set_level(request: Request, table: Table, subject: str) -> Screen:
    person, (level, _slash, computer) = request.person, subject.partition("/")
    table = await request.tables.change(
        table.id, lambda change: lobby.set_level(change, person, computer, level)
    )
    return level_screen(table, computer)


async def show_options(request: Request, table: Table) -> Screen:
    lobby.require_say(table, request.person)
    return options_screen(table, request.components)


async def _set(request: Request, table: Table, alter: Callable[[Change], None]) -> Screen:
    try:
        return options_screen(await request.tables.change(table.id, alter), request.components)
    except Refused as refused:
        if isinstance(refused, Clash):
            why = conflict_text(refused.conflict)
        elif refused.why is Why.SOLO_IS_FOR_ONE:
            why = refusal_text(refused.why)
        else:
            raise
    # Drawn again, so that the menus stop showing what was refused.
    notice = _("⚠️ {why} Nothing was changed.").format(why=why)
    return options_screen(await request.tables.get(table.id), request.components, notice)


async def set_solo(request: Request, table: Table, level: str) -> Screen:
    wanted = None if level == NO_SOLO else level
    return await _set(request, table, lambda c: lobby.set_solo(c, request.person, wanted))


async def set_variants(request: Request, table: Table, variants: Sequence[str]) -> Screen:
    return await _set(request, table, lambda c: lobby.set_options(c, request.person, variants))


async def set_absence(request: Request, table: Table, days: int) -> Screen:
    return await _set(request, table, lambda c: lobby.set_absence(c, request.person, days))


async def set_pictures(request: Request, table: Table, *, latest_only: bool) -> Screen:
    return await _set(
        request, table, lambda c: lobby.keep_pictures(c, request.person, latest_only=latest_only)
    )


async def set_language(request: Request, table: Table, language: str) -> Screen:
    if language not in catalogue.LANGUAGES:
        raise Refused(Why.ILLEGAL)
    return await _set(request, table, lambda c: lobby.set_language(c, request.person, language))


async def remove(request: Request, table: Table, who: str) -> Screen:
    return await _set(request, table, lambda c: lobby.remove(c, request.person, who))


async def start(request: Request, table: Table) -> Screen:
    table = await request.tables.change(
        table.id, lambda c: lobby.start(c, request.person, request.components)
    )
    return await show_panel(request, table, since=table.row.head)


async def rematch(request: Request, table: Table) -> Screen:
    try:
        await request.tables.open_rematch(table, request.person)
    except Refused as refused:
        raise Refused(Why.REMATCH_OPEN) if refused.why is Why.CHANNEL_TAKEN else refused from None
    return Screen(_("The same table is seated in a new lobby. Press **Start** when all are ready."))
