"""The question before a player, and why something is not among its answers."""

from collections.abc import Iterable

from msgspec import Struct

from engine import View
from engine.model.steps import Actor, Step
from engine.model.terms import Obstacle
from engine.rules.actions.anomalies import PlaceAnomaly, SealAnomaly
from engine.rules.actions.construct import Construct, Erect, SpendBreakthroughs
from engine.rules.actions.copying import CopyCapitalAction, CopyWorkerAction
from engine.rules.actions.gathering import Mine
from engine.rules.actions.leaders import BuyResearch, HireFromCard
from engine.rules.actions.placement import ChooseWorker, ExtraPlacement
from engine.rules.actions.recruit import Recruit
from engine.rules.actions.research import Reroll, Research, TakeBreakthrough
from engine.rules.actions.retrieve import Retrieve
from engine.rules.actions.time_travel import FocusForResources, FocusForWater, Repay, SetFocus
from engine.rules.effects import Exchange, LoseWorker, Refresh
from engine.rules.flow import options_for
from engine.rules.phases.action_rounds import Turn
from engine.rules.phases.power_up import ExchangeCores, PowerUp, PowerUpTogether
from engine.rules.phases.setup import ChooseEvacuation, ChooseLeader, DraftEndgameCards
from engine.rules.phases.warp import MAX_WARP_TILES, Warp
from render.catalogue import N_, _
from render.words.hooks import Asked, first_text, in_play, look_up
from render.words.names import name
from render.words.options.choices import Choice, Describer, named

_QUESTIONS: dict[type[Step], str] = {
    BuyResearch: N_("Do you pay for your Leader's Research?"),
    ChooseEvacuation: N_("Choose your Evacuation condition."),
    ChooseLeader: N_("Choose your Leader."),
    Construct: N_("What do you build?"),
    CopyCapitalAction: N_("Which Action do you take?"),
    CopyWorkerAction: N_("Which Worker Action do you copy?"),
    DraftEndgameCards: N_("Which Endgame cards do you keep? Each pays 3 VP to whoever leads."),
    ExchangeCores: N_("Do you buy or sell Energy Cores?"),
    ExtraPlacement: N_("Where do you place the extra Worker?"),
    FocusForResources: N_("How much do you pay, and so how far do you travel?"),
    FocusForWater: N_("Which Era do you Focus on?"),
    HireFromCard: N_("Does your Leader hire a Worker?"),
    LoseWorker: N_("Which Worker do you lose?"),
    Mine: N_("Which Resource do you take from the pool?"),
    PlaceAnomaly: N_("Where does the Anomaly go?"),
    PowerUp: N_("How many Exosuits do you power up? Each takes one Worker to the Main board."),
    PowerUpTogether: N_("How many Exosuits do you power up? All choose at once."),
    Recruit: N_("Whom do you recruit?"),
    Refresh: N_("Do you wake your Tired Workers?"),
    Repay: N_("Do you repay a Warp tile? That is a step on the Time Travel track."),
    Research: N_("Which face do you set? The other die is rolled."),
    Retrieve: N_("Which Warp tile do you take back for free?"),
    SealAnomaly: N_("Which Anomaly do you seal?"),
    SetFocus: N_("Which Era do you Focus on?"),
    SpendBreakthroughs: N_("Which Breakthroughs do you spend?"),
    TakeBreakthrough: N_("You rolled the wildcard. Which Breakthrough do you take?"),
    Turn: N_("Your turn: any Free Actions first, then place a Worker or pass."),
    Warp: N_("Warp: borrow up to two things from your future, in secret."),
}

_ABOUT: dict[type[Step], str] = {
    ChooseEvacuation: "timeline",
    Construct: "offer",
    CopyCapitalAction: "main",
    DraftEndgameCards: "timeline",
    Mine: "main",
    Recruit: "main",
    Repay: "timeline",
    FocusForResources: "timeline",
    FocusForWater: "timeline",
    Retrieve: "timeline",
    SetFocus: "timeline",
    Warp: "warp",
}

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
    """None when the view's seat has nothing to answer."""
    options = {} if view.seat is None else options_for(view.position, view.seat)
    if view.seat is None or not options:
        return None
    step = view.position.stack[-1][0]
    describer = Describer(view, view.seat)
    choices = [describer.describe(key, value) for key, value in options.items()]
    parts = []
    if isinstance(step, Warp):
        # A Worker may be affordable only together with the Water tile.
        tiles = dict.fromkeys(tile for pick in options.values() for tile in pick)
        parts = [describer.describe_warp_tile(tile) for tile in tiles]
    asked, modules = Asked(view, view.seat), in_play(view.setup)
    return Prompt(
        question=first_text(words.question(asked) for words in modules) or _question(view, step),
        choices=choices,
        about=_about(view, step, options),
        parts=parts,
        most_parts=min(MAX_WARP_TILES, len(parts)),
        notes=[note for words in modules for note in words.notes(asked)],
    )


def _about(view: View, step: Step, keys: Iterable[str]) -> str:
    """A placement is about the Main board if it can go there."""
    spaces = [key.removeprefix("place:") for key in keys if key.startswith("place:")]
    spaces += [step.space] if isinstance(step, ChooseWorker) else []
    on_main = any(space in view.position.box.spaces for space in spaces)
    about = look_up(lambda words: words.about, type(step)) or _ABOUT.get(type(step), "player")
    return "main" if on_main else about


def _question(view: View, step: Step) -> str:
    match step:
        case ChooseWorker(space):
            return _("Which Worker goes to {space}?").format(space=name(space))
        case Erect(tile):
            return _("Where does {tile} go?").format(tile=name(tile))
        case Reroll(shape, icon):
            # Translators: Such as "Circle" and "Genetics". No such Breakthrough is left.
            text = _("The dice show {shape} and {icon}, which is sold out. Which do you reroll?")
            return text.format(shape=name(shape), icon=name(icon))
        case Exchange(offers) if not any(offer.pay for offer in offers):
            return _("What do you take?")
        case Exchange(offers, optional=False) if not any(offer.gain for offer in offers):
            for later, _actor in view.position.stack:
                if isinstance(later, Erect):
                    return _("How do you pay for {tile}?").format(tile=name(later.tile))
            return _("How do you pay?")
        case Exchange(optional=optional):
            return _("Do you take one of these?") if optional else _("Which do you take?")
        case _:
            return _(look_up(lambda words: words.questions, type(step)) or _QUESTIONS[type(step)])


# Translators: What a player has to do next, as the channel is told.
def task_text(view: View) -> str:
    """What the game waits for, as the channel is told."""
    step = view.position.stack[-1][0]
    if task := look_up(lambda words: words.tasks, type(step)):
        return _(task)
    if isinstance(step, ChooseLeader):
        return _("Choose a Leader")
    if isinstance(step, ChooseEvacuation):
        return _("Choose an Evacuation condition")
    if isinstance(step, DraftEndgameCards):
        return _("Draft Endgame cards")
    struck_in_warp = view.position.state.phase == "warp" and isinstance(
        step, PlaceAnomaly | Retrieve
    )
    if view.position.state.phase == "paradox" or struck_in_warp:
        return _("Resolve an Anomaly")
    if view.position.state.phase == "clean_up":
        return _("Use a Leader's ability")
    return _("Take a turn") if view.position.state.phase == "action_rounds" else phase_name(view)


def phase_name(view: View) -> str:
    return name(view.position.state.phase)


def heading(view: View) -> str:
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
