"""Ways to make a `Choice` that need no position: by a name, and in two languages at once."""

from collections.abc import Callable

from engine.model.goods import Goods
from engine.model.terms import WarpTile
from engine.rules.effects import Offer
from render.catalogue import ENGLISH, language, speaking
from render.words.components import offer_text
from render.words.kit.choice import FINAL_MARK, Choice
from render.words.names import goods_text, name, warp_tile_text

__all__ = ["FINAL_MARK", "Choice", "bilingual", "named", "terms_text", "warp_tile_choice"]


def bilingual(make: Callable[[], Choice]) -> Choice:
    """The choice in the present language, answering to its English name as well."""
    choice = make()
    if language() != ENGLISH:
        with speaking(ENGLISH):
            english = make()
        choice.english = english.name, english.label
    return choice


def named(key: str, detail: str = "") -> Choice:
    """A choice with the name of what its key ends in."""
    return bilingual(lambda: Choice(key=key, name=name(key.partition(":")[2]), detail=detail))


def warp_tile_choice(tile: WarpTile) -> Choice:
    return bilingual(lambda: Choice(key=tile, name=warp_tile_text(tile)))


def terms_text(pay: Goods, gain: Goods = ()) -> str:
    """A price and its result in brief, such as "1 Water → 1 VP". Empty if there is neither."""
    if not pay:
        return f"+{goods_text(gain)}" if gain else ""
    return offer_text(Offer(pay, gain))
