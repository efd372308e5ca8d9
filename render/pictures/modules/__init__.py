"""The modules' pictures. Each fills in the hooks; this lists them and frames their boards."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from render.catalogue import _
from render.people import Name
from render.pictures.hooks import ModulePictures
from render.pictures.kit.canvas import MAX_ALT_LENGTH, Canvas, Picture
from render.pictures.kit.typesetting import ELLIPSIS
from render.pictures.modules import (
    alternate_timeline,
    asset_draft,
    chronobot,
    doomsday,
    guardians,
    pioneers,
)
from render.pictures.parts.alt_text import with_news
from render.pictures.parts.module_frames import footnote
from render.pictures.parts.scene import Scene
from render.pictures.parts.widgets import portrait_header
from render.words.modules import module_board_name, module_lines
from render.words.variants import stand_ins_text

PICTURES: dict[str, ModulePictures] = {
    pictures.key: pictures
    for pictures in (
        doomsday.PICTURES,
        pioneers.PICTURES,
        guardians.PICTURES,
        alternate_timeline.PICTURES,
        asset_draft.PICTURES,
        chronobot.PICTURES,
    )
}


def draw_module(
    key: str, view: View, names: Sequence[Name], events: Iterable[Event] = ()
) -> Picture:
    """One of `boards_in_play`. The draft's shows the hand of the seat whose view it is."""
    scene, canvas, module = Scene(view, names, events), Canvas(), PICTURES[key]
    title = module_board_name(key)
    changes = [*(news.text for news in module.news(scene)), *module.own_news(scene)]
    portrait_header(canvas, scene, title, bool(changes))
    module.draw_board(canvas, scene)
    caveat = []
    if key in scene.stand_ins():
        footnote(canvas, stand_ins_text([key]))
        caveat = [_("Some numbers are stand-ins.")]
    alt = with_news(f"{title}.", changes, *caveat)
    for line in (*module.first_facts(scene), *module_lines(key, view, scene.names)):
        if len(longer := f"{alt} {line}") > MAX_ALT_LENGTH - 2:
            alt += f" {ELLIPSIS}"
            break
        alt = longer
    return canvas.finish(f"{key}.png", alt)
