"""Every command and verb, and the way from a press to its handler.

Commands and verbs declare themselves in the files of this package, which are all imported here.
"""

import pkgutil
from importlib import import_module

from bot import screens
from bot.screens.kit.commands import COMMANDS, GROUPS
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Screen
from bot.screens.kit.verbs import VERBS, FormMaker, unknown_button
from bot.screens.play import tips

__all__ = ["COMMANDS", "GROUPS", "VERBS", "answer_form", "answer_press", "form_opened_by"]

for _module in pkgutil.walk_packages(screens.__path__, f"{screens.__name__}."):
    import_module(_module.name)


async def answer_press(request: Request, pressed: Pressed) -> Screen:
    """Does what a button or menu asks for."""
    verb = VERBS.get(pressed.verb)
    if verb is None or verb.handle_press is None:
        raise unknown_button()
    return await verb.handle_press(await tips.note_press(request, pressed), pressed)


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
