"""`/board`: any board of a game, as a picture or as text."""

from typing import Annotated

from bot.screens.kit.boards import Board, board_choices
from bot.screens.kit.commands import Argument, Section
from bot.screens.kit.game_commands import game_command, suggest_from
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Menu, Option, Passage, Screen
from bot.screens.kit.text import escaped
from bot.screens.kit.verbs import Verb
from bot.screens.look.facts import DECKS
from bot.screens.play.moves import PLAY
from bot.screens.play.panel import waiting_text
from bot.tables.model.table import Table
from engine.model.terms import PATHS
from render.catalogue import N_, _
from render.words.modules import boards_in_play
from render.words.options.prompts import heading
from render.words.options.typed import meant

# The first shows a board in the form that the person prefers.
BOARDS = Verb("boards", label=N_("Boards"))
AS_PICTURE = Verb("boards_picture")
AS_TEXT = Verb("boards_text")


@game_command(
    "board", N_("Show any board, as a picture or as text"), section=Section.LOOK, ask_with=BOARDS
)
async def show_typed_board(
    request: Request,
    table: Table,
    which: Annotated[
        str,
        Argument(
            N_("The table, the Main board, the Timeline, the buildings, a module or a player"),
            suggest=suggest_from(lambda request, table: board_choices(table), looks_back=True),
        ),
    ] = "table",
    text: Annotated[bool | None, Argument(N_("As text rather than a picture"))] = None,
) -> Screen:
    as_text = request.viewer.text_only if text is None else text
    matches = meant(which, board_choices(table))
    if len(matches) == 1:
        return await board_screen(request, table, matches[0].key, as_text=as_text)
    screen = await board_screen(request, table, "table", as_text=as_text)
    screen.body.insert(0, _("⚠️ I cannot tell which board that is. Pick one from the menu."))
    return screen


@BOARDS.on_choice
async def show_board(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await board_screen(request, table, pressed.picked, as_text=request.viewer.text_only)


@AS_PICTURE.on_choice
@AS_TEXT.on_choice
async def show_board_in_one_form(request: Request, table: Table, pressed: Pressed) -> Screen:
    return await board_screen(request, table, pressed.picked, as_text=pressed.verb == AS_TEXT.name)


async def board_screen(request: Request, table: Table, key: str, *, as_text: bool) -> Screen:
    """The board with this key, or the whole table if there is none such."""
    choices = board_choices(table)
    shown = next((choice for choice in choices if choice.key == key), choices[0])
    # A module's board may show the viewer their own hand.
    own = shown.key in boards_in_play(table.view().setup)
    view = table.view(table.seat_of(request.person.id) if own else None)
    # In words, a player's board says whose it is.
    name = _("Player board") if as_text and shown.key in PATHS else escaped(shown.name)
    screen = Screen(*request.viewer.link_to(table), f"**{name}** · {heading(view)}")

    if as_text:
        screen.body.append(Passage([waiting_text(table, view)]))
        same_form, other_form, label = AS_TEXT, AS_PICTURE, _("As a picture")
    else:
        same_form, other_form, label = AS_PICTURE, AS_TEXT, _("As text")
    options = [Option(c.name, c.key, default=c is shown, icon=c.icon) for c in choices]
    swap = Button(label, other_form.press(table.id, subject=shown.key))
    screen.controls = [
        Menu(_("Another board…"), same_form.press(table.id), options),
        [PLAY.button(table), swap, DECKS.button(table)],
    ]
    board = Board(shown.key, table, view)
    return await board.put_on(screen, request.services.painters, as_text=as_text)
