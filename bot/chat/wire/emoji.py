"""Our icons as application emoji."""

import asyncio
import logging
import zlib
from collections.abc import Awaitable, Callable, Mapping
from typing import TypeVar

import discord

from bot.chat.wire.failures import INVALID_FORM, SEND_ERRORS, may_mend, summary, wait_asked
from bot.screens.kit.icons import ICON_MARK
from bot.screens.kit.text import clip, length
from render import pictures

log = logging.getLogger(__name__)

T = TypeVar("T")
Emoji = Mapping[str, discord.PartialEmoji]

_UNKNOWN_EMOJI = 10014
UPLOAD_RETRY_SECONDS = 600


def with_emoji(text: str, emoji: Emoji) -> str:
    """The text with each icon's mark replaced by its emoji, or removed if there is none."""
    return ICON_MARK.sub(lambda mark: f"{emoji[mark[1]]} " if mark[1] in emoji else "", text)


def fitted(text: str, emoji: Emoji, limit: int) -> str:
    """The text within a limit. An emoji takes some 35 characters, so they give way to words."""
    decorated = with_emoji(text, emoji)
    return decorated if length(decorated) <= limit else clip(with_emoji(text, {}), limit)


class Icons:
    """The emoji that Discord holds for us. Until they are uploaded, messages go without."""

    def __init__(self) -> None:
        self._emoji: dict[str, discord.PartialEmoji] = {}

    async def upload(self, client: discord.Client) -> None:
        """Finds or uploads each emoji. A new drawing gets a new name, and old ones stay."""
        images = await asyncio.to_thread(lambda: list(map(pictures.draw_emoji, pictures.EMOJI)))
        names = {
            key: f"{key}_{zlib.crc32(image) % 2**16:04x}"
            for key, image in zip(pictures.EMOJI, images, strict=True)
        }
        while True:
            try:
                return await self._find_or_create(client, names)
            except SEND_ERRORS as error:
                log.warning(
                    "Going on without icons, which could not be uploaded: %s", summary(error)
                )
                if not may_mend(error) or isinstance(error, discord.Forbidden):
                    return None
                await asyncio.sleep(wait_asked(error) or UPLOAD_RETRY_SECONDS)

    async def _find_or_create(self, client: discord.Client, names: Mapping[str, str]) -> None:
        held = {emoji.name: emoji for emoji in await client.fetch_application_emojis()}
        # Those already there come first, so that a failed upload does not cost them too.
        for key in sorted(names, key=lambda key: names[key] not in held):
            emoji = held.get(names[key]) or await client.create_application_emoji(
                name=names[key], image=pictures.draw_emoji(key)
            )
            self._emoji[key] = discord.PartialEmoji(name=names[key], id=emoji.id)

    async def sending(self, send: Callable[[Emoji], Awaitable[T]]) -> T:
        """Calls `send` with the emoji, and again without if Discord rejects one as deleted."""
        emoji = self._emoji
        try:
            return await send(emoji)
        except discord.HTTPException as error:
            about_emoji = error.code == INVALID_FORM and "emoji" in error.text.lower()
            if not emoji or not (about_emoji or error.code == _UNKNOWN_EMOJI):
                raise
        log.warning("Discord rejected an icon. Going on without icons until the next start.")
        self._emoji = {}
        return await send({})
