"""`/undo`: taking a turn back, asking to go further, and answering such a request."""

from collections.abc import Callable, Sequence
from functools import partial

from bot.screens.kit import names, text
from bot.screens.kit.commands import Section
from bot.screens.kit.game_commands import game_command
from bot.screens.kit.press import Press, Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import MENU_OPTIONS, Button, Menu, Option, Screen, Style
from bot.screens.kit.verbs import Verb, number_in
from bot.screens.play.moves import PLAY, refuse, show_panel
from bot.store.rows import Vote
from bot.tables.model import consent
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Table
from bot.tables.past.history import History, UndoPoint
from bot.tables.play import undo, votes
from engine import Event
from render.catalogue import N_, _
from render.words.names import all_of
from render.words.story import tell

UNDO = Verb("undo", label=N_("Undo"))
# Its subject is the move to go back to. That of the two answers is the vote's number.
UNDO_TO = Verb("undo_to")
UNDO_YES = Verb("undo_yes")
UNDO_NO = Verb("undo_no")

TAKEN_BACK_LIMIT = 450


def taken_back_text(table: Table, events: Sequence[Event]) -> str:
    """What an undo took back, from its beginning. It is struck through, so as not to be news."""
    story = tell(events, names.players(table, ())) or [_("A choice that had led to nothing yet")]
    lines = [text.clip(line.lstrip("#- "), TAKEN_BACK_LIMIT - 20) for line in story if line]
    return text.first_lines([f"> ~~{line}~~" for line in lines], TAKEN_BACK_LIMIT)


async def _rewind(
    request: Request, table: Table, decide: Callable[[Change, History], undo.Rewind | None]
) -> Screen:
    """Takes a step towards an undo. Shows what it took back, or else whose yes is missing."""
    undone: list[Event] = []

    def decide_and_note(change: Change, history: History) -> undo.Rewind | None:
        if rewind := decide(change, history):
            undone.extend(e for move in history.after(rewind.move) for e in move.public_events)
        return rewind

    table = await request.tables.rewind(table.id, decide_and_note)
    if vote := votes.on_undo(table):
        return _still_asking(request, table, vote)
    notice = f"{_('↩️ Taken back:')}\n{taken_back_text(table, undone)}"
    return await show_panel(request, table, notice)


@UNDO.on_choice
@game_command(
    "undo",
    N_("Take back your last turn, or ask to go further back"),
    section=Section.THINK,
    ask_with=PLAY,
)
async def take_back(request: Request, table: Table, pressed: Press | None = None) -> Screen:
    """Takes back the last turn if that is free, and otherwise offers to ask the table."""
    person = request.person
    table.require_playing()
    own, vote = table.require_seat(person.id), votes.on_undo(table)
    if vote and vote.seat == own and not consent.needed_for(table, vote):
        return _still_asking(request, table, vote)
    press = pressed or UNDO.own_press(table, own)
    try:
        return await _rewind(
            request,
            table,
            lambda c, past: undo.take_back(c, past, person, press.seat, press.prompt),
        )
    except Refused as refused:
        if refused.why is Why.UNDO_NEEDS_CONSENT:
            return await _further_back(request, await request.tables.get(table.id), press.seat)
        return await refuse(request, table, refused)


def _point_option(table: Table, seat: int, point: UndoPoint) -> Option:
    """A point to go back to, named by the seat's own first line of the story after it."""
    marker = "\0"
    players = [marker if n == seat else "" for n in range(len(table.seats))]
    own = [line[1:].strip() for line in tell(point.own_events, players) if line.startswith(marker)]
    deed = own[0] if own else _("begins a move")
    label = _("Era {era}, before: {deed}").format(era=point.era, deed=deed)
    why = _("Crosses a roll or a reveal") if point.crosses_reveal else _("Crosses another's move")
    return Option(label, str(point.move), _("Free") if point.free else why)


