"""`/game move`: a new home for a game whose channel the bot cannot use."""

from typing import Annotated

from bot.screens.kit import names, text
from bot.screens.kit.advice import advised
from bot.screens.kit.commands import Argument, command
from bot.screens.kit.game_commands import find_table, only_one_of, suggest_games
from bot.screens.kit.places import place_here
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Screen
from bot.screens.kit.verbs import Verb
from bot.screens.play.moves import PLAY, show_panel
from bot.tables.model.table import Table
from render.catalogue import N_, _

MOVE_HERE = Verb("move")


@command("game move", N_("Bring a game here whose channel is gone, or closed to me"))
async def move_a_game_here(
    request: Request,
    game: Annotated[str | None, Argument(N_("Which of your games"), suggest=suggest_games)] = None,
) -> Screen:
    if game is not None:
        return await move_here(request, await find_table(request, game, ask_with=MOVE_HERE))
    tables = await request.tables.played_by(request.person.id)
    stranded = [table for table in tables if await request.channel.is_lost(table)]
    if not stranded:
        raise Declined(_("I can post in the channels of all your games, so none can move."))
    return await move_here(request, only_one_of(request, stranded, MOVE_HERE))


@MOVE_HERE.on_press
async def move_here(request: Request, table: Table) -> Screen:
    table.require_playing()
    table.require_seat(request.person.id)
    place = place_here(request)
    # Otherwise one player could carry a game off to where the others cannot follow.
    if not await request.channel.is_lost(table):
        message = _("I can still post in that game's channel, so it stays there: {link}")
        raise Declined(message.format(link=names.game_link(table)))
    async with advised(request, table.id):
        moved = await request.tables.move(table.id, request.person, place)
    return await show_panel(request, moved)


def lost_channel_screen(table: Table, *, gone: bool) -> Screen:
    """The DM that tells a player that the game's channel is deleted, or closed to the bot."""
    if gone:
        opening = _("⚠️ The channel of your game in {title} has been deleted.")
    else:
        opening = _("⚠️ I can no longer post in the channel of your game in {title}.")
    return Screen(
        opening.format(title=text.escaped(text.plain(table.row.title, 80))),
        _("Nothing is lost. Type `/game move` in another channel to move the game there."),
        _("Until then I ping you here, and you can play here."),
        controls=[[PLAY.button(table)]],
    )
