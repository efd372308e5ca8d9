"""What a module tells the core. The core calls these hooks, and never names a module."""

from collections.abc import Callable, Collection, Container, Iterator, Mapping
from random import Random
from typing import Any, Generic, Literal, TypeVar, cast

from msgspec import Struct, field
from msgspec.structs import replace

from engine.model.box import Box
from engine.model.events import Event
from engine.model.position import Position
from engine.model.score import Score
from engine.model.state import PLAYERS_FOR_VARIANT
from engine.model.steps import Rewrites, Step

S = TypeVar("S", bound=Struct)
N = TypeVar("N", bound=Struct)

# The values that fields of states, steps and events can take. A key holds one or more names with
# spaces between, each `field`, or `Class.field` where a name has two meanings.
AllowedValues = dict[str, Container[Any]]
# For a field that may be negative, which an unlisted number may not.
ANY_SIGN = range(-1000, 1000)


def all_public(state: Any, seat: int | None) -> Any:
    """The `conceal` of a module that has no secrets."""
    return state


class Automaton(Struct, frozen=True, kw_only=True):
    """An opponent for one player that the rules play themselves. It is never asked anything.

    It has its module's name in place of a Path, no Leader and no Evacuation. It starts with only
    the Water for its place in the turn order, on a side A board whose tiles merely score. A game
    has at most one.
    """

    # What its seat is called.
    name: str
    seat: int = 0
    # The further modules that make each level, from the easiest. The keys are typed and saved in
    # buttons, so no two automata share one.
    levels: Mapping[str, tuple[str, ...]]
    usual_level: str
    # The modules among which a player may choose freely, in place of a level.
    options: tuple[str, ...] = ()

    # What it does where a player would be asked. Its turns go on until one sets `Player.passed`.
    turn: tuple[Step, ...]
    power_up: tuple[Step, ...] = ()
    suffer_anomaly: tuple[Step, ...] = ()


class Revision(Struct, frozen=True, kw_only=True):
    """A change to released numbers or rules, with what a game that began before it must keep."""

    # One more than the highest so far, among the base game's and all the modules'.
    number: int
    # The values that it replaced, with the keys of a components file.
    old_numbers: Mapping[str, Any] = field(default_factory=dict)
    # Puts back in a filled box whatever else it changed.
    put_back: Callable[[Box], None] | None = None
    # Whether the old rule is gone: earlier games go on by the new one, and cannot be played again.
    breaks_replay: bool = False


class Module(Struct, frozen=True, kw_only=True, eq=False):
    """A module's manifest: all that the core knows of it, as data and hooks.

    Manifests are compared and hashed by identity, so that a list of them can key a cache.
    """

    # As `Setup.modules` names it.
    name: str
    automaton: Automaton | None = None
    # Other modules, or for `excludes` also flags of `Setup`.
    needs: tuple[str, ...] = ()
    excludes: tuple[str, ...] = ()
    # Pairs of other modules that it can be played with, but not together.
    keeps_apart: tuple[tuple[str, str], ...] = ()
    # The only number of seats that it can be played with, an automaton's included.
    players: int | None = None

    # Its printed numbers, which a host may correct, and the fields that are only stand-ins.
    numbers: Struct | None = None
    stand_ins: tuple[str, ...] = ()
    # The comments on those numbers in a printed components file, in ASCII, by dotted key from the
    # section's name on. A star stands for any one table, and its note is printed for the first.
    number_notes: Mapping[str, str] = field(default_factory=dict)
    # Adds its components to the box, or changes those in it.
    equip: Callable[[Box], None] | None = None
    # The changes to it since it was released. Games without it are not touched by them.
    revisions: tuple[Revision, ...] = ()

    # The kinds of step and event that it adds. One that is not listed cannot be loaded.
    steps: tuple[type[Step], ...] = ()
    events: tuple[type[Event], ...] = ()

    # Its part of the state: frozen, and laid out by `set_up` once the base game is.
    state: type[Struct] | None = None
    set_up: Callable[[Position], None] | None = None
    # That part as a seat may see it. Without this, views leave it out.
    conceal: Callable[[Any, int | None], Any] | None = None
    # Makes up what `conceal` hid.
    guess: Callable[[Position, Random], None] | None = None

    # By the kind of step, for those that the core starts with `Position.follow`.
    rewrites: Rewrites = field(default_factory=dict)
    # Whether the present Era is the last.
    ends_game: Callable[[Position], bool] | None = None
    # Whether its steps will bring the Impact in this Era, wherever the tile lies. For forecasts.
    hastens_impact: Callable[[Position], bool] | None = None
    # A seat's score with this module, given the score without.
    rescore: Callable[[Position, int, Score], Score] | None = None

    # For records that cannot be played again: what its state, steps and events may hold, and
    # whether its state has the right number of everything.
    allowed_values: Callable[[Box], AllowedValues] | None = None
    is_whole: Callable[[Position], bool] | None = None


class Conflict(Struct, frozen=True):
    """A reason why some modules, variants and a number of players cannot make a game."""

    # The module or variant that objects.
    module: str
    why: Literal["needs", "excludes", "players"]
    # A module, a flag, or the number of players that it takes.
    other: str
    # The module whose rule it is, if the two go together without it.
    because_of: str = ""


def conflicts(
    modules: Collection[Module], flags: Collection[str], players: int | None
) -> Iterator[Conflict]:
    """Why these cannot be played together. Leave `players` out while seats are still open."""
    for variant, needed in PLAYERS_FOR_VARIANT.items():
        if variant in flags and players not in (None, needed):
            yield Conflict(variant, "players", str(needed))
    automata = [module.name for module in modules if module.automaton]
    for other in automata[1:]:
        yield Conflict(automata[0], "excludes", other)
    chosen = {module.name for module in modules}.union(flags)
    for module in modules:
        yield from (Conflict(module.name, "needs", n) for n in module.needs if n not in chosen)
        yield from (Conflict(module.name, "excludes", n) for n in module.excludes if n in chosen)
        for first, second in module.keeps_apart:
            if first in chosen and second in chosen:
                yield Conflict(first, "excludes", second, because_of=module.name)
        if module.players and players not in (None, module.players):
            yield Conflict(module.name, "players", str(module.players))


class Own(Generic[S, N]):
    """A module's typed access to its own state and numbers, which the core holds untyped.

    Each module makes one, as in `Own[ItsState, ItsNumbers]("its-name")`.
    """

    def __init__(self, name: str) -> None:
        self.name = name

    def in_play(self, position: Position) -> bool:
        return self.name in position.state.setup.modules

    def numbers(self, box: Box) -> N:
        """Its printed numbers, with the host's corrections."""
        return cast(N, box.numbers[self.name])

    def state(self, position: Position) -> S:
        return cast(S, position.state.modules[self.name])

    def keep(self, position: Position, state: S) -> None:
        """Replaces its state."""
        position.state.modules[self.name] = state

    def update(self, position: Position, **changes: object) -> None:
        """Changes some fields of its state."""
        self.keep(position, replace(self.state(position), **changes))


T = TypeVar("T")


def with_item(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    """The tuple with the item at this index replaced."""
    return (*items[:index], item, *items[index + 1 :])


def without(items: tuple[T, ...], *gone: T) -> tuple[T, ...]:
    """The tuple with every occurrence of these items left out."""
    return tuple(item for item in items if item not in gone)
