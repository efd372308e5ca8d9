"""The Main board's hexes and the notes on its Actions, for the table and the portrait alike."""

from math import ceil
from typing import NamedTuple

from engine.model.kinds import Space, WorkerAction
from engine.model.terms import WORKERS
from engine.rules.actions.copying import BecomeFirstPlayer
from engine.rules.actions.gathering import NOMAD_OFFERS, Purify
from engine.rules.actions.placement import main_board_actions
from engine.rules.effects import Gain
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import (
    DANGER,
    DANGER_FILL,
    DIMMED,
    INK,
    LINE,
    MARK,
    MUTED,
    NIGHT,
    RAISED,
    wash,
)
from render.pictures.kit.geometry import Rect
from render.pictures.kit.icons import icon_or
from render.pictures.kit.shapes import HEXAGON_WIDTH
from render.pictures.kit.typesetting import Style, line_height
from render.pictures.parts.icon_rows import capital_tile_row, goods_row, icons, wordless_row
from render.pictures.parts.scene import Scene

# The Actions that take from a pool which each Era refills.
POOL_ACTIONS = ("recruit", "mine")


class Occupant(NamedTuple):
    """A piece on a space. It is marked if it has just come."""

    seat: int
    # A Worker, or the kind of Exosuit that went out without one.
    piece: str
    marked: bool


def spaces_of(scene: Scene, group: str) -> list[Space]:
    return [space for space in scene.box.spaces.values() if space.group == group]


def action_of(scene: Scene, group: str) -> WorkerAction:
    return spaces_of(scene, group)[0].action


def space_icon(scene: Scene, space: str) -> str:
    """The icon for wherever a Worker or a Free Action can go: an Action, a tile, a Leader."""
    box = scene.box
    if space in box.spaces:
        return icon_or(box.spaces[space].group, "exosuit")
    if space in box.buildings:
        return box.buildings[space].row
    if space in box.superprojects:
        return "superproject"
    if space in box.leaders:
        return "leader"
    for module in scene.modules:
        if icon := module.free_action_icons.get(space):
            return icon
    return {"force_workers": "wake", "supply": "morale"}.get(space, "worker")


def action_notes(scene: Scene, group: str) -> list[str]:
    """What the modules add to an Action."""
    return [_(note) for module in scene.modules if (note := module.action_notes.get(group))]


def occupants(scene: Scene, space: str) -> list[Occupant]:
    found = []
    for seat in scene.state.turn_order():
        # An automaton sends out empty Exosuits, so only a drone's own space shows it to be one.
        is_drone = seat in scene.choosers or scene.box.spaces[space].owner_card
        pieces = [
            placed.worker or (scene.box.drone if is_drone else None) or "exosuit"
            for placed in scene.players[seat].busy
            if placed.space == space
        ]
        older = len(pieces) - scene.marks.used[seat, space]
        found += [Occupant(seat, piece, i >= older) for i, piece in enumerate(pieces)]
    return found


def pool_row(scene: Scene, group: str) -> str:
    """What is left to recruit or to mine."""
    state = scene.state
    recruits = [worker for worker in WORKERS for _copy in range(state.recruit_pool[worker])]
    pool = icons(recruits if group == "recruit" else state.mine_pool)
    # Translators: One short word before a row of icons: what is left to recruit or to mine.
    return _("Pool {pool}").format(pool=pool) if pool else _("Pool empty")


def purify_row(scene: Scene) -> str:
    (purify,) = action_of(scene, "purify").effects
    assert isinstance(purify, Purify)
    row = f"+{purify.water}[water] · [scientist] +{purify.water + purify.scientist_bonus}[water]"
    for seat in scene.seats:
        if extra := scene.position.passives(seat).extra_purified:
            # Translators: {path} is a Path's sign. That player gets {n} more Water.
            row += " · " + _("{path} {n} more").format(path=scene.signs([seat]), n=extra)
    return row


def trade_row() -> str:
    """The Nomads' offers as a ring of goods, in which each step goes both ways."""
    ring = [offer.pay for offer in NOMAD_OFFERS[::2]]
    return " [swap] ".join(goods_row(goods).removeprefix("1") for goods in [*ring, ring[0]])


