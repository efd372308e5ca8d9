"""A computer that plays a person's seat until they are back."""

from bot.tables.model import consent
from bot.tables.model.posts import Matter, Notice, NoticePost
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person
from bot.tables.play import reminders, silence, time_banks, turns, votes
from bot.tables.play.thinking import DEFAULT_LEVEL


def ask_for(change: Change, person: Person) -> None:
    """Has a caretaker play the person's own seat."""
    change.table.require_playing()
    number = change.table.require_seat(person.id)
    if change.seats[number].has_caretaker:
        raise Refused(Why.CARETAKER_PLAYS)
    votes.note_presence(change, number)
    begin(change, number)
    turns.wake_computers(change)


def step_in(change: Change, person: Person, number: int) -> None:
    """Has a caretaker play for a rival whose turn is overdue. That takes no vote, and no seat."""
    change.table.require_running()
    own = change.table.require_seat(person.id)
    if own == number or not consent.is_overdue(change.table, number):
        raise Refused(Why.NOT_ABSENT)
    if change.table.humans() == [number]:
        raise Refused(Why.CARETAKER_PLAYS)
    votes.note_presence(change, own)
    if (vote := votes.on_seat(change.table, number)) and not vote.passed:
        votes.close(change, vote, "lapsed")
    begin(change, number)
    silence.tell(change, number, "caretaker")
    turns.wake_computers(change, present=own)


def take_over_from_the_late(change: Change) -> None:
    """Has a caretaker play for whoever is out of time, even for the last person who was playing."""
    late = [n for n in change.table.humans() if time_banks.has_run_out(change.seats[n])]
    for number in late:
        change.remark("timed_out", change.seats[number])
        time_banks.give_one_turn(change.table, change.seats[number])
        silence.tell(change, number, "timed_out")
        _seat_caretaker(change, number, "timed_out")
    if late:
        turns.wake_computers(change)


def begin(change: Change, number: int) -> None:
    """Gives the seat a caretaker, unless the game would then run to its end with nobody in it."""
    if change.table.humans() == [number]:
        raise Refused(Why.NOBODY_LEFT)
    _seat_caretaker(change, number, "caretaker_began")


def _seat_caretaker(change: Change, number: int, notice: Notice) -> None:
    seat = change.seats[number]
    votes.lapse_undo(change)
    seat.agent, seat.queue, seat.mail = DEFAULT_LEVEL, [], []
    change.drop_wish_to_end(seat)
    reminders.leave_to_caretaker(seat)
    change.remark("caretaker_began", seat)
    change.post(NoticePost(notice, change.table.name_of(seat), number))


def end(change: Change, number: int) -> None:
    """Gives the seat back to its player."""
    seat = change.seats[number]
    seat.agent = None
    change.settle(Matter("caretaker", number), "over")
    change.remark("caretaker_ended", seat)
    change.post(NoticePost("caretaker_ended", change.table.name_of(seat), number))
    if change.row.run is None and number in change.table.game.waiting():
        reminders.wait_for(change, number, present=True)
