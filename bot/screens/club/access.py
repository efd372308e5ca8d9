"""Who may use a server's screens. Discord's own hiding of a command can be overruled."""

from bot.screens.kit.request import Declined, Request
from bot.store.rows import GameRow
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from render.catalogue import _


def require_server(request: Request) -> None:
    if request.in_dm:
        raise Declined(_("That works only in a server."))


def require_manager(request: Request) -> None:
    require_server(request)
    if not request.channel.asker_manages_server:
        raise Declined(_("That needs the permission **Manage Server**."))


async def require_referee(request: Request) -> None:
    require_server(request)
    if await request.is_referee():
        return
    if role_id := (await request.server_settings()).referee_role_id:
        line = _("That is for {role}, and for those with **Manage Server**.")
        raise Declined(line.format(role=f"<@&{role_id}>"))
    raise Declined(_("That needs **Manage Server**, or the referee role that `/server` can name."))


def is_visible(request: Request, game: GameRow) -> bool:
    """Whether the game is in this server, in a channel that the person can see."""
    is_here = not request.in_dm and game.guild_id == request.guild_id
    return is_here and request.channel.asker_sees(game.channel_id, game.parent_id)


async def visible_table(request: Request, game_id: int) -> Table:
    """Loads a game from anywhere in this server that the person can see. Ids can be forged."""
    table = await request.tables.get(game_id)
    if not is_visible(request, table.row):
        raise Refused(Why.NO_GAME)
    return table
