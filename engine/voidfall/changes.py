"""Battles that differ from one by a single number, and the nearest of them that a loser wins."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from engine.voidfall.best_play import Search
from engine.voidfall.combat import Fight
from engine.voidfall.forces import BASIC, IMPROVED, INVADER, ROLES, TECHNOLOGY_FOR, Battle
from engine.voidfall.legality import is_legal

# Those that can decide who wins.
_DECISIVE = (
    *("shields", "targeting", "torpedoes", "destroyers", "deep_space_missiles"),
    *("energy_cells", "autonomous_drones", "combat_replicators"),
)


class Change(NamedTuple):
    """A legal battle, and the field of one side in which it differs from another."""

    field: str
    by: int
    battle: Battle


def steps_from(battle: Battle, role: int) -> list[Change]:
    """Each way to give a side one more, or one less, of something that is counted."""
    fields = _counted(battle, role)
    changes = (_changed(battle, role, field, by) for field in fields for by in (1, -1))
    return [change for change in changes if change]


def smallest_additions(battle: Battle) -> dict[int, list[Change]]:
    """For each side that does not win with best play, by role, what would let it.

    That is the fewest pieces of one kind that are enough, for each kind of which so few are, and
    then each Technology that is enough by itself, at its lowest such level.
    """
    search = Search(Fight(battle))
    return {role: _additions(battle, role) for role in ROLES if not search.is_won_by(role)}


def _additions(battle: Battle, role: int) -> list[Change]:
    fields, found, by = _counted(battle, role), list[Change](), 1
    while not found and (more := [c for f in fields if (c := _changed(battle, role, f, by))]):
        found, by = [change for change in more if _wins(change, role)], by + 1
    for name in _DECISIVE:
        enough = (change for change in _researched(battle, role, name) if _wins(change, role))
        found += islice(enough, 1)
    return found


def _wins(change: Change, role: int) -> bool:
    return Search(Fight(change.battle)).is_won_by(role)


def _counted(battle: Battle, role: int) -> list[str]:
    """The fields that it makes sense to count up or down."""
    side = battle[role]
    fields = ["voidborn"] if side.voidborn else ["corvette", *TECHNOLOGY_FOR]
    if role == INVADER:
        # Bombard comes only with one Focus, so it is offered only to a side that uses it.
        bombards = side.bombard_approach or side.bombard_salvo
        fields += ["launched", *(["bombard_approach", "bombard_salvo"] if bombards else [])]
    else:
        fields += ["sector_defense", *(["starbase"] if side.starbase or side.starbases else [])]
    return [*fields, "yards"] if side.deep_space_missiles == IMPROVED else fields


def _changed(battle: Battle, role: int, field: str, by: int) -> Change | None:
    """The change, or None if the rules do not allow it."""
    side = battle[role]._replace(**{field: battle[role].number(field) + by})
    if field == "carrier":
        side = side._replace(launched=min(side.launched, side.carrier))
    changed = battle.with_side(role, side)
    return Change(field, by, changed) if min(side) >= 0 and is_legal(changed) else None


def _researched(battle: Battle, role: int, name: str) -> Iterator[Change]:
    """The battle with a Technology at each higher level, and paid for where that is asked."""
    for level in range(battle[role].technologies.get(name, 0) + 1, IMPROVED + 1):
        side = battle[role]._replace(**{name: level})
        if role == INVADER and name == "autonomous_drones":
            side = side._replace(pays_drones=1)
        if name == "deep_space_missiles":
            # As when they are typed, one adjacent Shipyard is assumed.
            pays = role == INVADER and level == BASIC
            side = side._replace(pays_missiles=int(pays), yards=side.yards or 1)
        if is_legal(changed := battle.with_side(role, side)):
            yield Change(name, 1, changed)
