"""How messages and pictures name a table and its players."""

import re
from collections.abc import Collection

from bot.screens.kit.text import bold, escaped, plain
from bot.store.rows import SeatRow
from bot.tables.model.table import Table
from render.catalogue import _
from render.people import Name

_COMPUTER = re.compile(r"Computer (\d)")


def seat_name(seat: SeatRow) -> str:
    """The name of whoever has the seat, on one short line. It is not yet escaped."""
    if seat.user_id is None and (number := _COMPUTER.fullmatch(seat.name)):
        return _("Computer {number}").format(number=number[1])
    return plain(seat.name) or plain(seat.username) or "?"


def players(table: Table, caretaken: Collection[int | None] | None = None) -> list[str]:
    """By seat, the players' names in bold, with a note on those for whom a caretaker plays.

    For a moment in the past, `caretaken` are the seats that had a caretaker then.
    """
    if caretaken is None:
        caretaken = [n for n, seat in enumerate(table.seats) if seat.has_caretaker]
    names = [bold(seat_name(seat)) for seat in table.seats]
    marked = _("{who} (caretaker)")
    return [marked.format(who=who) if n in caretaken else who for n, who in enumerate(names)]


def picture_names(table: Table) -> list[Name]:
    return [Name(s.name if s.user_id else seat_name(s), s.username) for s in table.seats]


def away_note(table: Table, seat: int) -> str:
    """A note to follow a player's name while they are away, or else an empty one."""
    until = table.preferences_of(seat).away_until
    if until is None or until <= table.loaded_at:
        return ""
    return " " + _("(away until {date})").format(date=f"<t:{until}:D>")


def game_link(table: Table) -> str:
    """The game's title, and a link to its channel."""
    url = f"https://discord.com/channels/{table.row.guild_id or '@me'}/{table.row.channel_id}"
    return f"{escaped(plain(table.row.title, 80))} · {url}"
