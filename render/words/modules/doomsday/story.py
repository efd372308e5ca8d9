"""Experiments, the trackers and the Trajectory dice, narrated."""

from collections.abc import Callable
from typing import Any

from engine import Event
from engine.modules.doomsday import steps as ev
from render.catalogue import _
from render.words.hooks import Rank
from render.words.names import all_of, name
from render.words.odds import signed


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case.
def _claimed(event: ev.ExperimentClaimed) -> str:
    text = _("claims {experiment} from Era {era}")
    return text.format(experiment=name(event.experiment), era=event.era)


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case.
def _moved(event: ev.TrackerMoved) -> str:
    if not event.at_end:
        text = _("moves {tracker} to step {step}")
    elif event.tracker == "save_earth":
        text = _("moves {tracker} to step {step}, its last: the game ends with this Era!")
    else:
        text = _("moves {tracker} to step {step}, its last: the Impact ends this Era!")
    return text.format(tracker=name(event.tracker), step=event.step)


def _laid(event: ev.ExperimentLaid) -> str:
    if event.era is None:
        text = _("The next Level 2 Experiment will be {experiment}.")
    else:
        text = _("The Experiment of Era {era} is {experiment}.")
    return text.format(era=event.era, experiment=name(event.experiment))


def _rolled(event: ev.TrajectoryRolled) -> str:
    symbols = sum(event.dice) + event.track
    if event.now > event.was:
        outcome = _("The Impact moves later, to the end of Era {era}.")
    elif event.now < event.was:
        outcome = _("The Impact moves earlier, to the end of Era {era}.")
    elif symbols:
        outcome = _("The Impact can move no further, and stays at the end of Era {era}.")
    else:
        outcome = _("The Impact stays at the end of Era {era}.")
    # Translators: {dice}, {track} and {total} are signed numbers; {outcome} is a sentence.
    return _("🎲 Trajectory dice {dice}, trackers {track}: {total} in all. {outcome}").format(
        dice=all_of(map(signed, event.dice)),
        track=signed(event.track),
        total=signed(symbols),
        outcome=outcome.format(era=event.now),
    )


def rank(event: Event) -> Rank | None:
    match event:
        case ev.FateSealed() | ev.EarthSaved():
            return Rank.OCCASION
        case ev.TrajectoryRolled():
            return Rank.NOTABLE if event.now == event.was else Rank.OCCASION
        case ev.TrackerMoved(at_end=True):
            return Rank.ESSENTIAL
        case ev.TrackerMoved() | ev.ExperimentClaimed():
            return Rank.NOTABLE
        case _:
            return None


def ends_game(event: Event) -> bool:
    return isinstance(event, ev.TrackerMoved) and event.at_end and event.tracker == "save_earth"


DEEDS: dict[type[Event], Callable[[Any], str]] = {
    ev.ExperimentClaimed: _claimed,
    ev.TrackerMoved: _moved,
}
NEWS: dict[type[Event], Callable[[Any], str]] = {
    ev.ExperimentLaid: _laid,
    ev.TrajectoryRolled: _rolled,
    ev.FateSealed: lambda event: _("Fate is sealed: no dice are rolled, and the Impact comes now."),
    ev.EarthSaved: lambda event: _("🌍 Earth is saved! There is no Impact and no Evacuation."),
}
