"""Smooth shapes as cached masks: drawn large once, then reduced."""

from functools import lru_cache
from math import cos, radians, sin

from PIL import Image, ImageDraw

SUPERSAMPLING = 4
HEXAGON_WIDTH = cos(radians(30))


@lru_cache(maxsize=64)
def corner_masks(radius: int, *, cut: bool) -> tuple[Image.Image, ...]:
    """Round or `cut` corners: upper left, upper right, lower left, lower right."""
    side = 2 * radius * SUPERSAMPLING
    large = Image.new("L", (side, side))
    if cut:
        ImageDraw.Draw(large).regular_polygon((side / 2, side / 2, side / 2), 4, 45, 255)
    else:
        ImageDraw.Draw(large).ellipse((0, 0, side - 1, side - 1), 255)
    whole = large.reduce(SUPERSAMPLING)
    return tuple(
        whole.crop((x, y, x + radius, y + radius)) for y in (0, radius) for x in (0, radius)
    )


@lru_cache(maxsize=256)
def plate_mask(width: int, height: int, radius: int, cut: bool) -> Image.Image:
    """A rectangle with round or cut corners."""
    mask = Image.new("L", (width, height), 255)
    places = ((x, y) for y in (0, height - radius) for x in (0, width - radius))
    for place, corner in zip(places, corner_masks(radius, cut=cut), strict=True):
        mask.paste(corner, place)
    return mask


@lru_cache(maxsize=128)
def hexagon_mask(radius: int) -> Image.Image:
    """A hexagon standing on a corner, in a square of twice the radius."""
    reach = radius * SUPERSAMPLING
    rounding = reach / 7
    inner = reach - rounding
    corners = [
        (reach + inner * sin(radians(angle)), reach - inner * cos(radians(angle)))
        for angle in range(0, 360, 60)
    ]
    large = Image.new("L", (2 * reach, 2 * reach))
    rounded_polygon(large, corners, rounding)
    return large.reduce(SUPERSAMPLING)


def hexagon_middle(radius: int) -> tuple[int, int]:
    """Half the width and half the height of a rectangle that lies wholly inside that hexagon."""
    return max(0, int(radius * 0.8) - 1), radius // 2


@lru_cache(maxsize=128)
def hexagon_rim(radius: int) -> tuple[tuple[int, int, Image.Image], ...]:
    """The rest of it as four masks, each with its upper left corner as seen from the centre."""
    across, down = hexagon_middle(radius)
    boxes = (
        (-radius, -radius, radius, -down),
        (-radius, down, radius, radius),
        (-radius, -down, -across, down),
        (across, -down, radius, down),
    )
    whole = hexagon_mask(radius)
    return tuple(
        (left, top, whole.crop((radius + left, radius + top, radius + right, radius + bottom)))
        for left, top, right, bottom in boxes
    )


def stroke_mask(run: int, rise: int, width: int) -> Image.Image:
    """A line that goes `run` to the right and `rise` down, with `width` to spare on every side."""
    size = (run + 2 * width, abs(rise) + 2 * width)
    top = width + max(0, -rise)
    large = Image.new("L", (size[0] * SUPERSAMPLING, size[1] * SUPERSAMPLING))
    ends = [at * SUPERSAMPLING for at in (width, top, width + run, top + rise)]
    ImageDraw.Draw(large).line(ends, 255, width * SUPERSAMPLING)
    return large.reduce(SUPERSAMPLING)


def rounded_polygon(mask: Image.Image, corners: list[tuple[float, float]], radius: float) -> None:
    """Fills the polygon, grown by `radius` on every side."""
    draw = ImageDraw.Draw(mask)
    draw.polygon(corners, 255)
    draw.line([*corners, corners[0]], 255, round(2 * radius))
    for x, y in corners:
        draw.ellipse((x - radius, y - radius, x + radius - 1, y + radius - 1), 255)
