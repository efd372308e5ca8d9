"""The way from a press to the handler of its verb."""

from functools import partial

from bot.screens.kit.advice import advised
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Screen
from bot.screens.kit.verbs import VERBS, FormMaker, unknown_button
from bot.screens.play import tips
from bot.screens.table.pick_dms import answer_on_dm


async def answer_press(request: Request, pressed: Pressed) -> Screen:
    """Does what a button or menu asks for."""
    verb = VERBS.get(pressed.verb)
    if verb is None or verb.handle_press is None:
        raise unknown_button()
    answer = partial(verb.handle_press, await tips.note_press(request, pressed), pressed)
    async with advised(request, pressed.game):
        if request.in_dm:
            return await answer_on_dm(request, pressed, answer)
        return await answer()


async def answer_form(request: Request, pressed: Pressed) -> Screen:
    """Takes a form's answers."""
    verb = VERBS.get(pressed.verb)
    if verb is None or verb.handle_form is None:
        raise unknown_button()
    return await verb.handle_form(request, pressed)


def form_opened_by(pressed: Pressed) -> FormMaker | None:
    """What makes the form, if the press opens one. A form must be the very first reply."""
    verb = VERBS.get(pressed.verb)
    return verb.make_form if verb else None
