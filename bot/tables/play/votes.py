"""Keeping the votes on an undo or a hand-over. What a vote brings about is decided elsewhere."""

from typing import Literal

from bot.store.rows import Vote
from bot.tables.model.posts import NoticePost, VotePost
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Table


def open_vote(
    change: Change, topic: Literal["undo", "handover"], seat: int, target: int | None, asker: int
) -> Vote:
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


def still_open(table: Table, number: int) -> Vote | None:
    votes = table.row.votes if table.row.status == "playing" else []
    return next((vote for vote in votes if vote.number == number and not vote.passed), None)


def require_open(table: Table, number: int, topic: str) -> Vote:
    vote = still_open(table, number)
    if vote is None or vote.topic != topic:
        raise Refused(Why.VOTE_OVER)
    return vote


def on_undo(table: Table) -> Vote | None:
    return next((vote for vote in table.row.votes if vote.topic == "undo"), None)


def on_seat(table: Table, seat: int) -> Vote | None:
    return next((v for v in table.row.votes if (v.topic, v.seat) == ("handover", seat)), None)


def missing(table: Table, vote: Vote, now: int) -> list[int]:
    """An undo needs everyone. A hand-over waits for nobody who is leaving or long absent."""
    others = [n for n in table.humans() if n != vote.seat and n not in vote.ayes]
    if vote.topic == "undo":
        return others
    return [n for n in others if has_a_say(table, n, vote.opened_at, now)]


def concerned(table: Table, vote: Vote) -> list[int]:
    """The seats that must hear of it: those yet to answer, and one that stands to be lost."""
    at_stake = [vote.seat] if vote.topic == "handover" and vote.seat not in vote.ayes else []
    return at_stake + ([] if vote.passed else missing(table, vote, table.loaded_at))


def has_a_say(table: Table, number: int, asked_at: int, now: int) -> bool:
    seat = table.seats[number]
    return not seat.offered and not table.is_long_ago(min(asked_at, seat.waiting_since or now), now)


def lapse_undo(change: Change) -> None:
    if vote := on_undo(change.table):
        change.row.votes.remove(vote)
        change.remark("undo_lapsed", change.seats[vote.seat])


def keep_seat(change: Change, number: int) -> None:
    """A player who is back keeps their seat, even if the vote went against them."""
    if vote := on_seat(change.table, number):
        seat = change.seats[number]
        change.row.votes.remove(vote)
        if vote.passed:
            seat.offered, seat.offered_to = False, None
        change.post(NoticePost("seat_kept", seat.name, number))


def note_presence(change: Change, number: int) -> None:
    """Whoever asks or answers anything is not absent, however late their move is."""
    seat = change.seats[number]
    seat.waiting_since = seat.waiting_since and change.now
    keep_seat(change, number)
