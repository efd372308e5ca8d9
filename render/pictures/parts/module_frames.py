"""The frames that the modules share: on their own boards, on the table and on the Main board."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from math import ceil

from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import BRASS, MUTED, RAISED, Colour
from render.pictures.kit.geometry import GAP, PADDING, Rect
from render.pictures.kit.typesetting import Style, line_height
from render.pictures.parts.hooks import Note
from render.pictures.parts.scene import Scene
from render.pictures.parts.spaces import draw_spaces
from render.pictures.parts.widgets import heading

NOTE = Style(30, MUTED, "medium")
TABLE_NOTE = Style(24, MUTED, "medium")
STRIP_HEX = 36
MAIN_HEX = 38
_STRIP = 2 * STRIP_HEX + 14
_STRIP_TITLE = 214
_STRIP_POOL = 280
_MAIN_WORDS = 484


@contextmanager
def section(
    canvas: Canvas, *, marked: bool = False, edge: Colour | None = None, gap: int = GAP
) -> Iterator[Rect]:
    """Gives a first line, and then puts a panel behind all that was drawn from there down."""
    panel = canvas.next_row(0, gap)
    yield panel.strip(6, 44).inset(PADDING)
    height = canvas.next_row(0, 10).y - panel.y
    canvas.panel(panel.strip(0, height), edge=edge, marked=marked, behind=True)


def next_line(canvas: Canvas, height: int, gap: int = 4) -> Rect:
    """A band below all that is drawn, inside a section's padding."""
    return canvas.next_row(height, gap).inset(PADDING)


def titled(
    canvas: Canvas, line: Rect, icon: str, title: str, note: str = "", colour: Colour = BRASS
) -> None:
    """An icon and a heading, with a note at the right or, if it is too long for that, below."""
    sign, words = line.split(36, GAP)
    canvas.icon(icon, *sign.centre, 36)
    room = words.after(heading(canvas, title, words, 32, colour).right + 2 * GAP)
    if room.width > 0 and canvas.fits(note, NOTE, room.width):
        canvas.write(note, room, NOTE, "right")
    else:
        canvas.paragraph(note, line.below(0), NOTE)


def footnote(canvas: Canvas, markup: str) -> None:
    canvas.paragraph(markup, next_line(canvas, 0, GAP), NOTE, lines=6)


def name_tag(canvas: Canvas, scene: Scene, seat: int, rect: Rect, size: int = 32) -> Rect:
    """A seat's sign and name. Returns the part that the name takes."""
    sign, words = rect.split(size + 2, GAP)
    canvas.icon(scene.players[seat].path, *sign.centre, sign.width)
    return canvas.label(scene.names[seat], words, Style(size, scene.colour(seat)))


def draw_chips(canvas: Canvas, notes: Iterable[Note], area: Rect, size: int = 30) -> int:
    """Short notes side by side from the top of `area`, in as many lines as they take."""
    x, line = area.x, area.strip(0, line_height(size) + 8)
    for note in notes:
        width = canvas.fit(note.markup, Style(size), area.width - 20).width + 20
        if x + width > area.right:
            x, line = area.x, line.below(line.height, 4)
        chip = Rect(x, line.y, width, line.height)
        canvas.panel(chip, RAISED, radius=9, marked=note.marked)
        canvas.write(note.markup, chip.inset(10), Style(size), "centre")
        x = chip.right + 6
    return line.bottom


def draw_guests(canvas: Canvas, scene: Scene, place: str) -> None:
    """The rows that an automaton adds at this place of a module's board."""
    for module in scene.modules:
        if draw := module.draw_as_guest.get(place):
            draw(canvas, scene)


def table_strip(
    canvas: Canvas, scene: Scene, title: str, note: str, pool: str | None = None
) -> Rect:
    """A band across the table with a title and any pool of hexes. Returns the room left."""
    panel = canvas.next_row(_STRIP)
    canvas.panel(panel)
    words, rest = panel.inset(PADDING, 7).split(_STRIP_TITLE, GAP)
    heading(canvas, title, words.strip(0, 38), 29)
    canvas.write(note, words.strip(38, 32), TABLE_NOTE)
    if pool:
        hexes, rest = rest.split(_STRIP_POOL, GAP)
        draw_spaces(canvas, scene, pool, hexes, STRIP_HEX, 24)
    return rest


def seat_corner(
    canvas: Canvas, scene: Scene, room: Rect, width: int, note_of: Callable[[Scene, int], Note]
) -> Rect:
    """A note for each player, in two lines at the right of a strip. Returns the room left."""
    columns = ceil(len(scene.players) / 2)
    rest, corner = room.split(room.width - columns * width - 20, 20)
    canvas.rule(Rect(corner.x - 10, room.y + 4, 2, room.height - 8), RAISED)
    for seat in scene.seats:
        cell = corner.columns(columns)[seat // 2].strip(seat % 2 * STRIP_HEX, STRIP_HEX)
        note = note_of(scene, seat)
        if note.marked:
            canvas.panel(cell, RAISED, radius=9, marked=True)
        canvas.write(f"{scene.signs([seat])} {note.markup}", cell.inset(8), Style(25))
    return rest


def main_board_row(canvas: Canvas, icon: str, title: str, note: str) -> Rect:
    """An Action on the Main board. Returns the room for its hexes."""
    with section(canvas) as line:
        words, hexes = line.split(_MAIN_WORDS - 20, 20)
        sign, rest = words.split(36, GAP)
        canvas.icon(icon, *sign.centre, 34)
        heading(canvas, title, rest, 34)
        canvas.paragraph(note, words.below(0), NOTE)
    return hexes.strip(4, 2 * MAIN_HEX)
