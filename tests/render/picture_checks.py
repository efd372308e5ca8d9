"""Ways to look into a picture."""

from collections.abc import Callable
from io import BytesIO
from itertools import combinations
from unittest.mock import patch

from PIL import Image, ImageChops

from render.pictures import Picture
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import MARK
from render.pictures.kit.geometry import Rect


def pixels(picture: Picture) -> Image.Image:
    return Image.open(BytesIO(picture.png))


def canvas_of(draw: Callable[..., Picture], *arguments: object) -> Canvas:
    """What a drawing function has laid out, without the time it takes to make a PNG of it."""
    with patch.object(Canvas, "finish", autospec=True) as finish:
        draw(*arguments)
    return finish.call_args.args[0]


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
    return [
        (one, other)
        for (one, a), (other, b) in combinations(boxes, 2)
        if a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom
    ]


def assert_legible(canvas: Canvas, share_of_width: float) -> None:
    assert cut_texts(canvas) == []
    assert collisions(canvas) == []
    for writing in canvas.writings:
        assert writing.block.style.size >= share_of_width * canvas.width, writing.text
        assert 0 <= writing.rect.x <= writing.rect.right <= canvas.width, writing.text


def white_pixels(draw: Callable[..., Picture], *arguments: object) -> int:
    counts = canvas_of(draw, *arguments).image().getcolors(1 << 16)
    return sum(count for count, colour in counts if colour == MARK)


def difference(one: Canvas, other: Canvas, ignoring: tuple[Rect, ...] = ()) -> Rect | None:
    """The bounds of the pixels that differ."""
    first, second = one.image(), other.image()
    assert first.size == second.size
    changed = ImageChops.difference(first, second)
    for rect in ignoring:
        changed.paste(0, (rect.x, rect.y, rect.right, rect.bottom))
    if bounds := changed.getbbox():
        left, top, right, bottom = bounds
        return Rect(left, top, right - left, bottom - top)
    return None
