"""Warp tiles as they lie on an Era, grouped by owner so that a majority shows."""

from engine.terms import WARP_TILES, WarpTile
from render.pictures.canvas import Canvas
from render.pictures.colours import MARK, NIGHT
from render.pictures.geometry import Rect
from render.pictures.icon_rows import icons, warp_icon
from render.pictures.scene import Scene
from render.words.catalogue import _

_GAP = 3


def tiles_on(scene: Scene, seat: int, era: int) -> list[WarpTile]:
    return [tile for tile in WARP_TILES if scene.players[seat].warps.get(tile) == era]


def taken_back_rows(scene: Scene, era: int) -> list[str]:
    """A line of markup for each player who has just taken tiles off the Era."""
    return [
        _("{path} took {tiles}").format(path=scene.signs([seat]), tiles=icons(map(warp_icon, gone)))
        for seat in scene.seats
        if (gone := scene.marks.taken_back(seat, era))
    ]


def warp_tiles_height(scene: Scene, era: int, width: int, size: int) -> int:
    chips = _lay_out(scene, era, Rect(0, 0, width, 0), size)
    return max((chip.bottom for chip in chips.values()), default=0)


def draw_warp_tiles(canvas: Canvas, scene: Scene, era: int, area: Rect, size: int) -> int:
    """Fills lines from the top of `area` with icons of the given size. Returns their bottom."""
    bottom = area.y
    for seat, chip in _lay_out(scene, era, area, size).items():
        tiles = tiles_on(scene, seat, era)
        marked = any((seat, tile) in scene.marks.warps for tile in tiles)
        if marked:
            canvas.panel(chip.inset(-3, -3), MARK, radius=13)
        canvas.panel(chip, scene.colour(seat), radius=10)
        sign, well = chip.inset(2, 2).split(size - 2)
        canvas.icon(scene.players[seat].path, *sign.centre, size - 6, NIGHT)
        canvas.panel(well, NIGHT, radius=8)
        for tile, cell in zip(tiles, well.inset(2).columns(len(tiles)), strict=True):
            canvas.icon(warp_icon(tile), *cell.centre, size)
        bottom = chip.bottom
    return bottom


def _lay_out(scene: Scene, era: int, area: Rect, size: int) -> dict[int, Rect]:
    """A chip for each seat with tiles on the Era: the Path's sign, then the tiles."""
    chips = {}
    x, y, height = area.x, area.y, size + 12
    for seat in scene.seats:
        if tiles := tiles_on(scene, seat, era):
            width = (len(tiles) + 1) * size + 6
            if x > area.x and x + width > area.right:
                x, y = area.x, y + height + _GAP
            chips[seat] = Rect(x, y, width, height)
            x += width + _GAP
    return chips
