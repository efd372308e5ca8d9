"""The story as news for one reader: ranked and folded to fit, never cut by age.

What must show is told first, in its tersest form. The room that is left then buys longer forms and
lesser lines, the most worthwhile first.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import IntEnum, auto

from render.catalogue import _
from render.words.hooks import Rank
from render.words.story import folds
from render.words.story.lines import Line

# Whether there is room for these lines.
Fits = Callable[[list[str]], bool]


class _Worth(IntEnum):
    """What room is spent on, the first before the second."""

    OCCASIONS = auto()
    EFFECTS = auto()
    OWN_LINES = auto()
    NOTABLE_DEEDS = auto()
    TALLIES = auto()
    PRESENT_ERA = auto()
    PAST_ERAS = auto()
    ROUTINE = auto()


@dataclass
class _Item:
    """A line as it is told so far, which may be not at all, and the longer ways to tell it."""

    text: str
    longer: dict[_Worth, str]
    rank: Rank
    # An Action that is not told is counted in its player's tally.
    action: Line | None = None


class Digest:
    """The news in these lines for the player in the seat `reader`, or with None for anyone.

    `headline` makes one text of an occasion's title and what is said of it.
    """

    def __init__(
        self,
        lines: Sequence[Line],
        reader: int | None,
        headline: Callable[[str, str], str],
        *,
        is_solo: bool = False,
    ) -> None:
        self._lines, self._reader, self._headline = lines, reader, headline
        self._folded = folds.fold_routine(lines, reader, is_solo=is_solo)

    def unfolded(self) -> list[str]:
        """Everything, as the log tells it."""
        return _split([self._titled(line, line.text()) for line in self._lines])

    def whole(self) -> list[str]:
        """Everything, with only the routine folded."""
        return _split([self._titled(line, line.text()) for line in self._folded])

    def abridged(self, fits: Fits) -> list[str]:
        """As much as fits, by rank and in the order of time."""
        lines = folds.fold_warps(self._folded, self._reader)
        draft = _Draft([self._item(line) for line in lines], self._reader)
        if not fits(draft.lines()):
            draft = _Draft(self._summed_up(), self._reader)
            draft.shrink(fits)
        draft.grow(fits)
        return draft.lines()

    def _titled(self, line: Line, text: str) -> str:
        return self._headline(line.title, text) if line.title else text

    def _item(self, line: Line) -> _Item:
        action = line if line.seat is not None and line.is_action else None
        whole = self._titled(line, line.text())
        if line.seat is not None and line.seat == self._reader:
            if action and line.rank < Rank.NOTABLE:
                return _Item("", {_Worth.OWN_LINES: whole}, line.rank, action)
            worth = _Worth.EFFECTS if line.rank >= Rank.ESSENTIAL else _Worth.OWN_LINES
            return _Item(line.text(explained=False), {worth: whole}, Rank.ESSENTIAL)
        longer = {
            _Worth.EFFECTS: self._titled(line, line.text(Rank.ESSENTIAL)),
            _Worth.NOTABLE_DEEDS: self._titled(line, line.text(Rank.NOTABLE)),
            self._worth_of_whole(line): whole,
        }
        tersest = self._titled(line, line.text(Rank.ESSENTIAL, explained=False))
        return _Item(tersest, longer, line.rank, action)

    def _worth_of_whole(self, line: Line) -> _Worth:
        if line.rank == Rank.ROUTINE:
            return _Worth.ROUTINE
        return _Worth.PRESENT_ERA if line.era == self._lines[-1].era else _Worth.PAST_ERAS

    def _summed_up(self) -> list[_Item]:
        """For a very long absence: what befell the table, and then one line for each player."""
        items = [
            _Item(
                self._titled(line, folds.tersest_occasion(line)).rstrip(),
                {_Worth.OCCASIONS: self._titled(line, line.text())},
                line.rank,
            )
            for line in folds.occasions(self._lines)
        ]
        # Translators: A heading over one line for each player, which covers several Eras.
        items.append(_Item("", {_Worth.OCCASIONS: _("In all this time:")}, Rank.ROUTINE))
        for seat in sorted({line.seat for line in self._lines if line.seat is not None}):
            own = [line for line in self._lines if line.seat == seat]
            if summaries := folds.summaries(own, self._reader):
                counted, named, whole = summaries
                longer = {_Worth.EFFECTS: named, _Worth.OWN_LINES: whole}
                rank = Rank.ESSENTIAL if seat == self._reader else Rank.NOTABLE
                items.append(_Item(counted, longer, rank))
        return items


class _Draft:
    """The news while it is being fitted to its room."""

    def __init__(self, items: list[_Item], reader: int | None) -> None:
        self._items, self._reader = items, reader
        # The Eras in which rivals' untold Actions get a tally. The reader's always do.
        self._tallied: set[int] = set()

    def lines(self) -> list[str]:
        texts = [item.text for item in self._items]
        untold: dict[tuple[int, int | None], dict[int, Line]] = defaultdict(dict)
        for place, item in enumerate(self._items):
            if (action := item.action) and not item.text:
                untold[action.era, action.seat][place] = action
        for (era, seat), actions in untold.items():
            if era in self._tallied or seat == self._reader:
                texts[min(actions)] = folds.tally(list(actions.values()), self._reader)
        return _split(texts)

    def grow(self, fits: Fits) -> None:
        """Spends the room that is left. Among things of equal worth the later come first."""
        for worth in _Worth:
            if worth == _Worth.TALLIES:
                self._add_tallies(fits)
            for item in reversed(self._items):
                before, item.text = item.text, item.longer.get(worth, item.text)
                if item.text != before and not fits(self.lines()):
                    item.text = before
                    break

    def _add_tallies(self, fits: Fits) -> None:
        for era in sorted({item.action.era for item in self._items if item.action}, reverse=True):
            self._tallied.add(era)
            if not fits(self.lines()):
                self._tallied.remove(era)
                break

    def shrink(self, fits: Fits) -> None:
        """Drops whole lines, the lowest in rank first, where not even their tersest forms fit."""
        for item in sorted(self._items, key=lambda item: item.rank):
            if fits(self.lines()):
                break
            item.text, item.longer = "", {}


def _split(texts: list[str]) -> list[str]:
    return [line for text in texts if text for line in text.split("\n")]
