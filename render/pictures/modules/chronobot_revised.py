"""The revised Chronobot in pictures. Its board also stands in for a Player board."""

from collections.abc import Sequence

from engine import Event
from engine.modules.automata.revised import TOKENS
from engine.modules.chronobot_revised import (
    CHRONOBOT_REVISED,
    NAME,
    NO_LEADER,
    LoopStep,
    action_of,
    fewest_actions,
    would_fail,
)
from render.catalogue import N_, _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import FAINT, INK, MUTED, NIGHT, RAISED, Colour
from render.pictures.kit.geometry import GAP, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.modules.automata import deeds, holdings, rolls
from render.pictures.modules.automata.rolls import Roll
from render.pictures.modules.automata.tokens import REBOOT, draw_token, face_of, has_moved, runs_of
from render.pictures.parts.hooks import Deed, ModulePictures
from render.pictures.parts.module_frames import NOTE, footnote, next_line, section, titled
from render.pictures.parts.scene import Scene
from render.words.names import name

COLOUR: Colour = (172, 220, 252)
_STEPS_IN_A_ROW = 4
_ARROW = 22
_TOKEN = 44


def _rolls(scene: Scene) -> list[Roll]:
    # With no Exosuit it does not roll at all, so every number comes to the same.
    passes = rolls.is_out_of_exosuits(scene)
    actions = {token: action_of(scene.position, token) for token in TOKENS}
    return [
        Roll(token, action, face_of(action), passes, would_fail(scene.position, token))
        for token, action in actions.items()
    ]


def _draw_board(canvas: Canvas, scene: Scene) -> None:
    holdings.draw_standing(canvas, scene)
    if not scene.over:
        _draw_rolls(canvas, scene)
    numbers = CHRONOBOT_REVISED.numbers(scene.box)
    for run in runs_of(numbers.positions):
        _draw_loop(canvas, scene, run)
    holdings.draw_holdings(canvas, scene, numbers.failed_action_vp)
    taken = CHRONOBOT_REVISED.state(scene.position).actions_this_era
    text = _("Actions this Era: {taken}. If you pass, it plays on until it has {fewest}.")
    footnote(canvas, text.format(taken=taken, fewest=fewest_actions(scene.position)))


def _draw_rolls(canvas: Canvas, scene: Scene) -> None:
    with section(canvas) as line:
        is_out = rolls.is_out_of_exosuits(scene)
        note = _("no [exosuit]: it tries [time_travel], then passes") if is_out else ""
        titled(canvas, line, "dice", rolls.title(scene), note)
        for index, roll in enumerate(_rolls(scene)):
            if index % 2 == 0:
                cells = next_line(canvas, 60).columns(2, 4)
            rolls.draw_roll(canvas, scene, roll, cells[index % 2], 36)


def _draw_loop(canvas: Canvas, scene: Scene, run: list[LoopStep]) -> None:
    """Steps in the order of reading, each with an arrow after it."""
    with section(canvas, gap=6) as line:
        for start in range(0, len(run), _STEPS_IN_A_ROW):
            steps = run[start : start + _STEPS_IN_A_ROW]
            row = (next_line(canvas, 0, 6) if start else line.strip(4, 0)).inset(-4)
            width = row.width // _STEPS_IN_A_ROW - _ARROW - 2 * GAP
            names = (canvas.fit(face_of(step.action).words, Style(30), width, 3) for step in steps)
            row = row.strip(0, _TOKEN + 16 + max(block.height for block in names))
            for step, cell in zip(steps, row.columns(_STEPS_IN_A_ROW), strict=False):
                plate, arrow = cell.split(cell.width - _ARROW)
                _draw_step(canvas, scene, step, plate)
                canvas.icon("to", *arrow.centre, _ARROW + 2)
        back_to = CHRONOBOT_REVISED.numbers(scene.box).step(run[-1].next)
        onward = _("then to {place}").format(place=face_of(back_to.action).row)
        canvas.write(onward, next_line(canvas, 32), NOTE._replace(colour=FAINT), "right")


def _tokens_on(scene: Scene, step: LoopStep) -> list[int]:
    """From the bottom of the pile to its top."""
    return [token for token, at in CHRONOBOT_REVISED.state(scene.position).tokens if at == step.id]


def _draw_step(canvas: Canvas, scene: Scene, step: LoopStep, plate: Rect) -> None:
    face, tokens = face_of(step.action), _tokens_on(scene, step)
    canvas.panel(plate, RAISED if tokens else NIGHT, COLOUR if tokens else None, radius=9)
    top = plate.strip(8, _TOKEN).inset(GAP)
    canvas.icon(face.icon, top.x + _TOKEN // 2, top.centre[1], _TOKEN)
    for place, token in enumerate(reversed(tokens), 1):
        spot = top.after(top.right + 4 - place * (_TOKEN + 4)).split(_TOKEN)[0]
        draw_token(canvas, scene, token, spot, marked=has_moved(scene, token))
    style = Style(30, INK if tokens else MUTED, "semibold" if tokens else "medium")
    canvas.paragraph(face.words, top.below(0, 2), style, lines=3)


def _turn_deeds(scene: Scene, turn: Sequence[Event]) -> list[Deed]:
    if not (rolled := deeds.roll_in(turn)):
        return []
    deed = deeds.action_deed(scene, f"[dice] {rolled.token}", face_of(rolled.action), turn)
    return deeds.weighed(scene, rolled, [deed])


PICTURES = ModulePictures(
    key=NAME,
    draw_board=_draw_board,
    news=rolls.news,
    own_news=holdings.own_news,
    glyphs={NAME: ("lens", COLOUR), **REBOOT},
    path_colours={NAME: COLOUR},
    emoji=(NAME,),
    legend={NAME: N_("Chronobot"), "reboot": N_("Reboot")},
    mark=holdings.mark,
    deed=deeds.phase_deed,
    turn_deeds=_turn_deeds,
    draw_on_table=lambda canvas, scene: rolls.draw_on_table(
        canvas, scene, _rolls(scene), name("chronobot")
    ),
    draw_on_overview=lambda canvas, scene, panel: rolls.draw_on_overview(
        canvas, scene, _rolls(scene), panel
    ),
    overview_facts=lambda scene: rolls.in_words(scene, _rolls(scene)),
    leaderless=(NO_LEADER.name,),
)
