"""A battle from top to bottom: the verdict, the two sides, and each step's cubes and losses."""

import re
from functools import lru_cache

from PIL import Image

from engine.voidfall.best_play import Step
from engine.voidfall.forces import INVADER, ROLES
from engine.voidfall.report import Report
from render.catalogue import _
from render.pictures.art import sky
from render.pictures.kit.canvas import Align, Canvas, Picture
from render.pictures.kit.colours import (
    BAND_TINT,
    BRASS,
    CALM_SKY,
    DANGER,
    INK,
    MUTED,
    NIGHT,
    PANEL,
    PATH_COLOURS,
    SUN,
    wash,
)
from render.pictures.kit.geometry import GAP, MARGIN, PADDING, Rect
from render.pictures.kit.sketch import Sketch
from render.pictures.kit.typesetting import Style
from render.words.voidfall.battle import absorbed_text, left_text, losses_text, step_name, verdict
from render.words.voidfall.names import role_name, side_text

# By role. The palette has these, and each side also keeps to its own half.
_COLOURS = PATH_COLOURS["salvation"], PATH_COLOURS["dominance"]
_HEADER_HEIGHT = 190
_WORDS_WIDTH = 720
_MIDDLE_WIDTH = 204
_POWER_WIDTH = 60
_CUBE_PITCH = 40
# A longer battle is drawn without its cubes, since Discord shrinks a tall picture.
_MOST_ROOMY_STEPS = 9
_SHIP = (1, 0), (-0.2, -0.3), (-1, -0.62), (-0.66, 0), (-1, 0.62), (-0.2, 0.3)


def draw_battle(report: Report) -> Picture:
    """Best play, with the invader on the left and the defender on the right."""
    canvas = Canvas()
    band = Rect(0, 0, canvas.width, _HEADER_HEIGHT)
    canvas.scenery(_space, band)
    words = band.inset(MARGIN).split(_WORDS_WIDTH)[0]
    canvas.title(verdict(report.ending), words.strip(14, 76), Style(64, INK, "stencil"))
    left = _unbroken(left_text(report.ending))
    canvas.write(left, words.strip(92, 84), Style(38, INK), lines=2)
    _draw_sides(canvas, report)
    most = max(sum(side.fleet) for side in report.battle)
    for step in report.steps:
        _draw_step(canvas, step, most if len(report.steps) <= _MOST_ROOMY_STEPS else None)
    note = _("Voidfall, with both sides picking their losses best. A number is Fleet Power.")
    canvas.paragraph(note, canvas.next_row(0, 10), Style(30, MUTED, "medium"), "centre")
    return canvas.finish("battle.png", _alt_text(report))


def _unbroken(text: str) -> str:
    """The text, with each number kept on the line of what it counts."""
    return re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", text)


def _draw_sides(canvas: Canvas, report: Report) -> None:
    halves, bottom = canvas.next_row(0, 12).columns(2, GAP), 0
    for role, half in zip(ROLES, halves, strict=True):
        side, inside = report.battle[role], half.inset(PADDING)
        name, power = inside.strip(8, 56).split(inside.width - _POWER_WIDTH)
        canvas.write(role_name(role), name, Style(44, _COLOURS[role], "bold"))
        canvas.write(str(sum(side.fleet)), power, Style(48, INK, "bold"), "right")
        text = _unbroken(side_text(side, invades=role == INVADER))
        used = canvas.paragraph(text, inside.strip(66, 0), Style(34, INK, "medium"), lines=14)
        bottom = max(bottom, used.bottom + PADDING)
    for colour, half in zip(_COLOURS, halves, strict=True):
        canvas.panel(half.strip(0, bottom - half.y), wash(colour, BAND_TINT), colour, behind=True)


def _draw_step(canvas: Canvas, step: Step, most: int | None) -> None:
    """A row. `most` is the number of cubes to leave room for, or None to draw none."""
    row = canvas.next_row(0, 6)
    half = (row.width - _MIDDLE_WIDTH) // 2
    left, rest = row.split(half)
    middle, right = rest.split(_MIDDLE_WIDTH)
    bottom = max(
        _draw_half(canvas, step, role, area, most)
        for role, area in zip(ROLES, (left, right), strict=True)
    )
    canvas.write(step_name(step), middle.strip(2, 50), Style(34, BRASS, "bold"), "centre")
    canvas.panel(row.strip(0, bottom - row.y), PANEL, behind=True)


def _draw_half(canvas: Canvas, step: Step, role: int, area: Rect, most: int | None) -> int:
    """A side's Fleet Power after the step, its cubes and its losses. Returns their lower edge."""
    line, power = area.inset(PADDING).strip(2, 50), step.power[role]
    align: Align = "right" if role == INVADER else "left"
    if role == INVADER:
        beside, number = line.split(line.width - _POWER_WIDTH)
    else:
        number, beside = line.split(_POWER_WIDTH)
    canvas.write(str(power), number, Style(46, _COLOURS[role], "bold"), align)
    blow = next((blow for blow in step.blows if blow.target == role), None)
    if most:
        _draw_cubes(canvas, beside, role, power, sum(blow.lost) if blow else 0, most)
    bottom = line.bottom
    if blow and (text := ", ".join(filter(None, (absorbed_text(blow), losses_text(blow))))):
        place = line.below(0, -2) if most else beside.strip(6, 0)
        style = Style(34, INK if any(blow.lost) else MUTED)
        used = canvas.paragraph(_unbroken(text), place, style, align, lines=6)
        bottom = max(bottom, used.bottom + 4)
    return bottom + 2


def _draw_cubes(canvas: Canvas, line: Rect, role: int, kept: int, lost: int, most: int) -> None:
    """From the middle outward: the cubes that are left, then outlines of those just lost."""
    pitch = min(_CUBE_PITCH, line.width // most)
    for index in range(kept + lost):
        along = index * pitch + pitch // 2
        x = line.right - along if role == INVADER else line.x + along
        cube = Rect.around(x, line.centre[1], pitch * 4 // 5, _CUBE_PITCH * 4 // 5)
        if index < kept:
            canvas.panel(cube, _COLOURS[role], radius=4)
        else:
            canvas.panel(cube, NIGHT, DANGER, radius=4)
            inner = cube.inset(4, 4)
            canvas.stroke((inner.x, inner.bottom), (inner.right, inner.y), 3, DANGER)


@lru_cache(maxsize=1)
def _space(width: int, height: int, scale: float) -> Image.Image:
    """Two flights of ships meet before a planet."""
    sketch = Sketch(width, height, scale, CALM_SKY[0])
    sky.paint_bands(sketch, CALM_SKY[:3])
    sky.paint_stars(sketch, _WORDS_WIDTH, CALM_SKY[4])
    planet = width - 130, height + 50
    sketch.disc(planet, 128, CALM_SKY[3])
    sketch.disc(planet, 116, NIGHT)
    for colour, facing in zip(_COLOURS, (1, -1), strict=True):
        for back, y, size in ((54, 62, 30), (100, 30, 17), (100, 96, 17)):
            x = planet[0] - facing * back
            sketch.polygon([(x + facing * dx * size, y + dy * size) for dx, dy in _SHIP], colour)
    sketch.disc((planet[0], 62), 9, SUN)
    return sketch.finish()


def _alt_text(report: Report) -> str:
    sides = (
        f"{role_name(role)}: {side_text(report.battle[role], invades=role == INVADER)}."
        for role in ROLES
    )
    steps = (f"{step_name(step)} {step.power[0]}:{step.power[1]}." for step in report.steps)
    return " ".join([f"{verdict(report.ending)}.", left_text(report.ending), *sides, *steps])
