"""A sheet for scenery: flat shapes in the layout's units, drawn large and reduced to be smooth."""

from collections.abc import Iterable
from functools import lru_cache
from math import cos, radians, sin

from PIL import Image, ImageDraw

from render.pictures.kit.colours import Colour
from render.pictures.kit.fonts import glyph_mask

Point = tuple[float, float]

_FINE = 3


class Sketch:
    """A drawing of `width` by `height` units, each of which becomes `scale` pixels.

    Without a `ground` it is transparent.
    """

    def __init__(self, width: int, height: int, scale: float, ground: Colour | None = None) -> None:
        self.width, self.height = width, height
        size = (round(width * scale) * _FINE, round(height * scale) * _FINE)
        self._image = Image.new("RGB", size, ground) if ground else Image.new("RGBA", size)
        self._draw = ImageDraw.Draw(self._image)
        self._pixels = scale * _FINE
        self.look_from(0, 0)

    def look_from(self, x: float, y: float, zoom: float = 1) -> None:
        """Puts the origin of later shapes at a point of the sheet, and scales them."""
        self._x, self._y, self._unit = x * self._pixels, y * self._pixels, zoom * self._pixels

    def polygon(self, corners: Iterable[Point], colour: Colour) -> None:
        self._draw.polygon([self._at(*corner) for corner in corners], colour)

    def box(self, x: float, y: float, width: float, height: float, colour: Colour) -> None:
        self._draw.rectangle((self._at(x, y), self._at(x + width, y + height)), colour)

    def line(self, points: Iterable[Point], width: float, colour: Colour) -> None:
        path = [self._at(*point) for point in points]
        self._draw.line(path, colour, round(width * self._unit), "curve")

    def disc(self, centre: Point, radius: float, colour: Colour) -> None:
        self._draw.circle(self._at(*centre), radius * self._unit, colour)

    def arc(
        self,
        centre: Point,
        radius: float,
        angles: tuple[float, float],
        width: float,
        colour: Colour,
    ) -> None:
        """Part of a ring, between two angles as `polar` counts them."""
        start, end = angles
        steps = [start + (end - start) * step / 12 for step in range(13)]
        outer = [polar(centre, radius + width / 2, angle) for angle in steps]
        inner = [polar(centre, radius - width / 2, angle) for angle in reversed(steps)]
        self.polygon([*outer, *inner], colour)

    def glyph(self, name: str, foot: Point, size: float, colour: Colour) -> None:
        """An icon, standing on the point."""
        mask = _glyph_mask(name, round(size * self._unit))
        x, y = self._at(*foot)
        self._draw.bitmap((round(x - mask.width / 2), round(y - mask.height)), mask, colour)

    def finish(self) -> Image.Image:
        return self._image.reduce(_FINE)

    def _at(self, x: float, y: float) -> Point:
        return self._x + x * self._unit, self._y + y * self._unit


# The four Paths' scenery has the same ships and laurels.
_glyph_mask = lru_cache(maxsize=16)(glyph_mask)


def polar(centre: Point, distance: float, angle: float) -> Point:
    """The point at a distance from the centre, so many degrees clockwise from straight up."""
    x, y = centre
    return x + distance * sin(radians(angle)), y - distance * cos(radians(angle))
