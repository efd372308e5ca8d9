"""Production and upkeep."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

RESOURCES = "food", "energy", "materials", "credits", "science"
GUILDS = dict(zip(("farmer", "engineer", "miner", "banker", "scientist"), RESOURCES, strict=True))

STORE = 15
MOST_POPULATION = 6
MOST_AGENDAS = 4
AGENDA_UPKEEP = 2
OVERFLOW_INFLUENCE = 3
UNPAID_INFLUENCE = 3
# By production level.
_YIELDS = 0, 1, 1, 2, 3, 3, 4, 4, 5, 6, 8, 10, 12, 15
_CREDIT_YIELDS = 0, 1, 1, 1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 8
TOP_LEVEL = len(_YIELDS) - 1


class Sector(NamedTuple):
    """A standard or a Home sector, as far as the economy goes."""

    population: int
    guilds: Mapping[str, int]
    installations: int = 0
    is_home: bool = False

    @property
    def upkeep(self) -> int:
        guilds = sum(self.guilds.values())
        return int(guilds >= 2) if self.is_home else (guilds >= 3) + (self.installations >= 3)


class Production(NamedTuple):
    """Producing one resource once: its level, its yield, the new stock and what did not fit."""

    level: int
    amount: int
    stock: int
    wasted: int

    @property
    def influence(self) -> int:
        return OVERFLOW_INFLUENCE if self.wasted else 0


class Payment(NamedTuple):
    """One way to pay as much upkeep as can be paid, and the points that are left."""

    food: int
    # Energy and Materials, in any mix.
    others: int
    unpaid: int

    @property
    def influence_lost(self) -> int:
        return UNPAID_INFLUENCE * self.unpaid


def produce(
    sectors: Sequence[Sector], stock: Mapping[str, int], bonus: Mapping[str, int]
) -> dict[str, Production]:
    """Each resource's production. `bonus` has the levels that come from no Guild."""
    levels = Counter(bonus)
    for sector in sectors:
        for guild, count in sector.guilds.items():
            levels[GUILDS[guild]] += count * sector.population
    produced = {}
    for resource in RESOURCES:
        level = min(levels[resource], TOP_LEVEL)
        amount = (_CREDIT_YIELDS if resource == "credits" else _YIELDS)[level]
        total = stock.get(resource, 0) + amount
        produced[resource] = Production(level, amount, min(total, STORE), max(0, total - STORE))
    return produced


def agenda_upkeep(agendas: int, trade_tokens: int) -> int:
    """The upkeep of the Agendas in play, of which `trade_tokens` have a Trade token on them."""
    return AGENDA_UPKEEP * (agendas - trade_tokens)


def pay(upkeep: int, stock: Mapping[str, int]) -> Payment:
    """Pays with Food first. Credits and Science are of no use here."""
    food = min(upkeep, stock.get("food", 0))
    pairs = min(upkeep - food, (stock.get("energy", 0) + stock.get("materials", 0)) // 2)
    return Payment(food, 2 * pairs, upkeep - food - pairs)
