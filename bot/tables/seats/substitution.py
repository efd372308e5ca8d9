"""Handing over a seat in a game that has begun: by its player's wish, or by vote."""

from msgspec.structs import replace

from bot.store.rows import SeatRow, Vote
from bot.tables.model import consent
from bot.tables.model.posts import Matter, NoticePost, Outcome
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person, Table
from bot.tables.play import reminders, silence, time_banks, turns, votes
from bot.tables.play.thinking import DEFAULT_LEVEL
from bot.tables.seats import caretaking, lobby


def require_no_other_seat(table: Table, number: int, user_id: int | None) -> None:
    """Refuses someone who has or once had another seat: they know its secrets."""
    earlier = (user_id in seat.former_users for n, seat in enumerate(table.seats) if n != number)
    if user_id is not None and (table.seat_of(user_id) is not None or any(earlier)):
        raise Refused(Why.SUBSTITUTE_SEATED)


def offer_seat(change: Change, person: Person, to: int | None = None) -> None:
    """Offers the person's seat, to anyone or to one user. They may play on until it is taken."""
    change.table.require_playing()
    number = change.table.require_seat(person.id)
    require_no_other_seat(change.table, number, to)
    seat = change.seats[number]
    if vote := votes.on_seat(change.table, number):
        votes.close(change, vote, "agreed")
    if (seat.offered, seat.offered_to) != (True, to):
        votes.end_offer(change, number, "replaced")
        seat.offered, seat.offered_to = True, to
        silence.note_word(change, number)
        change.post(NoticePost("seat_offered", change.table.name_of(seat), number))


def is_open_to_a_vote(table: Table, number: int) -> bool:
    """Whether the seat's player is absent, and nothing has been done about that yet."""
    is_taken_up = consent.is_leaving(table, number) or votes.on_seat(table, number)
    return consent.is_absent(table, number) and not is_taken_up


def ask_to_replace(change: Change, person: Person, number: int, to: int | None) -> None:
    """Opens the vote on an absent player's seat, with the asker's yes.

    Asking again only counts the votes again, unless it names someone else to take the seat.
    """
    table = change.table
    table.require_playing()
    asker = table.require_seat(person.id)
    require_no_other_seat(table, number, to)
    if number == asker or not consent.is_absent(table, number):
        raise Refused(Why.NOT_ABSENT)
    votes.note_presence(change, asker)
    vote = votes.on_seat(table, number)
    recount = vote and to is None and asker in vote.ayes and not vote.passed
    if vote and vote.target != to and not recount:
        if vote.passed:
            withdraw_offer(change, number, "replaced")
        else:
            votes.close(change, vote, "replaced")
        vote = None
    _count(change, vote or votes.open_vote(change, "handover", number, to, asker), asker)


def start_vote(change: Change, person: Person, number: int) -> None:
    """Opens that vote from a button, which may be old, unless the seat is being dealt with."""
    table = change.table
    is_taken_up = table.seats[number].offered or votes.on_seat(table, number)
    if is_open_to_a_vote(table, number) or not is_taken_up:
        ask_to_replace(change, person, number, None)


def require_vote(table: Table, person: Person, number: int) -> Vote:
    """The open vote with this number. Its seat's player can answer until the seat is taken."""
    own = votes.on_seat(table, table.require_seat(person.id))
    if own and own.number == number and table.is_open:
        return own
    return votes.require_open(table, number, "handover")


def answer(change: Change, person: Person, number: int, *, agree: bool) -> None:
    vote = require_vote(change.table, person, number)
    voter = change.table.require_seat(person.id)
    if not (agree and voter == vote.seat):
        votes.note_presence(change, voter)
    if agree:
        _count(change, vote, voter)
    else:
        votes.keep_seat(change, vote.seat)


def _count(change: Change, vote: Vote, voter: int) -> None:
    """Counts a yes, and offers the seat once none is missing."""
    seat = change.seats[vote.seat]
    vote.ayes = sorted({*vote.ayes, voter})
    willing = voter == vote.seat
    if not willing and not consent.is_absent(change.table, vote.seat):
        votes.keep_seat(change, vote.seat)
    elif not vote.passed and (willing or not consent.needed_for(change.table, vote)):
        all_agree = willing or set(change.table.humans()) <= {vote.seat, *vote.ayes}
        change.settle(Matter("handover", vote.seat), "agreed" if all_agree else "unanswered")
        votes.end_offer(change, vote.seat, "replaced")
        vote.passed, seat.offered, seat.offered_to = True, True, vote.target
        ping = () if willing else (vote.seat,)
        change.post(NoticePost("seat_voted_free", change.table.name_of(seat), vote.seat, ping))
        if not willing:
            silence.tell(change, vote.seat, "offered")


