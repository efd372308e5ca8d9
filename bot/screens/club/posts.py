"""What a server is told of its games: forum tags, the call to an open lobby, and results."""

from collections.abc import Sequence

from bot.club.premises import Tag
from bot.screens.kit.screen import Screen
from bot.screens.kit.verbs import links
from bot.screens.table.pings import game_name
from bot.screens.table.results import rating_lines, standings_line
from bot.store.club.ladder import RatingChange
from bot.tables.model import game_setup
from bot.tables.model.table import Table
from bot.tables.seats import lobby
from render.catalogue import N_, _

TAG_NAMES: dict[Tag, str] = {
    # Translators: These three are a forum's tags for a game, of at most 20 characters.
    "open": N_("Open"),
    "playing": N_("Playing"),
    "finished": N_("Finished"),
}


def forum_post_text() -> str:
    """The first message of a game's forum post, which Discord requires."""
    return _("A game of Anachrony. `/play` opens your panel, and `/board` shows anyone the table.")


def is_looking(table: Table) -> bool:
    """Whether the table is a lobby with a free seat that anyone may take."""
    is_closed = table.row.invited or game_setup.solo_level(table) or lobby.is_full(table)
    is_rematch = any(seat.unconfirmed for seat in table.seats)
    return table.row.status == "lobby" and not (is_closed or is_rematch)


def open_game_screen(table: Table, role_id: int) -> Screen:
    line = _("{role} A game of Anachrony is looking for players in {game}.")
    line = line.format(role=f"<@&{role_id}>", game=game_name(table))
    return Screen(line, controls=[links(table, "join")])


def has_result(table: Table) -> bool:
    """Whether the game belongs in the results channel: it was finished, and not played alone."""
    people = [seat for seat in table.seats if seat.starter is not None]
    return table.row.status == "finished" and len(people) > 1


def result_screen(table: Table, changes: Sequence[RatingChange], *, voided: bool) -> Screen:
    if voided:
        line = _("⚖️ A referee has voided this game, so it counts for nobody:")
        return Screen(line, f"<#{table.row.channel_id}>")
    return Screen(
        standings_line(table, ()), *rating_lines(table, changes), f"<#{table.row.channel_id}>"
    )
