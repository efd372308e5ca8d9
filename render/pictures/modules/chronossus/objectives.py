"""The Solo Objectives, with the player's progress through their tiers."""

from engine.model.position import Position
from engine.modules.automata.terms import RIVAL
from engine.modules.chronossus.board import CHRONOSSUS, NAME, Objective
from engine.modules.chronossus.objectives import in_play, progress, vp_at
from engine.rules.phases.scoring import retrieve_workers, untangle
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import INK, MUTED, NIGHT, RAISED, STAR
from render.pictures.kit.geometry import GAP, PADDING, Rect
from render.pictures.kit.typesetting import Style
from render.pictures.parts.hooks import Goal, Goals
from render.pictures.parts.module_frames import TABLE_NOTE, next_line, section, titled
from render.pictures.parts.scene import Scene
from render.words.modules.chronossus.objectives import TITLE, subject_name

_TIERS = 3


def _goal(position: Position, objective: Objective) -> Goal:
    count = progress(position, objective)
    return Goal(f"{subject_name(objective.subject)}: {count}", vp_at(objective, count))


def goals(scene: Scene) -> Goals:
    """The cards as they are scored, which is after the player's debts are repaid."""
    final = scene.position.copy(scene.position.luck)
    retrieve_workers(final.players[RIVAL])
    untangle(final.players[RIVAL])
    return Goals(_(TITLE), RIVAL, [_goal(final, one) for one in in_play(final)])


def _is_doubtful(scene: Scene, objective: Objective) -> bool:
    doubtful = CHRONOSSUS.numbers(scene.box).doubtful_objectives
    return objective in doubtful and NAME in scene.stand_ins()


def _draw_tiers(canvas: Canvas, scene: Scene, objective: Objective, room: Rect, size: int) -> None:
    """Each tier's need and VP. The one that the player would score has a tick."""
    count = progress(scene.position, objective)
    best = max((needed for needed in objective.needs if count >= needed), default=None)
    tiers = zip(objective.needs, objective.vp, room.columns(_TIERS, 4), strict=False)
    for needed, vp, cell in tiers:
        is_made_up = needed == objective.needs[-1] and _is_doubtful(scene, objective)
        text = f"{needed}: {vp}[vp]{'*' if is_made_up else ''}"
        if needed == best:
            canvas.panel(cell, RAISED, STAR, radius=9)
            canvas.write(f"[done]{text}", cell.inset(3), Style(size), "centre")
        else:
            canvas.panel(cell, NIGHT, radius=9)
            canvas.write(text, cell.inset(3), Style(size, MUTED, "medium"), "centre")


def _caveat(scene: Scene) -> str:
    is_needed = any(_is_doubtful(scene, one) for one in in_play(scene.position))
    # Translators: A footnote to a number that is made up.
    return _("* stand-in") if is_needed else ""


def draw_objectives(canvas: Canvas, scene: Scene) -> None:
    if not (objectives := in_play(scene.position)):
        return
    with section(canvas, gap=6) as line:
        # Translators: {path} is a Path's sign. Only that player scores the Solo Objectives.
        whose = _("only for {path}").format(path=scene.signs([RIVAL]))
        note = " · ".join(filter(None, (whose, _caveat(scene))))
        titled(canvas, line, "endgame", _(TITLE), note)
        for objective in objectives:
            words, tiers = next_line(canvas, 44).split(420, GAP)
            canvas.write(_goal(scene.position, objective).text, words, Style(34, INK, "medium"))
            _draw_tiers(canvas, scene, objective, tiers, 32)


def draw_under_table(canvas: Canvas, scene: Scene) -> None:
    if not (objectives := in_play(scene.position)):
        return
    label, rest = canvas.next_row(86, 10).split(150, GAP)
    title = " ".join(filter(None, (_(TITLE), scene.signs([RIVAL]), _caveat(scene))))
    canvas.write(title, label.inset(4), TABLE_NOTE, lines=3)
    for objective, cell in zip(objectives, rest.columns(len(objectives), GAP), strict=True):
        canvas.panel(cell)
        line = cell.strip(4, 36).inset(PADDING)
        canvas.write(_goal(scene.position, objective).text, line, Style(27, INK, "medium"))
        _draw_tiers(canvas, scene, objective, line.below(36, 2).inset(-4), 25)
