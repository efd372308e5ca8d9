"""Enlisting, powering and sending a Guardian, as options."""

from engine.model.steps import SKIP
from engine.model.terms import CAPITAL_ACTIONS, Obstacle
from engine.modules.guardians import CopyOrEnlist, Enlist
from engine.rules.actions.placement import ChooseWorker
from engine.rules.phases.power_up import PowerUp, PowerUpTogether
from render.catalogue import _, ngettext
from render.words.kit.choice import Choice
from render.words.kit.question import Asked
from render.words.modules.guardians.cards import guardian_name, rules_text
from render.words.names import counted, name, one_of
from render.words.options.option import Option
from render.words.options.results.result import Result, joined


# Translators: Part of an option in a menu. Its name with its price, and its detail, are each cut at
# 100 characters.
def enlist(asked: Asked, card: str) -> Choice:
    assert isinstance(asked, Option)
    title = _("Enlist {guardian}").format(guardian=guardian_name(card))
    choice = Result(asked).choice(title, verb=False)
    choice.detail, choice.icon = _("Yours for good, and ready once you power it up"), "guardian"
    if any(key.startswith("copy:") for key in asked.view.options()):
        choice.detail = _("You then copy no Action. To do both, pick the Action first")
    return choice


def reword(asked: Asked) -> str:
    if isinstance(asked.step, PowerUp) and asked.player.drones_owned:
        return _("How many Exosuits do you power up?")
    if isinstance(asked.step, ChooseWorker) and "worker:guardian" in asked.view.options():
        return _("Who goes to {space}?").format(space=name(asked.step.space))
    return ""


def notes(asked: Asked) -> list[str]:
    if isinstance(asked.step, Enlist | CopyOrEnlist):
        return [rules_text(), _("The Worker in its price is lost for good.")]
    if isinstance(asked.step, PowerUp | PowerUpTogether) and asked.player.drones_owned:
        return [_("Your Guardians are powered first, and need no Worker. Any other takes one.")]
    return []


# Translators: The detail of an option in a menu, cut at 100 characters. {actions} is such as
# "Construct or Research".
def space_text(asked: Asked, space: str) -> str:
    assert isinstance(asked, Option)
    keys = asked.offered_by(CopyOrEnlist())
    guardians = [key.removeprefix("enlist:") for key in keys if key.startswith("enlist:")]
    if not guardians:
        return ""
    if copies := one_of(name(action) for action in CAPITAL_ACTIONS if f"copy:{action}" in keys):
        return _("Copy {actions}, enlist a Guardian, or both").format(actions=copies)
    if len(guardians) == 1:
        return _("Enlist {guardian}").format(guardian=guardian_name(guardians[0]))
    return _("Enlist a Guardian")


# Translators: Part of an option in a menu. Its name with its price, and its detail, are each cut at
# 100 characters.
def amend(asked: Asked, choice: Choice) -> None:
    kind, _colon, subject = choice.key.partition(":")
    if choice.key == "worker:guardian":
        choice.terms = choice.terms or _("acts as a Genius")
        choice.detail = choice.detail or _("Needs no Worker, so all of yours stay Active")
    elif kind == "power" and (among := min(int(subject), asked.player.drones_owned)):
        # Translators: "3 Exosuits (1 Guardian)": how many of them are Guardians.
        choice.name = _("{exosuits} ({guardians})").format(
            exosuits=choice.name, guardians=counted("guardian", among)
        )
    elif kind == "pass" and asked.player.drones and not choice.warning:
        choice.warning = ngettext(
            "You still have {n} Guardian ready, which needs no Worker. Passing ends your Era.",
            "You still have {n} Guardians ready, which need no Worker. Passing ends your Era.",
            asked.player.drones,
        )
    elif choice.key == SKIP and isinstance(asked.step, Enlist):
        choice.name = _("Enlist none")
    elif kind == "copy" and _may_enlist_after_copying(asked):
        choice.terms = joined(choice.terms, _("then you may enlist"))


def _may_enlist_after_copying(asked: Asked) -> bool:
    """Whether a Guardian is on offer beside this Action, and the Action has yet to be played."""
    assert isinstance(asked, Option)
    is_on_offer = isinstance(asked.step, CopyOrEnlist) and Enlist().options(
        asked.position, asked.actor
    )
    later = [step for step, _actor in asked.outcome.pending[1:]]
    return bool(is_on_offer) and Enlist() in later


# Translators: Why a space is closed. It follows a colon: "You cannot use Mine now: it is occupied."
def why_closed(asked: Asked, space: str, why: Obstacle) -> str:
    if why == "no_drone":
        return _("you have no powered Guardian")
    if (space, why) == ("council_right", "nothing_to_copy"):
        return _("you can neither copy a full Capital Action nor enlist a Guardian")
    return ""
