"""The card on which a building, a Superproject, an Anomaly or a printed Action is shown."""

from collections.abc import Iterable

from engine.model.kinds import Building, Tile
from render.pictures.kit.canvas import RADIUS, Canvas, outline_width
from render.pictures.kit.card import Card
from render.pictures.kit.colours import (
    BAND_TINT,
    DIMMED,
    FAINT,
    INK,
    LINE,
    MUTED,
    NIGHT,
    PANEL,
    RAISED,
    ROW_COLOURS,
    SUPERPROJECT,
    USED_TINT,
    paler,
    wash,
)
from render.pictures.kit.geometry import Rect
from render.pictures.kit.typesetting import Block, Style, line_height
from render.pictures.parts.icon_rows import numeral, tile_row
from render.words.names import name

_PADDING = 12
_BADGE = 42
_MAX_LINES = 4


def tile_card(tile: Tile) -> Card:
    colour = ROW_COLOURS[tile.row] if isinstance(tile, Building) else SUPERPROJECT
    return Card(name(tile.id), tile_row(tile), colour, tile.vp)


def draw_cards(canvas: Canvas, cards: Iterable[tuple[Card, Rect]], size: int) -> None:
    """Draws cards side by side, all as tall as the fullest needs to be."""
    placed = list(cards)
    body = max(_set_row(canvas, card, rect, size).height for card, rect in placed)
    height = _title_height(size) + max(body, line_height(size)) + 10
    for card, rect in placed:
        _draw_card(canvas, card, rect.strip(0, height), size)


def _title_height(size: int) -> int:
    return line_height(size) + 3


def _row_area(card: Card, rect: Rect) -> Rect:
    inner = rect.inset(_PADDING)
    return inner.before(inner.right - _BADGE) if card.used_by else inner


def _set_row(canvas: Canvas, card: Card, rect: Rect, size: int) -> Block:
    style = Style(size, MUTED if card.empty or card.used_by else INK)
    return canvas.fit_tightly(card.row, style, _row_area(card, rect).width, _MAX_LINES)


def _draw_card(canvas: Canvas, card: Card, rect: Rect, size: int) -> None:
    title = rect.strip(0, _title_height(size))
    if card.empty:
        canvas.panel(rect, NIGHT, RAISED, marked=card.marked)
        title = title.strip(4, title.height)
    else:
        _draw_face(canvas, card, rect, title.height)
        title = title.strip(1, title.height)
    title = title.inset(_PADDING)
    if card.vp is not None:
        points = canvas.write(f"{numeral(card.vp)}[vp]", title, Style(size - 2), "right")
        title = title.before(points.x - _PADDING)
    colour = wash(card.colour, DIMMED) if card.empty else paler(card.colour)
    canvas.write(card.title, title, Style(size - 2, colour))

    body = rect.strip(_title_height(size), rect.height - _title_height(size) - 2)
    block = _set_row(canvas, card, rect, size)
    canvas.write(card.row, _row_area(card, body), block.style, lines=max(1, len(block.lines)))
    if card.used_by:
        badge = Rect.around(rect.right - _BADGE // 2 - 7, body.centre[1], _BADGE, _BADGE)
        canvas.panel(badge, NIGHT, FAINT, radius=_BADGE)
        canvas.icon(card.used_by, *badge.centre, _BADGE - 10)


def _draw_face(canvas: Canvas, card: Card, rect: Rect, title_height: int) -> None:
    """A band in the card's colour, over a body that darkens once the card is used."""
    body = PANEL if card.used_by else RAISED
    band = wash(card.colour, USED_TINT if card.used_by else BAND_TINT)
    canvas.panel(rect, band, LINE if card.used_by else None, marked=card.marked)
    edge = outline_width(marked=card.marked, edged=bool(card.used_by))
    lower = rect.strip(title_height, rect.height - title_height - edge).inset(edge)
    canvas.panel(lower, body, radius=RADIUS - edge)
    canvas.rule(lower.strip(0, RADIUS), body)
