"""The table at a glance, for the channel: the Era, the Main board, the move and the standings."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from render.catalogue import _
from render.people import Name
from render.pictures.boards.overview import deeds, standings
from render.pictures.boards.overview.places import draw_places
from render.pictures.kit.canvas import Canvas, Picture
from render.pictures.kit.colours import INK, SUN
from render.pictures.kit.typesetting import Style
from render.pictures.parts import alt_text
from render.pictures.parts.scene import Scene
from render.pictures.parts.widgets import draw_capital, era_title, impact_status, stencilled
from render.words.names import name

_MOST_DEEDS = 3
_SKY = 330
# What an occasion adds to the sky, for its title.
_OCCASION = 110
_BESIDE_SUN = 500
_BESIDE_BLAST = 700
_TALLEST = 1400


def draw_overview(view: View, names: Sequence[Name], events: Iterable[Event] = ()) -> Picture:
    """A portrait view of the table that reads on a phone without a tap."""
    scene, canvas = Scene(view, names, events), Canvas()
    occasion = _occasion(scene)
    brought = deeds.deeds_of(scene)
    # With nothing to tell, the sky takes the room.
    _draw_sky(canvas, scene, occasion, _SKY if brought else _SKY + deeds.HEIGHT)
    draw_places(canvas, scene)
    deeds.draw_deeds(canvas, scene, deeds.weightiest(brought, _deeds_that_fit(canvas)))
    standings.draw_standings(canvas, scene)
    return canvas.finish("overview.png", alt_text.of_overview(scene, occasion))


def _deeds_that_fit(canvas: Canvas) -> int:
    room = _TALLEST - canvas.height - standings.HEIGHT
    return max(1, min(_MOST_DEEDS, room // deeds.HEIGHT))


def _draw_sky(canvas: Canvas, scene: Scene, occasion: str, height: int) -> None:
    """The Capital, whose towers stand over their spaces, and the time."""
    added = _OCCASION if occasion else 0
    band = draw_capital(canvas, scene, height + added, 0, 1, blast=scene.marks.impact)
    if occasion:
        title = band.strip(8, added + 20)
        if scene.marks.impact:
            title = title.split(_BESIDE_BLAST)[0]
        canvas.write(occasion.upper(), title, Style(128, SUN, "stencil"))
    words = band.strip(10 + added, 84).split(_BESIDE_SUN)[0]
    stencilled(canvas, era_title(scene), words, 60 if occasion else 84)
    line = words.below(40)
    phase = name(scene.state.phase)
    if scene.is_last_era and occasion != _last_era():
        phase = f"<{_last_era()}> · {phase}"
    canvas.write(phase, line, Style(36, INK))
    if not scene.over:
        status = f"[{scene.impact_icon}] {impact_status(scene)}"
        canvas.write(status, line.below(38), Style(32, INK, "medium"))


def _occasion(scene: Scene) -> str:
    """What makes this moment more than another turn, if anything does."""
    if scene.over:
        return ""
    if scene.marks.impact:
        return _("Impact")
    return _last_era() if scene.last_era_is_news else ""


def _last_era() -> str:
    # Translators: A picture's title: about 16 letters.
    return _("The last Era")
