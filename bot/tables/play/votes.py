"""Keeping the votes on an undo or a hand-over. Who has a say in one is decided in `consent.py`."""

from typing import Literal

from bot.store.rows import Vote
from bot.tables.model import consent
from bot.tables.model.posts import Matter, NoticePost, Outcome, VotePost
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Table
from bot.tables.play import silence


def open_vote(
    change: Change, topic: Literal["undo", "handover"], seat: int, target: int | None, asker: int
) -> Vote:
    """Puts a question to the table. Asking counts as a yes."""
    row = change.row
    row.votes_held += 1
    vote = Vote(
        number=row.votes_held,
        topic=topic,
        seat=seat,
        target=target,
        ayes=[asker],
        opened_at=change.now,
    )
    row.votes.append(vote)
    change.post(VotePost(vote.number))
    return vote


def matter_of(vote: Vote) -> Matter:
    """What a message about the vote asks. One on a seat becomes an offer when it passes."""
    return Matter("offer" if vote.passed else vote.topic, vote.seat)


def close(change: Change, vote: Vote, outcome: Outcome, by: int = 0) -> None:
    """Ends a vote, and has its messages say how."""
    change.row.votes.remove(vote)
    if not vote.passed:
        change.settle(matter_of(vote), outcome, by)


def still_open(table: Table, number: int) -> Vote | None:
    """The vote with this number, or None if it has passed, failed or lapsed."""
    if table.row.status != "playing":
        return None
    return next((v for v in table.row.votes if v.number == number and not v.passed), None)


def require_open(table: Table, number: int, topic: str) -> Vote:
    vote = still_open(table, number)
    if vote is None or vote.topic != topic:
        raise Refused(Why.VOTE_OVER)
    return vote


def on_undo(table: Table) -> Vote | None:
    return next((vote for vote in table.row.votes if vote.topic == "undo"), None)


def on_seat(table: Table, seat: int) -> Vote | None:
    return next((v for v in table.row.votes if (v.topic, v.seat) == ("handover", seat)), None)


def concerned(table: Table, vote: Vote) -> list[int]:
    """The seats that must hear of a vote: one that stands to be lost, and those yet to answer."""
    seats = []
    if vote.topic == "handover" and vote.seat not in vote.ayes:
        seats.append(vote.seat)
    if not vote.passed:
        seats += consent.needed_for(table, vote)
    return seats


def lapse_undo(change: Change, outcome: Outcome = "lapsed") -> None:
    """Drops the open request to undo, if there is one."""
    if vote := on_undo(change.table):
        close(change, vote, outcome)
        change.remark("undo_lapsed", change.seats[vote.seat])


def keep_seat(change: Change, number: int) -> None:
    """Ends any vote on the seat of a player who is back, even if it went against them."""
    if vote := on_seat(change.table, number):
        seat = change.seats[number]
        close(change, vote, "kept")
        if vote.passed:
            end_offer(change, number, "kept")
        change.post(NoticePost("seat_kept", change.table.name_of(seat), number))


def end_offer(change: Change, number: int, outcome: Outcome) -> None:
    """Takes a seat off offer, if it is on offer."""
    seat = change.seats[number]
    if seat.offered:
        change.settle(Matter("offer", number), outcome)
    seat.offered, seat.offered_to = False, None


def note_presence(change: Change, number: int) -> None:
    """Counts a player who moves, asks or answers as present, however late their turn is."""
    silence.note_word(change, number)
    keep_seat(change, number)
