"""The table at a glance, for the channel: the Era, the Main board, the move and the standings."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from render.catalogue import _
from render.people import Name
from render.pictures.boards.overview.deeds import deeds_of, draw_deeds
from render.pictures.boards.overview.places import draw_places
from render.pictures.boards.overview.standings import draw_standings
from render.pictures.kit.canvas import Canvas, Picture
from render.pictures.parts import alt_text
from render.pictures.parts.scene import Scene
from render.pictures.parts.widgets import era_title, portrait_header

_MOST_DEEDS = 3


def draw_overview(view: View, names: Sequence[Name], events: Iterable[Event] = ()) -> Picture:
    """A portrait view of the table that reads on a phone without a tap."""
    scene, canvas = Scene(view, names, events), Canvas()
    occasion = _occasion(scene)
    portrait_header(canvas, scene, occasion or era_title(scene), any_news=False)
    draw_places(canvas, scene)
    draw_deeds(canvas, scene, deeds_of(scene, _MOST_DEEDS))
    draw_standings(canvas, scene)
    return canvas.finish("overview.png", alt_text.of_overview(scene, occasion))


def _occasion(scene: Scene) -> str:
    """What makes this moment more than another turn, if anything does."""
    if scene.over:
        return ""
    if scene.marks.impact:
        return _("Impact")
    # Translators: A picture's title: about 16 letters.
    return _("The last Era") if scene.last_era_is_news else ""
