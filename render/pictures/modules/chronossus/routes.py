"""The Chronossus's four routes, and the Action tiles that lie on them."""

from engine.modules.automata.revised import TOKENS
from engine.modules.automata.terms import SEAT, TileId
from engine.modules.chronossus import routes
from engine.modules.chronossus.board import CHRONOSSUS, TileSide
from engine.modules.chronossus.turns import would_fail
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import BRASS, LINE, NIGHT, RAISED, sky_of
from render.pictures.kit.geometry import GAP, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.modules.automata import rolls
from render.pictures.modules.automata.rolls import Roll
from render.pictures.modules.automata.tokens import Face, face_of, has_moved
from render.pictures.parts.module_frames import NOTE, next_line, section, titled
from render.pictures.parts.scene import Scene
from render.words.names import name

_LINE = 74
_ROUTE = 400
_STOP = 62
_SLOT_NAMES = ("I", "II", "III")


def _gains(side: TileSide) -> str:
    gains = {"vp": side.vp, "charged": side.cores}
    return " ".join(f"+{count}[{icon}]" for icon, count in gains.items() if count)


# Translators: What an Action tile of the Chronossus does: about 14 letters.
def _action(side: TileSide) -> Face | None:
    match side.action:
        case "experiment_1" | "experiment_2":
            return Face("experiment", f"{name('experiment')} {side.action[-1]}")
        case "adventure":
            return Face("adventure", name("adventure"))
        case "acquire_guardian":
            return Face("guardian", _("Guardian"))
        case "nothing":
            return None


def face_at(scene: Scene, stop: str) -> Face:
    """An Action, or all that the tile there does."""
    if not routes.is_tile(stop):
        return face_of(stop)
    side = routes.side_of(scene.position, stop)
    if action := _action(side):
        return action._replace(words=f"{action.words} {_gains(side)}".strip())
    if not _gains(side):
        return face_of("reboot")
    return Face("vp" if side.vp else "charged", f"{stop.upper()}: {_gains(side)}")


def next_rolls(scene: Scene) -> list[Roll]:
    position, is_out = scene.position, rolls.is_out_of_exosuits(scene)
    stops = {token: routes.action_of(position, token) for token in TOKENS}
    return [
        Roll(
            token,
            stop,
            face_at(scene, stop),
            is_out and routes.needs_exosuit(position, stop),
            would_fail(position, stop),
        )
        for token, stop in stops.items()
    ]


def draw_routes(canvas: Canvas, scene: Scene) -> None:
    """A line for each token: what its roll does now, and then its whole route."""
    with section(canvas) as line:
        titled(canvas, line, "dice", rolls.title(scene), _("routes run [to] and round again"))
        for roll in next_rolls(scene):
            line = next_line(canvas, _LINE)
            now, route = line.split(line.width - _ROUTE - 12, 12)
            rolls.draw_roll(canvas, scene, roll, now, 36)
            _draw_route(canvas, scene, roll.token, route)


def _draw_route(canvas: Canvas, scene: Scene, token: int, room: Rect) -> None:
    stops, colour = routes.stops_of(scene.position, token), scene.colour(SEAT)
    longest = max(len(route.steps) for route in CHRONOSSUS.numbers(scene.box).routes)
    cells = room.columns(longest)[: len(stops)]
    (start, y), (end, _y) = cells[0].centre, cells[-1].centre
    canvas.rule(Rect(start, y - 2, end - start, 4), LINE)
    for step, (stop, cell) in enumerate(zip(stops, cells, strict=True)):
        plate = Rect.around(*cell.centre, _STOP, _STOP)
        is_here = step == CHRONOSSUS.state(scene.position).step_of(token)
        # A tile has corners, and a printed Action is round.
        radius = 9 if routes.is_tile(stop) else 2 * _STOP
        if is_here:
            marked = has_moved(scene, token)
            canvas.panel(plate.inset(-5, -5), colour, radius=radius, marked=marked)
            canvas.panel(plate.inset(2, 2), sky_of(colour)[2], radius=radius)
        else:
            canvas.panel(plate, NIGHT, BRASS if routes.is_tile(stop) else LINE, radius=radius)
        canvas.icon(face_at(scene, stop).icon, *cell.centre, 42)
        if routes.is_tile(stop) and routes.side_of(scene.position, stop).autoleap:
            badge = Rect.around(plate.right - 4, plate.y + 8, 30, 30)
            canvas.panel(badge, NIGHT, radius=30)
            canvas.icon("autoleap", *badge.centre, 26)


def _tiles(scene: Scene) -> list[tuple[str, TileId]]:
    """Each tile in play, after the name of its slot if it has one."""
    tiles = list(zip(_SLOT_NAMES, CHRONOSSUS.state(scene.position).tiles, strict=True))
    covers = any(routes.COVERING_TILE in routes.stops_of(scene.position, one) for one in TOKENS)
    return [*tiles, ("", routes.COVERING_TILE)] if covers else tiles


def draw_tiles(canvas: Canvas, scene: Scene) -> None:
    tiles = _tiles(scene)
    sides = [routes.side_of(scene.position, tile) for _slot, tile in tiles]
    with section(canvas, gap=6) as line:
        leaps = any(side.autoleap for side in sides)
        note = _("[autoleap] acts at once, then moves on") if leaps else ""
        titled(canvas, line, "endgame", _("Action tiles"), note)
        cells = next_line(canvas, 86, 2).columns(len(tiles), 6)
        for (slot, tile), side, cell in zip(tiles, sides, cells, strict=True):
            canvas.panel(cell, RAISED, BRASS, radius=9)
            letter = "B" if routes.is_on_side_b(scene.position, tile) else "A"
            label = " · ".join(filter(None, (slot, f"{tile.upper()} {letter}")))
            canvas.write(label, cell.strip(4, 36).inset(GAP), NOTE, "centre")
            canvas.write(_effect(side), cell.strip(38, 44).inset(GAP), Style(34), "centre")


def _effect(side: TileSide) -> str:
    action, level = _action(side), side.action[-1] if side.action[-1].isdigit() else ""
    parts = (f"[{action.icon}]{level}" if action else "", _gains(side))
    effect = " ".join(filter(None, parts)) or "[reboot]"
    return f"{effect} [autoleap]" if side.autoleap else effect
