"""`/notes`: a player's private notes on one game."""

from typing import Annotated

from bot.screens.kit import text
from bot.screens.kit.commands import Argument, Section
from bot.screens.kit.forms import Field, Form
from bot.screens.kit.game_commands import game_command
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Passage, Screen, Style
from bot.screens.kit.verbs import Verb
from bot.screens.play.moves import PLAY
from bot.tables.model.table import Table
from render.catalogue import N_, _

NOTES = Verb("notes", label=N_("Notes"))
EDIT_NOTE = Verb("edit_note")
SAVE_NOTE = Verb("save_note")

NOTE_LIMIT = 1000


@game_command("notes", N_("Your private notes on this game"), section=Section.THINK, ask_with=NOTES)
async def show_or_add(
    request: Request, table: Table, add: Annotated[str | None, Argument(N_("A line to add"))] = None
) -> Screen:
    if add is None:
        return await show_notes(request, table)
    return await _save(request, table, add, append=True)


@NOTES.on_press
async def show_notes(request: Request, table: Table, notice: str = "") -> Screen:
    table.require_seat(request.person.id)
    note = await request.services.personal.note(table.id, request.person.id)
    label = _("Edit") if note else _("Write a note")
    return Screen(
        *text.unless_empty(notice),
        *request.viewer.link_to(table),
        _("📝 **Your notes.** Only you see them; your panel shows how they begin."),
        Passage([text.escaped(note) or _("You have none yet.")]),
        controls=[[Button(label, EDIT_NOTE.press(table.id), Style.SUCCESS), PLAY.button(table)]],
    )


@EDIT_NOTE.opens_form
async def note_form(request: Request, pressed: Pressed) -> Form:
    note = await request.services.personal.note(pressed.game, request.person.id)
    example = _("Next: Mine for Gold, then repay Era 2")
    box = Field("note", _("Only you see this"), example, note, NOTE_LIMIT, paragraph=True)
    return Form(_("Your notes"), SAVE_NOTE.press(pressed.game), [box])


@SAVE_NOTE.on_submit
async def save_form(request: Request, pressed: Pressed) -> Screen:
    return await _save(request, await request.table(pressed.game), pressed.answers.get("note", ""))


async def _save(request: Request, table: Table, written: str, *, append: bool = False) -> Screen:
    personal, user_id = request.services.personal, request.person.id
    table.require_seat(user_id)
    kept = await personal.note(table.id, user_id) if append else ""
    note = text.paragraphs(f"{kept}\n{written}")
    if len(note) > NOTE_LIMIT:
        refusal = _("⚠️ Notes hold {limit} characters, so this was not saved. Edit to make room:")
        unsaved = text.escaped(text.plain(written, 400))
        return await show_notes(request, table, f"{refusal.format(limit=NOTE_LIMIT)}\n> {unsaved}")
    await personal.set_note(table.id, user_id, note)
    return await show_notes(request, table)