def _terms_text(table: Table, seat: int, point: UndoPoint) -> str:
    """What it takes to go back to this point."""
    if point.free:
        return _("You can take back the move before it, which discards every sealed pick.")
    if point.crosses_reveal:
        why = _("Something has been rolled or revealed since, so that undo is not free.")
    else:
        why = _("Another player has moved since, so that undo is not free.")
    if not consent.asked_about_undo(table, seat):
        how = _("The computers do not mind, though, and the log will show it.")
    else:
        how = _("You can ask: it needs a yes from every other player before the next move.")
    return f"{why} {how}"


async def _further_back(request: Request, table: Table, seat: int) -> Screen:
    """The screen that offers the points to go back to."""
    points = (await request.tables.archive.history(table)).undo_points(seat)[:MENU_OPTIONS]
    if not points:
        raise Refused(Why.NOTHING_TO_UNDO)
    lines = request.viewer.link_to(table)
    at_once = points[0].free or not consent.asked_about_undo(table, seat)
    label = _("Undo my last move") if at_once else _("Ask to undo my last move")
    if table.has_picked(seat):
        lines.append(_("Your pick is still sealed and needs no undo: press Play to change it."))
        label = _("Undo the move before") if at_once else _("Ask to undo the move before")
    same_luck = _("-# An undo never rolls anew: the same dice and cards come up again.")
    options = [_point_option(table, seat, point) for point in points]
    further = Menu(_("Further back…"), UNDO_TO.own_press(table, seat), options)
    latest = Button(label, UNDO_TO.own_press(table, seat, options[0].value), Style.DANGER)
    lines += [_terms_text(table, seat, points[0]), same_luck]
    return Screen(*lines, controls=[further, [latest, PLAY.button(table)]])


@UNDO_TO.on_choice
async def ask(request: Request, table: Table, pressed: Pressed) -> Screen:
    person, move = request.person, number_in(pressed.picked)
    try:
        return await _rewind(
            request,
            table,
            lambda c, past: undo.ask(c, past, person, pressed.seat, pressed.prompt, move),
        )
    except Refused as refused:
        return await refuse(request, table, refused)


@UNDO_YES.on_choice
async def agree(request: Request, table: Table, pressed: Pressed) -> Screen:
    person, number = request.person, number_in(pressed.picked)
    return await _rewind(
        request, table, lambda change, _past: undo.answer(change, person, number, agree=True)
    )


@UNDO_NO.on_choice
async def refuse_or_withdraw(request: Request, table: Table, pressed: Pressed) -> Screen:
    person, number, vote = request.person, number_in(pressed.picked), votes.on_undo(table)
    await request.tables.rewind(
        table.id, lambda change, _past: undo.answer(change, person, number, agree=False)
    )
    if vote and vote.seat == table.seat_of(person.id):
        return Screen(_("Your request is withdrawn, and the game stays as it is."))
    return Screen(_("The game stays as it is."))


def _still_asking(request: Request, table: Table, vote: Vote) -> Screen:
    """Says whose yes is missing. Whoever asked is also told how to go on without it."""
    players, needed = names.players(table), consent.needed_for(table, vote)
    message = _("The undo still needs a yes from {players}. It lapses at the next move.")
    lines = [message.format(players=all_of(players[seat] for seat in needed))]
    buttons = [PLAY.button(table)]
    if vote.seat != table.seat_of(request.person.id):
        return Screen(*lines, controls=[buttons])
    answer = partial(Verb.press, game=table.id, subject=str(vote.number))
    if not needed:
        lines = [_("Nobody has refused your request to undo in time, so it can go ahead.")]
        buttons.insert(0, Button(_("Go ahead with the undo"), answer(UNDO_YES), Style.DANGER))
    elif not any(table.seats[seat].clocks.unreached for seat in needed):
        line = _("After {time} of silence, `/undo` lets you go ahead without it.")
        lines.append(line.format(time=text.days(table.row.absence_days)))
    buttons.append(Button(_("Withdraw the request"), answer(UNDO_NO)))
    return Screen(*lines, controls=[buttons])
