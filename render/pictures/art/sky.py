"""Behind every landscape: a sky in flat bands, as on a screen print, and the wasteland."""

from collections.abc import Sequence
from functools import lru_cache
from random import Random

from PIL import Image

from render.pictures.kit.colours import CALM_SKY, NIGHT, Colour
from render.pictures.kit.sketch import Point, Sketch, polar

# How much of the height each band takes grows toward the top, where words stand.
_DEPTH = 0.62
# Where a band begins, stripes of its colour reach into the one above: distance and thickness.
_STRIPES = ((0.022, 0.012), (0.045, 0.006))


@lru_cache(maxsize=4)
def wasteland(width: int, height: int, scale: float) -> Image.Image:
    """Ruins at night, dark enough for words to stand anywhere."""
    sketch = Sketch(width, height, scale, CALM_SKY[0])
    paint_bands(sketch, CALM_SKY[:4])
    paint_ruins(sketch, height * 0.5, CALM_SKY[1], seed=3)
    paint_ruins(sketch, height * 0.2, NIGHT, seed=5)
    return sketch.finish()


def paint_bands(sketch: Sketch, colours: Sequence[Colour]) -> None:
    """Covers the sheet with the colours, from the zenith down to the horizon."""
    height = sketch.height
    for index, colour in enumerate(colours):
        top = height * (index / len(colours)) ** _DEPTH
        sketch.box(0, top, sketch.width, height, colour)
        for distance, thickness in _STRIPES if index else ():
            sketch.box(0, top - distance * height, sketch.width, thickness * height, colour)


def paint_stars(sketch: Sketch, left: int, colour: Colour) -> None:
    """Specks in the upper sky, to the right of `left`."""
    random = Random(1)
    for _star in range((sketch.width - left) // 16):
        place = random.uniform(left, sketch.width), random.uniform(0, sketch.height * 0.45)
        sketch.disc(place, random.choice((1, 1, 1.4, 2)), colour)


def paint_rays(sketch: Sketch, centre: Point, count: int, colour: Colour) -> None:
    """Rays from a point on the horizon, which fill half of the sky."""
    step = 180 / count
    for ray in range(count):
        start = step * (ray + 0.25) - 90
        ends = (polar(centre, 2 * sketch.width, angle) for angle in (start, start + step / 2))
        sketch.polygon([centre, *ends], colour)


def paint_ruins(sketch: Sketch, tallest: float, colour: Colour, seed: int) -> None:
    """The broken skyline of the old world, along the foot of the sheet."""
    random, x, ground = Random(seed), -10.0, sketch.height
    sketch.box(0, ground - tallest * 0.22, sketch.width, tallest, colour)
    while x < sketch.width:
        width = random.uniform(0.2, 0.5) * tallest
        top = ground - random.uniform(0.3, 1) * tallest
        roof = [
            (x + width * part, top + random.uniform(0, 0.5) * width) for part in (0, 0.4, 0.6, 1)
        ]
        sketch.polygon([(x, ground), *roof, (x + width, ground)], colour)
        x += width * random.uniform(0.9, 2.2)
