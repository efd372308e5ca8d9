"""The running program. Its public API is `create_bot` and the `anachrony` command."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import discord

__all__ = ["create_bot"]


def create_bot() -> "discord.Client":
    """The unstarted discord.py client, configured from the environment and `.env`."""
    # Imported here so that the commands that need no Discord start quickly.
    from bot.chat.client import Bot
    from bot.host.settings import load_settings

    settings = load_settings()
    return Bot(settings.database, settings.load_components(), settings.reports_channel)
