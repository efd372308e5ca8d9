"""The panel's More button, behind which are the tools that a turn seldom needs."""

from collections.abc import Iterator

from bot.screens.kit.commands import COMMANDS
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Described, Screen, Showcase, Style
from bot.screens.kit.verbs import Verb, links, verb_named
from bot.screens.play.moves import back_to_panel
from bot.screens.play.panel import open_question, queue_button, title
from bot.tables.model.table import Table
from render.catalogue import N_, _
from render.words.variants import variants_text

MORE = Verb("more", label=N_("More…"))


@MORE.on_press
async def show_tools(request: Request, table: Table) -> Screen:
    view = table.view(table.seat_of(request.person.id))
    screen = Screen(*request.viewer.link_to(table), title(view))
    if variants := variants_text(view.setup):
        screen.body.append(f"-# {variants}")
    screen.body += [Showcase(), *_tools(table, view.seat)]
    screen.controls = [[back_to_panel(table, Style.PRIMARY)]]
    return screen


def _tools(table: Table, seat: int | None) -> Iterator[Described]:
    if seat is not None and table.is_open:
        view = table.view(seat)
        if prompt := open_question(table, view):
            yield Described(_("The rules behind this question"), *links(table, "explain"))
            if prompt.choice("pass"):
                why_not = verb_named("closed").own_button(table, seat)
                yield Described(_("What is closed to you now, and why"), why_not)
        yield from (_like("queue", button) for button in queue_button(table, view))
        yield from (_like(name, *links(table, name)) for name in ("ledger", "notes", "try"))
    yield _like("board", *links(table, "boards"))
    yield from (_like(name, *links(table, name)) for name in ("decks", "score", "log"))


def _like(command: str, button: Button) -> Described:
    """A button, described in the words of the command that does the same."""
    return Described(_(COMMANDS[command].description), button)
