"""A newcomer's tips. One is used up only when the player acts on a panel that bore it.

Making a panel proves nothing: Discord may lose the reply, and a DM may be closed or never opened.
"""

from dataclasses import replace

import discord

from bot.screens.kit.press import Press
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Menu, Screen
from bot.store.rows import Preferences
from bot.tables.model.table import Table
from engine import View
from render.catalogue import _
from render.words.reference.tips import TIPS, tip_due

# The verb of the button beside a tip. Its subject names the tip.
TURN_OFF = "no_tips"
# Before a tip's key in `tips_seen`: it was sent in a reply, and a typed move will use it up.
_SENT = "?"


def tip_for(table: Table, view: View, preferences: Preferences) -> tuple[list[str], list[Button]]:
    """The line and the button for a panel that asks a question."""
    if not preferences.tips or not (key := tip_due(view, preferences.tips_seen)):
        return [], []
    tip = _(TIPS[key])
    return [f"💡 {tip}"], [Button(_("No tips"), Press(TURN_OFF, table.id, subject=key))]


async def note_reply(request: Request, screen: Screen) -> None:
    """A typed command comes with no message, so what was last sent must be remembered."""
    buttons = [button for row in screen.rows if not isinstance(row, Menu) for button in row]
    sent = [_SENT + button.press.subject for button in buttons if button.press.verb == TURN_OFF]
    if sent and sent[0] not in request.preferences.tips_seen:
        stored = await request.personal.preferences(request.person.id)
        await _store(request, (*_used_up(stored), *sent))


async def note_typed_move(request: Request) -> None:
    seen = request.preferences.tips_seen
    if any(key.startswith(_SENT) for key in seen):
        await _store(request, tuple(key.removeprefix(_SENT) for key in seen))


async def note_press(request: Request) -> Request:
    """The pressed message comes with the press, and was certainly shown."""
    preferences, message = request.preferences, request.interaction.message
    if not preferences.tips or message is None:
        return request
    rows = [row for row in message.components if isinstance(row, discord.ActionRow)]
    for control in (control for row in rows for control in row.children):
        press = Press.parse(control.custom_id or "")
        if press and press.verb == TURN_OFF and press.subject not in preferences.tips_seen:
            changed = await _store(request, (*_used_up(preferences), press.subject))
            return replace(request, preferences=changed)
    return request


def _used_up(preferences: Preferences) -> list[str]:
    return [key for key in preferences.tips_seen if not key.startswith(_SENT)]


async def _store(request: Request, seen: tuple[str, ...]) -> Preferences:
    return await request.personal.change_preferences(request.person.id, {"tips_seen": seen})
