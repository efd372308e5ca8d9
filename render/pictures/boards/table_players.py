"""The players at the foot of the table: a line of counts for each, and what they have built."""

from engine.model.measures import measure
from engine.model.terms import RESOURCES, WORKERS
from engine.rules.anomalies import paradox_limit
from render.catalogue import _, pgettext
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import (
    BAND_TINT,
    DANGER,
    LINE,
    MUTED,
    NIGHT,
    PANEL,
    RAISED,
    STAR,
    TINT,
    wash,
)
from render.pictures.kit.geometry import GAP, Rect
from render.pictures.kit.icons import icon_or
from render.pictures.kit.typesetting import Style
from render.pictures.parts.cards import tile_card
from render.pictures.parts.icon_rows import numeral
from render.pictures.parts.scene import Scene
from render.pictures.parts.spaces import space_icon
from render.pictures.parts.widgets import draw_banner, icon_pile, number
from render.words.components import as_owned
from render.words.names import name

_HEIGHT = 64
_TILE = 31
_TILE_TEXT = 22
_NAME_WIDTH = 344
_GROUP_GAP = 12
# Groups of columns, and the width of each column in the group.
_COLUMNS: tuple[tuple[tuple[str, ...], int], ...] = (
    (("water", "core", *RESOURCES), 50),
    (("exosuit",), 48),
    (WORKERS, 62),
    (("morale", "time_travel", "paradox", "anomaly"), 53),
    (("breakthroughs",), 124),
    (("free_actions",), 116),
    (("score",), 72),
)


def draw_players(canvas: Canvas, scene: Scene) -> None:
    header = canvas.next_row(38, 6)
    small = Style(24, MUTED, "medium")
    for column, cell in _cells(header).items():
        if column == "breakthroughs":
            canvas.write("[circle][triangle][square]", cell, small)
        elif column == "free_actions":
            # Translators: A column's head: about 13 letters.
            canvas.write(_("Free Actions"), cell, small)
        elif column == "score":
            # Translators: A column's head: about 8 letters.
            canvas.write(pgettext("short", "Score"), cell, small, "centre")
        else:
            canvas.icon(column, *cell.centre, 36)
    # Translators: Explains numbers such as 2/3.
    note = _("[worker] Workers: Active/all")
    canvas.write(note, header.split(_NAME_WIDTH)[0].inset(14), small)
    for seat in scene.seats:
        _draw_line(canvas, scene, seat, canvas.next_row(_HEIGHT, 6 if seat else 2))


def unused_free_actions(scene: Scene, seat: int) -> list[str]:
    """An icon for each Free Action that a seat has left, which tells where it comes from."""
    if seat not in scene.choosers:
        return []
    used = scene.players[seat].used_free_actions
    actions = scene.position.abilities(seat).free_actions
    return [space_icon(scene, space) for space in actions if space not in used]


def _cells(line: Rect) -> dict[str, Rect]:
    cells = {}
    x = line.x + _NAME_WIDTH
    for columns, width in _COLUMNS:
        x += _GROUP_GAP
        for column in columns:
            cells[column] = Rect(x, line.y, width, line.height)
            x += width
    return cells


