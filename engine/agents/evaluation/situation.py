"""A seat's means in one position, worked out once for all the facts that need them."""

from operator import add, itemgetter
from typing import NamedTuple

from engine.agents.evaluation.estate import estate_of, shortfall, shortfalls
from engine.agents.evaluation.terms import (
    ADMINISTRATOR,
    ENGINEER,
    GENIUS,
    NOBODY,
    SCIENTIST,
    Moment,
)
from engine.model.position import Position
from engine.model.terms import ASSETS, CAPITAL_ACTIONS, WORKERS
from engine.rules.actions.supply import supply_water

# The groups of Main board spaces that are counted, in this order.
SPACE_GROUPS = (*CAPITAL_ACTIONS, "council", "mine")
_CONSTRUCT, _COUNCIL = SPACE_GROUPS.index("construct"), SPACE_GROUPS.index("council")
# How many Exosuits a seat usually powers.
USUAL_EXOSUITS = 3

_assets, _crew = itemgetter(*ASSETS), itemgetter(*WORKERS)


class Placements(NamedTuple):
    """What follows from the spaces and Free Actions that a seat has used in this Era."""

    spent: frozenset[str]
    # By type of Worker: those that will come home, and those that will come home Active.
    returning: tuple[int, ...]
    motivated: tuple[int, ...]
    # How many spaces are still open, for each of `SPACE_GROUPS`.
    open_spaces: tuple[int, ...]
    # The Collapsing Capital tiles that nobody has used.
    capital_tiles: tuple[str, ...]


class Situation:
    """What a seat has to work with at one leaf of a search.

    An *outing* is a placement on the Main board, and a *chore* an Action on the seat's own.
    """

    def __init__(self, position: Position, seat: int, moment: Moment, placed: Placements) -> None:
        self.position, self.moment, self.placed = position, moment, placed
        self.player = player = position.players[seat]
        self.estate = estate_of(
            position.box, player.path, player.leader, player.spots, player.anomalies, player.cards
        )

        # By type of Worker: those Active now, those that the next Era would find Active, and all.
        self.active = active = _crew(player.active)
        tired = _crew(player.tired)
        self.rested = tuple(map(add, active, placed.motivated))
        self.crew = tuple(map(add, map(add, active, tired), placed.returning))
        self.awake, self.asleep = sum(active), sum(tired)
        self.worker_kinds = _worker_kinds(active, player.drones)

        # Whether the seat has yet to pass, and what it can still do if so.
        self.acting = moment not in ("passed", "cleaned")
        self.exosuits = player.exosuits if self.acting else 0
        exosuits = USUAL_EXOSUITS if moment == "dawn" else self.exosuits
        self.outings = min(exosuits, self.awake + self.asleep + player.drones)

        self.assets = titanium, uranium, gold, neutronium, water, _, _ = _assets(player.stock)
        # No price asks for more than this, so more would only make the facts rarer.
        self.materials = (
            titanium if titanium < 4 else 4,
            uranium if uranium < 3 else 3,
            gold if gold < 2 else 2,
            neutronium if neutronium < 2 else 2,
            water if water < 4 else 4,
        )
        self.supply_price = price = supply_water(position, seat)
        # The Water that the seat lacks for Supply.
        self.thirst = price - water if price > water else 0

        self._look_at_building(water)
        self._look_at_chores()

    def _look_at_building(self, water: int) -> None:
        spaces, kinds = self.placed.open_spaces, self.worker_kinds
        self.can_construct = bool(
            self.exosuits
            and kinds & (SCIENTIST | ENGINEER | GENIUS)
            and (spaces[_CONSTRUCT] or (spaces[_COUNCIL] and water))
        )
        if self.can_construct:
            discount = kinds & (ENGINEER | GENIUS) > 0
        else:
            _, engineers, _, geniuses = self.crew
            discount = engineers + geniuses > 0
        # By row: what its next building lacks.
        self.shortfalls = shortfalls(self.estate.costs, self.materials, discount)

    def _look_at_chores(self) -> None:
        # Whether Supply has someone to work it, and whether it can be paid for as well.
        self.supply_is_open = self.can_supply = False
        # The seat's own Actions that are unused, each with whether it could be taken now.
        self.unused: list[tuple[str, bool]] = []
        # The reach of each trip into the past that this Era still allows, shortest first.
        self.trips: tuple[int, ...] = ()
        # How many of its own Actions the seat could take, if need be after waking its Workers.
        self.chores = 0
        if not self.acting:
            return
        estate, spent, asleep = self.estate, self.placed.spent, self.asleep
        for space, takes, cost in estate.jobs:
            if space in spent:
                continue
            affordable = not (cost and shortfall(cost, self.materials))
            ready = affordable and self.worker_kinds & takes > 0
            self.unused.append((space, ready))
            if ready or (affordable and asleep):
                self.chores += 1
        if "supply" not in spent:
            self.supply_is_open = self.awake > 0 or estate.supply_is_free
            self.can_supply = self.supply_is_open and not self.thirst
            if not self.thirst and (self.supply_is_open or asleep):
                self.chores += 1
        if self.awake or asleep:
            self.trips = tuple([reach for space, reach in estate.trips if space not in spent])


def _worker_kinds(active: tuple[int, ...], drones: int) -> int:
    """The types of Worker at hand, as bits. An Exosuit that needs no Worker counts as a Genius."""
    scientists, engineers, administrators, geniuses = active
    kinds = NOBODY
    if scientists:
        kinds |= SCIENTIST
    if engineers:
        kinds |= ENGINEER
    if administrators:
        kinds |= ADMINISTRATOR
    if geniuses or drones:
        kinds |= GENIUS
    return kinds
