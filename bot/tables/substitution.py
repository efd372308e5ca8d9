"""Handing over a seat in a game that has begun: by its player's wish, or by vote."""

from bot.store.rows import Vote
from bot.tables import lobby, play, reminders, votes
from bot.tables.posts import NoticePost
from bot.tables.refusals import Refused, Why
from bot.tables.table import Change, Person, Table


def _require_unseated(table: Table, user_id: int | None) -> None:
    if user_id is not None and table.seat_of(user_id) is not None:
        raise Refused(Why.SUBSTITUTE_SEATED)


def offer_seat(change: Change, person: Person, to: int | None = None) -> None:
    """The seat stays its player's until someone takes it, and they may play on meanwhile."""
    change.table.require_playing()
    number = change.table.require_seat(person.id)
    _require_unseated(change.table, to)
    seat = change.seats[number]
    if vote := votes.on_seat(change.table, number):
        change.row.votes.remove(vote)
    if (seat.offered, seat.offered_to) != (True, to):
        seat.offered, seat.offered_to = True, to
        change.post(NoticePost("seat_offered", seat.name, number))


def is_absent(table: Table, number: int, now: int) -> bool:
    seat = table.seats[number]
    return seat.user_id is not None and table.is_long_ago(seat.waiting_since, now)


def ask_to_replace(change: Change, person: Person, number: int, to: int | None) -> None:
    """Asking counts as a yes. Asking again, for the same substitute, only counts again."""
    table = change.table
    table.require_playing()
    asker = table.require_seat(person.id)
    _require_unseated(table, to)
    if not is_absent(table, number, change.now):
        raise Refused(Why.NOT_ABSENT)
    vote = votes.on_seat(table, number)
    if vote and vote.target != to:
        change.row.votes.remove(vote)
        vote = None
    _count(change, vote or votes.open_vote(change, "handover", number, to, asker), asker)


def answer(change: Change, person: Person, number: int, *, agree: bool) -> None:
    voter = change.table.require_seat(person.id)
    vote = votes.require_open(change.table, number, "handover")
    # Whoever answers is not absent, however late their move is.
    seat = change.seats[voter]
    seat.waiting_since = seat.waiting_since and change.now
    if agree:
        _count(change, vote, voter)
    else:
        votes.keep_seat(change, vote.seat)


def _count(change: Change, vote: Vote, voter: int) -> None:
    vote.ayes = sorted({*vote.ayes, voter})
    if not vote.passed and (
        voter == vote.seat or not votes.missing(change.table, vote, change.now)
    ):
        seat = change.seats[vote.seat]
        vote.passed, seat.offered, seat.offered_to = True, True, vote.target
        change.post(NoticePost("seat_voted_free", seat.name, vote.seat, ping=(vote.seat,)))


def _offered_seat(table: Table, wanted: int | None, taker: int) -> int:
    """With several on offer, the one that is meant for this person comes first."""
    table.require_playing()
    offered = [n for n, seat in enumerate(table.seats) if seat.offered and wanted in (None, n)]
    if not offered:
        raise Refused(Why.ALREADY_STARTED if wanted is None else Why.SEAT_GONE)
    named = [n for n in offered if table.seats[n].offered_to == taker]
    free = [n for n in offered if table.seats[n].offered_to is None]
    return (named or free or offered)[0]


def take_seat(change: Change, person: Person, wanted: int | None = None) -> None:
    own = change.table.seat_of(person.id)
    if own is not None and not (change.seats[own].offered and wanted in (None, own)):
        raise Refused(Why.ALREADY_SEATED)
    number = _offered_seat(change.table, wanted if own is None else own, person.id)
    seat = change.seats[number]
    if own is not None:
        _withdraw_offer(change, number)
        change.post(NoticePost("seat_kept", seat.name, number))
    elif seat.offered_to in (None, person.id):
        _hand_over(change, number, person.id, person.name, person.username)
    else:
        raise Refused(Why.SEAT_PROMISED)
    if seat.waiting_since:
        reminders.wait_for(change, number, present=True)


def seat_computer(change: Change, person: Person, wanted: int) -> None:
    """Only a player who stays may ask, so that a person is always left at the table."""
    number = _offered_seat(change.table, wanted, person.id)
    if change.table.require_seat(person.id) == number:
        raise Refused(Why.NOT_YOURS_TO_GIVE)
    _hand_over(change, number, None, lobby.computer_name(change.table), "")
    play.wake_computers(change)


def _withdraw_offer(change: Change, number: int) -> None:
    change.seats[number].offered, change.seats[number].offered_to = False, None
    if vote := votes.on_seat(change.table, number):
        change.row.votes.remove(vote)


def _hand_over(change: Change, number: int, user_id: int | None, name: str, username: str) -> None:
    """Nothing that the last player planned, agreed to or was told stays with the seat."""
    seat = change.seats[number]
    _withdraw_offer(change, number)
    votes.lapse_undo(change)
    for vote in change.row.votes:
        vote.ayes = [voter for voter in vote.ayes if voter != number]
    change.remark("seat_taken", name, seat.name)
    seat.user_id, seat.name, seat.username = user_id, name, username
    seat.agent = None if user_id else lobby.COMPUTER_AGENT
    seat.queue, seat.mail, seat.wants_end_since, seat.turn_since = [], [], None, None
    change.post(NoticePost("seat_taken", name, number))
