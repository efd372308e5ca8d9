"""A newcomer's tips. One is used up only when the player acts on a panel that bore it.

Making a panel proves nothing: Discord may lose the reply, and a DM may be closed or never opened.
"""

from dataclasses import replace

from bot.screens.kit.press import Pressed
from bot.screens.kit.request import Request
from bot.screens.kit.screen import Button, Screen
from bot.screens.kit.verbs import Verb
from bot.store.rows import Preferences
from bot.tables.model.table import Table
from engine import View
from render.catalogue import _
from render.words.reference.tips import TIPS, tip_due

# The button beside a tip. Its subject names the tip. It leads to the panel, so `moves` handles it.
NO_TIPS = Verb("no_tips")
# Before a tip's key in `tips_seen`: it was sent in a reply, and a typed move will use it up.
_SENT = "?"


def due(view: View, preferences: Preferences) -> str | None:
    """The key of the tip to show with this question, if there is one."""
    return tip_due(view, preferences.tips_seen) if preferences.tips else None


def line(key: str) -> str:
    return f"💡 {_(TIPS[key])}"


def button(table: Table, key: str) -> Button:
    return Button(_("No tips"), NO_TIPS.press(table.id, subject=key))


async def note_reply(request: Request, screen: Screen) -> None:
    """Remembers the tip that a reply bears, since a typed move comes without the message."""
    presses = [button.press for button in screen.buttons()]
    sent = [_SENT + press.subject for press in presses if press.verb == NO_TIPS.name]
    if sent and sent[0] not in request.preferences.tips_seen:
        stored = await request.services.personal.preferences(request.person.id)
        await _store(request, (*_used_up(stored), *sent))


async def note_typed_move(request: Request) -> None:
    """Uses up the tip that was last sent."""
    seen = request.preferences.tips_seen
    if any(key.startswith(_SENT) for key in seen):
        await _store(request, tuple(key.removeprefix(_SENT) for key in seen))


async def note_press(request: Request, pressed: Pressed) -> Request:
    """Uses up the tip on the message that was pressed, and returns the request as it is then."""
    preferences = request.preferences
    if not preferences.tips:
        return request
    for press in pressed.shown:
        if press.verb == NO_TIPS.name and press.subject not in preferences.tips_seen:
            changed = await _store(request, (*_used_up(preferences), press.subject))
            return replace(request, preferences=changed)
    return request


def _used_up(preferences: Preferences) -> list[str]:
    return [key for key in preferences.tips_seen if not key.startswith(_SENT)]


async def _store(request: Request, seen: tuple[str, ...]) -> Preferences:
    personal = request.services.personal
    return await personal.change_preferences(request.person.id, {"tips_seen": seen})
