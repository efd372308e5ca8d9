"""The course of a battle, as moments that lead to one another. Its only choices are the losses."""

from functools import cache, lru_cache
from typing import NamedTuple

from engine.voidfall.abilities import Powers, approach_absorption, approach_damage, powers_of
from engine.voidfall.disputes import Reading
from engine.voidfall.forces import BASIC, DEFENDER, IMPROVED, INVADER, ROLES, Battle, Fleet, Winner

Pair = tuple[int, int]
# Stages. Later Salvos are alike, which lets a search recognise a moment that it has seen.
APPROACH, FIRST_SALVO, LATER_SALVO = range(3)
# The state of the Destroyers' bonus.
_UNSPENT, _FIRING, _SPENT = range(3)


class Moment(NamedTuple):
    """A battle just after a shot, or after some of its losses. Pairs are by role."""

    fleets: tuple[Fleet, Fleet]
    # The damage that came at each side, and the cubes that it has yet to give up for that.
    hits: Pair
    owed: Pair
    # The Salvo absorption that is left, and the defender's that will all go on the next hit.
    absorption: Pair = 0, 0
    at_once: int = 0
    stage: int = APPROACH
    destroyers: int = _UNSPENT
    # The slower side while it has yet to shoot in this Salvo, and the damage that it will deal.
    reply: Pair | None = None


class Ending(NamedTuple):
    """Who has won, and the winner's surviving cubes."""

    winner: Winner
    left: Fleet

    @property
    def margin(self) -> int:
        """The Fleet Power left, negative if it is the defender's. The invader wants it high."""
        return sum(self.left) if self.winner == "invader" else -sum(self.left)


class Fight:
    """The rules of one legal battle, under our readings or with one of them changed."""

    def __init__(self, battle: Battle, reading: Reading | None = None) -> None:
        self.battle, self.reading = battle, reading
        self.powers = cache(self._powers)
        self._picking_order = ROLES[::-1] if reading is Reading.DEFENDER_PICKS_FIRST else ROLES

    def approach(self) -> Moment:
        """The first moment: both sides' Approach damage has landed."""
        battle, reading = self.battle, self.reading
        hits = [approach_damage(battle[1 - role], 1 - role, reading) for role in ROLES]
        owed = [max(0, hits[r] - approach_absorption(battle[r], r, reading)) for r in ROLES]
        fleets = battle.invader.fleet, battle.defender.fleet
        return Moment(fleets, (hits[0], hits[1]), (owed[0], owed[1]))

    def loser_of_cubes(self, moment: Moment) -> int | None:
        """The side that is to pick its losses now, or None if none are owed."""
        first, second = self._picking_order
        if moment.owed[first]:
            return first
        return second if moment.owed[second] else None

    def ending(self, moment: Moment) -> Ending | None:
        """How the battle has ended, at a moment when nothing is owed. None if it goes on."""
        invaders, defenders = moment.fleets
        if any(invaders):
            return None if any(defenders) else Ending("invader", invaders)
        if any(defenders) or not any(self.battle.defender.fleet):
            return Ending("defender", defenders)
        replicates = self.battle.invader.combat_replicators == IMPROVED
        return Ending("invader" if replicates else "tie", invaders)

    def next_shots(self, moment: Moment) -> list[Moment]:
        """The moment after the next shot. There are two if the invader may save the Destroyers."""
        if moment.reply:
            role, damage = moment.reply
            powers = self.powers(role, moment.fleets[role])
            if powers.initiative:
                if self.reading is Reading.LATE_BONUS:
                    damage = _shot(powers, moment.stage, moment.destroyers)
                return [_fired(moment, _at(1 - role, damage), moment.stage, moment.destroyers)]
        if moment.stage == APPROACH:
            moment = self._with_absorption(moment)
        if moment.destroyers != _UNSPENT or not moment.fleets[INVADER].destroyer:
            return [self._salvo(moment, _SPENT)]
        if self.reading is Reading.CHOSEN_SALVO:
            return [self._salvo(moment, _FIRING), self._salvo(moment, _UNSPENT)]
        return [self._salvo(moment, _FIRING)]

    def merits(self, role: int, fleet: Fleet, stage: int) -> tuple[int, ...]:
        """All that sets a fleet that is left at this stage apart from others of its size.

        More of each is never worse. Most types count only by being present, since a side with one
        such cube can keep it for as long as a side with several could keep any.
        """
        side, powers, invades = self.battle[role], self.powers(role, fleet), role == INVADER
        corvettes = fleet.corvette if self.reading is Reading.EACH_TOKEN else bool(fleet.corvette)
        bonus_may_come = self.reading in (Reading.LATE_BONUS, Reading.CHOSEN_SALVO)
        return (
            corvettes if side.torpedoes or side.targeting == BASIC else 0,
            powers.destroyer_bonus if stage == APPROACH or bonus_may_come else 0,
            *((powers.absorption, powers.hull_absorption) if stage == APPROACH else ()),
            bool(fleet.destroyer) if invades else -fleet.sentry,
            bool(fleet.dreadnought),
        )

    def _powers(self, role: int, fleet: Fleet) -> Powers:
        return powers_of(fleet, self.battle[role], role, self.reading)

    def _with_absorption(self, moment: Moment) -> Moment:
        """Totals the Salvo absorption, once and for all, from what has survived the Approach."""
        invader, defender = (self.powers(role, moment.fleets[role]) for role in ROLES)
        at_once = defender.hull_absorption if self.reading is Reading.ABSORB_AT_ONCE else 0
        absorption = invader.absorption, defender.absorption - at_once
        return moment._replace(absorption=absorption, at_once=at_once)

    def _salvo(self, moment: Moment, destroyers: int) -> Moment:
        """Begins a Salvo, with the faster side's shot or with both."""
        stage = FIRST_SALVO if moment.stage == APPROACH else LATER_SALVO
        invader = self.powers(INVADER, moment.fleets[INVADER])
        defender = self.powers(DEFENDER, moment.fleets[DEFENDER])
        shots = _shot(invader, stage, destroyers), _shot(defender, stage, destroyers)
        if invader.initiative == defender.initiative:
            return _fired(moment, (shots[DEFENDER], shots[INVADER]), stage, destroyers)
        slower = DEFENDER if invader.initiative > defender.initiative else INVADER
        hits = _at(slower, shots[1 - slower])
        return _fired(moment, hits, stage, destroyers, reply=(slower, shots[slower]))


