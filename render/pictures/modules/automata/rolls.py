"""What each roll of the AI die would have an opponent of the revised rules do, and its chance."""

from collections.abc import Iterator
from typing import NamedTuple

from engine.modules.automata.events import BotTokenMoved
from engine.modules.automata.revised import chance_of
from engine.modules.automata.terms import SEAT
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import DANGER, DANGER_FILL, INK, MUTED, RAISED
from render.pictures.kit.geometry import GAP, PADDING, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.modules.automata.tokens import Face, draw_token
from render.pictures.parts import module_frames
from render.pictures.parts.hooks import News
from render.pictures.parts.scene import Scene
from render.pictures.parts.widgets import heading
from render.words.modules.automata.revised_board import action_text
from render.words.names import name


class Roll(NamedTuple):
    """One number of the die, and the Action at its token."""

    token: int
    action: str
    face: Face
    # Whether it would pass instead, for want of an Exosuit.
    passes: bool = False
    fails: bool = False


def is_out_of_exosuits(scene: Scene) -> bool:
    """Whether it has a turn to come in this Era, and no Exosuit for it."""
    bot = scene.players[SEAT]
    return scene.state.phase == "action_rounds" and not (bot.exosuits or bot.passed)


def whole_percent(chance: float) -> str:
    return _("{percent}%").format(percent=round(100 * chance))


def _chance(scene: Scene, roll: Roll) -> str:
    return whole_percent(float(chance_of(scene.box, roll.token)))


# Translators: Above what a solo opponent's die may bring: about 24 letters.
def title(scene: Scene) -> str:
    is_done = scene.players[SEAT].passed or scene.state.phase == "clean_up"
    if scene.over or (is_done and scene.is_last_era):
        return _("Tokens")
    return _("Its first roll next Era") if is_done else _("Its next roll")


def draw_roll(canvas: Canvas, scene: Scene, roll: Roll, line: Rect, size: int) -> None:
    """A token, its chance and its Action, on a plate."""
    canvas.panel(line, DANGER_FILL if roll.passes else RAISED, radius=9)
    side = max(canvas.smallest_text * 4 // 3, size + 8)
    spot, rest = line.inset(5).split(side, 4)
    draw_token(canvas, scene, roll.token, Rect.around(*spot.centre, side, side), marked=False)
    chance, words = rest.split(2 * size + 2, GAP)
    canvas.write(_chance(scene, roll), chance, Style(size, MUTED), "right")
    if roll.passes:
        # Translators: A roll would make the solo opponent pass: about 12 letters.
        text, style = f"[{roll.face.icon}] " + _("passes").upper(), Style(size, DANGER, "bold")
        canvas.write(text, words, style._replace(faded_icons=True))
        return
    if roll.fails:
        # Translators: A roll would be a Failed Action of the solo opponent: about 12 letters.
        text = f"[{roll.face.icon}] " + _("fails").upper()
        canvas.write(text, words, Style(size, MUTED, "bold"))
        return
    sign, words = words.split(size + 4, 6)
    canvas.icon(roll.face.icon, *sign.centre, sign.width)
    lines = max(1, line.height * 5 // (6 * canvas.smallest_text))
    block = canvas.fit_tightly(roll.face.words, Style(size, INK), words.width, lines)
    canvas.write(roll.face.words, words, block.style, lines=len(block.lines))


def draw_on_overview(canvas: Canvas, scene: Scene, rolls: list[Roll], panel: Rect) -> None:
    canvas.panel(panel, edge=scene.colour(SEAT))
    sign, words = panel.strip(4, 42).inset(PADDING).split(34, GAP)
    canvas.icon(scene.players[SEAT].path, *sign.centre, 34)
    heading(canvas, title(scene), words, 30)
    pitch = (panel.height - 52) // len(rolls)
    for index, roll in enumerate(rolls):
        draw_roll(canvas, scene, roll, panel.inset(GAP).strip(47 + index * pitch, pitch - 3), 32)


def draw_on_table(
    canvas: Canvas, scene: Scene, rolls: list[Roll], opponent: str, corner: str = ""
) -> None:
    """A strip of the rolls, with any short note of the opponent's at its right."""
    room = module_frames.table_strip(canvas, scene, opponent, title(scene))
    if corner:
        room = room.before(canvas.write(corner, room, Style(30), "right").x - PADDING)
    for roll, cell in zip(rolls, room.columns(len(rolls), 6), strict=True):
        draw_roll(canvas, scene, roll, cell, 27)


def _outcome(roll: Roll) -> str:
    return _("passes") if roll.passes else action_text(roll.action, fails=roll.fails)


# Translators: Alt text: a number of the die, its chance, and an Action or "passes".
def in_words(scene: Scene, rolls: list[Roll]) -> Iterator[str]:
    if not scene.over:
        listed = "; ".join(f"{one.token} ({_chance(scene, one)}) {_outcome(one)}" for one in rolls)
        yield f"{title(scene)}: {listed}."


# Translators: An item of "Marked as new: …" in a picture's alt text.
def news(scene: Scene) -> Iterator[News]:
    standing = {move.token: move.action for move in scene.marks.of(BotTokenMoved)}
    for token, action in sorted(standing.items()):
        yield News(_("token {token} on {action}").format(token=token, action=name(action)))
