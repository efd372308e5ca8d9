"""The card on which a building, a Superproject, an Anomaly or a printed Action is shown."""

from collections.abc import Iterable

from engine.model.kinds import Building, Tile
from render.pictures.kit.canvas import RADIUS, Canvas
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
    paler,
    wash,
)
from render.pictures.kit.geometry import Rect
from render.pictures.kit.icons import icon_or
from render.pictures.kit.typesetting import Block, Style, line_height
from render.pictures.parts.icon_rows import numeral, tile_row
from render.words.names import name

_PADDING = 12
_BADGE = 42
_RIM = 3
# The outline, and a dark line that parts it from a pale plate.
_MARKED_RIM = 6
_MAX_LINES = 4
# A card that is this many letter heights wide has a column for its emblem.
_WIDE = 12


def tile_card(tile: Tile) -> Card:
    colour = ROW_COLOURS[tile.row] if isinstance(tile, Building) else SUPERPROJECT
    return Card(name(tile.id), tile_row(tile), colour, tile.vp, emblem=tile_emblem(tile))


def tile_emblem(tile: Tile) -> str:
    return tile.row if isinstance(tile, Building) else icon_or(tile.id, "superproject")


def draw_cards(canvas: Canvas, cards: Iterable[tuple[Card, Rect]], size: int) -> None:
    """Draws cards side by side, all as tall as the fullest needs to be."""
    placed = list(cards)
    body = max(_set_row(canvas, card, rect, size).height for card, rect in placed)
    height = _title_height(size) + max(body, line_height(size)) + 10
    for card, rect in placed:
        _draw_card(canvas, card, rect.strip(0, height), size)


def _title_height(size: int) -> int:
    return line_height(size) + 3


def _emblem_width(card: Card, rect: Rect, size: int) -> int:
    return round(2.5 * size) if card.emblem and rect.width >= _WIDE * size else 0


def _row_area(card: Card, rect: Rect, size: int) -> Rect:
    inner = rect.after(rect.x + _emblem_width(card, rect, size)).inset(_PADDING)
    return inner.before(inner.right - _BADGE) if card.used_by else inner


def _set_row(canvas: Canvas, card: Card, rect: Rect, size: int) -> Block:
    style = Style(size, MUTED if card.empty or card.used_by else INK)
    return canvas.fit_tightly(card.row, style, _row_area(card, rect, size).width, _MAX_LINES)


def _is_lit(card: Card) -> bool:
    """Whether it stands and is ready, and so has its colour at full strength."""
    return bool(card.emblem) and not (card.empty or card.used_by)


def _draw_card(canvas: Canvas, card: Card, rect: Rect, size: int) -> None:
    sign, words = rect.split(_emblem_width(card, rect, size))
    if card.empty:
        canvas.panel(rect, NIGHT, RAISED, marked=card.marked)
    else:
        _draw_face(canvas, card, rect, words, _title_height(size))
    _draw_title(canvas, card, words.strip(4 if card.empty else 1, _title_height(size)), size)

    body = rect.strip(_title_height(size), rect.height - _title_height(size) - 2)
    block, area = _set_row(canvas, card, rect, size), _row_area(card, body, size)
    row = canvas.write(card.row, area, block.style, lines=max(1, len(block.lines)))
    if card.emblem and sign.width:
        tint = NIGHT if _is_lit(card) else card.colour
        canvas.icon(card.emblem, sign.centre[0] + 4, sign.centre[1], sign.width - 14, tint)
    elif card.emblem and _is_lit(card) and area.right - row.right > size:
        # Dim, so that it is not read as part of the effect.
        side = min(body.height - 6, area.right - row.right)
        canvas.icon(card.emblem, area.right - side // 2 + 4, body.centre[1], side, LINE)
    if card.used_by:
        badge = Rect.around(rect.right - _BADGE // 2 - 7, body.centre[1], _BADGE, _BADGE)
        canvas.panel(badge, NIGHT, FAINT, radius=_BADGE)
        canvas.icon(card.used_by, *badge.centre, _BADGE - 10)


def _draw_title(canvas: Canvas, card: Card, band: Rect, size: int) -> None:
    if _is_lit(card):
        style = Style(size - 2, NIGHT, "bold")
    else:
        style = Style(size - 2, wash(card.colour, DIMMED) if card.empty else paler(card.colour))
    title = band.inset(_PADDING)
    if card.vp is not None:
        title, star = title.split(title.width - size)
        canvas.icon(
            "vp", star.centre[0] + 2, star.centre[1], size, NIGHT if _is_lit(card) else None
        )
        points = canvas.write(numeral(card.vp), title, style, "right")
        title = title.before(points.x - _PADDING)
    canvas.write(card.title, title, style)


def _draw_face(canvas: Canvas, card: Card, rect: Rect, words: Rect, title_height: int) -> None:
    """A plate in the card's colour with a dark well for its row. Both dim once it is used."""
    if _is_lit(card):
        plate, well = card.colour, PANEL
    elif card.used_by:
        plate, well = wash(card.colour, BAND_TINT), NIGHT
    else:
        plate, well = wash(card.colour, BAND_TINT), PANEL
    rim = _MARKED_RIM if card.marked else _RIM
    if card.marked:
        canvas.panel(rect, NIGHT, marked=True)
    canvas.panel(rect.inset(rim, rim) if card.marked else rect, plate, radius=RADIUS - rim // 3)
    lower = words.strip(title_height, rect.height - title_height - rim).inset(rim)
    canvas.panel(lower, well, radius=RADIUS - 2)
