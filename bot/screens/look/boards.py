"""Looking without moving: the boards, the score, the ledger and the decks."""

from bot.screens.kit import text
from bot.screens.kit.boards import Board, board_choices
from bot.screens.kit.buttons import links
from bot.screens.kit.press import Press
from bot.screens.kit.screen import Button, Menu, Option, Row, Screen
from bot.screens.kit.viewer import Viewer
from bot.screens.play.panel import waiting_text
from bot.tables.model.table import Table
from bot.tables.past.archive import Archive
from engine.model.terms import PATHS
from render.catalogue import _
from render.words.boards import score_lines
from render.words.decks import deck_lines
from render.words.ledger import ledger_lines
from render.words.modules import boards_in_play
from render.words.options.prompts import heading


def _titled(table: Table, viewer: Viewer, title: str, rows: list[Row]) -> Screen:
    return Screen("\n".join([*viewer.link_to(table), title]), rows=rows)


async def board_screen(
    table: Table, viewer: Viewer, board: str, *, as_text: bool, notice: str = ""
) -> Screen:
    choices = board_choices(table)
    shown = next((choice for choice in choices if choice.key == board), choices[0])
    verb, other_verb = "boards_picture", "boards_text"
    if as_text:
        verb, other_verb = other_verb, verb
    options = [Option(c.name, c.key, default=c is shown, icon=c.icon) for c in choices]
    other = Button(
        _("As a picture") if as_text else _("As text"),
        Press(other_verb, table.id, subject=shown.key),
    )
    rows: list[Row] = [
        Menu(_("Another board…"), Press(verb, table.id), options),
        [*links(table, "play"), other, *links(table, "decks")],
    ]
    # A module's board may show the viewer their own hand.
    own = shown.key in boards_in_play(table.view().setup)
    view = table.view(table.seat_of(viewer.user_id) if own else None)
    # A player's board says whose it is.
    name = _("Player board") if as_text and shown.key in PATHS else text.escaped(shown.name)
    screen = _titled(table, viewer, f"**{name}** · {heading(view)}", rows)
    screen.content = f"{notice}\n{screen.content}".lstrip()
    screen.add_lines([waiting_text(table, view)] * as_text)
    return await Board(shown.key, table, view).put_on(screen, as_text=as_text)


async def score_screen(archive: Archive, table: Table, viewer: Viewer) -> Screen:
    view = table.view()
    if table.is_open:
        title = _("The score if the game ended now")
    else:
        title = _("Final score") if view.over else _("The score when the game was ended")
    screen = _titled(table, viewer, f"**{title}**", [links(table, "play", "log")])
    board = Board("scores", table, view, by_era=await archive.scores_by_era(table))
    await board.put_on(screen, as_text=viewer.text_only)
    if screen.picture:
        screen.add_lines(score_lines(view, text.players(table)))
    return screen


def ledger_screen(table: Table, viewer: Viewer) -> Screen:
    view, seat = table.view(), table.require_seat(viewer.user_id)
    title = _("**Your ledger** · {heading}").format(heading=heading(view))
    screen = _titled(table, viewer, title, [links(table, "play", "decks", "score")])
    screen.add_lines(ledger_lines(view, text.players(table), seat))
    return screen


def decks_screen(table: Table, viewer: Viewer) -> Screen:
    view = table.view()
    title = _("**The decks** · {heading}").format(heading=heading(view))
    screen = _titled(table, viewer, title, [links(table, "play", "boards")])
    screen.add_lines(deck_lines(view))
    return screen
