"""What a player holds, as the panels of a portrait picture."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from engine.model.kinds import Slot
from engine.model.terms import RESOURCES, WARP_TILES, WORKERS, Asset
from engine.rules.anomalies import paradox_limit
from engine.rules.exosuits import slot_is_covered
from render.catalogue import _, pgettext
from render.pictures.art.paths import homeland
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import (
    DANGER,
    DANGER_FILL,
    GOOD,
    INK,
    LINE,
    MUTED,
    NIGHT,
    RAISED,
    STAR,
)
from render.pictures.kit.geometry import GAP, MARGIN, PADDING, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts.icon_rows import goods_row, icons, numeral, signed, warp_icon
from render.pictures.parts.scene import Scene
from render.pictures.parts.warp_tiles import tiles_on
from render.pictures.parts.widgets import draw_banner, era_title, heading, icon_pile, number
from render.words.names import name

NOTE = Style(30, MUTED, "medium")
_STOCK: tuple[Asset, ...] = ("water", "core", *RESOURCES, "vp")
_LABEL_WIDTH = 196
_BREAKTHROUGHS_IN_LINE = 7


def draw_header(canvas: Canvas, scene: Scene, seat: int) -> None:
    player = scene.players[seat]
    band = Rect(0, 0, canvas.width, 122)
    canvas.scenery(partial(homeland, player.path), band)
    flag, rest = band.inset(MARGIN).split(92, PADDING)
    draw_banner(canvas, scene, seat, flag)
    words, score = rest.strip(10, 92).split(510, 160)
    canvas.label(scene.names[seat], words.strip(0, 54), Style(50, INK, "bold"))
    first = " [first_player]" if seat == scene.state.first_player else ""
    doing = _("passed") if player.passed else name(scene.state.phase)
    facts = [name(player.path) + first, era_title(scene), doing]
    note = NOTE._replace(colour=INK)
    canvas.write(" · ".join(facts), words.strip(54, 36), note)
    total = f"{numeral(scene.scores[seat].total)}[vp]"
    canvas.write(total, score.strip(0, 56), Style(52, STAR, "stencil"), "right")
    # Translators: Under the score: about 14 letters.
    canvas.write(_("final") if scene.over else _("score now"), score.strip(54, 36), note, "right")


def draw_stock(canvas: Canvas, scene: Scene, seat: int, assets: Sequence[Asset] = _STOCK) -> None:
    panel = canvas.next_row(88, 6)
    canvas.panel(panel)
    for asset, cell in zip(assets, panel.inset(2, 0).columns(len(assets), 4), strict=True):
        held = scene.players[seat].stock[asset]
        if change := scene.marks.change(seat, asset):
            canvas.panel(cell, RAISED, marked=True)
            style = Style(30, GOOD if change > 0 else DANGER)
            canvas.write(signed(change), cell.strip(51, 30), style, "centre")
            cell = cell.strip(5, 48)
        style = Style(42 if change else 48, INK if held else MUTED)
        canvas.write(f"{held}[{asset}]", cell.inset(4), style, "centre")


def draw_workforce(canvas: Canvas, scene: Scene, seat: int) -> None:
    workers, exosuits = canvas.next_row(180, 6).split(412, GAP)
    _draw_workers(canvas, scene, seat, workers)
    _draw_exosuits(canvas, scene, seat, exosuits)


def _draw_workers(canvas: Canvas, scene: Scene, seat: int, panel: Rect) -> None:
    player = scene.players[seat]
    canvas.panel(panel)
    label, counts = panel.strip(4, 46).inset(PADDING).split(148)
    # Translators: Drawn in a tight place: about 11 letters.
    heading(canvas, pgettext("short", "Workers"), label)
    for worker, cell in zip(WORKERS, counts.columns(len(WORKERS)), strict=True):
        canvas.icon(worker, *cell.centre, 40)
    # Translators: The three states of Workers: about 11 letters.
    lines = (
        (_("Active"), player.active),
        (_("Busy"), Counter(placed.worker for placed in player.busy)),
        (_("Tired"), player.tired),
    )
    for title, column in lines:
        label, counts = label.below(42), counts.below(42)
        active = column is player.active
        if active:
            canvas.panel(label.before(counts.right).inset(-7), RAISED)
        canvas.write(title, label, Style(32) if active else NOTE)
        for worker, cell in zip(WORKERS, counts.columns(len(WORKERS)), strict=True):
            woken = scene.marks.changed(seat, "workers") and column[worker] > 0
            marked = active and (woken or scene.marks.changed(seat, worker))
            number(canvas, str(column[worker]), cell, 36, marked=marked)


def _draw_exosuits(canvas: Canvas, scene: Scene, seat: int, panel: Rect) -> None:
    board = scene.position.board(seat)
    canvas.panel(panel, marked=scene.marks.changed(seat, "exosuit"))
    line = panel.strip(4, 46).inset(PADDING)
    title = heading(canvas, _("Exosuits"), line)
    if board.water_per_empty_slot:
        income = _("+{n}[water] per empty slot").format(n=board.water_per_empty_slot)
        canvas.write(income, line.after(title.right + GAP), NOTE, "right")
    powered = _powered_slots(scene, seat)
    for index, slot in enumerate(board.slots):
        cell = line.inset(-4).strip(44 + 64 * (index // 3), 64).columns(3)[index % 3]
        covered = slot_is_covered(scene.position, seat, slot)
        place, price = cell.split(60, 5)
        x, y = place.centre
        if index in powered:
            canvas.hexagon(x, y, 30, scene.colour(seat))
            if powered.index(index) < scene.players[seat].drones:
                canvas.icon(scene.box.drone, x, y, 36, NIGHT)
            else:
                canvas.icon("exosuit", x, y - 2, 36, NIGHT)
        elif covered:
            canvas.hexagon(x, y, 30, DANGER_FILL)
            canvas.icon("collapsed", x, y, 34, faded=True)
        else:
            canvas.hexagon(x, y, 30, LINE)
            canvas.hexagon(x, y, 27, NIGHT)
            if slot.lost_at_impact and not scene.position.passives(seat).slots_survive_impact:
                canvas.icon("impact", x, y, 32, faded=True)
        # Translators: An Exosuit slot that the Impact has covered: about 9 letters.
        canvas.write(_("covered") if covered else _slot_price(slot), price, NOTE)


def _slot_price(slot: Slot) -> str:
    if not slot.prices:
        # Translators: An Exosuit slot that costs nothing: about 8 letters.
        return pgettext("short", "free")
    return "/".join(goods_row(price).removeprefix("1") for price in slot.prices)


def _powered_slots(scene: Scene, seat: int) -> list[int]:
    """The slots on which to show Exosuits: the cheapest, since the state only counts them."""
    player, slots = scene.players[seat], scene.position.board(seat).slots
    by_price = sorted(range(len(slots)), key=lambda index: bool(slots[index].prices))
    covered = [i for i in by_price if slot_is_covered(scene.position, seat, slots[i])]
    working = [i for i in by_price if i not in covered]
    return covered[: player.on_covered_slots] + working[: player.exosuits - player.on_covered_slots]


def draw_tracks(canvas: Canvas, scene: Scene, seat: int) -> None:
    player, board = scene.players[seat], scene.position.board(seat)
    panel = canvas.next_row(142, 6)
    canvas.panel(panel)
    label, track = panel.strip(7, 44).inset(PADDING).split(_LABEL_WIDTH + 28, 14)
    _draw_track_label(canvas, _("Morale"), player.morale, label)
    _draw_track(canvas, scene, seat, "morale", track, board.morale_vp, player.morale - 1)

    label, track = label.below(38), track.below(38)
    # Translators: Drawn in a tight place: about 18 letters.
    canvas.write(_("Supply price"), label, NOTE)
    for water, cell in zip(
        board.supply_water, track.columns(len(board.supply_water), 4), strict=True
    ):
        canvas.write(f"{water}[water]", cell, NOTE, "centre")

    _draw_time_travel(canvas, scene, seat, panel.strip(91, 44))


def draw_time_travel(canvas: Canvas, scene: Scene, seat: int) -> None:
    """That track alone, for a seat that has no Morale."""
    panel = canvas.next_row(58, 6)
    canvas.panel(panel)
    _draw_time_travel(canvas, scene, seat, panel.strip(7, 44))


def _draw_time_travel(canvas: Canvas, scene: Scene, seat: int, line: Rect) -> None:
    player, board = scene.players[seat], scene.position.board(seat)
    label, track = line.inset(PADDING).split(_LABEL_WIDTH + 28, 14)
    # Translators: The label of the track: about 13 letters.
    _draw_track_label(canvas, pgettext("short", "Time Travel"), player.time_travel, label)
    _draw_track(canvas, scene, seat, "time_travel", track, board.time_travel_vp, player.time_travel)


def _draw_track_label(canvas: Canvas, title: str, step: int, rect: Rect) -> None:
    end = canvas.write(str(step), rect, Style(36), "right")
    heading(canvas, title, rect.before(end.x - GAP))


def _draw_track(
    canvas: Canvas, scene: Scene, seat: int, what: str, rect: Rect, points: tuple[int, ...], at: int
) -> None:
    for step, cell in enumerate(rect.columns(len(points), 4)):
        if step == at:
            canvas.panel(cell, scene.colour(seat), radius=9, marked=scene.marks.changed(seat, what))
            words = canvas.write(
                numeral(points[step]),
                cell.before(cell.right - 26),
                Style(34, NIGHT, "bold"),
                "centre",
            )
            canvas.icon("vp", words.right + 14, cell.centre[1], 28, NIGHT)
        else:
            canvas.panel(cell, NIGHT, radius=9)
            canvas.write(numeral(points[step]), cell, NOTE, "centre")


def draw_discoveries(canvas: Canvas, scene: Scene, seat: int) -> None:
    """The panels of a player's Paradoxes and Breakthroughs."""
    player, marks = scene.players[seat], scene.marks
    height = 62 if len(player.breakthroughs) <= _BREAKTHROUGHS_IN_LINE else 88
    left, right = canvas.next_row(height, 6).split(372, GAP)
    canvas.panel(left, marked=marks.changed(seat, "paradox"))
    limit = paradox_limit(scene.position, seat)
    count = canvas.write(
        f"{player.paradoxes}/{limit} [paradox]", left.inset(PADDING), Style(38), "right"
    )
    heading(canvas, _("Paradoxes"), left.inset(PADDING).before(count.x - GAP))

    canvas.panel(right, marked=marks.changed(seat, "breakthroughs"))
    label, pile = right.inset(PADDING, 2).split(240, 2)
    # Translators: Drawn in a tight place: about 16 letters.
    heading(canvas, pgettext("short", "Breakthroughs"), label)
    icon_pile(canvas, player.breakthroughs, pile, 56)
    if not player.breakthroughs:
        canvas.write(_("none"), pile, NOTE, "right")


