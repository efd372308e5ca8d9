"""What a run of events has changed, in the terms that the pictures highlight."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

from engine import events as ev
from engine.model.box import Box
from engine.model.goods import Goods
from engine.model.state import Stacks
from engine.model.terms import ASSETS, Row, WarpTile
from engine.rules.actions.time_travel import WARP_GOODS

# For these the events tell the whole change, so that its size can be shown as well.
_COUNTED = (*ASSETS, "morale")
# A new Era moves every Focus marker on, and "warp" stands for tiles laid in the present one.
_OF_ONE_ERA = ("focus", "warp")

E = TypeVar("E", bound=ev.Event)


class Marks:
    """The changes that some events made, which the pictures outline in white.

    Keys that are pairs begin with a seat.
    """

    def __init__(
        self,
        box: Box,
        events: Iterable[ev.Event],
        markers: Sequence[Callable[["Marks", ev.Event], None]],
    ) -> None:
        """`markers` are the modules' hooks, each of which is shown every public event."""
        # How often a Worker was placed on a space, or its Free Action used.
        self.used: Counter[tuple[int, str]] = Counter()
        # Tiles just built or revealed.
        self.tiles: set[str] = set()
        # By whom, oldest first.
        self.built: dict[str, int] = {}
        self.anomalies: set[tuple[int, int]] = set()
        self.warps: set[tuple[int, WarpTile]] = set()
        self.collapsed: set[str] = set()
        self.impact = False
        self.impact_moved = False
        self.pools = False
        # The seat, the Era and the tile.
        self.returned: list[tuple[int, int, WarpTile]] = []
        # By row, how many more buildings were built than were revealed.
        self._unreplaced: Counter[Row] = Counter()
        self._shifted = False
        self._changes: Counter[tuple[int, str]] = Counter()
        self._touched: set[tuple[int, str]] = set()
        self._events = [event for event in events if event.visible_to(None)]
        self._era_began = 0
        for index, event in enumerate(self._events):
            self._note(box, event)
            for mark in markers:
                mark(self, event)
            if isinstance(event, ev.PhaseBegan) and event.phase == "preparation":
                self._era_began = index

    def of(self, kind: type[E], *, this_era: bool = False) -> list[E]:
        """The events of one kind, perhaps only the present Era's. Modules mark theirs by this."""
        events = self._events[self._era_began if this_era else 0 :]
        return [event for event in events if isinstance(event, kind)]

    def change(self, seat: int, what: str) -> int:
        """The net change in an asset or in Morale."""
        return self._changes[seat, what]

    def changed(self, seat: int, what: str) -> bool:
        """Whether a seat's good, track or other holding has changed."""
        return (seat, what) in self._touched or bool(self.change(seat, what))

    def taken_back(self, seat: int, era: int) -> list[WarpTile]:
        """The Warp tiles that a seat has just taken off an Era."""
        return [tile for who, where, tile in self.returned if (who, where) == (seat, era)]

    def any_taken_back(self, era: int) -> bool:
        return any(where == era for _who, where, _tile in self.returned)

    def new_tops(self, row: Row, stacks: Stacks) -> tuple[str | None, str | None]:
        """The tops of the primary and the secondary stack, or None for one that is not new."""
        # No event tells of an uncovered building, but only the primary stack reveals another.
        # Once that stack is empty there is no telling, and nothing is marked.
        uncovered = stacks.top and (self._shifted or self._unreplaced[row] > 0)
        return (
            stacks.top if stacks.top in self.tiles else None,
            stacks.secondary[-1] if stacks.secondary and uncovered else None,
        )

    def touch(self, seat: int, *things: str) -> None:
        """Marks some of a seat's holdings as changed, by an amount that is not shown."""
        self._touched.update((seat, thing) for thing in things)

    def count(self, seat: int, goods: Goods, sign: int) -> None:
        """Marks goods as gained, with `sign` +1, or as given up, with -1."""
        for good, count in goods:
            if good in _COUNTED:
                self._changes[seat, good] += sign * count
            else:
                self.touch(seat, good)

    def _note(self, box: Box, event: ev.Event) -> None:
        match event:
            case ev.Gained(seat, goods):
                self.count(seat, goods, +1)
            case ev.Paid(seat, goods):
                self.count(seat, goods, -1)
            case ev.Placed(seat, space, worker):
                self.used[seat, space] += 1
                self.touch(seat, worker)
                if space in box.spaces:
                    self.touch(seat, "exosuit")
            case ev.SentOut(seat, space):
                self.used[seat, space] += 1
                self.touch(seat, "exosuit")
            case ev.FreeActionUsed(seat, space):
                self.used[seat, space] += 1
            case ev.PhaseBegan(phase="clean_up"):
                self.used.clear()
            case ev.PhaseBegan(phase="preparation"):
                self._shifted = True
                self._touched = {key for key in self._touched if key[1] not in _OF_ONE_ERA}
            case ev.PoolsFilled():
                self.pools = True
            case ev.Impact(slots_lost=lost):
                self.impact = True
                self._touched.update((seat, "exosuit") for seat, slots in enumerate(lost) if slots)
            case ev.Built(seat, tile):
                self.tiles.add(tile)
                self.built[tile] = seat
                if tile in box.buildings:
                    self._unreplaced[box.buildings[tile].row] += 1
            case ev.BuildingRevealed(tile):
                self.tiles.add(tile)
                self._unreplaced[box.buildings[tile].row] -= 1
            case ev.SuperprojectRevealed(superproject=tile):
                self.tiles.add(tile)
            case ev.Collapsed(spaces):
                self.collapsed.update(spaces)
            case ev.Warped(seat, tiles):
                self.warps.update((seat, tile) for tile in tiles)
                if "exosuit" in tiles:
                    self.touch(seat, "exosuit")
            case ev.Retrieved(seat, tile, era):
                self.returned.append((seat, era, tile))
            case ev.Repaid(seat, tile, era):
                self.returned.append((seat, era, tile))
                self.count(seat, WARP_GOODS[tile], -1)
                self.touch(seat, "time_travel")
            case ev.Untangled(seat, repaid):
                for tile in repaid:
                    self.count(seat, WARP_GOODS[tile], -1)
            case ev.Evacuated(seat, vp):
                self.count(seat, (("vp", vp),), +1)
                self.touch(seat, "evacuation")
            case ev.AnomalyPlaced(seat, spot) | ev.AnomalySealed(seat, spot):
                self.anomalies.add((seat, spot))
                self.touch(seat, "anomaly")
            case ev.AnomalyStruck(seat):
                self.touch(seat, "paradox")
            case ev.ParadoxRolled(seat, paradoxes=rolled) if rolled:
                self.touch(seat, "paradox")
            case ev.PoweredUp(seat, exosuits) if exosuits:
                self.touch(seat, "exosuit")
            case ev.Refreshed(seat, woken) if woken:
                self.touch(seat, "workers")
            case ev.WorkerDied(seat, worker):
                self.touch(seat, worker)
            case ev.Researched(seat) | ev.BreakthroughsSpent(seat):
                self.touch(seat, "breakthroughs")
            case ev.FocusSet(seat):
                self.touch(seat, "focus")
