"""The buildings on offer."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from engine.terms import ROWS, Row
from render.people import Name
from render.pictures import alt_text
from render.pictures.canvas import Canvas, Picture
from render.pictures.cards import Card, draw_cards, tile_card
from render.pictures.colours import MUTED, ROW_COLOURS
from render.pictures.geometry import GAP, PADDING
from render.pictures.icon_rows import goods_row
from render.pictures.scene import Scene
from render.pictures.typesetting import Style
from render.pictures.widgets import heading, portrait_header
from render.words.catalogue import _
from render.words.names import name

_NOTE = Style(30, MUTED, "medium")


def draw_offer(view: View, names: Sequence[Name], events: Iterable[Event] = ()) -> Picture:
    scene = Scene(view, names, events)
    canvas = Canvas()
    portrait_header(canvas, scene, _("Buildings on offer"))
    for row in ROWS:
        _draw_row(canvas, scene, row)
    note = _("Prices are for each player's next free spot, before discounts.")
    canvas.paragraph(note, canvas.next_row(0, 14).inset(PADDING), _NOTE)
    return canvas.finish("offer.png", alt_text.of_offer(scene))


def offer_cards(scene: Scene, row: Row) -> list[Card]:
    """The tops of the primary and the secondary stack."""
    stacks = scene.state.stacks[row]
    return [
        tile_card(scene.box.buildings[top])._replace(marked=top in scene.marks.tiles)
        if top
        else Card(name(row), _("empty stack"), ROW_COLOURS[row], empty=True)
        for top in (stacks.top, stacks.secondary[-1] if stacks.secondary else None)
    ]


def _draw_row(canvas: Canvas, scene: Scene, row: Row) -> None:
    title = canvas.next_row(58, 12)
    sign, words = title.inset(PADDING).split(40, 10)
    canvas.icon(row, *sign.centre, 40)
    used = heading(canvas, name(row), words, 34, ROW_COLOURS[row])
    if covered := scene.state.stacks[row].secondary[-2:-1]:
        note = _("Under the right one: {building}").format(building=covered[0])
        canvas.write(note, words.after(used.right + 20), _NOTE, "right")
    cells = title.below(0).inset(10).columns(2, GAP)
    draw_cards(canvas, zip(offer_cards(scene, row), cells, strict=True), 36)

    prices = canvas.next_row(42, 8).inset(10)
    for seat in scene.seats:
        cell = prices.strip(42 * (seat // 2), 42).columns(2, GAP)[seat % 2].inset(8)
        spot = scene.position.abilities(seat).next_spots.get(row)
        costs = scene.position.board(seat).spot_costs
        price = _("row is full") if spot is None else goods_row(costs[spot])
        canvas.write(f"{scene.signs([seat])} {price}", cell, Style(32, MUTED))
    canvas.panel(title.strip(0, cell.bottom + 10 - title.y), behind=True)
