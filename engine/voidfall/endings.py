"""Every way in which a battle can end, however the losses are picked."""

from functools import cache

from engine.voidfall.combat import APPROACH, Ending, Fight, Moment, after_losses, survivors
from engine.voidfall.forces import INVADER, WINNERS, Battle, Fleet

# Fleets of one side that the other side cannot tell apart. Following them together, with one of
# them standing in the moment, takes a small part of the time that each pair of fleets would.
Alike = frozenset[Fleet]


def endings_of(battle: Battle) -> list[Ending]:
    """The endings under our readings, from the invader's best to the defender's."""
    fight = Fight(battle)

    @cache
    def split(role: int, alike: Alike, losses: int, stage: int) -> list[tuple[Fleet, Alike]]:
        groups: dict[object, set[Fleet]] = {}
        for left in frozenset().union(*(survivors(fleet, losses) for fleet in alike)):
            powers = fight.powers(role, left)
            # The bonuses and the absorption are settled as the first Salvo begins.
            telling = powers if stage == APPROACH else (powers.initiative, powers.shot)
            groups.setdefault(telling, set()).add(left)
        return [(min(group), frozenset(group)) for group in groups.values()]

    start = fight.approach()
    found: set[Ending] = set()
    waiting = [(start, frozenset(start.fleets[:1]), frozenset(start.fleets[1:]))]
    seen: set[tuple[Moment, Alike, Alike]] = set()
    while waiting:
        if (state := waiting.pop()) in seen:
            continue
        seen.add(state)
        moment, invaders, defenders = state
        if (role := fight.loser_of_cubes(moment)) is not None:
            alike = invaders if role == INVADER else defenders
            for one, group in split(role, alike, moment.owed[role], moment.stage):
                groups = (group, defenders) if role == INVADER else (invaders, group)
                waiting.append((after_losses(moment, role, one), *groups))
        elif ending := fight.ending(moment):
            alike = invaders if ending.winner == WINNERS[INVADER] else defenders
            found.update(Ending(ending.winner, left) for left in alike)
        else:
            waiting += [(shot, invaders, defenders) for shot in fight.next_shots(moment)]
    return sorted(found, key=lambda ending: (-ending.margin, ending.left))
