"""The options of setup, Power up and Warp in words."""

from engine.model.goods import goods
from engine.model.terms import WarpTile
from engine.rules.effects import Exchange
from engine.rules.phases.power_up import power_up_prices, slot_water
from engine.rules.phases.warp import warp_price
from render.catalogue import _
from render.words.components import evacuation_text, leader_text
from render.words.kit.choice import Choice
from render.words.names import all_of, counted, name, warp_tile_text
from render.words.options.choices import terms_text
from render.words.options.option import Describers, Option
from render.words.options.results.account import price_text
from render.words.options.results.result import joined


# Translators: Part of an option in a menu, which is cut at 100 characters.
def _power(option: Option) -> Choice:
    count: int = option.value
    prices = power_up_prices(option.position, option.seat)[count]
    choice = Choice(name=counted("exosuit", count), complete=True)
    if option.looks_ahead or not isinstance(option.outcome.question, Exchange):
        price = price_text((), prices)
        income = goods(water=slot_water(option.position, option.seat, count))
        choice.terms = joined(price and _("pay {pay}").format(pay=price), terms_text((), income))
    return choice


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
