"""The options inside an Action in words: what to build, recruit, research, mine or trade."""

from engine.model.terms import TUG
from engine.rules.actions.construct import Construct
from engine.rules.effects import Exchange, Offer
from engine.rules.phases.power_up import ExchangeCores
from render.catalogue import _
from render.words.components import offer_text, sentence, tile_text
from render.words.kit.choice import Choice
from render.words.names import all_of, counted, name, spot_name
from render.words.options.option import Describers, Option
from render.words.options.results.result import Result, joined, own_price_text


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _construct(option: Option) -> Choice:
    tile, result = option.box.tiles[option.subject], Result(option)
    choice = result.choice(name(tile.id), verb=False)
    # Any other step that builds is a reward.
    if not isinstance(option.step, Construct) or option.step.free:
        # Translators: At no cost.
        choice.terms = joined(_("free"), choice.terms)
    if option.detailed:
        choice.detail = result.detail([f"{counted('vp', tile.vp)} · {tile_text(tile)}"])
    return choice


def _spend(option: Option) -> Choice:
    tiles: tuple[str, ...] = option.value
    return Choice(name=all_of(map(name, tiles)))


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _spot(option: Option) -> Choice:
    spot: int = option.value
    # Translators: A Superproject covers two spots. {spot} is such as "Factory spot 1".
    return Choice(name=_("{spot} and the next").format(spot=spot_name(spot)))


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _recruit(option: Option) -> Choice:
    choice = Choice(name=name(option.subject), terms=own_price_text(option))
    if option.subject == "genius" and isinstance(option.outcome.question, Exchange):
        choice.terms = joined(choice.terms, _("with a bonus of your choice"))
    return choice


def _research(option: Option) -> Choice:
    return Choice(name=name("research"), terms=own_price_text(option))


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _set(option: Option) -> Choice:
    faces = option.subject
    if all(option.value):
        return Choice(name=name(faces), terms=own_price_text(option), group=_("Set both dice"))
    return Choice(name=name(faces), group=_("Set one die and roll the other"))


def _take(option: Option) -> Choice:
    tile = option.subject
    return Choice(name=name(tile))


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _reroll(option: Option) -> Choice:
    die = option.subject
    return Choice(name=_("Reroll the shape") if die == "shape" else _("Reroll the icon"))


def _mine(option: Option) -> Choice:
    resource = option.subject
    return Choice(name=name(resource))


def _copy(option: Option) -> Choice:
    return Result(option).described(name(option.subject))


def _gain(option: Option) -> Choice:
    offer: Offer = option.value
    return Choice(name=sentence(offer_text(offer)))


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _trade(option: Option) -> Choice:
    offer: Offer = option.value
    paid, _count = offer.pay[0]
    # Translators: A heading. {good} is a name: "Water".
    group = _("Pay with {good}").format(good=name(paid))
    if paid in TUG:
        group = _("Pay with Titanium, Uranium or Gold")
    # A Leader's exchange is carried out by a step of its own, which is no further one.
    return Choice(
        name=offer_text(offer), group=group, complete=isinstance(option.step, ExchangeCores)
    )


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _lose(option: Option) -> Choice:
    worker, tired = option.value
    # Translators: {worker} is any type of Worker, so "{worker} (Tired)" may suit better.
    text = _("Tired {worker}") if tired else _("Active {worker}")
    return Choice(name=text.format(worker=name(worker)))


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _refresh(option: Option) -> Choice:
    return Choice(name=_("Wake your Tired Workers"))


DESCRIBERS: Describers = {
    "construct": _construct,
    "spend": _spend,
    "spot": _spot,
    "recruit": _recruit,
    "research": _research,
    "set": _set,
    "take": _take,
    "reroll": _reroll,
    "mine": _mine,
    "copy": _copy,
    "gain": _gain,
    "trade": _trade,
    "lose": _lose,
    "refresh": _refresh,
    "pay": _gain,
}
