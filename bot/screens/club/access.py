"""Who may use a server's screens. Discord's own hiding of a command can be overruled."""

from msgspec.structs import replace

from bot.screens.kit.request import Declined, Request
from bot.store.club.rating import is_rated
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


def is_for_referee(request: Request, table: Table) -> bool:
    """Whether a referee may see the game. A rated result is the whole server's business."""
    is_counted = table.row.status == "finished" and table.row.first_guild_id == request.guild_id
    is_rated_here = is_counted and is_rated(replace(table.row, void=False), table.seats)
    return is_visible(request, table.row) or is_rated_here


async def referees_table(request: Request, game_id: int) -> Table:
    """Loads a game for one of this server's referees."""
    await require_referee(request)
    table = await request.tables.get(game_id)
    if not is_for_referee(request, table):
        raise Refused(Why.NO_GAME)
    return table
