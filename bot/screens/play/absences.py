"""How long the game will wait, and what whoever is kept waiting can do so that it need not die."""

from collections.abc import Sequence

from bot.screens.kit import names, text
from bot.screens.kit.screen import Button
from bot.screens.kit.verbs import verb_named
from bot.tables.model import consent
from bot.tables.model.table import Table
from bot.tables.play import time_banks
from bot.tables.seats.substitution import is_open_to_a_vote
from render.catalogue import _
from render.words.names import all_of

_MOST_BUTTONS = 5


def clock_lines(table: Table, seats: Sequence[int], reader: int | None = None) -> list[str]:
    """A line with the time that these seats have left, or none at a table without a clock."""
    players, entries = names.players(table, caretaken=()), []
    for number in seats:
        seat = table.seats[number]
        if seat.time_bank is None or not seat.user_id or table.row.status != "playing":
            continue
        left = text.duration(seat.time_bank.left)
        if runs_out := time_banks.runs_out_at(seat):
            left = _("{time}, until {date}").format(time=left, date=f"<t:{runs_out}:f>")
        own = _("Your time: **{time}**").format(time=left)
        entries.append(own if number == reader else f"{players[number]}: {left}")
    return [f"⏱️ {' · '.join(entries)}"] if entries else []


def _absent(table: Table, seats: Sequence[int]) -> list[int]:
    return [seat for seat in seats if is_open_to_a_vote(table, seat)]


def _overdue(table: Table, seats: Sequence[int]) -> list[int]:
    return [seat for seat in seats if table.is_running and consent.is_overdue(table, seat)]


def absence_lines(table: Table, seats: Sequence[int]) -> list[str]:
    """Says which of these seats have held the game up for too long."""
    players, days, lines = names.players(table), table.row.absence_days, []
    if absent := _absent(table, seats):
        line = _("⏳ No word from {who} for {time}. The table can vote to hand a seat over.")
        lines.append(line.format(who=all_of(players[n] for n in absent), time=text.days(days)))
    if overdue := _overdue(table, seats):
        line = _(
            "⏳ The game has waited {time} for one turn of {who}. Any player can have a computer "
            "play for them until they are back."
        )
        time = text.days(consent.OVERDUE_ABSENCES * days)
        lines.append(line.format(who=all_of(players[n] for n in overdue), time=time))
    return lines


def absence_buttons(table: Table, seats: Sequence[int]) -> list[Button]:
    """The buttons for those lines, as many as fit in a row."""

    def button(label: str, verb: str, seat: int) -> Button:
        who = names.seat_names(table)[seat]
        return Button(label.format(who=who), verb_named(verb).press(table.id, seat))

    buttons = [button(_("Replace {who}"), "handover", seat) for seat in _absent(table, seats)]
    buttons += [button(_("Computer for {who}"), "step_in", seat) for seat in _overdue(table, seats)]
    return buttons[:_MOST_BUTTONS]
