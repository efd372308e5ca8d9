"""An automaton's Command tokens, and the Actions that they stand on."""

from collections.abc import Iterable
from typing import NamedTuple, Protocol, TypeVar

from engine.modules.automata.events import BotTokenMoved
from engine.modules.automata.terms import SEAT
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import MUTED, NIGHT
from render.pictures.kit.geometry import Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts.scene import Scene
from render.words.names import name

# The glyph of the Action that does nothing.
REBOOT = {"reboot": ("standby", MUTED)}
_ICONS = {
    "supply_or_recruit": "morale",
    "remove_anomaly": "anomaly",
    "genius_or_research": "genius",
}


class Face(NamedTuple):
    """An Action in short: one icon, and a few words of markup."""

    icon: str
    words: str

    @property
    def row(self) -> str:
        return f"[{self.icon}] {self.words}"


def face_of(action: str) -> Face:
    if (tile := action.removeprefix("construct_")) != action:
        return Face(tile, _("Superproject") if tile == "superproject" else name(tile))
    return Face(_ICONS.get(action, action), name(action))


class _Place(Protocol):
    """A place for tokens, with an arrow to the next."""

    @property
    def id(self) -> int: ...

    @property
    def next(self) -> int: ...


P = TypeVar("P", bound=_Place)


def runs_of(places: Iterable[P]) -> list[list[P]]:
    """Runs in which each place leads to the one after it."""
    runs: list[list[P]] = []
    for place in places:
        if runs and runs[-1][-1].next == place.id:
            runs[-1].append(place)
        else:
            runs.append([place])
    return runs


def has_moved(scene: Scene, token: int) -> bool:
    return any(move.token == token for move in scene.marks.of(BotTokenMoved))


def draw_token(canvas: Canvas, scene: Scene, token: int, rect: Rect, *, marked: bool) -> None:
    if marked:
        # The token is pale, so a dark line parts it from the outline.
        canvas.panel(rect.inset(-4, -4), NIGHT, radius=13, marked=True)
    canvas.panel(rect.inset(2, 2), scene.colour(SEAT), radius=8)
    canvas.write(str(token), rect, Style(rect.height * 3 // 4, NIGHT, "bold"), "centre")
