"""A player's private notes on one game."""

from discord import ButtonStyle

from bot.screens.kit import text
from bot.screens.kit.buttons import links
from bot.screens.kit.forms import Field, Form
from bot.screens.kit.press import Press
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Screen
from bot.tables.model.table import Table
from render.catalogue import _

NOTE_LIMIT = 1000


async def show(request: Request, table: Table, notice: str = "") -> Screen:
    table.require_seat(request.person.id)
    note = await request.personal.note(table.id, request.person.id)
    head = _("📝 **Your notes.** Only you see them; your panel shows how they begin.")
    edit = Button(
        _("Edit") if note else _("Write a note"), Press("edit_note", table.id), ButtonStyle.success
    )
    lines = [*[notice] * bool(notice), *request.viewer.link_to(table), head]
    screen = Screen("\n".join(lines), rows=[[edit, *links(table, "play")]])
    screen.add_lines([text.escaped(note) or _("You have none yet.")])
    return screen


async def form(request: Request, press: Press) -> Form:
    note = await request.personal.note(press.game, request.person.id)
    example = _("Next: Mine for Gold, then repay Era 2")
    box = Field("note", _("Only you see this"), example, note, NOTE_LIMIT, paragraph=True)
    return Form(_("Your notes"), Press("save_note", press.game), [box])


async def save(request: Request, table: Table, written: str, *, append: bool = False) -> Screen:
    table.require_seat(request.person.id)
    kept = await request.personal.note(table.id, request.person.id) if append else ""
    note = text.paragraphs(f"{kept}\n{written}")
    if len(note) > NOTE_LIMIT:
        refusal = _("⚠️ Notes hold {limit} characters, so this was not saved. Edit to make room:")
        unsaved = text.escaped(text.plain(written, 400))
        return await show(request, table, f"{refusal.format(limit=NOTE_LIMIT)}\n> {unsaved}")
    await request.personal.set_note(table.id, request.person.id, note)
    return await show(request, table)