def draw_spaces(
    canvas: Canvas,
    scene: Scene,
    group: str,
    rect: Rect,
    radius: int,
    size: int,
    *,
    captions: bool = True,
) -> int:
    """Draws an Action's hexes along the top of `rect`. Returns the bottom of their captions."""
    spaces = spaces_of(scene, group)
    band = rect.strip(0, 2 * radius)
    if spaces[0].pool:
        draw_pool(canvas, scene, occupants(scene, spaces[0].id), band)
        return band.bottom
    tiles = dict(scene.state.capital_tiles) if captions else {}
    bottom = band.bottom
    cells = band.columns(len(spaces))
    for space, cell in zip(spaces, cells, strict=True):
        _draw_space(canvas, scene, space, cell, size)
        if space.id in tiles:
            gone = space.id in scene.state.collapsed
            tile, area = scene.box.capital_tiles[tiles[space.id]], cell.below(0, 3).inset(4)
            style = Style(canvas.smallest_text + 2, MUTED if gone else INK, "medium")
            row = capital_tile_row(tile)
            if canvas.fit(row, style, area.width, 2).cut:
                row = wordless_row(tile) or row
            # Translators: Drawn under a hex: about 12 letters.
            caption = canvas.paragraph(_("collapsed") if gone else row, area, style, "centre", 2)
            bottom = max(bottom, caption.bottom)
    if spaces[0].id in tiles:
        for cell in cells[1:]:
            canvas.rule(Rect(cell.x - 1, band.y + 6, 2, bottom - band.y - 6), RAISED)
    return bottom


def _draw_space(canvas: Canvas, scene: Scene, space: Space, cell: Rect, size: int) -> None:
    x, y = cell.centre
    radius = cell.height // 2
    if present := occupants(scene, space.id):
        draw_occupant(canvas, scene, present[0], x, y, radius)
    elif space.id in scene.state.collapsed:
        if space.id in scene.marks.collapsed:
            canvas.hexagon(x, y, radius + 6, MARK)
        canvas.hexagon(x, y, radius, DANGER_FILL)
        canvas.icon("collapsed", x, y, radius, faded=True)
    else:
        collapsing = space.id in dict(scene.state.capital_tiles)
        if collapsing and scene.marks.impact:
            canvas.hexagon(x, y, radius + 6, MARK)
        canvas.hexagon(x, y, radius, wash(DANGER, DIMMED) if collapsing else LINE)
        canvas.hexagon(x, y, radius - 3, NIGHT)
        face = _face(main_board_actions(scene.position)[space.id])
        if collapsing:
            canvas.icon("impact", x, y, round(radius * 0.8), faded=True)
        top = y - len(face) * line_height(size) // 2
        for index, line in enumerate(face):
            area = Rect(x - radius, top + index * line_height(size), 2 * radius, line_height(size))
            canvas.write(line, area, Style(size), "centre")


def _face(action: WorkerAction) -> list[str]:
    """What sets a space apart from the others of its Action."""
    lines = []
    if action.pay:
        lines.append(goods_row(action.pay))
    for effect in action.effects[:1]:
        if isinstance(effect, Gain):
            lines.append(goods_row(effect.goods, "+").replace("+1[", "+["))
        elif isinstance(effect, BecomeFirstPlayer):
            lines.append("[first_player]")
    return lines


def draw_occupant(
    canvas: Canvas, scene: Scene, occupant: Occupant, x: int, y: int, radius: int
) -> None:
    if occupant.marked:
        canvas.hexagon(x, y, radius + 6, MARK)
        canvas.hexagon(x, y, radius - 2, NIGHT)
        radius -= 6
    canvas.hexagon(x, y, radius, scene.colour(occupant.seat))
    size, offset = round(radius * 0.74), round(radius * 0.37)
    canvas.icon(scene.players[occupant.seat].path, x, y - offset, size, NIGHT)
    canvas.icon(occupant.piece, x, y + offset, size, NIGHT)


def hex_pitch(radius: int) -> int:
    """From one hex of a pool to the next."""
    return round(2 * radius * HEXAGON_WIDTH) + 7


def draw_pool(
    canvas: Canvas, scene: Scene, present: list[Occupant], band: Rect, *, is_open: bool = True
) -> None:
    """Everyone who is there, then an open hex. A crowd gets smaller hexes, in two lines."""
    hexes = [*present, None] if is_open else [*present]

    radius = band.height // 2
    while (band.width // hex_pitch(radius)) * (band.height // (2 * radius)) < len(hexes):
        radius -= 1
    per_line = band.width // hex_pitch(radius)
    top = band.y + (band.height - ceil(len(hexes) / per_line) * 2 * radius) // 2
    for index, occupant in enumerate(hexes):
        line, column = divmod(index, per_line)
        x, y = (
            band.x + column * hex_pitch(radius) + hex_pitch(radius) // 2,
            top + (2 * line + 1) * radius,
        )
        if occupant:
            draw_occupant(canvas, scene, occupant, x, y, radius)
        else:
            canvas.hexagon(x, y, radius, LINE)
            canvas.hexagon(x, y, radius - 3, NIGHT)
            canvas.icon("pool", x, y, round(radius * 0.9), MUTED, faded=True)
