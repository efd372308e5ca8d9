"""The Timeline across the top of the table."""

from engine.model.terms import ERAS
from render.catalogue import _
from render.pictures.kit.canvas import RADIUS, Canvas, outline_width
from render.pictures.kit.colours import (
    BAND_TINT,
    DANGER_FILL,
    MUTED,
    NIGHT,
    PANEL,
    RAISED,
    SUPERPROJECT,
    TIME,
    wash,
)
from render.pictures.kit.geometry import GAP, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts.cards import tile_emblem
from render.pictures.parts.icon_rows import breakthrough_price, goods_row, tile_row
from render.pictures.parts.scene import Scene
from render.pictures.parts.warp_tiles import draw_warp_tiles, warp_tiles_height
from render.pictures.parts.widgets import draw_note, draw_station
from render.words.names import name

_RAIL = 44
_IMPACT_WIDTH = 34
_HIDDEN_WIDTH = 56
_EDGE = 7
_WARP_TILE = 28
# Room for two players' Warp tiles side by side.
_NARROWEST = 199
_WIDEST = 384
_NAME = Style(27, SUPERPROJECT)
_EFFECT = Style(25, MUTED, "medium")


def draw_timeline_strip(canvas: Canvas, scene: Scene) -> None:
    rail = canvas.next_row(_RAIL, 0)
    cells, impact = _divide(scene, rail)
    _draw_rail(canvas, scene, rail, cells)

    tiles = scene.state.superprojects
    shown = [cell.below(0, 6) for cell in cells[: len(tiles)]]
    band = 8 + max(
        canvas.fit_tightly(name(tile), _NAME, cell.inset(10).width, 2).height
        for tile, cell in zip(tiles, shown, strict=True)
    )
    piles = [
        warp_tiles_height(scene, era, cell.inset(_EDGE).width, _WARP_TILE)
        for era, cell in enumerate(shown, 1)
    ]
    ends = [
        _draw_superproject(canvas, scene, tile, cell.strip(0, band))
        for tile, cell in zip(tiles, shown, strict=True)
    ]
    for era, cell in enumerate(shown, 1):
        for note in scene.era_notes(era):
            area = cell.inset(_EDGE)._replace(y=ends[era - 1] + 4)
            ends[era - 1] = draw_note(canvas, note, area, _EFFECT.size).bottom
    feet = [end + 6 + pile if pile else end for end, pile in zip(ends, piles, strict=True)]
    bottom = max(feet) + _EDGE
    for era, (cell, pile) in enumerate(zip(shown, piles, strict=True), 1):
        foot = cell.inset(_EDGE)._replace(y=bottom - _EDGE - pile)
        draw_warp_tiles(canvas, scene, era, foot, _WARP_TILE)

    height = bottom - shown[0].y
    for era, cell in enumerate(cells, 1):
        card = cell.below(height, 6)
        if era > len(shown):
            canvas.panel(card, NIGHT, RAISED)
            canvas.icon("unknown", *card.centre, 40)
        else:
            edge = TIME if era == scene.state.era else None
            canvas.panel(card, PANEL, edge, marked=_is_marked(scene, tiles[era - 1]), behind=True)
    impact, averted = impact.below(height, 6), scene.impact_after_era is None
    marked = scene.marks.impact or scene.marks.impact_moved
    canvas.panel(impact, PANEL if averted else DANGER_FILL, marked=marked)
    canvas.icon(scene.impact_icon, *impact.centre, 28)


def _is_marked(scene: Scene, tile: str) -> bool:
    era = scene.state.superprojects.index(tile) + 1
    return tile in scene.marks.tiles or scene.marks.any_taken_back(era)


