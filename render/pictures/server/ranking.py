"""A table of people by place: a server's leaderboard, or a league's standings."""

from dataclasses import dataclass
from functools import lru_cache, partial

from PIL import Image

from render.catalogue import _, ngettext
from render.people import Name
from render.pictures.kit.canvas import MAX_ALT_LENGTH, Canvas, Picture
from render.pictures.kit.colours import (
    BAND_TINT,
    BRASS,
    FAINT,
    INK,
    LINE,
    MUTED,
    NIGHT,
    PANEL,
    PATH_COLOURS,
    ROW_COLOURS,
    STAR,
    TIME,
    Colour,
    wash,
)
from render.pictures.kit.fonts import text_width
from render.pictures.kit.geometry import GAP, PADDING, Rect
from render.pictures.kit.sketch import Sketch
from render.pictures.kit.typesetting import Style
from render.pictures.server.header import draw_header, shown_name, shown_title

# Gold, silver and bronze, from colours that the palette has.
_MEDALS = {1: PATH_COLOURS["progress"], 2: ROW_COLOURS["factory"], 3: PATH_COLOURS["salvation"]}
_PLACE_WIDTH = 84
_COLUMN_GAP = 22
_WIDEST_COLUMN = 170
# A longer list has lower rows, since Discord shrinks a tall picture.
_MOST_ROOMY_ROWS = 16
_HEADING = Style(30, BRASS, "bold")
_TAG = Style(30, NIGHT, "bold")
_MAIN_SIZE = 46
_CELL_SIZE = 36


@dataclass(frozen=True)
class RankingRow:
    """One person's line, with a cell for each column. Several may share a place."""

    place: int
    name: Name
    cells: tuple[str, ...]
    # The reader's own row.
    marked: bool = False
    # Someone who has dropped out.
    faded: bool = False


@dataclass(frozen=True)
class Ranking:
    """What `draw_ranking` shows, already translated. The first of up to 3 columns stands out.

    The title may be a user's text. The subtitle and the footnote must be our own.
    """

    title: str
    subtitle: str
    columns: tuple[str, ...]
    rows: tuple[RankingRow, ...]
    footnote: str = ""


def draw_ranking(ranking: Ranking) -> Picture:
    """The rows in the order given, with laurels for places 1 to 3."""
    canvas = Canvas()
    draw_header(canvas, "trophy", shown_title(ranking.title), ranking.subtitle)
    widths = _column_widths(ranking)
    line = canvas.next_row(40, 4)
    for heading, cell in zip(ranking.columns, _cells(line, widths), strict=True):
        canvas.write(heading, cell, _HEADING, "right")
    height = 60 if len(ranking.rows) <= _MOST_ROOMY_ROWS else 48
    for row in ranking.rows:
        _draw_row(canvas, row, canvas.next_row(height + 12 * bool(_medal(row)), 4), widths)
    if ranking.footnote:
        area = canvas.next_row(0, 10).inset(PADDING)
        canvas.paragraph(ranking.footnote, area, Style(30, MUTED, "medium"))
    return canvas.finish("ranking.png", _alt_text(ranking))


def _medal(row: RankingRow) -> Colour | None:
    return None if row.faded else _MEDALS.get(row.place)


def _tags(row: RankingRow) -> list[str]:
    """The words that say what a row's colours do."""
    tags = []
    if row.marked:
        # Translators: Beside the reader's own name in a ranking: about 5 letters.
        tags.append(_("you"))
    if row.faded:
        # Translators: Beside the name of someone who has dropped out of a league: about 6 letters.
        tags.append(_("out"))
    return tags


def _column_widths(ranking: Ranking) -> list[int]:
    """Each column is as wide as its contents, which leaves the most for the names."""
    widths = []
    for index, heading in enumerate(ranking.columns):
        size = _CELL_SIZE if index else _MAIN_SIZE
        needs = [text_width(row.cells[index], size, "bold") for row in ranking.rows]
        needs.append(text_width(heading, _HEADING.size, _HEADING.weight))
        widths.append(min(max(needs) + 8, _WIDEST_COLUMN))
    return widths


def _cells(line: Rect, widths: list[int]) -> list[Rect]:
    """The columns' parts of a line, at its right end."""
    rest = line.after(line.right - PADDING - sum(widths) - _COLUMN_GAP * (len(widths) - 1))
    cells = []
    for width in widths:
        cell, rest = rest.split(width, _COLUMN_GAP)
        cells.append(cell)
    return cells


def _draw_row(canvas: Canvas, row: RankingRow, line: Rect, widths: list[int]) -> None:
    medal, ink = _medal(row), FAINT if row.faded else INK
    if row.faded:
        canvas.panel(line, NIGHT, TIME if row.marked else LINE)
    else:
        canvas.panel(line, wash(medal, BAND_TINT) if medal else PANEL, TIME if row.marked else None)
    place, rest = line.inset(GAP).split(_PLACE_WIDTH, GAP)
    if medal:
        canvas.scenery(partial(_wreath, medal), place.inset(0, 3))
        canvas.write(
            str(row.place), place.strip(0, line.height - 8), Style(38, INK, "bold"), "centre"
        )
    else:
        canvas.write(str(row.place), place, Style(36, FAINT if row.faded else MUTED), "centre")

    cells = _cells(line, widths)
    who = rest.before(cells[0].x - PADDING)
    if tag := ", ".join(_tags(row)):
        width = canvas.fit(tag, _TAG, _WIDEST_COLUMN).width + 24
        who, end = who.split(who.width - width - GAP, GAP)
        chip = Rect.around(*end.centre, width, 36)
        canvas.panel(chip, TIME if row.marked else FAINT, radius=8)
        canvas.write(tag, chip.inset(12), _TAG, "centre")
    style = Style(42, ink, "bold") if medal else Style(37, ink)
    canvas.label(shown_name(row.name), who, style)

    main = Style(_MAIN_SIZE if medal else 40, FAINT if row.faded else STAR, "bold")
    other = Style(_CELL_SIZE, FAINT if row.faded else MUTED, "medium")
    for index, (text, cell) in enumerate(zip(row.cells, cells, strict=True)):
        canvas.write(text, cell, other if index else main, "right")


@lru_cache(maxsize=8)
def _wreath(colour: Colour, width: int, height: int, scale: float) -> Image.Image:
    sketch = Sketch(width, height, scale)
    sketch.glyph("laurels", (width / 2, height), height * 1.16, colour)
    return sketch.finish()


def _alt_text(ranking: Ranking) -> str:
    """As many whole rows as fit, from the top. The reader's own is never left out."""
    headings = (shown_title(ranking.title), ranking.subtitle, ", ".join(ranking.columns))
    opening = [f"{text.removesuffix('.')}." for text in headings if text]
    rows = list(ranking.rows)
    spare = [index for index, row in enumerate(rows) if not row.marked]
    closing = ranking.footnote
    while True:
        text = " ".join([*opening, *map(_in_words, rows), closing]).rstrip()
        if len(text) <= MAX_ALT_LENGTH or not spare:
            return text
        del rows[spare.pop()]
        left_out = len(ranking.rows) - len(rows)
        # Translators: Alt text, for the rows of a ranking that it has no room for.
        more = ngettext("And {n} more player.", "And {n} more players.", left_out)
        closing = f"{more} {ranking.footnote}"


def _in_words(row: RankingRow) -> str:
    tags = "".join(f" ({tag})" for tag in _tags(row))
    return f"{row.place}. {shown_name(row.name)}{tags}: {', '.join(row.cells)}."
