"""Letting a person get or erase what is stored about them."""

import json
from contextlib import suppress

from bot.screens.kit import text
from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Screen, Style
from bot.screens.kit.verbs import Verb, verb_named
from bot.tables.model.refusals import Refused
from bot.tables.seats.forgetting import threads_of
from render.catalogue import _, ngettext

# Its subject is the step: none, "get", "ask" or "erase".
MY_DATA = Verb("my_data")


@MY_DATA.on_press_anywhere
async def take_step(request: Request, pressed: Pressed) -> Screen:
    match pressed.subject:
        case "get":
            return await _download(request)
        case "ask":
            return await _ask_to_erase(request)
        case "erase":
            return await _erase(request)
    return _overview()


def _back_to_settings() -> Button:
    return Button(_("Back"), verb_named("set").press())


def _overview() -> Screen:
    content = _(
        "**Your data**\n"
        "I keep your Discord id and names, your moves and when you made them, your settings, "
        "ratings, leagues, notes, private copies, reviews and place in the tutorial. "
        "I read no messages. The bot's host can read all of it."
    )
    buttons = [
        Button(_("Send it to me"), MY_DATA.press(subject="get"), Style.PRIMARY),
        Button(_("Erase it…"), MY_DATA.press(subject="ask"), Style.DANGER),
        _back_to_settings(),
    ]
    return Screen(content, controls=[buttons])


async def _download(request: Request) -> Screen:
    stored = await request.services.privacy.about(request.person.id)
    data = json.dumps(stored, ensure_ascii=False, separators=(",", ":")).encode()
    content = _("This is all that I keep about you. Times are in seconds since 1970.")
    return Screen(content, controls=[[_back_to_settings()]], download=("my-data.json", data))


async def _ask_to_erase(request: Request) -> Screen:
    shared = [t for t in await request.tables.played_by(request.person.id) if len(t.people()) > 1]
    lines = [
        _(
            "⚠️ This cannot be undone. Your settings, notes, statistics, ratings and the games in "
            "which you are the only person are deleted, and your name leaves all others."
        )
    ]
    if shared:
        lines.append(
            ngettext(
                "A computer takes over your seat in {n} running game.",
                "A computer takes over your seats in {n} running games.",
                len(shared),
            )
        )
    erase = Button(_("Erase my data"), MY_DATA.press(subject="erase"), Style.DANGER)
    return Screen(*lines, controls=[[erase, _back_to_settings()]])


async def _erase(request: Request) -> Screen:
    privacy, person = request.services.privacy, request.person
    names = {person.name, person.username, *await privacy.names_of(person.id)}
    names |= {text.plain(name) for name in names}
    await privacy.withdraw(person.id)
    for game_id in await privacy.games_naming(person.id, threads_of(names)):
        # A second press may have deleted it.
        with suppress(Refused):
            await request.tables.forget(game_id, person.id, names)
    await privacy.erase_own(person.id)
    return Screen(
        _(
            "Erased. Messages that are already in Discord stay there, and the host's backups "
            "keep their copy until they are replaced."
        )
    )
