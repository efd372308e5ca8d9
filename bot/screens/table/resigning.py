"""`/game resign`."""

from bot.screens.kit.game_commands import game_command
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Screen, Style
from bot.screens.kit.verbs import Verb
from bot.screens.play.moves import PLAY
from bot.store.club.rating import is_rated
from bot.tables.model.table import Table
from bot.tables.seats import resigning
from render.catalogue import N_, _

ASK_TO_RESIGN = Verb("ask_to_resign")
RESIGN = Verb("resign", label=N_("Resign"), style=Style.DANGER)


@ASK_TO_RESIGN.on_press
@game_command("game resign", N_("Concede the game, and take last place"), ask_with=ASK_TO_RESIGN)
async def ask(request: Request, table: Table) -> Screen:
    table.require_playing()
    seat = table.require_seat(request.person.id)
    if resigning.would_finish(table, seat):
        lines = [_("If you resign you are last, and the game is over. That cannot be undone.")]
    else:
        lines = [
            _(
                "If you resign you are last, and a computer plays on in your seat. You cannot "
                "come back."
            )
        ]
    if is_rated(table.row, table.seats) and table.seats[seat].starter == request.person.id:
        lines.append(_("It counts for your rating."))
    lines.append(_("-# For a break there are `/game caretaker` and `/game pause`."))
    keep_playing = Button(_("Keep playing"), PLAY.press(table.id))
    link = request.viewer.link_to(table)
    return Screen(*link, *lines, controls=[[RESIGN.button(table), keep_playing]])


@RESIGN.on_press
async def resign(request: Request, table: Table) -> Screen:
    await request.tables.change(table.id, lambda change: resigning.resign(change, request.person))
    return Screen(*request.viewer.link_to(table), _("🏳️ You have resigned."))
