"""When a player whom the game waits for is pinged, and when they are left in peace.

This module and `silence.py` own each seat's `SeatClocks`. Others tell them what has happened.
"""

from collections.abc import Iterable

from bot.store.rows import SeatRow
from bot.tables.model.posts import QuestionPost, ReminderPost
from bot.tables.model.table import Change, Table
from bot.tables.play import empty_turns, silence, time_banks
from bot.tables.play.quiet_times import next_awake, seat_is_resting

# Whoever has just acted gets no ping, but may have put the phone down, or never got their panel.
NUDGE_SECONDS = 10 * 60
MOST_REMINDERS = 5
# Reminders from a person's other games come without a sound for this long after one that rang.
HUSH_SECONDS = 10 * 60
# A ping that an outage has held up for this long goes out as a reminder, and so in no burst.
LATE_SECONDS = 10 * 60


# What happens at the table.


def wait_for(change: Change, number: int, *, present: bool) -> bool:
    """Starts the seat's clocks, and returns whether to ping now. If not, the ping is owed.

    `present` is whether its player is looking at their panel.
    """
    clocks, now = change.seats[number].clocks, change.now
    clocks.turn_since = clocks.turn_since or now
    clocks.waiting_since = clocks.reminded_at = now
    clocks.reminders = 0
    if present:
        clocks.ping_owed_at = now + NUDGE_SECONDS
    elif seat_is_resting(change.table, number):
        clocks.ping_owed_at = now
    else:
        clocks.ping_owed_at = None
    return clocks.ping_owed_at is None


def stop_waiting(seat: SeatRow) -> None:
    clocks = seat.clocks
    clocks.turn_since = clocks.waiting_since = clocks.ping_owed_at = clocks.reminded_at = None


def end_turn(seat: SeatRow, now: int) -> int | None:
    """Stops the turn's clock. Returns how many seconds it ran, or None if it was not running."""
    since, seat.clocks.turn_since = seat.clocks.turn_since, None
    return None if since is None else max(0, now - since)


def spare_ping(change: Change, number: int) -> None:
    """Puts off the ping of a player who is looking at their panel when the turn comes to them."""
    if change.seats[number].clocks.waiting_since:
        wait_for(change, number, present=True)


def leave_to_caretaker(seat: SeatRow) -> None:
    """Stops the pings. The turn's clock runs until the turn is taken, by whoever takes it."""
    clocks = seat.clocks
    clocks.waiting_since = clocks.ping_owed_at = clocks.reminded_at = None
    clocks.question_owed = False


def reopen_turn(seat: SeatRow, now: int, seconds: int) -> None:
    """Has the seat's turn count as so many seconds old, after its player has taken it back."""
    seat.clocks.turn_since = now - seconds


def change_hands(seat: SeatRow, *, comes_back: bool) -> None:
    """Forgets the last player's time and the vote that they were still to hear of.

    Someone who `comes_back` to the seat takes over its time, or two could hold a turn for ever by
    passing the seat to and fro.
    """
    clocks = seat.clocks
    if not comes_back:
        clocks.turn_since = clocks.may_pause_at = None
    clocks.question_owed = False


def forget_questions(change: Change) -> None:
    """Forgets the votes that players were still to hear of."""
    for seat in change.seats:
        seat.clocks.question_owed = False


def resume(change: Change, number: int, *, present: bool) -> bool:
    """Takes up the seat's pings after a pause. Returns whether to ping in the channel."""
    seat = change.seats[number]
    if not seat.clocks.waiting_since or seat.agent:
        return False
    ping_now = call_again(change, number, present=present)
    if change.table.preferences_of(number).ping_by_dm:
        owe_pings(change, [number])
        ping_now = False
    return ping_now


def call_again(change: Change, number: int, *, present: bool) -> bool:
    """Like `wait_for`, for a seat that is waited for already, and whose silence goes on."""
    clocks = change.seats[number].clocks
    waiting_since = clocks.waiting_since
    ping_now = wait_for(change, number, present=present)
    clocks.waiting_since = waiting_since
    return ping_now


def start_missing_clocks(change: Change) -> None:
    """Owes a ping to whoever came to a seat just as its turn was being handed about."""
    table = change.table
    if change.row.status != "playing" or change.row.run or not table.is_readable:
        return
    for number in set(table.game.waiting()).intersection(table.humans()):
        if change.seats[number].clocks.waiting_since is None:
            wait_for(change, number, present=False)
            change.seats[number].clocks.ping_owed_at = change.now


