"""The Chronossus in pictures. Its board also stands in for a Player board."""

from engine import Event
from engine.modules.chronossus import events
from engine.modules.chronossus.board import NAME
from engine.modules.chronossus.turns import failure_vp
from render.catalogue import N_
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.colours import MUTED, TIME, Colour
from render.pictures.kit.icons import CORE
from render.pictures.modules.automata import holdings, rolls
from render.pictures.modules.automata.tokens import REBOOT
from render.pictures.modules.chronossus import energy, objectives, routes, turns, with_modules
from render.pictures.parts.hooks import ModulePictures
from render.pictures.parts.marks import Marks
from render.pictures.parts.scene import Scene
from render.words.names import name

COLOUR: Colour = (188, 124, 172)


def _draw_board(canvas: Canvas, scene: Scene) -> None:
    holdings.draw_standing(canvas, scene)
    routes.draw_routes(canvas, scene)
    routes.draw_tiles(canvas, scene)
    energy.draw_pool(canvas, scene)
    objectives.draw_objectives(canvas, scene)
    with_modules.draw_on_own_board(canvas, scene)
    holdings.draw_holdings(canvas, scene, failure_vp(scene.position))


def _draw_on_table(canvas: Canvas, scene: Scene) -> None:
    rolls.draw_on_table(canvas, scene, routes.next_rolls(scene), name(NAME), energy.bag_row(scene))


def _draw_on_timeline(canvas: Canvas, scene: Scene, seat: int | None) -> None:
    if seat is None:
        objectives.draw_objectives(canvas, scene)


def _mark(marks: Marks, event: Event) -> None:
    holdings.mark(marks, event)
    match event:
        case events.ExosuitDiscarded(seat):
            marks.touch(seat, "exosuit")
        case events.BotAdvanced(seat):
            marks.touch(seat, "time_travel")


PICTURES = ModulePictures(
    key=NAME,
    draw_board=_draw_board,
    news=lambda scene: (*rolls.news(scene), *energy.news(scene), *with_modules.news(scene)),
    own_news=holdings.own_news,
    glyphs={
        NAME: ("colossus", COLOUR),
        "charged": ("charged-battery", CORE),
        "exhausted": ("battery", MUTED),
        "autoleap": ("leap", TIME),
        **REBOOT,
    },
    path_colours={NAME: COLOUR},
    emoji=(NAME,),
    legend={
        NAME: N_("Chronossus"),
        "charged": N_("Charged core"),
        "exhausted": N_("Exhausted core"),
        "autoleap": N_("Autoleap"),
    },
    mark=_mark,
    deed=turns.phase_deed,
    turn_deeds=turns.turn_deeds,
    draw_on_table=_draw_on_table,
    draw_under_table=objectives.draw_under_table,
    draw_on_timeline=_draw_on_timeline,
    draw_on_overview=lambda canvas, scene, panel: rolls.draw_on_overview(
        canvas, scene, routes.next_rolls(scene), panel
    ),
    overview_facts=lambda scene: rolls.in_words(scene, routes.next_rolls(scene)),
    draw_as_guest=with_modules.SECTIONS,
    guest_notes=with_modules.NOTES,
    era_marker=with_modules.experiment_marker,
    goals=objectives.goals,
)
