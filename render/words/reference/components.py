"""A topic for each component, in words made from the records that the rules run."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import get_args

from engine.model.box import Box
from engine.model.goods import total
from engine.model.kinds import Passives, Tile, WorkerAction
from engine.model.terms import BREAKTHROUGHS, PATHS, shape_of
from engine.modules.alternate_timeline import TIMELINE, Slot
from engine.modules.asset_draft import DRAFT
from engine.modules.doomsday.experiments import Experiment
from engine.modules.guardians import Guardian
from engine.modules.pioneers.venturing import Adventure
from engine.rules.phases.scoring import ENDGAME_CARD_VP
from render.catalogue import _, ngettext
from render.words import components as words
from render.words.modules import (
    adventure_text,
    asset_card_text,
    experiment_text,
    guardian_cost_text,
)
from render.words.modules.alternate_timeline import slot_text
from render.words.names import all_of, goods_text, name
from render.words.reference import numbers
from render.words.reference.topic import Scope, Topic
from render.words.variants import OPTIONS, option_name

ASSET_CARD = "asset_"

# The term that explains each passive ability, and what each kind of card belongs to.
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
_CARD_KINDS = {
    "experiments": ("experiment", "doomsday"),
    "adventures": ("adventure", "pioneers"),
    "guardians": ("guardians", "guardians"),
}
_VARIANT_TERMS = {
    "planned-experiments": "experiment",
    "side_b": "path",
    "choose_evacuation": "evacuation",
    "endgame_draft": "endgame",
    "fixed_paradox": "paradox",
    "simultaneous_power_up": "power_up",
    "tough_council": "council",
    "hints": "action_rounds",
}


def component_topics(box: Box) -> Iterator[Topic]:
    """`box` has every module in it. What a topic says comes from the box that it is asked about."""
    for path in PATHS:
        ids = [leader.id for leader in box.leaders.values() if leader.path == path]
        ids += [side.id for side in box.evacuations.values() if side.path == path]
        yield _topic(path, "path", _path, *ids, "side_b", icon=path)
    for building in box.buildings.values():
        trips = ("time_travel", "range") if building.row == "power_plant" else ()
        yield _topic(building.id, building.row, _tile, *trips, *_terms_of(building), "construct")
    for tile in box.superprojects.values():
        yield _topic(tile.id, "superproject", _tile, *_terms_of(tile), "breakthrough", "focus")
    for leader in box.leaders.values():
        terms = _passive_terms(leader.passives)
        terms += ["free_action"] * bool(leader.action) + ["clean_up"] * bool(leader.at_clean_up)
        yield _topic(leader.id, "leader", _leader, leader.path, *terms)
    for side in box.evacuations.values():
        yield _topic(side.id, "evacuation", _evacuation, side.path, "impact")
    for capital in box.capital_tiles.values():
        action, title = capital.capital_action, partial(_capital_title, box, capital.id)
        yield _topic(capital.id, "capital_tile", _capital, action, icon=action, title=title)
    for goal in box.endgame_cards.values():
        module = _CARD_KINDS.get(goal.most, ("", ""))[1]
        yield _topic(goal.id, "endgame", _endgame, "scoring", module=module)
    for key in BREAKTHROUGHS:
        yield _topic(key, "breakthrough", _breakthrough, "research", "superproject", icon=key)
    for key, about in _VARIANT_TERMS.items():
        yield _topic(key, "variants", _variant, about, icon="dice", title=partial(option_name, key))
    yield from _module_topics(box)


def _module_topics(box: Box) -> Iterator[Topic]:
    for card in box.cards.values():
        kind, module = _CARD_KINDS[card.kind]
        if isinstance(card, Guardian):
            title = partial(_guardian_title, card.id)
            yield _topic(card.id, kind, _card, icon="guardian", title=title, module=module)
        else:
            yield _topic(card.id, kind, _card, *_passive_terms(card.passives), module=module)
    for slot in get_args(Slot)[1:]:
        yield _topic(slot, TIMELINE.name, _slot, "warp", icon="warp", module=TIMELINE.name)
    for asset in DRAFT.numbers(box).cards:
        yield asset_topic(asset.number)


def asset_topic(number: int) -> Topic:
    """A host may number these cards otherwise."""
    return _topic(
        f"{ASSET_CARD}{number}",
        DRAFT.name,
        _asset,
        icon="endgame",
        title=lambda: _("Starting Asset card {number}").format(number=number),
        module=DRAFT.name,
    )


def _topic(
    key: str,
    kind: str,
    explain: Callable[[str, Scope], list[str]],
    *related: str,
    icon: str = "",
    title: Callable[[], str] | None = None,
    module: str = "",
) -> Topic:
    return Topic(
        key=key,
        title=title or partial(name, key),
        icon=icon or kind,
        explain=partial(explain, key),
        kind=kind,
        related=related,
        module=module,
    )


def _passive_terms(passives: Passives) -> list[str]:
    return [about for field, about in _PASSIVE_TERMS.items() if getattr(passives, field)]


def _terms_of(tile: Tile) -> list[str]:
    terms = _passive_terms(tile.passives)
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


def _capital_title(box: Box, key: str) -> str:
    effect = words.effects_text(box.capital_tiles[key].effects)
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
    return [_(OPTIONS[key][1])]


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


def _guardian_title(key: str) -> str:
    return _("Guardian {number}").format(number=key.rpartition("_")[2])


def _card(key: str, scope: Scope) -> list[str]:
    card = scope.box.cards[key]
    if isinstance(card, Experiment):
        return [
            experiment_text(card),
            _("This is a Level {level} Experiment.").format(level=card.level),
        ]
    if isinstance(card, Adventure):
        return [
            adventure_text(card),
            _("This card belongs to the {deck}+ deck.").format(deck=card.deck),
        ]
    assert isinstance(card, Guardian)
    return [
        _("Enlist this Guardian at the World Council for {price}.").format(
            price=guardian_cost_text(card)
        )
    ]


def _slot(key: str, scope: Scope) -> list[str]:
    slot = next(slot for slot in get_args(Slot) if slot == key)
    return [_("For a Warp tile that lands on this slot: {effect}.").format(effect=slot_text(slot))]


def _asset(key: str, scope: Scope) -> list[str]:
    cards = DRAFT.numbers(scope.box).cards
    card = next((card for card in cards if key == f"{ASSET_CARD}{card.number}"), None)
    if card is None:
        return [_("No card has this number here.")]
    return [
        _("Keep this card in the draft to start with {goods}.").format(goods=asset_card_text(card))
    ]
