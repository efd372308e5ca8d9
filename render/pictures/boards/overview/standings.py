"""The players' banners side by side, in the order of their scores."""

from functools import partial

from render.catalogue import _
from render.pictures.art.paths import banner
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import INK, LINE, NIGHT, STAR
from render.pictures.kit.geometry import GAP, Rect
from render.pictures.kit.icons import icon_or
from render.pictures.kit.typesetting import Style
from render.pictures.parts.icon_rows import numeral
from render.pictures.parts.scene import Scene

_BANNER = 240
_ROD = 8
# With the gap above it.
HEIGHT = _BANNER + _ROD + 2 * GAP
_NAME = 54
_WIDEST = 300
_TWO_BANNERS = 436


def draw_standings(canvas: Canvas, scene: Scene) -> None:
    rod = canvas.next_row(_ROD, 2 * GAP)
    beside = next(filter(None, (module.draw_on_overview for module in scene.modules)), None)
    if beside and len(scene.players) == 2 and not scene.over:
        rod, panel = rod.split(_TWO_BANNERS, 20)
        beside(canvas, scene, panel.strip(0, _ROD + _BANNER))
    canvas.panel(rod.inset(-10), LINE, radius=_ROD)
    cells = rod.below(_BANNER).columns(len(scene.players), 12)
    for seat, cell in zip(scene.ranking, cells, strict=True):
        _draw_standing(canvas, scene, seat, cell.inset(max(0, cell.width - _WIDEST) // 2))


def _draw_standing(canvas: Canvas, scene: Scene, seat: int, cloth: Rect) -> None:
    player, inner = scene.players[seat], cloth.inset(10)
    canvas.scenery(partial(banner, player.path, _NAME), cloth)
    sign, words = inner.strip(0, _NAME).split(34, 2)
    canvas.icon(player.path, *sign.centre, 34, NIGHT)
    canvas.label(scene.names[seat], words, Style(36, NIGHT, "bold"), "centre")

    emblem, score = inner.strip(_NAME + 6, 84).split(inner.width * 2 // 5)
    canvas.icon(icon_or(player.leader or player.path, player.path), *emblem.centre, 76)
    style = Style(56, STAR if scene.place(seat) == 1 else INK, "stencil")
    canvas.write(f"{numeral(scene.scores[seat].total)}[vp]", score, style, "centre")

    line = inner.strip(_NAME + 96, 46)
    if seat in scene.waiting:
        canvas.panel(line, scene.colour(seat))
        # Translators: On the banner of a player for whom the game waits: about 12 letters.
        canvas.write(_("to act").upper(), line.inset(8), Style(34, NIGHT, "bold"), "centre")
    else:
        canvas.write(_state(scene, seat), line, Style(36), "centre")


def _state(scene: Scene, seat: int) -> str:
    """What a player has left to play with."""
    player = scene.players[seat]
    if scene.over:
        return "[winner]" if seat in scene.winners else ""
    if player.passed:
        return _("passed")
    return f"{player.exosuits}[exosuit] {sum(player.active.values())}[worker]"
