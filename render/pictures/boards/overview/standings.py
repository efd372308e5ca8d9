"""The players side by side, in the order of their scores."""

from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import INK, MUTED, PANEL, STAR, TINT, wash
from render.pictures.kit.geometry import GAP, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts.icon_rows import numeral
from render.pictures.parts.scene import Scene
from render.pictures.parts.widgets import path_badge

_HEIGHT = 190


def draw_standings(canvas: Canvas, scene: Scene) -> None:
    cells = canvas.next_row(_HEIGHT, 2 * GAP).columns(len(scene.players), GAP)
    for seat, cell in zip(scene.ranking, cells, strict=True):
        _draw_standing(canvas, scene, seat, cell)


def _draw_standing(canvas: Canvas, scene: Scene, seat: int, cell: Rect) -> None:
    colour, due = scene.colour(seat), seat in (scene.winners if scene.over else scene.waiting)
    canvas.panel(cell, wash(colour, TINT) if due else PANEL, colour if due else None)
    inner = cell.inset(10)
    canvas.label(scene.names[seat], inner.strip(6, 46), Style(36, colour, "bold"), "centre")
    badge, score = inner.strip(56, 80).split(80)
    path_badge(canvas, scene, seat, *badge.centre, 38)
    total = f"{numeral(scene.scores[seat].total)}[vp]"
    canvas.write(total, score, Style(54, STAR if seat in scene.winners else INK, "bold"), "centre")
    canvas.write(_state(scene, seat), inner.strip(142, 40), Style(32, MUTED), "centre")


def _state(scene: Scene, seat: int) -> str:
    """What a player has left to play with."""
    player = scene.players[seat]
    if scene.over:
        return "[winner]" if seat in scene.winners else ""
    if player.passed:
        return _("passed")
    return f"{player.exosuits}[exosuit] {sum(player.active.values())}[worker]"
