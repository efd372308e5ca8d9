"""The Alternate Timeline in words."""

from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from msgspec.structs import replace

from engine import View
from engine.model.box import Box
from engine.model.goods import amount
from engine.model.terms import ERAS, WORKERS, WarpTile
from engine.modules.alternate_timeline import (
    SLOT_EFFECTS,
    TIMELINE,
    OrderWarpTiles,
    Slot,
    SlotFilled,
    free_slots,
    slots_of,
)
from engine.rules.actions.time_travel import WARP_GOODS
from engine.rules.effects import Exchange, Lose
from engine.rules.exosuits import unpowered_exosuits
from engine.rules.phases.warp import MAX_WARP_TILES, Pick, Warp, warp_price
from render.catalogue import N_, _, ngettext
from render.words.components import step_text
from render.words.hooks import LobbyLine, ModuleWords
from render.words.kit.choice import Choice
from render.words.kit.question import Asked, Question
from render.words.kit.topic import Scope, Topic
from render.words.names import all_of, goods_text, name, warp_tile_text
from render.words.options.choices import terms_text
from render.words.options.option import Option
from render.words.options.results.account import account_of_events, account_text
from render.words.options.results.result import joined
from render.words.reference.topic import component, term

MARKED_SLOTS: tuple[Slot, ...] = tuple(slot for slot in get_args(Slot) if slot != "blank")


# Translators: An effect. It is put into lists, after a colon, or alone with its first letter
# raised, so choose one verb form for all and start in lower case.
def slot_text(slot: Slot) -> str:
    """What a tile brings by landing there."""
    if slot == "parallel_timeline":
        return _("doubles the tile")
    if (effect := SLOT_EFFECTS.get(slot)) is None:
        return _("nothing")
    if isinstance(effect, Lose) and not amount(effect.goods, "paradox"):
        return _("lose {goods}").format(goods=goods_text(effect.goods))
    return step_text(effect)


def _marked(slots: Iterable[tuple[int, Slot]]) -> list[str]:
    """A line for each of these numbered slots that is not blank."""
    # Translators: {slot} is a name, such as "Glorious Future".
    text = _("Slot {number}, {slot}: {effect}.")
    return [
        text.format(number=index + 1, slot=name(slot), effect=slot_text(slot))
        for index, slot in slots
        if slot != "blank"
    ]


def _landing(asked: Asked, tiles: Pick) -> list[tuple[WarpTile, Slot]]:
    """Each tile with the slot that it would land on."""
    return list(zip(tiles, (slot for _index, slot in free_slots(asked.position)), strict=False))


def _doubled(asked: Asked, tiles: Pick) -> WarpTile | None:
    """The tile that would land on a Parallel Timeline, if any."""
    landing = _landing(asked, tiles)
    return next((tile for tile, slot in landing if slot == "parallel_timeline"), None)


def _doubling_terms(asked: Asked, doubled: WarpTile) -> str:
    if doubled in WORKERS:
        # Translators: A second Worker of the same type.
        return _("a second one for {price}").format(price=goods_text(warp_price((doubled,))))
    # The tile's own Exosuit takes the first slot that is left.
    if doubled == "exosuit" and unpowered_exosuits(asked.player) < 2:
        # Translators: A second Exosuit.
        return _("no room for a second")
    return terms_text((), WARP_GOODS[doubled])


# Translators: An option. {tile} is what a Warp tile shows ("Gold"); {slot} is such as "Glorious
# Future". "Double" is a verb.
def _order(asked: Asked, tiles: Pick) -> Choice:
    detail = " · ".join(
        _("{tile} on {slot}").format(tile=warp_tile_text(tile), slot=name(slot))
        for tile, slot in _landing(asked, tiles)
    )
    if (doubled := _doubled(asked, tiles)) is None:
        title, terms = _("{tile} first").format(tile=warp_tile_text(tiles[0])), ""
    else:
        title, terms = (
            _("Double {tile}").format(tile=name(doubled)),
            _doubling_terms(asked, doubled),
        )
    terms = _with_price_and_slots(asked, terms)
    return Choice(name=title, terms=terms, detail=detail, icon=doubled or tiles[0])


