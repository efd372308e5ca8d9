"""The news at the top of a panel."""

from collections.abc import Sequence

from bot.screens.kit import names, text
from bot.screens.kit.screen import News
from bot.tables.model.table import Table
from engine import Event
from render.words.story import tell


def news(table: Table, events: Sequence[Event], seat: int | None) -> News:
    """What these events mean to the player in a seat, or with None to an onlooker."""
    quoted = [f"> {line}" for line in tell(events, names.players(table))]
    return News(lambda room: text.latest_lines(quoted, room))
