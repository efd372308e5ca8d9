"""How near each player is to Evacuation, and what it would pay."""

from engine.model.kinds import Evacuation
from engine.model.measures import measure
from engine.model.terms import GOODS, Measure
from engine.rules.actions.evacuate import evacuation_of, evacuation_vp, meets_condition
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import GOOD, INK, MUTED, PANEL
from render.pictures.kit.geometry import Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts.icon_rows import icons
from render.pictures.parts.scene import Scene
from render.pictures.parts.spaces import occupants
from render.words.names import counted


def progress(scene: Scene, seat: int) -> str:
    """How near a player is to their condition, in plain words such as "2/3 Factories"."""
    if scene.players[seat].evacuation is None:
        return _("not chosen yet")
    if seat in scene.state.evacuated:
        return _("evacuated")
    what, needed = evacuation_of(scene.position, seat).needs
    held = measure(scene.box, scene.players[seat], what)
    if held < needed and meets_condition(scene.position, seat):
        # Translators: The player may evacuate without meeting the condition.
        return _("condition waived")
    return f"{held}/{counted(what, needed)}"


def is_ready(scene: Scene, seat: int) -> bool:
    """Whether a player meets their condition and has yet to evacuate."""
    return _is_open(scene, seat) and meets_condition(scene.position, seat)


def worth(scene: Scene, seat: int) -> str:
    """What Evacuation would pay a player now, as markup; empty if it is not ahead of them."""
    return f"{evacuation_vp(scene.position, seat)}[vp]" if _is_open(scene, seat) else ""


def reward(evacuation: Evacuation) -> str:
    """What an Evacuation condition pays, as markup."""
    # Translators: What Evacuation pays. {things} are icons or amounts.
    return _("{base}[vp], and {points}[vp] per {things}").format(
        base=evacuation.vp,
        points=evacuation.set_vp,
        things=" + ".join(_counted(*part) for part in evacuation.set_of),
    )


def draw_progress(canvas: Canvas, scene: Scene, seat: int, rect: Rect, size: int) -> None:
    """One player's line in the Evacuation panel."""
    if scene.marks.changed(seat, "evacuation"):
        canvas.panel(rect.inset(-8, -3), PANEL, marked=True)
    there = icons(
        occupant.piece for occupant in occupants(scene, "evacuation") if occupant.seat == seat
    )
    gone = seat in scene.state.evacuated
    end = canvas.write(
        f"{there}[evacuation]" if gone else worth(scene, seat), rect, Style(size), "right"
    )
    ready = is_ready(scene, seat)
    line = progress(scene, seat)
    if ready:
        line += " [done]"
        colour = GOOD
    elif gone:
        colour = MUTED
    else:
        colour = INK
    sign, words = rect.split(size + 2, size // 4)
    canvas.icon(scene.players[seat].path, *sign.centre, sign.width)
    canvas.write(line, words.before(end.x - 6), Style(size, colour, "medium"))


def _is_open(scene: Scene, seat: int) -> bool:
    return scene.players[seat].evacuation is not None and seat not in scene.state.evacuated


def _counted(what: Measure, count: int) -> str:
    return f"{count}[{what}]" if what in GOODS else counted(what, count)
