"""The two trackers, and where they send the Impact."""

from collections.abc import Sequence

from engine.modules.doomsday.board import (
    DOOMSDAY,
    TRACKER_OF,
    Tracker,
    has_arrived,
    track_symbols,
    trackers_are_frozen,
)
from engine.modules.doomsday.steps import TrackerMoved
from render.catalogue import N_, _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import (
    DANGER,
    FAINT,
    INK,
    LINE,
    MUTED,
    NIGHT,
    RAISED,
    WATER,
    Colour,
)
from render.pictures.kit.geometry import GAP, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts.hooks import Note, Outlook
from render.pictures.parts.module_frames import (
    NOTE,
    TABLE_NOTE,
    draw_chips,
    draw_guests,
    name_tag,
    next_line,
    section,
    titled,
)
from render.pictures.parts.scene import Scene
from render.pictures.parts.widgets import impact_status
from render.words.modules.doomsday.board import impact_chances
from render.words.names import name
from render.words.odds import percent_text, signed

_COLOURS: dict[Tracker, Colour] = {"save_earth": WATER, "seal_fate": DANGER}
_LAST_STEP: dict[Tracker, str] = {
    "save_earth": N_("the last step ends the game"),
    "seal_fate": N_("the last step brings the Impact"),
}
_LABEL = 280


def outlook(scene: Scene) -> Outlook | None:
    """When the Impact comes, if a tracker at its last step has settled that.

    A sealed fate moves the tile only at Clean up, but surely.
    """
    if scene.state.after_impact:
        return None
    if has_arrived(scene.position, "save_earth"):
        return Outlook(None, _("No Impact: Earth is saved"), "save_earth")
    if has_arrived(scene.position, "seal_fate"):
        era = scene.state.era
        return Outlook(era, _("Impact after Era {era}").format(era=era))
    return None


def _has_moved(scene: Scene, tracker: Tracker) -> bool:
    return any(move.tracker == tracker for move in scene.marks.of(TrackerMoved))


def draw_forecast(canvas: Canvas, scene: Scene) -> None:
    position = scene.position
    with section(canvas, marked=scene.marks.impact or scene.marks.impact_moved) as line:
        if trackers_are_frozen(position):
            title = _("After the Impact") if scene.state.after_impact else impact_status(scene)
            titled(canvas, line, scene.impact_icon, title, _("the trackers no longer move"))
            return
        # Translators: {symbols} is a signed number. With a plus the Impact comes later.
        note = _("trackers add {symbols} to the [dice]; + is later")
        symbols = signed(track_symbols(position))
        titled(canvas, line, "impact", impact_status(scene), note.format(symbols=symbols))
        chances = (
            Note(_fate(scene, era).format(odds=percent_text(chance)))
            for era, chance in impact_chances(position).items()
        )
        line = next_line(canvas, 46)
        label = canvas.write(_("At Clean up"), line.split(_LABEL)[0], NOTE)
        draw_chips(canvas, chances, line.after(label.right + 2 * GAP), 32)


# Translators: What the Impact may do at Clean up, with a percentage.
def _fate(scene: Scene, era: int) -> str:
    if era == scene.state.era:
        return _("[impact] Strikes <{odds}>")
    if era == scene.state.impact_after_era:
        return _("Stays <{odds}>")
    return _("Earlier <{odds}>") if era < scene.state.impact_after_era else _("Later <{odds}>")


def draw_tracker(canvas: Canvas, scene: Scene, tracker: Tracker) -> None:
    """A tracker's steps from left to right, and below them what each pays those who move it."""
    numbers, at = DOOMSDAY.numbers(scene.box), DOOMSDAY.state(scene.position).steps(tracker)
    symbols = (numbers.start_symbols, *numbers.symbols(tracker))
    with section(canvas) as line:
        titled(canvas, line, tracker, name(tracker), _(_LAST_STEP[tracker]), _COLOURS[tracker])
        label, track = next_line(canvas, 50, 2).split(_LABEL, GAP)
        canvas.write(_("Adds to the [dice]"), label, NOTE)
        for step, cell in enumerate(track.columns(len(symbols), 4)):
            if step != at:
                canvas.panel(cell, NIGHT, radius=9)
                canvas.write(signed(symbols[step]), cell, NOTE, "centre")
                continue
            canvas.panel(cell, _COLOURS[tracker], radius=9, marked=_has_moved(scene, tracker))
            sign, words = Rect.around(*cell.centre, min(cell.width - 2, 78), 50).split(32)
            canvas.icon(tracker, *sign.centre, 30, NIGHT)
            canvas.write(signed(symbols[step]), words, Style(32, NIGHT, "bold"), "centre")
        for seat in sorted(scene.choosers):
            if TRACKER_OF[path := scene.players[seat].path] == tracker:
                draw_points(canvas, scene, tracker, seat, numbers.vp_for(path))
        draw_guests(canvas, scene, tracker)


def draw_points(
    canvas: Canvas, scene: Scene, tracker: Tracker, seat: int, by_step: Sequence[int]
) -> None:
    """A line under a tracker, with what each of its steps pays a seat."""
    at = DOOMSDAY.state(scene.position).steps(tracker)
    label, track = next_line(canvas, 38, 2).split(_LABEL, GAP)
    name_tag(canvas, scene, seat, label, 30)
    cells = track.columns(len(by_step) + 1, 4)
    for step, points in enumerate(by_step, 1):
        style = Style(30, INK if step > at and points else FAINT, faded_icons=step <= at)
        canvas.write(f"{points}[vp]" if points else "–", cells[step], style, "centre")


def draw_track(canvas: Canvas, scene: Scene, room: Rect) -> None:
    """Both trackers on one track, for the table: Seal Fate runs left, Save Earth right."""
    numbers, board = DOOMSDAY.numbers(scene.box), DOOMSDAY.state(scene.position)
    left, rest = room.split(92, 4)
    track, right = rest.split(rest.width - 96, 4)
    canvas.write(name("seal_fate"), left.inset(6), TABLE_NOTE._replace(colour=DANGER), "right", 2)
    canvas.write(name("save_earth"), right.inset(6), TABLE_NOTE._replace(colour=WATER), lines=2)
    start = len(numbers.seal_fate_symbols)
    symbols = (*numbers.seal_fate_symbols[::-1], numbers.start_symbols, *numbers.save_earth_symbols)
    places: dict[Tracker, int] = {
        "seal_fate": start - board.seal_fate,
        "save_earth": start + board.save_earth,
    }
    for index, cell in enumerate(track.columns(len(symbols), 3)):
        here = [tracker for tracker, place in places.items() if place == index]
        marked = any(_has_moved(scene, tracker) for tracker in here)
        edge = LINE if index == start else None
        canvas.panel(cell, RAISED if here else NIGHT, edge, radius=9, marked=marked)
        top = cell.strip(6, 32).inset(2)
        for tracker, spot in zip(here, top.columns(len(here) or 1), strict=False):
            canvas.icon(tracker, *spot.centre, min(30, spot.width))
        style = Style(24, INK if here else MUTED)
        canvas.write(signed(symbols[index]), top.below(30), style, "centre")
