"""Each player's time, at a table with a clock.

A bank is brought up to date whenever its table is loaded, and started or stopped by each commit.
"""

from msgspec.structs import replace

from bot.store.rows import DAY, Preferences, QuietHours, SeatRow, TimeBank
from bot.tables.model import consent, game_setup
from bot.tables.model.options import PACE
from bot.tables.model.paces import CLOCKS, FREE_REST_SECONDS, Clock
from bot.tables.model.posts import StakePost
from bot.tables.model.table import Change, Table
from bot.tables.play.quiet_times import next_awake

_NEVER = 2**53


def clock_of(table: Table) -> Clock | None:
    clock = CLOCKS.get(PACE.of(table))
    return None if clock is None or game_setup.solo_level(table) else clock


def fill(table: Table) -> None:
    """Gives each person their time, as the game starts."""
    if clock := clock_of(table):
        table.row.absence_days = max(table.row.absence_days, clock.absence_days)
        for number in table.people():
            table.seats[number].time_bank = TimeBank(left=clock.bank)


# The passing of time.


def catch_up(table: Table, downtime: int) -> None:
    """Charges the time since the table was saved. `downtime` is the bot's total."""
    free = downtime - table.row.downtime_counted
    for seat in table.seats:
        bank = seat.time_bank
        if bank is None or bank.as_of is None:
            continue
        # The time since a backup is nobody's fault.
        if not table.row.restored:
            before = bank.left
            _run_down(bank, until=table.loaded_at, to=-free)
            bank.left = max(0, min(before, bank.left + free))
        bank.as_of = table.loaded_at


def _run_down(bank: TimeBank, *, until: int = _NEVER, to: int = 0) -> int:
    """Runs the bank until that moment, or until so many seconds are left. Returns the moment."""
    at = bank.as_of or 0
    while at < until and bank.left > to:
        if at // DAY != bank.rest_day:
            bank.rest_day, bank.rested = at // DAY, 0
        is_quiet, changes_at = _quiet_at(bank.quiet, at)
        seconds = min(until, changes_at, (bank.rest_day + 1) * DAY) - at
        if is_quiet and bank.rested < FREE_REST_SECONDS:
            seconds = min(seconds, FREE_REST_SECONDS - bank.rested)
            bank.rested += seconds
        else:
            seconds = min(seconds, bank.left - to)
            bank.left -= seconds
        at += seconds
    return at


def _quiet_at(quiet: QuietHours | None, moment: int) -> tuple[bool, int]:
    """Whether that moment is in the quiet hours, and when that next changes."""
    if quiet is None:
        return False, _NEVER
    night = Preferences(time_zone=quiet.time_zone, quiet_from=quiet.start, quiet_until=quiet.end)
    if (wakes := next_awake(night, moment)) > moment:
        return True, wakes
    day = replace(night, quiet_from=quiet.end, quiet_until=quiet.start)
    # When the clocks change, a minute can be neither.
    return False, max(next_awake(day, moment), moment + 1)


def start_and_stop(change: Change) -> None:
    """Runs the banks of the people for whom the game now waits, and stops the others."""
    table = change.table
    if (clock := clock_of(table)) is None:
        return
    can_move = table.is_running and not change.row.run and table.is_readable
    waited_for = set(table.game.waiting()).intersection(table.humans()) if can_move else set()
    for number, seat in enumerate(change.seats):
        if bank := seat.time_bank:
            runs = number in waited_for and consent.is_timed(table, number)
            bank.as_of = change.now if runs else None
            bank.quiet = _quiet_hours(table.preferences_of(number)) if runs else None
            if runs and bank.before_turn is None:
                bank.before_turn = bank.left
            bank.warned &= bank.left <= clock.warning


def _quiet_hours(preferences: Preferences) -> QuietHours | None:
    start, end = preferences.quiet_from, preferences.quiet_until
    return None if start is None or end is None else QuietHours(preferences.time_zone, start, end)


def runs_out_at(seat: SeatRow) -> int | None:
    """When the seat's time will be gone, or None if it is not running."""
    bank = seat.time_bank
    return _run_down(replace(bank)) if bank and bank.as_of is not None else None


def has_run_out(seat: SeatRow) -> bool:
    bank = seat.time_bank
    return bank is not None and bank.as_of is not None and bank.left <= 0


# Gaining time.


def add_increment(table: Table, seat: SeatRow) -> None:
    """Credits a turn that the seat's player has finished."""
    if (bank := seat.time_bank) and (clock := clock_of(table)):
        bank.before_turn = None
        if bank.repeats:
            bank.repeats -= 1
        else:
            bank.left = max(bank.left, min(clock.bank, bank.left + clock.increment))


def note_undone(seat: SeatRow, turns: int) -> None:
    """Or a player could fill their bank by making one turn over and over."""
    if seat.time_bank:
        seat.time_bank.repeats += turns


def refund_turn(seat: SeatRow) -> None:
    """Gives back the time spent on a turn that was taken away, or never announced."""
    if bank := seat.time_bank:
        bank.left, bank.before_turn = max(bank.left, bank.before_turn or 0), None


def give_one_turn(table: Table, seat: SeatRow) -> None:
    """Sees to it that whoever plays the seat next has the time for a turn."""
    if clock := clock_of(table):
        left = seat.time_bank.left if seat.time_bank else 0
        seat.time_bank = TimeBank(left=max(left, clock.increment))


def add_time(seat: SeatRow, seconds: int) -> None:
    if seat.time_bank:
        seat.time_bank.left += seconds


# The timer.


def next_word(table: Table, number: int) -> int | None:
    """When the seat's player is to be warned or, after that, when their time runs out."""
    bank, clock = table.seats[number].time_bank, clock_of(table)
    if bank is None or bank.as_of is None or clock is None:
        return None
    return _run_down(replace(bank), to=0 if bank.warned else clock.warning)


def warn_if_due(change: Change, number: int) -> None:
    seat = change.seats[number]
    bank = seat.time_bank
    if bank and seat.user_id and not bank.warned and next_word(change.table, number) == change.now:
        bank.warned = True
        change.post(StakePost(seat.user_id, "short_of_time"))
