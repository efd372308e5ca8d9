"""A computer that plays a person's seat until they are back."""

from bot.tables.model import consent
from bot.tables.model.posts import Matter, NoticePost
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person
from bot.tables.play import reminders, silence, turns, votes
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


def begin(change: Change, number: int) -> None:
    """Gives the seat a caretaker, unless the game would then run to its end with nobody in it."""
    seat = change.seats[number]
    if change.table.humans() == [number]:
        raise Refused(Why.NOBODY_LEFT)
    votes.lapse_undo(change)
    seat.agent, seat.queue, seat.mail = DEFAULT_LEVEL, [], []
    change.drop_wish_to_end(seat)
    reminders.leave_to_caretaker(seat)
    change.remark("caretaker_began", seat)
    change.post(NoticePost("caretaker_began", change.table.name_of(seat), number))


def end(change: Change, number: int) -> None:
    """Gives the seat back to its player."""
    seat = change.seats[number]
    seat.agent = None
    change.settle(Matter("caretaker", number), "over")
    change.remark("caretaker_ended", seat)
    change.post(NoticePost("caretaker_ended", change.table.name_of(seat), number))
    if change.row.run is None and number in change.table.game.waiting():
        reminders.wait_for(change, number, present=True)
