"""Whom a private screen is for."""

from dataclasses import dataclass

from bot.screens.kit import text
from bot.tables.model.table import Table


@dataclass(frozen=True)
class Viewer:
    user_id: int
    # Where they are looking; 0 for a DM that the bot opens.
    channel_id: int = 0
    text_only: bool = False

    def link_to(self, table: Table) -> list[str]:
        """Away from its channel, a screen says which game it is about."""
        return [] if self.channel_id == table.row.channel_id else [text.game_link(table)]
