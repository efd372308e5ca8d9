"""Calling the people who are invited to a lobby."""

from bot.screens.kit.screen import Screen
from bot.screens.kit.verbs import links
from bot.screens.table.pings import game_name
from bot.tables.model.posts import InvitationPost
from bot.tables.model.table import Table
from render.catalogue import _
from render.words.names import all_of


def still_invited(table: Table) -> list[int]:
    """The invited people who have not joined. One who has been erased is 0, and is left out."""
    return [user for user in table.row.invited if user and table.seat_of(user) is None]


def invitation_screen(table: Table, post: InvitationPost) -> Screen | None:
    """The message that pings them, or None if none of them is still awaited."""
    wanted = [user for number, user in enumerate(table.row.invited) if number in post.called]
    called = [user for user in still_invited(table) if user in wanted]
    if table.row.status != "lobby" or not called:
        return None
    line = _("{players}, you are invited to a game of Anachrony in {game}.")
    line = line.format(players=all_of(f"<@{user}>" for user in called), game=game_name(table))
    return Screen(line, controls=[links(table, "join")], ping=called)
