"""The Chronossus's part in other modules: its markers, its Upgrade board and its Guardians."""

from collections.abc import Iterator
from functools import partial

from engine.modules.automata.terms import SEAT
from engine.modules.chronossus import events
from engine.modules.chronossus.board import CHRONOSSUS
from engine.modules.chronossus.with_doomsday import own_tracker
from engine.modules.chronossus.with_pioneers import deck_for, power
from engine.modules.doomsday.board import DOOMSDAY, TRACKER_OF, Tracker
from engine.modules.guardians import GUARDIANS
from engine.modules.pioneers.board import PIONEERS
from engine.modules.pioneers.venturing import next_slot_power
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.geometry import GAP
from render.pictures.kit.typesetting import Style
from render.pictures.modules import guardians
from render.pictures.modules.automata.holdings import draw_list
from render.pictures.modules.doomsday import trackers
from render.pictures.parts.hooks import News, Note, Rows
from render.pictures.parts.module_frames import NOTE, draw_chips, name_tag, next_line, section
from render.pictures.parts.scene import Scene
from render.words.names import name

# Doomsday.


def _newly_marked(scene: Scene) -> set[int]:
    laid = {event.era for event in scene.marks.of(events.ExperimentMarked)}
    moved = {event.to_era for event in scene.marks.of(events.MarkerDisplaced)}
    return {era for era in CHRONOSSUS.state(scene.position).marked if era in laid | moved}


def experiment_marker(scene: Scene, era: int) -> Note | None:
    if era not in CHRONOSSUS.state(scene.position).marked:
        return None
    return Note(scene.signs([SEAT]), era in _newly_marked(scene))


def _draw_markers(canvas: Canvas, scene: Scene) -> None:
    notes = [
        Note("[experiment] " + _("Era {era}").format(era=era), era in _newly_marked(scene))
        for era in CHRONOSSUS.state(scene.position).marked
    ]
    # Translators: A heading: the Experiments that the Chronossus has marked. About 16 letters.
    draw_list(canvas, _("Its markers"), notes)


def _draw_tracker_vp(canvas: Canvas, scene: Scene, tracker: Tracker) -> None:
    """Its line under its tracker. It gains the VP of both Paths that move that one."""
    if tracker != own_tracker(scene.position):
        return
    numbers = DOOMSDAY.numbers(scene.box)
    by_path = [numbers.vp_for(path) for path, moves in TRACKER_OF.items() if moves == tracker]
    trackers.draw_points(canvas, scene, tracker, SEAT, list(map(sum, zip(*by_path, strict=True))))


# Pioneers.


def _power_note(scene: Scene) -> Note:
    won = len(CHRONOSSUS.state(scene.position).adventures)
    text = f"{power(scene.position)}[power] · {won}[adventure]"
    return Note(text, bool(scene.marks.of(events.BotUpgraded)))


def _draw_upgrade_board(canvas: Canvas, scene: Scene, *, with_cards: bool = True) -> None:
    position, board, counts = scene.position, CHRONOSSUS.state(scene.position), _power_note(scene)
    slots = [
        Note(f"[{resource}]{'[done]' if resource in board.upgrades else ''}+{more}")
        for resource, more in CHRONOSSUS.numbers(scene.box).upgrade_board.slot_power.items()
    ]
    if board.power_tokens:
        slots.append(Note(f"{board.power_tokens}[vp]"))
    with section(canvas, marked=counts.marked, gap=6) as line:
        end = canvas.write(counts.markup, line, Style(34), "right")
        name_tag(canvas, scene, SEAT, line.before(end.x - 2 * GAP), 34)
        line = next_line(canvas, 44, 0)
        deck = deck_for(position, power(position) + next_slot_power(position))
        # Translators: The Adventure deck that the Chronossus would draw from: 5+ or 10+.
        draws = "" if scene.over else _("draws from {deck}+").format(deck=deck)
        end = canvas.write(draws, line, NOTE, "right")
        draw_chips(canvas, slots, line.before(end.x - GAP))
        if with_cards and board.adventures:
            won = ", ".join(map(name, board.adventures))
            canvas.paragraph(f"[adventure] {won}", next_line(canvas, 0), NOTE, lines=20)


def draw_on_own_board(canvas: Canvas, scene: Scene) -> None:
    if DOOMSDAY.in_play(scene.position):
        _draw_markers(canvas, scene)
    if PIONEERS.in_play(scene.position):
        _draw_upgrade_board(canvas, scene, with_cards=False)
    if GUARDIANS.in_play(scene.position):
        guardians.draw_owner(canvas, scene, SEAT)


# Translators: An item of "Marked as new: …" in a picture's alt text.
def news(scene: Scene) -> Iterator[News]:
    player = scene.names[SEAT]
    for era in sorted(_newly_marked(scene)):
        text = _("{player}'s marker on the Experiment of Era {era}")
        yield News(text.format(player=player, era=era), ("timeline", DOOMSDAY.name))
    if scene.marks.of(events.BotUpgraded):
        yield News(_("{player}'s Power").format(player=player), (PIONEERS.name,))


SECTIONS: dict[str, Rows] = {
    DOOMSDAY.name: _draw_markers,
    "save_earth": partial(_draw_tracker_vp, tracker="save_earth"),
    "seal_fate": partial(_draw_tracker_vp, tracker="seal_fate"),
    PIONEERS.name: _draw_upgrade_board,
}
NOTES = {PIONEERS.name: _power_note}
