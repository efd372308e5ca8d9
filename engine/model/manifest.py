"""What a module tells the core. The core calls these hooks, and never names a module."""

from collections.abc import Callable, Collection, Iterator, Mapping
from random import Random
from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar, cast

from msgspec import Struct, field
from msgspec.structs import replace

from engine.model.position import Position
from engine.model.steps import Actor, Step

if TYPE_CHECKING:
    from engine.model.box import Box
    from engine.model.score import Score

S = TypeVar("S", bound=Struct)
N = TypeVar("N", bound=Struct)

# What to run in place of one of the core's steps; it may include that step.
Rewrite = Callable[[Any, Actor], tuple[Step, ...]]


def all_public(state: Any, seat: int | None) -> Any:
    return state


class Automaton(Struct, frozen=True, kw_only=True):
    """An opponent for one player that the rules play themselves. It is never asked anything."""

    # What its seat is called.
    name: str
    seat: int = 0
    # The further modules that make each level, from the easiest. The keys are typed and saved in
    # buttons, so no two automata share one.
    levels: Mapping[str, tuple[str, ...]]
    usual_level: str


class Module(Struct, frozen=True, kw_only=True):
    name: str
    automaton: Automaton | None = None
    # Other modules, or for `excludes` also flags of `Setup`.
    needs: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    players: int | None = None

    # Its printed numbers, which a host may correct, and the fields that are only stand-ins.
    numbers: Struct | None = None
    stand_ins: tuple[str, ...] = ()
    # Adds its components to the box, or changes those in it.
    equip: Callable[["Box"], None] | None = None

    # Its part of the state: frozen, and laid out by `set_up` once the base game is.
    state: type[Struct] | None = None
    set_up: Callable[[Position], None] | None = None
    # That part as a seat may see it. Without this, views leave it out.
    conceal: Callable[[Any, int | None], Any] | None = None
    # Makes up what `conceal` hid.
    guess: Callable[[Position, Random], None] | None = None

    # By the kind of step, for those that the core starts with `Position.follow`.
    rewrites: Mapping[type[Step], Rewrite] = field(default_factory=dict)
    ends_game: Callable[[Position], bool] | None = None
    # Whether its steps will bring the Impact in this Era, wherever the tile lies. For forecasts.
    hastens_impact: Callable[[Position], bool] | None = None
    rescore: Callable[[Position, int, "Score"], "Score"] | None = None


class Conflict(Struct, frozen=True):
    module: str
    why: Literal["needs", "excludes", "players"]
    # A module, a flag, or the number of players that it takes.
    other: str


def conflicts(
    modules: Collection[Module], flags: Collection[str], players: int | None
) -> Iterator[Conflict]:
    """Why these cannot be played together. Leave `players` out while seats are still open."""
    chosen = {module.name for module in modules}.union(flags)
    for module in modules:
        yield from (Conflict(module.name, "needs", n) for n in module.needs if n not in chosen)
        yield from (Conflict(module.name, "excludes", n) for n in module.excludes if n in chosen)
        if module.players and players not in (None, module.players):
            yield Conflict(module.name, "players", str(module.players))


class Own(Generic[S, N]):
    """A module's typed way to its state and its numbers."""

    def __init__(self, name: str) -> None:
        self.name = name

    def in_play(self, position: Position) -> bool:
        return self.name in position.state.setup.modules

    def numbers(self, box: "Box") -> N:
        return cast(N, box.numbers[self.name])

    def state(self, position: Position) -> S:
        return cast(S, position.state.modules[self.name])

    def keep(self, position: Position, state: S) -> None:
        position.state.modules[self.name] = state

    def update(self, position: Position, **changes: object) -> None:
        self.keep(position, replace(self.state(position), **changes))


T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], *gone: T) -> tuple[T, ...]:
    return tuple(item for item in items if item not in gone)
