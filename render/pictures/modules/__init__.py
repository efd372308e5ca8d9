"""The modules' pictures."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from render.people import Name
from render.pictures.canvas import Canvas, Picture
from render.pictures.scene import Scene
from render.pictures.widgets import portrait_header
from render.words.names import name


def draw_module(
    key: str, view: View, names: Sequence[Name], events: Iterable[Event] = ()
) -> Picture:
    canvas = Canvas()
    portrait_header(canvas, Scene(view, names, events), name(key), any_news=False)
    return canvas.finish(f"{key}.png", name(key))
