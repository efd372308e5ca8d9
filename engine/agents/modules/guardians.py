"""Rules of thumb for Guardians of the Council: when to enlist one, and where to send it."""

from functools import cached_property
from typing import Any

from engine.agents.heuristics.rating import Rating
from engine.model.goods import total
from engine.model.kinds import WorkerAction
from engine.model.steps import Actor, Step
from engine.model.terms import WORKERS
from engine.modules.guardians import CopyOrEnlist, Enlist, Guardian
from engine.rules.actions.copying import CopyCapitalAction
from engine.rules.actions.placement import ChooseWorker

# What a first Guardian brings in each Era: a Genius that never tires, and a space of its own.
SERVICE = 2.2
# Each further one is worth this much of the one before.
FURTHER = 0.75
# With fewer Workers than this, nobody is left for Supply and the buildings.
SMALLEST_CREW = 3


class GuardiansRating(Rating):
    @cached_property
    def hands(self) -> int:
        out = sum(placed.worker is None for placed in self.player.busy)
        return super().hands + self.player.drones_owned - out

    def rate(self, key: str, choice: Any) -> float:
        return self.enlistment(choice) if key.startswith("enlist:") else super().rate(key, choice)

    def candidates(self, space: str, action: WorkerAction) -> list[Actor]:
        return list(ChooseWorker(space).options(self.position, Actor(self.seat)).values())

    def space(self, space: str) -> float:
        # Nobody can take a Guardian's own space first, so it can wait.
        return super().space(space) - 0.3 * (space in self.player.cards)

    def placement(self, action: WorkerAction, actor: Actor) -> float:
        if actor.worker:
            return super().placement(action, actor)
        # Workers go first, since a Guardian still has somewhere to go once the Capital is full.
        return self.action(action, actor) - (0.7 if self.suits and self.active > 1 else 0)

    def step(self, step: Step, actor: Actor) -> float:
        match step:
            case Enlist():
                return max([0, *map(self.enlistment, step.options(self.position, actor).values())])
            case CopyCapitalAction(optional=True) if not step.options(self.position, actor):
                # With a Guardian to enlist, the Council is not wasted for want of a copy.
                return 0 if self.step(Enlist(), actor) else super().step(step, actor)
            case CopyOrEnlist():
                copy = CopyCapitalAction(only_if_full=True)
                if copy.options(self.position, actor):
                    return self.step(copy, actor) + self.step(Enlist(), actor)
                # Empty if only a Grand Reservoir's saving, which is not appraised, pays for one.
                affordable = Enlist().options(self.position, actor).values()
                return max(map(self.enlistment, affordable), default=0)
            case _:
                return super().step(step, actor)

    def enlistment(self, name: str) -> float:
        guardian = self.position.box.cards[name]
        assert isinstance(guardian, Guardian)
        commonest = max(WORKERS, key=self.count)
        crew = total(((commonest if kind == "any" else kind, 1),) for kind in guardian.workers)
        short = max(0, SMALLEST_CREW + len(guardian.workers) - self.count("workers"))
        worth = SERVICE * FURTHER**self.player.drones_owned * self.eras_left
        worth += 2 * self.stake(guardian.kind) - short * self.eras_left
        return worth + self.change(pay=guardian.pay + crew)
