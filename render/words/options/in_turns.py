"""The options of a turn in words: a space, its Worker, a Free Action, or passing."""

from engine.events import Placed, SentOut
from engine.model.goods import goods, less
from engine.model.steps import Actor
from engine.rules.actions.construct import ENGINEER_DISCOUNT
from engine.rules.actions.performing import fate_on
from engine.rules.actions.placement import ChooseWorker, action_at
from engine.rules.actions.recruit import Recruit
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
    on_main_board = space in option.box.spaces
    choice = Choice(
        name=name(space),
        terms=terms_text(less(action.pay, goods(water=rebate))),
        detail=space_text(option, space),
        group=_("Place on the Main board…") if on_main_board else _("Place on your board…"),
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


def _worker(option: Option) -> Choice:
    terms = " · ".join(filter(None, _worker_notes(option, option.value)))
    detail = sentence(forced_build_text(option))
    return Choice(name=name(option.subject), terms=terms, detail=detail)


# Translators: Follows a Worker's name: "Engineer · saves 1 Titanium".
def _worker_notes(option: Option, actor: Actor) -> list[str]:
    """What sending this Worker costs and brings, and what sets it apart from the others there."""
    assert isinstance(option.step, ChooseWorker)
    position, space = option.position, option.step.space
    if space == "anomaly":
        return [_("is lost for good")]
    notes = [terms_text(option.preview.pay, option.preview.gain)]
    fate = fate_on(action_at(position, option.seat, space), actor)
    if actor.worker and fate == "active":
        notes.append(_("stays Motivated"))
    elif actor.worker and fate == "dies":
        notes.append(_("dies"))
    group = option.box.spaces[space].group if space in option.box.spaces else ""
    if group == "construct" and actor.acts_as("engineer"):
        notes.append(_("saves {goods}").format(goods=counted("titanium", ENGINEER_DISCOUNT)))
    elif group == "recruit" and position.state.recruit_pool["genius"]:
        if "genius" not in Recruit().options(position, actor).values():
            notes.append(_("cannot take a Genius"))
    elif group == "trade" and actor.acts_as("administrator"):
        notes.append(_("trades twice"))
    return notes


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
