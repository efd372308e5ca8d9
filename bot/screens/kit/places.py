"""Whether the bot can hold a game in a channel, and the permissions that it needs for that."""

from dataclasses import replace

from bot.screens.kit.request import Declined, Request
from bot.tables.model.table import Place
from render.catalogue import N_, _
from render.words.names import all_of

# All that the invite link asks for.
PERMISSIONS = {
    "view_channel": N_("View Channel"),
    "send_messages": N_("Send Messages"),
    "send_messages_in_threads": N_("Send Messages in Threads"),
    "create_public_threads": N_("Create Public Threads"),
    "embed_links": N_("Embed Links"),
    "attach_files": N_("Attach Files"),
    "read_message_history": N_("Read Message History"),
}
_ALWAYS_NEEDED = ("view_channel", "embed_links", "attach_files", "read_message_history")


def needed_to_post(*, in_thread: bool) -> tuple[str, ...]:
    return ("send_messages_in_threads" if in_thread else "send_messages", *_ALWAYS_NEEDED)


def require_permissions(request: Request, *needed: str) -> None:
    """Declines the request, naming the permissions that the bot lacks here."""
    if missing := [key for key in needed if not request.channel.allows_bot(key)]:
        names = all_of(f"**{_(PERMISSIONS[key])}**" for key in missing)
        message = _("I lack {permissions} here. Ask an admin to allow that, then try again.")
        raise Declined(message.format(permissions=names))


def with_language(request: Request, place: Place) -> Place:
    """The place, speaking the person's language unless it has one of its own."""
    return replace(place, language=place.language or request.preferences.speaks)


def place_here(request: Request) -> Place:
    """The request's channel as a home for a game. Declines if the bot could not post in it."""
    place = with_language(request, request.channel.place)
    if request.in_dm:
        return replace(place, title=_("Solo game"))
    require_permissions(request, *needed_to_post(in_thread=request.channel.kind == "thread"))
    return place
