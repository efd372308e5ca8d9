"""Features of what a seat holds: stock, Workers, Morale, Warp tiles and Paradoxes."""

from collections import Counter
from functools import lru_cache

from engine.agents.evaluation.terms import EXPECTED, SCORED, Crew, Features, ladder
from engine.model.terms import TOP_MORALE, WORKERS
from engine.rules.phases.scoring import UNPAID_WARP_VP


def resources(titanium: int, uranium: int, gold: int, neutronium: int) -> Features:
    yield from ladder("titanium", titanium, 1, 2, 3, 5)
    yield from ladder("uranium", uranium, 1, 2, 4)
    yield from ladder("gold", gold, 1, 2, 4)
    yield from ladder("neutronium", neutronium, 1, 2, 3)
    yield from ladder("resources", titanium + uranium + gold + 1.5 * neutronium, 3, 6, 10)


def fuel(water: int, cores: int) -> Features:
    yield from ladder("water", water, 1, 2, 4, 7, 11)
    yield from ladder("cores", cores, 1, 2, 3, 5)


def tokens(vp: int) -> Features:
    yield SCORED, vp


def workforce(crew: Crew) -> Features:
    for kind, count in zip(WORKERS, crew, strict=True):
        yield from ladder(kind, count, 1, 2, 3)
    yield from ladder("workers", sum(crew), 3, 4, 5, 6, 8, 10)


def rested(crew: Crew) -> Features:
    """The Workers that the next Era would find Active."""
    for kind, count in zip(WORKERS, crew, strict=True):
        yield f"rested:{kind}", min(count, 2) / 2
    yield from ladder("rested", sum(crew), 1, 2, 3, 5)


def next_supply(awake: int, tired: int, thirst: int, motivated: bool) -> Features:
    """How well placed the seat is to take Supply in the next Era.

    `thirst` is the Water that it lacks, and `motivated` whether its Worker would come back Active.
    """
    yield from ladder("will_be_tired", tired, 2, 4, 6)
    yield "next_supply", bool(awake) and not thirst
    yield "next_supply:motivated", motivated and not thirst
    if awake < 3:
        yield "next_supply:thirst", thirst / 4


def active(crew: Crew) -> Features:
    for kind, count in zip(WORKERS, crew, strict=True):
        yield from ladder(f"active:{kind}", count, 1, 2)
    yield from ladder("active", sum(crew), 1, 2, 3, 5)


def outings(awake: int, tired: int, exosuits: int, drones: int, can_supply: bool) -> Features:
    """How many placements this Era has left in it."""
    hands = awake
    if can_supply and tired:
        # Supply wakes them all, and takes one.
        hands += tired - 1
    yield from ladder("tired", tired, 1, 3, 5)
    yield from ladder("exosuits", exosuits, 1, 2, 3, 4, 5)
    yield "outings:awake", min(exosuits, awake + drones) / 2
    yield "outings:supplied", min(exosuits, hands + drones) / 2
    yield "outings:forced", min(exosuits, awake + tired + drones) / 2
    yield from ladder("hands_to_spare", max(0, hands + drones - exosuits), 1, 2, 4)
    yield "drones", drones / 2


def supply(tired: int, thirst: int, motivated: bool) -> Features:
    """Supply while this Era still has it. The arguments are as for `next_supply`."""
    yield "supply:open", 1
    yield "supply:thirst", thirst / 4
    yield "supply:affordable", not thirst
    if not thirst:
        yield "supply:wakes", tired / 4
    yield "supply:motivated", motivated and not thirst


def morale(step: int, vp: int, price: int) -> Features:
    yield SCORED, vp
    yield from ladder("morale", step - 1, *range(1, TOP_MORALE))
    yield "supply_price", price / 4


def time_travel(track: tuple[int, ...], step: int, vp_per_step: int) -> Features:
    yield SCORED, track[step] + step * vp_per_step
    ahead = track[step : step + 4]
    yield "time_travel", step / 4
    yield "time_travel:ahead", (ahead[-1] - ahead[0] + vp_per_step * (len(ahead) - 1)) / 6


def _trips(ages: list[int], reaches: tuple[int, ...]) -> int:
    """How many tiles of these ages the Power Plants could repay. Both lists rise."""
    made = 0
    for reach in reaches:
        if made < len(ages) and ages[made] <= reach:
            made += 1
    return made


def debt(tile: str, in_hand: bool) -> Features:
    yield f"owes:{tile}", 0.7
    if not in_hand:
        yield f"lacks:{tile}", 0.5


def debts(count: int, lacking: int, trips_left: float, eras_left: float) -> Features:
    """The seat's Warp tiles in all. For `lacking` of them it does not have what repays them."""
    yield EXPECTED, UNPAID_WARP_VP * lacking * (1 - eras_left)
    yield from ladder("debts", count, 1, 2, 3, 5)
    yield "debts:lacking", lacking / 2
    yield "trips:in_all", trips_left / 2


def trips(
    tiles: tuple[tuple[int, bool], ...], reaches: tuple[int, ...], unused: tuple[int, ...]
) -> Features:
    """How many Warp tiles Time Travel could repay, now and in the next Era.

    `tiles` has each one's age in Eras, youngest first, and whether the seat has what repays it.
    `reaches` are those of all its trips, and `unused` of those that this Era still has.
    """
    ages = [age for age, _ in tiles]
    payable = [age for age, in_hand in tiles if in_hand]
    yield "debts:new", ages.count(0) / 2
    yield "debts:out_of_reach", sum(age >= max(reaches, default=2) for age in ages) / 2
    yield "trips:now", _trips([age for age in payable if age], unused)
    yield "trips:now_if_paid", _trips([age for age in ages if age], unused)
    yield "trips:next_era", _trips([age + 1 for age in ages], reaches)
    yield "trips:next_era_paid", _trips([age + 1 for age in payable], reaches)


@lru_cache(maxsize=256)
def _chance_of_reaching(needed: int, rolls: int, die: tuple[int, ...]) -> float:
    """The chance that so many rolls add up to at least `needed`."""
    if needed <= 0:
        return 1
    if not rolls:
        return 0
    faces = Counter(die).items()
    ways = sum(n * _chance_of_reaching(needed - face, rolls - 1, die) for face, n in faces)
    return ways / len(die)


def paradoxes(
    held: int, limit: int, rolls: int, die: tuple[int, ...], anomalies: int, sealable: bool
) -> Features:
    """The risk of an Anomaly, which comes at `limit` Paradoxes, with so many `rolls` an Era."""
    yield from ladder("paradoxes", held, 1, 2)
    yield from ladder("paradox_rolls", rolls, 1, 2, 3)
    yield "anomaly:next_era", _chance_of_reaching(limit - held, rolls, die)
    yield "anomaly:in_two_eras", _chance_of_reaching(limit - held, 2 * rolls, die)
    yield from ladder("anomalies", anomalies, 1, 2, 3)
    yield "anomaly:sealable", sealable
