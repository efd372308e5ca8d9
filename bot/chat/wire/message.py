"""A classic message that has been laid out, and the arguments with which discord.py sends it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from bot.chat.wire.emoji import Emoji, fitted, with_emoji
from bot.chat.wire.items import Row, files_of, items_of
from bot.screens.kit.text import CONTENT_LIMIT, EMBED_LIMIT, length, pages
from render.pictures import Picture


def mentioning(user_ids: Sequence[int]) -> discord.AllowedMentions:
    """Allows only these mentions. An edit must list them again, or Discord drops them."""
    users = [discord.Object(user_id) for user_id in user_ids]
    return discord.AllowedMentions(everyone=False, users=users, roles=False, replied_user=False)


@dataclass(frozen=True)
class Message:
    """A classic message. Its texts still have marks where the icons go."""

    content: str
    # What is shown below the content, in one embed or two.
    overflow: str = ""
    rows: Sequence[Row] = ()
    picture: Picture | None = None
    ping: Sequence[int] = ()
    download: tuple[str, bytes] | None = None

    def to_send(self, emoji: Emoji) -> dict[str, Any]:
        return self._body(emoji) | {"files": self._files()}

    def to_edit(self, emoji: Emoji) -> dict[str, Any]:
        return self._body(emoji) | {"attachments": self._files()}

    def _body(self, emoji: Emoji) -> dict[str, Any]:
        if length(with_emoji(self.overflow, {})) <= EMBED_LIMIT:
            parts = [fitted(self.overflow, emoji, EMBED_LIMIT)]
        else:
            parts = pages(with_emoji(self.overflow, {}).splitlines(), EMBED_LIMIT)
        return {
            "content": fitted(self.content, emoji, CONTENT_LIMIT),
            "embeds": [discord.Embed(description=part) for part in parts if part],
            "view": self._view(emoji),
            "allowed_mentions": mentioning(self.ping),
        }

    def _view(self, emoji: Emoji) -> ui.View:
        view = ui.View(timeout=None)
        for number, row in enumerate(self.rows):
            for item in items_of(row, emoji):
                item.row = number
                view.add_item(item)
        # Presses are routed by custom_id alone, so discord.py must not keep the view.
        view.stop()
        return view

    def _files(self) -> list[discord.File]:
        return files_of(self.picture, self.download)