# The timer.


def schedule(change: Change) -> None:
    """Works out when the timer must next look at each seat."""
    for number, seat in enumerate(change.seats):
        if change.row.run:
            # The game is locked while a computer thinks, and the timer must not wait for that.
            seat.clocks.nudge_at = None
        else:
            moments = (
                _next_ping(change, number),
                _next_question(change, number),
                empty_turns.due_at(change.table, number),
                silence.next_word(change, number),
                time_banks.next_word(change.table, number),
            )
            seat.clocks.nudge_at = min((at for at in moments if at is not None), default=None)


def send_due(change: Change) -> None:
    """Posts the reminders that are due.

    No other follows until one has arrived, so an outage neither piles them up nor uses them up.
    """
    for number, seat in enumerate(change.seats):
        if _next_ping(change, number) == change.now:
            seat.clocks.reminded_at = None
            change.post(ReminderPost(number))
        if _next_question(change, number) == change.now:
            seat.clocks.question_owed = False
            change.post(QuestionPost(number))
        silence.send_due(change, number)
        time_banks.warn_if_due(change, number)


def _next_ping(change: Change, number: int) -> int | None:
    seat, preferences = change.seats[number], change.table.preferences_of(number)
    clocks = seat.clocks
    if not _is_waited_for(change.table, number) or clocks.reminded_at is None:
        return None
    if clocks.ping_owed_at is not None:
        due = clocks.ping_owed_at
    elif preferences.remind_every and clocks.reminders < MOST_REMINDERS and not seat.offered:
        due = clocks.reminded_at + preferences.remind_every
    else:
        return None
    return next_awake(preferences, max(due, change.now))


def _next_question(change: Change, number: int) -> int | None:
    if not change.seats[number].clocks.question_owed or change.table.paused:
        return None
    return next_awake(change.table.preferences_of(number), change.now)


# What delivery asks before it sends, which may be long after the commit.


def _is_waited_for(table: Table, number: int) -> bool:
    waited_for = table.seats[number].clocks.waiting_since is not None
    return table.is_running and number in table.humans() and waited_for


def _is_late(table: Table, number: int) -> bool:
    since = table.seats[number].clocks.reminded_at
    return since is None or table.loaded_at - since >= LATE_SECONDS


def needs_ping(table: Table, number: int) -> bool:
    """Whether the ping for the turn's arrival is still wanted, and not left to the timer."""
    return _is_waited_for(table, number) and table.seats[number].clocks.ping_owed_at is None


def may_ping(table: Table, number: int) -> bool:
    """Whether that ping may go out now."""
    if seat_is_resting(table, number) or _is_late(table, number):
        return False
    return needs_ping(table, number)


def needs_reminder(table: Table, number: int) -> bool:
    """Whether the reminder in the outbox is still wanted."""
    return _is_waited_for(table, number) and table.seats[number].clocks.reminded_at is None


def is_last_reminder(seat: SeatRow) -> bool:
    return seat.clocks.ping_owed_at is None and seat.clocks.reminders + 1 >= MOST_REMINDERS


# What delivery reports afterwards, through `Tables`.


def owe_pings(change: Change, numbers: Iterable[int]) -> None:
    """Leaves to the timer the pings that could not go out with their message."""
    for number in numbers:
        if needs_ping(change.table, number):
            clocks = change.seats[number].clocks
            if _is_late(change.table, number):
                # Nobody is absent from a turn that they were not told of.
                clocks.waiting_since = clocks.turn_since = change.now
                time_banks.refund_turn(change.seats[number])
            clocks.ping_owed_at = clocks.reminded_at = change.now


def owe_questions(change: Change, numbers: Iterable[int]) -> None:
    """Has the timer bring these seats the open vote or the result, once they may be pinged."""
    for number in numbers:
        change.seats[number].clocks.question_owed = True


def hold_reminder(change: Change, number: int) -> None:
    """Makes an unsent reminder due again, for when its player's rest is over."""
    if needs_reminder(change.table, number):
        interval = change.table.preferences_of(number).remind_every or 0
        change.seats[number].clocks.reminded_at = change.now - interval


def count_reminder(change: Change, number: int) -> None:
    """Notes that a reminder went out. The next counts from now, however many were missed."""
    if needs_reminder(change.table, number):
        clocks = change.seats[number].clocks
        if clocks.ping_owed_at is None:
            clocks.reminders += 1
        clocks.ping_owed_at, clocks.reminded_at = None, change.now
