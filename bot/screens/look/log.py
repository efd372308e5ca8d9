"""`/log`: all that has happened, in pages, and the table after any past turn."""

from dataclasses import dataclass, field
from typing import Annotated

from bot.screens.kit import names, text
from bot.screens.kit.boards import Board, board_choices
from bot.screens.kit.commands import Argument, Section
from bot.screens.kit.game_commands import game_command
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import MENU_OPTIONS, Button, Menu, Option, Screen, Story
from bot.screens.kit.verbs import Verb, number_in
from bot.screens.play.moves import PLAY
from bot.store.rows import Remark
from bot.tables.model.table import Table
from bot.tables.past.history import Turn
from engine.model.terms import ERAS
from render.catalogue import N_, _
from render.words.boards import waiting_line
from render.words.options.prompts import heading
from render.words.story import Setting, tell

# The subject of the first is a page, and that of the second a move and a board, as in "12/main".
LOG = Verb("log", label=N_("Log"))
PAST = Verb("past")

# It leaves room for a heading and a link to the game.
PAGE_LIMIT = 1550

_REMARKS: dict[Remark, str] = {
    "undone": N_("↩️ {who} takes back a move."),
    "undo_asked": N_("↩️ {who} asks to undo."),
    "undo_agreed": N_("↩️ {who} takes the game back to here, with everyone's consent."),
    "undo_refused": N_("↩️ {who} refuses the undo."),
    "undo_withdrawn": N_("↩️ {who} withdraws the request to undo."),
    "undo_lapsed": N_("↩️ The undo that {who} asked for lapses."),
    "paused": N_("⏸️ {who} pauses the game."),
    "resumed": N_("▶️ {who} resumes the game."),
    "seat_taken": N_("🪑 {who} takes over from {whom}, and is named for that seat throughout."),
    "caretaker_began": N_("🤖 A caretaker begins to play for {who}."),
    "caretaker_ended": N_("🪑 {who} takes their seat back from the caretaker."),
    "moved": N_("📦 {who} moves the game to another channel."),
    "resigned": N_("🏳️ {who} resigns."),
    "timed_out": N_("⏱️ {who} runs out of time."),
    "referee_started": N_("⚖️ {who}, as referee, starts the game."),
    "referee_replaced": N_("⚖️ {who}, as referee, replaces {whom}."),
    "referee_gave_time": N_("⚖️ {who}, as referee, gives {whom} more time."),
    "referee_rewound": N_("⚖️ {who}, as referee, takes the game back to here."),
    "referee_voided": N_("⚖️ {who}, as referee, voids the game."),
    "referee_ended": N_("⚖️ {who}, as referee, ends the game."),
}


@dataclass
class _Page:
    lines: list[str] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)

    def has_room(self, lines: list[str]) -> bool:
        fits = text.length("\n".join([*self.lines, *lines])) <= PAGE_LIMIT
        return fits and len(self.turns) < MENU_OPTIONS


def _setting(table: Table, turns: list[Turn]) -> Setting:
    return Setting.of(table.view().position, [event for turn in turns for event in turn.events])


def _lines(table: Table, turn: Turn, setting: Setting) -> list[str]:
    remarks = [
        _(_REMARKS[remark.kind]).format(
            who=names.person(table, remark.who_id, remark.who),
            whom=names.person(table, remark.whom_id, remark.whom),
        )
        for remark in turn.remarks
    ]
    return [*tell(turn.events, names.players(table, turn.caretaken), setting), *remarks]


def _pages(table: Table, turns: list[Turn]) -> list[_Page]:
    """The log in pages. A turn stays on one, unless it is longer than a page."""
    pages, setting = [_Page()], _setting(table, turns)
    for turn in turns:
        for part in text.pages(_lines(table, turn, setting), PAGE_LIMIT):
            if not pages[-1].has_room([part]):
                pages.append(_Page())
            if part:
                pages[-1].lines.append(part)
            if turn not in pages[-1].turns:
                pages[-1].turns.append(turn)
    return pages


