"""Applying moves, playing the computers' seats, and deciding what the channel is told."""

import logging
from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from bot.store.rows import MoveRow, SnapshotRow
from bot.tables.posts import NoticePost, SecretPost, TurnPost, WaitingPost
from bot.tables.refusals import Refused, Why
from bot.tables.table import Change, Person, Table
from engine import Event, IllegalMove
from engine.agents import AGENTS
from engine.events import PhaseBegan, TurnEnded, Unsealed, reveals
from engine.snapshot import encode_events

log = logging.getLogger(__name__)

# Whoever has just acted gets no ping, but may have put the phone down, or never got their panel.
NUDGE_SECONDS = 10 * 60


def require_prompt(table: Table, person: Person, seat: int, prompt: int) -> None:
    """Whether a press is this person's answer to the question now before their seat."""
    table.require_playing()
    if table.require_seat(person.id) != seat:
        raise Refused(Why.NOT_YOUR_SEAT)
    if table.seats[seat].prompt != prompt:
        raise Refused(Why.STALE)
    if not table.game.options(seat):
        raise Refused(Why.NOT_YOUR_TURN)


def move(change: Change, person: Person, seat: int, prompt: int, keys: Sequence[str]) -> None:
    """Makes all of the choices in turn, or none."""
    require_prompt(change.table, person, seat, prompt)
    run = _Run(change, present=seat)
    for key in keys:
        try:
            run.apply(seat, key)
        except IllegalMove:
            # Not chained: the key may be a secret pick, and this could reach a log.
            raise Refused(Why.ILLEGAL) from None
    run.finish()


def open_game(change: Change, author: Person) -> None:
    run = _Run(change, present=change.table.seat_of(author.id), opening=True)
    run.record(None, "", change.table.game.opening)
    run.finish()


def wake_computers(change: Change) -> None:
    """Lets a computer that has just taken a seat answer, if the game waits for it."""
    _Run(change, present=None).finish()


def step_back(change: Change, seat: int, earlier_move: int, earlier_snapshot: bytes) -> None:
    change.commit.taken_back.append(change.row.head)
    change.row.head = earlier_move
    change.table.snapshot = earlier_snapshot
    del change.table.game
    change.seats[seat].prompt += 1
    change.seats[seat].nudge_at = change.now + NUDGE_SECONDS


def nudge(change: Change) -> None:
    for number, seat in enumerate(change.seats):
        if seat.nudge_at is not None and seat.nudge_at <= change.now:
            seat.nudge_at = None
            if change.table.is_open:
                change.post(NoticePost("nudge", seat.name, ping=(number,)))


class _Run:
    """One person's choices and the computers' answers to them, as one commit."""

    def __init__(self, change: Change, present: int | None, opening: bool = False) -> None:
        self._change = change
        self._game = change.table.game
        # The seat whose player is looking at their panel, and so needs no ping.
        self._present = present
        self._opening = opening
        self._waited_for = () if opening else self._game.waiting()
        self._was_simultaneous = self._game.simultaneous and not opening
        self._events: list[Event] = []

    def apply(self, seat: int, key: str) -> None:
        self.record(seat, key, self._game.apply(seat, key))

    def record(self, seat: int | None, key: str, events: list[Event]) -> None:
        change, row = self._change, self._change.row
        row.head = row.last_move = row.last_move + 1
        user_id = None
        if seat is not None:
            change.seats[seat].last_move = row.head
            user_id = change.seats[seat].user_id
        change.commit.moves.append(
            MoveRow(row.head, seat, key, user_id, encode_events(events), change.now)
        )
        change.table.snapshot = self._game.save()
        kept = any(isinstance(event, TurnEnded) for event in events)
        change.commit.snapshots.append(SnapshotRow(row.head, change.table.snapshot, kept))
        if user_id is None or self._game.simultaneous or any(map(reveals, events)):
            row.settled_through = row.head
        self._events += events

    def finish(self) -> None:
        self._play_computers()
        if not self._change.commit.moves:
            return
        if self._was_simultaneous and not self._happened(Unsealed):
            self._note_who_is_missing()
            return
        if self._was_simultaneous:
            self._change.post(WaitingPost(()))
        self._ask_anew()

    def _happened(self, *kinds: type[Event]) -> bool:
        return any(isinstance(event, kinds) for event in self._events)

    def _play_computers(self) -> None:
        seats = self._change.seats
        while (seat := next((s for s in self._game.waiting() if seats[s].agent), None)) is not None:
            self.apply(seat, self._computer_choice(seat))

    def _computer_choice(self, seat: int) -> str:
        row, view = self._change.row, self._game.view(seat)
        random = Random(f"{row.seed}/agent/{row.last_move}")
        try:
            return AGENTS[self._change.seats[seat].agent or ""](view, random)
        except Exception:
            # A faulty agent must not cost a person the move that woke it.
            log.exception("game %d: the computer failed and plays at random", row.id)
            return random.choice(view.options())

    def _note_who_is_missing(self) -> None:
        """The question stays open, and so do its prompts. A changed pick posts nothing."""
        waiting = self._game.waiting()
        for seat in set(self._waited_for) - set(waiting):
            self._change.seats[seat].waiting_since = self._change.seats[seat].nudge_at = None
        if waiting != self._waited_for:
            self._change.post(WaitingPost(waiting))

    def _ask_anew(self) -> None:
        change, waiting = self._change, self._game.waiting()
        for number, seat in enumerate(change.seats):
            seat.prompt += 1
            seat.waiting_since = change.now if number in waiting else None
            unpinged = number == self._present and number in waiting and not self._game.secret
            seat.nudge_at = change.now + NUDGE_SECONDS if unpinged else None
        if self._game.over:
            change.row.status = "finished"
        ping = tuple(seat for seat in waiting if seat != self._present)
        picture = self._happened(TurnEnded, PhaseBegan) or self._opening
        if picture or ping or self._happened(Unsealed) or self._computer_moved():
            self._drop_request_to_end()
            self._tell_channel(picture, ping)

    def _drop_request_to_end(self) -> None:
        """A turn by someone who has not agreed to end the game is their answer."""
        seats = self._change.seats
        mover = None if self._present is None else seats[self._present]
        if mover and self._happened(TurnEnded) and not (mover.wants_end_since or mover.offered):
            self._change.decline_to_end(mover)

    def _computer_moved(self) -> bool:
        return any(move.user_id is None for move in self._change.commit.moves)

    def _tell_channel(self, picture: bool, ping: tuple[int, ...]) -> None:
        change, row = self._change, self._change.row
        if self._game.secret:
            for seat in self._game.waiting():
                change.post(SecretPost(seat, row.head))
        change.post(TurnPost(row.told_through, row.head, picture, ping))
        row.told_through = row.settled_through = row.head
        change.commit.snapshots[-1] = replace(change.commit.snapshots[-1], kept=True)
