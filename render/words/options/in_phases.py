"""The options of setup, Power up and Warp in words."""

from engine.model.goods import goods
from engine.model.terms import WarpTile
from engine.rules.phases.power_up import power_up_prices, slot_water
from engine.rules.phases.warp import warp_price
from render.catalogue import _
from render.words.components import evacuation_text, leader_text
from render.words.kit.choice import Choice
from render.words.names import all_of, counted, goods_text, name, warp_tile_text
from render.words.options.choices import terms_text
from render.words.options.option import Describers, Option


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _power(option: Option) -> Choice:
    count: int = option.value
    prices = power_up_prices(option.position, option.seat)[count]
    price = goods_text(prices[0])
    if len(prices) > 1:
        price = _("{price} (or another mix)").format(price=price)
    income = goods(water=slot_water(option.position, option.seat, count))
    parts = []
    if prices[0]:
        parts.append(_("pay {pay}").format(pay=price))
    if income:
        parts.append(terms_text((), income))
    return Choice(name=counted("exosuit", count), terms=" · ".join(parts))


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _warp(option: Option) -> Choice:
    tiles: tuple[WarpTile, ...] = option.value
    title = " + ".join(map(warp_tile_text, tiles)) or _("No Warp")
    return Choice(name=title, terms=terms_text(warp_price(tiles)))


def _leader(option: Option) -> Choice:
    leader = option.subject
    return Choice(name=name(leader), detail=leader_text(option.box.leaders[leader]))


def _evacuation(option: Option) -> Choice:
    side = option.subject
    return Choice(name=name(side), detail=evacuation_text(option.box.evacuations[side]))


def _draft(option: Option) -> Choice:
    cards: tuple[str, ...] = option.value
    return Choice(name=all_of(map(name, cards)))


DESCRIBERS: Describers = {
    "power": _power,
    "warp": _warp,
    "leader": _leader,
    "evacuation": _evacuation,
    "draft": _draft,
}
