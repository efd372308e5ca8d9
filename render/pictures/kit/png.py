"""Encoding with one fixed palette, which is several times quicker than finding one per picture."""

from functools import cache
from heapq import heappop, heappush
from io import BytesIO
from itertools import chain, repeat
from math import dist, inf
from threading import Lock

from PIL import Image

from render.pictures.kit.artwork import ARTWORK, path_colours
from render.pictures.kit.colours import (
    INK,
    MARK,
    MUTED,
    NIGHT,
    PANEL,
    RAISED,
    SURFACES,
    TINT,
    Colour,
    sky_of,
    wash,
)
from render.pictures.kit.icons import icon_colours

# Level 1 takes half the time of level 4, for a fifth more bytes.
_COMPRESSION = 1
_PALETTE_SIZE = 256
_STEPS = 16
# Most edges are those of text, so its shades are spaced this much more finely.
_TEXT_WEIGHT = 2.0

# Pillow fills a look-up table inside the palette as it meets new colours.
_lookup = Lock()


def indexed(image: Image.Image) -> Image.Image:
    """The image in the palette's colours, which takes a quarter of the memory."""
    with _lookup:
        return image.quantize(palette=_palette(), dither=Image.Dither.NONE)


def encode(image: Image.Image) -> bytes:
    """The image as a palette PNG."""
    png = BytesIO()
    indexed(image).save(png, "PNG", compress_level=_COMPRESSION)
    return png.getvalue()


def _looked_up(colour: Colour) -> Colour:
    """The colour as Pillow looks it up in a palette: without its two lowest bits."""
    red, green, blue = (level & ~3 for level in colour)
    return red, green, blue


def _is_crowded(colour: Colour, others: set[Colour]) -> bool:
    """Whether Pillow would take a neighbour for it, even with the colour itself in the palette."""
    point = _looked_up(colour)
    return any(dist(point, other) <= dist(point, colour) for other in others - {colour})


def flat_colours() -> set[Colour]:
    """Every colour that fills an area, and so must come through the palette unchanged."""
    seat_panels = (wash(colour, TINT) for colour in path_colours().values())
    skies = (band for colour in path_colours().values() for band in sky_of(colour))
    return {*SURFACES, *seat_panels, *skies, *path_colours().values(), *icon_colours(), MARK}


@ARTWORK.clears
@cache
def _palette() -> Image.Image:
    """Every flat colour, then the shades at the edges of letters and icons that need it most."""
    inks = sorted({*icon_colours(), MARK})
    flat = flat_colours()
    chosen = sorted(flat | {_looked_up(colour) for colour in flat if _is_crowded(colour, flat)})
    weights = {
        wash(ink, step / _STEPS, ground): _TEXT_WEIGHT if ink in (INK, MUTED) else 1.0
        for ink in inks
        for ground in (NIGHT, PANEL, RAISED)
        for step in range(1, _STEPS)
    }
    _add_worst_served(chosen, weights)
    palette = Image.new("P", (1, 1))
    palette.putpalette(list(chain.from_iterable(chosen)))
    return palette


def _add_worst_served(chosen: list[Colour], weights: dict[Colour, float]) -> None:
    """Fills the palette, each time with the shade whose weighted distance from it is greatest."""
    # A shade's distance only shrinks as colours are added, so it is brought up to date only when
    # it comes to the top. An entry has the negated distance, a tie-break, the shade, and how many
    # of the chosen colours that distance takes into account.
    queue = [(-inf, order, shade, 0) for order, shade in enumerate(weights)]
    while len(chosen) < _PALETTE_SIZE:
        negated, order, shade, compared = heappop(queue)
        if compared == len(chosen):
            chosen.append(shade)
        else:
            error = weights[shade] * min(map(dist, repeat(shade), chosen[compared:]))
            heappush(queue, (max(negated, -error), order, shade, len(chosen)))
