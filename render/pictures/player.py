"""One player's board, and the picture that goes with the Warp question."""

from collections.abc import Iterable, Sequence

from engine import Event, View
from engine.phases.warp import MAX_WARP_TILES, WATER_PER_WORKER
from render.people import Name
from render.pictures import alt_text, evacuation, player_panels
from render.pictures.canvas import Canvas, Picture
from render.pictures.cards import Card, draw_cards
from render.pictures.colours import GOOD, INK, MUTED, STAR, wash
from render.pictures.geometry import GAP, PADDING
from render.pictures.icon_rows import board_row, leader_row, numeral
from render.pictures.player_panels import NOTE
from render.pictures.player_spots import draw_printed_actions, draw_spots, in_use
from render.pictures.scene import Scene
from render.pictures.timeline import draw_eras
from render.pictures.typesetting import Style
from render.pictures.widgets import era_title, heading, path_badge
from render.words.catalogue import _
from render.words.names import counted, name


def draw_player(
    view: View, names: Sequence[Name], seat: int, events: Iterable[Event] = ()
) -> Picture:
    scene = Scene(view, names, events)
    canvas = Canvas()
    _draw_header(canvas, scene, seat)
    player_panels.draw_stock(canvas, scene, seat)
    player_panels.draw_workforce(canvas, scene, seat)
    draw_spots(canvas, scene, seat)
    draw_printed_actions(canvas, scene, seat)
    _draw_leader(canvas, scene, seat)
    player_panels.draw_tracks(canvas, scene, seat)
    player_panels.draw_discoveries(canvas, scene, seat)
    player_panels.draw_warp_debts(canvas, scene, seat)
    _draw_evacuation(canvas, scene, seat)
    return canvas.finish(f"player-{scene.players[seat].path}.png", alt_text.of_player(scene, seat))


def draw_warp(
    view: View, names: Sequence[Name], seat: int, events: Iterable[Event] = ()
) -> Picture:
    """The Timeline, and of the player's board what bears on borrowing and paying back."""
    scene = Scene(view, names, events)
    canvas = Canvas()
    _draw_header(canvas, scene, seat)
    player_panels.draw_stock(canvas, scene, seat)
    player_panels.draw_workforce(canvas, scene, seat)
    draw_spots(canvas, scene, seat)
    player_panels.draw_discoveries(canvas, scene, seat)
    player_panels.draw_warp_debts(canvas, scene, seat)
    rule = _("Warp up to {most} tiles. Each Worker costs {n}[water].")
    rule = rule.format(most=MAX_WARP_TILES, n=WATER_PER_WORKER)
    canvas.write(rule, canvas.next_row(48).inset(PADDING), NOTE, "centre")
    draw_eras(canvas, scene)
    return canvas.finish("warp.png", alt_text.of_warp(scene, seat))


def _draw_header(canvas: Canvas, scene: Scene, seat: int) -> None:
    player, colour = scene.players[seat], scene.colour(seat)
    panel = canvas.next_row(112)
    canvas.panel(panel, wash(colour, 0.16), colour)
    badge, rest = panel.split(112)
    path_badge(canvas, scene, seat, *badge.centre, 44)
    words, score = rest.before(rest.right - PADDING - 4).split(664, GAP)
    canvas.label(scene.names[seat], words.strip(8, 56), Style(50, colour, "bold"))
    first = " [first_player]" if seat == scene.state.first_player else ""
    doing = _("passed") if player.passed else name(scene.state.phase)
    facts = [name(player.path) + first, era_title(scene), doing]
    canvas.write(" · ".join(facts), words.strip(64, 38), NOTE)
    total = f"{numeral(scene.scores[seat].total)}[vp]"
    canvas.write(total, score.strip(8, 56), Style(50, STAR, "bold"), "right")
    canvas.write(_("final") if scene.over else _("score now"), score.strip(64, 38), NOTE, "right")


def _draw_leader(canvas: Canvas, scene: Scene, seat: int) -> None:
    """The Leader, or both candidates until one is chosen, and any ability of the board."""
    player = scene.players[seat]
    for leader in scene.box.leaders.values():
        if leader.path == player.path and player.leader in (None, leader.id):
            card = Card(f"[leader] {name(leader.id)}", leader_row(leader), scene.colour(seat))
            card = in_use(scene, seat, leader.id, card._replace(empty=player.leader is None))
            draw_cards(canvas, [(card, canvas.next_row(0))], 32)
    if ability := board_row(scene.position.board(seat)):
        line = canvas.next_row(0).inset(PADDING)
        canvas.paragraph(_("<Side B:> {ability}").format(ability=ability), line, NOTE)


def _draw_evacuation(canvas: Canvas, scene: Scene, seat: int) -> None:
    """The player's condition, or both of the Path's until one is chosen."""
    player = scene.players[seat]
    ready = evacuation.is_ready(scene, seat)
    worth = evacuation.worth(scene, seat)
    for side in scene.box.evacuations.values():
        if side.path != player.path or player.evacuation not in (None, side.id):
            continue
        panel = canvas.next_row(0)
        line = panel.strip(8, 46).inset(PADDING)
        title = heading(canvas, name("evacuation"), line)
        needs = evacuation.progress(scene, seat) if player.evacuation else counted(*side.needs)
        needs += " [done]" if ready else ""
        end = canvas.write(needs, line, Style(32, GOOD if ready else INK), "right")
        canvas.write(name(side.id), line.after(title.right + 16).before(end.x - GAP), NOTE)

        line = line.below(40)
        now = _("worth {points}").format(points=worth) if worth else ""
        end = canvas.write(now, line, Style(32), "right")
        line = line.strip(2, 0).before(end.x - GAP)
        line = canvas.paragraph(evacuation.reward(side), line, Style(30, MUTED))
        marked = scene.marks.changed(seat, "evacuation")
        canvas.panel(panel.strip(0, line.bottom + 12 - panel.y), marked=marked, behind=True)
