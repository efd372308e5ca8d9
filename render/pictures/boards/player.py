"""One player's board."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from render.catalogue import _
from render.people import Name
from render.pictures.boards.module import draw_module
from render.pictures.kit.canvas import Canvas, Picture
from render.pictures.kit.card import Card
from render.pictures.kit.colours import GOOD, INK, MUTED
from render.pictures.kit.geometry import GAP, PADDING
from render.pictures.kit.icons import icon_or
from render.pictures.kit.typesetting import Style
from render.pictures.parts import alt_text, evacuation, player_panels
from render.pictures.parts.cards import draw_cards
from render.pictures.parts.icon_rows import board_row, leader_row
from render.pictures.parts.player_panels import NOTE
from render.pictures.parts.player_spots import (
    draw_anomalies_beside,
    draw_printed_actions,
    draw_spots,
    in_use,
)
from render.pictures.parts.scene import Scene
from render.pictures.parts.widgets import draw_note, heading
from render.words.boards.module import automaton_board
from render.words.names import counted, name


def draw_player(
    view: View, names: Sequence[Name], seat: int, events: Iterable[Event] = ()
) -> Picture:
    """A seat's Player board, or the board that an automaton has in its place."""
    if own_board := automaton_board(view, seat):
        return draw_module(own_board, view, names, events)
    scene = Scene(view, names, events)
    canvas = Canvas()
    player_panels.draw_header(canvas, scene, seat)
    player_panels.draw_stock(canvas, scene, seat)
    player_panels.draw_workforce(canvas, scene, seat)
    draw_spots(canvas, scene, seat)
    draw_anomalies_beside(canvas, scene, seat)
    draw_printed_actions(canvas, scene, seat)
    _draw_leader(canvas, scene, seat)
    for module in scene.modules:
        module.draw_on_player(canvas, scene, seat)
    _draw_module_notes(canvas, scene, seat)
    player_panels.draw_tracks(canvas, scene, seat)
    player_panels.draw_discoveries(canvas, scene, seat)
    player_panels.draw_warp_debts(canvas, scene, seat)
    _draw_evacuation(canvas, scene, seat)
    return canvas.finish(f"player-{scene.players[seat].path}.png", alt_text.of_player(scene, seat))


def _draw_leader(canvas: Canvas, scene: Scene, seat: int) -> None:
    """The Leader, or both candidates until one is chosen, and any ability of the board."""
    player = scene.players[seat]
    for leader in scene.box.leaders.values():
        if scene.has_leaders and leader.path == player.path and player.leader in (None, leader.id):
            card = Card(
                name(leader.id),
                leader_row(leader),
                scene.colour(seat),
                emblem=icon_or(leader.id, "leader"),
            )
            card = in_use(scene, seat, leader.id, card._replace(empty=player.leader is None))
            draw_cards(canvas, [(card, canvas.next_row(0, 6))], 32)
    if ability := board_row(scene.position.board(seat)):
        line = canvas.next_row(0, 6).inset(PADDING)
        canvas.paragraph(_("<Side B:> {ability}").format(ability=ability), line, NOTE)


def _draw_module_notes(canvas: Canvas, scene: Scene, seat: int) -> None:
    if notes := [note for module in scene.modules if (note := module.player_note(scene, seat))]:
        for note, cell in zip(notes, canvas.next_row(0, 6).columns(len(notes), GAP), strict=True):
            draw_note(canvas, note, cell, 32)


def _draw_evacuation(canvas: Canvas, scene: Scene, seat: int) -> None:
    """The player's condition, or both of the Path's until one is chosen."""
    player = scene.players[seat]
    ready = evacuation.is_ready(scene, seat)
    worth = evacuation.worth(scene, seat)
    for side in scene.box.evacuations.values():
        if side.path != player.path or player.evacuation not in (None, side.id):
            continue
        panel = canvas.next_row(0, 6)
        line = panel.strip(5, 42).inset(PADDING)
        title = heading(canvas, name("evacuation"), line)
        needs = evacuation.progress(scene, seat) if player.evacuation else counted(*side.needs)
        if ready:
            needs += " [done]"
        end = canvas.write(needs, line, Style(32, GOOD if ready else INK), "right")
        canvas.write(name(side.id), line.after(title.right + 16).before(end.x - GAP), NOTE)

        line = line.below(38)
        # Translators: What Evacuation would pay: a number and the VP icon.
        now = _("worth {points}").format(points=worth) if worth else ""
        end = canvas.write(now, line, Style(32), "right")
        line = line.strip(1, 0).before(end.x - GAP)
        line = canvas.paragraph(evacuation.reward(side), line, Style(30, MUTED))
        marked = scene.marks.changed(seat, "evacuation")
        canvas.panel(panel.strip(0, line.bottom + 9 - panel.y), marked=marked, behind=True)
