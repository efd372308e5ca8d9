"""The Alternate Timeline in pictures."""

from collections.abc import Iterator

from engine.model.terms import ERAS, WarpTile
from engine.modules.alternate_timeline import SLOT_EFFECTS, TIMELINE, Slot, free_slots, slots_of
from engine.rules.effects import Gain, Lose
from engine.rules.phases.warp import MAX_WARP_TILES, WATER_PER_WORKER
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.card import Card
from render.pictures.kit.colours import FAINT, INK, MUTED, NIGHT, PANEL, RAISED, TIME
from render.pictures.kit.geometry import GAP, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts import module_frames
from render.pictures.parts.hooks import ModulePictures
from render.pictures.parts.icon_rows import goods_row, icons
from render.pictures.parts.scene import Scene
from render.pictures.parts.warp_tiles import newly_laid, tile_icons
from render.pictures.parts.widgets import draw_station
from render.words.modules.alternate_timeline import MARKED_SLOTS, next_warp_era
from render.words.names import name
from render.words.reference import Entry

_STATION = 52
_SLOT = 78


def slot_row(slot: Slot) -> str:
    if slot == "parallel_timeline":
        return "×2"
    match SLOT_EFFECTS.get(slot):
        case Gain(goods=goods):
            return goods_row(goods, "+")
        case Lose(goods=goods):
            return goods_row(goods, "−")
        case None:
            return ""
        case effect:
            raise TypeError(f"no icon row for {effect!r}")


def _entry_cards(entry: Entry) -> list[Card]:
    return [
        Card(entry.kind, slot_row(slot), MUTED) for slot in MARKED_SLOTS if slot == entry.topic.key
    ]


def _lying(scene: Scene, era: int) -> dict[int, tuple[int, WarpTile]]:
    """The seat and the tile on each filled slot. The engine keeps this only for the last Warp."""
    return {
        slot: (seat, tile)
        for placed_in, slot, seat, tile in TIMELINE.state(scene.position).placed
        if placed_in == era == scene.state.era == scene.players[seat].warps.get(tile)
    }


def _is_new(scene: Scene, seat: int, tile: WarpTile) -> bool:
    return tile in newly_laid(scene, seat, scene.state.era)


def _draw_slots(canvas: Canvas, scene: Scene, era: int, room: Rect, size: int) -> None:
    """Each slot's effect, under its number or the tile that lies on it."""
    slots, lying = slots_of(scene.position, era), _lying(scene, era)
    for index, cell in enumerate(room.columns(len(slots), 4)):
        row, there = slot_row(slots[index]), lying.get(index)
        edge = scene.colour(there[0]) if there else None
        fill = RAISED if row else NIGHT
        canvas.panel(cell, fill, edge, radius=9, marked=bool(there and _is_new(scene, *there)))
        top = cell.strip(4, cell.height // 2 - 4)
        tile = str(index + 1)
        if there:
            tile = scene.signs(there[:1]) + icons(tile_icons(scene, there[0], there[1:]))
        canvas.write(tile, top, Style(canvas.smallest_text, FAINT), "centre")
        canvas.write(
            row or "–", top.below(top.height), Style(size, INK if row else FAINT), "centre"
        )


def _draw_board(canvas: Canvas, scene: Scene) -> None:
    order = _("Tiles fill the slots from the left, in turn order: {paths}")
    module_frames.footnote(canvas, order.format(paths=scene.signs(scene.state.turn_order())))
    for era in range(scene.state.era, ERAS + 1):
        rail, card = canvas.next_row(_SLOT + 16, 6).split(_STATION, 10)
        draw_station(canvas, era, scene.state.era, Rect.around(*rail.centre, _STATION, _STATION))
        canvas.panel(card, PANEL, TIME if era == scene.state.era else None)
        _draw_slots(canvas, scene, era, card.inset(8, 8), 34)
    with module_frames.section(canvas, gap=12) as line:
        for index, slot in enumerate(MARKED_SLOTS):
            if index % 2 == 0:
                cells = (module_frames.next_line(canvas, 44, 0) if index else line).columns(2, GAP)
            sign, words = cells[index % 2].split(84, GAP)
            canvas.write(slot_row(slot), sign, Style(32), "centre")
            canvas.write(name(slot), words, Style(32, INK, "medium"))
    rule = _("<×2> doubles the tile, and you owe only one. A second Worker costs {n}[water].")
    module_frames.footnote(canvas, rule.format(n=WATER_PER_WORKER))


def _draw_on_table(canvas: Canvas, scene: Scene) -> None:
    if era := next_warp_era(scene.view):
        room = module_frames.table_strip(
            canvas, scene, _("Warp slots"), _("Era {era}").format(era=era)
        )
        _draw_slots(canvas, scene, era, room, 27)


def _draw_on_timeline(canvas: Canvas, scene: Scene, seat: int | None) -> None:
    if (era := next_warp_era(scene.view)) is None:
        return
    with module_frames.section(canvas) as line:
        title = _("Warp slots, Era {era}").format(era=era)
        caveat = _("stand-in numbers") if TIMELINE.name in scene.stand_ins() else ""
        module_frames.titled(canvas, line, "warp", title, caveat)
        _draw_slots(canvas, scene, era, module_frames.next_line(canvas, _SLOT, 2), 34)
        if seat is None or era != scene.state.era:
            return
        before = scene.state.turn_order().index(seat)
        if reach := free_slots(scene.position)[: (before + 1) * MAX_WARP_TILES]:
            note = _("Order: {paths} · Yours can land on slots {first} to {last}").format(
                paths=scene.signs(scene.state.turn_order()),
                first=reach[0][0] + 1,
                last=reach[-1][0] + 1,
            )
            canvas.paragraph(note, module_frames.next_line(canvas, 0), module_frames.NOTE)


# Translators: An item of "Marked as new: …" in a picture's alt text.
def _news(scene: Scene) -> Iterator[str]:
    for slot, (seat, tile) in sorted(_lying(scene, scene.state.era).items()):
        if _is_new(scene, seat, tile):
            text = _("{player}'s {tile} tile on slot {number}")
            kind = name(tile if seat in scene.choosers else "warp")
            yield text.format(player=scene.names[seat], tile=kind, number=slot + 1)


PICTURES = ModulePictures(
    key=TIMELINE.name,
    draw_board=_draw_board,
    entry_cards=_entry_cards,
    own_news=_news,
    draw_on_table=_draw_on_table,
    draw_on_timeline=_draw_on_timeline,
)
