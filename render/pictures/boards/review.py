"""The final scores that were to be expected through a game, as a line chart."""

from collections.abc import Sequence
from functools import partial
from itertools import groupby
from string import ascii_uppercase

from PIL import Image

from engine import View
from engine.agents.review import Review
from render.catalogue import _
from render.people import Name
from render.pictures.boards.score_chart import round_ticks
from render.pictures.kit.canvas import Canvas, Picture
from render.pictures.kit.colours import DANGER, INK, LINE, MUTED, NIGHT, PANEL, STAR, Colour
from render.pictures.kit.geometry import GAP, PADDING, Rect
from render.pictures.kit.sketch import Sketch
from render.pictures.kit.typesetting import Style
from render.pictures.parts.icon_rows import numeral
from render.pictures.parts.scene import Scene
from render.pictures.parts.widgets import draw_capital, path_badge, stencilled
from render.words.review.summary import chart_lines

Point = tuple[int, int]
Curve = tuple[list[Point], int, Colour]

_HEIGHT = 680
_AXIS_WIDTH = 64
# So that a VP or two do not look like a cliff.
_LEAST_MARGIN = 3
_BADGE = 24
_FLAG = 28
_NOTE = Style(32, MUTED, "medium")


def draw_review(view: View, names: Sequence[Name], review: Review) -> Picture:
    """A line for each player, with numbers at the turning points and letters at the mistakes."""
    scene, canvas = Scene(view, names), Canvas()
    title = _("Expected final score")
    band = draw_capital(canvas, scene, 140, 570, 0.43).split(760)[0]
    stencilled(canvas, title, band.strip(6, 58), 50)
    canvas.write(_("as the game went on"), band.strip(60, 38), Style(32, INK, "medium"))
    _draw_chart(canvas, scene, review)
    _draw_legend(canvas, scene)
    return canvas.finish("review.png", ". ".join([title, *chart_lines(review, scene.names)]))


def _draw_chart(canvas: Canvas, scene: Scene, review: Review) -> None:
    panel = canvas.next_row(_HEIGHT)
    canvas.panel(panel)
    axis, plot = panel.inset(PADDING).strip(92, _HEIGHT - 170).split(_AXIS_WIDTH, 14)
    plot = plot.before(plot.right - 2 * _BADGE - 8)
    scores = [round(score) for point in review.expected for score in point.scores]
    # The letters need room under the lowest line.
    below = (max(scores) - min(scores)) // 6 if review.mistakes else 0
    ticks = round_ticks(min(scores) - max(below, _LEAST_MARGIN), max(scores) + _LEAST_MARGIN)

    def height_of(score: float) -> int:
        return plot.bottom - round(plot.height * (score - ticks[0]) / (ticks[-1] - ticks[0]))

    eras = {era: len(list(points)) for era, points in groupby(p.era for p in review.expected)}
    columns = plot.columns(len(eras), 0)
    across = [
        column.x + column.width * step // max(1, count - (column is columns[-1]))
        for column, count in zip(columns, eras.values(), strict=True)
        for step in range(count)
    ]
    curves = [
        (
            [(x, height_of(p.scores[seat])) for x, p in zip(across, review.expected, strict=True)],
            10 if seat == review.seat else 6,
            scene.colour(seat),
        )
        for seat in sorted(scene.seats, key=lambda seat: seat == review.seat)
    ]
    swings = [across[index] for index in review.turning_points]
    flags = _kept_apart(swings, 2 * _FLAG + 4, plot.right + _BADGE)
    pointers = [
        ([(flag, plot.y - 40), (x, plot.y - 4), (x, plot.bottom)], 3, STAR)
        for flag, x in zip(flags, swings, strict=True)
    ]
    letters = _letters(review, curves[-1][0], plot)
    pointers += [([*ends], 3, DANGER) for ends in letters.values()]
    sheet = plot.inset(-12, -44)
    levels = [height_of(tick) for tick in ticks]
    canvas.scenery(partial(_plot, sheet, columns, levels, [*pointers, *curves]), sheet)

    for tick, y in zip(ticks, levels, strict=True):
        canvas.write(numeral(tick), axis._replace(y=y - 18, height=36), _NOTE, "right")
    labels = [_("Era {era}").format(era=era) for era in eras]
    if canvas.fit(labels[-1], _NOTE, plot.width).width > columns[0].width - GAP:
        labels = [numeral(era) for era in eras]
    for label, column in zip(labels, columns, strict=True):
        canvas.write(label, column.below(40, 16), _NOTE, "centre")
    for number, x in enumerate(flags, start=1):
        _draw_flag(canvas, numeral(number), (x, plot.y - 56), STAR)
    for letter, (flag, _on_curve) in letters.items():
        _draw_flag(canvas, letter, flag, DANGER)
    last = review.expected[-1].scores
    downwards = sorted(scene.seats, key=lambda seat: -last[seat])
    ends = _kept_apart([height_of(last[seat]) for seat in downwards], 2 * _BADGE, plot.bottom)
    for seat, y in zip(downwards, ends, strict=True):
        path_badge(canvas, scene, seat, plot.right + _BADGE + 6, y, _BADGE)