def _offered_seat(table: Table, wanted: int | None, taker: int) -> int:
    """The seat on offer that is wanted, or of several the one that is meant for this person."""
    table.require_playing()
    offered = [n for n, seat in enumerate(table.seats) if seat.offered and wanted in (None, n)]
    if not offered:
        raise Refused(Why.ALREADY_STARTED if wanted is None else Why.SEAT_GONE)
    named = [n for n in offered if table.seats[n].offered_to == taker]
    free = [n for n in offered if table.seats[n].offered_to is None]
    return (named or free or offered)[0]


def take_seat(change: Change, person: Person, wanted: int | None = None) -> None:
    """Seats a newcomer in a seat on offer, or gives a player their own back."""
    own = change.table.seat_of(person.id)
    if own is not None and change.seats[own].has_caretaker and wanted in (None, own):
        change.table.require_playing()
        withdraw_offer(change, own, "kept")
        silence.note_word(change, own)
        caretaking.end(change, own)
        return
    if own is not None and not (change.seats[own].offered and wanted in (None, own)):
        raise Refused(Why.ALREADY_SEATED)
    number = _offered_seat(change.table, wanted if own is None else own, person.id)
    seat = change.seats[number]
    if own is not None:
        withdraw_offer(change, number, "kept")
        change.post(NoticePost("seat_kept", change.table.name_of(seat), number))
    elif seat.offered_to in (None, person.id):
        require_no_other_seat(change.table, number, person.id)
        _hand_over(change, number, person.id, person.name, person.username)
    else:
        raise Refused(Why.SEAT_PROMISED)
    silence.note_word(change, number)
    if own is None:
        reminders.spare_ping(change, number)


def seat_computer(change: Change, person: Person, wanted: int) -> None:
    """Gives a seat on offer to a computer, at the wish of a player who stays.

    A player who was voted absent may yet come back, so their seat only gets a caretaker.
    """
    number = _offered_seat(change.table, wanted, person.id)
    own = change.table.require_seat(person.id)
    if own == number or own not in change.table.humans():
        raise Refused(Why.NOT_YOURS_TO_GIVE)
    if change.seats[number].offered_to is not None:
        raise Refused(Why.SEAT_PROMISED)
    votes.note_presence(change, own)
    if votes.on_seat(change.table, number) is None:
        give_to_computer(change, number)
    elif change.seats[number].has_caretaker:
        raise Refused(Why.SEAT_GONE)
    else:
        caretaking.begin(change, number)
        silence.tell(change, number, "caretaker")
    turns.wake_computers(change, present=own)
    reminders.spare_ping(change, own)


def give_to_computer(change: Change, number: int) -> None:
    _hand_over(change, number, None, lobby.computer_name(change.table), "")


def withdraw_offer(change: Change, number: int, outcome: Outcome) -> None:
    """Ends any offer of the seat, and any vote on it."""
    votes.end_offer(change, number, outcome)
    if vote := votes.on_seat(change.table, number):
        votes.close(change, vote, outcome)


def seat_unasked(change: Change, number: int, heir: Person) -> None:
    """Gives the seat to someone who has not asked for it, and calls them, by DM until they come."""
    _hand_over(change, number, heir.id, heir.name, heir.username, ping=(number,))
    reminders.stop_waiting(change.seats[number])
    silence.count_from_now(change, number)
    change.seats[number].unconfirmed = change.seats[number].outside = True


def _hand_over(
    change: Change,
    number: int,
    user_id: int | None,
    name: str,
    username: str,
    ping: tuple[int, ...] = (),
) -> None:
    """Gives the seat to someone else, and tells the table."""
    table, seat = change.table, change.seats[number]
    if (by_vote := votes.on_seat(table, number)) and by_vote.passed and user_id:
        silence.tell(change, number, "taken")
    heir = SeatRow(user_id=user_id, name=name, username=username)
    notice = NoticePost("seat_taken", table.name_of(heir), number, ping, table.name_of(seat))
    before = replace(seat)
    change_player(change, number, user_id, name, username)
    change.remark("seat_taken", heir, before)
    change.post(notice)


def change_player(
    change: Change, number: int, user_id: int | None, name: str, username: str
) -> None:
    """Seats a person or a computer, without anything that the last player planned or was told."""
    seat = change.seats[number]
    withdraw_offer(change, number, "taken")
    if seat.has_caretaker:
        change.settle(Matter("caretaker", number), "taken")
    votes.lapse_undo(change)
    change.drop_wish_to_end(seat)
    for vote in change.row.votes:
        vote.ayes = [voter for voter in vote.ayes if voter != number]
    change.row.casual |= consent.never_took_part(seat)
    comes_back = user_id in seat.former_users
    reminders.change_hands(seat, comes_back=comes_back)
    if not comes_back:
        time_banks.give_one_turn(change.table, seat)
    if seat.user_id:
        seat.former_users.append(seat.user_id)
    seat.user_id, seat.name, seat.username = user_id, name, username
    seat.agent = None if user_id else DEFAULT_LEVEL
    seat.queue, seat.mail, seat.outside, seat.unconfirmed = [], [], False, False
