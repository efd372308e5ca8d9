"""The twelve building spots of a Player board, and the Actions printed on it."""

from collections.abc import Iterator, Sequence

from engine.model.terms import BESIDE_BOARD, COLUMNS, ROWS, TOP_MORALE, Row
from engine.rules.actions.supply import supply_water
from engine.rules.phases.scoring import ANOMALY_VP
from render.catalogue import _, ngettext
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.card import Card
from render.pictures.kit.colours import DANGER, MUTED, ROW_COLOURS
from render.pictures.kit.geometry import GAP, Rect
from render.pictures.parts.cards import draw_cards, tile_card
from render.pictures.parts.icon_rows import action_row, goods_row, priced_row
from render.pictures.parts.scene import Scene
from render.words.components import as_owned
from render.words.names import name

_TEXT = 32


def draw_spots(canvas: Canvas, scene: Scene, seat: int, rows: Sequence[Row] = ROWS) -> None:
    for row in rows:
        cells = canvas.next_row(0, 6).columns(COLUMNS, GAP)
        draw_cards(canvas, _row_cards(scene, seat, row, cells), _TEXT)


def draw_anomalies_beside(canvas: Canvas, scene: Scene, seat: int) -> None:
    if beside := scene.players[seat].anomalies.count(BESIDE_BOARD):
        card = _anomaly_card(scene, seat, BESIDE_BOARD)
        title = ngettext("{n} Anomaly beside the board", "{n} Anomalies beside the board", beside)
        card = card._replace(title=title, vp=beside * _anomaly_vp(scene, seat))
        draw_cards(canvas, [(card, canvas.next_row(0, 6))], _TEXT)


def draw_printed_actions(canvas: Canvas, scene: Scene, seat: int) -> None:
    board = scene.position.board(seat)
    at_top = scene.players[seat].morale == TOP_MORALE
    reward = f"+{board.supply_at_top_vp}[vp]" if at_top else "+1[morale]"
    # Translators: On the Supply card: wake the Tired Workers.
    result = _("wake Tired, {reward}").format(reward=reward)
    price = f"{supply_water(scene.position, seat)}[water]"
    rows = {
        "supply": priced_row(board.supply, price, result),
        "force_workers": action_row(scene.box.force_workers),
    }
    cards = [in_use(scene, seat, space, Card(name(space), rows[space], MUTED)) for space in rows]
    cells = canvas.next_row(0, 6).split(550, GAP)
    draw_cards(canvas, zip(cards, cells, strict=True), _TEXT)


def in_use(scene: Scene, seat: int, space: str, card: Card) -> Card:
    """The card with its Worker or its used Free Action, marked if that is new."""
    player = scene.players[seat]
    worker = next((placed.worker for placed in player.busy if placed.space == space), None)
    return card._replace(
        used_by="done" if space in player.used_free_actions else worker,
        marked=space in scene.marks.tiles or scene.marks.used[seat, space] > 0,
    )


def _row_cards(scene: Scene, seat: int, row: Row, cells: list[Rect]) -> Iterator[tuple[Card, Rect]]:
    player = scene.players[seat]
    for column, cell in enumerate(cells):
        spot = ROWS.index(row) * COLUMNS + column
        tile = player.spots[spot]
        if spot in player.anomalies:
            yield _anomaly_card(scene, seat, spot), cell
        elif tile is None:
            price = goods_row(scene.position.board(seat).spot_costs[spot])
            sealed = (seat, spot) in scene.marks.anomalies
            yield Card(name(row), price, ROW_COLOURS[row], marked=sealed, empty=True), cell
        elif player.spots.index(tile) == spot:
            last = cells[column + player.spots.count(tile) - 1]
            card = tile_card(as_owned(scene.position, seat, scene.box.tiles[tile]))
            card = in_use(scene, seat, tile, card)
            uncovered = (seat, spot) in scene.marks.anomalies
            yield card._replace(marked=card.marked or uncovered), cell.before(last.right)


def _anomaly_vp(scene: Scene, seat: int) -> int:
    return ANOMALY_VP + scene.position.passives(seat).vp_per_anomaly


def _anomaly_card(scene: Scene, seat: int, spot: int) -> Card:
    covered = None if spot == BESIDE_BOARD else scene.players[seat].spots[spot]
    # Translators: {building} is a number, such as 208.
    title = _("Anomaly on {building}").format(building=covered) if covered else name("anomaly")
    row = action_row(scene.box.seal_anomaly)
    marked = (seat, spot) in scene.marks.anomalies
    return Card(title, row, DANGER, _anomaly_vp(scene, seat), marked=marked, emblem="anomaly")
