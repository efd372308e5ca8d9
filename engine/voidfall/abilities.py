"""What a side's cubes, installations and Technologies do in the Approach and in a Salvo."""

from typing import NamedTuple

from engine.voidfall.disputes import Reading
from engine.voidfall.forces import BASIC, IMPROVED, INVADER, Fleet, Side, tokens_for

TARGETING_INITIATIVE = 5
MOST_MISSILES = 2
# Above any Initiative, for improved Targeting.
FIRES_FIRST = 99


class Powers(NamedTuple):
    """What some of a side's cubes can do in the Salvos."""

    initiative: int
    # The damage of any Salvo, and what basic Torpedoes and Destroyers add to one of them.
    shot: int
    first_shot_bonus: int
    destroyer_bonus: int
    # The Salvo absorption that they would begin with, and the part of it that comes from hulls.
    absorption: int
    hull_absorption: int


def approach_damage(side: Side, role: int, reading: Reading | None) -> int:
    missiles = side.pays_missiles
    if side.deep_space_missiles == IMPROVED:
        missiles = min(side.yards, MOST_MISSILES)
    if role == INVADER:
        destroyers = side.destroyer if side.destroyers == IMPROVED else 0
        return missiles + (destroyers if reading is Reading.EACH_DESTROYER else min(destroyers, 1))
    damage = missiles + side.sentry + side.sector_defense + side.starbase
    return damage + 1 if damage and side.energy_cells else damage


def approach_absorption(side: Side, role: int, reading: Reading | None) -> int:
    shields = _upgrades(side.fleet, reading) if side.shields == IMPROVED else 0
    if role == INVADER:
        return shields + side.dreadnought + side.pays_drones + side.bombard_approach
    return shields


def powers_of(fleet: Fleet, side: Side, role: int, reading: Reading | None) -> Powers:
    """The powers of `fleet`, which is what is left of the side."""
    invades, upgrades = role == INVADER, _upgrades(fleet, reading)
    initiative = sum(fleet) + bool(fleet.dreadnought)
    initiative += bool(fleet.destroyer) if invades else -fleet.sentry
    if side.targeting == BASIC:
        initiative += TARGETING_INITIATIVE * upgrades
    elif side.targeting and (initiative or (reading is Reading.SENTRIES_FIRE and any(fleet))):
        initiative = FIRES_FIRST
    hulls = 0 if invades else fleet.dreadnought + fleet.carrier
    # Drones absorb 1 at the basic level and 2 at the improved.
    bought = side.bombard_salvo + side.pays_drones * side.autonomous_drones
    return Powers(
        initiative,
        shot=1 + (upgrades if side.torpedoes == IMPROVED else 0),
        first_shot_bonus=upgrades if side.torpedoes == BASIC else 0,
        destroyer_bonus=fleet.destroyer if invades else 0,
        absorption=hulls + bought + (upgrades if side.shields else 0),
        hull_absorption=hulls,
    )


def _upgrades(fleet: Fleet, reading: Reading | None) -> int:
    """How often Shields, Targeting and Torpedoes count."""
    return tokens_for(fleet.corvette) if reading is Reading.EACH_TOKEN else min(fleet.corvette, 1)
