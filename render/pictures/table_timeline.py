"""The Timeline across the top of the table."""

from engine.terms import ERAS
from render.pictures.canvas import Canvas
from render.pictures.colours import (
    DANGER_FILL,
    MUTED,
    NIGHT,
    PANEL,
    RAISED,
    SUPERPROJECT,
    TIME,
)
from render.pictures.geometry import GAP, Rect
from render.pictures.icon_rows import breakthrough_price, goods_row, tile_row
from render.pictures.scene import Scene
from render.pictures.timeline import draw_station
from render.pictures.typesetting import Style
from render.pictures.warp_tiles import draw_warp_tiles
from render.words.catalogue import _
from render.words.names import name

_RAIL = 44
_IMPACT_WIDTH = 32
_HIDDEN_WIDTH = 72
_WIDEST = 384
_NAME = Style(27, SUPERPROJECT)


def draw_timeline_strip(canvas: Canvas, scene: Scene) -> None:
    rail = canvas.next_row(_RAIL)
    cells, impact = _divide(scene, rail)
    _draw_rail(canvas, scene, rail, cells)

    shown = [cell.below(0, 4) for cell in cells[: len(scene.state.superprojects)]]
    names = zip(scene.state.superprojects, shown, strict=True)
    name_height = max(
        canvas.fit(name(tile), _NAME, cell.inset(10).width, 2).height for tile, cell in names
    )
    text_bottom = max(
        _draw_superproject(canvas, scene, era, cell.inset(10).strip(8, name_height))
        for era, cell in enumerate(shown, 1)
    )
    bottom = 8 + max(
        draw_warp_tiles(canvas, scene, era, cell.inset(6)._replace(y=text_bottom + 6), 29)
        for era, cell in enumerate(shown, 1)
    )

    height = bottom - rail.bottom - 4
    for era, cell in enumerate(cells, 1):
        card = cell.below(height, 4)
        if era > len(shown):
            canvas.panel(card, NIGHT, RAISED)
            canvas.icon("unknown", *card.centre, 40)
        else:
            now = era == scene.state.era
            marked = scene.state.superprojects[era - 1] in scene.marks.tiles
            canvas.panel(card, PANEL, TIME if now else None, marked=marked, behind=True)
    canvas.panel(impact.below(height, 4), DANGER_FILL)
    canvas.icon("impact", *impact.below(height, 4).centre, 30)


def _divide(scene: Scene, rail: Rect) -> tuple[list[Rect], Rect]:
    """A cell for each Era and one for the Impact. Face-down Superprojects take what is left."""
    shown = len(scene.state.superprojects)
    hidden = ERAS - shown
    room = rail.width - _IMPACT_WIDTH - ERAS * GAP
    wide = min(_WIDEST, (room - hidden * _HIDDEN_WIDTH) // shown)
    widths = [wide] * shown + [(room - wide * shown) // max(1, hidden)] * hidden
    widths[-1] += room - sum(widths)
    widths.insert(scene.state.impact_after_era, _IMPACT_WIDTH)
    cells = []
    for width in widths:
        cell, rail = rail.split(width, GAP)
        cells.append(cell)
    impact = cells.pop(scene.state.impact_after_era)
    return cells, impact


def _draw_rail(canvas: Canvas, scene: Scene, rail: Rect, cells: list[Rect]) -> None:
    """Eras as stations on a line, each with the Focus markers that stand there."""
    y, start = rail.centre[1], rail.x + _RAIL // 2
    canvas.rule(Rect(start, y - 1, rail.right - start, 3), RAISED)
    canvas.rule(Rect(start, y - 1, cells[scene.state.era - 1].x - rail.x, 3), TIME)
    for era, cell in enumerate(cells, 1):
        station = cell.split(_RAIL)[0]
        if seats := [seat for seat in scene.seats if scene.players[seat].focus == era]:
            tag = cell.split(_RAIL + 42 + 30 * len(seats))[0].inset(0, 2)
            marked = any(scene.marks.changed(seat, "focus") for seat in seats)
            canvas.panel(tag, RAISED, radius=_RAIL, marked=marked)
            canvas.write(f"[focus]{scene.signs(seats)}", tag.after(station.right + 4), Style(26))
        draw_station(canvas, era, scene.state.era, station)


def _draw_superproject(canvas: Canvas, scene: Scene, era: int, title: Rect) -> int:
    superproject = scene.box.superprojects[scene.state.superprojects[era - 1]]
    builder = scene.state.builder_of(superproject.id)
    style = _NAME if builder is None else _NAME._replace(colour=MUTED)
    canvas.paragraph(name(superproject.id), title, style, lines=2)
    line = title.below(32, 2)
    if builder is None:
        canvas.write(goods_row(superproject.cost), line, Style(26))
        line = line.below(36)
        points = canvas.write(f"{superproject.vp}[vp]", line, Style(26), "right")
        canvas.write(breakthrough_price(superproject), line.before(points.x), Style(28, MUTED))
    else:
        built = _("Built by {path}").format(path=scene.signs([builder]))
        canvas.write(built, line, Style(26, scene.colour(builder)))
    effect = Style(24, MUTED, "medium")
    return canvas.paragraph(tile_row(superproject), line.below(0, 2), effect, lines=3).bottom
