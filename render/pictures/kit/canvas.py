"""A surface whose height is known only at the end: it lists what to paste, then pastes it."""

from collections.abc import Callable
from functools import lru_cache
from typing import Literal, NamedTuple

from msgspec import Struct
from PIL import Image

from render.catalogue import language
from render.pictures.kit.artwork import ARTWORK
from render.pictures.kit.colours import MARK, PANEL, TIME, Colour
from render.pictures.kit.fonts import text_ink
from render.pictures.kit.geometry import MARGIN, Rect
from render.pictures.kit.icons import icon
from render.pictures.kit.pastes import Painting, Paste, centred, filled, laid, png_of, through
from render.pictures.kit.shapes import (
    corner_masks,
    hexagon_middle,
    hexagon_rim,
    plate_mask,
    stroke_mask,
)
from render.pictures.kit.typesetting import (
    ELLIPSIS,
    Block,
    Line,
    Style,
    icon_size,
    line_height,
    line_width,
    narrowed,
    piece_width,
    typeset,
)

Align = Literal["left", "centre", "right"]
# Draws scenery, given its width and height in units and the pixels to a unit.
Scenery = Callable[[int, int, float], Image.Image]

MAX_ALT_LENGTH = 1024
PORTRAIT_WIDTH = 1000
# 3% of the width, which is about 12 px on a phone.
PORTRAIT_TEXT = 30
# Pixels to a unit. Fewer pixels are quicker to encode, and 750 are plenty for a phone.
PORTRAIT_SCALE = 0.75
RADIUS = 12
EDGE_WIDTH = 2
MARK_WIDTH = 4
# A long name is cut short rather than set much smaller than its neighbours.
_LABEL_SHRINK = 0.8
_FOOT = 14
# Below this many pixels, one paste through a mask is quicker than seven without.
_SMALL_PLATE = 800


class Picture(Struct, frozen=True):
    """A finished picture, ready to be attached to a message."""

    filename: str
    png: bytes
    alt: str


class Writing(NamedTuple):
    """A text as it was set, by which a layout can be checked without reading pixels."""

    text: str
    block: Block
    rect: Rect


