"""The Capital under its sky: the asteroid nears, strikes, and the towers fall one by one."""

from collections.abc import Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from PIL import Image

from engine.model.terms import ERAS
from render.pictures.art import sky, towers
from render.pictures.kit.artwork import ARTWORK
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import (
    BURNING_SKY,
    CALM_SKY,
    EMBER,
    FLAME,
    NIGHT,
    RAISED,
    SUN,
    TIME,
    Colour,
)
from render.pictures.kit.geometry import MARGIN, Rect
from render.pictures.kit.png import indexed
from render.pictures.kit.sketch import Point, Sketch, polar

# The city's own units, in which a district stands over its Action's hexes on the overview.
_CITY = 1000
_DISTRICT = 320
# A district with room for its smoke.
_SHEET = (360, 170)
_SPIRE = 660
_SUN: Point = (_SPIRE, -168)
_CRATER: Point = (820, 0)
_LEANS = ((-5, 4, -3), (6, -6, -4), (5, -3, 7))


class Capital(NamedTuple):
    """All that the landscape around the towers depends on."""

    era: int
    # How many Eras are left after this one until the Impact, or None if none is ahead.
    eras_to_impact: int | None
    struck: bool
    # The moment of the Impact itself.
    blast: bool = False


def paint_capital(
    canvas: Canvas,
    capital: Capital,
    fallen: Sequence[tuple[bool, ...]],
    height: int,
    left: int,
    zoom: float,
) -> None:
    """Fills the canvas's top. The city begins at `left`, and has `zoom` times its full size.

    `fallen` tells by Capital Action and space whether that tower has fallen. It differs from game
    to game, so the districts are drawn and cached apart from the landscape.
    """
    canvas.scenery(partial(_landscape, capital, left, zoom), Rect(0, 0, canvas.width, height))
    width, tall = (round(side * zoom) for side in _SHEET)
    for index, flags in enumerate(fallen):
        place = Rect(left + round(index * _DISTRICT * zoom), height - tall, width, tall)
        canvas.scenery(partial(_district, index, flags, capital.struck), place)


@ARTWORK.clears
@lru_cache(maxsize=4)
def _landscape(
    capital: Capital, left: int, zoom: float, width: int, height: int, scale: float
) -> Image.Image:
    """Only the latest few are kept in full colour."""
    return _indexed_landscape(capital, left, zoom, width, height, scale).convert("RGB")


@ARTWORK.clears
@lru_cache(maxsize=48)
def _indexed_landscape(
    capital: Capital, left: int, zoom: float, width: int, height: int, scale: float
) -> Image.Image:
    bands = BURNING_SKY if capital.struck else CALM_SKY
    sketch = Sketch(width, height, scale, bands[0])
    sky.paint_bands(sketch, bands)
    sky.paint_stars(sketch, round(left + 560 * zoom), bands[-2])

    sketch.look_from(left, height, zoom)
    if capital.blast:
        _paint_blast(sketch)
    else:
        _paint_dial(sketch, capital, bands[3])
    if capital.eras_to_impact is not None:
        _paint_asteroid(sketch, capital.eras_to_impact)

    sketch.look_from(0, 0)
    sky.paint_ruins(sketch, 100 * zoom, bands[3], seed=3)
    sky.paint_ruins(sketch, 58 * zoom, bands[2], seed=5)
    sketch.look_from(left, height - 6 * zoom, zoom)
    if capital.struck:
        towers.paint_broken_spire(sketch, _SPIRE)
    else:
        towers.paint_spire(sketch, _SPIRE)
        # The monorail.
        sketch.box(50, -40, _CITY - 100, 5, NIGHT)
    sketch.look_from(0, 0)
    sky.paint_ruins(sketch, 26 * zoom, NIGHT, seed=7)
    sketch.box(0, height - 10 * zoom, width, height, NIGHT)
    return indexed(sketch.finish())


def _paint_dial(sketch: Sketch, capital: Capital, unlit: Colour) -> None:
    """The sun in a time rift: a ring with a part for each Era, lit up to the present one."""
    sketch.disc(_SUN, 94, EMBER if capital.struck else SUN)
    step = 252 / ERAS
    for era in range(ERAS):
        start = step * era - 126
        sketch.arc(
            _SUN, 112, (start + 2, start + step - 2), 13, TIME if era < capital.era else unlit
        )
    for tick in range(-126, 127, 9):
        sketch.line([polar(_SUN, 126, tick), polar(_SUN, 133, tick)], 2, unlit)


def _paint_asteroid(sketch: Sketch, eras_left: int) -> None:
    nearness = max(0, 3 - eras_left)
    radius = 9 + 7 * nearness
    head = (930 - 22 * nearness, -284 + 17 * nearness)
    for colour, width, length in ((EMBER, 1.4, 11), (FLAME, 1.2, 7), (SUN, 1.08, 3.6)):
        sides = [polar(head, radius * width, angle) for angle in (-36, 144)]
        sketch.polygon([*sides, polar(head, radius * length, 54)], colour)
        sketch.disc(head, radius * width, colour)
    bumps = (0.95, 0.8, 0.98, 0.85, 1, 0.82, 0.96, 0.9, 0.78)
    sketch.polygon([polar(head, radius * bump, 40 * i) for i, bump in enumerate(bumps)], RAISED)
    for angle, size in ((20, 0.2), (150, 0.26), (270, 0.16)):
        sketch.disc(polar(head, radius * 0.45, angle), radius * size, NIGHT)


def _paint_blast(sketch: Sketch) -> None:
    """The asteroid's trail, and a burst where it ends."""
    for colour, reach in ((BURNING_SKY[3], 440), (EMBER, 340), (FLAME, 260), (SUN, 180)):
        spikes = [reach * (1, 0.62, 0.84, 0.58)[index % 4] for index in range(37)]
        burst = [polar(_CRATER, spike, 5 * index - 90) for index, spike in enumerate(spikes)]
        sketch.polygon(burst, colour)
    for colour, spread in ((FLAME, 3.4), (SUN, 1.6)):
        ends = [polar(_CRATER, 700, 19 + side) for side in (-spread, spread)]
        sketch.polygon([(_CRATER[0] - 40, 0), *ends, (_CRATER[0] + 40, 0)], colour)
    for index in range(15):
        rock = polar(_CRATER, 210 + 53 * (index * 7 % 4), 8 * index - 52)
        size = 5 + index * 5 % 8
        sketch.polygon([polar(rock, size, 31 * index + turn) for turn in (0, 80, 170, 280)], NIGHT)


@lru_cache(maxsize=64)
def _district(
    index: int, fallen: tuple[bool, ...], struck: bool, width: int, height: int, scale: float
) -> Image.Image:
    """The towers of one Capital Action."""
    sketch, zoom = Sketch(width, height, scale), height / _SHEET[1]
    sketch.look_from(0, height - 6 * zoom, zoom)
    for space, (profile, is_fallen) in enumerate(
        zip(towers.DISTRICTS[index], fallen, strict=False)
    ):
        x = MARGIN + _DISTRICT * (space + 0.5) / len(fallen)
        if is_fallen:
            towers.paint_fallen_tower(sketch, x, profile)
        elif struck:
            towers.paint_burning_tower(sketch, x, profile, _LEANS[index][space])
        else:
            towers.paint_tower(sketch, x, profile)
    return sketch.finish()
