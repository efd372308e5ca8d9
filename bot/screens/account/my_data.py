"""Letting a person get or erase what is stored about them."""

import json

from discord import ButtonStyle

from bot.screens.kit.press import Press
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Screen
from render.catalogue import _, ngettext

_BACK = Press("set")


def overview() -> Screen:
    content = _(
        "**Your data**\n"
        "I keep your Discord id and names, your moves and when you made them, your settings, "
        "notes, private copies and place in the tutorial. I read no messages. "
        "The bot's host can read all of it."
    )
    row = [
        Button(_("Send it to me"), Press("my_data", subject="get"), ButtonStyle.primary),
        Button(_("Erase it…"), Press("my_data", subject="ask"), ButtonStyle.danger),
        Button(_("Back"), _BACK),
    ]
    return Screen(content, rows=[row])


async def download(request: Request) -> Screen:
    stored = await request.interaction.client.privacy.about(request.person.id)
    data = json.dumps(stored, ensure_ascii=False, separators=(",", ":")).encode()
    content = _("This is all that I keep about you. Times are in seconds since 1970.")
    return Screen(content, rows=[[Button(_("Back"), _BACK)]], download=("my-data.json", data))


async def ask_to_erase(request: Request) -> Screen:
    shared = [t for t in await request.tables.played_by(request.person.id) if len(t.people()) > 1]
    lines = [
        _(
            "⚠️ This cannot be undone. Your settings, notes, statistics and the games in which "
            "you are the only person are deleted, and your name leaves all others."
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
    erase = Button(_("Erase my data"), Press("my_data", subject="erase"), ButtonStyle.danger)
    return Screen("\n".join(lines), rows=[[erase, Button(_("Back"), _BACK)]])


async def erase(request: Request) -> Screen:
    privacy, user_id = request.interaction.client.privacy, request.person.id
    for game_id in await privacy.games_naming(user_id):
        await request.tables.forget(game_id, user_id)
    await privacy.erase_own(user_id)
    return Screen(
        _(
            "Erased. Messages that are already in Discord stay there, and the host's backups "
            "keep their copy until they are replaced."
        )
    )


async def handle(request: Request, subject: str) -> Screen:
    steps = {"get": download, "ask": ask_to_erase, "erase": erase}
    return await steps[subject](request) if subject in steps else overview()
