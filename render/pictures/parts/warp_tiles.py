"""Warp tiles as they lie on an Era, grouped by owner so that a majority shows."""

from collections.abc import Iterable

from engine.model.terms import WARP_TILES, WarpTile
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import MARK, NIGHT
from render.pictures.kit.geometry import Rect
from render.pictures.parts.icon_rows import icons, warp_icon
from render.pictures.parts.scene import Scene

_GAP = 3


def tiles_on(scene: Scene, seat: int, era: int) -> list[WarpTile]:
    return [tile for tile in WARP_TILES if scene.players[seat].warps.get(tile) == era]


def newly_laid(scene: Scene, seat: int, era: int) -> list[WarpTile]:
    tiles = tiles_on(scene, seat, era)
    if era == scene.state.era and scene.marks.changed(seat, "warp"):
        return tiles
    return [tile for tile in tiles if (seat, tile) in scene.marks.warps]


def tile_icons(scene: Scene, seat: int, tiles: Iterable[WarpTile]) -> list[str]:
    """The icons of a seat's Warp tiles. An automaton's stand for nothing, and look alike."""
    return [warp_icon(tile) if seat in scene.choosers else "warp" for tile in tiles]


def taken_back_rows(scene: Scene, era: int) -> list[str]:
    """A line of markup for each player who has just taken tiles off the Era."""
    return [
        # Translators: A Path's sign, and the icons of Warp tiles that were taken back.
        _("{path} took {tiles}").format(
            path=scene.signs([seat]), tiles=icons(tile_icons(scene, seat, gone))
        )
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
        if newly_laid(scene, seat, era):
            canvas.panel(chip.inset(-3, -3), MARK, radius=13)
        canvas.panel(chip, scene.colour(seat), radius=10)
        sign, well = chip.inset(2, 2).split(size - 2)
        canvas.icon(scene.players[seat].path, *sign.centre, size - 6, NIGHT)
        canvas.panel(well, NIGHT, radius=8)
        cells = well.inset(2).columns(len(tiles))
        for icon, cell in zip(tile_icons(scene, seat, tiles), cells, strict=True):
            canvas.icon(icon, *cell.centre, size)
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
