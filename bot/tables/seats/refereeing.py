"""What a server's referee can do to a game. Each deed is told in its channel and in its log.

The caller has checked that the person is a referee of the game's server.
"""

from collections.abc import Mapping
from typing import Any

from bot.store.rows import SeatRow
from bot.tables.model import consent
from bot.tables.model.posts import Notice, NoticePost
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person, Table
from bot.tables.past.history import History, UndoPoint
from bot.tables.play import silence, time_banks, turns
from bot.tables.play.undo import Rewind
from bot.tables.seats import lobby, stopping, substitution


def require_impartial(table: Table, referee: Person) -> None:
    if not consent.may_moderate(table, referee.id):
        raise Refused(Why.REFEREE_PLAYS)


def _tell(change: Change, notice: Notice, referee: Person) -> None:
    change.post(NoticePost(notice, change.table.name_of(referee)))


def start(change: Change, referee: Person, components: Mapping[str, Any] | None) -> None:
    require_impartial(change.table, referee)
    lobby.require_lobby(change.table)
    _tell(change, "referee_started", referee)
    lobby.begin(change, components)
    change.remark("referee_started", referee)


def _seat_of(table: Table, user_id: int) -> tuple[int, SeatRow]:
    """The seat of the player whom the referee means, who may have left since."""
    table.require_playing()
    if (number := table.seat_of(user_id)) is None:
        raise Refused(Why.SEAT_GONE)
    return number, table.seats[number]


def replace(change: Change, referee: Person, user_id: int, heir: Person | None) -> None:
    """Gives a player's seat to another person, or with None to a computer."""
    table = change.table
    require_impartial(table, referee)
    number, seat = _seat_of(table, user_id)
    if heir and heir.id == referee.id:
        raise Refused(Why.REFEREE_SEATS_SELF)
    if heir is None and not set(table.humans()) - {number}:
        raise Refused(Why.NOBODY_WOULD_PLAY)
    substitution.require_no_other_seat(table, number, heir.id if heir else None)
    change.remark("referee_replaced", referee, seat)
    change.post(NoticePost("referee_replaced", table.name_of(referee), whom=table.name_of(seat)))
    silence.tell(change, number, "replaced")
    if heir is None:
        substitution.give_to_computer(change, number)
    else:
        substitution.seat_unasked(change, number, heir)
    if table.is_readable:
        turns.wake_computers(change)


def give_time(change: Change, referee: Person, user_id: int, seconds: int) -> None:
    table = change.table
    require_impartial(table, referee)
    _number, seat = _seat_of(table, user_id)
    if seat.time_bank is None:
        raise Refused(Why.ILLEGAL)
    time_banks.add_time(seat, seconds)
    change.remark("referee_gave_time", referee, seat)
    who, whom = table.name_of(referee), table.name_of(seat)
    change.post(NoticePost("referee_gave_time", who, whom=whom, seconds=seconds))


def rewind_points(table: Table, history: History) -> list[UndoPoint]:
    """Wherever any player could ask to go back to, from the latest."""
    points = {p.move: p for seat in range(len(table.seats)) for p in history.undo_points(seat)}
    return [points[move] for move in sorted(points, reverse=True)]


def rewind(change: Change, history: History, referee: Person, move: int, seen: int) -> Rewind:
    """Decides to go back to a move, if the game has no turn after the one that was `seen`."""
    table = change.table
    require_impartial(table, referee)
    table.require_running()
    points = [point.move for point in rewind_points(table, history)]
    if seen != change.row.told_through or move not in points:
        raise Refused(Why.MOVED_ON)
    return Rewind(move, seat=None, free=False, present=None, referee=referee)


def close(change: Change, referee: Person) -> None:
    require_impartial(change.table, referee)
    lobby.close(change, by=referee)


def end(change: Change, referee: Person) -> None:
    """Ends a game so that it counts for nobody."""
    require_impartial(change.table, referee)
    change.table.require_playing()
    stopping.end(change, referee, manager=True)


def void(change: Change, referee: Person) -> None:
    """Strikes a finished game from the ratings, the statistics and its league."""
    require_impartial(change.table, referee)
    if change.row.status != "finished" or change.row.void:
        raise Refused(Why.NOTHING_TO_VOID)
    change.row.void, change.commit.stage = True, "void"
    change.remark("referee_voided", referee)
    _tell(change, "referee_voided", referee)
