"""Features of what a seat holds: stock, Workers, Morale, Warp tiles and Paradoxes."""

from collections import Counter
from functools import lru_cache

from engine.agents.evaluation.terms import EXPECTED, SCORED, Crew, Features, ladder
from engine.phases.scoring import UNPAID_WARP_VP
from engine.terms import TOP_MORALE, WORKERS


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


def next_shift(rested: Crew, tired: int, thirst: int) -> Features:
    """The Workers as the next Era would find them. `thirst` is the Water that Supply lacks."""
    for kind, count in zip(WORKERS, rested, strict=True):
        yield f"rested:{kind}", min(count, 2) / 2
    yield from ladder("rested", sum(rested), 1, 2, 3, 5)
    yield from ladder("will_be_tired", tired, 2, 4, 6)
    yield "next_supply", any(rested) and not thirst
    yield "next_supply:motivated", bool(rested[2] + rested[3]) and not thirst
    yield "next_supply:thirst", thirst / 4 * (sum(rested) < 3)


def shift(active: Crew, tired: int, exosuits: int, drones: int, supply: int | None) -> Features:
    """What is left of this Era. `supply` is the Water that Supply lacks, if it is still open."""
    for kind, count in zip(WORKERS, active, strict=True):
        yield from ladder(f"active:{kind}", count, 1, 2)
    awake = sum(active)
    hands = awake + (tired - 1 if supply == 0 and tired else 0)
    yield from ladder("active", awake, 1, 2, 3, 5)
    yield from ladder("tired", tired, 1, 3, 5)
    yield from ladder("exosuits", exosuits, 1, 2, 3, 4, 5)
    yield "outings:awake", min(exosuits, awake + drones) / 2
    yield "outings:supplied", min(exosuits, hands + drones) / 2
    yield "outings:forced", min(exosuits, awake + tired + drones) / 2
    yield from ladder("hands_to_spare", max(0, hands + drones - exosuits), 1, 2, 4)
    yield "drones", drones / 2
    if supply is not None:
        yield "supply:open", 1
        yield "supply:thirst", supply / 4
        yield "supply:affordable", not supply
        yield "supply:wakes", tired / 4 * (not supply)
        yield "supply:motivated", bool(active[2] + active[3]) and not supply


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
        made += made < len(ages) and ages[made] <= reach
    return made


def debts(
    tiles: tuple[tuple[str, int, bool], ...],
    reaches: tuple[int, ...],
    unused: tuple[int, ...],
    eras_left: float,
) -> Features:
    """Each Warp tile comes with its age in Eras, and whether the seat has what repays it."""
    for tile, _, in_hand in tiles:
        yield f"owes:{tile}", 0.7
        yield f"lacks:{tile}", 0.5 * (not in_hand)
    ages = sorted(age for _, age, _ in tiles)
    payable = sorted(age for _, age, in_hand in tiles if in_hand)
    lacking = len(ages) - len(payable)
    yield EXPECTED, UNPAID_WARP_VP * lacking * max(0, 1 - eras_left)
    yield from ladder("debts", len(ages), 1, 2, 3, 5)
    yield "debts:lacking", lacking / 2
    yield "debts:new", ages.count(0) / 2
    yield "debts:out_of_reach", sum(age >= max(reaches, default=2) for age in ages) / 2
    yield "trips:now", _trips([age for age in payable if age], unused)
    yield "trips:now_if_paid", _trips([age for age in ages if age], unused)
    yield "trips:next_era", _trips([age + 1 for age in ages], reaches)
    yield "trips:next_era_paid", _trips([age + 1 for age in payable], reaches)
    yield "trips:in_all", min(len(ages), len(reaches) * eras_left + len(unused)) / 2


@lru_cache(maxsize=256)
def _chance_of_reaching(needed: int, rolls: int, die: tuple[int, ...]) -> float:
    if needed <= 0 or not rolls:
        return needed <= 0
    faces = Counter(die).items()
    return sum(n * _chance_of_reaching(needed - face, rolls - 1, die) for face, n in faces) / len(
        die
    )


def paradoxes(
    held: int, limit: int, rolls: int, die: tuple[int, ...], anomalies: int, sealable: bool
) -> Features:
    yield from ladder("paradoxes", held, 1, 2)
    yield from ladder("paradox_rolls", rolls, 1, 2, 3)
    yield "anomaly:next_era", _chance_of_reaching(limit - held, rolls, die)
    yield "anomaly:in_two_eras", _chance_of_reaching(limit - held, 2 * rolls, die)
    yield from ladder("anomalies", anomalies, 1, 2, 3)
    yield "anomaly:sealable", sealable
