"""The Main board as a portrait picture: one line for each Action."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from engine.model.terms import WORKERS
from engine.rules.actions.recruit import RECRUIT_BONUSES
from render.catalogue import _
from render.people import Name
from render.pictures.kit.canvas import Canvas, Picture
from render.pictures.kit.colours import MUTED
from render.pictures.kit.geometry import GAP, PADDING, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts import alt_text, evacuation, news
from render.pictures.parts.icon_rows import allowed_workers, goods_row
from render.pictures.parts.scene import Scene
from render.pictures.parts.spaces import (
    POOL_ACTIONS,
    action_notes,
    action_of,
    draw_spaces,
    occupants,
    pool_row,
    purify_row,
    spaces_of,
    trade_row,
)
from render.pictures.parts.widgets import heading, impact_status, news_chip, portrait_header
from render.words.names import name

_HEX = 46
_WORDS_WIDTH = 430
# What stands in the third column, where an Action leaves it free.
_SIGHTS = {"council": "council_hall", "purify": "waterworks", "trade": "nomads"}
_NOTE = Style(30, MUTED, "medium")


def draw_main_board(view: View, names: Sequence[Name], events: Iterable[Event] = ()) -> Picture:
    scene = Scene(view, names, events)
    canvas = Canvas()
    portrait_header(canvas, scene, _("Main board"), any(news.on_main_board(scene)), tall=True)
    for group, notes in _notes(scene).items():
        _draw_action(canvas, scene, group, [*notes, *action_notes(scene, group)])
    for module in scene.modules:
        module.draw_on_main_board(canvas, scene)
    _draw_evacuation(canvas, scene)
    return canvas.finish("main-board.png", alt_text.of_main_board(scene))


def _notes(scene: Scene) -> dict[str, list[str]]:
    """Each Action's pool and numbers. How it works is left to `/rules`."""
    bonuses = " · ".join(
        f"[{kind}]{goods_row(bonus, '+')}" for kind, bonus in RECRUIT_BONUSES.items()
    )
    return {
        "construct": [_("[engineer] pays 1[titanium] less")],
        "recruit": [pool_row(scene, "recruit"), bonuses],
        "research": [],
        "council": [],
        "mine": [pool_row(scene, "mine"), _("Take 1 · [engineer] stays Active")],
        "purify": [purify_row(scene)],
        "trade": [trade_row(), _("One step · [administrator] trades twice")],
    }


def _draw_title(canvas: Canvas, group: str, line: Rect) -> Rect:
    sign, words = line.split(36, GAP)
    canvas.icon(group, *sign.centre, 34)
    return heading(canvas, name(group), words, 34)


def _draw_action(canvas: Canvas, scene: Scene, group: str, notes: list[str]) -> None:
    panel = canvas.next_row(0)
    words, hexes = panel.strip(5, 44).inset(PADDING).split(_WORDS_WIDTH)
    title = _draw_title(canvas, group, words)
    if (action := action_of(scene, group)).workers != WORKERS:
        canvas.write(allowed_workers(action), words.after(title.right + 12), _NOTE)
    for note in notes:
        if scene.marks.pools and group in POOL_ACTIONS and note == notes[0]:
            words = words.below(48)
            news_chip(canvas, note, words.inset(-6))
        else:
            words = canvas.paragraph(note, words.below(0, 2), _NOTE)
    # Whatever their number, hexes line up in the same three columns.
    spaces, column = spaces_of(scene, group), hexes.width // 3
    if group in _SIGHTS and len(occupants(scene, spaces[0].id)) < 3:
        canvas.icon(_SIGHTS[group], hexes.right - column // 2, hexes.y + 6 + _HEX, 2 * _HEX)
    if spaces[0].pool:
        hexes = hexes.after(hexes.x + column // 2 - _HEX + 4)
    else:
        hexes = hexes.split(column * len(spaces))[0]
    bottom = draw_spaces(canvas, scene, group, hexes.strip(5, 0), _HEX, 30)
    canvas.panel(panel.strip(0, max(bottom, words.bottom) + 9 - panel.y), behind=True)


def _draw_evacuation(canvas: Canvas, scene: Scene) -> None:
    panel = canvas.next_row(0)
    line = panel.strip(5, 44).inset(PADDING)
    title = _draw_title(canvas, "evacuation", line)
    lock = "[impact]" if scene.state.after_impact else "[locked]"
    canvas.write(f"{lock} {impact_status(scene)}", line.after(title.right + 12), _NOTE, "right")
    for seat in scene.choosers:
        line = line.below(38)
        who, progress = line.split(_WORDS_WIDTH - GAP, GAP)
        canvas.label(scene.names[seat], who, Style(32, scene.colour(seat)))
        evacuation.draw_progress(canvas, scene, seat, progress, 32)
    canvas.panel(panel.strip(0, line.bottom + 8 - panel.y), behind=True)
