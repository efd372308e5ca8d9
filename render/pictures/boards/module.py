"""A module's own board: the frame that they all share, around what the module draws."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from render.catalogue import _
from render.people import Name
from render.pictures.kit.canvas import MAX_ALT_LENGTH, Canvas, Picture
from render.pictures.kit.typesetting import ELLIPSIS
from render.pictures.parts.alt_text import with_news
from render.pictures.parts.hooks import PICTURES, ModulePictures
from render.pictures.parts.module_frames import footnote
from render.pictures.parts.news import of_modules
from render.pictures.parts.scene import Scene
from render.pictures.parts.widgets import portrait_header
from render.words.boards.module import module_board_name, module_lines
from render.words.boards.speech import path_names
from render.words.variants import stand_ins_text


def draw_module(
    key: str, view: View, names: Sequence[Name], events: Iterable[Event] = ()
) -> Picture:
    """One of `boards_in_play`. It may show a secret of the view's seat, such as its hand."""
    scene, canvas = Scene(view, names, events), Canvas()
    module, title = PICTURES.get(key) or ModulePictures(key=key), module_board_name(key)
    changes = [*(news.text for news in module.news(scene)), *module.own_news(scene)]
    changes += [text for text in of_modules(scene, key) if text not in changes]
    portrait_header(canvas, scene, title, bool(changes))
    if module.draw_board:
        module.draw_board(canvas, scene)
    else:
        # Players go by their Paths here, since a name must never be read as markup.
        for line in module_lines(key, view, path_names(view)):
            footnote(canvas, line)
    caveats = []
    if key in scene.stand_ins():
        footnote(canvas, stand_ins_text([key]))
        caveats.append(_("Some numbers are stand-ins."))
    opening = with_news(f"{title}.", changes, *caveats)
    lines = (*module.first_facts(scene), *module_lines(key, view, scene.names))
    return canvas.finish(f"{key}.png", _with_whole_lines(opening, lines))


def _with_whole_lines(alt: str, lines: Iterable[str]) -> str:
    """The alt text with as many of the lines as fit, and an ellipsis for the rest."""
    for line in lines:
        if len(longer := f"{alt} {line}") > MAX_ALT_LENGTH - 2:
            return f"{alt} {ELLIPSIS}"
        alt = longer
    return alt
