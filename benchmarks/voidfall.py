"""The CPU time of Voidfall's largest battles. Usage: python -m benchmarks.voidfall [TRIES]

Time grows with the ways to pick losses, so it climbs from 14 cubes of all five types on each side
towards whatever is slowest, by changing a few numbers at a time. It fails above one second.
"""

import sys
from collections.abc import Callable
from random import Random
from time import process_time

from engine.voidfall.changes import smallest_additions
from engine.voidfall.combat import survivors
from engine.voidfall.forces import ROLES, Battle, Side
from engine.voidfall.legality import is_legal
from engine.voidfall.report import work_out

AIM_SECONDS = 1
_FULL = Side(corvette=3, sentry=3, destroyer=3, carrier=2, dreadnought=3)
LARGEST = Battle(
    _FULL._replace(torpedoes=2, targeting=1, destroyers=2),
    _FULL._replace(torpedoes=1, targeting=1, sector_defense=2),
)


def seconds(job: Callable[[Battle], object], battle: Battle) -> float:
    survivors.cache_clear()
    start = process_time()
    job(battle)
    return process_time() - start


def nearby(battle: Battle, random: Random) -> Battle:
    while True:
        changed = battle
        for _change in range(random.randint(1, 4)):
            role, field = random.choice(ROLES), random.choice(Side._fields)
            number = max(0, changed[role].number(field) + random.choice((-1, 1)))
            changed = changed.with_side(role, changed[role]._replace(**{field: number}))
        levels = [level for side in changed for level in side.technologies.values()]
        payments = [paid for side in changed for paid in (side.pays_drones, side.pays_missiles)]
        if changed != battle and is_legal(changed) and max(levels) <= 2 and max(payments) <= 1:
            return changed


def slowest(job: Callable[[Battle], object], tries: int) -> tuple[float, Battle]:
    random, worst = Random(1), (seconds(job, LARGEST), LARGEST)
    for _try in range(tries):
        battle = nearby(worst[1], random)
        worst = max(worst, (seconds(job, battle), battle))
    return seconds(job, worst[1]), worst[1]


def main() -> None:
    tries, missed = int(sys.argv[1]) if sys.argv[1:] else 100, False
    for name, job in (("A battle", work_out), ("What would turn it", smallest_additions)):
        time, battle = slowest(job, tries)
        print(f"{name}: {seconds(job, LARGEST):.2f} s at the start, {time:.2f} s for")
        for side in battle:
            print("  ", {field: number for field, number in side._asdict().items() if number})
        missed |= time > AIM_SECONDS
    sys.exit(missed)


if __name__ == "__main__":
    main()
