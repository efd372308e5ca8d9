"""Prices and rewards: immutable bundles of goods, in one fixed order."""

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import combinations_with_replacement
from typing import Any

from engine.model.terms import GOODS, TUG, Good

# Each good with its amount, in the order of `GOODS`, so that equal bundles are equal tuples.
Goods = tuple[tuple[Good, int], ...]


@lru_cache(maxsize=1024, typed=True)
def goods(**amounts: int) -> Goods:
    """A bundle by keywords, as in `goods(titanium=2, water=1)`. Refuses an unknown name."""
    if unknown := amounts.keys() - set(GOODS):
        raise ValueError(f"not goods: {sorted(unknown)}")
    return bundle(amounts)


def bundle(amounts: Mapping[Any, int]) -> Goods:
    """These amounts as a bundle. Those that are not above zero are left out."""
    return tuple([(good, amounts[good]) for good in GOODS if good in amounts and amounts[good] > 0])


def total(bundles: Iterable[Goods]) -> Goods:
    """Several bundles added up into one."""
    amounts: dict[Good, int] = {}
    for one in bundles:
        for good, count in one:
            amounts[good] = amounts.get(good, 0) + count
    return bundle(amounts)


def amount(some: Goods, good: Good) -> int:
    """How much of one good a bundle holds."""
    for candidate, count in some:
        if candidate == good:
            return count
    return 0


@cache
def less(price: Goods, discount: Goods) -> Goods:
    """The price after a discount. What the price does not hold is not discounted."""
    return bundle({good: count - amount(discount, good) for good, count in price})


@cache
def mixes(some: Goods) -> tuple[Goods, ...]:
    """Every way to name the Titanium, Uranium or Gold that `some` leaves open."""
    open_units = amount(some, "tug")
    fixed = less(some, (("tug", open_units),))
    return tuple(
        total([fixed, bundle(Counter(mix))])
        for mix in combinations_with_replacement(TUG, open_units)
    )


@cache
def spell(some: Goods) -> str:
    """A bundle in the form that option keys use: `gold+2water`."""
    if not some:
        return "nothing"
    return "+".join(f"{count}{good}" if count > 1 else good for good, count in some)
