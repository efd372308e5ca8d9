"""The Main board in small: who stands where, without the Actions' terms."""

from engine.model.terms import CAPITAL_ACTIONS
from render.catalogue import pgettext
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import BRASS, INK, PANEL, TINT, wash
from render.pictures.kit.geometry import GAP, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts.scene import Scene
from render.pictures.parts.spaces import (
    Occupant,
    draw_pool,
    draw_spaces,
    hex_pitch,
    occupants,
    spaces_of,
)
from render.words.names import name

_HEX = 47
_TITLE = 46
_HEIGHT = _TITLE + 2 * _HEX + 12
# The second row: each Action and its width.
_OUTSKIRTS = {"council": 210, "mine": 310, "purify": 208, "trade": 208}
_MOST_IN_A_ROW = 4


def draw_places(canvas: Canvas, scene: Scene) -> None:
    cells = canvas.next_row(_HEIGHT, 0).columns(len(CAPITAL_ACTIONS), GAP)
    for capital_action, cell in zip(CAPITAL_ACTIONS, cells, strict=True):
        _draw_place(canvas, scene, capital_action, cell)
    rest = canvas.next_row(_HEIGHT)
    for group, width in _OUTSKIRTS.items():
        cell, rest = rest.split(width, GAP)
        _draw_place(canvas, scene, group, cell)
    further = _further_groups(scene)
    for start in range(0, len(further), _MOST_IN_A_ROW):
        groups = further[start : start + _MOST_IN_A_ROW]
        cells = canvas.next_row(_HEIGHT).columns(len(groups), GAP)
        for group, cell in zip(groups, cells, strict=True):
            _draw_place(canvas, scene, group, cell)


def _further_groups(scene: Scene) -> list[str]:
    """The modules' Actions, and those that are seldom used while someone is there."""
    found = {}
    for space in scene.box.spaces.values():
        seldom = space.owner_card or space.group == "evacuation"
        if not seldom or occupants(scene, space.id):
            found[space.group] = space
    return [group for group in found if group not in (*CAPITAL_ACTIONS, *_OUTSKIRTS)]


def _present(scene: Scene, group: str) -> list[Occupant]:
    return [each for space in spaces_of(scene, group) for each in occupants(scene, space.id)]


def _title(group: str) -> str:
    # Translators: An Action of the Main board, in one word of about 10 letters.
    short = {
        "council": pgettext("short", "Council"),
        "purify": pgettext("short", "Purify"),
        "trade": pgettext("short", "Trade"),
    }
    return short.get(group) or name(group)


def _middle(band: Rect, hexes: int) -> Rect:
    """As much of the band's middle as so many hexes take."""
    return band.inset(max(0, band.width - hexes * hex_pitch(_HEX)) // 2)


def _draw_place(canvas: Canvas, scene: Scene, group: str, panel: Rect) -> None:
    """An Action with its hexes, lit in the colour of whoever has just come."""
    present = _present(scene, group)
    if movers := [occupant.seat for occupant in present if occupant.marked]:
        colour = scene.colour(movers[-1])
        canvas.panel(panel, wash(colour, TINT), colour)
    else:
        canvas.panel(panel, PANEL)
    style = Style(32, INK if movers else BRASS, "bold")
    canvas.write(_title(group).upper(), panel.strip(2, _TITLE - 4).inset(10), style, "centre")
    hexes = panel.strip(_TITLE, 2 * _HEX).inset(6)
    if spaces_of(scene, group)[0].owner_card:
        draw_pool(canvas, scene, present, _middle(hexes, len(present)), is_open=False)
    elif spaces_of(scene, group)[0].pool:
        draw_pool(canvas, scene, present, _middle(hexes, len(present) + 1))
    else:
        draw_spaces(canvas, scene, group, hexes, _HEX, 30, captions=False)
