"""The games that are played, and what is kept of each."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from random import Random
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

from engine import Game, Setup
from engine.agents import AGENTS
from engine.events import Event, Sealed
from engine.model.state import State
from engine.model.terms import PATHS
from engine.modules.alternate_timeline import SlotFilled
from engine.modules.asset_draft import AssetsDrafted
from engine.modules.doomsday.steps import TrackerMoved, TrajectoryRolled
from engine.modules.guardians import GuardianEnlisted
from engine.modules.pioneers.venturing import AdventureRolled

E = TypeVar("E", bound=Event)

KEPT_EVENTS = (
    *(TrackerMoved, TrajectoryRolled, AdventureRolled),
    *(GuardianEnlisted, SlotFilled, AssetsDrafted),
)


class Played(NamedTuple):
    """A finished game, with those of its events that the checks read."""

    state: State
    scores: list[int]
    winners: tuple[int, ...]
    events: list[Event]

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]

    def edge(self, seat: int) -> float:
        """The score less the table's mean, so that what lifts everyone cancels out."""
        return self.scores[seat] - fmean(self.scores)

    def win(self, seat: int) -> float:
        return (seat in self.winners) / len(self.winners)


Games = Sequence[Played]


def play(agent: str, setup: Setup, seed: int) -> Played:
    game, random, events = Game(setup, seed), Random(seed), list[Event]()
    while waiting := game.waiting():
        key = AGENTS[agent](game.view(waiting[0]), random)
        for event in game.apply(waiting[0], key):
            if isinstance(event, KEPT_EVENTS) or (
                isinstance(event, Sealed) and key.startswith("asset:")
            ):
                events.append(event)
    scores = [score.total for score in game.scores()]
    return Played(game.position.state, scores, game.winners(), events)


def rotation(
    modules: tuple[str, ...], games: int, components: dict[str, Any] | None = None
) -> Iterator[Setup]:
    """So many setups at each number of players, going through the orders of Paths and the sides."""
    for players in (2, 3, 4):
        orders = list(permutations(PATHS, players))
        for number in range(games):
            # A stride that shares no factor with the count, so that a short run is varied too.
            lap, order = number // len(orders), orders[7 * number % len(orders)]
            yield Setup(
                players=players,
                paths=order,
                side="b" if (number + lap) % 2 else "a",
                modules=modules,
                components=components,
            )


def solo(modules: tuple[str, ...], games: int) -> Iterator[Setup]:
    for number in range(games):
        lap, path = divmod(number, len(PATHS))
        side: Any = "ab"[lap % 2]
        yield Setup(players=2, paths=(None, PATHS[path]), side=side, modules=modules)
