"""Applying moves, playing for computers and from queues, and deciding who is told."""

import logging
from random import Random

from msgspec.structs import replace

from bot.store.rows import MoveRow, SnapshotRow
from bot.tables import queueing, reminders, votes
from bot.tables.posts import PanelPost, TurnPost, WaitingPost
from bot.tables.table import Change
from engine import Event
from engine.agents import AGENTS
from engine.events import PhaseBegan, TurnEnded, Unsealed, reveals
from engine.snapshot import encode, encode_events

log = logging.getLogger(__name__)


class Run:
    """One person's choices and all that follows without another's, as one commit."""

    def __init__(
        self,
        change: Change,
        present: int | None,
        *,
        afresh: bool = False,
        undone_by: str | None = None,
    ) -> None:
        """`afresh` is for a position that nobody has been asked about, or not since an undo."""
        self._change = change
        self._game = change.table.game
        # The seat whose player is looking at their panel, and so needs no ping.
        self._present = present
        self._afresh = afresh
        self._undone_by = undone_by
        self._waited_for = () if afresh else self._game.waiting()
        self._was_simultaneous = self._game.simultaneous and not afresh
        self._events: list[Event] = []
        self._played_unattended = False

    def apply(self, seat: int, key: str, *, queued: bool = False) -> None:
        self.record(seat, key, self._game.apply(seat, key), queued=queued)

    def record(
        self, seat: int | None, key: str, events: list[Event], *, queued: bool = False
    ) -> None:
        change, row = self._change, self._change.row
        votes.lapse_undo(change)
        row.head = row.last_move = row.last_move + 1
        revealing = any(map(reveals, events))
        closing = any(isinstance(event, TurnEnded | PhaseBegan | Unsealed) for event in events)
        closing = closing or seat not in self._game.waiting()
        user_id = waited = None
        if seat is not None:
            mover = change.seats[seat]
            user_id = mover.user_id
            if not queued:
                mover.last_move = row.head
            if closing and mover.turn_since is not None:
                waited = max(0, change.now - mover.turn_since) if user_id else None
                mover.turn_since = None
        change.commit.moves.append(
            MoveRow(row.head, seat, key, user_id, encode_events(events), change.now, queued, waited)
        )
        change.table.snapshot = self._game.save()
        # These are the positions that an undo or the log can return to.
        kept = revealing or (closing and not self._only_sealed(events))
        change.commit.snapshots.append(SnapshotRow(row.head, change.table.snapshot, kept))
        if revealing:
            row.revealed_through = row.head
        if revealing or queued or user_id is None or self._game.simultaneous:
            row.settled_through = row.head
        queueing.drop_upset(change, events)
        self._events += events

    @staticmethod
    def _only_sealed(events: list[Event]) -> bool:
        return bool(events) and not any(event.visible_to(None) for event in events)

    def finish(self) -> None:
        self._play_unattended()
        if not self._change.commit.moves and not self._afresh:
            return
        if self._was_simultaneous and not self._happened(Unsealed):
            self._note_who_is_missing()
            return
        if self._was_simultaneous:
            self._change.post(WaitingPost((), self._change.row.told_through))
        self._ask_anew()

    def _happened(self, *kinds: type[Event]) -> bool:
        return any(isinstance(event, kinds) for event in self._events)

    def _play_unattended(self) -> None:
        def in_order() -> list[int]:
            # Computers first, so that their picks do not depend on who has queued one.
            return sorted(self._game.waiting(), key=lambda n: not self._change.seats[n].agent)

        while any(map(self._play_for, in_order())):
            self._played_unattended = True

    def _play_for(self, seat: int) -> bool:
        if self._change.seats[seat].agent:
            self.apply(seat, self._computer_choice(seat))
        elif queued := queueing.due(self._change, seat):
            queueing.mark_played(self._change.seats[seat], queued, self._change.row.last_move + 1)
            self.apply(seat, queued.plan.key, queued=True)
        else:
            return False
        return True

    def _computer_choice(self, seat: int) -> str:
        row, view = self._change.row, self._game.view(seat)
        # Keyed by the position, so that an undo cannot fish for another reply.
        random = Random(f"{row.seed}/agent/".encode() + encode(view.position))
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
            reminders.stop_waiting(self._change.seats[seat])
        if waiting != self._waited_for:
            self._change.post(WaitingPost(waiting, self._change.row.told_through))

    def _ask_anew(self) -> None:
        change, waiting = self._change, self._game.waiting()
        ping = []
        for number, seat in enumerate(change.seats):
            seat.prompt += 1
            if number not in waiting:
                reminders.stop_waiting(seat)
            elif reminders.wait_for(change, number, present=number == self._present):
                ping.append(number)
        if self._game.over:
            change.row.status = "finished"
        opening = change.row.told_through < 0
        picture = self._happened(TurnEnded, PhaseBegan) or opening or self._undone_by is not None
        handed_on = any(seat != self._present for seat in waiting)
        if picture or handed_on or self._happened(Unsealed) or self._played_unattended:
            queueing.drop_lapsed(change)
            self._drop_request_to_end()
            self._tell_channel(picture, tuple(ping))

    def _drop_request_to_end(self) -> None:
        """A turn by someone who has not agreed to end the game is their answer."""
        seats = self._change.seats
        mover = None if self._present is None else seats[self._present]
        if mover and self._happened(TurnEnded) and not (mover.wants_end_since or mover.offered):
            self._change.decline_to_end(mover)

    def _tell_channel(self, picture: bool, ping: tuple[int, ...]) -> None:
        change, row = self._change, self._change.row
        table = change.table
        for seat in () if table.in_dm else self._game.waiting():
            prefers_dm = seat in ping and table.preferences_of(seat).ping_by_dm
            if prefers_dm or (self._game.secret and table.asks_by_dm):
                change.post(PanelPost(seat, row.head, change.seats[seat].prompt))
        change.post(TurnPost(row.told_through, row.head, picture, ping, self._undone_by))
        row.told_through = row.settled_through = row.head
        if snapshots := change.commit.snapshots:
            snapshots[-1] = replace(snapshots[-1], kept=True)
