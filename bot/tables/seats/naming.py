"""Keeping a seat's name the same as its player's."""

from bot.tables.model.posts import LobbyPost
from bot.tables.model.table import Change, Person, Table


def is_outdated(table: Table, person: Person) -> bool:
    """Whether the person has a seat in an open game, under names that they no longer have."""
    seat = table.seat_of(person.id)
    if seat is None or not table.is_open:
        return False
    return (table.seats[seat].name, table.seats[seat].username) != (person.name, person.username)


def rename(change: Change, person: Person) -> None:
    """Gives the person's seat their present names."""
    if is_outdated(change.table, person):
        seat = change.seats[change.table.require_seat(person.id)]
        seat.name, seat.username = person.name, person.username
        if change.row.status == "lobby":
            change.post(LobbyPost())
