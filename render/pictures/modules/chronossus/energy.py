"""The Energy Pool, with the odds of the next Power up."""

from collections.abc import Iterator

from engine.modules.chronossus.board import CHRONOSSUS
from engine.modules.chronossus.energy import exosuit_odds
from engine.modules.chronossus.events import CoresAdded, EnergyDrawn
from render.catalogue import _
from render.pictures.kit.canvas import Canvas
from render.pictures.kit.geometry import GAP
from render.pictures.kit.typesetting import Style
from render.pictures.parts.hooks import News, Note
from render.pictures.parts.module_frames import NOTE, draw_chips, next_line, section, titled
from render.pictures.parts.scene import Scene
from render.words.odds import percent_text

_BEFORE_POWER_UP = ("setup", "preparation", "paradox")


def bag_row(scene: Scene) -> str:
    bag = CHRONOSSUS.state(scene.position)
    return f"{bag.charged}[charged] {bag.exhausted}[exhausted]"


def _has_changed(scene: Scene) -> bool:
    return bool(scene.marks.of(CoresAdded) or scene.marks.of(EnergyDrawn))


def _odds(scene: Scene) -> list[Note]:
    """The chances for its next Power up, with the Impact where it now lies. Empty if none comes."""
    state, impact = scene.state, scene.impact_after_era
    era = state.era + (state.phase not in _BEFORE_POWER_UP)
    if scene.over or (scene.is_last_era and era > state.era):
        return []
    after_impact = state.after_impact or (impact is not None and era > impact)
    odds = exosuit_odds(scene.position, after_impact=after_impact)
    return [Note(f"{n}[exosuit] <{percent_text(chance)}>") for n, chance in sorted(odds.items())]


def draw_pool(canvas: Canvas, scene: Scene) -> None:
    with section(canvas, marked=_has_changed(scene), gap=6) as line:
        end = canvas.write(bag_row(scene), line, Style(40), "right")
        titled(canvas, line.before(end.x - GAP), "charged", _("Energy Pool"))
        if odds := _odds(scene):
            line = next_line(canvas, 44, 2)
            # Translators: Before the chances of each number of Exosuits: about 18 letters.
            label = canvas.write(_("Next Power up"), line.split(260)[0], NOTE)
            draw_chips(canvas, odds, line.after(label.right + 2 * GAP))


def news(scene: Scene) -> Iterator[News]:
    if _has_changed(scene):
        yield News(_("Energy Pool"))
