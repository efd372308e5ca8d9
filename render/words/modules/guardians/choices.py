"""Enlisting, powering and sending a Guardian, as options."""

from engine.model.steps import SKIP
from engine.model.terms import Obstacle
from engine.modules.guardians import CopyOrEnlist, Enlist, Guardian, enlistable_at
from engine.rules.actions.copying import full_capital_actions
from engine.rules.actions.placement import ChooseWorker
from engine.rules.phases.power_up import PowerUp, PowerUpTogether
from render.catalogue import _, ngettext
from render.words.kit.choice import Choice
from render.words.kit.question import Asked
from render.words.modules.guardians.cards import guardian_cost_text, guardian_name, rules_text
from render.words.modules.pieces import explain_capital_action
from render.words.names import counted, name, one_of


# Translators: Part of an option in a menu. Its name with its price, and its detail, are each cut at
# 100 characters.
def enlist(asked: Asked, card: str) -> Choice:
    guardian = asked.position.box.cards[card]
    assert isinstance(guardian, Guardian)
    detail = _("Yours for good, and ready once you power it up")
    if any(key.startswith("copy:") for key in asked.view.options()):
        detail = _("You then copy no Action. To do both, pick the Action first")
    return Choice(
        name=_("Enlist {guardian}").format(guardian=guardian_name(card)),
        terms=guardian_cost_text(guardian),
        detail=detail,
        icon="guardian",
    )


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
    position = asked.position
    if space not in ("council_left", "council_right"):
        return ""
    copies = one_of(map(name, full_capital_actions(position)))
    if not enlistable_at(position, asked.seat, space):
        if space == "council_left" and not copies:
            return _("Become First Player. You can neither copy nor enlist now")
        return ""
    if space == "council_left" and copies:
        text = _("Become First Player; you may copy {actions}, and enlist a Guardian")
    elif space == "council_left":
        text = _("Become First Player, and you may enlist a Guardian")
    else:
        text = _("Copy {actions}, enlist a Guardian, or both") if copies else _("Enlist a Guardian")
    return text.format(actions=copies)


# Translators: Part of an option in a menu. Its name with its price, and its detail, are each cut at
# 100 characters.
def amend(asked: Asked, choice: Choice) -> None:
    kind, _colon, subject = choice.key.partition(":")
    explain_capital_action(asked, choice)
    if choice.key == "worker:guardian":
        choice.terms = choice.terms or _("acts as a Genius")
        choice.detail = choice.detail or _("Needs no Worker, so all of yours stay Active")
    elif kind == "power" and (among := min(int(subject), asked.player.drones_owned)):
        # Translators: "3 Exosuits (1 Guardian)": how many of them are Guardians.
        choice.name = _("{exosuits} ({guardians})").format(
            exosuits=choice.name, guardians=counted("guardian", among)
        )
    elif kind == "pass" and asked.player.drones:
        choice.warning = ngettext(
            "You still have {n} Guardian ready, which needs no Worker. Passing ends your Era.",
            "You still have {n} Guardians ready, which need no Worker. Passing ends your Era.",
            asked.player.drones,
        )
    elif choice.key == SKIP and isinstance(asked.step, Enlist):
        choice.name = _("Enlist none")
    elif kind == "copy" and isinstance(asked.step, CopyOrEnlist):
        choice.terms = " · ".join(filter(None, (choice.terms, _("then you may enlist"))))


# Translators: Why a space is closed. It follows a colon: "You cannot use Mine now: it is occupied."
def why_closed(asked: Asked, space: str, why: Obstacle) -> str:
    if why == "no_drone":
        return _("you have no powered Guardian")
    if (space, why) == ("council_right", "nothing_to_copy"):
        return _("you can neither copy a full Capital Action nor enlist a Guardian")
    return ""
