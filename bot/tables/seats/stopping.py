"""Pausing a game, and ending one early."""

from bot.tables.model.posts import Matter, NoticePost
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person, Table
from bot.tables.play import reminders, turns, votes
from bot.tables.seats import lobby


def _require_seat_or_manager(table: Table, person: Person, manager: bool) -> int | None:
    """The person's seat. Refuses someone with none, unless they manage the channel."""
    return table.seat_of(person.id) if manager else table.require_seat(person.id)


def pause(change: Change, person: Person, *, manager: bool) -> None:
    change.table.require_running()
    if (own := _require_seat_or_manager(change.table, person, manager)) is not None:
        votes.note_presence(change, own)
    change.row.paused_at = change.now
    change.remark("paused", person)
    change.post(NoticePost("paused", change.table.name_of(person)))


def resume(change: Change, person: Person, *, manager: bool) -> None:
    """Ends a pause. The clocks go on from where they stopped, and whoever is to move is pinged."""
    table, paused_at = change.table, change.row.paused_at
    table.require_playing()
    own = _require_seat_or_manager(table, person, manager)
    if paused_at is None:
        raise Refused(Why.NOT_PAUSED)
    if not table.humans():
        raise Refused(Why.CARETAKER_PLAYS)

    paused_for, change.row.paused_at = change.now - paused_at, None
    for vote in change.row.votes:
        vote.opened_at = min(change.now, vote.opened_at + paused_for)
    ping = []
    for number, seat in enumerate(change.seats):
        if seat.wants_end_since:
            seat.wants_end_since = min(change.now, seat.wants_end_since + paused_for)
        if reminders.resume(change, number, paused_for, present=number == own):
            ping.append(number)
    change.settle(Matter("pause"), "over")
    change.remark("resumed", person)
    change.post(NoticePost("resumed", change.table.name_of(person), ping=tuple(ping)))
    turns.wake_computers(change, own)
    if own is not None:
        votes.note_presence(change, own)
        reminders.spare_ping(change, own)


def missing_consent(table: Table, now: int) -> list[int]:
    """The seats whose yes is still needed to end the game early."""
    asked_at = min((s.wants_end_since for s in table.seats if s.wants_end_since), default=now)
    return [
        number
        for number in table.people()
        if table.seats[number].wants_end_since is None
        and votes.has_a_say(table, number, asked_at, now)
    ]


def end(change: Change, person: Person, *, manager: bool) -> None:
    """Ends the game at once for a manager. For a player it asks the others, and counts as a yes."""
    if change.row.status == "lobby":
        lobby.require_lobby(change.table, None if manager else person)
        lobby.close(change, by=person)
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
                change.post(
                    NoticePost("end_asked", change.table.name_of(seat), ping=tuple(missing))
                )
            return
        if already_asked:
            change.settle(Matter("end"), "agreed")
    change.row.status, change.row.run = "ended", None
    change.post(NoticePost("ended", change.table.name_of(person)))


def vote(change: Change, person: Person, *, to_end: bool) -> None:
    """Counts a player's answer to the request to end the game."""
    change.table.require_playing()
    voter = change.table.require_seat(person.id)
    if not change.table.asked_to_end:
        raise Refused(Why.NO_VOTE)
    if to_end:
        end(change, person, manager=False)
        return
    votes.note_presence(change, voter)
    change.decline_to_end(change.seats[voter])


def conclude(change: Change) -> None:
    """Drops all that was still being asked, in a game that has just come to its end."""
    change.settle(None, "game_over")
    reminders.forget_questions(change)
