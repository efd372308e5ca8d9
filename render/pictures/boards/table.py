"""The whole table in one landscape picture."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from engine.model.terms import CAPITAL_ACTIONS, ROWS
from engine.rules.phases.scoring import ENDGAME_CARD_VP
from render.catalogue import _
from render.people import Name
from render.pictures.boards.offer import offer_cards
from render.pictures.boards.table_players import draw_players
from render.pictures.boards.table_timeline import draw_timeline_strip
from render.pictures.kit.canvas import Canvas, Picture
from render.pictures.kit.colours import INK, MUTED, RAISED
from render.pictures.kit.geometry import GAP, PADDING, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts import alt_text, evacuation
from render.pictures.parts.cards import draw_cards
from render.pictures.parts.icon_rows import allowed_workers
from render.pictures.parts.scene import Scene
from render.pictures.parts.spaces import (
    POOL_ACTIONS,
    action_notes,
    action_of,
    draw_spaces,
    pool_row,
    purify_row,
    trade_row,
)
from render.pictures.parts.widgets import (
    draw_capital,
    era_title,
    heading,
    impact_status,
    news_chip,
    status_pill,
    stencilled,
)
from render.words.names import name
from render.words.variants import variants_text

WIDTH = 1600
SMALLEST_TEXT = 22
_HEX = 41
_TITLE = 48
_SECTION_GAP = 10
_NOTE = Style(25, MUTED, "medium")


def draw_table(view: View, names: Sequence[Name], events: Iterable[Event] = ()) -> Picture:
    scene = Scene(view, names, events)
    canvas = Canvas(WIDTH, SMALLEST_TEXT, scale=1)
    _draw_header(canvas, scene)
    draw_timeline_strip(canvas, scene)
    _draw_capital(canvas, scene)
    _draw_outskirts(canvas, scene)
    for module in scene.modules:
        module.draw_on_table(canvas, scene)
    _draw_offer(canvas, scene)
    draw_players(canvas, scene)
    _draw_endgame_cards(canvas, scene)
    for module in scene.modules:
        module.draw_under_table(canvas, scene)
    if variants := variants_text(view.setup):
        if scene.stand_ins():
            variants += " · " + _("Some numbers are stand-ins")
        line = canvas.next_row(0, 9).inset(4, 0)
        canvas.paragraph(variants, line, canvas.fit_tightly(variants, _NOTE, line.width, 3).style)
    return canvas.finish("table.png", alt_text.of_table(scene))


def _draw_header(canvas: Canvas, scene: Scene) -> None:
    band = draw_capital(canvas, scene, 104, 800, 0.33).inset(0, 8)
    words, pill = band.split(band.width - 420, GAP)
    era = stencilled(canvas, era_title(scene), words.split(380)[0].strip(0, 80), 66)
    words = words.after(era.right + 24).before(800).strip(0, 40)
    canvas.write(name(scene.state.phase), words, Style(34))
    status = f"[{scene.impact_icon}] {impact_status(scene)}"
    canvas.write(status, words.below(34), Style(28, INK, "medium"))
    status_pill(canvas, scene, pill.strip(0, 52), 36)
    if scene.marks.built:
        tile, seat = list(scene.marks.built.items())[-1]
        # Translators: {path} is a Path's sign.
        built = _("{path} built {tile}").format(path=scene.signs([seat]), tile=name(tile))
        news_chip(canvas, built, pill.strip(56, 36), "right")


def _draw_title(
    canvas: Canvas, scene: Scene, group: str, panel: Rect, note: str, workers: str = ""
) -> None:
    """An Action's heading, who may go there, and a note at the right.

    The note may be a pool, which matters more than the rest, so it takes its room first.
    """
    line = panel.strip(3, _TITLE - 8).inset(PADDING)
    room = line.after(line.right - 200)
    if scene.marks.pools and group in POOL_ACTIONS:
        outline = room.after(room.right - canvas.fit(note, _NOTE, room.width).width)
        canvas.panel(outline.inset(-8), RAISED, marked=True)
    used = canvas.write(note, room, _NOTE, "right")
    line = line.before(used.x - 8)
    style = _NOTE._replace(size=23)
    reserved = canvas.fit(workers, style, line.width).width + 6
    used = heading(canvas, name(group), line.before(line.right - reserved), 29)
    canvas.write(workers, line.after(used.right + 6), style)


def _draw_capital(canvas: Canvas, scene: Scene) -> None:
    *panels, council = canvas.next_row(0, _SECTION_GAP).columns(4, GAP)
    notes = {
        "construct": "[engineer] −1[titanium]",
        "recruit": pool_row(scene, "recruit"),
        "research": "",
    }
    bottom = 0
    for group, panel in zip(CAPITAL_ACTIONS, panels, strict=True):
        _draw_title(
            canvas, scene, group, panel, notes[group], allowed_workers(action_of(scene, group))
        )
        hexes = panel.strip(_TITLE, 0)
        bottom = max(bottom, draw_spaces(canvas, scene, group, hexes, _HEX, 26))

    _draw_title(canvas, scene, "council", council, " · ".join(action_notes(scene, "council")))
    hexes, hall = council.strip(_TITLE, 2 * _HEX).inset(PADDING).split(190, GAP)
    draw_spaces(canvas, scene, "council", hexes, _HEX, 24)
    canvas.icon("council_hall", *hall.centre, 2 * _HEX)
    for panel in (*panels, council):
        canvas.panel(panel.strip(0, bottom + 10 - panel.y), behind=True)


def _draw_outskirts(canvas: Canvas, scene: Scene) -> None:
    *panels, last = canvas.next_row(_TITLE + 2 * _HEX + 44).columns(4, GAP)
    notes = {
        # Translators: Under the Mine, in one line: about 45 letters.
        "mine": (pool_row(scene, "mine"), _("+1 from the pool · [engineer] stays Active")),
        "purify": ("", purify_row(scene)),
        "trade": ("[administrator] ×2", trade_row()),
    }
    for (group, (corner, note)), panel in zip(notes.items(), panels, strict=True):
        canvas.panel(panel)
        _draw_title(canvas, scene, group, panel, corner)
        hexes = panel.strip(_TITLE, 2 * _HEX)
        draw_spaces(canvas, scene, group, hexes.inset(0 if group == "mine" else 10), _HEX, 26)
        canvas.write(note, hexes.below(36, 3).inset(PADDING), _NOTE)

    canvas.panel(last)
    # Translators: Beside the heading Evacuation: about 15 letters.
    lock = _("[locked] until Impact") if scene.impact_after_era else _("[locked] never")
    _draw_title(canvas, scene, "evacuation", last, "" if scene.state.after_impact else lock)
    for index, seat in enumerate(scene.choosers):
        line = last.strip(_TITLE - 2 + 30 * index, 30).inset(PADDING)
        evacuation.draw_progress(canvas, scene, seat, line, 25)


def _draw_offer(canvas: Canvas, scene: Scene) -> None:
    stacks = zip(*(offer_cards(scene, row) for row in ROWS), strict=True)
    for gap, cards in zip((_SECTION_GAP, 6), stacks, strict=True):
        cells = canvas.next_row(0, gap).columns(len(ROWS), GAP)
        draw_cards(canvas, zip(cards, cells, strict=True), 28)


def _draw_endgame_cards(canvas: Canvas, scene: Scene) -> None:
    """Each card, with the signs of those who would win it now."""
    if not scene.state.endgame_cards:
        return
    label, rest = canvas.next_row(58, _SECTION_GAP).split(112, GAP)
    # Translators: For the Endgame cards, in two lines of about 11 letters.
    title = _("Endgame {n}[vp] each").format(n=ENDGAME_CARD_VP)
    canvas.write(title, label.inset(4), _NOTE._replace(size=24), lines=2)
    cards = scene.state.endgame_cards
    for card, cell in zip(cards, rest.columns(len(cards), GAP), strict=True):
        canvas.panel(cell)
        leaders = [seat for seat in scene.seats if card in scene.scores[seat].endgame_cards_won]
        inner = cell.inset(12)
        tied = len(leaders) == len(scene.players)
        # Translators: All players are level on an Endgame card: about 8 letters.
        signs = canvas.write(_("tied") if tied else scene.signs(leaders), inner, _NOTE, "right")
        inner = inner.before(signs.x - 6)
        block = canvas.fit_tightly(name(card), Style(25, INK, "medium"), inner.width, 2)
        canvas.write(name(card), inner, block.style, lines=2)
