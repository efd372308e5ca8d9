"""The ways in which play goes on: a person's move, a step back, the opening."""

from collections.abc import Sequence

from bot.tables.model import consent
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person, Table
from bot.tables.play import reminders, votes
from bot.tables.play.run import Run
from engine import Game, IllegalMove


def require_current(table: Table, person: Person, seat: int, prompt: int) -> None:
    """Refuses a press unless it is this person's, and was drawn from the present position."""
    table.require_playing()
    if table.require_seat(person.id) != seat:
        raise Refused(Why.NOT_YOUR_SEAT)
    if table.seats[seat].has_caretaker:
        raise Refused(Why.CARETAKER_PLAYS)
    if table.seats[seat].prompt != prompt:
        raise Refused(Why.STALE)


def require_prompt(table: Table, person: Person, seat: int, prompt: int) -> None:
    """Refuses a press unless it is this person's answer to the question now before their seat."""
    require_current(table, person, seat, prompt)
    table.require_running()
    if table.row.run:
        raise Refused(Why.THINKING)
    if not table.game.options(seat):
        raise Refused(Why.NOT_YOUR_TURN)


def move(change: Change, person: Person, seat: int, prompt: int, keys: Sequence[str]) -> None:
    """Makes a person's choices one after the other: all of them, or none if one is illegal.

    Playing on is their no to a request to end the game.
    """
    require_prompt(change.table, person, seat, prompt)
    change.seats[seat].mail.clear()
    votes.note_presence(change, seat)
    mover = change.seats[seat]
    if not (mover.wants_end_since or consent.is_leaving(change.table, seat)):
        change.decline_to_end(mover)
    run = Run(change, present=seat)
    for key in keys:
        try:
            run.apply(seat, key)
        except IllegalMove:
            # Not chained: the key may be a secret pick, and this could reach a log.
            raise Refused(Why.ILLEGAL) from None
    run.finish()


def open_game(change: Change, present: int | None) -> None:
    """Records a new game's setup as its move 0, and asks the first question."""
    run = Run(change, present, afresh=True)
    run.record(None, "", change.table.game.opening)
    run.finish()


def wake_computers(change: Change, present: int | None = None) -> None:
    """Lets a computer that has taken a seat answer, if the game waits for it."""
    if not change.table.paused:
        if change.row.run:
            change.row.run.present = present
        Run(change, present).finish()


def restore(change: Change, move: int, snapshot: bytes) -> None:
    """Makes the position after an earlier move the present one."""
    change.row.head = move
    change.table.snapshot = snapshot
    # Now, so that a damaged one is refused and does not become the present position.
    change.table.game = Game.load(snapshot, int(change.row.seed))


def step_back(change: Change, seat: int, earlier_move: int, earlier_snapshot: bytes) -> None:
    """Takes back the last choice of the seat's half-made turn."""
    votes.lapse_undo(change)
    votes.note_presence(change, seat)
    change.commit.taken_back.append(change.row.head)
    restore(change, earlier_move, earlier_snapshot)
    stepper = change.seats[seat]
    stepper.prompt += 1
    reminders.wait_for(change, seat, present=True)
