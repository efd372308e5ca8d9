"""`/tutorial`: the panel of a guided game, and the real game that it ends by offering."""

from collections.abc import Callable

from bot.practice.tutorial import Stage, stages
from bot.practice.tutorial_script import LEARNER, SEED
from bot.screens.kit import text
from bot.screens.kit.advice import open_table_here, play_button_note
from bot.screens.kit.boards import Board
from bot.screens.kit.commands import Section, command
from bot.screens.kit.places import place_here, posted
from bot.screens.kit.press import Pressed
from bot.screens.kit.refusals import warning
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import POINTER, Button, Question, Screen, Showcase, Style
from bot.screens.kit.verbs import Verb
from bot.screens.play.news import news
from bot.screens.play.panel import holdings_line
from bot.screens.table.lobby import can_open_thread, lobby_in_thread, start
from bot.store.rows import GameRow, SeatRow
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person, Table
from bot.tables.seats import lobby
from render.catalogue import N_, _
from render.words.options.prompts import heading, prompt_for
from render.words.options.resolve import NotAnOption, resolve_warp
from render.words.tutorial import lesson_text

PICK = Verb("tutorial_pick")
PICK_PARTS = Verb("tutorial_pick_parts")
NEXT = Verb("tutorial_next")
AGAIN = Verb("tutorial_again")
REAL_GAME = Verb("tutorial_game")

FIRST_OPPONENT = "easy"


@command(
    "tutorial", N_("Learn to play in a private, guided game of ten minutes"), section=Section.LEARN
)
async def resume(request: Request) -> Screen:
    stage = await request.services.tutorials.current(request.person.id)
    return await _screen(request, stage, resumed=True)


@PICK.on_press_anywhere
async def pick(request: Request, pressed: Pressed) -> Screen:
    return await _step(request, pressed, lambda stage: stage.choose(pressed.picked))


@PICK_PARTS.on_press_anywhere
async def pick_warp_tiles(request: Request, pressed: Pressed) -> Screen:
    def warp(stage: Stage) -> Stage:
        prompt = prompt_for(stage.view)
        return stage.choose(resolve_warp(stage.view, prompt, pressed.values) if prompt else "")

    return await _step(request, pressed, warp)


@NEXT.on_press_anywhere
async def go_on(request: Request, pressed: Pressed) -> Screen:
    return await _step(request, pressed, Stage.go_on)


@AGAIN.on_press_anywhere
async def start_again(request: Request, pressed: Pressed) -> Screen:
    return await _step(request, pressed, lambda stage: stages()[0])


async def _step(request: Request, pressed: Pressed, move: Callable[[Stage], Stage]) -> Screen:
    """Moves the learner on and shows the new stage, or else the old one with the reason."""
    tutorials, user_id = request.services.tutorials, request.person.id
    try:
        return await _screen(request, await tutorials.step(user_id, pressed.prompt, move))
    except (Refused, NotAnOption) as reason:
        return await _screen(request, await tutorials.current(user_id), warning(reason))


@REAL_GAME.on_press_anywhere
async def start_real_game(request: Request, pressed: Pressed) -> Screen:
    person, notice = request.person, ""
    try:
        opening = request.tables.open_lobby(place_here(request), person)
        table, _delay = await posted(request, request.channel_id, opening)
    except Refused as refused:
        if refused.why is not Why.CHANNEL_TAKEN:
            raise
        taken = await request.table_here()
        is_own = [seat.user_id for seat in taken.seats if seat.user_id] == [person.id]
        if is_own or not can_open_thread(request):
            raise Declined(_taken_text(taken, person)) from None
        table, _delay = await lobby_in_thread(request, pressed)
        thread = f"<#{table.row.channel_id}>"
        notice = _("This channel has a game, so yours is in {thread}.").format(thread=thread)

    def seat_computer(change: Change) -> None:
        lobby.add_computer(change, person)
        lobby.set_level(change, person, change.seats[-1].name, FIRST_OPPONENT)

    screen = await start(request, await request.tables.change(table.id, seat_computer))
    screen.body[:0] = text.unless_empty(notice)
    return screen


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
    """A table that is never stored. The panel's parts take the players' names from one."""
    row = GameRow(
        guild_id=0, channel_id=0, title="", author_id=0, seed=str(SEED), created_at=0, touched_at=0
    )
    seats = [SeatRow(name=person.name, username=person.username), SeatRow(name=_("Computer"))]
    return Table(row, seats, stage.game.save())


async def _screen(
    request: Request, stage: Stage, notice: str = "", *, resumed: bool = False
) -> Screen:
    view, table, as_text = stage.view, _table(stage, request.person), request.viewer.text_only
    title = _("**Tutorial {step}/{steps}** · {heading}")
    screen = Screen(
        *text.unless_empty(notice),
        title.format(step=stage.number + 1, steps=len(stages()), heading=heading(view)),
        news(table, stage.events, view),
        Showcase(),
        f"🎓 {_detour_text(stage) if stage.detour else lesson_text(stage.lesson.name, view)}",
        controls=[_own_buttons(stage, resumed=resumed)],
    )

    board = stage.lesson.board
    if stage.asks and (prompt := prompt_for(view)):
        answer, in_parts = PICK.press(prompt=stage.prompt), PICK_PARTS.press(prompt=stage.prompt)
        recommended = None if stage.detour else stage.lesson.key
        question = Question(prompt, answer, in_parts, recommended=recommended)
        screen.body += ["", holdings_line(view, LEARNER), question]
        if stage.detour or not board:
            board = prompt.about
    elif stage.detour:
        board = "player"
        screen.body.append(holdings_line(view, LEARNER))

    if stage.is_last:
        screen.body += play_button_note(await open_table_here(request))
    if stage.number == 0:
        line = _("-# Leave whenever you like: `/tutorial` brings you back to your place.")
        screen.body.append(line)
    if stage.lesson.name == "built" and not as_text:
        line = _("-# Pictures outline changes in white. `/help` has a key to the icons.")
        screen.body.append(line)
    if board:
        shown = Board(board, table, view, stage.events)
        await shown.put_on(screen, request.services.painters, as_text=as_text, aside=True)
    return screen


def _detour_text(stage: Stage) -> str:
    if stage.asks:
        return _("That is not the lesson's move, but finish it if you want to see what it does.")
    return _(
        "That is what your choice does, and in a real game it would stand. The lesson needs "
        "another move, so let us turn back time."
    )


def _own_buttons(stage: Stage, *, resumed: bool) -> list[Button]:
    buttons, onward = [], NEXT.press(prompt=stage.prompt)
    if stage.detour:
        buttons.append(Button(_("Back to the lesson"), onward, Style.SUCCESS))
    elif stage.is_last:
        buttons.append(Button(_("Play the computer"), REAL_GAME.press(), Style.SUCCESS))
    elif not stage.asks:
        buttons.append(Button(f"{POINTER} {_('Continue')}", onward, Style.SUCCESS))
    # It is kept off the other screens, where a slip would cost all progress.
    if stage.is_last or (resumed and stage.number > 0):
        buttons.append(Button(_("Start again"), AGAIN.press(prompt=stage.prompt)))
    return buttons