def _turn_option(table: Table, turn: Turn) -> Option:
    story = tell(turn.events, names.seat_names(table))
    era = _("Era {era}").format(era=turn.era)
    return Option(story[0] if story else era, f"{turn.through}/table", era)


@game_command(
    "log",
    N_("All that has happened, and the table at any past turn"),
    section=Section.LOOK,
    ask_with=LOG,
)
async def open_log(
    request: Request,
    table: Table,
    era: Annotated[
        int | None, Argument(N_("Open the log where this Era begins"), between=(1, ERAS))
    ] = None,
) -> Screen:
    """The page on which the Era begins, or else the last."""
    pages = _pages(table, (await request.tables.archive.history(table)).turns())
    reaching = (n for n, page in enumerate(pages, 1) if era and page.turns[-1].era >= era)
    return _log_screen(request, table, pages, next(reaching, len(pages)))


@LOG.on_choice
async def show_page(request: Request, table: Table, pressed: Pressed) -> Screen:
    if not pressed.picked:
        return await open_log(request, table)
    number = number_in(pressed.picked)
    pages = _pages(table, (await request.tables.archive.history(table)).turns())
    return _log_screen(request, table, pages, max(1, min(number, len(pages))))


def _log_screen(request: Request, table: Table, pages: list[_Page], number: int) -> Screen:
    """One page of the log. They count from 1."""
    page = pages[number - 1]
    title = _("Log, page {page} of {pages}").format(page=number, pages=len(pages))
    turns = [_turn_option(table, turn) for turn in page.turns]
    leafing = [
        Button(label, LOG.press(table.id, subject=str(other)))
        for label, other in ((_("Earlier"), number - 1), (_("Later"), number + 1))
        if 1 <= other <= len(pages)
    ]
    return Screen(
        *request.viewer.link_to(table),
        f"**{title}**",
        *page.lines,
        controls=[
            Menu(_("Show the table after…"), PAST.press(table.id), turns),
            [*leafing, PLAY.button(table)],
        ],
    )


@PAST.on_choice
async def show_past(request: Request, table: Table, pressed: Pressed) -> Screen:
    """A board after a past turn. For a move that has been taken back, the last turn before it."""
    archive, viewer = request.tables.archive, request.viewer
    typed_move, _slash, board = pressed.picked.partition("/")
    move = number_in(typed_move)
    turns = (await archive.history(table)).turns()
    index = max((n for n, turn in enumerate(turns) if turn.through <= move), default=0)
    turn = turns[index]
    view = await archive.view_after(table, turn.through)

    title = _("🕰️ **The past, turn {turn} of {turns}** · {heading}")
    screen = Screen(
        *viewer.link_to(table),
        title.format(turn=index + 1, turns=len(turns), heading=heading(view)),
        Story(tell(turn.events, names.players(table, turn.caretaken), _setting(table, turns))),
    )
    if viewer.text_only:
        screen.body.append(waiting_line(view, names.players(table)))

    choices = board_choices(table)
    shown = next((choice for choice in choices if choice.key == board), choices[0])
    options = [
        Option(c.name, f"{turn.through}/{c.key}", default=c is shown, icon=c.icon) for c in choices
    ]
    leafing = [
        Button(label, PAST.press(table.id, subject=f"{turns[other].through}/{shown.key}"))
        for label, other in ((_("Turn before"), index - 1), (_("Turn after"), index + 1))
        if 0 <= other < len(turns)
    ]
    page = next(n for n, one in enumerate(_pages(table, turns), 1) if turn in one.turns)
    screen.controls = [
        Menu(_("Another board…"), PAST.press(table.id), options),
        [*leafing, Button(_("Log"), LOG.press(table.id, subject=str(page))), PLAY.button(table)],
    ]
    return await Board(shown.key, table, view, turn.events).put_on(
        screen, request.services.painters, as_text=viewer.text_only, aside=True
    )
