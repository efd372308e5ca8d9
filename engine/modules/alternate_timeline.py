"""The Alternate Timeline: some Warp slots carry a bonus or a penalty."""

from collections.abc import Sequence
from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.corrections.schema import Numbers
from engine.events import Gained, SeatEvent, Wasted
from engine.model.box import Box
from engine.model.goods import goods
from engine.model.manifest import AllowedValues, Module, Own, all_public
from engine.model.position import Position
from engine.model.steps import Actor, Decision, Effect
from engine.model.terms import ERAS, WARP_TILES, WORKERS, WarpTile
from engine.rules.actions.time_travel import WARP_GOODS
from engine.rules.anomalies import paradox_limit
from engine.rules.effects import Exchange, Gain, Lose, Offer
from engine.rules.exosuits import unpowered_exosuits, warp_in_exosuit
from engine.rules.phases.warp import Pick, PlaceWarpTiles, warp_price

Slot = Literal[
    "blank",
    "inspiring_message",
    "glorious_future",
    "parallel_timeline",
    "stable_time_rift",
    "grim_message",
    "collapsing_time_rift",
]

BONUS_SLOTS = ("inspiring_message", "glorious_future", "parallel_timeline", "stable_time_rift")
SLOT_EFFECTS: dict[Slot, Effect] = {
    "inspiring_message": Gain(goods(morale=1)),
    "glorious_future": Gain(goods(vp=1)),
    "stable_time_rift": Lose(goods(paradox=1)),
    "grim_message": Lose(goods(morale=1)),
    "collapsing_time_rift": Gain(goods(paradox=1)),
}


class TimelineNumbers(Numbers, frozen=True):
    # Each tile's slots, in the order of its arrows. Those beyond the last listed are blank.
    tiles: Annotated[
        tuple[Annotated[tuple[Slot, ...], Meta(max_length=8)], ...],
        Meta(min_length=ERAS, max_length=20),
    ]


# fmt: off
NUMBERS = TimelineNumbers(tiles=(
    ("glorious_future", "blank", "blank", "collapsing_time_rift", "blank", "inspiring_message"),
    ("blank", "parallel_timeline", "blank", "blank", "grim_message", "blank", "glorious_future"),
    ("blank", "blank", "inspiring_message", "blank", "collapsing_time_rift", "parallel_timeline"),
    ("collapsing_time_rift", "blank", "parallel_timeline", "glorious_future"),
    ("blank", "stable_time_rift", "blank", "grim_message", "blank", "parallel_timeline"),
    ("blank", "grim_message", "glorious_future", "blank", "stable_time_rift"),
    ("parallel_timeline", "blank", "collapsing_time_rift", "blank", "blank", "stable_time_rift"),
    ("blank", "glorious_future", "blank", "inspiring_message", "blank", "collapsing_time_rift"),
    ("grim_message", "blank", "blank", "parallel_timeline", "inspiring_message"),
    ("stable_time_rift", "blank", "grim_message", "blank", "glorious_future"),
    ("blank", "collapsing_time_rift", "stable_time_rift", "blank", "parallel_timeline"),
    ("blank", "inspiring_message", "blank", "stable_time_rift", "blank", "grim_message"),
))
# fmt: on


class AlternateTimeline(Struct, frozen=True):
    """The module's state: which tile each Era has, and what was last put on its slots."""

    # By Era: the index of its tile.
    tiles: tuple[int, ...]
    # The (Era, slot, seat, Warp tile) of the latest Warp's placements; some may have left since.
    placed: tuple[tuple[int, int, int, WarpTile], ...] = ()


TIMELINE: Own[AlternateTimeline, TimelineNumbers] = Own("alternate-timeline")


class SlotFilled(SeatEvent, frozen=True):
    """A Warp tile went on a slot with a bonus or a penalty."""

    tile: WarpTile
    slot: Slot


def slots_of(position: Position, era: int) -> tuple[Slot, ...]:
    """The slots of an Era's tile, as many as the players could fill."""
    listed = TIMELINE.numbers(position.box).tiles[TIMELINE.state(position).tiles[era - 1]]
    blanks: tuple[Slot, ...] = ("blank",) * 8
    return (listed + blanks)[: 2 * len(position.players)]


def _lying(position: Position) -> tuple[tuple[int, int, int, WarpTile], ...]:
    """The placements of this Era whose Warp tiles are still on the Timeline."""
    now = position.state.era
    return tuple(
        (era, slot, seat, tile)
        for era, slot, seat, tile in TIMELINE.state(position).placed
        if era == now == position.players[seat].warps.get(tile)
    )


def free_slots(position: Position) -> list[tuple[int, Slot]]:
    """This Era's empty slots with their indexes, in the order in which they fill.

    One whose tile was taken back is free again.
    """
    taken = {slot for _, slot, _, _ in _lying(position)}
    slots = enumerate(slots_of(position, position.state.era))
    return [(index, slot) for index, slot in slots if index not in taken]


