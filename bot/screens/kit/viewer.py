"""Whom a private screen is for."""

from dataclasses import dataclass

from bot.screens.kit import names
from bot.tables.model.table import Table


@dataclass(frozen=True)
class Viewer:
    """The person who will read a screen, where they will read it, and whether as text only."""

    user_id: int
    # 0 for a DM that the bot opens.
    channel_id: int = 0
    text_only: bool = False

    @property
    def is_sent_a_dm(self) -> bool:
        """Whether the bot is writing to them, and not answering them."""
        return self.channel_id == 0

    def link_to(self, table: Table) -> list[str]:
        """A line that says which game a screen is about, or none in the game's own channel."""
        if self.channel_id == table.row.channel_id:
            return []
        return [names.game_link(table)]
