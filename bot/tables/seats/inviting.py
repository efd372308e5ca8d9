"""Lobbies by invitation, and tables whose people were found by the bot."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.store.rows import SeatRow
from bot.tables.model.posts import InvitationPost, LobbyPost, NoticePost
from bot.tables.model.table import Change, Person
from bot.tables.seats import lobby

MOST_INVITED = 10


def invite(change: Change, author: Person, user_ids: Sequence[int]) -> None:
    """Lets only these people join, and calls the new ones among them. With none, anyone may."""
    table = change.table
    lobby.require_lobby(table, author)
    known = {*change.row.invited, author.id, *(seat.user_id for seat in change.seats)}
    change.row.invited = list(dict.fromkeys(user_ids))[:MOST_INVITED]
    change.post(LobbyPost())
    if called := tuple(n for n, user in enumerate(change.row.invited) if user not in known):
        change.post(InvitationPost(called))


def seat_and_start(
    change: Change,
    seating: Sequence[tuple[Person, str | None]],
    components: Mapping[str, Any] | None,
) -> None:
    """Starts a game for people who have asked for one. With Paths, they keep this seat order."""
    for person, path in seating:
        seat = SeatRow(user_id=person.id, name=person.name, username=person.username, path=path)
        change.seats.append(seat)
    change.post(NoticePost("seated", "", ping=tuple(range(len(seating)))))
    lobby.begin(change, components, deals_seats=not any(path for _person, path in seating))