class Canvas:
    """A picture in the making, which grows downward as rows are added.

    It is laid out in units, each of `scale` pixels. Its methods only list what to paint. `finish`
    paints it, once the height is known.
    """

    def __init__(
        self,
        width: int = PORTRAIT_WIDTH,
        smallest_text: int = PORTRAIT_TEXT,
        scale: float = PORTRAIT_SCALE,
    ) -> None:
        self.width = width
        self.smallest_text = smallest_text
        self.scale = scale
        self.writings: list[Writing] = []
        self._behind: list[Paste] = []
        self._front: list[Paste] = []
        self._bottom = MARGIN // 2

    @property
    def height(self) -> int:
        return self._bottom + _FOOT

    def next_row(self, height: int, gap: int = 8) -> Rect:
        """A band between the margins, below all that has been drawn."""
        return Rect(MARGIN, self._bottom + gap, self.width - 2 * MARGIN, height)

    def panel(
        self,
        rect: Rect,
        fill: Colour = PANEL,
        edge: Colour | None = None,
        *,
        radius: int = RADIUS,
        marked: bool = False,
        behind: bool = False,
    ) -> None:
        """A plate with cut corners, outlined in `edge` or, if it is `marked`, in white.

        With a radius of its whole height its ends are round. A panel `behind` lies under all
        others, so it can be sized after its contents.
        """
        layer = self._behind if behind else self._front
        self._bottom = max(self._bottom, rect.bottom)
        cut = radius < rect.height
        rect = self._in_pixels(rect)
        radius = max(1, min(self._pixels(radius), rect.width // 2, rect.height // 2))
        border = MARK if marked else edge
        if border:
            layer += _plate(rect, border, radius, cut)
            width = self._pixels(outline_width(marked=marked, edged=True))
            rect = rect.inset(width, width)
            radius = min(radius - width // 2, rect.width // 2, rect.height // 2)
        layer += _plate(rect, fill, max(1, radius), cut)

    def rule(self, rect: Rect, colour: Colour) -> None:
        """A plain rectangle, such as a dividing line."""
        x, y, width, height = self._in_pixels(rect)
        self._front.append(filled(colour, x, y, x + width, y + height))

    def stroke(
        self, one: tuple[int, int], other: tuple[int, int], width: int, colour: Colour
    ) -> None:
        """A straight line between two points."""
        (left, start), (right, end) = sorted(tuple(map(self._pixels, at)) for at in (one, other))
        width = self._pixels(width)
        mask = stroke_mask(right - left, end - start, width)
        self._front.append(through(colour, left - width, min(start, end) - width, mask))

    def hexagon(self, x: int, y: int, radius: int, colour: Colour) -> None:
        self._front += _hexagon(self._pixels(x), self._pixels(y), self._pixels(radius), colour)

    def icon(
        self, name: str, x: int, y: int, size: int, tint: Colour | None = None, faded: bool = False
    ) -> None:
        """An icon, centred on the point."""
        sprite = icon(name, self._pixels(size), tint, faded)
        self._front.append(centred(sprite, self._pixels(x), self._pixels(y), sprite))

    def scenery(self, draw: Scenery, rect: Rect) -> None:
        """A drawing that fills the rectangle. What is added later lies on top of it."""
        self._bottom = max(self._bottom, rect.bottom)
        self._paste_scenery(draw, rect)

    def fit(self, markup: str, style: Style, width: int, lines: int = 1) -> Block:
        """Markup set to fit the width, by wrapping, shrinking, narrowing and at last cutting."""
        block = typeset(markup, style, width, lines, self.smallest_text)
        return narrowed(markup, block.style, width, lines) if block.cut else block

    def fits(self, markup: str, style: Style, width: int, lines: int = 1) -> bool:
        """Whether markup fits without narrowing, which is only for where it has no other place."""
        return not typeset(markup, style, width, lines, self.smallest_text).cut

    def fit_tightly(self, markup: str, style: Style, width: int, lines: int) -> Block:
        """Like `fit`, but shrinks before it wraps, for where a further line adds height."""
        count = next((n for n in range(1, lines) if self.fits(markup, style, width, n)), lines)
        return self.fit(markup, style, width, count)

    def write(
        self, markup: str, rect: Rect, style: Style, align: Align = "left", lines: int = 1
    ) -> Rect:
        """Sets markup in the middle of the rectangle's height, and returns the part used."""
        return self._set(markup, self.fit(markup, style, rect.width, lines), rect, align)

    def paragraph(
        self, markup: str, rect: Rect, style: Style, align: Align = "left", lines: int = 4
    ) -> Rect:
        """Sets markup from the rectangle's top down, and returns it with the height used."""
        block = self.fit(markup, style, rect.width, lines)
        rect = rect.strip(0, block.height)
        self._set(markup, block, rect, align)
        return rect

    def label(self, text: str, rect: Rect, style: Style, align: Align = "left") -> Rect:
        """One line in which nothing is markup. Players' names are drawn only by this."""
        block = typeset(text, style, rect.width, 1, self.smallest_label(style), markup=False)
        if block.cut and not (narrow := narrowed(text, block.style, rect.width, 1, False)).cut:
            block = narrow
        return self._set(text, block, rect, align)

    def title(self, text: str, rect: Rect, style: Style) -> Rect:
        """A label in our own words, which is better small and narrow than cut."""
        block = typeset(text, style, rect.width, 1, self.smallest_text, markup=False)
        if block.cut:
            block = narrowed(text, block.style, rect.width, 1, markup=False)
        return self._set(text, block, rect, "left")

    def smallest_label(self, style: Style) -> int:
        """The size below which a label in this style is cut rather than shrunk."""
        return max(self.smallest_text, round(style.size * _LABEL_SHRINK))

    def image(self) -> Image.Image:
        return self._painting().image()

    def finish(self, filename: str, alt: str) -> Picture:
        """Paints and encodes the picture. An alt text that is too long for Discord is cut."""
        if len(alt) > MAX_ALT_LENGTH:
            alt = alt[: MAX_ALT_LENGTH - 1] + ELLIPSIS
        return Picture(filename, png_of(self._painting()), alt)

    def _painting(self) -> Painting:
        size = self._pixels(self.width), self._pixels(self.height)
        return Painting(size, (*self._behind, *self._front))

    def _set(self, text: str, block: Block, rect: Rect, align: Align) -> Rect:
        used, pastes = _lettering(block, rect, align, self.scale, language())
        self._front += pastes
        self.writings.append(Writing(text, block, used))
        self._bottom = max(self._bottom, rect.bottom)
        return used

    def _pixels(self, units: int) -> int:
        return _scaled(units, self.scale)

    def _in_pixels(self, rect: Rect) -> Rect:
        x, y = self._pixels(rect.x), self._pixels(rect.y)
        return Rect(x, y, self._pixels(rect.right) - x, self._pixels(rect.bottom) - y)

    def _paste_scenery(self, draw: Scenery, rect: Rect) -> None:
        image = draw(rect.width, rect.height, self.scale)
        self._front.append(laid(image, self._pixels(rect.x), self._pixels(rect.y)))


def outline_width(*, marked: bool, edged: bool) -> int:
    """How far a panel's outline reaches into it."""
    if marked:
        return MARK_WIDTH
    return EDGE_WIDTH if edged else 0


def _scaled(units: int, scale: float) -> int:
    return int(units * scale + 0.5)


@ARTWORK.clears
@lru_cache(maxsize=2048)
def _lettering(
    block: Block, rect: Rect, align: Align, scale: float, _language: str
) -> tuple[Rect, tuple[Paste, ...]]:
    """The part of the rectangle that a block takes, and its pastes.

    Most of a board's words stand where they stood last time. The Resources' icons have letters,
    which differ by language.
    """

    def left(width: int) -> int:
        slack = rect.width - width
        return rect.x + {"left": 0, "centre": slack // 2, "right": slack}[align]

    step = line_height(block.style.size)
    pastes: list[Paste] = []
    top = rect.y + (rect.height - block.height) // 2
    for index, line in enumerate(block.lines):
        x, y = left(line_width(line, block.style)), top + index * step + step // 2
        pastes += _line_pastes(line, x, y, block.style, scale)
    return Rect(left(block.width), top, block.width, block.height), tuple(pastes)


def _line_pastes(line: Line, x: int, y: int, style: Style, scale: float) -> list[Paste]:
    """A line that begins at `x`, with its middle at `y`."""
    pastes, middle = [], _scaled(y, scale)
    for piece in line:
        width = piece_width(piece, style)
        if piece.kind == "icon":
            size = _scaled(icon_size(piece.value, style.size), scale)
            sprite = icon(piece.value, size, faded=style.faded_icons)
            pastes.append(centred(sprite, _scaled(x + width // 2, scale), middle, sprite))
        elif piece.kind != "space":
            colour = TIME if piece.kind == "keyword" and not style.faded_icons else style.colour
            ink, left, top = text_ink(piece.value, style.size, style.weight, style.width, scale)
            pastes.append(through(colour, _scaled(x, scale) + left, middle + top, ink))
        x += width
    return pastes


@lru_cache(maxsize=1024)
def _plate(rect: Rect, colour: Colour, radius: int, cut: bool) -> tuple[Paste, ...]:
    """A rectangle with round or cut corners: its middle, its upper and lower edges, the corners."""
    left, top, right, bottom = rect.x, rect.y, rect.right, rect.bottom
    if rect.width * rect.height < _SMALL_PLATE:
        return (through(colour, left, top, plate_mask(rect.width, rect.height, radius, cut)),)
    corners = ((x, y) for y in (top, bottom - radius) for x in (left, right - radius))
    masks = corner_masks(radius, cut=cut)
    return (
        filled(colour, left, top + radius, right, bottom - radius),
        filled(colour, left + radius, top, right - radius, top + radius),
        filled(colour, left + radius, bottom - radius, right - radius, bottom),
        *(through(colour, x, y, mask) for (x, y), mask in zip(corners, masks, strict=True)),
    )


@lru_cache(maxsize=256)
def _hexagon(x: int, y: int, radius: int, colour: Colour) -> tuple[Paste, ...]:
    """A hexagon around the point. Its middle is filled, which is far quicker than a mask."""
    across, down = hexagon_middle(radius)
    return (
        filled(colour, x - across, y - down, x + across, y + down),
        *(through(colour, x + left, y + top, mask) for left, top, mask in hexagon_rim(radius)),
    )
