"""Where a new lobby goes: into the channel in which it is asked for, or a thread of its own."""

from dataclasses import replace

from bot.club.premises import NoThread
from bot.screens.kit import text
from bot.screens.kit.places import permission_names, place_here, with_language
from bot.screens.kit.request import Declined, Request
from bot.store.club.bulletins import CALL_AFTER_SECONDS
from bot.store.club.servers import ServerSettings
from bot.tables.model import game_setup
from bot.tables.model.table import Place, Table
from bot.tables.seats import lobby
from render.catalogue import _, speaking


async def place_for_lobby(
    request: Request, settings: ServerSettings, thread_name: str = ""
) -> tuple[Place, list[str]]:
    """A new thread in the server's home, or else this channel. It declines if neither will do.

    With the place come lines for the reply, if the home could not be used.
    """
    notes = []
    if settings.home_id and await _belongs_in(request, settings.home_id):
        if trouble := trouble_with_threads(request, settings.home_id):
            notes.append(f"-# {trouble}")
        else:
            try:
                return await new_thread(request, settings, settings.home_id, thread_name), []
            except NoThread:
                line = _("-# Discord did not let me open a thread in {channel}.")
                notes.append(line.format(channel=f"<#{settings.home_id}>"))
    return in_language(request, settings, place_here(request)), notes


async def _belongs_in(request: Request, home_id: int) -> bool:
    """Whether the lobby goes there. One in a free thread, or in a private channel, stays."""
    channel, here = request.channel, request.channel.place
    if channel.kind == "thread" and not await request.tables.open_in(here.channel_id):
        return False
    if channel.premises.lacks(home_id, "threads") is None:
        return True
    is_private = channel.premises.is_more_private(here.channel_id, here.parent_id, than=home_id)
    return channel.asker_sees(home_id) and not is_private


def trouble_with_threads(request: Request, home_id: int) -> str:
    """Why the bot cannot give games their threads there, or an empty text if it can."""
    missing = request.channel.premises.lacks(home_id, "threads")
    if missing is None:
        return _("The channel for games' threads is gone. `/server` sets another.")
    if not missing:
        return ""
    line = _("I cannot open threads in {channel}, where I lack {permissions}.")
    return line.format(channel=f"<#{home_id}>", permissions=permission_names(missing))


def home_for_threads(request: Request, settings: ServerSettings) -> int:
    """Where a game that the bot opens gets its thread. Declines if there is no such place."""
    here = request.channel.place
    home_id = settings.home_id or (here.channel_id if request.channel.kind == "text" else None)
    if (home_id := home_id or here.parent_id) is None:
        raise Declined(_("I cannot open threads here. Try again in an ordinary text channel."))
    if trouble := trouble_with_threads(request, home_id):
        raise Declined(f"{trouble} {_('Ask an admin to mend that, then try again.')}")
    return home_id


async def new_thread(
    request: Request, settings: ServerSettings, home_id: int, name: str = ""
) -> Place:
    """Opens a thread for a lobby, by default named after the person. Raises `NoThread`."""
    await request.tables.require_room_for(request.person.id)
    await request.tables.require_room_in(request.guild_id)
    language = in_language(request, settings, request.channel.place).language
    with speaking(language or request.preferences.speaks):
        name = name or lobby.thread_name(text.plain(request.person.name))
        thread = await request.channel.premises.open_thread(home_id, name, "open")
    return replace(thread, language=language)


def ping_note(settings: ServerSettings, table: Table) -> list[str]:
    """For a lobby's host, a line on the role that is about to be called."""
    if settings.ping_role_id is None or game_setup.solo_level(table):
        return []
    line = _("-# In {time} I ping {role}, if anyone may still join by then.")
    return [
        line.format(time=text.duration(CALL_AFTER_SECONDS), role=f"<@&{settings.ping_role_id}>")
    ]


def in_language(request: Request, settings: ServerSettings, place: Place) -> Place:
    """The place, in the language that the server has set, or else in its own or the person's."""
    return with_language(request, replace(place, language=settings.language or place.language))
