"""Unfinished work as data: the kinds of step that stand on a position's stack.

A component's effects are steps too, so the record that a card shows is the one that runs.
Class names and fields of steps are part of the snapshot format.
"""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from engine.model.tags import snake_case
from engine.model.terms import Obstacle, Worker

if TYPE_CHECKING:
    from engine.model.position import Position

T = TypeVar("T")

# The key, and the value, of declining an optional step.
SKIP = "skip"


class Actor(Struct, frozen=True, omit_defaults=True, gc=False):
    """For whom a step runs, and what the Action around it has settled so far."""

    seat: int
    # The piece that was placed, and what it counts as: Valerian's Scientists are Geniuses.
    worker: Worker | None = None
    role: Worker | None = None
    # Water that this Action need not pay (Grand Reservoir).
    rebate: int = 0
    # When looking ahead to a placement: the Worker is still Active, and this Water is not yet paid.
    placed: bool = True
    reserved_water: int = 0

    def acts_as(self, worker: Worker) -> bool:
        """Whether the placed piece counts as this type of Worker. A Genius counts as all."""
        return self.role == worker or self.role == "genius"


# The actor of steps that belong to no player.
TABLE = Actor(seat=-1)


class Step(Struct, frozen=True, tag=snake_case, omit_defaults=True):
    """One piece of unfinished work, as an immutable record that can be saved.

    Subclass `Effect`, `Decision` or `Simultaneous`, and list the class in `engine.rules.saved` or
    in its module's manifest.
    """

    def obstacle(self, position: "Position", actor: Actor) -> Obstacle | None:
        """What stops an Action that begins with this step, so that it is never offered."""
        return None


class Effect(Step, frozen=True):
    """A step that needs nobody's choice."""

    def run(self, position: "Position", actor: Actor) -> None:
        """Changes the position, and pushes any steps that follow from it."""
        raise NotImplementedError


class Decision(Step, Generic[T], frozen=True):
    """One player's choice. With one option it resolves itself; with none it is dropped."""

    # Whether the player is asked even when there is only one option.
    asks_always: ClassVar[bool] = False

    def options(self, position: "Position", actor: Actor) -> dict[str, T]:
        """Every legal option, by key, in a stable order. This is the only legality check."""
        raise NotImplementedError

    def choose(self, position: "Position", actor: Actor, choice: T) -> None:
        """Carries out a choice, which is one of the values of `options`."""
        raise NotImplementedError

    def may_skip(self) -> bool:
        """Whether `SKIP` is offered beside the options."""
        return False


class Simultaneous(Step, Generic[T], frozen=True):
    """A choice that all make at once. Each answer is sealed, and open to change, until the last."""

    # Whether the rules make the choice a secret, rather than merely a simultaneous one.
    secret: ClassVar[bool] = False
    # Whether it picks from hands that were dealt in secret. Such a step needs `put_back`.
    drafts: ClassVar[bool] = False

    def options(self, position: "Position", seat: int) -> dict[str, T]:
        """Every legal option of one seat, by key, in a stable order."""
        raise NotImplementedError

    def reveal(self, position: "Position", choices: dict[int, T]) -> None:
        """Carries out the choices, which come by seat, in the order of the seats."""
        raise NotImplementedError

    def put_back(self, position: "Position") -> None:
        """Returns a draft's cards to their deck, and has its deal replace its remaining steps."""
        raise NotImplementedError


# One entry of a position's stack.
Frame = tuple[Step, Actor]

# Given one of the core's steps, what a module runs in its place. That may include the step itself.
Rewrite = Callable[[Any, Actor], tuple[Step, ...]]
Rewrites = Mapping[type[Step], Rewrite]
