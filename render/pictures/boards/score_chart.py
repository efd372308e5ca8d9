"""The scores by Era as a line chart, on which every point is a Path's sign."""

from collections.abc import Sequence
from itertools import count, pairwise

from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import FAINT, INK, MUTED, NIGHT, RAISED
from render.pictures.kit.geometry import PADDING, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts.icon_rows import numeral
from render.pictures.parts.scene import Scene
from render.pictures.parts.widgets import path_badge

Point = tuple[int, int]

_HEIGHT = 420
_AXIS_WIDTH = 64
_MOST_STEPS = 6
_BADGE = 20
_STROKE = 5
_NOTE = Style(30, MUTED, "medium")


def draw_chart(canvas: Canvas, scene: Scene, by_era: Sequence[Sequence[int]]) -> None:
    panel = canvas.next_row(_HEIGHT, 12)
    canvas.panel(panel)
    axis, plot = panel.inset(PADDING).strip(38, _HEIGHT - 116).split(_AXIS_WIDTH, 10)
    all_totals = [total for totals in by_era for total in totals]
    ticks = round_ticks(min(0, *all_totals), max(10, *all_totals))

    def height_of(total: int) -> int:
        return plot.bottom - plot.height * (total - ticks[0]) // (ticks[-1] - ticks[0])

    # Signs move sideways within their Era's band.
    columns = plot.columns(len(by_era), 8)
    for column in columns:
        canvas.panel(column.strip(-28, column.height + 96), NIGHT)
    for tick in ticks:
        y = height_of(tick)
        canvas.rule(Rect(plot.x, y - 1, plot.width, 2), RAISED if tick else FAINT)
        canvas.write(numeral(tick), axis._replace(y=y - 18, height=36), _NOTE, "right")

    points = []
    for era, column in enumerate(columns, 1):
        label, style = _("Era {era}").format(era=era), _NOTE
        if era == len(by_era):
            # Translators: The last column of the chart: about 8 letters.
            label, style = _("Final") if scene.over else _("Now"), Style(30, INK)
        canvas.write(label, column.below(40, 26), style, "centre")
        points.append(_spread(column, [height_of(total) for total in by_era[era - 1]]))

    for seat in scene.seats:
        for (before, after), (start, end) in zip(pairwise(by_era), pairwise(points), strict=True):
            # Players who stay level get strokes side by side, not one on top of the other.
            level = [s for s in scene.seats if (before[s], after[s]) == (before[seat], after[seat])]
            shift = (2 * level.index(seat) + 1 - len(level)) * (_STROKE + 2) // 2
            ends = [(x, y + shift) for x, y in (start[seat], end[seat])]
            canvas.stroke(ends[0], ends[1], _STROKE, scene.colour(seat))
    for column_points in points:
        for point in column_points:
            canvas.hexagon(*point, _BADGE + 3, NIGHT)
        for seat, point in enumerate(column_points):
            path_badge(canvas, scene, seat, *point, _BADGE)


def round_ticks(low: int, high: int) -> range:
    """A few round numbers that span these two."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    scales = (range(low // step * step, high + step, step) for step in steps)
    return next(scale for scale in scales if len(scale) <= _MOST_STEPS + 1)


def _spread(column: Rect, heights: list[int]) -> list[Point]:
    """Each seat's point in a column. Signs that would cover each other move sideways."""
    lanes: dict[int, int] = {}
    clusters: list[list[int]] = []
    for seat in sorted(range(len(heights)), key=heights.__getitem__):
        near = {lanes[other] for other in lanes if heights[seat] - heights[other] < 2 * _BADGE - 4}
        lanes[seat] = next(lane for lane in count() if lane not in near)
        if not near:
            clusters.append([])
        clusters[-1].append(seat)
    points = {}
    for cluster in clusters:
        last = max(lanes[seat] for seat in cluster)
        pitch = min(2 * _BADGE - 3, (column.width - 2 * _BADGE + 4) // max(1, last))
        for seat in cluster:
            points[seat] = column.centre[0] + (2 * lanes[seat] - last) * pitch // 2, heights[seat]
    return [points[seat] for seat in range(len(heights))]
