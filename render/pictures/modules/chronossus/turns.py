"""The overview's cards for the Chronossus: its Action, each Autoleap, and its draw of cores."""

from collections.abc import Sequence

from engine import Event
from engine.modules.chronossus import events
from engine.modules.chronossus.routes import is_tile
from engine.modules.doomsday.steps import ExperimentClaimed, TrackerMoved
from engine.modules.guardians import GuardianEnlisted
from render.catalogue import _
from render.pictures.modules.automata import deeds
from render.pictures.modules.chronossus.routes import face_at
from render.pictures.parts.hooks import Deed, Weight
from render.pictures.parts.scene import Scene
from render.words.names import name


def _told(scene: Scene, event: Event) -> str:
    match event:
        case events.CoresAdded(cores=cores):
            return f"+{cores}[charged]"
        case events.ExosuitDiscarded():
            return "−1[exosuit]"
        case events.BotAdvanced():
            return "+1[time_travel]"
        case events.ExperimentMarked(era=era):
            # Translators: The Chronossus put its marker on the Experiment of that Era.
            return _("marks Era {era}").format(era=era)
        case ExperimentClaimed():
            return "+[experiment]"
        case TrackerMoved(tracker=tracker):
            return f"+1[{tracker}]"
        case events.BotAdventured(adventure=None):
            return _("<Failed>")
        case events.BotUpgraded(power=power):
            return f"[to] {power}[power]"
        case GuardianEnlisted():
            return "+[guardian]"
        case _:
            return deeds.told(scene, event)


def _deed(scene: Scene, cause: str, stop: str, brought: Sequence[Event]) -> Deed:
    # The row tells what a tile gave, so the title only names it.
    face = face_at(scene, stop)
    if is_tile(stop):
        face = face._replace(words=name(stop))
    for event in brought:
        if isinstance(event, events.BotAdventured) and event.adventure:
            face = face._replace(words=name(event.adventure))
    return deeds.action_deed(scene, cause, face, brought, _told)


def turn_deeds(scene: Scene, turn: Sequence[Event]) -> list[Deed]:
    if not (rolled := deeds.roll_in(turn)):
        return []
    actions: list[tuple[str, str, list[Event]]] = [(f"[dice] {rolled.token}", rolled.action, [])]
    for event in turn:
        if isinstance(event, events.Autoleapt):
            actions.append(("[autoleap]", event.action_tile, []))
        actions[-1][2].append(event)
    return deeds.weighed(scene, rolled, [_deed(scene, *action) for action in actions])


def phase_deed(scene: Scene, event: Event) -> Deed | None:
    if not isinstance(event, events.EnergyDrawn):
        return deeds.phase_deed(scene, event)
    # Translators: {cores} are the icons of the cores that the Chronossus drew.
    row = _("drew {cores}").format(cores=f"{event.charged}[charged] {event.exhausted}[exhausted]")
    colour = scene.colour(event.seat)
    return Deed(event.seat, "charged", _("Energy Pool"), row, colour, Weight.NOTABLE)
