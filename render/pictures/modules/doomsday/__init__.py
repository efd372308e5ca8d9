"""Doomsday in pictures."""

from collections.abc import Iterator

from engine import Event
from engine.model.measures import measure
from engine.modules.doomsday.board import DOOMSDAY, TRACKER_OF
from engine.modules.doomsday.experiments import experiment
from engine.modules.doomsday.steps import (
    EarthSaved,
    ExperimentClaimed,
    ExperimentLaid,
    FateSealed,
    TrackerMoved,
    TrajectoryRolled,
)
from render.catalogue import N_, _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import DANGER, WATER
from render.pictures.modules.doomsday import experiments, trackers
from render.pictures.parts import module_frames
from render.pictures.parts.hooks import Deed, ModulePictures, News, Note, Weight
from render.pictures.parts.icon_rows import signed
from render.pictures.parts.marks import Marks
from render.pictures.parts.scene import Scene
from render.pictures.parts.spaces import draw_spaces
from render.words.names import counted, name


def _claimed(scene: Scene, seat: int) -> int:
    return measure(scene.box, scene.players[seat], "experiments")


def _count_note(scene: Scene, seat: int) -> Note:
    return Note(f"{_claimed(scene, seat)}[experiment]", scene.marks.changed(seat, "experiments"))


def _player_note(scene: Scene, seat: int) -> Note:
    # Translators: The player moves the tracker with that icon.
    text = _("[experiment] {experiments} · moves [{tracker}]").format(
        experiments=counted("experiments", _claimed(scene, seat)),
        tracker=TRACKER_OF[scene.players[seat].path],
    )
    return Note(text, scene.marks.changed(seat, "experiments"))


def _draw_board(canvas: Canvas, scene: Scene) -> None:
    trackers.draw_forecast(canvas, scene)
    trackers.draw_tracker(canvas, scene, "save_earth")
    trackers.draw_tracker(canvas, scene, "seal_fate")
    with module_frames.section(canvas) as line:
        label, rest = line.strip(2, 44).split(400)
        module_frames.titled(canvas, label, "experiment", _("Experiments"))
        counts = [(seat, _count_note(scene, seat)) for seat in scene.seats]
        notes = (Note(f"{scene.signs([seat])} {n.markup}", n.marked) for seat, n in counts)
        module_frames.draw_chips(canvas, notes, rest)
    module_frames.draw_guests(canvas, scene, DOOMSDAY.name)
    experiments.draw_experiments(canvas, scene)


def _draw_on_table(canvas: Canvas, scene: Scene) -> None:
    # Translators: The Experiment: about 22 letters.
    room = module_frames.table_strip(
        canvas, scene, name("experiment"), _("The one in Focus"), "experiment"
    )
    trackers.draw_track(
        canvas, scene, module_frames.seat_corner(canvas, scene, room, 96, _count_note)
    )


def _draw_on_main_board(canvas: Canvas, scene: Scene) -> None:
    # Translators: The Experiment.
    note = _("Claim the one in your Focus")
    hexes = module_frames.main_board_row(canvas, "experiment", name("experiment"), note)
    draw_spaces(canvas, scene, "experiment", hexes, module_frames.MAIN_HEX, 30)


def _mark(marks: Marks, event: Event) -> None:
    match event:
        case TrajectoryRolled(was=was, now=now) if was != now:
            marks.impact_moved = True
        case FateSealed() | EarthSaved() | TrackerMoved(at_end=True):
            marks.impact_moved = True
        case ExperimentClaimed(seat):
            marks.touch(seat, "experiments")


# Translators: An item of "Marked as new: …" in a picture's alt text.
def _news(scene: Scene) -> Iterator[News]:
    board, marks = DOOMSDAY.state(scene.position), scene.marks
    if marks.impact:
        yield News(_("the Impact"))
    elif marks.impact_moved:
        yield News(_("the Impact's new place"))
    for claim in marks.of(ExperimentClaimed):
        text = _("{player} claimed {experiment}")
        text = text.format(player=scene.names[claim.seat], experiment=name(claim.experiment))
        yield News(text, (claim.seat, "timeline"))
    for tracker, step in {move.tracker: move.step for move in marks.of(TrackerMoved)}.items():
        yield News(_("{tracker} on step {step}").format(tracker=name(tracker), step=step))
    for card in dict.fromkeys(laid.experiment for laid in marks.of(ExperimentLaid)):
        if card in (*board.experiments, board.next_up):
            text = _("{tile} revealed").format(tile=name(card))
            yield News(text, () if card == board.next_up else ("timeline",))


def _deed(scene: Scene, event: Event) -> Deed | None:
    match event:
        case ExperimentClaimed(seat, card):
            row, colour = (
                experiments.experiment_row(experiment(scene.position, card)),
                experiments.EXPERIMENT,
            )
            return Deed(seat, "experiment", name(card), row, colour, Weight.GREAT)
        case TrajectoryRolled(dice=dice, now=now):
            rolled = " ".join(f"{signed(die)}[dice]" for die in dice)
            row = f"{rolled} [to] " + _("Impact after Era {era}").format(era=now)
            return Deed(None, "impact", _("Trajectory dice"), row, DANGER, Weight.NOTABLE)
        case _:
            return None


PICTURES = ModulePictures(
    key=DOOMSDAY.name,
    draw_board=_draw_board,
    news=_news,
    glyphs={
        "experiment": ("test-tube", experiments.EXPERIMENT),
        "save_earth": ("earth", WATER),
        "seal_fate": ("bomb", DANGER),
    },
    emoji=("experiment",),
    entry_cards=experiments.entry_cards,
    legend={
        "experiment": N_("Experiment"),
        "save_earth": N_("Save Earth"),
        "seal_fate": N_("Seal Fate"),
        "dice": N_("Dice"),
    },
    mark=_mark,
    deed=_deed,
    draw_on_table=_draw_on_table,
    draw_on_main_board=_draw_on_main_board,
    era_note=experiments.era_note,
    player_note=_player_note,
    outlook=trackers.outlook,
)
