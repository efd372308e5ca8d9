"""Ways to look into a picture."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from unittest.mock import patch

from PIL import Image, ImageChops

from render.pictures import Picture
from render.pictures.kit.canvas import Canvas, _lettering
from render.pictures.kit.colours import MARK
from render.pictures.kit.geometry import Rect


def pixels(picture: Picture) -> Image.Image:
    return Image.open(BytesIO(picture.png))


@contextmanager
def layout_only() -> Iterator[None]:
    """Makes a drawing function return its file name, canvas and alt text, and paint nothing."""
    with (
        patch.object(Canvas, "finish", lambda canvas, file, alt: (file, canvas, alt)),
        # Uncached, or later pictures would have no words either.
        patch("render.pictures.kit.canvas._lettering", _lettering.__wrapped__),
        patch("render.pictures.kit.canvas._line_pastes", lambda *arguments: []),
        patch.object(Canvas, "_paste_scenery", lambda *arguments: None),
        patch("render.pictures.kit.canvas._plate", lambda *arguments: []),
    ):
        yield


def canvas_of(draw: Callable[..., Picture], *arguments: object) -> Canvas:
    """What a drawing function has laid out. It has no pixels to look at; `painted` has."""
    with layout_only():
        _file, canvas, _alt = draw(*arguments)
    canvas.image = None
    return canvas


def painted(draw: Callable[..., Picture], *arguments: object) -> Canvas:
    """The canvas with all that is on it, without the time it takes to make a PNG of it."""
    with patch.object(Canvas, "finish", lambda canvas, file, alt: canvas):
        return draw(*arguments)


def texts(canvas: Canvas) -> list[str]:
    return [writing.text for writing in canvas.writings]


def cut_texts(canvas: Canvas) -> list[str]:
    return [writing.text for writing in canvas.writings if writing.block.cut]


def collisions(canvas: Canvas) -> list[tuple[str, str]]:
    """Texts that run into each other. A line's box is a fifth taller than its letters."""
    boxes = [
        (writing.text, writing.rect.inset(0, writing.block.style.size // 5))
        for writing in canvas.writings
        if writing.rect.width
    ]
    boxes.sort(key=lambda box: box[1].y)
    found = []
    for index, (one, a) in enumerate(boxes, 1):
        for other, b in boxes[index:]:
            if b.y >= a.bottom:
                break
            if a.x < b.right and b.x < a.right and a.y < b.bottom:
                found.append((one, other))
    return found


def assert_legible(canvas: Canvas, share_of_width: float) -> None:
    assert cut_texts(canvas) == []
    assert collisions(canvas) == []
    for writing in canvas.writings:
        assert writing.block.style.size >= share_of_width * canvas.width, writing.text
        assert 0 <= writing.rect.x <= writing.rect.right <= canvas.width, writing.text


def white_pixels(draw: Callable[..., Picture], *arguments: object) -> int:
    counts = painted(draw, *arguments).image().getcolors(1 << 16)
    return sum(count for count, colour in counts if colour == MARK)


def difference(one: Canvas, other: Canvas, ignoring: tuple[Rect, ...] = ()) -> Rect | None:
    """The bounds of the pixels that differ, in the canvas's units."""
    first, second = one.image(), other.image()
    assert first.size == second.size
    changed = ImageChops.difference(first, second)
    for rect in ignoring:
        box = (rect.x, rect.y, rect.right, rect.bottom)
        changed.paste(0, tuple(round(edge * one.scale) for edge in box))
    if bounds := changed.getbbox():
        left, top, right, bottom = (round(edge / one.scale) for edge in bounds)
        return Rect(left, top, right - left, bottom - top)
    return None