def _letters(review: Review, curve: list[Point], plot: Rect) -> dict[str, tuple[Point, Point]]:
    """By each mistake's letter: its flag at the foot of the plot, and its place on the curve."""
    on_curve = {}
    for letter, mistake in zip(ascii_uppercase, review.mistakes, strict=False):
        before = sum(point.move < mistake.move for point in review.expected)
        on_curve[letter] = curve[min(before, len(curve) - 1)]
    in_order = sorted(on_curve, key=lambda letter: on_curve[letter])
    across = [max(on_curve[letter][0], plot.x + _FLAG) for letter in in_order]
    flags = _kept_apart(across, 2 * _FLAG + 4, plot.right - _FLAG)
    foot = plot.bottom - _FLAG
    return {
        letter: ((x, foot), on_curve[letter]) for letter, x in zip(in_order, flags, strict=True)
    }


def _draw_flag(canvas: Canvas, label: str, centre: Point, colour: Colour) -> None:
    x, y = centre
    canvas.hexagon(x, y, _FLAG, colour)
    flag = Rect(x - _FLAG, y - _FLAG, 2 * _FLAG, 2 * _FLAG)
    canvas.write(label, flag, Style(38, NIGHT, "bold"), "centre")


def _draw_legend(canvas: Canvas, scene: Scene) -> None:
    for seat in scene.ranking:
        row = canvas.next_row(68, 6)
        canvas.panel(row)
        path_badge(canvas, scene, seat, row.x + 44, row.centre[1], _BADGE)
        name, score = row.inset(PADDING).after(row.x + 88).split(row.width - 280, GAP)
        canvas.label(scene.names[seat], name, Style(40, INK, "bold"))
        total = f"{numeral(scene.scores[seat].total)} [vp]"
        canvas.write(total, score, Style(40, INK, "bold"), "right")


def _kept_apart(places: list[int], least: int, limit: int) -> list[int]:
    """Rising places, moved on until each is `least` after the last, and none is past the limit."""
    moved: list[int] = []
    for place in places:
        moved.append(max(place, moved[-1] + least) if moved else place)
    return [min(place, limit - least * (len(moved) - 1 - n)) for n, place in enumerate(moved)]


def _plot(
    sheet: Rect,
    columns: list[Rect],
    levels: list[int],
    curves: list[Curve],
    width: int,
    height: int,
    scale: float,
) -> Image.Image:
    """The curves over a band for each Era and a rule at each level."""
    sketch = Sketch(width, height, scale, PANEL)
    sketch.look_from(-sheet.x, -sheet.y)
    for column in columns[::2]:
        sketch.box(column.x, column.y, column.width, column.height, NIGHT)
    for y in levels:
        sketch.box(columns[0].x, y - 1, columns[-1].right - columns[0].x, 1, LINE)
    for points, thickness, colour in curves:
        sketch.line(points, thickness, colour)
    return sketch.finish()
