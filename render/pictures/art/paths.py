"""Each Path's banner and homeland, and the dawn that greets a winner."""

from functools import lru_cache
from math import sin

from PIL import Image

from render.pictures.art import sky
from render.pictures.kit.artwork import ARTWORK, path_colour
from render.pictures.kit.colours import NIGHT, SUN, sky_of
from render.pictures.kit.sketch import Point, Sketch, polar

# The right half of a banner's foot, from its edge to the middle: shares of half its width and of
# the foot's depth. A leaf's tip, a swallowtail, a cog's teeth and flames.
_FEET: dict[str, tuple[Point, ...]] = {
    "harmony": ((1, 0), (0.93, 0.25), (0.76, 0.48), (0.5, 0.66), (0.22, 0.8), (0, 1)),
    "dominance": ((1, 1), (0, 0.25)),
    "progress": ((1, 0.9), (0.68, 0.9), (0.58, 0.35), (0.32, 0.35), (0.22, 0.9), (0, 0.9)),
    "salvation": ((1, 0.7), (0.74, 0.2), (0.5, 0.85), (0.26, 0.3), (0, 1)),
}
_PLAIN_FOOT: tuple[Point, ...] = ((1, 0.3), (0.7, 0.9), (0, 0.9))
_TRIM = 4


def foot_depth(width: int) -> int:
    """How much of a banner's height its shaped foot takes."""
    return min(40, width // 4)


@ARTWORK.clears
@lru_cache(maxsize=64)
def banner(path: str, head: int, width: int, height: int, scale: float) -> Image.Image:
    """A hanging banner of dark cloth. Its trim and its top `head` units have the Path's colour."""
    sketch, colour, depth = Sketch(width, height, scale), path_colour(path), foot_depth(width)
    half, top = (width - _TRIM) / 2, height - depth - _TRIM
    foot = _FEET.get(path, _PLAIN_FOOT)
    right = [(width / 2 + half * across, top + depth * down) for across, down in foot]
    outline = [(width - _TRIM / 2, 0), *right, *((width - x, y) for x, y in reversed(right))]
    outline.append((_TRIM / 2, 0))
    sketch.polygon(outline, colour if head >= height else sky_of(colour)[2])
    sketch.line(outline, _TRIM, colour)
    if head < height:
        sketch.box(0, 0, width, head, colour)
    return sketch.finish()


@ARTWORK.clears
@lru_cache(maxsize=8)
def homeland(path: str, width: int, height: int, scale: float) -> Image.Image:
    """Where a Path lives: a forest, the ocean, the clouds or the mountains. Else the wasteland."""
    bands = sky_of(path_colour(path))
    sketch = Sketch(width, height, scale, bands[0])
    sky.paint_bands(sketch, bands[:4])
    sketch.disc((720, height - 40), 76, bands[4])
    sketch.disc((720, height - 40), 60, path_colour(path))
    sketch.look_from(720, height)
    match path:
        case "harmony":
            for x, size in ((-96, 62), (100, 58), (-52, 84), (56, 78)):
                sketch.glyph("forest", (x, 0), size, NIGHT)
            sketch.glyph("habitat-dome", (0, 0), 88, NIGHT)
        case "dominance":
            sketch.glyph("battleship", (0, 14), 128, NIGHT)
            waves = [(x, -12 - 9 * abs(sin(x / 14))) for x in range(-720, width, 3)]
            sketch.polygon([(-720, 0), *waves, (width, 0)], NIGHT)
        case "progress":
            sketch.glyph("zeppelin", (-44, -66), 104, NIGHT)
            sketch.glyph("zeppelin", (44, -42), 56, NIGHT)
            for index, x in enumerate(range(-120, 130, 30)):
                sketch.disc((x, 2), 14 + index * 7 % 15, NIGHT)
        case "salvation":
            peaks = ((-170, 0), (-104, -44), (-80, -32), (-34, -92), (-4, -52), (14, -64))
            sketch.polygon([*peaks, (48, -30), (76, -54), (140, 0)], NIGHT)
    sketch.look_from(0, 0)
    if path not in _FEET:
        sky.paint_ruins(sketch, 30, NIGHT, seed=2)
    sketch.box(0, height - 6, width, height, NIGHT)
    return sketch.finish()


@ARTWORK.clears
@lru_cache(maxsize=4)
def dawn(path: str, width: int, height: int, scale: float) -> Image.Image:
    """Sunrise in a Path's colour over the ruins, with laurels in the middle and ships leaving."""
    bands = sky_of(path_colour(path))
    sketch = Sketch(width, height, scale, bands[1])
    middle = (width / 2, height - 56)
    sky.paint_rays(sketch, middle, 13, bands[2])
    for radius, colour in ((172, bands[3]), (146, bands[4])):
        sketch.disc(middle, radius, colour)
    for x, up, size in ((130, 190, 64), (262, 130, 40), (790, 150, 44), (916, 200, 68)):
        tail = (x - size * 0.4, height - up)
        ground = (polar(tail, 1.5 * up, angle) for angle in (221, 227))
        sketch.polygon([tail, *ground], bands[4])
        sketch.glyph("rocket-launch", (x, height - up), size, SUN)
    sky.paint_ruins(sketch, 96, bands[3], seed=3)
    sky.paint_ruins(sketch, 54, NIGHT, seed=5)
    sketch.glyph("laurels", (width / 2, height - 2), 250, SUN)
    return sketch.finish()
