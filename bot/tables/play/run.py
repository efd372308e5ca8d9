"""Applying moves, playing from queues, and deciding who is told."""

from msgspec.structs import replace

from bot.store.rows import MoveRow, RunRow, SeatRow, SnapshotRow
from bot.tables.model.posts import PanelPost, TurnPost, WaitingPost
from bot.tables.model.table import Change
from bot.tables.play import empty_turns, queueing, reminders, time_banks, votes
from engine import Event
from engine.events import PhaseBegan, TurnEnded, Unsealed, ends_turn_or_picks, reveals
from engine.snapshot import encode_events


class Run:
    """The moves from one person's press until a person is asked again, told as one message.

    Queued moves, passes on empty turns and computers' turns are part of it. It is committed and
    left off whenever a computer has to think, and a later change takes it up.
    """

    def __init__(
        self,
        change: Change,
        present: int | None,
        *,
        afresh: bool = False,
        undone_by: str | None = None,
    ) -> None:
        """Takes up the table's unfinished run, or begins one.

        `present` is the seat whose player is looking at their panel. `afresh` is for a position
        that nobody has been asked about: the opening, or one that an undo has returned to.
        """
        self._change = change
        self._game = game = change.table.game
        if afresh:
            self._run = RunRow(present=present, afresh=True, undone_by=undone_by)
            if undone_by is not None:
                self._run.taken_back = tuple(change.commit.taken_back)
        else:
            self._run = change.row.run or RunRow(
                present=present, waited_for=game.waiting(), was_simultaneous=game.simultaneous
            )
        # Whether the last move finished its seat's turn, or answered its question.
        self.turn_is_over = False
        # The seat whose pass is put off, so that its player can still undo.
        self._held: int | None = None

    def computer_to_move(self) -> int | None:
        return next((n for n in self._game.waiting() if self._change.seats[n].agent), None)

    def apply(self, seat: int, key: str, *, queued: bool = False) -> None:
        self.record(seat, key, self._game.apply(seat, key), queued=queued)

    def record(
        self, seat: int | None, key: str, events: list[Event], *, queued: bool = False
    ) -> None:
        """Stores a move that the game has taken, and the position after it."""
        change, row = self._change, self._change.row
        votes.lapse_undo(change)
        row.head = row.last_move = row.last_move + 1
        self.turn_is_over = any(map(ends_turn_or_picks, events)) or seat not in self._game.waiting()
        move = MoveRow(row.head, seat, key, None, encode_events(events), change.now, queued)
        if seat is not None:
            move = self._credit(move, change.seats[seat])
            self._run.played_unattended |= queued or move.user_id is None
        change.commit.moves.append(move)

        revealing = any(map(reveals, events))
        change.table.snapshot = self._game.save()
        # These are the positions that an undo or the log can return to.
        kept = revealing or (self.turn_is_over and not self._only_sealed(events))
        change.commit.snapshots.append(SnapshotRow(row.head, change.table.snapshot, kept))
        if revealing:
            row.revealed_through = row.head
        if revealing or queued or move.user_id is None or self._game.simultaneous:
            row.settled_through = row.head
        queueing.drop_after_anomalies(change, events)
        self._note_what_happened(events)

    def _credit(self, move: MoveRow, mover: SeatRow) -> MoveRow:
        """The move, with who made it and, if it closes a turn, how long the game waited."""
        waited = reminders.end_turn(mover, self._change.now) if self.turn_is_over else None
        if mover.has_caretaker:
            # Its moves are news to the seat's player, whose own last move stays what it was.
            return replace(move, in_place_of=mover.user_id, waited=0 if self.turn_is_over else None)
        if not move.queued:
            mover.last_move = move.number
        if mover.user_id is None:
            return move
        # A pick that is changed was not waited for again.
        if waited is not None or (move.queued and self.turn_is_over):
            time_banks.add_increment(self._change.table, mover)
        return replace(move, user_id=mover.user_id, waited=waited)

    def _note_what_happened(self, events: list[Event]) -> None:
        run, kinds = self._run, set(map(type, events))
        run.moved = True
        run.turn_ended |= TurnEnded in kinds
        run.phase_began |= PhaseBegan in kinds
        run.unsealed |= Unsealed in kinds

    @staticmethod
    def _only_sealed(events: list[Event]) -> bool:
        return bool(events) and not any(event.visible_to(None) for event in events)

    def finish(self, *, watched: bool = True) -> None:
        """Plays what is queued, then hands over to a computer or tells the people who are next.

        `watched` is whether the player who set it off is still waiting for their panel.
        """
        run, row = self._run, self._change.row
        # Computers first, so that their picks do not depend on who has queued one.
        while self.computer_to_move() is None:
            waiting = self._game.waiting()
            if not any(self._play_queued(seat) or self._pass_if_empty(seat) for seat in waiting):
                break
        row.run = None if self.computer_to_move() is None else run
        if row.run:
            self._change.wakes_computers = True
            for number, seat in enumerate(self._change.seats):
                if number not in self._game.waiting():
                    reminders.stop_waiting(seat)
        if row.run or not (run.moved or run.afresh):
            return
        if run.was_simultaneous and not run.unsealed:
            self._note_who_is_missing()
            return
        if run.was_simultaneous:
            self._change.post(WaitingPost((), row.told_through))
        self._ask_anew(run.present if watched else None)

    def _play_queued(self, seat: int) -> bool:
        """Plays the seat's queued answer to this question, and returns whether it had one."""
        if queued := queueing.due(self._change, seat):
            queueing.mark_played(self._change.seats[seat], queued, self._change.row.last_move + 1)
            self.apply(seat, queued.plan.key, queued=True)
        return queued is not None

    def _pass_if_empty(self, seat: int) -> bool:
        """Passes if the seat's turn is empty and its player wishes it. Returns whether so."""
        table = self._change.table
        # A turn that was already waiting, or that an undo has asked for, is left to its player.
        if not (self._run.moved and empty_turns.wants_pass(table, seat)):
            return False
        if seat == self._run.present and empty_turns.would_cost_an_undo(table, seat):
            self._held = seat
            return False
        self.pass_for(seat)
        return True

    def pass_for(self, seat: int) -> None:
        """Passes in the player's place, and leaves word of it on their panel."""
        passer = self._change.seats[seat]
        empty_turns.forget_pass(passer)
        passer.mail.append(empty_turns.PASSED)
        self.apply(seat, "pass", queued=True)
        moves = self._change.commit.moves
        moves[-1] = replace(moves[-1], automatic=True)

    def _note_who_is_missing(self) -> None:
        """Updates who is still to pick. The prompts stay, and a changed pick posts nothing."""
        waiting = self._game.waiting()
        for seat in set(self._run.waited_for) - set(waiting):
            reminders.stop_waiting(self._change.seats[seat])
        if waiting != self._run.waited_for:
            self._change.post(WaitingPost(waiting, self._change.row.told_through))

    def _ask_anew(self, present: int | None) -> None:
        """Makes old buttons stale, starts the clocks, and tells the channel if there is news."""
        change, run, waiting = self._change, self._run, self._game.waiting()
        ping = []
        for number, seat in enumerate(change.seats):
            seat.prompt += 1
            if number not in waiting:
                reminders.stop_waiting(seat)
            elif number == self._held:
                reminders.wait_for(change, number, present=True)
                empty_turns.hold(seat)
            elif reminders.wait_for(change, number, present=number == present):
                ping.append(number)
        if self._game.over:
            change.row.status = "finished"
        opening = change.row.told_through < 0
        picture = run.turn_ended or run.phase_began or opening or run.undone_by is not None
        handed_on = any(seat != present for seat in waiting)
        if picture or handed_on or run.unsealed or run.played_unattended:
            queueing.drop_lapsed(change)
            self._tell_channel(picture, tuple(ping))

    def _tell_channel(self, picture: bool, ping: tuple[int, ...]) -> None:
        change, row, table = self._change, self._change.row, self._change.table
        for seat in self._game.waiting():
            prefers_dm = seat in ping and table.preferences_of(seat).ping_by_dm
            is_secret = self._game.secret and table.asks_by_dm
            if (prefers_dm or is_secret) and not table.in_dm:
                change.post(PanelPost(seat, row.head, change.seats[seat].prompt))
        undone_by, taken_back = self._run.undone_by, self._run.taken_back
        change.post(TurnPost(row.told_through, row.head, picture, ping, undone_by, taken_back))
        row.told_through = row.settled_through = row.head


def pass_empty_turn(change: Change, seat: int, *, present: bool = False) -> None:
    """Passes for a player whose wish it is, if the game is waiting for them on an empty turn."""
    table = change.table
    if change.row.run or not table.is_readable:
        return
    if table.paused or empty_turns.undo_is_asked(table):
        empty_turns.hold(change.seats[seat])
    elif empty_turns.wants_pass(table, seat):
        run = Run(change, present=seat if present else None)
        run.pass_for(seat)
        run.finish()


def make_held_passes(change: Change) -> None:
    """Makes the passes that have been held for long enough."""
    for seat in range(len(change.seats)):
        due_at = empty_turns.due_at(change.table, seat)
        if due_at is not None and due_at <= change.now:
            pass_empty_turn(change, seat)
