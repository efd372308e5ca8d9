"""The question before a player, and why something is not among its answers."""

from collections.abc import Iterable

from msgspec import Struct

from engine import View
from engine.model.steps import Actor
from engine.model.terms import Obstacle
from engine.rules.actions.placement import ChooseWorker
from engine.rules.anomalies import PlaceAnomaly
from engine.rules.flow import options_for
from engine.rules.phases.warp import MAX_WARP_TILES, Warp
from engine.rules.retrieve import Retrieve
from render.catalogue import N_, _
from render.words.hooks import first_text, in_play
from render.words.kit.choice import Choice
from render.words.kit.question import Asked
from render.words.names import name
from render.words.options.choices import named
from render.words.options.describing import describe, describe_warp_tile
from render.words.options.questions import question_for

# Translators: Why a space is closed. It follows a colon: "You cannot use Mine now: it is occupied."
_OBSTACLES: dict[Obstacle, str] = {
    "no_worker": N_("you have no Worker for it"),
    "no_exosuit": N_("you have no powered Exosuit"),
    "wrong_worker": N_("none of your Active Workers may go there"),
    "occupied": N_("it is occupied"),
    "collapsed": N_("it has collapsed"),
    "used": N_("you have used it this Era"),
    "cannot_pay": N_("you cannot pay for it"),
    "nothing_to_build": N_("there is nothing that you can afford and have room for"),
    "nobody_to_recruit": N_("the pool has nobody whom you may recruit"),
    "sold_out": N_("all Breakthroughs are gone"),
    "nothing_to_copy": N_("there is no Action that you could take through it"),
    "nowhere_to_place": N_("you could not place a Worker with it"),
    "no_past": N_("Era 1 has no past to travel to"),
    "before_impact": N_("it opens after the Impact"),
    "evacuated": N_("you have already evacuated"),
    "condition_unmet": N_("you do not meet your Evacuation condition"),
    "no_drone": N_("you have no powered Exosuit of the kind that it takes"),
    "no_card": N_("there is no card to take"),
    "card_condition_unmet": N_("you do not meet the card's condition"),
    "no_slot": N_("all its slots are filled"),
    "no_new_shape": N_("you have no Breakthrough of a shape that it lacks"),
}


class Prompt(Struct, frozen=True):
    """A question in words, with a `Choice` for each of its options."""

    question: str
    choices: list[Choice]
    # The picture that helps most: "player", "main", "offer", "timeline", "warp" or a module's.
    about: str
    # For a pick of several things: the things, and how many may be named together.
    parts: list[Choice]
    most_parts: int
    # Lines for under the question: what the options have no room for.
    notes: list[str] = []

    def choice(self, key: str | None) -> Choice | None:
        return next((choice for choice in self.choices if choice.key == key), None)


def prompt_for(view: View) -> Prompt | None:
    """The question before the view's seat, or None if it has nothing to answer."""
    if view.seat is None or not (options := options_for(view.position, view.seat)):
        return None
    asked = Asked(view, view.seat)
    parts = []
    if isinstance(asked.step, Warp):
        # A Worker may be affordable only together with the Water tile.
        tiles = dict.fromkeys(tile for pick in options.values() for tile in pick)
        parts = [describe_warp_tile(tile) for tile in tiles]
    return Prompt(
        question=_question_text(asked),
        choices=[describe(asked, key, value) for key, value in options.items()],
        about=_helpful_board(asked, options),
        parts=parts,
        most_parts=min(MAX_WARP_TILES, len(parts)),
        notes=[note for words in in_play(view.setup) for note in words.notes(asked)],
    )


def _question_text(asked: Asked) -> str:
    if reworded := first_text(words.reword(asked) for words in in_play(asked.view.setup)):
        return reworded
    text = question_for(type(asked.step)).text
    return _(text) if isinstance(text, str) else text(asked)


def _helpful_board(asked: Asked, keys: Iterable[str]) -> str:
    """The board to show with a question. For a placement that can go there, the Main board."""
    spaces = [key.removeprefix("place:") for key in keys if key.startswith("place:")]
    if isinstance(asked.step, ChooseWorker):
        spaces.append(asked.step.space)
    if any(space in asked.position.box.spaces for space in spaces):
        return "main"
    return question_for(type(asked.step)).board


# Translators: What a player has to do next, as the channel is told.
def task_text(view: View) -> str:
    """What the game waits for, as the channel is told."""
    step, phase = view.position.stack[-1][0], view.position.state.phase
    if task := question_for(type(step)).task:
        return _(task)
    if phase == "paradox" or (phase == "warp" and isinstance(step, PlaceAnomaly | Retrieve)):
        return _("Resolve an Anomaly")
    if phase == "clean_up":
        return _("Use a Leader's ability")
    return _("Take a turn") if phase == "action_rounds" else phase_name(view)


def phase_name(view: View) -> str:
    return name(view.position.state.phase)


def heading(view: View) -> str:
    """Where a game stands, such as "Era 2 · Warp"."""
    return _("Era {era} · {phase}").format(era=view.era, phase=phase_name(view))


def closed_choices(view: View) -> list[Choice]:
    """The spaces and Free Actions that the seat cannot use, with the reason as the detail."""
    choices = []
    for key, why in view.closed().items():
        assert view.seat is not None
        asked, space = Asked(view, view.seat), key.partition(":")[2]
        reason = first_text(words.why_closed(asked, space, why) for words in in_play(view.setup))
        choices.append(named(key, reason or _(_OBSTACLES[why])))
    return choices


def workers_for(view: View, place_key: str) -> list[Choice]:
    """The Workers that an open space takes."""
    assert view.seat is not None
    keys = ChooseWorker(place_key.partition(":")[2]).options(view.position, Actor(view.seat))
    return [named(key) for key in keys]
