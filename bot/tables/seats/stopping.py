"""Pausing a game, and ending one early."""

from bot.tables.model import consent
from bot.tables.model.posts import Matter, NoticePost, TurnPost
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person, Table
from bot.tables.play import reminders, silence, time_banks, turns, votes
from bot.tables.seats import lobby


def _own_seat(table: Table, person: Person, manager: bool) -> int | None:
    """The person's seat. Refuses someone with none, unless they may moderate the game."""
    if manager and consent.may_moderate(table, person.id):
        return None
    return table.require_seat(person.id)


def pause(change: Change, person: Person, *, manager: bool) -> None:
    """Stops the game's clock. It is no move and no answer, so nobody's silence ends with it."""
    change.table.require_running()
    own = _own_seat(change.table, person, manager)
    if own is not None and consent.barred_from_pausing_until(change.table, own):
        raise Refused(Why.PAUSED_LATELY)
    change.row.paused_at, change.row.paused_by = change.now, own
    change.remark("paused", person)
    change.post(NoticePost("paused", change.table.name_of(person)))


def pause_if_deserted(change: Change, leaver: str) -> None:
    """Keeps caretakers from finishing a game unseen. At a table with a clock, that was agreed."""
    table = change.table
    if not (table.humans() or table.paused or (table.people() and time_banks.clock_of(table))):
        change.row.paused_at = change.now
        change.post(NoticePost("paused", leaver))


def resume(change: Change, person: Person, *, manager: bool) -> None:
    """Ends a pause. The clocks go on from where they stopped, and whoever is to move is pinged."""
    table, row = change.table, change.row
    table.require_playing()
    own = _own_seat(table, person, manager)
    if row.paused_at is None:
        raise Refused(Why.NOT_PAUSED)
    if not (table.humans() or time_banks.clock_of(table)):
        raise Refused(Why.CARETAKER_PLAYS)

    silence.leave_out(table, change.now - row.paused_at)
    overruled = None if row.paused_by == own else row.paused_by
    row.paused_at = row.paused_by = None
    seats = range(len(change.seats))
    ping = tuple(n for n in seats if reminders.resume(change, n, present=n == own))
    if overruled is not None:
        silence.bar_from_pausing(change, overruled)
        # They may have left in the belief that the game stands still.
        if overruled not in ping:
            silence.tell(change, overruled, "resumed")
    change.settle(Matter("pause"), "over")
    change.remark("resumed", person)
    change.post(NoticePost("resumed", change.table.name_of(person), ping=ping))
    turns.wake_computers(change, own)


def end(change: Change, person: Person, *, manager: bool) -> None:
    """Ends the game at once for a moderator. A player asks the others, which counts as a yes."""
    if change.row.status == "lobby":
        lobby.require_lobby(change.table, None if manager else person)
        lobby.close(change, by=person)
        return
    table, row = change.table, change.row
    table.require_playing()
    if (own := _own_seat(table, person, manager)) is not None:
        votes.note_presence(change, own)
        seat, already_asked = change.seats[own], table.asked_to_end
        seat.wants_end_since = seat.wants_end_since or change.now
        if missing := consent.needed_to_end(table):
            if not already_asked:
                change.post(NoticePost("end_asked", table.name_of(seat), ping=tuple(missing)))
            return
        silent = consent.silent_on_ending(table)
        for number in silent:
            silence.tell(change, number, "ended")
        if already_asked:
            change.settle(Matter("end"), "unanswered" if silent else "agreed")
    else:
        change.remark("referee_ended", person)
    stop_play(change)
    row.status = "ended"
    change.post(NoticePost("ended", table.name_of(person)))


def stop_play(change: Change) -> None:
    """Stops the computers of a game that is about to end, and tells of their last moves."""
    row = change.row
    if row.run and row.head > row.told_through:
        change.post(TurnPost(row.told_through, row.head, picture=False, ping=(), cut_short=True))
        row.told_through = row.settled_through = row.head
    row.run = None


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
    change.row.casual |= any(map(consent.never_took_part, change.seats))
