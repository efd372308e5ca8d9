"""Private word of what a player stands to lose by their silence, or has lost."""

from bot.screens.kit import names, text
from bot.screens.kit.screen import Screen
from bot.screens.play.moves import PLAY
from bot.screens.table.pings import game_name
from bot.screens.table.seats import CARETAKER, TAKE_SEAT
from bot.tables.model import consent
from bot.tables.model.posts import StakePost
from bot.tables.model.table import Table
from bot.tables.play import silence
from render.catalogue import _


def stake_screen(table: Table, post: StakePost, *, by_dm: bool) -> Screen | None:
    """The message of that post, or None if what it says is no longer so."""
    screen = _screen(table, post)
    if screen and by_dm:
        screen.body.append(names.game_link(table))
    elif screen:
        screen.body[0] = f"<@{post.user_id}> {screen.body[0]}"
        screen.ping = [post.user_id]
    return screen


def _screen(table: Table, post: StakePost) -> Screen | None:
    seat, game = table.seat_of(post.user_id), game_name(table)
    if post.stake == "taken":
        line = _("🪑 After {time} without word from you, your seat in {game} went to someone else.")
        return Screen(line.format(time=text.days(table.row.absence_days), game=game))
    if seat is None or not table.is_open:
        return None
    match post.stake:
        case "warning" if silence.is_warned(table, seat):
            return _warning(table, seat)
        case "offered" if table.seats[seat].offered:
            line = _("⚠️ Your seat in {game} is on offer, by vote. Keep it before it is taken.")
            return Screen(line.format(game=game), controls=[[TAKE_SEAT.button(table, seat)]])
        case "caretaker" if table.seats[seat].has_caretaker:
            line = _("🤖 The others could wait no longer, so a computer plays for you in {game}.")
            return Screen(line.format(game=game), controls=[[TAKE_SEAT.button(table, seat)]])
        case "undone":
            line = _("↩️ You left a request to undo unanswered, so moves in {game} were taken back.")
            return Screen(line.format(game=game), controls=[[PLAY.button(table)]])
        case _:
            return None


def _warning(table: Table, seat: int) -> Screen:
    lines = [_("⚠️ Your game in {game} is still waiting for you.").format(game=game_name(table))]
    absent, overdue = consent.absent_from(table, seat), consent.overdue_from(table, seat)
    if absent and (overdue is None or absent < overdue):
        line = _("From {date} the others can hand over your seat, or end the game without you.")
        lines.append(line.format(date=f"<t:{absent}:f>"))
    else:
        line = _("From {date} the others can have a computer take this turn for you.")
        lines.append(line.format(date=f"<t:{overdue}:f>"))
    return Screen(*lines, controls=[[PLAY.button(table), CARETAKER.button(table)]])
