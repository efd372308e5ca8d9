"""Small things that several pictures share."""

from collections.abc import Sequence
from functools import partial
from math import ceil

from engine.forecasts.ledger import unused_capital_tiles
from engine.model.terms import CAPITAL_ACTIONS
from render.catalogue import _, ngettext
from render.pictures.art.capital import Capital, paint_capital
from render.pictures.art.paths import banner, foot_depth
from render.pictures.kit.canvas import Align, Canvas
from render.pictures.kit.colours import (
    BRASS,
    DANGER,
    FAINT,
    GOOD,
    INK,
    LINE,
    NIGHT,
    RAISED,
    STAR,
    TIME,
    Colour,
)
from render.pictures.kit.fonts import text_width
from render.pictures.kit.geometry import MARGIN, Rect
from render.pictures.kit.typesetting import Style, shortened
from render.pictures.parts.hooks import Note
from render.pictures.parts.icon_rows import signed
from render.pictures.parts.scene import Scene
from render.words.names import name


def heading(canvas: Canvas, text: str, rect: Rect, size: int = 32, colour: Colour = BRASS) -> Rect:
    return canvas.title(text.upper(), rect, Style(size, colour, "bold"))


def stencilled(canvas: Canvas, text: str, rect: Rect, size: int, align: Align = "left") -> Rect:
    """A picture's title."""
    return canvas.write(text.upper(), rect, Style(size, INK, "stencil"), align)


def draw_capital(
    canvas: Canvas, scene: Scene, height: int, left: int, zoom: float, *, blast: bool = False
) -> Rect:
    """The Capital as it stands now, across the top of the picture. Returns that band."""
    state, due = scene.state, scene.impact_after_era
    fallen = tuple(
        tuple(space in state.collapsed for space in sorted(scene.box.capital_spaces[action]))
        for action in CAPITAL_ACTIONS
    )
    ahead = None if state.after_impact or due is None else due - state.era
    capital = Capital(state.era, ahead, state.after_impact, blast)
    paint_capital(canvas, capital, fallen, height, left, zoom)
    return Rect(0, 0, canvas.width, height).inset(MARGIN)