def _with_price_and_slots(asked: Asked, terms: str) -> str:
    """The terms, between what placing the tiles takes and what their slots bring."""
    assert isinstance(asked, Option)
    account = account_of_events(asked.outcome.events[: asked.outcome.direct])
    from_slots = tuple(part for part in account.gain if part[0] in ("morale", "vp", "paradox"))
    return joined(account_text(replace(account, gain=())), terms, terms_text((), from_slots))


def _places_after(asked: Asked) -> int:
    """How many put their tiles down before this seat. An automaton counts."""
    return asked.position.state.turn_order().index(asked.seat)


def _amend(asked: Asked, choice: Choice) -> None:
    """Tells whoever places first, and so is sure of their slots, what a pick lands on."""
    assert isinstance(asked, Option)
    if asked.kind == "warp" and asked.detailed and _places_after(asked) == 0:
        slots = [slot for _tile, slot in _landing(asked, asked.value) if slot != "blank"]
        choice.detail = joined(*(f"{name(slot)}: {slot_text(slot)}" for slot in slots))


def _which_first(asked: Asked) -> str:
    assert isinstance(asked.step, OrderWarpTiles)
    if _doubled(asked, asked.step.tiles):
        return _("One of your tiles lands on a Parallel Timeline. Which one?")
    return _("Which of your tiles do you place first?")


def _reword(asked: Asked) -> str:
    if asked.position.state.phase == "warp" and isinstance(asked.step, Exchange):
        return _("Parallel Timeline: do you pay for a second Worker? You will owe only one.")
    return ""


def _still_to_place(view: View, players: Sequence[str]) -> list[str]:
    """The revealed picks that have not landed yet, on which a choice in mid-Warp can depend."""
    # Translators: {tiles} is such as "Gold and Scientist".
    text = _("Still to be placed by {who}: {tiles}.")
    return [
        text.format(who=players[actor.seat], tiles=all_of(map(warp_tile_text, step.tiles)))
        for step, actor in reversed(view.position.stack[:-1])
        if isinstance(step, OrderWarpTiles) and step.tiles
    ]


def _notes(asked: Asked) -> list[str]:
    paths = [name(player.path) for player in asked.position.players]
    return [*_own_notes(asked), *_still_to_place(asked.view, paths)]


def _own_notes(asked: Asked) -> list[str]:
    if isinstance(asked.step, OrderWarpTiles):
        if _doubled(asked, asked.step.tiles):
            return [_("You will owe only one of what is doubled.")]
        return [_("An Anomaly follows. A tile that you then take back frees its slot for others.")]
    if not isinstance(asked.step, Warp):
        return []
    before = _places_after(asked)
    within_reach = free_slots(asked.position)[: (before + 1) * MAX_WARP_TILES]
    if before:
        order = ngettext(
            "You place after {n} player, so your tiles could land on slots 1 to {last}.",
            "You place after {n} players, so your tiles could land on slots 1 to {last}.",
            before,
            last=len(within_reach),
        )
    else:
        order = _("You place first: one tile lands on slot 1, a second on slot 2.")
    marked = _marked(within_reach)
    if not marked:
        # Translators: The slots.
        return [order + " " + _("They are all blank.")]
    if len(marked) < len(within_reach):
        # Translators: Any other slot.
        order += " " + _("Any other is blank.")
    return [order, *(f"• {line}" for line in marked)]


# Translators: What a player did, to follow their name or an earlier deed: "Ann passes". Start with
# the verb, in lower case. {tile} is such as "Gold", {slot} such as "Glorious Future".
def _filled(event: SlotFilled) -> str:
    return _("lands {tile} on {slot}").format(tile=name(event.tile), slot=name(event.slot))


def _lying_text(view: View, seat: int) -> str:
    if seat in view.position.box.automata:
        # Its tiles stand for nothing.
        return _("On slot {number}: a tile of {who}.")
    return _("On slot {number}: the {tile} tile of {who}.")


