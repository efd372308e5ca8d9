"""The Capital's towers, whole, burning or fallen. Each stands on the ground line, at y = 0."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, radians, sin

from render.pictures.kit.colours import EMBER, FLAME, NIGHT, SMOKE, SUN, TIME, Colour
from render.pictures.kit.sketch import Point, Sketch

# A tower's right half from the ground up: how far it reaches from the axis, at what height.
Profile = Sequence[tuple[int, int]]

_ZIGGURAT = ((40, 0), (40, 44), (29, 44), (29, 80), (18, 80), (18, 106), (3, 106), (1, 130))
_FURNACE = ((38, 0), (25, 44), (20, 92), (30, 100), (30, 112), (22, 112), (22, 120))
_HALL = ((40, 0), (40, 34), (31, 46), (31, 88), (12, 108), (12, 116), (0, 126))
_DOME = ((44, 0), (44, 50), (41, 68), (33, 84), (20, 96), (3, 101), (1, 124))
_SAUCER = ((32, 0), (14, 26), (11, 84), (42, 98), (42, 106), (16, 118), (3, 120), (1, 146))
_TIERS = ((26, 0), (26, 30), (38, 36), (20, 48), (20, 62), (31, 68), (14, 80), (14, 92), (0, 112))
_OBELISK = ((30, 0), (19, 96), (0, 122))
_NEEDLE = ((34, 0), (18, 52), (28, 60), (28, 72), (13, 80), (7, 122), (0, 158))
_BULB = ((36, 0), (13, 34), (11, 70), (24, 78), (30, 94), (24, 110), (10, 119), (2, 120), (1, 140))
# By Capital Action, a tower for each of its spaces.
DISTRICTS = ((_ZIGGURAT, _FURNACE, _HALL), (_SAUCER, _TIERS, _DOME), (_OBELISK, _NEEDLE, _BULB))
# The World Council.
_SPIRE = (
    *((44, 0), (26, 70), (19, 150), (44, 166), (44, 178)),
    *((22, 190), (12, 196), (8, 236), (3, 240), (0, 290)),
)
_SNAPPED_AT = 146
_STUMP = 34


def paint_tower(sketch: Sketch, x: float, profile: Profile) -> None:
    sketch.polygon(_placed(_outline(profile), x), NIGHT)
    _paint_windows(sketch, x, profile, 0, (TIME, SUN, TIME))


def paint_burning_tower(sketch: Sketch, x: float, profile: Profile, lean: float) -> None:
    sketch.polygon(_placed(_outline(profile), x, lean), NIGHT)
    _paint_windows(sketch, x, profile, lean, (FLAME, NIGHT, EMBER, NIGHT))


def paint_fallen_tower(sketch: Sketch, x: float, profile: Profile) -> None:
    _paint_smoke(sketch, (x, -_STUMP - 20))
    _paint_fire(sketch, (x, -_STUMP / 2), 0.8)
    sketch.polygon(_placed(_stump(profile, _STUMP), x), NIGHT)


def paint_spire(sketch: Sketch, x: float) -> None:
    paint_tower(sketch, x, _SPIRE)
    sketch.box(x - 34, -174, 68, 4, TIME)


def paint_broken_spire(sketch: Sketch, x: float) -> None:
    """The spire's crown hangs from what is left of it."""
    _paint_fire(sketch, (x - 4, 8 - _SNAPPED_AT), 1)
    sketch.polygon(_placed(_stump(_SPIRE, _SNAPPED_AT), x), NIGHT)
    crown = [(reach, height - _SNAPPED_AT) for reach, height in _SPIRE if height > _SNAPPED_AT]
    hanging = _placed(_outline(crown), x + 30, 42)
    sketch.polygon([(across, down - _SNAPPED_AT - 2) for across, down in hanging], NIGHT)


def _outline(profile: Profile) -> list[Point]:
    return [*profile, *((-reach, height) for reach, height in reversed(profile))]


def _stump(profile: Profile, height: int) -> list[Point]:
    """The outline of a tower that has broken off at about this height."""
    kept = [point for point in profile if point[1] < height * 0.6]
    reach = _reach_at(profile, height * 0.7)
    edge = ((1, -14), (0.55, -4), (0.3, -20), (-0.1, -10), (-0.4, -16), (-0.75, 8), (-1, 2))
    jagged = [(reach * across, height + up) for across, up in edge]
    return [*kept, *jagged, *((-across, up) for across, up in reversed(kept))]


def _reach_at(profile: Profile, height: float) -> float:
    for (lower, foot), (upper, head) in pairwise(profile):
        if foot <= height < head:
            return lower + (upper - lower) * (height - foot) / (head - foot)
    return 0


def _placed(outline: Sequence[Point], x: float, lean: float = 0) -> list[Point]:
    """An outline on the sheet, with its foot at `x`, tipped so many degrees to the right."""
    along, across = cos(radians(lean)), sin(radians(lean))
    return [(x + reach * along + up * across, reach * across - up * along) for reach, up in outline]


def _paint_windows(
    sketch: Sketch, x: float, profile: Profile, lean: float, lights: Sequence[Colour]
) -> None:
    for storey, height in enumerate(range(24, profile[-1][1] - 30, 18)):
        reach = min(_reach_at(profile, height), _reach_at(profile, height + 8))
        count = int((2 * reach - 8) // 13)
        for window in range(count):
            left = (window - count / 2) * 13 + 4.5
            pane = [(left, height), (left + 4, height), (left + 4, height + 8), (left, height + 8)]
            if (storey + 2 * window) % 5:
                sketch.polygon(_placed(pane, x, lean), lights[(storey + window) % len(lights)])


def _paint_smoke(sketch: Sketch, source: Point) -> None:
    x, y = source
    for puff in range(8):
        centre = x + 0.7 * puff**2 + 5 * (puff % 2), y + 16 - 13 * puff
        sketch.disc(centre, 13 + 1.4 * puff, SMOKE)


def _paint_fire(sketch: Sketch, foot: Point, size: float) -> None:
    tongues = (
        (-28, 0),
        (-30, 30),
        (-18, 20),
        (-12, 54),
        (0, 32),
        (10, 66),
        (18, 28),
        (30, 42),
        (28, 0),
    )
    x, y = foot
    for colour, share in ((FLAME, size), (SUN, size * 0.55)):
        sketch.polygon([(x + across * share, y - up * share) for across, up in tongues], colour)
