"""Mentioning players, and the messages that are nothing but a ping: nudges and reminders."""

from collections.abc import Sequence

from bot.screens.account.settings import SNOOZE
from bot.screens.kit import names, text
from bot.screens.kit.screen import Screen
from bot.screens.play.moves import PLAY
from bot.screens.play.seed import sealed_seed_text, seed_text
from bot.tables.model.posts import TurnPost
from bot.tables.model.table import Table
from bot.tables.play.quiet_times import seat_is_resting
from bot.tables.play.reminders import is_last_reminder
from render.catalogue import _
from render.words.names import all_of
from render.words.options.prompts import task_text


def users_in(table: Table, seats: Sequence[int]) -> list[int]:
    return [user for seat in seats if (user := table.seats[seat].user_id)]


def users_awake(table: Table, seats: Sequence[int]) -> list[int]:
    """Those of the seats' users who may be pinged now. The others are only mentioned."""
    return users_in(table, [seat for seat in seats if not seat_is_resting(table, seat)])


def mentions(table: Table, seats: Sequence[int]) -> str:
    return all_of(f"<@{user}>" for user in users_in(table, seats))


def game_name(table: Table) -> str:
    """Which game a notification is about, in few enough words to leave room for the rest."""
    return text.escaped(text.plain(table.row.title, 50))


def ping_screen(table: Table, seats: Sequence[int], message: str) -> Screen:
    return Screen(
        f"{mentions(table, seats)} {message}".strip(),
        controls=[[PLAY.button(table)]],
        ping=users_in(table, seats),
    )


def bare_turn_screen(table: Table, post: TurnPost, seats: Sequence[int]) -> Screen:
    """What stands in for a turn's message that cannot be made or sent."""
    lines = [_("The game has moved on. Press Play to see how.")]
    if seats:
        lines.insert(0, _("It is your move in {game}.").format(game=game_name(table)))
    if post.after < 0:
        lines.append(sealed_seed_text(table))
    if table.was_played_out and post.through == table.row.head:
        lines.append(seed_text(table))
    return ping_screen(table, seats, "\n".join(lines))


def reminder_screen(table: Table, number: int, *, by_dm: bool) -> Screen:
    """A reminder for a seat, or the ping for its turn that had to wait."""
    seat, view = table.seats[number], table.view()
    is_first_ping = seat.clocks.ping_owed_at is not None
    message = _("It is your move in {game}: **{task}**.")
    message = message.format(game=game_name(table), task=task_text(view))
    if not view.simultaneous and table.row.head > table.row.told_through:
        message += " " + _("Your turn is half made, and the game is still waiting for the rest.")
    elif not is_first_ping:
        message += " " + _("The game is still waiting for you.")
    if is_last_reminder(seat):
        message += " " + _("This is my last reminder.")

    if by_dm:
        screen = Screen(message, names.game_link(table))
    else:
        screen = ping_screen(table, [number], message)
    screen.controls = [[PLAY.button(table), SNOOZE.button(table)]]
    return screen
