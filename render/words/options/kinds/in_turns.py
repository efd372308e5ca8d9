"""The options of a turn in words: a space, its Worker, a Free Action, or passing."""

from itertools import takewhile

from engine.model.steps import Actor
from engine.model.terms import CAPITAL_ACTIONS, TOP_MORALE
from engine.rules.actions.construct import ENGINEER_DISCOUNT
from engine.rules.actions.copying import full_capital_actions
from engine.rules.actions.performing import fate_on
from engine.rules.actions.placement import ChooseWorker, action_at
from engine.rules.actions.recruit import Recruit
from engine.rules.phases.scoring import ANOMALY_VP
from render.catalogue import _
from render.words.kit.choice import Choice
from render.words.names import counted, name
from render.words.options.kinds.passing import describe_pass
from render.words.options.option import Describers, Option
from render.words.options.results.result import Result, joined


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _place(option: Option) -> Choice:
    space = option.subject
    on_main_board = space in option.box.spaces
    group = _("Place on the Main board…") if on_main_board else _("Place on your board…")
    if space == "supply":
        return _supply(option, group)
    title = _("Seal an Anomaly") if space == "anomaly" else name(space)
    choice = Result(option).described(title, group=group)
    if space == "anomaly" and option.detailed:
        spared = _("spares you its {vp} VP").format(vp=-ANOMALY_VP)
        choice.detail = f"{choice.detail}; {spared}"
    choice.seldom = on_main_board and _is_seldom_wanted(option)
    return choice


def _is_seldom_wanted(option: Option) -> bool:
    """Whether a space is the Nomads, the Council with nothing to copy, or another's dearer twin."""
    position, action = option.position, option.box.spaces[option.subject].group
    if action == "council":
        return not full_capital_actions(position)
    # After the Impact each has a tile of its own.
    if action in CAPITAL_ACTIONS and not position.state.after_impact:
        earlier = takewhile(lambda key: key != f"place:{option.subject}", option.view.options())
        return any(key.startswith(f"place:{action}_") for key in earlier)
    return action == "trade"


# Translators: The detail of an option in a menu, cut at 100 characters. The placeholders are
# amounts: "2 Workers", "1 Morale".
def _supply(option: Option, group: str) -> Choice:
    result = Result(option)
    choice = result.choice(name("supply"), group=group)
    if option.detailed:
        tired, effects = sum(option.player.tired.values()), []
        reward = counted("morale", 1)
        if option.player.morale == TOP_MORALE:
            reward = counted("vp", option.position.board(option.seat).supply_at_top_vp)
        if tired:
            text = _("Wake {workers} and gain {reward}")
            effects.append(text.format(workers=counted("workers", tired), reward=reward))
        choice.detail = result.detail(effects, who=result.who())
    return choice


def _worker(option: Option) -> Choice:
    result = Result(option)
    choice = result.choice(name(option.subject))
    if not result.tile:
        choice.terms = joined(choice.terms, *_worker_notes(option, option.value))
    if option.detailed:
        choice.detail = result.detail(result.forced_texts())
    return choice


# Translators: Follows a Worker's name: "Engineer · saves 1 Titanium".
def _worker_notes(option: Option, actor: Actor) -> list[str]:
    """What sets this Worker apart from the others there."""
    assert isinstance(option.step, ChooseWorker)
    position, space = option.position, option.step.space
    notes = []
    if actor.worker and fate_on(action_at(position, option.seat, space), actor) == "active":
        notes.append(_("stays Motivated"))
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
    group = _("Free Actions, before you place…")
    if option.subject == "supply":
        return _supply(option, group)
    if option.subject == "force_workers":
        return _force_workers(option, group)
    return Result(option).described(name(option.subject), group=group)


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _force_workers(option: Option, group: str) -> Choice:
    result = Result(option)
    choice = result.choice(name("force_workers"), group=group)
    is_harmless, why = not choice.terms, ""
    if tired := sum(option.player.tired.values()):
        woken = _("wakes {workers}").format(workers=counted("workers", tired))
        choice.terms = joined(choice.terms, woken)
    elif not is_harmless:
        choice.warning = _("Nobody is Tired, so you would take the penalty for nothing.")
    if option.player.morale == 1 and is_harmless:
        why = _("Your Morale is at the bottom, so this costs you nothing")
    elif option.player.morale == 1:
        why = _("Your Morale is at the bottom, so this costs a Worker")
    choice.detail, choice.seldom = result.detail([why]), not tired
    return choice


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _skip(option: Option) -> Choice:
    return Choice(name=_("Skip"))


DESCRIBERS: Describers = {
    "place": _place,
    "worker": _worker,
    "free": _free,
    "pass": describe_pass,
    "skip": _skip,
}
