"""The buildings on offer."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from engine.model.terms import ROWS, Row
from render.catalogue import _
from render.people import Name
from render.pictures.kit.canvas import Canvas, Picture
from render.pictures.kit.card import Card
from render.pictures.kit.colours import MUTED, ROW_COLOURS
from render.pictures.kit.geometry import GAP, PADDING
from render.pictures.kit.typesetting import Style
from render.pictures.parts import alt_text, news
from render.pictures.parts.cards import draw_cards, tile_card
from render.pictures.parts.icon_rows import goods_row, tile_row
from render.pictures.parts.scene import Scene
from render.pictures.parts.widgets import heading, news_chip, portrait_header
from render.words.names import name

_LABEL_WIDTH = 90
_NOTE = Style(30, MUTED, "medium")


def draw_offer(view: View, names: Sequence[Name], events: Iterable[Event] = ()) -> Picture:
    scene = Scene(view, names, events)
    canvas = Canvas()
    portrait_header(canvas, scene, _("Buildings on offer"), any(news.on_offer(scene)))
    for row in ROWS:
        _draw_row(canvas, scene, row)
    note = _("Prices are for each player's next free spot, before discounts.")
    canvas.paragraph(note, canvas.next_row(0).inset(PADDING), _NOTE)
    return canvas.finish("offer.png", alt_text.of_offer(scene))


def offer_cards(scene: Scene, row: Row) -> list[Card]:
    """The tops of the primary and the secondary stack."""
    stacks = scene.state.stacks[row]
    new = scene.marks.new_tops(row, stacks)
    return [
        tile_card(scene.box.buildings[top])._replace(marked=top in new)
        if top
        else Card(name(row), _("empty stack"), ROW_COLOURS[row], empty=True)
        for top in (stacks.top, stacks.secondary[-1] if stacks.secondary else None)
    ]


def next_price(scene: Scene, seat: int, row: Row) -> str:
    spot = scene.position.abilities(seat).next_spots.get(row)
    costs = scene.position.board(seat).spot_costs
    return _("no free spot") if spot is None else goods_row(costs[spot])


def _draw_row(canvas: Canvas, scene: Scene, row: Row) -> None:
    title = canvas.next_row(58, 12)
    words = title.inset(PADDING)
    used = heading(canvas, name(row), words, 34, ROW_COLOURS[row])
    if gone := [(t, seat) for t, seat in scene.marks.built.items() if t in scene.box.rows[row]]:
        built = _("Built: {buildings}").format(
            buildings=", ".join(f"{scene.signs([seat])}{tile}" for tile, seat in gone[-4:])
        )
        news_chip(canvas, built, words.after(used.right + GAP).inset(0, 8), "right")
    cells = title.below(0).inset(10).columns(2, GAP)
    draw_cards(canvas, zip(offer_cards(scene, row), cells, strict=True), 36)

    line = canvas.next_row(0, 6).inset(PADDING + 6)
    # Translators: Drawn in a tight place: about 7 letters.
    canvas.write(_("Price"), line.strip(0, 42).split(_LABEL_WIDTH)[0], _NOTE)
    for price, seats in _prices(scene, row).items():
        line = line.below(42)
        who, cost = line.split(_LABEL_WIDTH)[1].split(38 * len(scene.players) + 10)
        canvas.write(scene.signs(seats), who, Style(32))
        canvas.write(price, cost, Style(32))
    if len(secondary := scene.state.stacks[row].secondary) > 1:
        covered = scene.box.buildings[secondary[-2]]
        # Translators: {top} and {building} are numbers of buildings.
        note = _("Under {top} lies {building} ({vp}[vp]): {effect}").format(
            top=secondary[-1], building=covered.id, vp=covered.vp, effect=tile_row(covered)
        )
        line = canvas.paragraph(note, line.below(0, 4), _NOTE)
    canvas.panel(title.strip(0, line.bottom + 10 - title.y), behind=True)


def _prices(scene: Scene, row: Row) -> dict[str, list[int]]:
    """Each price that someone would pay for a building of this type, with those who would."""
    prices: dict[str, list[int]] = {}
    for seat in scene.choosers:
        prices.setdefault(next_price(scene, seat, row), []).append(seat)
    return prices
