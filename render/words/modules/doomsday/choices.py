"""The Experiment space and the tracker's move, as options."""

from engine.model.goods import goods, less
from engine.model.luck import NoLuck
from engine.model.position import Position
from engine.model.steps import SKIP
from engine.model.terms import ERAS, Obstacle
from engine.modules.doomsday.board import (
    DOOMSDAY,
    TRACKER_OF,
    Tracker,
    has_arrived,
    track_symbols,
    trackers_are_frozen,
)
from engine.modules.doomsday.experiments import experiment
from engine.modules.doomsday.steps import MoveTracker, in_focus
from engine.rules.actions.time_travel import FocusForWater, SetFocus
from engine.rules.effects import Exchange
from engine.rules.holdings import water_rebate
from render.catalogue import _
from render.words.kit.choice import Choice
from render.words.kit.question import Asked
from render.words.modules.doomsday.board import forecast_text, lacking
from render.words.modules.doomsday.experiments import experiment_terms, experiment_text
from render.words.modules.pieces import is_sending_to, note_lost_breakthroughs
from render.words.names import all_of, name
from render.words.odds import signed
from render.words.options.choices import terms_text
from render.words.options.option import Option
from render.words.options.results.result import Result


def _after_moving(asked: Asked) -> tuple[Position, int]:
    """The position with the player's tracker one step on, and the VP for that step."""
    own, moved = TRACKER_OF[asked.player.path], asked.position.copy(NoLuck())
    step = DOOMSDAY.state(moved).steps(own) + 1
    DOOMSDAY.update(moved, **{own: step})
    return moved, DOOMSDAY.numbers(moved.box).vp_for(asked.player.path)[step - 1]


# Translators: Part of an option in a menu. Its name with its price, and its detail, are each cut at
# 100 characters. {now} and {was} are signed numbers.
def tracker(asked: Asked, which: Tracker) -> Choice:
    moved, vp = _after_moving(asked)
    step = DOOMSDAY.state(moved).steps(which)
    choice = Choice(
        name=_("Move {tracker} to step {step}").format(tracker=name(which), step=step),
        terms=terms_text((), goods(vp=vp)) or _("no VP"),
        icon="experiment",
    )
    if not has_arrived(moved, which):
        was, now = track_symbols(asked.position), track_symbols(moved)
        if was == now:
            text = _("The trackers still add {now} to the Trajectory dice")
        else:
            text = _("The trackers then add {now} to the Trajectory dice, not {was}")
        choice.detail = text.format(now=signed(now), was=signed(was))
    elif which == "seal_fate":
        choice.detail = _("The last step: the Impact comes at the end of this Era")
    else:
        choice.detail = _("The last step: Earth is saved, and the game ends with this Era")
        if asked.view.era < ERAS:
            choice.warning = _("This saves Earth: the game ends with this Era, with no Evacuation.")
    return choice


def reword(asked: Asked) -> str:
    step = asked.step
    is_price = isinstance(step, Exchange) and not any(offer.gain for offer in step.offers)
    if is_price and any(isinstance(later, MoveTracker) for later, _actor in asked.position.stack):
        return _("How do you pay for {tile}?").format(tile=name(asked.player.cards[-1]))
    return ""


# Translators: "It" is the tracker. {forecast} is a sentence, and {text} an Experiment's text.
def notes(asked: Asked) -> list[str]:
    position = asked.position
    if isinstance(asked.step, MoveTracker):
        moved, left = forecast_text(_after_moving(asked)[0]), forecast_text(position)
        if moved == left:
            return [_("**Either way.** {forecast}").format(forecast=left)]
        return [
            _("**If you move it.** {forecast}").format(forecast=moved),
            _("**If you leave it.** {forecast}").format(forecast=left),
        ]
    if is_sending_to(asked, "experiment") and (card := in_focus(position, asked.seat)):
        return [f"**{name(card.id)}**: {experiment_text(card)}."]
    if isinstance(asked.step, SetFocus | FocusForWater):
        text, offered = _("Era {era} has {experiment}. {text}."), asked.view.options()
        return [
            text.format(
                era=era, experiment=name(laid), text=experiment_text(experiment(position, laid))
            )
            for era, laid in enumerate(DOOMSDAY.state(position).experiments, start=1)
            if laid and f"focus:{era}" in offered
        ]
    return []


# Translators: The detail of an option in a menu, cut at 100 characters.
def space_text(asked: Asked, space: str) -> str:
    if space != "experiment" or not (card := in_focus(asked.position, asked.seat)):
        return ""
    if trackers_are_frozen(asked.position):
        text, vp = _("Claim {experiment}; the trackers no longer move"), 0
    elif vp := _after_moving(asked)[1]:
        text = _("Claim {experiment}; you may move {tracker} for {vp} VP more")
    else:
        text = _("Claim {experiment}; you may move {tracker}")
    return text.format(experiment=name(card.id), tracker=name(TRACKER_OF[asked.player.path]), vp=vp)


def amend(asked: Asked, choice: Choice) -> None:
    assert isinstance(asked, Option)
    card = in_focus(asked.position, asked.seat)
    if card and choice.key == "place:experiment" and Result(asked).account is None:
        # What is paid differs by the Worker, so the card's own terms say the most.
        rebate = goods(water=water_rebate(asked.position, asked.seat))
        choice.terms = experiment_terms(card, less(card.pay, rebate))
    elif choice.key == SKIP and isinstance(asked.step, MoveTracker):
        # Translators: Do not move the tracker.
        choice.name = _("Leave it")
    else:
        note_lost_breakthroughs(asked, choice)


# Translators: Why a space is closed. It follows a colon: "You cannot use Mine now: it is occupied."
def why_closed(asked: Asked, space: str, why: Obstacle) -> str:
    if space != "experiment" or why not in ("no_card", "card_condition_unmet", "cannot_pay"):
        return ""
    if (card := in_focus(asked.position, asked.seat)) is None:
        return _("there is no Experiment in your Focus")
    missing = all_of(lacking(asked.position, asked.seat, card))
    text = _("for {experiment} you need {missing}")
    return text.format(experiment=name(card.id), missing=missing) if missing else ""
