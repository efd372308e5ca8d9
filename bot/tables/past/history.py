"""The moves that stand in a game, and the ways in which they fall into turns."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Self

from bot.store.rows import MoveRow, RemarkRow
from engine import Event, Unreadable
from engine.events import PhaseBegan, Sealed, SeatEvent, Unsealed, ends_turn_or_picks, reveals
from engine.snapshot import decode_events


def readable_events(stored: bytes) -> list[Event]:
    """A move's stored events, or none if they are damaged. That only leaves a gap in the story."""
    try:
        return decode_events(stored)
    except Unreadable:
        return []


@dataclass(frozen=True, repr=False)
class PastMove:
    """A move that stands. It may be a sealed pick, so only `public_events` leave this package."""

    row: MoveRow
    events: Sequence[Event]
    # Whether the position after it is stored for good.
    kept: bool

    @property
    def public_events(self) -> list[Event]:
        return [event for event in self.events if event.visible_to(None)]

    @property
    def by_hand(self) -> bool:
        """Whether a person made it there and then, and not a computer or the queue."""
        return self.row.user_id is not None and not self.row.queued

    @property
    def had_an_increment(self) -> bool:
        """Whether it finished a person's turn, which at a table with a clock adds to their time."""
        return bool(self.row.user_id) and (self.row.waited is not None or self.row.queued)

    def is_news_to(self, seat: int) -> bool:
        """Whether it is another person's choice, or shows what a caretaker would do in the seat."""
        if self.row.seat == seat:
            return self.row.in_place_of is not None
        return self.row.user_id is not None and not self.row.automatic

    @property
    def reveals(self) -> bool:
        return any(map(reveals, self.events))

    def has(self, *kinds: type[Event]) -> bool:
        return any(isinstance(event, kinds) for event in self.events)


@dataclass(frozen=True)
class Stretch:
    """The public events of some moves in a row."""

    events: list[Event]
    # The indices of those that a caretaker brought about for its seat.
    by_caretaker: set[int] = field(default_factory=set)

    @classmethod
    def of(cls, moves: Sequence[PastMove], caretaken_before: Collection[int] = ()) -> Self:
        """What a seat does is put down to whoever made its latest move in that phase."""
        stretch, caretaken = cls([]), set[int | None](caretaken_before)
        for move in moves:
            if move.row.in_place_of is None:
                caretaken.discard(move.row.seat)
            else:
                caretaken.add(move.row.seat)
            for event in move.public_events:
                if isinstance(event, PhaseBegan):
                    caretaken.clear()
                elif isinstance(event, SeatEvent) and event.seat in caretaken:
                    stretch.by_caretaker.add(len(stretch.events))
                stretch.events.append(event)
        return stretch


@dataclass
class Turn:
    """What happened up to a position that can be shown, and the remarks made after it."""

    through: int
    era: int
    events: list[Event] = field(default_factory=list)
    remarks: list[RemarkRow] = field(default_factory=list)
    # The seats for which a caretaker moved in it.
    caretaken: set[int | None] = field(default_factory=set)


@dataclass(frozen=True)
class UndoPoint:
    """A position that a player may want to return to."""

    move: int
    era: int
    # The public events of the player's own turn from there.
    own_events: Sequence[Event]
    crosses_reveal: bool
    crosses_others: bool

    @property
    def free(self) -> bool:
        return not (self.crosses_reveal or self.crosses_others)


class History:
    """All the moves that stand in one game, with the remarks of its log."""

    def __init__(self, moves: list[MoveRow], kept: set[int], remarks: list[RemarkRow]) -> None:
        self.moves = [
            PastMove(row, readable_events(row.events), row.number in kept) for row in moves
        ]
        self._remarks = remarks
        # The Era in which the game stood after each move.
        self._eras: list[int] = []
        era = 1
        for move in self.moves:
            era = max([era, *(e.era for e in move.events if isinstance(e, PhaseBegan))])
            self._eras.append(era)

    def after(self, number: int) -> list[PastMove]:
        return [move for move in self.moves if move.row.number > number]

    def turns(self) -> list[Turn]:
        """The moves grouped as the log tells them."""
        turns: list[Turn] = []
        events: list[Event] = []
        caretaken: set[int | None] = set()
        for move, following, era in zip(
            self.moves, [*self.moves[1:], None], self._eras, strict=True
        ):
            events += move.public_events
            if move.row.in_place_of is not None:
                caretaken.add(move.row.seat)
            goes_on = following is not None and self._carries_on(move, following)
            if events and (following is None or (move.kept and not goes_on)):
                turns.append(Turn(move.row.number, era, events, caretaken=caretaken))
                events, caretaken = [], set()
        for remark in self._remarks:
            earlier = [turn for turn in turns if turn.through <= remark.after_move]
            (earlier or turns)[-1].remarks.append(remark)
        return turns

    @staticmethod
    def _carries_on(move: PastMove, following: PastMove) -> bool:
        """Whether the following move is part of the same turn."""
        same_seat = move.row.seat == following.row.seat
        return same_seat and not any(map(ends_turn_or_picks, move.events))

    def era_ends(self) -> list[int]:
        """The move of the last stored position in each Era that another has followed."""
        last = {era: m.row.number for m, era in zip(self.moves, self._eras, strict=True) if m.kept}
        return [last[era] for era in range(1, self._eras[-1])]

    def undo_points(self, seat: int) -> list[UndoPoint]:
        """Where the seat could go back to, latest first.

        That is before each of its turns and picks, and after each roll in them.
        """
        points = []
        for start, own in self._own_stretches(seat):
            if self.moves[start - 1].kept:
                undone = self.moves[start:]
                point = UndoPoint(
                    self.moves[start - 1].row.number,
                    self._eras[start - 1],
                    [event for move in own for event in move.public_events],
                    crosses_reveal=any(move.reveals for move in undone),
                    crosses_others=any(move.is_news_to(seat) for move in undone),
                )
                points.append(point)
        return points[::-1]

    def _own_stretches(self, seat: int) -> Iterator[tuple[int, list[PastMove]]]:
        """Each run of the seat's moves that is undone as one, with the index at which it begins.

        A pick that is still sealed is none: its owner can just change it.
        """
        start = 1
        for index, move in enumerate(self.moves[1:], start=1):
            following = self.moves[index + 1] if index + 1 < len(self.moves) else None
            if move.has(Sealed):
                ends = move.has(Unsealed)
            else:
                ends = following is None or move.reveals or not self._carries_on(move, following)
            if ends:
                stretch = self.moves[start : index + 1]
                if any(one.row.seat == seat and one.row.user_id is not None for one in stretch):
                    yield start, stretch
                start = index + 1
