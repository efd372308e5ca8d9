"""A side of a battle from what was typed. What goes without saying is assumed, and shown later."""

import re
from collections import Counter

from engine.voidfall.forces import (
    BASIC,
    FALLEN_HOUSE,
    IMPROVED,
    PLAYER_CUBES,
    TECHNOLOGIES,
    TECHNOLOGY_FOR,
    Side,
)
from render.catalogue import ENGLISH, _, speaking
from render.words.voidfall.names import side_text, uses_yards
from render.words.voidfall.typed import Clause, Item, NotUnderstood, Token, clauses_in
from render.words.voidfall.vocabulary import IN_A_SIDE

_LEVELS = {"basic": BASIC, "improved": IMPROVED}
_ADJECTIVES = frozenset({*_LEVELS, "basic_after", "improved_after", "paid_after", "unpaid_after"})
_TECHNOLOGY_FOR = TECHNOLOGY_FOR | {"starbase": "starbases"}
# Two meanings that make one when they stand together, in either order.
_COMPOUNDS: dict[frozenset[Token], str] = {
    frozenset(pair): pair[0]
    for pair in (
        ("launched", "corvette"),
        ("bombard_approach", "bombard"),
        ("bombard_salvo", "bombard"),
        ("yards", "adjacent"),
    )
}
# Their names have several words, each of which is enough.
_PHRASES = (
    *("voidborn", "carrier", "starbase", "fallen_house", "bombard"),
    *("energy_cells", "escape_pods", "salvage_scanner", "deep_space_missiles"),
)
# As in "shields+", which is how some write the improved card.
_PLUS = re.compile(r"(?<=[^\W\d_])\+(?=\s*(?:[,;]|$))")


def read_side(text: str, *, invades: bool) -> Side:
    """The side, which may be illegal. Raises `NotUnderstood`."""
    items = [
        item
        for clause in clauses_in(_PLUS.sub(" improved", text), IN_A_SIDE)
        for item in _items(clause)
    ]
    if not items:
        raise NotUnderstood(_("Nothing is named."))
    counts, levels = _counts(items), _levels(items)
    side = Side()._replace(**counts, **levels)
    if any(item.thing == "fallen_house" for item in items):
        if side._replace(sector_defense=0) != Side():
            raise NotUnderstood(_("A Fallen House has nothing but its Sector Defenses."))
        return side if "sector_defense" in counts else FALLEN_HOUSE
    if uses_yards(side, invades=invades) and "yards" not in counts:
        side = side._replace(yards=1)
    if not invades:
        return side
    if "launched" not in counts:
        side = side._replace(launched=max(0, min(side.carrier, PLAYER_CUBES - sum(side.fleet))))
    unpaid = {item.thing for item in items if "unpaid" in item.marks}
    fires = side.deep_space_missiles == BASIC and side.yards > 0
    return side._replace(
        pays_missiles=int(fires and "deep_space_missiles" not in unpaid),
        pays_drones=int(side.autonomous_drones > 0 and "autonomous_drones" not in unpaid),
    )


def as_typed(side: Side, *, invades: bool) -> str:
    """A text that reads as this side: in the present language if that can be read, else English."""
    text = side_text(side, invades=invades)
    try:
        if read_side(text, invades=invades) == side:
            return text
    except NotUnderstood:
        pass
    with speaking(ENGLISH):
        return side_text(side, invades=invades)


def _items(clause: Clause) -> list[Item]:
    items = Clause(clause.words, _compounded(clause.tokens)).items(_ADJECTIVES)
    for item in items:
        is_technology = item.thing in TECHNOLOGIES
        levels = item.marks & _LEVELS.keys()
        if (
            item.thing in ("bombard", "adjacent")
            or len(levels) > 1
            or (levels and not is_technology and item.thing not in _TECHNOLOGY_FOR)
            or (is_technology and (item.count or 0) > 1)
        ):
            raise clause.unclear()
    return items


def _compounded(tokens: list[Token]) -> list[Token]:
    """The tokens, with one for each name of several words."""
    joined: list[Token] = []
    for token in tokens:
        match [*joined[-2:], token]:
            case [*_, 0, "unpaid"]:
                # "sem pagar"
                joined[-1] = "unpaid_after"
            case [*_, "paid" | "unpaid"]:
                joined.append(f"{token}_after")
            case [*_, "adjacent", "starbase"]:
                joined[-1] = "yards"
            case [*_, last, _] if last == token and token in _PHRASES:
                pass
            case [*_, last, _] if whole := _COMPOUNDS.get(frozenset((last, token))):
                joined[-1] = whole
            case ["launched" | "bombard" as verb, int(count), _] if (
                whole := _COMPOUNDS.get(frozenset((verb, token)))
            ) and not (len(joined) > 2 and isinstance(joined[-3], int)):
                # "launch 2 corvettes"
                joined[-2:] = count, whole
            case _:
                joined.append(token)
    return joined


def _counts(items: list[Item]) -> dict[str, int]:
    """The things that are counted. One without a number is 1, unless it names a Technology."""
    counts, bare = Counter[str](), {}
    for item in items:
        if item.thing in Side._fields and item.thing not in TECHNOLOGIES:
            if item.count is not None:
                counts[item.thing] += item.count
            elif not item.marks:
                bare[item.thing] = 1
    return bare | counts


def _levels(items: list[Item]) -> dict[str, int]:
    """The Technologies that are named, each at the highest level given."""
    levels: dict[str, int] = {}
    for item in items:
        key = _TECHNOLOGY_FOR.get(item.thing, item.thing)
        level = next((_LEVELS[mark] for mark in item.marks if mark in _LEVELS), 0)
        if (item.thing in TECHNOLOGIES and item.count != 0) or (
            item.thing in _TECHNOLOGY_FOR and level
        ):
            levels[key] = max(levels.get(key, BASIC), level)
    return levels
