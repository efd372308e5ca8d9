"""One person's rating from game to game, as a line chart."""

from collections.abc import Sequence
from functools import partial
from itertools import count

from PIL import Image

from render.catalogue import _, ngettext
from render.people import Name
from render.pictures.kit.canvas import Canvas, Picture
from render.pictures.kit.colours import CALM_SKY, INK, LINE, MUTED, NIGHT, PANEL, STAR, TIME
from render.pictures.kit.geometry import GAP, PADDING, Rect
from render.pictures.kit.sketch import Sketch
from render.pictures.kit.typesetting import Style
from render.pictures.parts.icon_rows import numeral
from render.pictures.server.header import draw_header, shown_name

Point = tuple[int, int]

_HEIGHT = 400
_AXIS_WIDTH = 84
_MOST_STEPS = 5
# So that a few points won or lost do not look like a cliff.
_LEAST_MARGIN = 10
_MOST_DOTS = 31
_NOTE = Style(30, MUTED, "medium")


def draw_rating_history(name: Name, ratings: Sequence[int]) -> Picture:
    """The starting rating and the one after each rated game, with the present and the best."""
    canvas, player, games = Canvas(), shown_name(name), len(ratings) - 1
    subtitle = ngettext("Rating over {n} game", "Rating over {n} games", games)
    draw_header(canvas, "timer-sand", player, subtitle)
    now, best = numeral(ratings[-1]), numeral(max(ratings))
    _draw_figures(canvas, best, now)
    _draw_chart(canvas, ratings)
    # Translators: Alt text. All but {player} are ratings.
    facts = _("{player} went from {start} to {now}. Best: {best}. Lowest: {lowest}.").format(
        player=player, start=numeral(ratings[0]), now=now, best=best, lowest=numeral(min(ratings))
    )
    return canvas.finish("rating.png", f"{subtitle}. {facts}")


def _draw_figures(canvas: Canvas, best: str, now: str) -> None:
    """The best and the present rating, each with the sign that marks it on the chart."""
    left, right = canvas.next_row(76, 6).columns(2, GAP)
    # Translators: A person's highest rating so far, and their present one.
    best, now = _("Best {rating}").format(rating=best), _("Now {rating}").format(rating=now)
    for plate, words, colour, mark in (
        (left, best, STAR, _mark_best),
        (right, now, TIME, _mark_present),
    ):
        canvas.panel(plate)
        room = plate.inset(PADDING).after(plate.x + 76)
        used = canvas.write(words, room, Style(50, colour, "bold"), "centre")
        mark(canvas, used.x - 36, plate.centre[1])


def _draw_chart(canvas: Canvas, ratings: Sequence[int]) -> None:
    panel = canvas.next_row(_HEIGHT)
    canvas.panel(panel)
    axis, plot = panel.inset(PADDING).strip(36, _HEIGHT - 100).split(_AXIS_WIDTH, 20)
    plot = plot.before(plot.right - 20)
    ticks, games = _ticks(ratings), len(ratings) - 1

    def point(game: int, rating: int) -> Point:
        up = plot.height * (rating - ticks[0]) // (ticks[-1] - ticks[0])
        return plot.x + plot.width * game // max(1, games), plot.bottom - up

    levels = [point(0, tick)[1] for tick in ticks]
    points = [point(game, rating) for game, rating in enumerate(ratings)]
    sheet = plot.inset(-12, -12)
    canvas.scenery(partial(_curve, sheet, points, levels), sheet)
    for tick, y in zip(ticks, levels, strict=True):
        canvas.write(numeral(tick), axis._replace(y=y - 18, height=36), _NOTE, "right")
    first, last = plot.below(40, 16).columns(2)
    # Translators: The ends of a chart of ratings: before the first game, and after the last.
    canvas.write(_("At the start"), first, _NOTE)
    canvas.write(_("Game {number}").format(number=games), last, _NOTE, "right")

    _mark_present(canvas, *points[-1])
    _mark_best(canvas, *points[ratings.index(max(ratings))])


def _mark_best(canvas: Canvas, x: int, y: int) -> None:
    canvas.icon("vp", x, y, 52, NIGHT)
    canvas.icon("vp", x, y, 40)


def _mark_present(canvas: Canvas, x: int, y: int) -> None:
    canvas.hexagon(x, y, 24, TIME)
    canvas.hexagon(x, y, 18, NIGHT)


def _ticks(ratings: Sequence[int]) -> range:
    """Round numbers that span the ratings."""
    low, high = min(ratings) - _LEAST_MARGIN, max(ratings) + _LEAST_MARGIN
    steps = (digit * 10**power for power in count(1) for digit in (1, 2, 5))
    scales = (range(low // step * step, high + step, step) for step in steps)
    return next(scale for scale in scales if len(scale) <= _MOST_STEPS + 1)


def _curve(
    sheet: Rect, points: list[Point], levels: list[int], width: int, height: int, scale: float
) -> Image.Image:
    """The line over a filled slope, with a rule at each level, the lowest first."""
    sketch = Sketch(width, height, scale, PANEL)
    sketch.look_from(-sheet.x, -sheet.y)
    left, right = points[0][0], points[-1][0]
    sketch.polygon([(left, levels[0]), *points, (right, levels[0])], CALM_SKY[1])
    for y in levels:
        sketch.box(left, y - 1, right - left, 1, LINE)
    few = len(points) <= _MOST_DOTS
    sketch.line(points, 6 if few else 4, TIME)
    for dot in points if few else ():
        sketch.disc(dot, 7, INK)
    return sketch.finish()
