"""A battle in which both sides pick their losses best.

Only the winner has cubes left. So winning, then keeping the most and then taking the most come to
one number, `Ending.margin`, which the invader raises and the defender lowers.
"""

from functools import cache
from operator import ge
from typing import NamedTuple

from engine.voidfall.combat import Ending, Fight, Moment, Pair, after_losses, survivors
from engine.voidfall.forces import DEFENDER, INVADER, ROLES, WINNERS, Fleet


class Blow(NamedTuple):
    """The damage that came at one side in a step, and what it did."""

    target: int
    absorbed: int
    lost: Fleet


class Step(NamedTuple):
    """The Approach, which is number 0, or a Salvo."""

    number: int
    # The side that shot first, or None if the shots landed together.
    first: int | None
    blows: tuple[Blow, ...]
    # The Fleet Power afterwards, by role.
    power: Pair


class Search:
    """Best play in one fight. It asks only whether a margin can be forced, which prunes well."""

    def __init__(self, fight: Fight) -> None:
        self._fight = fight
        self._options = cache(self._worth_trying)
        self._known: dict[tuple[Moment, int], bool] = {}

    def is_won_by(self, role: int) -> bool:
        start = self._fight.approach()
        # A margin of 0 is a tie, unless a rule gives it to one side.
        level = self._fight.ending(start._replace(fleets=(Fleet(), Fleet())))
        is_enough = level is not None and level.winner == WINNERS[role]
        if role == INVADER:
            return self._forces(start, 0 if is_enough else 1)
        return not self._forces(start, 1 if is_enough else 0)

    def margin(self, guess: int | None = None) -> int:
        """The margin of best play. A good guess saves time."""
        start = moment = self._fight.approach()
        while guess is None:
            if not any(moment.owed) and (ending := self._fight.ending(moment)):
                guess = ending.margin
            else:
                moment = self._choices(moment)[1][0]
        while not self._forces(start, guess):
            guess -= 1
        while self._forces(start, guess + 1):
            guess += 1
        return guess

    def play(self) -> tuple[list[Step], Ending]:
        """The steps of best play, and their ending. Of equal picks, it keeps the dearer cubes."""
        fight, moment, margin = self._fight, self._fight.approach(), self.margin()
        steps: list[Step] = []
        is_reply = False
        while True:
            shot = moment
            while (role := fight.loser_of_cubes(moment)) is not None:
                options = survivors(moment.fleets[role], moment.owed[role])
                by_price = sorted(options, key=lambda left: left[::-1], reverse=True)
                choices = [after_losses(moment, role, left) for left in by_price]
                moment = self._keeping(margin, role, choices)
            step = _step(len(steps), shot, moment)
            if is_reply:
                begun = steps.pop()
                step = begun._replace(blows=begun.blows + step.blows, power=step.power)
            steps.append(step)
            if ending := fight.ending(moment):
                return steps, ending
            slower = moment.reply[0] if moment.reply else None
            is_reply = slower is not None and fight.powers(slower, moment.fleets[slower])[0] > 0
            moment = self._keeping(margin, INVADER, fight.next_shots(moment))

    def _keeping(self, margin: int, role: int, choices: list[Moment]) -> Moment:
        """The first of a side's choices that does not give the margin away."""
        if role == INVADER:
            return next(choice for choice in choices if self._forces(choice, margin))
        return next(choice for choice in choices if not self._forces(choice, margin + 1))

    def _forces(self, moment: Moment, margin: int) -> bool:
        """Whether the invader can make sure of at least this margin."""
        # Cubes never come back, which settles many a case, and every ending.
        invaders = sum(moment.fleets[INVADER]) - moment.owed[INVADER]
        defenders = sum(moment.fleets[DEFENDER]) - moment.owed[DEFENDER]
        if invaders <= 0 or defenders <= 0:
            return max(invaders, 0) - max(defenders, 0) >= margin
        if not -defenders < margin <= invaders:
            return margin <= invaders
        known = self._known.get((moment, margin))
        if known is None:
            role, choices = self._choices(moment)
            outcomes = (self._forces(choice, margin) for choice in choices)
            known = any(outcomes) if role == INVADER else all(outcomes)
            self._known[moment, margin] = known
        return known

    def _choices(self, moment: Moment) -> tuple[int, list[Moment]]:
        """Who chooses next, and between what."""
        role = self._fight.loser_of_cubes(moment)
        if role is None:
            return INVADER, self._fight.next_shots(moment)
        options = self._options(role, moment.fleets[role], moment.owed[role], moment.stage)
        return role, [after_losses(moment, role, left) for left in options]

    def _worth_trying(self, role: int, fleet: Fleet, losses: int, stage: int) -> list[Fleet]:
        """What can be left, without any fleet that another is at least as good as in every way."""
        options = {self._fight.merits(role, left, stage): left for left in survivors(fleet, losses)}
        best: list[tuple[int, ...]] = []
        for merits in sorted(options, reverse=True):
            if not any(all(map(ge, other, merits)) for other in best):
                best.append(merits)
        return [options[merits] for merits in best]


def _step(number: int, shot: Moment, after: Moment) -> Step:
    blows = tuple(
        Blow(role, shot.hits[role] - shot.owed[role], shot.fleets[role].without(after.fleets[role]))
        for role in ROLES
        if shot.hits[role]
    )
    first = 1 - shot.reply[0] if shot.reply else None
    return Step(number, first, blows, (sum(after.fleets[INVADER]), sum(after.fleets[DEFENDER])))
