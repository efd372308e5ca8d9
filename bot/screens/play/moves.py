"""Making a move, and the panel's own buttons. Whatever comes of a move, the reply is the panel."""

from collections.abc import Callable, Sequence

from bot.screens.kit.press import Pressed
from bot.screens.kit.refusals import warning
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Screen, Style
from bot.screens.kit.verbs import Verb, number_in
from bot.screens.play import tips
from bot.screens.play.mail import letter_lines
from bot.screens.play.panel import panel, question_in
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from bot.tables.play import turns
from engine import View
from render.catalogue import N_, _
from render.pictures import Picture
from render.words.options.choices import Choice
from render.words.options.prompts import Prompt, closed_choices
from render.words.options.resolve import NotAnOption, resolve_warp
from render.words.options.typed import names_in_full

PLAY = Verb("play", label=N_("Play"), style=Style.PRIMARY)
# Its subject is a board and, after a move, the first move of the news, as in "main/12".
TAB = Verb("tab")
PICK = Verb("pick")
PICK_PARTS = Verb("pick_parts")
# Only old messages have this name for the menu of Warp tiles.
WARP = Verb("warp")
# Confirms an option that came with a warning.
SURE = Verb("sure")
BACK = Verb("back", label=N_("Back"))
WHY_NOT = Verb("closed", label=N_("Why not…?"))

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


@PLAY.on_press
async def show_panel(
    request: Request,
    table: Table,
    notice: str = "",
    since: int | None = None,
    board: str = "",
    picture: Picture | None = None,
) -> Screen:
    """The person's panel. After their own move, `since` is the move after which the news begins."""
    note = ""
    if since is None:
        # Notes are for coming back, not for every step.
        note = await request.services.personal.note(table.id, request.person.id)
    services, viewer = request.services, request.viewer
    screen = await panel(
        services, table, viewer, notice=notice, note=note, since=since, board=board, picture=picture
    )
    await tips.note_reply(request, screen)
    return screen


@TAB.on_choice
async def show_tab(request: Request, table: Table, pressed: Pressed) -> Screen:
    board, _slash, first_move = pressed.subject.partition("/")
    since = number_in(first_move) - 1 if first_move else None
    return await show_panel(request, table, since=since, board=board)


async def refuse(request: Request, table: Table, refused: Refused) -> Screen:
    """The panel below the reason, where seeing the position helps. Other refusals are raised."""
    if refused.why not in _SHOWN_WITH_PANEL:
        raise refused
    return await show_panel(request, await request.tables.get(table.id), warning(refused))


def back_to_panel(table: Table, style: Style = Style.PLAIN) -> Button:
    return Button(_("Back"), PLAY.press(table.id), style)


async def make_move(
    request: Request,
    table: Table,
    read: Reading,
    press: Pressed | None = None,
    confirmed_as: str = "",
) -> Screen:
    """Makes the choices that `read` finds, and shows the panel after them.

    A typed move has no press: it answers the question that was open when it was read. A ruinous
    option needs confirming, unless `confirmed_as` names it in full.
    """
    table.require_playing()
    person = request.person
    seat = press.seat if press else table.require_seat(person.id)
    prompt_id = press.prompt if press else table.seats[seat].prompt
    try:
        turns.require_prompt(table, person, seat, prompt_id)
        view = table.view(seat)
        prompt = question_in(view)
        assert prompt
        keys = read(view, prompt)
        choice = prompt.choice(keys[0])
        if choice and choice.warning and not names_in_full(confirmed_as, choice):
            return _confirmation(table, seat, choice)
        if press is None:
            await tips.note_typed_move(request)
        moved = await request.tables.change(
            table.id, lambda change: turns.move(change, person, seat, prompt_id, keys)
        )
    except NotAnOption as reason:
        return await show_panel(request, table, warning(reason))
    except Refused as refused:
        return await refuse(request, table, refused)
    notice = ""
    if press is None or press.verb == SURE.name:
        # A move clears the mail, which whoever typed it with closed DMs has not seen yet.
        notice = "\n".join(letter_lines(table.seats[seat].mail))
    since, picture = table.row.told_through, press.picture if press else None
    return await show_panel(request, moved, notice, since, picture=picture)


def _confirmation(table: Table, seat: int, choice: Choice) -> Screen:
    label = _("{choice} anyway").format(choice=choice.name)
    anyway = Button(label, SURE.own_press(table, seat, choice.key), Style.DANGER)
    return Screen(
        f"⚠️ {choice.warning}",
        _("Nothing has happened yet."),
        controls=[[anyway, back_to_panel(table)]],
    )


@PICK.on_choice
async def pick(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await make_move(request, table, lambda view, prompt: [pressed.picked], pressed)


@SURE.on_choice
async def confirm(request: Request, table: Table, pressed: Pressed) -> Screen:
    key = pressed.picked
    return await make_move(request, table, lambda view, prompt: [key], pressed, confirmed_as=key)


@PICK_PARTS.on_choice
@WARP.on_choice
async def pick_warp_tiles(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await make_move(
        request, table, lambda view, prompt: [resolve_warp(view, prompt, pressed.values)], pressed
    )


@BACK.on_choice
async def go_back(request: Request, table: Table, pressed: Pressed) -> Screen:
    try:
        table = await request.tables.go_back(table.id, request.person, pressed.seat, pressed.prompt)
    except Refused as refused:
        return await refuse(request, table, refused)
    return await show_panel(request, table)


@WHY_NOT.on_choice
async def show_closed(request: Request, table: Table, pressed: Pressed) -> Screen:
    """The spaces and Free Actions that the player cannot use now, with the reasons."""
    try:
        turns.require_prompt(table, request.person, pressed.seat, pressed.prompt)
    except Refused as refused:
        return await refuse(request, table, refused)
    by_reason: dict[str, list[str]] = {}
    for choice in closed_choices(table.view(pressed.seat)):
        by_reason.setdefault(choice.detail, []).append(choice.name)
    return Screen(
        _("Closed to you now:") if by_reason else _("Everything is open."),
        *(f"• **{', '.join(closed)}**: {reason}" for reason, closed in by_reason.items()),
        controls=[[back_to_panel(table, Style.PRIMARY)]],
    )


@tips.NO_TIPS.on_press
async def turn_tips_off(request: Request, table: Table) -> Screen:
    await request.services.personal.change_preferences(request.person.id, {"tips": False})
    notice = _("Tips are off. `/settings` turns them on again.")
    return await show_panel(request, await request.tables.get(table.id), notice)
