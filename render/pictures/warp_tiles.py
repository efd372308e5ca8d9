"""Warp tiles as they lie on an Era, grouped by owner so that a majority shows."""

from engine.terms import WARP_TILES, WarpTile
from render.pictures.canvas import Canvas
from render.pictures.colours import NIGHT
from render.pictures.geometry import Rect
from render.pictures.icon_rows import warp_icon
from render.pictures.scene import Scene

_GAP = 4


def tiles_on(scene: Scene, seat: int, era: int) -> list[WarpTile]:
    return [tile for tile in WARP_TILES if scene.players[seat].warps.get(tile) == era]


def draw_warp_tiles(canvas: Canvas, scene: Scene, era: int, area: Rect, size: int) -> int:
    """Fills lines from the top of `area` with icons of the given size. Returns their bottom."""
    x, y, bottom = area.x, area.y, area.y
    cap, height = size - 2, size + 12
    for seat in scene.seats:
        if not (tiles := tiles_on(scene, seat, era)):
            continue
        width = cap + len(tiles) * size + 10
        if x > area.x and x + width > area.right:
            x, y = area.x, y + height + _GAP
        chip = Rect(x, y, width, height)
        marked = any((seat, tile) in scene.marks.warps for tile in tiles)
        canvas.panel(chip, scene.colour(seat), radius=10, marked=marked)
        canvas.icon(scene.players[seat].path, x + cap // 2 + 3, chip.centre[1], cap - 3, NIGHT)
        edge = 4 if marked else 2
        canvas.panel(chip.inset(edge, edge).after(x + cap + 4), NIGHT, radius=7)
        for index, tile in enumerate(tiles):
            centre = x + cap + 6 + index * size + size // 2
            canvas.icon(warp_icon(tile), centre, chip.centre[1], size)
        x, bottom = chip.right + _GAP, chip.bottom
    return bottom