def draw_banner(canvas: Canvas, scene: Scene, seat: int, rect: Rect) -> None:
    """A small banner in a seat's colour, with its Path's sign."""
    path = scene.players[seat].path
    canvas.scenery(partial(banner, path, rect.height), rect)
    cloth = rect.strip(0, rect.height - foot_depth(rect.width) * 3 // 4)
    canvas.icon(path, *cloth.centre, round(min(cloth.width, cloth.height) * 0.76), NIGHT)


def path_badge(canvas: Canvas, scene: Scene, seat: int, x: int, y: int, radius: int) -> None:
    """A hexagon in a seat's colour with its Path's sign, centred on the point."""
    canvas.hexagon(x, y, radius, scene.colour(seat))
    canvas.icon(scene.players[seat].path, x, y, round(radius * 1.15), NIGHT)


def number(
    canvas: Canvas, text: str, rect: Rect, size: int, *, marked: bool = False, change: int = 0
) -> None:
    """A count, dim when zero. A marked one is outlined, with any known change below it."""
    if marked:
        canvas.panel(rect.inset(1), RAISED, radius=9, marked=True)
    if change:
        note = canvas.smallest_text
        below = rect.strip(rect.height - note - 6, note)
        canvas.write(signed(change), below, Style(note, GOOD if change > 0 else DANGER), "centre")
        rect = rect.strip(4, rect.height - note - 6)
    colour = FAINT if text == "0" and not marked else INK
    canvas.write(text, rect.inset(6 if marked else 2), Style(size, colour), "centre")


def news_chip(canvas: Canvas, markup: str, room: Rect, align: Align = "left") -> Rect:
    """Outlined words, for a change that has left nothing on the board to outline."""
    block = canvas.fit(markup, Style(canvas.smallest_text), room.width - 24)
    chip = room.split(block.width + 24)[0]
    if align == "right":
        chip = chip._replace(x=room.right - chip.width)
    canvas.panel(chip, RAISED, marked=True)
    canvas.write(markup, chip.inset(12), block.style)
    return chip


def draw_note(canvas: Canvas, note: Note, area: Rect, size: int, lines: int = 4) -> Rect:
    """A module's words on a plate, from the top of `area` down."""
    inner = area.strip(5, 0).inset(8)
    style = canvas.fit_tightly(note.markup, Style(size), inner.width, lines).style
    plate = area.strip(0, canvas.fit(note.markup, style, inner.width, lines).height + 10)
    canvas.panel(plate, RAISED, radius=9, marked=note.marked)
    canvas.write(note.markup, plate.inset(8), style, lines=lines)
    return plate


def icon_pile(canvas: Canvas, names: Sequence[str], rect: Rect, size: int) -> None:
    """Icons in a line, or in as many lines of smaller ones as the rectangle needs."""
    while size > 8 and (rect.width // size) * (rect.height // size) < len(names):
        size -= 1
    per_line = rect.width // size
    lines = ceil(len(names) / per_line)
    top = rect.y + (rect.height - lines * size) // 2
    for index, thing in enumerate(names):
        line, column = divmod(index, per_line)
        x, y = rect.x + column * size + size // 2, top + line * size + size // 2
        canvas.icon(thing, x, y, size - 2)


def draw_station(canvas: Canvas, era: int, present: int, rect: Rect) -> None:
    """An Era's number on the rail: filled for the present, lit for the past."""
    if era < present:
        fill, edge, colour = NIGHT, TIME, INK
    elif era == present:
        fill, edge, colour = TIME, TIME, NIGHT
    else:
        fill, edge, colour = NIGHT, LINE, FAINT
    canvas.panel(rect, fill, edge, radius=rect.height)
    canvas.write(str(era), rect, Style(round(rect.height * 0.68), colour, "bold"), "centre")


def era_title(scene: Scene) -> str:
    return _("Era {era}").format(era=scene.state.era)


def impact_status(scene: Scene) -> str:
    """When the Impact comes or, once it has, how many Capital tiles are left."""
    state = scene.state
    if outlook := scene.outlook:
        return outlook.text
    if not state.after_impact:
        return _("Impact after Era {era}").format(era=scene.impact_after_era)
    unused = unused_capital_tiles(scene.position)
    return ngettext("{n} Capital tile left", "{n} Capital tiles left", unused)


def with_name(canvas: Canvas, phrase: str, player: str, style: Style, width: int) -> str:
    """A label's phrase with `{player}` filled in.

    Only the name may be cut, and only once the whole phrase is as small as a label gets.
    """
    small = style._replace(size=canvas.smallest_label(style))
    room = width - text_width(phrase.format(player=""), small.size, small.weight) - 2
    return phrase.format(player=shortened(player, small, room))


def status_pill(canvas: Canvas, scene: Scene, rect: Rect, size: int) -> None:
    """Whom the game waits for, or who has won."""
    seats = scene.winners if scene.over else scene.waiting
    inner = rect.inset(rect.height // 3)
    if len(seats) != 1:
        canvas.panel(rect, RAISED)
        # Translators: {paths} are the Paths' signs.
        phrase = _("[winner] Shared win {paths}") if scene.over else _("Waiting for {paths}")
        style = Style(size, STAR if scene.over else INK, "bold")
        canvas.write(phrase.format(paths=scene.signs(seats)), inner, style, "centre")
        return
    (seat,) = seats
    canvas.panel(rect, scene.colour(seat))
    sign, words = inner.split(size + 6, 8)
    style = Style(size, NIGHT, "bold")
    # Translators: The name is cut to make room, so be brief.
    phrase = _("{player} wins") if scene.over else _("{player} to act")
    phrase = with_name(canvas, phrase, scene.names[seat], style, words.width)
    used = canvas.label(phrase, words, style, "centre")
    x, y = sign.centre
    canvas.icon(scene.players[seat].path, x + used.x - words.x, y, sign.width, NIGHT)


def portrait_header(
    canvas: Canvas, scene: Scene, title: str, any_news: bool, *, tall: bool = False
) -> None:
    """The top of a portrait picture: its title, the Era and phase, and whom the game waits for.

    Behind them is the Capital: in the distance or, in a `tall` one, at its full size.
    """
    if tall:
        band = draw_capital(canvas, scene, 288, 60, 0.92).split(500)[0]
    else:
        band = draw_capital(canvas, scene, 172, 480, 0.52).split(720)[0]
    stencilled(canvas, title, band.strip(8, 58), 52)
    where = f"{era_title(scene)} · {name(scene.state.phase)}"
    line = band.strip(64, 42)
    used = canvas.write(where, line, Style(32, INK, "medium"))
    if any_news:
        # Translators: Explains the white outline: about 5 letters.
        news_chip(canvas, _("new"), line.after(used.right + 16))
    status_pill(canvas, scene, band.strip(112, 52).split(440)[0], 34)
