"""`/undo`: taking a turn back, asking to go further, and answering such a request."""

from discord import ButtonStyle

from bot.screens.kit import text
from bot.screens.kit.buttons import links, own_press
from bot.screens.kit.press import Press
from bot.screens.kit.request import Request
from bot.screens.kit.screen import MENU_OPTIONS, Button, Menu, Option, Row, Screen
from bot.screens.play.moves import refuse, show_panel
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from bot.tables.past.history import UndoPoint
from bot.tables.play import undo, votes
from render.catalogue import _
from render.words.names import all_of
from render.words.story import tell


async def take_back(request: Request, table: Table, press: Press | None = None) -> Screen:
    person = request.person
    table.require_playing()
    press = press or own_press("undo", table, table.require_seat(person.id))
    try:
        table = await request.tables.rewind(
            table.id, lambda c, past: undo.take_back(c, past, person, press.seat, press.prompt)
        )
    except Refused as refused:
        if refused.why is Why.UNDO_NEEDS_CONSENT:
            return await _further_back(request, await request.tables.get(table.id), press.seat)
        return await refuse(request, table, refused)
    return await show_panel(request, table, _("↩️ Taken back."))


def _point_option(table: Table, seat: int, point: UndoPoint) -> Option:
    """Its line of the story, which is the seat's own where several chose at once."""
    marker = "\0"
    names = [marker if n == seat else "" for n in range(len(table.seats))]
    own = [line[1:].strip() for line in tell(point.own_events, names) if line.startswith(marker)]
    deed = own[0] if own else _("begins a move")
    label = _("Era {era}, before: {deed}").format(era=point.era, deed=deed)
    why = _("Crosses a roll or a reveal") if point.crosses_reveal else _("Crosses another's move")
    return Option(label, str(point.move), _("Free") if point.free else why)


def _terms_text(table: Table, seat: int, point: UndoPoint) -> str:
    if point.free:
        return _("You can take back the move before it, which discards every sealed pick.")
    if point.crosses_reveal:
        why = _("Something has been rolled or revealed since, so that undo is not free.")
    else:
        why = _("Another player has moved since, so that undo is not free.")
    if table.humans() == [seat]:
        how = _("The computers do not mind, though, and the log will show it.")
    else:
        how = _("You can ask: it needs a yes from every other player before the next move.")
    return f"{why} {how}"


async def _further_back(request: Request, table: Table, seat: int) -> Screen:
    points = (await request.tables.archive.history(table)).undo_points(seat)[:MENU_OPTIONS]
    if not points:
        raise Refused(Why.NOTHING_TO_UNDO)
    lines = request.viewer.link_to(table)
    at_once = points[0].free or table.humans() == [seat]
    label = _("Undo my last move") if at_once else _("Ask to undo my last move")
    if table.has_picked(seat):
        lines = [*lines, _("Your pick is still sealed and needs no undo: press Play to change it.")]
        label = _("Undo the move before") if at_once else _("Ask to undo the move before")
    same_luck = _("-# An undo never rolls anew: the same dice and cards come up again.")
    options = [_point_option(table, seat, point) for point in points]
    latest = Button(label, own_press("undo_to", table, seat, options[0].value), ButtonStyle.danger)
    rows: list[Row] = [
        Menu(_("Further back…"), own_press("undo_to", table, seat), options),
        [latest, *links(table, "play")],
    ]
    return Screen("\n".join([*lines, _terms_text(table, seat, points[0]), same_luck]), rows=rows)


async def ask(request: Request, table: Table, press: Press, move: int) -> Screen:
    person = request.person
    try:
        table = await request.tables.rewind(
            table.id, lambda c, past: undo.ask(c, past, person, press.seat, press.prompt, move)
        )
    except Refused as refused:
        return await refuse(request, table, refused)
    return await _outcome(request, table)


async def answer(request: Request, table: Table, number: int, *, agree: bool) -> Screen:
    person = request.person
    table = await request.tables.rewind(
        table.id, lambda change, _past: undo.answer(change, person, number, agree=agree)
    )
    return await _outcome(request, table) if agree else Screen(_("The game stays as it is."))


async def _outcome(request: Request, table: Table) -> Screen:
    if (vote := votes.on_undo(table)) is None:
        return await show_panel(request, table, _("↩️ Taken back."))
    players = text.players(table)
    missing = all_of(players[seat] for seat in votes.missing(table, vote, table.loaded_at))
    message = _("The undo still needs a yes from {players}. It lapses at the next move.")
    return Screen(message.format(players=missing), rows=[links(table, "play")])
