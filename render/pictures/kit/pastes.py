"""A picture as a list of pastes, and turning that into pixels.

A paste holds the arguments of `Image.im.paste`, in which `Image.paste` ends. That spares its
checks, which add a third to the time. And unlike an image, its `im` can be hashed, by identity.
"""

from functools import lru_cache
from typing import NamedTuple, NewType

from PIL import Image

from render.pictures.kit.artwork import ARTWORK
from render.pictures.kit.colours import NIGHT, Colour
from render.pictures.kit.png import encode

Paste = NewType("Paste", tuple[object, ...])
# A colour, or an RGB or RGBA image.
Source = Colour | Image.Image


def filled(colour: Colour, left: int, top: int, right: int, bottom: int) -> Paste:
    """A rectangle of one colour."""
    return Paste((colour, (left, top, right, bottom)))


def laid(image: Image.Image, left: int, top: int) -> Paste:
    """An RGB or RGBA image, with its upper left corner at the point."""
    if image.mode == "RGBA":
        return through(image, left, top, image)
    return Paste((image.im, (left, top, left + image.width, top + image.height)))


def through(source: Source, left: int, top: int, mask: Image.Image) -> Paste:
    """A paste through a mask whose upper left corner is at the point."""
    width, height = mask.size
    pixels = source if isinstance(source, tuple) else source.im
    return Paste((pixels, (left, top, left + width, top + height), mask.im))


def centred(source: Source, x: int, y: int, mask: Image.Image) -> Paste:
    """A paste through a mask whose middle is at the point."""
    width, height = mask.size
    return through(source, x - width // 2, y - height // 2, mask)


class Painting(NamedTuple):
    """All that makes a picture's pixels."""

    size: tuple[int, int]
    pastes: tuple[Paste, ...]

    def image(self) -> Image.Image:
        image = Image.new("RGB", self.size, NIGHT)
        paste = image.im.paste
        for arguments in self.pastes:
            paste(*arguments)
        return image


@ARTWORK.clears
@lru_cache(maxsize=8)
def png_of(painting: Painting) -> bytes:
    """The painting, encoded. Many steps of a turn leave the board that is shown as it was."""
    return encode(painting.image())
