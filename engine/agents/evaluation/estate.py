"""A Player board's tiles, summed up once for all the positions that share them."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache

from engine.agents.evaluation.terms import GENIUS, NOBODY, SCORED, Features, Materials, ladder
from engine.model.box import Box
from engine.model.goods import Goods, amount
from engine.model.kinds import Action, FreeAction, WorkerAction
from engine.model.measures import measure, owned
from engine.model.state import Player
from engine.model.steps import Step
from engine.model.terms import COLUMNS, RESOURCES, ROWS, WORKERS, Good
from engine.rules.actions.time_travel import FocusForResources, FocusForWater, SetFocus
from engine.rules.effects import Exchange, Gain
from engine.rules.phases.scoring import ANOMALY_VP

# The measures that depend on nothing but an estate.
COUNTED = (*ROWS, "buildings", "superprojects", "occupied_spots", "anomalies", "range")
# What the reach of a Power Plant that pays for its range is taken to be.
BOUGHT_RANGE = 3
# A building that lacks this many Resources is no nearer than any other.
FAR = 3
# For each index of `Materials`: how many common Resources one of it counts as.
SHORTFALL_WORTHS = tuple(enumerate((1, 1, 1, 1.5, 0.5)))
# Rough worths in VP, by which tiles that are alike share what is learnt about them.
WORTH: dict[Good, tuple[str, float]] = {
    "titanium": ("titanium", 0.8),
    "uranium": ("resources", 0.8),
    "gold": ("resources", 0.8),
    "tug": ("resources", 0.8),
    "neutronium": ("resources", 1.5),
    "water": ("water", 0.35),
    "core": ("exosuits", 1.1),
    "exosuit": ("exosuits", 2.0),
    "vp": ("vp", 1.0),
    "morale": ("vp", 2.0),
    "paradox": ("vp", -1.0),
    **dict.fromkeys(WORKERS, ("workers", 2.0)),
}


class Estate:
    """What a seat's Path, Leader, tiles, Anomalies and cards add up to.

    It is hashed by identity, which makes it a cheap part of a fact, so get one from `estate_of`.
    """

    def __init__(self, box: Box, owner: Player) -> None:
        self.box, self.owner = box, owner
        self.board = box.boards[owner.path]
        self.abilities = box.abilities(
            owner.path, owner.leader, owner.spots, owner.anomalies, owner.cards
        )
        self.passives = self.abilities.passives
        self.counts = {what: measure(box, owner, what) for what in COUNTED}
        self.counts |= Counter(box.cards[card].kind for card in owner.cards)
        self.tiles = sorted(owned(owner, box.tiles))
        actions = self.abilities.worker_actions | self.abilities.free_actions
        self.actions = {k: a for k, a in actions.items() if k not in ("supply", "force_workers")}
        # The space and the reach of each trip into the past that an Era allows, shortest first.
        trips = (
            (space, reach) for space, action in actions.items() for reach in self._trips(action)
        )
        self.trips = tuple(sorted(trips, key=lambda trip: trip[1]))
        self.reaches = tuple(reach for _, reach in self.trips)
        # By row: the price of its next building.
        self.costs = tuple(
            (row, materials(self.board.spot_costs[spot]))
            for row, spot in self.abilities.next_spots.items()
        )
        # Each Action's space, the types of Worker that it takes as bits, and its price.
        self.jobs = [
            (space, _takes(action), materials(action.pay) if action.pay else None)
            for space, action in self.actions.items()
        ]
        # By row: how many spots are free.
        self.room = Counter[str](ROWS[spot // COLUMNS] for spot in self.abilities.free_spots)
        self.supply_is_free = isinstance(self.board.supply, FreeAction)

    def _trips(self, action: Action) -> Iterable[int]:
        for step in action.effects:
            if isinstance(step, SetFocus):
                bonus = self.passives.range_bonus if step.power_plant else 0
                yield step.range + bonus
            elif isinstance(step, FocusForWater | FocusForResources):
                yield BOUGHT_RANGE


@lru_cache(maxsize=2048)
def estate_of(
    box: Box,
    path: str,
    leader: str | None,
    spots: tuple[str | None, ...],
    anomalies: tuple[int, ...],
    cards: tuple[str, ...],
) -> Estate:
    owner = Player(path, {}, {}, {}, 1, spots, {}, leader, anomalies=anomalies, cards=cards)
    return Estate(box, owner)


def _takes(action: Action) -> int:
    """The types of Worker that an Action takes, as bits."""
    if isinstance(action, FreeAction):
        return NOBODY
    return GENIUS | sum(1 << WORKERS.index(kind) for kind in action.workers)


def materials(cost: Goods) -> Materials:
    titanium, uranium, gold, neutronium = (amount(cost, resource) for resource in RESOURCES)
    return titanium, uranium, gold, neutronium, amount(cost, "water")


def shortfall(cost: Materials, held: Materials) -> float:
    """How many Resources a price lacks. A Neutronium counts for more, and a Water for less."""
    short = 0.0
    for index, worth in SHORTFALL_WORTHS:
        if cost[index] > held[index]:
            short += (cost[index] - held[index]) * worth
    return short


@lru_cache(maxsize=8192)
def shortfalls(
    costs: tuple[tuple[str, Materials], ...], held: Materials, discount: bool
) -> tuple[tuple[str, float], ...]:
    """By row, what its next building lacks. `discount` is the Titanium that an Engineer saves."""
    if discount:
        held = (held[0] + 1, *held[1:])
    return tuple([(row, min(FAR, shortfall(cost, held))) for row, cost in costs])


def _gains(step: Step) -> Goods:
    """The goods that a step plainly gives. Of several offers, the first stands for all."""
    if isinstance(step, Gain):
        return step.goods
    if isinstance(step, Exchange):
        return step.offers[0].gain
    return ()


def _yields(prefix: str, action: Action) -> Features:
    """What an Action brings, by kind of good and in all."""
    net = -sum(WORTH[good][1] * count for good, count in action.pay)
    for step in action.effects:
        for good, count in _gains(step):
            kind, worth = WORTH[good]
            net += worth * count
            yield f"{prefix}:{kind}", worth * count / 2
    if net > 0:
        tiring = isinstance(action, WorkerAction) and not action.motivated
        yield f"{prefix}:{'tiring' if tiring else 'restful'}", net / 2


def tiles(estate: Estate) -> Features:
    """What an estate scores, and what it can do in every Era."""
    box, counts, passives = estate.box, estate.counts, estate.passives
    yield SCORED, sum(box.tiles[tile].vp for tile in estate.tiles)
    yield SCORED, counts["superprojects"] * passives.vp_per_superproject
    yield SCORED, counts["anomalies"] * (ANOMALY_VP + passives.vp_per_anomaly)
    for tile in estate.tiles:
        yield f"tile:{tile}", 0.7
    for row in ROWS:
        yield from ladder(row, counts[row], 1, 2, 3)
    yield "buildings", counts["buildings"] / 4
    yield "superprojects", counts["superprojects"] / 2
    yield "no_room_for_superproject", not estate.abilities.superproject_spots
    yield from ladder("trips", len(estate.trips), 1, 2, 3)
    yield from ladder("reach", min(4, max(estate.reaches, default=0)), 1, 2, 3)
    yield from ladder("jobs", len(estate.abilities.worker_actions) - 1, 2, 4)
    for action in estate.actions.values():
        yield from _yields("yield", action)
    for name in passives.__struct_fields__:
        yield f"passive:{name}", min(2, getattr(passives, name)) / 2
    yield f"leader:{estate.owner.leader}", 1


def unused(box: Box, space: str, ready: bool) -> Features:
    """An Action of the player's own that this Era still has, and whether it could be taken now."""
    state = "ready" if ready else "unready"
    if ready:
        yield f"ready:{space}", 0.5
    yield state, 0.3
    if (tile := box.tiles.get(space)) and tile.action:
        yield from _yields(state, tile.action)


def next_buildings(shorts: tuple[tuple[str, float], ...], at_once: bool) -> Features:
    """What each row's next building lacks. `at_once` is whether Construct is open to the seat."""
    for row, short in shorts:
        yield f"near:{row}", max(0, 1 - short / FAR)
        if not short:
            yield f"affords:{row}", 0.7
            if at_once:
                yield f"builds_now:{row}", 0.7
    nearest = min((short for _, short in shorts), default=FAR)
    yield "near:building", max(0, 1 - nearest / FAR)
    yield "affords:building", not nearest
    yield "builds_now:building", at_once and not nearest