def draw_warp_debts(canvas: Canvas, scene: Scene, seat: int) -> None:
    player = scene.players[seat]
    panel = canvas.next_row(0, 6)
    label, line = panel.strip(4, 44).inset(PADDING).split(_LABEL_WIDTH, GAP)
    heading(canvas, _("Warp tiles"), label)
    focus = _("[focus] Focus: Era {era}").format(era=player.focus)
    end = canvas.write(focus, line, Style(30), "right")
    in_hand = icons(warp_icon(tile) for tile in WARP_TILES if tile not in player.warps)
    held = _("In hand: {tiles}").format(tiles=in_hand or _("none"))
    canvas.write(held, line.before(end.x - GAP), NOTE._replace(size=34))

    label, line = label.below(46, 2), line.below(46, 2)
    # Translators: Warp tiles: about 16 letters.
    canvas.write(_("Owed") if player.warps else _("Nothing owed"), label, NOTE)
    x = line.x
    for era in sorted(set(player.warps.values())):
        tiles = tiles_on(scene, seat, era)
        words = _("Era {era}").format(era=era) + " " + icons(map(warp_icon, tiles))
        width = canvas.fit(words, Style(32), line.width).width + 20
        if x + width > line.right:
            x, line = line.x, line.below(46, 4)
        chip = Rect(x, line.y, width, line.height)
        canvas.panel(chip, RAISED, marked=any((seat, tile) in scene.marks.warps for tile in tiles))
        canvas.write(words, chip, Style(32), "centre")
        x = chip.right + GAP
    marked = scene.marks.changed(seat, "focus") or any(
        scene.marks.taken_back(seat, era) for era in range(1, scene.state.era + 1)
    )
    canvas.panel(panel.strip(0, line.bottom + 7 - panel.y), marked=marked, behind=True)