def _draw_line(canvas: Canvas, scene: Scene, seat: int, line: Rect) -> None:
    player, marks = scene.players[seat], scene.marks
    due = seat in (scene.winners if scene.over else scene.waiting)
    fill = wash(scene.colour(seat), TINT) if due and len(scene.waiting) <= 1 else PANEL
    bottom = _draw_tiles(canvas, scene, seat, line.below(0).inset(GAP))
    panel = line.strip(0, bottom - line.y)
    canvas.panel(panel, fill, scene.colour(seat) if due else None, behind=True)
    _draw_identity(canvas, scene, seat, line.split(_NAME_WIDTH)[0])

    cells = _cells(line.inset(0, 2))
    for columns, _width in _COLUMNS:
        first = cells[columns[0]]
        divider = Rect(first.x - _GROUP_GAP // 2 - 1, first.y + 8, 2, first.height - 16)
        canvas.rule(divider, LINE if due else RAISED)
    for column, text in _counts(scene, seat).items():
        woken = column in WORKERS and text != "0" and marks.changed(seat, "workers")
        marked = woken or marks.changed(seat, column)
        size = 29 if "/" in text else 34
        number(canvas, text, cells[column], size, marked=marked, change=marks.change(seat, column))

    if marks.changed(seat, "breakthroughs"):
        canvas.panel(cells["breakthroughs"].inset(-3), RAISED, radius=9, marked=True)
    icon_pile(canvas, player.breakthroughs, cells["breakthroughs"].inset(1, 2), 40)
    icon_pile(canvas, unused_free_actions(scene, seat), cells["free_actions"], 36)
    total = numeral(scene.scores[seat].total)
    canvas.write(total, cells["score"], Style(42, STAR, "bold"), "centre")


def _draw_tiles(canvas: Canvas, scene: Scene, seat: int, area: Rect) -> int:
    """A seat's buildings and Superprojects with their effects, in lines. Returns their bottom."""
    player = scene.players[seat]
    tiles = list(dict.fromkeys(filter(None, player.spots)))
    x, line = area.x, area.strip(0, _TILE - 3)
    for tile in tiles:
        card = tile_card(as_owned(scene.position, seat, scene.box.tiles[tile]))
        if player.spots.index(tile) in player.anomalies:
            card = card._replace(row=f"[anomaly] {name('anomaly')}", colour=DANGER)
        elif not scene.position.board(seat).uses_abilities:
            card = card._replace(row=f"{card.vp}[vp]")
        if tile in scene.box.buildings:
            card = card._replace(title=tile)
        title = canvas.fit(card.title, Style(_TILE_TEXT, NIGHT, "bold"), area.width)
        row = canvas.fit(card.row, Style(_TILE_TEXT), area.width - title.width - 2 * _TILE)
        width = title.width + row.width + 2 * _TILE - 6
        if x + width > area.right:
            x, line = area.x, line.below(line.height, 3)
        chip = Rect(x, line.y, width, line.height)
        if tile in scene.marks.built:
            canvas.panel(chip.inset(-4, -4), NIGHT, radius=8, marked=True)
        canvas.panel(chip, wash(card.colour, BAND_TINT), radius=6)
        tag, well = chip.split(_TILE + title.width + 8, 6)
        canvas.panel(tag, card.colour, radius=6)
        canvas.icon(card.emblem or "building", tag.x + _TILE // 2 + 2, tag.centre[1], 24, NIGHT)
        canvas.write(card.title, tag.after(tag.x + _TILE + 2), title.style)
        canvas.write(card.row, well, row.style)
        x = chip.right + 6
    return line.bottom + 6 if tiles else area.y


def _draw_identity(canvas: Canvas, scene: Scene, seat: int, area: Rect) -> None:
    player = scene.players[seat]
    badge, words = area.split(70)
    draw_banner(canvas, scene, seat, badge.strip(0, 60).inset(12))
    first = "[first_player]" if seat == scene.state.first_player else ""
    passed = _("passed") if player.passed else ""
    top = words.strip(1, 34)
    status = canvas.write(f"{passed} {first}", top, Style(24, MUTED), "right")
    colour = MUTED if player.passed else scene.colour(seat)
    canvas.label(scene.names[seat], top.before(status.x - 6), Style(32, colour, "bold"))
    who = name(player.leader or player.path)
    if player.leader:
        who = f"[{icon_or(player.leader, 'leader')}] {who}"
    canvas.write(who, top.below(26), Style(23, MUTED, "medium"))


def _counts(scene: Scene, seat: int) -> dict[str, str]:
    player = scene.players[seat]
    counts: dict[str, str] = {
        asset: str(count) for asset, count in player.stock.items() if asset != "vp"
    }
    for worker in WORKERS:
        owned = measure(scene.box, player, worker)
        counts[worker] = f"{player.active[worker]}/{owned}" if owned else "0"
    limit = paradox_limit(scene.position, seat)
    return counts | {
        "exosuit": str(player.exosuits),
        "morale": str(player.morale) if len(scene.position.board(seat).morale_vp) > 1 else "–",
        "time_travel": str(player.time_travel),
        "paradox": f"{player.paradoxes}/{limit}" if player.paradoxes else "0",
        "anomaly": str(len(player.anomalies)),
    }