def _board(view: View, players: Sequence[str]) -> list[str]:
    position = view.position
    lines = [
        _("Warp tiles fill an Era's {n} slots in turn order. Those not listed are blank.").format(
            n=len(slots_of(position, view.era))
        ),
        *_still_to_place(view, players),
    ]
    for era in range(view.era, ERAS + 1):
        # Translators: An Era's slots.
        marked = _marked(enumerate(slots_of(position, era))) or [_("All blank.")]
        lines.append(_("Era {era}: {slots}").format(era=era, slots=" ".join(marked)))
        lines += [
            _lying_text(view, seat).format(number=slot + 1, tile=name(tile), who=players[seat])
            for placed_in, slot, seat, tile in TIMELINE.state(position).placed
            if placed_in == era == position.players[seat].warps.get(tile)
        ]
    return lines


def next_warp_era(view: View) -> int | None:
    """The Era whose slots the next Warp fills, or None if there will be no other Warp."""
    has_warped = view.position.state.phase in ("action_rounds", "clean_up")
    era = view.era + 1 if has_warped else view.era
    return None if view.over or era > ERAS else era


def _era_text(view: View, era: int) -> str:
    """An Era's slots, but only for the next Warp. The rest are on the variant's own board."""
    if era != next_warp_era(view):
        return ""
    return " ".join(_marked(enumerate(slots_of(view.position, era))))


def _slot_topics(box: Box) -> Iterator[Topic]:
    for slot in MARKED_SLOTS:
        yield component(slot, TIMELINE.name, _slot, "warp", icon="warp", module=TIMELINE.name)


def _slot(key: str, scope: Scope) -> list[str]:
    slot = next(slot for slot in MARKED_SLOTS if slot == key)
    return [_("For a Warp tile that lands on this slot: {effect}.").format(effect=slot_text(slot))]


# Translators: An entry of the rules reference: its text, its title, or another name that finds it.
_TERMS = (
    term(
        "alternate-timeline",
        N_(
            "Each Era has a row of slots for Warp tiles, and some carry a bonus or a penalty. Once "
            "all picks are revealed, the tiles fill the slots in turn order. You choose the order "
            "of your two tiles when it matters."
        ),
        "warp first_player",
        title=N_("Alternate Timeline"),
        icon="warp",
    ),
)

# Translators: A ruling, shown under the topics named before it. "It" is that topic.
_RULINGS = (
    (
        "parallel_timeline",
        N_(
            "You still owe only the one tile. A second Worker costs 1 more Water, and you may "
            "decline it."
        ),
    ),
    (
        "collapsing_time_rift",
        N_("If this brings an Anomaly, it comes once both your tiles are down."),
    ),
)

WORDS = ModuleWords(
    key=TIMELINE.name,
    # Translators: A variant in a menu: its name, or what it means. At most 100 characters.
    lobby={
        TIMELINE.name: LobbyLine(
            N_("Alternate Timeline"), N_("Warp slots carry bonuses and penalties")
        )
    },
    # Translators: An item of {parts} in "Stand-in numbers, not the printed ones: {parts}."
    stand_ins=N_("the Timeline's slots"),
    names={
        # Translators: Stands for {slot} in "lands {tile} on {slot}" and "{tile} on {slot}".
        "blank": N_("a blank slot"),
        "inspiring_message": N_("Inspiring Message"),
        "glorious_future": N_("Glorious Future"),
        "parallel_timeline": N_("Parallel Timeline"),
        "stable_time_rift": N_("Stable Time Rift"),
        "grim_message": N_("Grim Message"),
        "collapsing_time_rift": N_("Collapsing Time Rift"),
    },
    questions={
        OrderWarpTiles: Question(
            _which_first,
            topic=TIMELINE.name,
            board=TIMELINE.name,
            # Translators: What a player has to do next, as the channel is told.
            task=N_("Place Warp tiles"),
        )
    },
    options={"order": _order},
    reword=_reword,
    notes=_notes,
    amend=_amend,
    deeds={SlotFilled: _filled},
    board=_board,
    era_text=_era_text,
    terms=_TERMS,
    components=_slot_topics,
    rulings=_RULINGS,
    stand_in_topics=(TIMELINE.name,),
)
