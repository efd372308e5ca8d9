"""How messages and pictures name a table and its players."""

import re
from collections.abc import Collection, Sequence

from bot.screens.kit.text import bold, escaped, plain
from bot.store.rows import SeatRow
from bot.tables.model.table import Table
from render.catalogue import _
from render.people import Name, told_apart

_COMPUTER = re.compile(r"Computer (\d)")


def seat_name(seat: SeatRow) -> str:
    """The name of whoever has the seat, on one short line. It is not yet escaped."""
    if seat.resigned and seat.user_id is None and seat.name:
        return _("{who} (resigned)").format(who=plain(seat.name, 20))
    if seat.user_id is None and (number := _COMPUTER.fullmatch(seat.name)):
        return _("Computer {number}").format(number=number[1])
    if seat.user_id is None and not seat.name:
        return _("Someone")
    return plain(seat.name) or plain(seat.username) or "?"


def seat_names(table: Table) -> list[str]:
    """By seat, names of which no two look alike. They are not yet escaped."""
    return [name.display for name in picture_names(table)]


def players(table: Table, caretaken: Collection[int | None] | None = None) -> list[str]:
    """By seat, the players' names in bold, with a note on those for whom a caretaker plays.

    For a moment in the past, `caretaken` are the seats that had a caretaker then.
    """
    if caretaken is None:
        caretaken = [n for n, seat in enumerate(table.seats) if seat.has_caretaker]
    names = map(bold, seat_names(table))
    return [caretaker_of(who) if n in caretaken else who for n, who in enumerate(names)]


def caretaker_of(who: str) -> str:
    return _("{who} (caretaker)").format(who=who)


def person(table: Table, user_id: int | None, name_then: str) -> str:
    """Someone's name in bold: as the table knows them now, or else as they were called."""
    seat = None if user_id is None else table.seat_of(user_id)
    return bold(name_then if seat is None else seat_names(table)[seat])


def picture_names(table: Table) -> list[Name]:
    return told_apart([Name(seat_name(seat), seat.username) for seat in table.seats])


def of_people(people: Sequence[tuple[str, str]]) -> list[Name]:
    """The same for a list of names and usernames, in which an erased person has neither."""
    known = iter(told_apart([Name(plain(n) or plain(u) or "?", u) for n, u in people if n or u]))
    return [next(known) if name or username else Name(_("Someone")) for name, username in people]


def away_note(table: Table, seat: int) -> str:
    """A note to follow a player's name while they are away, or else an empty one."""
    until = table.preferences_of(seat).away_until
    if until is None or until <= table.loaded_at:
        return ""
    return " " + _("(away until {date})").format(date=f"<t:{until}:D>")


def game_link(table: Table) -> str:
    """The game's title, and a link to its channel."""
    return link(table.row.title, table.row.guild_id, table.row.channel_id)


def link(title: str, guild_id: int, channel_id: int) -> str:
    url = f"https://discord.com/channels/{guild_id or '@me'}/{channel_id}"
    return f"{escaped(plain(title, 80))} · {url}"
