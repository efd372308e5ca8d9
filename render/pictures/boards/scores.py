"""The score sheet."""

from collections.abc import Sequence
from functools import partial

from engine import View
from engine.model.score import CATEGORIES
from render.catalogue import _
from render.people import Name
from render.pictures.art.paths import banner, dawn
from render.pictures.boards.score_chart import draw_chart
from render.pictures.kit.canvas import Canvas, Picture
from render.pictures.kit.colours import (
    DANGER,
    FAINT,
    INK,
    MUTED,
    NIGHT,
    PANEL,
    RAISED,
    STAR,
    TINT,
    Colour,
    wash,
)
from render.pictures.kit.geometry import GAP, MARGIN, PADDING, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts import alt_text
from render.pictures.parts.hooks import PICTURES
from render.pictures.parts.icon_rows import numeral
from render.pictures.parts.scene import Scene
from render.pictures.parts.widgets import (
    draw_banner,
    draw_capital,
    era_title,
    path_badge,
    stencilled,
    with_name,
)
from render.words.boards.scores import category_name
from render.words.hooks import has_tie_break, in_play
from render.words.names import name

CATEGORY_ICONS = {
    "buildings": "building",
    "superprojects": "superproject",
    "anomalies": "anomaly",
    "time_travel": "time_travel",
    "morale": "morale",
    "breakthroughs": "triangle",
    "vp_tokens": "vp",
    "warp_tiles": "warp",
    "endgame_cards": "endgame",
}
_LABEL_WIDTH = 420
_DAWN = 356
_NOTE = Style(30, MUTED, "medium")


def draw_scores(view: View, names: Sequence[Name], by_era: Sequence[Sequence[int]] = ()) -> Picture:
    """The score sheet and, with `by_era`, a chart.

    `by_era` has the totals by seat at the end of each Era, and last of all the present ones.
    """
    scene = Scene(view, names)
    canvas = Canvas()
    title = _("Final score") if scene.over else _("If the game ended now")
    order = scene.ranking
    crowned = scene.winners if scene.over else ()
    if crowned:
        _draw_victory(canvas, scene, title)
    else:
        band = draw_capital(canvas, scene, 140, 570, 0.43).split(760)[0]
        stencilled(canvas, title, band.strip(6, 58), 50)
        canvas.write(era_title(scene), band.strip(60, 38), Style(32, INK, "medium"))
    for seat in order:
        if crowned != (seat,):
            _draw_standing(canvas, scene, seat, scene.place(seat))
    _draw_sheet(canvas, scene, order)
    _draw_module_notes(canvas, scene, order)
    if by_era:
        draw_chart(canvas, scene, by_era)
    return canvas.finish("scores.png", alt_text.of_scores(scene, title, order, by_era))


def _draw_victory(canvas: Canvas, scene: Scene, title: str) -> None:
    """The end of the game: the winner's banner in laurels, at a dawn in their colour."""
    seat, *others = scene.winners
    band = Rect(0, 0, canvas.width, _DAWN)
    canvas.scenery(partial(dawn, scene.players[seat].path), band)
    words = band.inset(MARGIN)
    stencilled(canvas, title, words.strip(4, 44), 36, "centre")
    style = Style(72, INK, "bold")
    if others:
        phrase = _("[winner] Shared win {paths}").format(paths=scene.signs(scene.winners))
        canvas.write(phrase, words.strip(44, 80), style, "centre")
    else:
        phrase = with_name(canvas, _("{player} wins"), scene.names[seat], style, words.width)
        canvas.label(phrase, words.strip(44, 80), style, "centre")
    cloth = Rect.around(band.centre[0], band.bottom - 110, 124, 168)
    canvas.scenery(partial(banner, scene.players[seat].path, 6), cloth)
    x, signs = cloth.centre[0], cloth.strip(12, 64)
    canvas.icon("winner" if others else scene.players[seat].path, x, signs.centre[1], 60)
    total = numeral(scene.scores[seat].total)
    canvas.write(total, signs.below(60).inset(8), Style(58, STAR, "stencil"), "centre")


