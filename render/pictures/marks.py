"""What a run of events has changed, in the terms that the pictures highlight."""

from collections import Counter
from collections.abc import Iterable

from engine import events as ev
from engine.actions.time_travel import WARP_GOODS
from engine.box import Box
from engine.goods import Goods
from engine.terms import ASSETS, WarpTile

# For these the events tell the whole change, so that its size can be shown as well.
_COUNTED = (*ASSETS, "morale")


class Marks:
    """Keys that are pairs begin with a seat."""

    def __init__(self, box: Box, events: Iterable[ev.Event]) -> None:
        # How often a Worker was placed on a space, or its Free Action used.
        self.used: Counter[tuple[int, str]] = Counter()
        # Tiles just built or revealed.
        self.tiles: set[str] = set()
        self.last_built: tuple[int, str] | None = None
        self.anomalies: set[tuple[int, int]] = set()
        self.warps: set[tuple[int, WarpTile]] = set()
        self.collapsed: set[str] = set()
        self._changes: Counter[tuple[int, str]] = Counter()
        self._touched: set[tuple[int, str]] = set()
        for event in events:
            if event.visible_to(None):
                self._note(box, event)

    def change(self, seat: int, what: str) -> int:
        """The net change in an asset or in Morale."""
        return self._changes[seat, what]

    def changed(self, seat: int, what: str) -> bool:
        return (seat, what) in self._touched or bool(self.change(seat, what))

    def _touch(self, seat: int, *things: str) -> None:
        self._touched.update((seat, thing) for thing in things)

    def _count(self, seat: int, goods: Goods, sign: int) -> None:
        for good, count in goods:
            if good in _COUNTED:
                self._changes[seat, good] += sign * count
            else:
                self._touch(seat, good)

    def _note(self, box: Box, event: ev.Event) -> None:
        match event:
            case ev.Gained(seat, goods):
                self._count(seat, goods, +1)
            case ev.Paid(seat, goods):
                self._count(seat, goods, -1)
            case ev.Placed(seat, space, worker):
                self.used[seat, space] += 1
                self._touch(seat, worker, *(["exosuit"] if space in box.spaces else []))
            case ev.FreeActionUsed(seat, space):
                self.used[seat, space] += 1
            case ev.PhaseBegan(phase="clean_up"):
                self.used.clear()
            case ev.Built(seat, tile):
                self.tiles.add(tile)
                self.last_built = seat, tile
            case ev.BuildingRevealed(tile) | ev.SuperprojectRevealed(superproject=tile):
                self.tiles.add(tile)
            case ev.Collapsed(spaces):
                self.collapsed.update(spaces)
            case ev.Warped(seat, tiles):
                self.warps.update((seat, tile) for tile in tiles)
                self._touch(seat, *(["exosuit"] if "exosuit" in tiles else []))
            case ev.Repaid(seat, tile):
                self._count(seat, WARP_GOODS[tile], -1)
                self._touch(seat, "time_travel")
            case ev.Untangled(seat, repaid):
                for tile in repaid:
                    self._count(seat, WARP_GOODS[tile], -1)
            case ev.Evacuated(seat, vp):
                self._count(seat, (("vp", vp),), +1)
                self._touch(seat, "evacuation")
            case ev.AnomalyPlaced(seat, spot) | ev.AnomalySealed(seat, spot):
                self.anomalies.add((seat, spot))
                self._touch(seat, "anomaly")
            case ev.ParadoxRolled(seat, paradoxes=rolled) if rolled:
                self._touch(seat, "paradox")
            case ev.PoweredUp(seat, exosuits) if exosuits:
                self._touch(seat, "exosuit")
            case ev.Refreshed(seat, woken) if woken:
                self._touch(seat, "workers")
            case ev.WorkerDied(seat, worker):
                self._touch(seat, worker)
            case ev.Researched(seat) | ev.BreakthroughsSpent(seat):
                self._touch(seat, "breakthroughs")
            case ev.FocusSet(seat):
                self._touch(seat, "focus")
