"""Conceding a game."""

from bot.tables.model.posts import NoticePost
from bot.tables.model.table import Change, Person, Table
from bot.tables.play import turns
from bot.tables.seats import stopping, substitution


def would_finish(table: Table, number: int) -> bool:
    """Whether the game is over if this seat resigns: no contest, or no person, would be left."""
    rivals = [n for n, seat in enumerate(table.seats) if n != number and not seat.resigned]
    return len(rivals) < 2 or table.people() == [number]


def resign(change: Change, person: Person) -> None:
    """Puts the person last. If the game goes on, a computer plays their seat under their name."""
    table, row = change.table, change.row
    table.require_playing()
    number = table.require_seat(person.id)
    seat, name = change.seats[number], table.name_of(change.seats[number])
    is_over = would_finish(table, number)
    seat.resigned, seat.unconfirmed = True, False
    change.remark("resigned", seat)
    if is_over:
        stopping.stop_play(change)
        row.status, row.conceded = "finished", True
        change.post(NoticePost("conceded", name))
        return
    substitution.change_player(change, number, None, seat.name, seat.username)
    change.post(NoticePost("resigned", name))
    stopping.pause_if_deserted(change, name)
    if table.is_readable:
        turns.wake_computers(change)
