"""The game's past: the log in pages, the table at any turn, and the record as a file."""

from dataclasses import dataclass, field

from bot.screens.kit import text
from bot.screens.kit.boards import Board, board_choices
from bot.screens.kit.buttons import links
from bot.screens.kit.press import Press
from bot.screens.kit.screen import MENU_OPTIONS, Button, Menu, Option, Row, Screen
from bot.screens.kit.viewer import Viewer
from bot.store.rows import Remark
from bot.tables.model.table import Table
from bot.tables.past.archive import Archive
from bot.tables.past.history import Turn
from engine.publishing import NothingToPublish
from render.catalogue import N_, _
from render.words.boards import waiting_line
from render.words.options.prompts import heading
from render.words.story import tell

# It leaves room for a heading and a link to the game.
PAGE_LIMIT = 1550

_REMARKS: dict[Remark, str] = {
    "undone": N_("↩️ {who} takes back a move."),
    "undo_asked": N_("↩️ {who} asks to undo."),
    "undo_agreed": N_("↩️ {who} takes the game back to here, with everyone's consent."),
    "undo_refused": N_("↩️ {who} refuses the undo."),
    "undo_lapsed": N_("↩️ The undo that {who} asked for lapses."),
    "paused": N_("⏸️ {who} pauses the game."),
    "resumed": N_("▶️ {who} resumes the game."),
    "seat_taken": N_("🪑 {who} takes over from {whom}, and is named for that seat throughout."),
    "caretaker_began": N_("🤖 A caretaker begins to play for {who}."),
    "caretaker_ended": N_("🪑 {who} takes their seat back from the caretaker."),
    "moved": N_("📦 {who} moves the game to another channel."),
}


@dataclass
class _Page:
    lines: list[str] = field(default_factory=list)
    turns: list[Turn] = field(default_factory=list)

    def has_room(self, lines: list[str]) -> bool:
        fits = text.length("\n".join([*self.lines, *lines])) <= PAGE_LIMIT
        return fits and len(self.turns) < MENU_OPTIONS


def _lines(table: Table, turn: Turn) -> list[str]:
    remarks = [
        _(_REMARKS[remark.kind]).format(who=text.bold(remark.who), whom=text.bold(remark.whom))
        for remark in turn.remarks
    ]
    return [*tell(turn.events, text.players(table, turn.caretaken)), *remarks]


def _pages(table: Table, turns: list[Turn]) -> list[_Page]:
    """A turn stays on one page, unless it is longer than that."""
    pages = [_Page()]
    for turn in turns:
        for part in text.pages(_lines(table, turn), PAGE_LIMIT):
            if not pages[-1].has_room([part]):
                pages.append(_Page())
            pages[-1].lines += [part] if part else []
            pages[-1].turns += [] if turn in pages[-1].turns else [turn]
    return pages


def _turn_option(table: Table, turn: Turn) -> Option:
    story = tell(turn.events, [text.seat_name(seat) for seat in table.seats])
    era = _("Era {era}").format(era=turn.era)
    return Option(story[0] if story else era, f"{turn.through}/table", era)


async def log_screen(
    archive: Archive,
    table: Table,
    viewer: Viewer,
    page: int | None = None,
    *,
    era: int | None = None,
) -> Screen:
    """Pages count from 1. With none, the one on which the Era begins, or else the last."""
    pages = _pages(table, (await archive.history(table)).turns())
    if page is None:
        reaching = (n for n, one in enumerate(pages, 1) if era and one.turns[-1].era >= era)
        page = next(reaching, len(pages))
    page = max(1, min(page, len(pages)))
    shown = pages[page - 1]
    row = [
        Button(label, Press("log", table.id, subject=str(number)))
        for label, number in ((_("Earlier"), page - 1), (_("Later"), page + 1))
        if 1 <= number <= len(pages)
    ]
    turns = [_turn_option(table, turn) for turn in shown.turns]
    rows: list[Row] = [
        Menu(_("Show the table after…"), Press("past", table.id), turns),
        [*row, *links(table, "play")],
    ]
    title = _("Log, page {page} of {pages}").format(page=page, pages=len(pages))
    return Screen("\n".join([*viewer.link_to(table), f"**{title}**", *shown.lines]), rows=rows)


async def past_screen(
    archive: Archive, table: Table, viewer: Viewer, move: int, board: str
) -> Screen:
    """A move that has since been taken back shows the last turn before it."""
    turns = (await archive.history(table)).turns()
    index = max((n for n, turn in enumerate(turns) if turn.through <= move), default=0)
    turn = turns[index]
    view = await archive.view_after(table, turn.through)
    choices = board_choices(table)
    shown = next((choice for choice in choices if choice.key == board), choices[0])
    options = [
        Option(c.name, f"{turn.through}/{c.key}", default=c is shown, icon=c.icon) for c in choices
    ]
    row = [
        Button(label, Press("past", table.id, subject=f"{turns[number].through}/{shown.key}"))
        for label, number in ((_("Turn before"), index - 1), (_("Turn after"), index + 1))
        if 0 <= number < len(turns)
    ]
    page = next(n for n, one in enumerate(_pages(table, turns), 1) if turn in one.turns)
    row += [Button(_("Log"), Press("log", table.id, subject=str(page))), *links(table, "play")]
    title = _("🕰️ **The past, turn {turn} of {turns}** · {heading}").format(
        turn=index + 1, turns=len(turns), heading=heading(view)
    )
    top = [*viewer.link_to(table), title]
    bottom = [waiting_line(view, text.players(table))] if viewer.text_only else []
    room = text.CONTENT_LIMIT - text.length("\n".join([*top, "", *bottom]))
    story = text.latest_lines(tell(turn.events, text.players(table, turn.caretaken)), room)
    rows: list[Row] = [Menu(_("Another board…"), Press("past", table.id), options), row]
    screen = Screen("\n".join([*top, story, *bottom]), rows=rows)
    return await Board(shown.key, table, view, turn.events).put_on(
        screen, as_text=viewer.text_only, below=True
    )


async def export_screen(archive: Archive, table: Table) -> Screen:
    try:
        record = await archive.export(table)
    except NothingToPublish:
        return Screen(_("This game cannot be exported yet without showing something hidden."))
    filename = f"anachrony-{table.id}.json"
    about = (
        _("The game so far, without the seed or anything else that is hidden.")
        if table.is_open
        else _("The whole game, with the seed from which every roll follows.")
    )
    how = _("`anachrony replay {file}` checks it.").format(file=filename)
    return Screen(f"{about} {how}", download=(filename, record))