@lru_cache(maxsize=4096)
def survivors(fleet: Fleet, losses: int) -> frozenset[Fleet]:
    """Every fleet that can be left after losing so many cubes."""
    if losses >= sum(fleet):
        return frozenset([Fleet()])
    if losses == 0:
        return frozenset([fleet])
    one_less = (fleet._replace(**{kind: cubes - 1}) for kind, cubes in fleet.by_type().items())
    return frozenset().union(*(survivors(rest, losses - 1) for rest in one_less))


def after_losses(moment: Moment, role: int, left: Fleet) -> Moment:
    """The moment at which a side has given up what it owed, and has these cubes left."""
    if role == INVADER:
        fleets, owed = (left, moment.fleets[DEFENDER]), (0, moment.owed[DEFENDER])
    else:
        fleets, owed = (moment.fleets[INVADER], left), (moment.owed[INVADER], 0)
    return Moment(fleets, (0, 0), owed, *moment[3:])


def _shot(powers: Powers, stage: int, destroyers: int) -> int:
    torpedoes = powers.first_shot_bonus if stage == FIRST_SALVO else 0
    return powers.shot + torpedoes + (powers.destroyer_bonus if destroyers == _FIRING else 0)


def _at(role: int, damage: int) -> Pair:
    return (damage, 0) if role == INVADER else (0, damage)


def _fired(
    moment: Moment, hits: Pair, stage: int, destroyers: int, reply: Pair | None = None
) -> Moment:
    """The moment at which the hits have landed, and absorption has taken what it can."""
    at_once = 0 if hits[DEFENDER] else moment.at_once
    invader = moment.absorption[INVADER] - hits[INVADER]
    defender = moment.absorption[DEFENDER] - max(0, hits[DEFENDER] - moment.at_once)
    owed = max(0, -invader), max(0, -defender)
    absorption = max(0, invader), max(0, defender)
    return Moment(moment.fleets, hits, owed, absorption, at_once, stage, destroyers, reply)
