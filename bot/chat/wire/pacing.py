"""Limits on how often one person may ask for something, far above what play takes."""

from contextlib import suppress
from time import perf_counter
from typing import Any

from discord import Client, Interaction, InteractionType
from discord.app_commands import CommandTree, Cooldown

from bot.chat.wire.failures import SEND_ERRORS

WINDOW_SECONDS = 5 * 60
MOST_PRESSES = 600
MOST_HINTS = 40
# Discord asks for suggestions at every pause in typing.
MOST_SUGGESTIONS = 1500


class Pace:
    def __init__(self, most: int) -> None:
        self._most = most
        # The one who asked longest ago comes first.
        self._windows: dict[int, Cooldown] = {}

    def seconds_to_wait(self, user_id: int) -> int:
        """Counts a request. Zero if it may go ahead."""
        now = perf_counter()
        window = self._windows.pop(user_id, None) or Cooldown(self._most, WINDOW_SECONDS)
        wait = window.update_rate_limit(now)
        self._windows[user_id] = window
        while self._windows[oldest := next(iter(self._windows))].get_tokens(now) == self._most:
            del self._windows[oldest]
        return 0 if wait is None else int(wait) + 1


class PacedTree(CommandTree[Any]):
    def __init__(self, client: Client) -> None:
        super().__init__(client)
        self.suggestions = Pace(MOST_SUGGESTIONS)

    async def interaction_check(self, interaction: Interaction, /) -> bool:
        completing = interaction.type is InteractionType.autocomplete
        if completing and self.suggestions.seconds_to_wait(interaction.user.id):
            with suppress(*SEND_ERRORS):
                await interaction.response.autocomplete([])
            return False
        return True
