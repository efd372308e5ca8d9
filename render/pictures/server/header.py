"""The top of a server's pictures, and the people's own words that stand in them."""

from functools import lru_cache, partial

from PIL import Image

from render.catalogue import _
from render.people import Name
from render.pictures.art import sky
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import CALM_SKY, INK, NIGHT, SUN, TIME
from render.pictures.kit.fonts import Weight
from render.pictures.kit.geometry import MARGIN, Rect
from render.pictures.kit.sketch import Sketch
from render.pictures.kit.typesetting import Style
from render.pictures.parts.player_names import in_drawable_letters

_HEIGHT = 190
_SUN_FROM_RIGHT = 104
_WORDS_WIDTH = 776
# Beyond Latin Extended-A, the stencil lacks some letters that the other font has.
_LAST_STENCILLED = "\u017f"


def shown_name(person: Name) -> str:
    """The display name if the font can draw it, else the username, else "Someone"."""
    return (
        in_drawable_letters(person.display) or in_drawable_letters(person.username) or _("Someone")
    )


def shown_title(title: str) -> str:
    """A user's title if the font can draw it, else a plain one."""
    # Translators: The title of a leaderboard or league whose own title cannot be drawn.
    return in_drawable_letters(title) or _("Standings")


def draw_header(canvas: Canvas, glyph: str, title: str, subtitle: str) -> None:
    """A title and a line below it, beside a glyph in laurels. Neither text is markup."""
    band = Rect(0, 0, canvas.width, _HEIGHT)
    canvas.scenery(partial(_sunrise, glyph), band)
    words = band.inset(MARGIN).split(_WORDS_WIDTH)[0]
    weight: Weight = "stencil" if max(title) <= _LAST_STENCILLED else "bold"
    canvas.title(title, words.strip(10, 70), Style(58, INK, weight))
    canvas.title(subtitle, words.strip(78, 44), Style(34, INK, "medium"))


@lru_cache(maxsize=2)
def _sunrise(glyph: str, width: int, height: int, scale: float) -> Image.Image:
    sketch = Sketch(width, height, scale, CALM_SKY[0])
    sky.paint_bands(sketch, CALM_SKY[:4])
    sky.paint_stars(sketch, MARGIN + _WORDS_WIDTH, CALM_SKY[4])
    sky.paint_ruins(sketch, 62, CALM_SKY[1], seed=3)
    x, y = sun = (width - _SUN_FROM_RIGHT, height - 92)
    for start in range(-126, 126, 36):
        sketch.arc(sun, 86, (start + 2, start + 34), 7, TIME)
    sketch.disc(sun, 76, SUN)
    sketch.glyph("laurels", (x, y + 68), 140, CALM_SKY[4])
    sketch.glyph(glyph, (x, y + 22), 68, NIGHT)
    sky.paint_ruins(sketch, 32, NIGHT, seed=5)
    return sketch.finish()