def _divide(scene: Scene, rail: Rect) -> tuple[list[Rect], Rect]:
    """A cell for each Era and one for the Impact. A Superproject still for sale gets most room."""
    state = scene.state
    hidden = ERAS - len(state.superprojects)
    room = rail.width - _IMPACT_WIDTH - ERAS * GAP
    spare = room - hidden * _HIDDEN_WIDTH - len(state.superprojects) * _NARROWEST
    shares = [3 if state.builder_of(tile) is None else 1 for tile in state.superprojects]
    widths = [min(_WIDEST, _NARROWEST + spare * share // sum(shares)) for share in shares]
    if hidden:
        widths += [(room - sum(widths)) // hidden] * hidden
    widths[-1] += room - sum(widths)
    before_impact = scene.impact_after_era or ERAS
    widths.insert(before_impact, _IMPACT_WIDTH)
    cells = []
    for width in widths:
        cell, rail = rail.split(width, GAP)
        cells.append(cell)
    impact = cells.pop(before_impact)
    return cells, impact


def _draw_rail(canvas: Canvas, scene: Scene, rail: Rect, cells: list[Rect]) -> None:
    """Eras as stations on a line, each with the Focus markers that stand there."""
    y, start = rail.centre[1], rail.x + _RAIL // 2
    canvas.rule(Rect(start, y - 1, rail.right - start, 3), RAISED)
    canvas.rule(Rect(start, y - 1, cells[scene.state.era - 1].x - rail.x, 3), TIME)
    for era, cell in enumerate(cells, 1):
        station = tag = cell.split(_RAIL)[0]
        if seats := scene.focused_on(era):
            markers = f"[focus]{scene.signs(seats)}"
            width = canvas.fit(markers, Style(26), cell.width - _RAIL - 8).width
            tag = cell.split(_RAIL + width + 14)[0].inset(0, 2)
            marked = any(scene.marks.changed(seat, "focus") for seat in seats)
            canvas.panel(tag, RAISED, radius=_RAIL, marked=marked)
            canvas.write(markers, tag.after(station.right + 4), Style(26))
        draw_station(canvas, era, scene.state.era, station)
        if era <= len(scene.state.superprojects) and tag.right < cell.right - _RAIL - GAP:
            _draw_monument(canvas, scene, era, cell.after(tag.right + 2).split(_RAIL + GAP)[0])


def _draw_monument(canvas: Canvas, scene: Scene, era: int, place: Rect) -> None:
    """The emblem of an Era's Superproject, in its builder's colour once it is built."""
    tile = scene.state.superprojects[era - 1]
    builder = scene.state.builder_of(tile)
    canvas.rule(place, NIGHT)
    tint = None if builder is None else scene.colour(builder)
    canvas.icon(tile_emblem(scene.box.tiles[tile]), *place.centre, _RAIL, tint)


def _draw_superproject(canvas: Canvas, scene: Scene, tile: str, band: Rect) -> int:
    """A Superproject's name on the band and its terms below. Returns their bottom."""
    superproject = scene.box.superprojects[tile]
    builder = scene.state.builder_of(tile)
    now = tile == scene.state.superprojects[scene.state.era - 1]
    edge = outline_width(marked=_is_marked(scene, tile), edged=now)
    fill = wash(SUPERPROJECT, BAND_TINT) if builder is None else RAISED
    inner = band.inset(edge).strip(edge, band.height - edge)
    canvas.panel(inner, fill, radius=RADIUS - edge)
    canvas.rule(inner.strip(RADIUS, inner.height - RADIUS), fill)
    title = canvas.fit_tightly(name(tile), _NAME, band.inset(10).width, 2)
    style = title.style if builder is None else title.style._replace(colour=MUTED)
    canvas.write(name(tile), band.inset(10), style, lines=len(title.lines))

    line = band.inset(10).below(32, 5)
    if builder is None:
        canvas.write(goods_row(superproject.cost), line, Style(26))
        line = line.below(36)
        points = canvas.write(f"{superproject.vp}[vp]", line, Style(26), "right")
        canvas.write(breakthrough_price(superproject), line.before(points.x), Style(28, MUTED))
    else:
        # Translators: {path} is a Path's sign.
        built = _("Built by {path}").format(path=scene.signs([builder]))
        canvas.write(built, line, Style(26, scene.colour(builder)))
    effect = canvas.fit_tightly(tile_row(superproject), _EFFECT, line.width, 3).style
    return canvas.paragraph(tile_row(superproject), line.below(0, 2), effect, lines=3).bottom
