"""The options of a turn in words: a space, its Worker, a Free Action, or passing."""

from engine.events import Placed, SentOut
from engine.model.goods import goods, less
from engine.model.steps import Actor
from engine.rules.actions.performing import fate_on
from engine.rules.actions.placement import ChooseWorker, action_at
from engine.rules.actions.supply import supply_water
from engine.rules.holdings import water_rebate
from render.catalogue import _
from render.words.components import action_text, effects_text, sentence
from render.words.kit.choice import OPTION_LIMIT, Choice
from render.words.names import counted, name
from render.words.options.choices import terms_text
from render.words.options.option import Describers, Option, forced_build_text
from render.words.options.spaces import space_text, supply_text


def _fitted(detail: str) -> str:
    """The detail, without what follows its last dot if it is too long. That is also on a board."""
    return detail.rsplit(" · ", 1)[0] if len(detail) > OPTION_LIMIT else detail


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _place(option: Option) -> Choice:
    space = option.subject
    action = action_at(option.position, option.seat, space)
    rebate = water_rebate(option.position, option.seat)
    choice = Choice(
        name=name(space),
        terms=terms_text(less(action.pay, goods(water=rebate))),
        detail=space_text(option, space),
        group=_("Place on the Main board…")
        if space in option.box.spaces
        else _("Place on your board…"),
    )
    if space == "anomaly":
        choice.name, choice.terms = _("Seal an Anomaly"), ""
        choice.detail = action_text(action)
    if space == "supply":
        choice.detail = supply_text(option)
        choice.terms = terms_text(goods(water=supply_water(option.position, option.seat)))
    for event in option.preview.events:
        if isinstance(event, Placed | SentOut):
            # Only one Worker fits, so this press also places it, and may settle more.
            who = name(event.worker if isinstance(event, Placed) else event.piece)
            choice.terms = terms_text(option.preview.pay, option.preview.gain) or choice.terms
            if space == "anomaly":
                choice.detail = sentence(effects_text(action.effects))
            choice.detail = _fitted(f"{who}: {forced_build_text(option) or choice.detail}")
            break
    return choice


# Translators: Follows a Worker's name: "Engineer · saves 1 Titanium".
def _worker(option: Option) -> Choice:
    worker = option.subject
    actor: Actor = option.value
    assert isinstance(option.step, ChooseWorker)
    fate = fate_on(action_at(option.position, option.seat, option.step.space), actor)
    notes = [terms_text(option.preview.pay, option.preview.gain)]
    if actor.worker:
        notes += {"active": [_("stays Motivated")], "dies": [_("dies")], "tired": []}[fate]
    if option.step.space == "anomaly":
        notes = [_("is lost for good")]
    space = option.box.spaces.get(option.step.space)
    if space and space.group == "construct" and actor.acts_as("engineer"):
        notes.append(_("saves 1 Titanium"))
    genius_waits = option.position.state.recruit_pool["genius"]
    if space and space.group == "recruit" and actor.role == "engineer" and genius_waits:
        notes.append(_("cannot take a Genius"))
    if space and space.group == "trade" and actor.acts_as("administrator"):
        notes.append(_("trades twice"))
    return Choice(
        name=name(worker),
        terms=" · ".join(filter(None, notes)),
        detail=sentence(forced_build_text(option)),
    )


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _free(option: Option) -> Choice:
    space = option.subject
    action = option.position.abilities(option.seat).free_actions[space]
    choice = Choice(
        name=name(space),
        terms=terms_text(option.preview.pay, option.preview.gain),
        detail=sentence(effects_text(action.effects)),
        group=_("Use a Free Action first…"),
    )
    if space == "supply":
        choice.detail = supply_text(option)
    if space == "force_workers":
        tired = sum(option.player.tired.values())
        choice.terms = _("wakes {workers}").format(workers=counted("workers", tired))
        spared = option.position.passives(option.seat).spared_low_morale
        harmless = option.player.morale == 1 and spared
        if harmless:
            choice.detail = _("Your Morale is at the bottom, so this costs you nothing")
        elif option.player.morale == 1:
            choice.detail = _("Your Morale is at the bottom, so this costs a Worker")
        if not tired and not harmless:
            choice.warning = _("Nobody is Tired, so you would take the penalty for nothing.")
    return choice


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _pass(option: Option) -> Choice:
    workers, exosuits = sum(option.player.active.values()), option.player.exosuits
    # Translators: Both are amounts: "2 Workers".
    warning = _("You still have {workers} and {exosuits} ready. Passing ends your Era.").format(
        workers=counted("workers", workers), exosuits=counted("exosuit", exosuits)
    )
    # Translators: A verb: take no more turns this Era.
    return Choice(name=_("Pass"), warning=warning if workers and exosuits else "")


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _skip(option: Option) -> Choice:
    return Choice(name=_("Skip"))


DESCRIBERS: Describers = {
    "place": _place,
    "worker": _worker,
    "free": _free,
    "pass": _pass,
    "skip": _skip,
}
