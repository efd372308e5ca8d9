"""Making a move, pressed or typed. Whatever comes of it, the reply is the panel."""

from collections.abc import Callable, Sequence

from bot.screens.kit.press import Press
from bot.screens.kit.refusals import refusal_text
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Screen
from bot.screens.play import tips
from bot.screens.play.mail import letter_lines
from bot.screens.play.panel import closed_spaces, confirmation, panel
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from bot.tables.play import turns
from engine import View
from render.catalogue import _
from render.words.options.prompts import Prompt, prompt_for
from render.words.options.resolve import NotAnOption
from render.words.options.typed import names_in_full

# Turns what was pressed or typed into option keys, or raises NotAnOption.
Reading = Callable[[View, Prompt], Sequence[str]]

# After these the player is shown the present position beside the reason.
_SHOWN_WITH_PANEL = (
    Why.STALE,
    Why.NOT_YOUR_TURN,
    Why.ILLEGAL,
    Why.CANNOT_GO_BACK,
    Why.PAUSED,
    Why.THINKING,
    Why.CARETAKER_PLAYS,
)


async def show_panel(
    request: Request, table: Table, notice: str = "", since: int | None = None
) -> Screen:
    # Notes are for coming back, not for every step.
    note = await request.personal.note(table.id, request.person.id) if since is None else ""
    archive = request.tables.archive
    screen = await panel(archive, table, request.viewer, notice=notice, note=note, since=since)
    await tips.note_reply(request, screen)
    return screen


async def turn_tips_off(request: Request, table: Table) -> Screen:
    await request.personal.change_preferences(request.person.id, {"tips": False})
    notice = _("Tips are off. `/settings` turns them on again.")
    return await show_panel(request, await request.tables.get(table.id), notice)


async def refuse(request: Request, table: Table, refused: Refused) -> Screen:
    if refused.why not in _SHOWN_WITH_PANEL:
        raise refused
    table = await request.tables.get(table.id)
    return await show_panel(request, table, f"⚠️ {refusal_text(refused.why)}")


async def make_move(
    request: Request, table: Table, read: Reading, press: Press | None = None, sure: str = ""
) -> Screen:
    """A typed move has no press: it answers the question that was open when it was read.

    A ruinous option needs confirming, unless `sure` names it in full.
    """
    table.require_playing()
    person = request.person
    seat = press.seat if press else table.require_seat(person.id)
    prompt_id = press.prompt if press else table.seats[seat].prompt
    try:
        turns.require_prompt(table, person, seat, prompt_id)
        view = table.view(seat)
        prompt = prompt_for(view)
        assert prompt
        keys = read(view, prompt)
        choice = prompt.choice(keys[0])
        if choice and choice.warning and not names_in_full(sure, choice):
            return confirmation(table, seat, choice)
        if press is None:
            await tips.note_typed_move(request)
        moved = await request.tables.change(
            table.id, lambda change: turns.move(change, person, seat, prompt_id, keys)
        )
    except NotAnOption as reason:
        return await show_panel(request, table, f"⚠️ {reason}")
    except Refused as refused:
        return await refuse(request, table, refused)
    # A move clears the mail, which whoever typed it with closed DMs has not seen yet.
    unread = table.seats[seat].mail if press is None or press.verb == "sure" else []
    notice = "\n".join(letter_lines(unread))
    return await show_panel(request, moved, notice, since=table.row.told_through)


async def show_closed(request: Request, table: Table, press: Press) -> Screen:
    try:
        turns.require_prompt(table, request.person, press.seat, press.prompt)
    except Refused as refused:
        return await refuse(request, table, refused)
    return closed_spaces(table, press.seat)


async def go_back(request: Request, table: Table, press: Press) -> Screen:
    try:
        table = await request.tables.go_back(table.id, request.person, press.seat, press.prompt)
    except Refused as refused:
        return await refuse(request, table, refused)
    return await show_panel(request, table)
