"""`/tutorial`: the panel of a guided game, and the real game that it ends by offering."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from discord import ButtonStyle

from bot.chat.wire.questions import Controls
from bot.practice.tutorial import Stage, stages
from bot.practice.tutorial_script import LEARNER, SEED
from bot.screens.kit.boards import Board
from bot.screens.kit.press import Press
from bot.screens.kit.refusals import refusal_text
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Button, Menu, Row, Screen
from bot.screens.play.panel import holdings_line, with_story
from bot.screens.table import lobby as seating
from bot.store.rows import GameRow, SeatRow
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person, Table
from bot.tables.seats import lobby
from render.catalogue import _
from render.words.options.prompts import Prompt, heading, prompt_for
from render.words.options.resolve import NotAnOption, resolve_warp
from render.words.tutorial import lesson_text

POINTER = "👉"
FIRST_OPPONENT = "easy"


async def resume(request: Request) -> Screen:
    return await _screen(request, await _current(request), resumed=True)


async def handle(request: Request, press: Press, values: Sequence[str]) -> Screen:
    match press.verb:
        case "tutorial_pick":
            key = values[0] if values else press.subject
            return await _step(request, press, lambda stage: stage.choose(key))
        case "tutorial_pick_parts":
            return await _step(request, press, lambda stage: _warp(stage, values))
        case "tutorial_next":
            return await _step(request, press, Stage.go_on)
        case "tutorial_again":
            return await _step(request, press, lambda _stage: stages()[0])
        case "tutorial_game":
            return await _start_real_game(request)
    return await resume(request)


async def _current(request: Request) -> Stage:
    return await request.interaction.client.tutorials.current(request.person.id)


async def _step(request: Request, press: Press, move: Callable[[Stage], Stage]) -> Screen:
    tutorials = request.interaction.client.tutorials
    try:
        return await _screen(request, await tutorials.step(request.person.id, press.prompt, move))
    except Refused as refused:
        notice = refusal_text(refused.why)
    except NotAnOption as reason:
        notice = str(reason)
    return await _screen(request, await _current(request), notice)


def _warp(stage: Stage, tiles: Sequence[str]) -> Stage:
    prompt = prompt_for(stage.view)
    return stage.choose(resolve_warp(stage.view, prompt, tiles) if prompt else "")


async def _start_real_game(request: Request) -> Screen:
    person = request.person
    try:
        table = await request.tables.open_lobby(seating.place_here(request), person)
    except Refused as refused:
        if refused.why is not Why.CHANNEL_TAKEN:
            raise
        raise Declined(Screen(_taken_text(await request.table_here(), person))) from None

    def seat_computer(change: Change) -> None:
        lobby.add_computer(change, person)
        lobby.set_level(change, person, change.seats[-1].name, FIRST_OPPONENT)

    return await seating.start(request, await request.tables.change(table.id, seat_computer))


def _taken_text(table: Table, person: Person) -> str:
    if table.seat_of(person.id) is not None:
        return _(
            "You already have a game here, and `/play` opens it. For another, type `/tutorial` "
            "in a channel or thread with no game, and press this button there."
        )
    return _(
        "This channel already has a game. Type `/tutorial` in a DM with me, or in a channel or "
        "thread with no game, and press this button there."
    )


def _table(stage: Stage, person: Person) -> Table:
    """Never stored: the panel's parts take the players' names from a table."""
    row = GameRow(
        guild_id=0, channel_id=0, title="", author_id=0, seed=str(SEED), created_at=0, touched_at=0
    )
    seats = [SeatRow(name=person.name, username=person.username), SeatRow(name=_("Computer"))]
    return Table(row, seats, stage.game.save())


async def _screen(
    request: Request, stage: Stage, notice: str = "", *, resumed: bool = False
) -> Screen:
    view, table, as_text = stage.view, _table(stage, request.person), request.viewer.text_only
    top = [f"⚠️ {notice}"] * bool(notice)
    title = _("**Tutorial {step}/{steps}** · {heading}")
    top.append(title.format(step=stage.number + 1, steps=len(stages()), heading=heading(view)))
    bottom = [f"🎓 {_detour_text(stage) if stage.detour else lesson_text(stage.lesson.name, view)}"]
    rows: list[Row] = []
    last: list[Button] = []
    board = stage.lesson.board
    if stage.asks and (prompt := prompt_for(view)):
        controls = Controls(prompt, Press("tutorial_pick", prompt=stage.prompt), None)
        bottom += ["", holdings_line(view, LEARNER), f"**{prompt.question}**", *controls.notes]
        rows, last = controls.rows, controls.ways_out
        if not stage.detour:
            bottom.append(_instruction(prompt, rows, stage.lesson.key))
            rows = [_pointing_at(stage.lesson.key, row) for row in rows]
            last = [_pointing_button(stage.lesson.key, button) for button in last]
        board = prompt.about if stage.detour else board or prompt.about
    elif stage.detour:
        board = "player"
        bottom.append(holdings_line(view, LEARNER))
    if not stage.number:
        bottom.append(_("-# Leave whenever you like: `/tutorial` brings you back to your place."))
    if stage.lesson.name == "built" and not as_text:
        bottom.append(_("-# Pictures outline changes in white. `/help` has a key to the icons."))
    last += _own_buttons(stage, resumed=resumed)
    screen = Screen(with_story(top, stage.events, table, bottom), rows=[*rows, last])
    if not board:
        return screen
    return await Board(board, table, view, stage.events).put_on(screen, as_text=as_text, below=True)


def _detour_text(stage: Stage) -> str:
    if stage.asks:
        return _("That is not the lesson's move, but finish it if you want to see what it does.")
    return _(
        "That is what your choice does, and in a real game it would stand. The lesson needs "
        "another move, so let us turn back time."
    )


def _own_buttons(stage: Stage, *, resumed: bool) -> list[Button]:
    go_on = Press("tutorial_next", prompt=stage.prompt)
    buttons = []
    if stage.detour:
        buttons.append(Button(_("Back to the lesson"), go_on, ButtonStyle.success))
    elif stage.is_last:
        buttons.append(Button(_("Play the computer"), Press("tutorial_game"), ButtonStyle.success))
    elif not stage.asks:
        buttons.append(Button(f"{POINTER} {_('Continue')}", go_on, ButtonStyle.success))
    # It is kept off the other screens, where a slip would cost all progress.
    if stage.is_last or (resumed and stage.number):
        buttons.append(Button(_("Start again"), replace(go_on, verb="tutorial_again")))
    return buttons


def _value(key: str) -> str:
    """A Warp menu lists tiles, not whole picks."""
    return key.removeprefix("warp:")


def _instruction(prompt: Prompt, rows: Sequence[Row], key: str) -> str:
    choice = prompt.choice(key)
    assert choice
    menus = [row for row in rows if isinstance(row, Menu)]
    holding = [menu for menu in menus if any(o.value == _value(key) for o in menu.options)]
    if not holding:
        line = _("Press **{option}**.").format(option=choice.name)
    elif len(menus) == 1:
        line = _("Pick **{option}** from the menu.").format(option=choice.name)
    else:
        line = _("Pick **{option}** from the menu “{menu}”.")
        line = line.format(option=choice.name, menu=holding[0].placeholder)
    return f"{POINTER} {line}"


def _pointing_button(key: str, button: Button) -> Button:
    if button.press.subject != key:
        return button
    return replace(button, label=f"{POINTER} {button.label}", style=ButtonStyle.success)


def _pointing_at(key: str, row: Row) -> Row:
    if not isinstance(row, Menu):
        return [_pointing_button(key, button) for button in row]
    options = [
        replace(option, label=f"{POINTER} {option.label}")
        if option.value == _value(key)
        else option
        for option in row.options
    ]
    if options == list(row.options):
        return row
    return replace(row, placeholder=f"{POINTER} {row.placeholder}", options=options)
