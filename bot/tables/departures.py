"""Leaving a game that has begun, taking over its seat, and ending a game early."""

from bot.tables import lobby, play
from bot.tables.posts import NoticePost
from bot.tables.refusals import Refused, Why
from bot.tables.table import Change, Person, Table

# No vote waits for someone who has left their move, or the vote itself, for this long.
ABSENCE_SECONDS = 7 * 24 * 3600


def offer_seat(change: Change, person: Person) -> None:
    """The seat stays its player's until someone takes it, and they may play on meanwhile."""
    change.table.require_playing()
    seat = change.table.require_seat(person.id)
    if not change.seats[seat].offered:
        change.seats[seat].offered = True
        change.post(NoticePost("seat_offered", change.seats[seat].name, seat))


def _offered_seat(table: Table, wanted: int | None) -> int:
    table.require_playing()
    for number, seat in enumerate(table.seats):
        if seat.offered and wanted in (None, number):
            return number
    raise Refused(Why.ALREADY_STARTED if wanted is None else Why.SEAT_GONE)


def take_seat(change: Change, person: Person, wanted: int | None = None) -> None:
    own = change.table.seat_of(person.id)
    if own is not None and not (change.seats[own].offered and wanted in (None, own)):
        raise Refused(Why.ALREADY_SEATED)
    number = _offered_seat(change.table, wanted if own is None else own)
    _hand_over(change, number, person.id, person.name, person.username)


def seat_computer(change: Change, person: Person, wanted: int) -> None:
    """Only a player who stays may ask, so that a person is always left at the table."""
    number = _offered_seat(change.table, wanted)
    if change.table.require_seat(person.id) == number:
        raise Refused(Why.NOT_YOURS_TO_GIVE)
    _hand_over(change, number, None, lobby.computer_name(change.table), "")
    play.wake_computers(change)


def _hand_over(change: Change, number: int, user_id: int | None, name: str, username: str) -> None:
    seat = change.seats[number]
    seat.user_id, seat.name, seat.username = user_id, name, username
    seat.agent = None if user_id else lobby.COMPUTER_AGENT
    seat.offered, seat.wants_end_since = False, None
    seat.waiting_since = seat.waiting_since and change.now
    change.post(NoticePost("seat_taken", name, number))


def missing_consent(table: Table, now: int) -> list[int]:
    asked_at = min((s.wants_end_since for s in table.seats if s.wants_end_since), default=now)
    return [
        number
        for number in table.humans()
        if not (seat := table.seats[number]).offered
        and seat.wants_end_since is None
        and now - min(asked_at, seat.waiting_since or now) < ABSENCE_SECONDS
    ]


def end(change: Change, person: Person, *, manager: bool) -> None:
    """A manager ends a game at once. A player's request counts as their consent."""
    if change.row.status == "lobby":
        lobby.require_lobby(change.table, None if manager else person)
        lobby.close(change)
        return
    change.table.require_playing()
    if not manager:
        seat = change.seats[change.table.require_seat(person.id)]
        already_asked = change.table.asked_to_end
        seat.wants_end_since = seat.wants_end_since or change.now
        if missing := missing_consent(change.table, change.now):
            if not already_asked:
                change.post(NoticePost("end_asked", seat.name, ping=tuple(missing)))
            return
    change.row.status = "ended"
    change.post(NoticePost("ended", person.name))


def vote(change: Change, person: Person, *, to_end: bool) -> None:
    change.table.require_playing()
    voter = change.seats[change.table.require_seat(person.id)]
    if not change.table.asked_to_end:
        raise Refused(Why.NO_VOTE)
    if to_end:
        end(change, person, manager=False)
        return
    # Whoever answers is not absent, however late their move is.
    voter.waiting_since = voter.waiting_since and change.now
    change.decline_to_end(voter)
