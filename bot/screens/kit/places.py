"""Whether the bot can hold a game in a channel, and the permissions that it needs for that."""

from collections.abc import Awaitable, Iterable
from dataclasses import replace

from bot.screens.kit.request import Declined, Obstacle, Request, require_pace
from bot.screens.kit.screen import Screen
from bot.tables.model.table import Place, Table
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
# Too much to ask of every server. Each is named where it would help.
_OPTIONAL_PERMISSIONS = {
    "manage_channels": N_("Manage Channels"),
    "mention_everyone": N_("Mention All Roles"),
}
_ALWAYS_NEEDED = ("view_channel", "embed_links", "attach_files", "read_message_history")
_OBSTACLES = {
    Obstacle.NOT_IN_SERVER: N_(
        "I am not a member of this server, so I cannot post a game here. An admin can add me: "
        "<{invite}>"
    ),
    Obstacle.NOT_IN_CHAT: N_(
        "I cannot post in this chat. Use a server that I am in, or a DM with me for a solo game."
    ),
    Obstacle.PRIVATE_THREAD: N_(
        "I am not in this private thread. Mention me in a message here, which adds me, and then "
        "try again."
    ),
    Obstacle.LOCKED_THREAD: N_(
        "This thread is locked, so I cannot post in it. Have it unlocked, or use another."
    ),
    Obstacle.AUTOMOD: N_(
        "This server's AutoMod blocked my message. Ask an admin to exempt me, then try again."
    ),
    Obstacle.REFUSED: N_(
        "Discord does not let me post there. Ask an admin to check my permissions, or use another "
        "channel."
    ),
}


def needed_to_post(*, in_thread: bool) -> tuple[str, ...]:
    return ("send_messages_in_threads" if in_thread else "send_messages", *_ALWAYS_NEEDED)


def permission_names(keys: Iterable[str]) -> str:
    return all_of(f"**{_((PERMISSIONS | _OPTIONAL_PERMISSIONS)[key])}**" for key in keys)


def require_permissions(request: Request, *needed: str) -> None:
    """Declines the request, naming the permissions that the bot lacks here."""
    if missing := [key for key in needed if not request.channel.allows_bot(key)]:
        message = _("I lack {permissions} here. Ask an admin to allow that, then try again.")
        raise Declined(message.format(permissions=permission_names(missing)))


def with_language(request: Request, place: Place) -> Place:
    """The place, speaking the person's language unless it has one of its own."""
    return replace(place, language=place.language or request.preferences.speaks)


def place_here(request: Request) -> Place:
    """The request's channel as a home for a game. Declines if the bot could not post in it."""
    if obstacle := request.channel.obstacle:
        raise _declined(request, obstacle)
    place = with_language(request, request.channel.place)
    if request.in_dm:
        return replace(place, title=_("Solo game"))
    require_permissions(request, *needed_to_post(in_thread=request.channel.kind == "thread"))
    return place


async def posted(
    request: Request, channel_id: int, opening: Awaitable[Table]
) -> tuple[Table, list[str]]:
    """Opens a lobby and waits for its message. Declines if that is refused, which closes it.

    With the table comes a line for the reply, if the message is late.
    """
    table, obstacle = await request.channel.see_posted(channel_id, opening)
    if obstacle is None:
        return table, []
    if obstacle is Obstacle.DELAY:
        return table, [_("⏳ Discord is holding up the lobby's message. I will keep trying.")]
    raise _declined(request, obstacle)


async def post_here(request: Request, screen: Screen) -> None:
    """Shows a screen to the whole channel for the person, or declines and says what is in the way.

    Unlike a game's messages it is not queued, since the person is there to try again.
    """
    place_here(request)
    if not (request.in_dm or request.channel.asker_may_post):
        raise Declined(_("You may not send messages here, so I cannot post this for you."))
    require_pace(request.services.share_pace, request.person.id)
    obstacle = await request.channel.post(screen)
    if obstacle is Obstacle.DELAY:
        raise Declined(_("Discord did not confirm the message. If it is not there, try again."))
    if obstacle:
        raise _declined(request, obstacle)


def _declined(request: Request, obstacle: Obstacle) -> Declined:
    return Declined(_(_OBSTACLES[obstacle]).format(invite=request.channel.invite_link))