def _draw_standing(canvas: Canvas, scene: Scene, seat: int, place: int) -> None:
    colour, leads = scene.colour(seat), seat in scene.winners
    panel = canvas.next_row(56, 4)
    canvas.panel(panel, wash(colour, TINT) if leads else PANEL, colour if leads else None)
    rank, rest = panel.inset(PADDING).split(56)
    if leads and scene.over:
        canvas.icon("winner", *rank.centre, 44)
    else:
        canvas.write(str(place), rank, Style(40, MUTED, "bold"), "centre")
    badge, rest = rest.split(76, GAP)
    draw_banner(canvas, scene, seat, badge.strip(0, 54).inset(12))
    who, rest = rest.split(380, GAP)
    canvas.label(scene.names[seat], who, Style(40, colour, "bold"))

    bar, points = rest.split(300, GAP)
    total, best = scene.scores[seat].total, max(score.total for score in scene.scores)
    bar = bar.inset(0, 20)
    canvas.panel(bar, NIGHT)
    if total > 0:
        canvas.panel(bar.split(max(bar.height, bar.width * total // best))[0], colour)
    canvas.write(
        numeral(total), points.inset(6), Style(46, STAR if leads else INK, "bold"), "right"
    )


def _draw_module_notes(canvas: Canvas, scene: Scene, order: list[int]) -> None:
    """Points that the categories' usual rules do not explain."""
    for words in in_play(scene.state.setup):
        # Its goals have rows of their own.
        goals = pictures.goals(scene) if (pictures := PICTURES.get(words.key)) else None
        for seat in order:
            if goals and seat == goals.seat:
                continue
            if note := words.score_note(scene.view, seat):
                line = canvas.next_row(0, 6).inset(PADDING)
                canvas.paragraph(f"{scene.signs([seat])} {note}", line, _NOTE)


def _colour_of(points: int) -> Colour:
    if points < 0:
        return DANGER
    return INK if points > 0 else FAINT


def _draw_sheet(canvas: Canvas, scene: Scene, order: list[int]) -> None:
    def cells(line: Rect) -> list[tuple[int, Rect]]:
        return list(zip(order, line.split(_LABEL_WIDTH)[1].columns(len(order)), strict=True))

    def label(markup: str, line: Rect, style: Style, indent: int = 0) -> None:
        area = line.split(_LABEL_WIDTH)[0].inset(PADDING)
        canvas.write(markup, area.after(area.x + indent), style)

    line, goals = canvas.next_row(56, 8), scene.goals
    for seat, cell in cells(line):
        path_badge(canvas, scene, seat, *cell.centre, 25)
    for index, category in enumerate(CATEGORIES):
        line = line.below(42)
        if index % 2 == 0:
            canvas.panel(line)
        canvas.icon(CATEGORY_ICONS[category], line.x + PADDING + 18, line.centre[1], 36)
        title = category_name(scene.state.setup, category)
        label(title, line, Style(34, INK, "medium"), indent=48)
        for seat, cell in cells(line):
            points = getattr(scene.scores[seat], category)
            canvas.write(numeral(points), cell, Style(36, _colour_of(points)), "centre")
    for card in scene.state.endgame_cards:
        line = line.below(34)
        label(name(card), line, _NOTE, indent=48)
        for seat, cell in cells(line):
            if card in scene.scores[seat].endgame_cards_won:
                canvas.icon("done", *cell.centre, 30)
    for goal in goals.goals if goals else ():
        line = line.below(34)
        label(goal.text, line, _NOTE, indent=48)
        for seat, cell in cells(line):
            if goals and seat == goals.seat:
                canvas.write(numeral(goal.vp), cell, _NOTE, "centre")

    line = line.below(54, 6)
    canvas.panel(line, RAISED)
    label(_("Total"), line, Style(40, INK, "bold"))
    for seat, cell in cells(line):
        style = Style(42, STAR if seat in scene.winners else INK, "bold")
        canvas.write(numeral(scene.scores[seat].total), cell, style, "centre")

    totals = [score.total for score in scene.scores]
    # The notes tell of a tie that is broken in another way.
    if len(set(totals)) == len(totals) or not has_tie_break(scene.box):
        return
    # Translators: Two rows of the score sheet, one under the other.
    for index, title in enumerate((_("Tie-break: Water"), _("then Resources"))):
        line = line.below(36)
        label(title, line, _NOTE)
        for seat, cell in cells(line):
            if totals.count(totals[seat]) > 1:
                canvas.write(str(scene.scores[seat].tie_break[index]), cell, Style(34), "centre")
