"""The options inside an Action in words: what to build, recruit, research, mine or trade."""

from engine.events import Paid, Researched
from engine.model.goods import total
from engine.model.terms import TUG
from engine.rules.actions.construct import Construct, breakthrough_payments, worker_cost
from engine.rules.effects import Offer
from render.catalogue import _
from render.words.components import offer_text, sentence, tile_text
from render.words.kit.choice import Choice
from render.words.names import all_of, counted, goods_text, name, spot_name
from render.words.options.choices import terms_text
from render.words.options.option import Describers, Option, forced_build_text


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _construct(option: Option) -> Choice:
    tile_id = option.subject
    tile = option.box.tiles[tile_id]
    detail = f"{counted('vp', tile.vp)} · {tile_text(tile)}"
    # Any other step that builds is a reward.
    if not isinstance(option.step, Construct) or option.step.free:
        # Translators: At no cost.
        return Choice(name=name(tile_id), terms=_("free"), detail=detail)
    first, *others = option.step.prices(option.position, option.actor, tile_id)
    terms = goods_text(first)
    if superproject := option.box.superprojects.get(tile_id):
        worker = worker_cost(superproject)
        terms = goods_text(total([first, ((worker, 1),)]) if worker else first)
        fewest = min(map(len, breakthrough_payments(option.player, superproject)))
        terms += f", {counted('breakthroughs', fewest)}"
    if others:
        terms = _("{price} (or another mix)").format(price=terms)
    return Choice(name=name(tile_id), terms=terms, detail=detail)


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
    worker = option.subject
    bonus = tuple(part for part in option.preview.gain if part[0] != worker)
    terms = terms_text(option.preview.pay, bonus) or _("with a bonus of your choice")
    return Choice(name=name(worker), terms=terms)


def _research(option: Option) -> Choice:
    return Choice(name=name("research"), terms=terms_text(option.preview.pay))


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _set(option: Option) -> Choice:
    faces = option.subject
    if any(isinstance(event, Researched) for event in option.preview.events):
        first = option.preview.events[0]
        paid = first.goods if isinstance(first, Paid) else ()
        return Choice(name=name(faces), terms=terms_text(paid), group=_("Set both dice"))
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
    action = option.subject
    tile = option.box.tiles.get(action)
    return Choice(
        name=name(action),
        terms=terms_text(option.preview.pay, option.preview.gain),
        detail=tile_text(tile) if tile else sentence(forced_build_text(option)),
    )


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
    return Choice(name=offer_text(offer), group=group)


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