def fill_slots(
    position: Position, seat: int, tiles: Sequence[WarpTile]
) -> list[tuple[Slot, WarpTile]]:
    """Notes that a seat's tiles go on the next free slots, and returns each with its slot."""
    era, slots = position.state.era, list(zip(free_slots(position), tiles, strict=False))
    placed = tuple((era, index, seat, tile) for (index, _), tile in slots)
    TIMELINE.update(position, placed=_lying(position) + placed)
    return [(slot, tile) for (_, slot), tile in slots]


def _order_matters(position: Position, seat: int, slots: list[Slot]) -> bool:
    """Whether it matters which of a player's two tiles goes on which of these slots.

    It does if a slot doubles its tile, or if an Anomaly may free a slot for the players to come.
    """
    if len(set(slots)) < 2:
        return False
    paradoxes = position.players[seat].paradoxes
    if slots[0] == "stable_time_rift":
        paradoxes = max(0, paradoxes - 1)
    anomaly = "collapsing_time_rift" in slots and paradoxes + 1 >= paradox_limit(position, seat)
    return "parallel_timeline" in slots or (anomaly and seat != position.state.turn_order()[-1])


class OrderWarpTiles(Decision[Pick], frozen=True):
    """Puts a player's Warp tiles on the next slots, asking the order where it matters."""

    tiles: Pick

    def options(self, position: Position, actor: Actor) -> dict[str, Pick]:
        slots = [slot for _, slot in free_slots(position)[: len(self.tiles)]]
        matters = _order_matters(position, actor.seat, slots)
        orders = (self.tiles, self.tiles[::-1]) if matters else (self.tiles,)
        return {f"order:{'+'.join(order)}": order for order in orders}

    def choose(self, position: Position, actor: Actor, choice: Pick) -> None:
        seat, slots = actor.seat, fill_slots(position, actor.seat, choice)
        PlaceWarpTiles(choice).run(position, actor)
        # All in this one step, so that an Anomaly waits until both tiles are down.
        offers = []
        for slot, tile in slots:
            if slot != "blank":
                position.emit(SlotFilled(seat, tile, slot))
            if slot in SLOT_EFFECTS:
                SLOT_EFFECTS[slot].run(position, actor)
            elif slot == "parallel_timeline" and tile in WORKERS:
                second_worker = Offer(pay=warp_price((tile,)), gain=WARP_GOODS[tile])
                offers.append(Exchange((second_worker,), optional=True))
            elif slot == "parallel_timeline":
                _double(position, actor, tile)
        position.push(actor, *offers)


def _double(position: Position, actor: Actor, tile: WarpTile) -> None:
    """Gives what a Warp tile shows a second time."""
    if tile != "exosuit":
        Gain(WARP_GOODS[tile]).run(position, actor)
    elif unpowered_exosuits(position.players[actor.seat]):
        warp_in_exosuit(position, actor.seat)
        position.emit(Gained(actor.seat, WARP_GOODS[tile]))
    else:
        position.emit(Wasted(actor.seat, WARP_GOODS[tile]))


def _set_up(position: Position) -> None:
    numbered = [str(n) for n in range(len(TIMELINE.numbers(position.box).tiles))]
    drawn = position.draw_several("timeline_tile", numbered, ERAS)
    TIMELINE.keep(position, AlternateTimeline(tuple(map(int, drawn))))


def _allowed_values(box: Box) -> AllowedValues:
    return {
        "AlternateTimeline.tiles": range(len(TIMELINE.numbers(box).tiles)),
        "AlternateTimeline.placed": {*range(8), *WARP_TILES},
    }


def _is_whole(position: Position) -> bool:
    timeline, players = TIMELINE.state(position), len(position.players)
    return len(timeline.tiles) == ERAS and all(
        era > 0 and slot < 2 * players and seat < players for era, slot, seat, _ in timeline.placed
    )


_NUMBER_NOTES = {
    "alternate_timeline": "The Alternate Timeline.",
    "alternate_timeline.tiles": (
        "Each tile's Warp slots, in the order of its arrows; those after the last listed are "
        'blank. A slot is "blank", "inspiring_message" (+1 Morale), "glorious_future" (+1 '
        'VP), "parallel_timeline" (twice the asset), "stable_time_rift" (-1 Paradox), '
        '"grim_message" (-1 Morale) or "collapsing_time_rift" (+1 Paradox).'
    ),
}

MODULE = Module(
    name=TIMELINE.name,
    numbers=NUMBERS,
    stand_ins=("tiles",),
    number_notes=_NUMBER_NOTES,
    steps=(OrderWarpTiles,),
    events=(SlotFilled,),
    state=AlternateTimeline,
    set_up=_set_up,
    conceal=all_public,
    rewrites={PlaceWarpTiles: lambda step, actor: (OrderWarpTiles(step.tiles),)},
    allowed_values=_allowed_values,
    is_whole=_is_whole,
)
