"""The picture for the Warp question: what to borrow for, how to pay it back, and who would roll."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from engine.model.terms import ERAS, ROWS, WARP_TILES
from engine.rules.phases.paradox import paradox_rolls
from engine.rules.phases.warp import MAX_WARP_TILES, WATER_PER_WORKER
from render.catalogue import _
from render.people import Name
from render.pictures.boards.module import draw_module
from render.pictures.boards.offer import next_price
from render.pictures.kit.canvas import Canvas, Picture
from render.pictures.kit.colours import DANGER, MUTED, PANEL, RAISED, SUPERPROJECT, TIME
from render.pictures.kit.geometry import GAP, PADDING, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts import alt_text, player_panels
from render.pictures.parts.cards import tile_emblem
from render.pictures.parts.icon_rows import (
    breakthrough_price,
    goods_row,
    icons,
    tile_row,
    warp_icon,
)
from render.pictures.parts.player_panels import NOTE
from render.pictures.parts.player_spots import draw_spots
from render.pictures.parts.scene import Scene
from render.pictures.parts.warp_tiles import newly_laid, tile_icons, tiles_on
from render.pictures.parts.widgets import (
    draw_note,
    draw_station,
    heading,
    impact_status,
    path_badge,
)
from render.words.boards.module import automaton_board
from render.words.names import name

_STATION = 46
_SEAT_WIDTH = 112
_TILE = 36


def draw_warp(
    view: View, names: Sequence[Name], seat: int, events: Iterable[Event] = ()
) -> Picture:
    if own_board := automaton_board(view, seat):
        return draw_module(own_board, view, names, events)
    scene = Scene(view, names, events)
    canvas = Canvas()
    player_panels.draw_header(canvas, scene, seat)
    player_panels.draw_stock(canvas, scene, seat)
    player_panels.draw_workforce(canvas, scene, seat)
    draw_spots(canvas, scene, seat, ("power_plant",))
    _draw_prices(canvas, scene, seat)
    player_panels.draw_discoveries(canvas, scene, seat)
    _draw_hand(canvas, scene, seat)
    for module in scene.modules:
        module.draw_on_timeline(canvas, scene, seat)
    _draw_column_heads(canvas, scene)
    for era in range(1, len(scene.state.superprojects) + 1):
        _draw_era(canvas, scene, era)
    return canvas.finish("warp.png", alt_text.of_warp(scene, seat))


def _draw_prices(canvas: Canvas, scene: Scene, seat: int) -> None:
    panel = canvas.next_row(96)
    canvas.panel(panel)
    label, prices = panel.inset(PADDING, 6).split(170, GAP)
    canvas.write(_("Next building"), label, NOTE, lines=2)
    cells = [cell for top in (0, 42) for cell in prices.strip(top, 42).columns(2, GAP)]
    for row, cell in zip(ROWS, cells, strict=True):
        sign, price = cell.split(40, 12)
        canvas.icon(row, *sign.centre, 36)
        canvas.write(next_price(scene, seat, row), price, Style(32))


def _draw_hand(canvas: Canvas, scene: Scene, seat: int) -> None:
    panel = canvas.next_row(100)
    canvas.panel(panel)
    line = panel.strip(6, 50).inset(PADDING)
    in_hand = (warp_icon(tile) for tile in WARP_TILES if tile not in scene.players[seat].warps)
    tiles = canvas.write(icons(in_hand) or _("none"), line, Style(42), "right")
    heading(canvas, _("Warp tiles in hand"), line.before(tiles.x - GAP))
    rule = _("Warp up to {most} tiles. Each Worker costs {n}[water].")
    rule, line = rule.format(most=MAX_WARP_TILES, n=WATER_PER_WORKER), line.below(38)
    if scene.state.era < ERAS:
        legend = canvas.write(_("[die] would roll next Era"), line, NOTE, "right")
        line = line.before(legend.x - GAP)
    canvas.write(rule, line, NOTE)


def _divide(scene: Scene, line: Rect) -> tuple[Rect, list[Rect]]:
    """Room for words, then a column for each seat."""
    words, seats = line.split(line.width - _SEAT_WIDTH * len(scene.players) - 4)
    return words, seats.before(seats.right - 4).columns(len(scene.players))


def _draw_column_heads(canvas: Canvas, scene: Scene) -> None:
    words, cells = _divide(scene, canvas.next_row(48, 10))
    style = NOTE._replace(colour=DANGER if scene.state.after_impact else MUTED)
    canvas.write(f"[{scene.impact_icon}] {impact_status(scene)}", words.inset(6), style)
    for seat, cell in enumerate(cells):
        path_badge(canvas, scene, seat, *cell.centre, 24)


def _draw_era(canvas: Canvas, scene: Scene, era: int) -> None:
    station, card = canvas.next_row(_STATION, 5).split(_STATION, 6)
    draw_station(canvas, era, scene.state.era, station.strip(3, _STATION))
    words, cells = _divide(scene, card)
    bottom = _draw_superproject(canvas, scene, era, words.inset(10).strip(6, 38))
    for seat, cell in enumerate(cells):
        _draw_tiles(canvas, scene, seat, era, cell.strip(0, bottom + 8 - card.y))
    # Notes only for the present Era, which is in everyone's Focus and so can be borrowed for.
    if era == scene.state.era:
        for note in scene.era_notes(era):
            bottom = draw_note(canvas, note, card.inset(8)._replace(y=bottom + 6), 30).bottom
    height = bottom + 8 - card.y
    edge = TIME if era == scene.state.era else None
    canvas.panel(card.strip(0, height), PANEL, edge, behind=True)


def _draw_superproject(canvas: Canvas, scene: Scene, era: int, line: Rect) -> int:
    """An Era's Superproject: its builder or its price, and in the present Era what it does."""
    tile = scene.state.superprojects[era - 1]
    superproject, builder = scene.box.superprojects[tile], scene.state.builder_of(tile)
    if builder is not None:
        built = _("Built by {path}").format(path=scene.signs([builder]))
        canvas.write(built, line, NOTE)
        return line.bottom
    points = canvas.write(f"{superproject.vp}[vp]", line, Style(30), "right")
    canvas.write(name(tile), line.before(points.x - 4), Style(31, SUPERPROJECT))
    price = f"{goods_row(superproject.cost)} + {breakthrough_price(superproject)}"
    if canvas.fit(price, Style(30), line.width).width < line.width - _TILE - GAP:
        canvas.icon(tile_emblem(superproject), line.right - _TILE // 2, line.bottom + 18, _TILE)
    line = canvas.paragraph(price, line.below(0), Style(30))
    if era == scene.state.era:
        line = canvas.paragraph(tile_row(superproject), line.below(0, 2), NOTE)
    return line.bottom


def _draw_tiles(canvas: Canvas, scene: Scene, seat: int, era: int, cell: Rect) -> None:
    """A seat's tiles on the Era, and a die if they would make it roll."""
    canvas.rule(Rect(cell.x - 1, cell.y + 8, 2, cell.height - 16), RAISED)
    tiles, gone = tiles_on(scene, seat, era), scene.marks.taken_back(seat, era)
    if gone or newly_laid(scene, seat, era):
        canvas.panel(Rect.around(*cell.centre, cell.width + 2, 50), RAISED, marked=True)
    signs = [(icon, _TILE - 2) for icon in tile_icons(scene, seat, (*tiles, *gone))]
    if scene.state.era < ERAS and (era, seat) in paradox_rolls(scene.state):
        signs.append(("die", 30))
    x, y = cell.centre
    x -= sum(size for _icon, size in signs) // 2
    for index, (icon, size) in enumerate(signs):
        is_gone = len(tiles) <= index < len(tiles) + len(gone)
        canvas.icon(icon, x + size // 2, y, size, faded=is_gone)
        x += size
