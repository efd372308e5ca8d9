"""A topic for each component, in words made from the records that the rules run."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import TypeVar

from engine.model.box import Box
from engine.model.goods import total
from engine.model.kinds import CapitalTile, Leader, Passives, Tile, WorkerAction
from engine.model.terms import BREAKTHROUGHS, PATHS, shape_of
from engine.rules.phases.scoring import ENDGAME_CARD_VP
from render.catalogue import _, ngettext
from render.words import components as words
from render.words.kit.topic import Scope, Topic
from render.words.names import all_of, goods_text, name
from render.words.reference import numbers
from render.words.reference.topic import component
from render.words.variants import option_about, option_name

T = TypeVar("T")

# The term that explains each passive ability.
_PASSIVE_TERMS = {
    "range_bonus": "range",
    "extra_paradoxes": "paradox",
    "supply_halvings": "supply",
    "construct_discount": "construct",
    "water_rebate": "water",
    "extra_mined": "mine",
    "extra_purified": "purify",
    "may_buy_second_die": "research",
    "evacuation_waived": "evacuation",
    "spared_low_morale": "morale",
    "scientists_are_geniuses": "genius",
    "slots_survive_impact": "impact",
    "core_exchange_water": "power_up",
    "vp_per_anomaly": "anomaly",
    "vp_per_time_travel": "time_travel",
}


def component_topics(boxes: Mapping[str, Box]) -> Iterator[Topic]:
    """A topic for each component of the base game's kinds, whichever module adds it.

    `boxes` has the base game's box under "", and then a box for each module under its name.
    """
    leaders = _gathered(boxes, lambda box: box.leaders)
    sides = _gathered(boxes, lambda box: box.evacuations)
    for path in PATHS:
        ids = [leader.id for leader, _module in leaders if leader.path == path]
        ids += [side.id for side, _module in sides if side.path == path]
        yield component(path, "path", _path, *ids, "side_b", icon=path)
    for building, module in _gathered(boxes, lambda box: box.buildings):
        trips = ("time_travel", "range") if building.row == "power_plant" else ()
        related = (*trips, *_tile_terms(building), "construct")
        yield component(building.id, building.row, _tile, *related, module=module)
    for tile, module in _gathered(boxes, lambda box: box.superprojects):
        related = (*_tile_terms(tile), "breakthrough", "focus")
        yield component(tile.id, "superproject", _tile, *related, module=module)
    for leader, module in leaders:
        related = (leader.path, *_leader_terms(leader))
        yield component(leader.id, "leader", _leader, *related, module=module)
    for side, module in sides:
        yield component(side.id, "evacuation", _evacuation, side.path, "impact", module=module)
    for capital, module in _gathered(boxes, lambda box: box.capital_tiles):
        action, title = capital.capital_action, partial(_capital_title, capital)
        yield component(
            capital.id, "capital_tile", _capital, action, icon=action, title=title, module=module
        )
    for card, module in _gathered(boxes, lambda box: box.endgame_cards):
        yield component(card.id, "endgame", _endgame, "scoring", module=module)
    for key in BREAKTHROUGHS:
        yield component(key, "breakthrough", _breakthrough, "research", "superproject", icon=key)


def variant_topic(key: str, *related: str) -> Topic:
    """The topic of a variant or module of which there is only its line in the lobby to say."""
    title = partial(option_name, key)
    return component(key, "variants", _variant, *related, icon="dice", title=title)


def _gathered(
    boxes: Mapping[str, Box], part: Callable[[Box], Mapping[str, T]]
) -> list[tuple[T, str]]:
    """Each component of one kind, with the first module whose box has it."""
    found: dict[str, tuple[T, str]] = {}
    for module, box in boxes.items():
        for key, thing in part(box).items():
            found.setdefault(key, (thing, module))
    return list(found.values())


def passive_terms(passives: Passives) -> list[str]:
    """The keys of the terms that explain these lasting abilities."""
    return [about for field, about in _PASSIVE_TERMS.items() if getattr(passives, field)]


def _leader_terms(leader: Leader) -> list[str]:
    terms = passive_terms(leader.passives)
    if leader.action:
        terms.append("free_action")
    if leader.at_clean_up:
        terms.append("clean_up")
    return terms


def _tile_terms(tile: Tile) -> list[str]:
    terms = passive_terms(tile.passives)
    if isinstance(tile.action, WorkerAction):
        terms.append("motivated" if tile.action.motivated else "worker")
    elif tile.action:
        terms.append("free_action")
    return terms


def _tile(key: str, scope: Scope) -> list[str]:
    tile = scope.box.tiles[key]
    lines = [words.tile_text(tile), _("Worth {vp} VP at the end.").format(vp=tile.vp)]
    if superproject := scope.box.superprojects.get(key):
        lines.append(
            _("Price: {price}. Breakthroughs to spend: {breakthroughs}.").format(
                price=goods_text(superproject.cost),
                breakthroughs=words.breakthrough_price(superproject),
            )
        )
    return lines


def _leader(key: str, scope: Scope) -> list[str]:
    leader = scope.box.leaders[key]
    return [words.leader_text(leader), _only_for(leader.path)]


def _evacuation(key: str, scope: Scope) -> list[str]:
    side = scope.box.evacuations[key]
    return [words.evacuation_text(side), _only_for(side.path)]


def _only_for(path: str) -> str:
    return _("Only for {path}.").format(path=name(path))


def _capital_title(tile: CapitalTile) -> str:
    effect = words.effects_text(tile.effects)
    return _("Capital tile: {effect}").format(effect=effect)


def _capital(key: str, scope: Scope) -> list[str]:
    text = _("This tile can come up after the Impact, on a {action} space. One use collapses it.")
    return [text.format(action=name(scope.box.capital_tiles[key].capital_action))]


def _endgame(key: str, scope: Scope) -> list[str]:
    text = _("Whoever leads in this at the end gains {vp} VP, as does anyone tied with them.")
    return [text.format(vp=ENDGAME_CARD_VP)]


def _breakthrough(key: str, scope: Scope) -> list[str]:
    tiles = scope.box.superprojects.values()
    lines = []
    if alone := [name(tile.id) for tile in tiles if tile.one == key]:
        text = _("This is the only Breakthrough that you need for {superprojects}.")
        lines.append(text.format(superprojects=all_of(alone)))
    text = _("This Breakthrough also counts wherever a price asks for this shape: {shape}.")
    return [*lines, text.format(shape=name(shape_of(key)))]


def _variant(key: str, scope: Scope) -> list[str]:
    return [option_about(key)]


def _path(key: str, scope: Scope) -> list[str]:
    start, board = scope.box.starts[key], scope.box.boards[key]
    lines = [
        _("This Path starts with {goods}.").format(
            goods=goods_text(total([start.active, start.assets]))
        )
    ]
    if start.tired:
        lines.append(_("Tired at the start: {workers}.").format(workers=goods_text(start.tired)))
    if count := start.random_breakthroughs:
        lines.append(
            ngettext(
                "This Path also gets {n} random Breakthrough.",
                "This Path also gets {n} random Breakthroughs.",
                count,
            )
        )
    if scope.side == "b":
        lines.append(_("**On side B**"))
        lines += filter(None, [words.board_text(board)])
        lines += numbers.board_lines(board)
    return lines
