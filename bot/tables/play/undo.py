"""Taking moves back: freely, or with everyone's consent.

Each function that decides on an undo returns the `Rewind` to carry out, if there is one.
"""

from dataclasses import dataclass

from bot.store.rows import Vote
from bot.tables.model import consent
from bot.tables.model.posts import NoticePost
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person
from bot.tables.past.history import History, PastMove, UndoPoint
from bot.tables.play import empty_turns, queueing, reminders, silence, time_banks, turns, votes
from bot.tables.play.reseeding import replace_old_hands
from bot.tables.play.run import Run
from engine.events import Sealed


@dataclass(frozen=True)
class Rewind:
    """An undo that has been decided on: back to the position after `move`."""

    move: int
    # The seat that wants it, unless a referee does.
    seat: int | None
    free: bool
    # The seat whose press set it off.
    present: int | None
    # The seats that never answered the request.
    silent: tuple[int, ...] = ()
    referee: Person | None = None


def _points(
    change: Change, history: History, person: Person, seat: int, prompt: int
) -> list[UndoPoint]:
    turns.require_current(change.table, person, seat, prompt)
    change.table.require_running()
    if not (points := history.undo_points(seat)):
        raise Refused(Why.NOTHING_TO_UNDO)
    return points


def take_back(change: Change, history: History, person: Person, seat: int, prompt: int) -> Rewind:
    """Takes back the player's latest turn, or as much of it as came after its last roll."""
    latest = _points(change, history, person, seat, prompt)[0]
    # Whoever has just sealed a pick may mean that, and must not lose the turn before it unasked.
    if not latest.free or change.table.has_picked(seat):
        raise Refused(Why.UNDO_NEEDS_CONSENT)
    return Rewind(latest.move, seat, free=True, present=seat)


def ask(
    change: Change, history: History, person: Person, seat: int, prompt: int, move: int
) -> Rewind | None:
    """Asks the table to go back to a move, in place of any earlier request. Computers agree.

    Asking for the same again counts the answers again.
    """
    points = _points(change, history, person, seat, prompt)
    point = next((point for point in points if point.move == move), None)
    if point is None:
        raise Refused(Why.STALE)
    if point.free or not consent.asked_about_undo(change.table, seat):
        return Rewind(move, seat, point.free, present=seat)
    votes.note_presence(change, seat)
    earlier = votes.on_undo(change.table)
    if earlier and (earlier.seat, earlier.target) == (seat, move):
        return _count(change, earlier, seat)
    votes.lapse_undo(change, "replaced")
    votes.open_vote(change, "undo", seat, move, asker=seat)
    change.remark("undo_asked", change.seats[seat])
    return None


def answer(change: Change, person: Person, number: int, *, agree: bool) -> Rewind | None:
    """Counts a player's answer to a request to undo. A no from whoever asked withdraws it."""
    change.table.require_running()
    voter = change.table.require_seat(person.id)
    vote = votes.require_open(change.table, number, "undo")
    votes.note_presence(change, voter)
    if not agree and voter == vote.seat:
        votes.close(change, vote, "withdrawn")
        change.remark("undo_withdrawn", change.seats[voter])
        change.post(NoticePost("undo_withdrawn", change.table.name_of(change.seats[voter])))
        return None
    if not agree:
        votes.close(change, vote, "refused", by=voter)
        change.remark("undo_refused", change.seats[voter])
        change.post(NoticePost("undo_refused", change.table.name_of(change.seats[voter])))
        return None
    return _count(change, vote, voter)


def _count(change: Change, vote: Vote, voter: int) -> Rewind | None:
    """Counts a yes, and decides on the undo once none is missing."""
    vote.ayes = sorted({*vote.ayes, voter})
    if consent.needed_for(change.table, vote):
        return None
    asked = consent.asked_about_undo(change.table, vote.seat)
    silent = tuple(number for number in asked if number not in vote.ayes)
    votes.close(change, vote, "unanswered" if silent else "agreed")
    assert vote.target is not None
    return Rewind(vote.target, vote.seat, free=False, present=voter, silent=silent)


def carry_out(change: Change, history: History, rewind: Rewind, snapshot: bytes) -> None:
    """Returns the game to an earlier position.

    Each die's count goes back with the position, so nothing is rolled anew.
    """
    row, asker = change.row, rewind.referee or change.seats[rewind.seat or 0]
    name = change.table.name_of(asker)
    undone = history.after(rewind.move)
    standing = history.moves[: -len(undone)]
    # A turn that the channel has not heard of is taken back as quietly as it was made.
    public = not rewind.free or rewind.move < row.told_through
    votes.lapse_undo(change)
    if rewind.present is not None:
        votes.note_presence(change, rewind.present)
    for number in rewind.silent:
        silence.tell(change, number, "undone")
    held_for = _held_for(change, rewind, undone)
    change.commit.taken_back += [move.row.number for move in undone]
    turns.restore(change, rewind.move, snapshot)
    row.told_through, row.settled_through = min(row.told_through, rewind.move), rewind.move
    row.revealed_through = max((move.row.number for move in standing if move.reveals), default=0)
    if rewind.referee:
        change.remark("referee_rewound", asker)
        change.post(NoticePost("referee_rewound", name))
    elif public:
        change.remark("undone" if rewind.free else "undo_agreed", asker)
    for number, seat in enumerate(change.seats):
        own = [move.row.number for move in standing if move.row.seat == number and move.by_hand]
        seat.last_move = max(own, default=-1)
        lost = [move for move in undone if move.row.seat == number]
        by_hand = number == rewind.seat or any(move.by_hand for move in lost)
        picks = [move.row.number for move in lost if move.has(Sealed)]
        queueing.rewind(change, number, picks, own_move_undone=by_hand)
        if any(move.row.queued for move in lost):
            empty_turns.forget_pass(seat)
        if public:
            reminders.stop_waiting(seat)
        if number == rewind.seat:
            time_banks.note_undone(seat, sum(move.had_an_increment for move in lost))
        else:
            time_banks.refund_turn(seat)
        if number == rewind.seat and rewind.free:
            reminders.reopen_turn(seat, change.now, held_for)
    # A referee's own notice has named them.
    undone_by = "" if rewind.referee else name
    run = Run(change, rewind.present, afresh=True, undone_by=undone_by if public else None)
    replace_old_hands(change, run)
    run.finish()


def _held_for(change: Change, rewind: Rewind, undone: list[PastMove]) -> int:
    """For how long the asker has had the turn. Else it could be held for ever, by undoing it."""
    since = change.seats[rewind.seat or 0].clocks.turn_since or change.now
    own = (move.row.waited or 0 for move in undone if move.row.seat == rewind.seat)
    return change.now - since + sum(own)
