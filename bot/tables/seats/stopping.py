"""Pausing a game, and ending one early."""

from bot.tables.model.posts import NoticePost
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person, Table
from bot.tables.play import reminders, turns, votes
from bot.tables.seats import lobby


def _require_say(table: Table, person: Person, manager: bool) -> int | None:
    """The person's seat, which a manager need not have."""
    return table.seat_of(person.id) if manager else table.require_seat(person.id)


def pause(change: Change, person: Person, *, manager: bool) -> None:
    change.table.require_running()
    if (own := _require_say(change.table, person, manager)) is not None:
        votes.note_presence(change, own)
    change.row.paused_at = change.now
    change.remark("paused", person)
    change.post(NoticePost("paused", person.name))


def resume(change: Change, person: Person, *, manager: bool) -> None:
    """The clocks go on from where they stopped, and whoever is to move is pinged."""
    table, paused_at = change.table, change.row.paused_at
    table.require_playing()
    own = _require_say(table, person, manager)
    if paused_at is None:
        raise Refused(Why.NOT_PAUSED)
    if not table.humans():
        raise Refused(Why.CARETAKER_PLAYS)

    def shifted(moment: int) -> int:
        return min(change.now, moment + change.now - paused_at)

    change.row.paused_at = None
    for vote in change.row.votes:
        vote.opened_at = shifted(vote.opened_at)
    ping = []
    for number, seat in enumerate(change.seats):
        seat.wants_end_since = seat.wants_end_since and shifted(seat.wants_end_since)
        seat.turn_since = seat.turn_since and shifted(seat.turn_since)
        if (since := seat.waiting_since) and not seat.agent:
            at_once = reminders.wait_for(change, number, present=number == own)
            if table.preferences_of(number).ping_by_dm:
                reminders.owe_pings(change, [number])
            elif at_once:
                ping.append(number)
            seat.waiting_since = shifted(since)
    change.remark("resumed", person)
    change.post(NoticePost("resumed", person.name, ping=tuple(ping)))
    turns.wake_computers(change, own)
    if own is not None:
        votes.note_presence(change, own)
        reminders.spare_ping(change, own)


def missing_consent(table: Table, now: int) -> list[int]:
    asked_at = min((s.wants_end_since for s in table.seats if s.wants_end_since), default=now)
    return [
        number
        for number in table.people()
        if table.seats[number].wants_end_since is None
        and votes.has_a_say(table, number, asked_at, now)
    ]


def end(change: Change, person: Person, *, manager: bool) -> None:
    """A manager ends a game at once. A player's request counts as their consent."""
    if change.row.status == "lobby":
        lobby.require_lobby(change.table, None if manager else person)
        lobby.close(change)
        return
    change.table.require_playing()
    if not manager:
        own = change.table.require_seat(person.id)
        votes.note_presence(change, own)
        seat = change.seats[own]
        already_asked = change.table.asked_to_end
        seat.wants_end_since = seat.wants_end_since or change.now
        if missing := missing_consent(change.table, change.now):
            if not already_asked:
                change.post(NoticePost("end_asked", seat.name, ping=tuple(missing)))
            return
    change.row.status, change.row.run = "ended", None
    change.post(NoticePost("ended", person.name))


def vote(change: Change, person: Person, *, to_end: bool) -> None:
    change.table.require_playing()
    voter = change.table.require_seat(person.id)
    if not change.table.asked_to_end:
        raise Refused(Why.NO_VOTE)
    if to_end:
        end(change, person, manager=False)
        return
    votes.note_presence(change, voter)
    change.decline_to_end(change.seats[voter])
