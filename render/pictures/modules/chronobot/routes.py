"""The Chronobot's positions, as the routes that its tokens take."""

from engine.modules.automata.terms import BotAction
from engine.modules.chronobot.board import CHRONOBOT, Place
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import FAINT, INK, LINE, MUTED, NIGHT, RAISED, Colour
from render.pictures.kit.geometry import GAP, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.modules.automata.tokens import draw_token, face_of, has_moved, runs_of
from render.pictures.parts import module_frames
from render.pictures.parts.scene import Scene
from render.words.names import name

COLOUR: Colour = (204, 200, 255)
_STOP = 44
_TOKEN = 44


def action_row(action: BotAction) -> str:
    if action == "water":
        return "+2[water]"
    return ("[construct]" if action.startswith("construct_") else "") + face_of(action).row


def _draw_token(canvas: Canvas, scene: Scene, token: int, rect: Rect) -> None:
    draw_token(canvas, scene, token, rect, marked=has_moved(scene, token))


def draw_routes(canvas: Canvas, scene: Scene) -> None:
    with module_frames.section(canvas) as line:
        module_frames.titled(
            canvas, line, "dice", _("Tokens"), _("the one rolled acts, then moves down")
        )
        columns = module_frames.next_line(canvas, 0).columns(2, 3 * GAP)
        # Longest first, each into the shorter column.
        for route in sorted(runs_of(CHRONOBOT.numbers(scene.box).positions), key=len, reverse=True):
            side = min((0, 1), key=lambda index: columns[index].y)
            bottom = _draw_route(canvas, scene, route, columns[side])
            columns[side] = columns[side]._replace(y=bottom + 6)


def _draw_route(canvas: Canvas, scene: Scene, route: list[Place], area: Rect) -> int:
    at, line, stops = CHRONOBOT.state(scene.position).places, area.strip(0, 0), []
    for place in route:
        tokens = [token for token, where in enumerate(at, 1) if where == place.id]
        stop, rest = line.below(_STOP + 6).split(_STOP, GAP)
        words, spots = rest.split(rest.width - len(tokens) * (_TOKEN + 6))
        style = Style(30, INK if tokens else MUTED, "semibold" if tokens else "medium")
        text = canvas.paragraph(action_row(place.action), words.strip(7, 0), style, lines=3)
        for token, spot in zip(tokens, spots.columns(len(tokens) or 1), strict=False):
            _draw_token(canvas, scene, token, Rect.around(*spot.centre, _TOKEN, _TOKEN))
        stops.append(stop.inset(0, 3))
        line = line.below(text.height + 14)
    x, top = stops[0].centre
    line = line.below(36)
    canvas.rule(Rect(x - 2, top, 4, line.centre[1] - top), LINE)
    canvas.rule(Rect(x - 2, line.centre[1] - 2, _STOP // 2, 4), LINE)
    # Translators: {place} is the number of a position.
    onward = _("then to {place}").format(place=route[-1].next)
    canvas.write(onward, line.split(_STOP, GAP)[1], module_frames.NOTE._replace(colour=FAINT))
    for place, stop in zip(route, stops, strict=True):
        canvas.panel(stop, NIGHT, LINE, radius=_STOP)
        canvas.write(str(place.id), stop, Style(30, MUTED, "medium"), "centre")
    return line.bottom


def draw_on_table(canvas: Canvas, scene: Scene) -> None:
    """What each token would do if it were rolled next."""
    numbers, places = CHRONOBOT.numbers(scene.box), CHRONOBOT.state(scene.position).places
    room = module_frames.table_strip(canvas, scene, name("chronobot"), _("[dice] Its next roll"))
    for token, cell in enumerate(room.columns(len(places), 6), 1):
        canvas.panel(cell, RAISED, radius=9)
        spot, words = cell.inset(8).split(38, GAP)
        _draw_token(canvas, scene, token, Rect.around(*spot.centre, 38, 38))
        row = action_row(numbers.place(places[token - 1]).action)
        style = canvas.fit_tightly(row, Style(25), words.width, 2).style
        canvas.write(row, words, style, lines=2)
