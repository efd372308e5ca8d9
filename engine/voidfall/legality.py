"""Which forces the rules allow."""

from collections.abc import Iterator
from enum import Enum, auto

from engine.voidfall.forces import (
    BASIC,
    DEFENDER,
    IMPROVED,
    INVADER,
    PLAYER_CUBES,
    ROLES,
    TECHNOLOGIES,
    Battle,
    Side,
)

MOST_TECHNOLOGIES = 6
MOST_DEFENDING_VOIDBORN = 9
MOST_STARBASES = 2
# A sector is a hexagon.
MOST_YARDS = 6
# A full store of Materials and one of Credits, at 3 for each.
MOST_BOMBARD = 10
# The rules that we have give no limit for these two, so ours are generous.
MOST_INVADING_VOIDBORN = 24
MOST_SLOTS = 6


class Fault(Enum):
    """A way in which a force breaks the rules."""

    NO_FLEET = auto()
    CUBES = auto()
    VOIDBORN = auto()
    VOIDBORN_WITH_MORE = auto()
    VOIDBORN_TWICE = auto()
    TECHNOLOGIES = auto()
    SAME_IMPROVED = auto()
    INVADING_INSTALLATIONS = auto()
    INSTALLATIONS = auto()
    STARBASES = auto()
    ONLY_INVADING = auto()
    LAUNCH = auto()
    YARDS = auto()
    MISSILES = auto()
    DRONES = auto()
    BOMBARD = auto()


class Illegal(Exception):
    """A force that the rules do not allow. `most` is the limit that it passes, if there is one."""

    def __init__(self, role: int, fault: Fault, most: int = 0) -> None:
        super().__init__(role, fault, most)
        self.role, self.fault, self.most = role, fault, most


def check(battle: Battle) -> None:
    """Raises `Illegal` for the first rule that the battle breaks."""
    for illegal in _breaches(battle):
        raise illegal


def is_legal(battle: Battle) -> bool:
    return next(_breaches(battle), None) is None


def _breaches(battle: Battle) -> Iterator[Illegal]:
    for role in ROLES:
        for fault, broken in _musts(battle[role], role).items():
            if broken:
                yield Illegal(role, fault)
        for fault, (count, most) in _limits(battle[role], role).items():
            if count > most:
                yield Illegal(role, fault, most)
    if all(side.voidborn for side in battle):
        yield Illegal(DEFENDER, Fault.VOIDBORN_TWICE)
    if any(all(side.number(name) == IMPROVED for side in battle) for name in TECHNOLOGIES):
        yield Illegal(DEFENDER, Fault.SAME_IMPROVED)


def _musts(side: Side, role: int) -> dict[Fault, object]:
    """For each rule without a limit, something that is true if the side breaks it."""
    invades = role == INVADER
    bought = side.bombard_approach + side.bombard_salvo + side.pays_missiles + side.pays_drones
    players_own = side._replace(voidborn=0, sector_defense=0, starbase=0)
    return {
        Fault.NO_FLEET: invades and not any(side.fleet),
        Fault.VOIDBORN_WITH_MORE: side.voidborn and any(players_own),
        Fault.INVADING_INSTALLATIONS: invades and side.sector_defense + side.starbase,
        Fault.ONLY_INVADING: not invades and side.launched + bought,
        Fault.MISSILES: side.pays_missiles and not (side.deep_space_missiles and side.yards),
        Fault.DRONES: side.pays_drones and not side.autonomous_drones,
    }


def _limits(side: Side, role: int) -> dict[Fault, tuple[int, int]]:
    """For each rule with a limit, the side's number and that limit."""
    voidborn = MOST_INVADING_VOIDBORN if role == INVADER else MOST_DEFENDING_VOIDBORN
    # Combat Replicators keep what another player has built.
    builds_one = side.starbases == BASIC and not side.combat_replicators
    return {
        Fault.LAUNCH: (side.launched, side.carrier),
        Fault.CUBES: (sum(side.fleet) - side.voidborn, PLAYER_CUBES),
        Fault.VOIDBORN: (side.voidborn, voidborn),
        Fault.TECHNOLOGIES: (len(side.technologies), MOST_TECHNOLOGIES),
        Fault.STARBASES: (side.starbase, 1 if builds_one else MOST_STARBASES),
        Fault.INSTALLATIONS: (side.sector_defense + side.starbase, MOST_SLOTS),
        Fault.YARDS: (side.yards, MOST_YARDS),
        Fault.BOMBARD: (side.bombard_approach + side.bombard_salvo, MOST_BOMBARD),
    }
