"""Moves made in advance: queuing and cancelling them, and dropping those that no longer hold."""

from collections.abc import Collection, Sequence

from bot.store.rows import Letter, Queued, SeatRow
from bot.tables.model.posts import LetterPost
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change
from engine import Event, IllegalMove
from engine.forecasts import planning


def pending(seat: SeatRow) -> list[Queued]:
    """The seat's queued moves that have not been played yet."""
    return [queued for queued in seat.queue if queued.played_as is None]


def add(change: Change, number: int, key: str) -> None:
    """Queues a move, in place of any that was queued of its kind."""
    if change.seats[number].has_caretaker:
        raise Refused(Why.CARETAKER_PLAYS)
    try:
        plan = planning.plan(change.table.view(number), key)
    except IllegalMove:
        raise Refused(Why.CANNOT_QUEUE) from None
    seat = change.seats[number]
    cancel(change, number, [plan.kind])
    seat.queue.append(Queued(plan))
    seat.mail = [letter for letter in seat.mail if letter.about != plan.kind]


def cancel(change: Change, number: int, kinds: Collection[str]) -> bool:
    """Takes the moves of these kinds out of the queue, and returns whether there were any."""
    seat = change.seats[number]
    cancelled = [queued for queued in pending(seat) if queued.plan.kind in kinds]
    seat.queue = [queued for queued in seat.queue if queued not in cancelled]
    return bool(cancelled)


def write_to(change: Change, number: int, letters: Sequence[Letter]) -> None:
    """Tells a seat's player something in private: by DM, and on their panel until they move."""
    seat = change.seats[number]
    if letters and seat.user_id is not None:
        about = {letter.about for letter in letters}
        seat.mail = [*(letter for letter in seat.mail if letter.about not in about), *letters]
        change.post(LetterPost(seat.user_id, tuple(letters)))


def _drop(change: Change, number: int, letters: Sequence[Letter]) -> None:
    cancel(change, number, [letter.about for letter in letters])
    write_to(change, number, letters)


def _drop_lapsed_of(change: Change, number: int) -> None:
    if waiting := pending(change.seats[number]):
        view = change.table.view(number)
        lapses = [(queued.plan.kind, planning.lapse(view, queued.plan)) for queued in waiting]
        _drop(change, number, [Letter(kind, why) for kind, why in lapses if why])


def drop_lapsed(change: Change) -> None:
    """Drops every queued move that no longer holds, and tells its owner why."""
    for number, seat in enumerate(change.seats):
        if change.table.game.over:
            seat.queue.clear()
        _drop_lapsed_of(change, number)


def drop_after_anomalies(change: Change, events: Sequence[Event]) -> None:
    """Drops the queued moves of each seat that has just gained an Anomaly."""
    for number in planning.upset_seats(events):
        kinds = [queued.plan.kind for queued in pending(change.seats[number])]
        _drop(change, number, [Letter(kind, "anomaly") for kind in kinds])


def due(change: Change, number: int) -> Queued | None:
    """The seat's answer to the question now before it, if it has queued one that still holds."""
    seat = change.seats[number]
    if not pending(seat):
        return None
    view = change.table.view(number)
    asked = [queued for queued in pending(seat) if planning.is_asked(view, queued.plan.kind)]
    if asked:
        _drop_lapsed_of(change, number)
    return next((queued for queued in asked if queued in seat.queue), None)


def mark_played(seat: SeatRow, queued: Queued, move: int) -> None:
    """Notes which move a queued one became, so that an undo can queue it again.

    Earlier ones of its kind are forgotten, as no undo can queue two together.
    """
    seat.queue = [q for q in seat.queue if q is queued or q.plan.kind != queued.plan.kind]
    queued.played_as = move


def rewind(change: Change, number: int, picks: Collection[int], *, own_move_undone: bool) -> None:
    """Puts back in the queue what an undo took back from it, unless its owner's play was undone.

    `picks` are the seat's undone moves that were sealed. Queued or not, they are discarded.
    """
    seat = change.seats[number]
    seat.queue = [queued for queued in seat.queue if queued.played_as not in picks]
    returning = [queued for queued in seat.queue if (queued.played_as or -1) > change.row.head]
    # What was queued for the Era after makes way.
    void = []
    for queued in returning:
        if cancel(change, number, [queued.plan.kind]):
            void.append(queued.plan.kind)
    for queued in returning:
        queued.played_as = None
    for queued in pending(seat):
        retracted = own_move_undone and (queued in returning or queued.plan.kind == "pass")
        if retracted or planning.lapse(change.table.view(number), queued.plan) == "era":
            cancel(change, number, [queued.plan.kind])
            void.append(queued.plan.kind)
    letters = [Letter(kind, "undone") for kind in dict.fromkeys(void)]
    if picks:
        letters.insert(0, Letter("pick", "undone"))
    write_to(change, number, letters)
