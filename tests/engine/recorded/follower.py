"""Keeps a game's place in its record.

One `apply` can run through several recorded steps. So a follower is both the game's luck and a
listener to its events: it serves each step's own chance, and compares as each step ends.
"""

from collections.abc import Callable, Iterable, Sequence
from copy import copy
from typing import Any

from engine import Event, Game, Setup
from engine.components.chance import MINE_CARDS, RECRUIT_CARDS
from engine.events import (
    BuildingRevealed,
    Copied,
    ParadoxRolled,
    PhaseBegan,
    SuperprojectRevealed,
    Untangled,
)
from engine.model.goods import bundle
from engine.model.luck import T
from tests.engine.recorded.public import public_state
from tests.engine.recorded.record import SETUP, Json, Mismatch, Record, differences

# Where the record has another name for a phase or a die.
_PHASES = {"action_rounds": "action", "ended": "untangle"}
_DICE = {"treasure": "samira_draw"}
# A record need not have a step for these when nothing happens in them.
_MAY_BE_LEFT_OUT = ("paradox", "untangle")


class _Listener(list[Event]):
    """Stands in for a position's list of events, to hear each one as it happens."""

    def __init__(self, hear: Callable[[Event], None]) -> None:
        self._hear = hear

    def append(self, event: Event) -> None:
        super().append(event)
        self._hear(event)


class Follower:
    def __init__(self, record: Record) -> None:
        self.record = record
        self.phase = "setup"
        self._enter(SETUP)
        seats = record.setup["seats"]
        sides = {seat["side"].lower() for seat in seats}
        if len(sides) != 1:
            raise self.mismatch("all players must use the same side")
        paths = tuple(seat["path"] for seat in seats)
        self.game = Game(Setup(players=len(seats), paths=paths, side=sides.pop()), self)

    @property
    def step(self) -> Json:
        return self.record.step(self.index)

    def mismatch(self, *problems: str) -> Mismatch:
        return self.record.mismatch(self.index, *problems)

    def after(self, seat: int, key: str) -> "Follower":
        """A follower that has made one more choice. Raises `Mismatch` if it leaves the record."""
        twin = copy(self)
        twin.moved = True
        twin.game = self.game.copy(twin)
        twin.game.position.events = _Listener(twin._hear)
        twin.game.apply(seat, key)
        if twin.game.over or (twin.moved and twin._at_a_new_turn()):
            twin._end_step()
        return twin

    def _at_a_new_turn(self) -> bool:
        options = self.game.options(self.game.waiting()[0])
        return "pass" in options or options[0].startswith("power:")

    def _enter(self, index: int) -> None:
        self.index = index
        # Whether a choice has been made in this step.
        self.moved = False
        self._chance: tuple[Json, ...] = tuple(self.step.get("chance", ()))
        self._events: tuple[Event, ...] = ()

    def _hear(self, event: Event) -> None:
        if isinstance(event, PhaseBegan):
            self._end_step()
            self.phase = _PHASES.get(event.phase, event.phase)
        else:
            self._events += (event,)

    def _end_step(self) -> None:
        ours = public_state(self.game.position.state)
        if self.phase != self.step["phase"]:
            unchanged = ours == self.record.state_after(self.index - 1)
            if self.phase in _MAY_BE_LEFT_OUT and unchanged and not self._heard(ParadoxRolled):
                return
            raise self.mismatch(f"our game is in phase {self.phase}")
        problems = [
            *differences("state", self.record.state_after(self.index), ours),
            *differences("full state", self.step.get("state", ours), ours),
            *self._history_differences(),
        ]
        if problems:
            raise self.mismatch(*problems)
        self._enter(self.index + 1)

    def _heard(self, kind: type) -> list[Any]:
        return [event for event in self._events if isinstance(event, kind)]

    def _history_differences(self) -> Iterable[str]:
        """What a step says happened, where the state after it might not show."""
        if self.index == SETUP:
            return
        move, chance = self.step.get("move", {}), self.step.get("chance", ())
        recorded = {
            "copied": [str(c["copy"]) for c in move.get("choices", ()) if "copy" in c],
            "buildings": sorted(str(c["building"]) for c in chance if c.get("building")),
            "superprojects": [c["superproject"] for c in chance if c.get("superproject")],
            "paradox_rolls": sorted((c["tile"], c["seat"]) for c in chance if "paradox_die" in c),
            "repaid": sorted(
                (seat, tile) for seat, tiles in enumerate(move.get("repaid", ())) for tile in tiles
            ),
            "unused_chance": [],
        }
        ours = {
            "copied": [e.action for e in self._heard(Copied)],
            "buildings": sorted(e.building for e in self._heard(BuildingRevealed)),
            "superprojects": [e.superproject for e in self._heard(SuperprojectRevealed)],
            "paradox_rolls": sorted((e.era, e.seat) for e in self._heard(ParadoxRolled)),
            "repaid": sorted((e.seat, tile) for e in self._heard(Untangled) for tile in e.repaid),
            # Buildings and Superprojects are drawn in the setup's order, and checked above.
            "unused_chance": [c for c in self._chance if not {"building", "superproject"} & {*c}],
        }
        yield from differences("step", recorded, ours)

    # engine.Luck

    def roll(self, die: str, seat: int, count: int, faces: Sequence[T]) -> T:
        name = _DICE.get(die, die)
        rolls = [c for c in self._chance if name in c and c.get("seat", seat) == seat]
        return self._first(f"{die} of seat {seat}", self._use(name, rolls), faces)

    def draw(self, deck: str, items: Sequence[T]) -> T:
        return self._first(deck, self._order_of(deck), items)

    def _order_of(self, deck: str) -> Sequence[Any]:
        """What the record says a deck yields, in order. Those not in the deck are passed over."""
        setup = self.record.setup
        drawn = [c for c in self._chance if deck in c]
        match deck:
            case "evacuation":
                return [seat["evacuation"] for seat in setup["seats"]]
            case "breakthrough":
                seats = setup["state"]["seats"].values()
                return [tile for seat in seats for tile in seat["breakthroughs"]]
            case "endgame":
                return setup["endgame_cards"]
            case "superproject":
                return setup["superprojects"]
            case "capital_tile":
                return self._use(deck, sorted(drawn, key=lambda c: c["space"]))
            case "recruit_card":
                cards = [bundle(card) for card in self._use(deck, drawn)]
                return [i for i, card in enumerate(RECRUIT_CARDS) if card in cards]
            case "mine_card":
                cards = [tuple(card) for card in self._use(deck, drawn)]
                return [i for i, card in enumerate(MINE_CARDS) if card in cards]
        return setup["building_stacks"].get(deck, ())

    def _use(self, name: str, entries: list[Json]) -> list[Any]:
        """The outcome of the first of these entries, if any, which is then used up."""
        if not entries:
            return []
        at = self._chance.index(entries[0])
        self._chance = self._chance[:at] + self._chance[at + 1 :]
        return [entries[0][name]]

    def _first(self, source: str, wanted: Sequence[Any], possible: Sequence[T]) -> T:
        by_name = {str(outcome): outcome for outcome in possible}
        for outcome in map(str, wanted):
            if outcome in by_name:
                return by_name[outcome]
        raise self.mismatch(f"chance: we need {source} from {list(by_name)}, recorded {wanted}")
