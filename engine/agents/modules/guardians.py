"""What the computer players know about Guardians of the Council."""

from collections.abc import Iterator
from typing import Any

from engine.agents.evaluation.facts import ModuleReader
from engine.agents.evaluation.situation import Situation
from engine.agents.evaluation.terms import Fact, Features, ladder
from engine.agents.heuristics.rating import Rating
from engine.agents.knowledge import Change, ModuleKnowledge
from engine.model.goods import total
from engine.model.state import Player
from engine.model.steps import Actor, Step
from engine.model.terms import WORKERS
from engine.modules.guardians import GUARDIANS, CopyOrEnlist, Enlist, Guardian
from engine.rules.actions.copying import CopyCapitalAction

# What a first Guardian brings in each Era: a Genius that never tires, and a space of its own.
SERVICE = 2.2
# Each further one is worth this much of the one before.
FURTHER = 0.75
# With fewer Workers than this, nobody is left for Supply and the buildings.
SMALLEST_CREW = 3


class GuardiansRating(Rating):
    """Rules of thumb for when to enlist a Guardian, and where to send it."""

    def rate(self, key: str, choice: Any) -> float:
        return self.enlistment(choice) if key.startswith("enlist:") else super().rate(key, choice)

    def space(self, space: str) -> float:
        worth = super().space(space)
        if space in self.player.cards:
            # Nobody can take a Guardian's own space first, so it can wait.
            worth -= 0.3
        return worth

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
        """The worth of enlisting a Guardian, less the goods and Workers that it costs."""
        guardian = self.position.box.cards[name]
        assert isinstance(guardian, Guardian)
        commonest = max(WORKERS, key=self.count)
        crew = total(((commonest if kind == "any" else kind, 1),) for kind in guardian.workers)
        short = max(0, SMALLEST_CREW + len(guardian.workers) - self.count("workers"))
        worth = SERVICE * FURTHER**self.player.drones_owned * self.eras_left
        worth += 2 * self.stake(guardian.kind) - short * self.eras_left
        return worth + self.change(pay=guardian.pay + crew)


class GuardiansReader(ModuleReader):
    """Adds the Guardians that a seat has enlisted to the evaluation."""

    def facts(self, now: Situation, eras_left: float) -> list[Fact]:
        owned = now.player.drones_owned
        return [(guardian_features, owned)] if owned else []


def guardian_features(owned: int) -> Features:
    yield from ladder("guardians", owned, 1, 2)


def _changes(was: Player, now: Player) -> Iterator[Change]:
    if now.drones_owned > was.drones_owned:
        yield Change("guardian", 1, {"cards": was.cards, "drones_owned": was.drones_owned})


KNOWLEDGE = ModuleKnowledge(
    name=GUARDIANS.name,
    rating=GuardiansRating,
    reader=GuardiansReader,
    aims=("guardians",),
    changes=_changes,
    topics=("guardian",),
)
