"""A picture as a list of pastes, and turning that into pixels."""

from dataclasses import dataclass, field
from functools import lru_cache

from PIL import Image

from render.pictures.kit.artwork import ARTWORK
from render.pictures.kit.colours import NIGHT, Colour
from render.pictures.kit.png import encode

# A colour or a sprite, a box in pixels, and any mask.
Paste = tuple[Colour | Image.Image, tuple[int, int, int, int], Image.Image | None]


def through(source: Colour | Image.Image, left: int, top: int, mask: Image.Image) -> Paste:
    """A paste through a mask whose upper left corner is at the point."""
    width, height = mask.size
    return source, (left, top, left + width, top + height), mask


def centred(source: Colour | Image.Image, x: int, y: int, mask: Image.Image) -> Paste:
    """A paste through a mask whose middle is at the point."""
    width, height = mask.size
    return through(source, x - width // 2, y - height // 2, mask)


@dataclass(unsafe_hash=True)
class Painting:
    """All that makes a picture's pixels. Two are equal if they paste the same objects alike."""

    size: tuple[int, int]
    pastes: list[Paste] = field(compare=False)
    # The ids stay those of the sprites and masks, since `pastes` keeps them alive.
    _identity: tuple[object, ...] = field(init=False)

    def __post_init__(self) -> None:
        self._identity = tuple(
            (source if isinstance(source, tuple) else id(source), box, id(mask))
            for source, box, mask in self.pastes
        )

    def image(self) -> Image.Image:
        image = Image.new("RGB", self.size, NIGHT)
        # `Image.paste` ends in this call, but its checks would add a third to the time.
        paste = image.im.paste
        for source, box, mask in self.pastes:
            if mask is not None:
                paste(source if isinstance(source, tuple) else source.im, box, mask.im)
            elif isinstance(source, tuple):
                paste(source, box)
            else:
                # Scenery may be kept in the palette's colours, which only this converts.
                image.paste(source, box)
        return image


@ARTWORK.clears
@lru_cache(maxsize=16)
def png_of(painting: Painting) -> bytes:
    """The painting, encoded. Many steps of a turn leave the board that is shown as it was."""
    return encode(painting.image())
