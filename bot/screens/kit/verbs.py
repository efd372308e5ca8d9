"""Declaring what a button, menu or form does.

A verb is declared once, in the file of its handler:

    LEDGER = Verb("ledger", label=N_("Ledger"))

    @LEDGER.on_press
    async def show_ledger(request: Request, table: Table) -> Screen: ...

Screens lead to one another in circles, and files cannot import one another so. A screen that
cannot import a verb finds it by its name, with `verb_named` or `links`.
"""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.screens.kit.forms import Form
from bot.screens.kit.press import Press, Pressed
from bot.screens.kit.request import Declined, Request
from bot.screens.kit.screen import Button, Screen, Style
from bot.tables.model.table import Table
from render.catalogue import _

Handler = Callable[[Request, Pressed], Awaitable[Screen]]
FormMaker = Callable[[Request, Pressed], Awaitable[Form]]
AtTable = TypeVar("AtTable", bound=Callable[[Request, Table], Awaitable[Screen]])
WithChoice = TypeVar("WithChoice", bound=Callable[[Request, Table, Pressed], Awaitable[Screen]])

_LARGEST_STORED = 2**63 - 1

VERBS: dict[str, "Verb"] = {}


class Verb:
    """One thing that a control can ask for. Old messages keep its name, so that never changes."""

    def __init__(self, name: str, *, label: str = "", style: Style = Style.PLAIN) -> None:
        """The untranslated `label` and the `style` are those of its usual button, if it has one."""
        if name in VERBS:
            raise ValueError(f"the verb {name!r} is declared twice")
        if Press.parse(Press(name).custom_id) is None:
            raise ValueError(f"the verb {name!r} must be lower-case letters and underscores")
        VERBS[name] = self
        self.name, self.label, self.style = name, label, style
        # One of the three is set, by a decorator below.
        self.handle_press: Handler | None = None
        self.make_form: FormMaker | None = None
        self.handle_form: Handler | None = None

    # Making controls.

    def press(self, game: int = 0, seat: int = 0, prompt: int = 0, subject: str = "") -> Press:
        """What a control with this verb is to carry."""
        return Press(self.name, game, seat, prompt, subject)

    def own_press(self, table: Table, seat: int, subject: str = "") -> Press:
        """A press that is good only for this seat, and only until the game moves on."""
        return self.press(table.id, seat, table.seats[seat].prompt, subject)

    def button(self, table: Table, seat: int = 0) -> Button:
        """The verb's usual button, for this game."""
        return Button(_(self.label), self.press(table.id, seat), self.style)

    def own_button(self, table: Table, seat: int) -> Button:
        """The usual button, with an `own_press`."""
        return Button(_(self.label), self.own_press(table, seat), self.style)

    # Naming the handler.

    def on_press(self, handler: AtTable) -> AtTable:
        """Names the handler of a button that only says which game it is for."""
        self.on_choice(lambda request, table, _pressed: handler(request, table))
        return handler

    def on_choice(self, handler: WithChoice) -> WithChoice:
        """Names the handler of a game's button or menu that says more, such as a seat or a page."""

        async def at_the_table(request: Request, pressed: Pressed) -> Screen:
            return await handler(request, await request.table(pressed.game), pressed)

        self.handle_press = at_the_table
        return handler

    def on_press_anywhere(self, handler: Handler) -> Handler:
        """Names the handler of a button or menu that needs no game."""
        self.handle_press = handler
        return handler

    def opens_form(self, make_form: FormMaker) -> FormMaker:
        """Names what makes the form that the button opens. It has three seconds."""
        self.make_form = make_form
        return make_form

    def on_submit(self, handler: Handler) -> Handler:
        """Names the handler of a form's answers."""
        self.handle_form = handler
        return handler


def verb_named(name: str) -> Verb:
    return VERBS[name]


def links(table: Table, *names: str) -> list[Button]:
    """The usual buttons of these verbs, which lead to other screens of the same game."""
    return [verb_named(name).button(table) for name in names]


def unknown_button() -> Declined:
    return Declined(_("I do not know that button. `/play` shows your options."))


def number_in(subject: str) -> int:
    """Reads the number that a control carries. Declines a forged one that has none."""
    if not (subject.isascii() and subject.isdecimal() and len(subject) < 10):
        raise unknown_button()
    return int(subject)


def id_in(subject: str) -> int:
    """The same for a long number, such as one of Discord's ids."""
    if not (subject.isascii() and subject.isdecimal() and len(subject) < 20):
        raise unknown_button()
    return min(int(subject), _LARGEST_STORED)
