"""The rules on which our sources differ or are silent."""

from enum import Enum, auto

from engine.voidfall.forces import CUBES_ON_A_TOKEN, IMPROVED, Battle


class Reading(Enum):
    """The other reading of a disputed rule. A battle is fought under ours, or one of these."""

    # The slower side's bonus damage is counted after its losses, not as the Salvo begins.
    LATE_BONUS = auto()
    # The invader picks the Salvo with the Destroyers' damage, which otherwise is the first.
    CHOSEN_SALVO = auto()
    # Dreadnoughts and Carriers spend all their Salvo absorption on the first hit.
    ABSORB_AT_ONCE = auto()
    # Shields, Targeting and Torpedoes count for each Corvette token, not once.
    EACH_TOKEN = auto()
    # Improved Destroyers deal 1 Approach damage each, not 1 in all.
    EACH_DESTROYER = auto()
    # Improved Targeting fires even without Initiative.
    SENTRIES_FIRE = auto()
    # Of losses that fall together, the defender's are picked first, not the invader's.
    DEFENDER_PICKS_FIRST = auto()


def readings_in(battle: Battle) -> list[Reading]:
    """The readings that concern something in the battle. The others cannot change it."""
    invader, defender = battle
    concerned = {
        Reading.LATE_BONUS: invader.destroyer or invader.torpedoes or defender.torpedoes,
        Reading.CHOSEN_SALVO: invader.destroyer,
        Reading.ABSORB_AT_ONCE: defender.dreadnought + defender.carrier > 1,
        Reading.EACH_TOKEN: any(
            side.fleet.corvette > CUBES_ON_A_TOKEN
            and (side.shields or side.targeting or side.torpedoes)
            for side in battle
        ),
        Reading.EACH_DESTROYER: invader.destroyers == IMPROVED and invader.destroyer > 1,
        Reading.SENTRIES_FIRE: defender.targeting == IMPROVED and defender.sentry,
        Reading.DEFENDER_PICKS_FIRST: all(len(side.fleet.by_type()) > 1 for side in battle),
    }
    return [reading for reading, matters in concerned.items() if matters]
