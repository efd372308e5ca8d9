"""A V2 message that has been laid out, and the arguments with which discord.py shows it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import ui

from bot.chat.wire.emoji import Emoji, with_emoji
from bot.chat.wire.items import Row, button_item, files_of, items_of
from bot.screens.kit.screen import Described, Menu
from bot.screens.kit.text import length
from render.pictures import Picture

# Discord's limits, for a whole message. Nested components count too.
MOST_COMPONENTS = 40
TEXT_LIMIT = 4000


@dataclass(frozen=True)
class Attached:
    """The place of the message's picture or file."""


Part = str | Described | Attached | Row


def joined(parts: Iterable[Part]) -> list[Part]:
    """The parts with each run of lines as one text, and without those that are empty."""
    found: list[Part] = []
    for part in parts:
        if isinstance(part, str) and found and isinstance(found[-1], str):
            found[-1] += f"\n{part}"
        elif part or isinstance(part, str):
            found.append(part)
    trimmed = (part.strip() if isinstance(part, str) else part for part in found)
    return [part for part in trimmed if part]


def components_in(parts: Iterable[Part]) -> int:
    count = 0
    for part in joined(parts):
        match part:
            case str() | Attached():
                count += 1
            case Menu():
                count += 2
            case Described():
                count += 3
            case _:
                count += 1 + len(part)
    return count


def text_in(parts: Iterable[Part], emoji: Emoji) -> int:
    """How much of the limit on text the parts take."""
    texts = (part.text if isinstance(part, Described) else part for part in joined(parts))
    return sum(length(with_emoji(text, emoji)) for text in texts if isinstance(text, str))


@dataclass(frozen=True)
class V2Message:
    """A message in Components V2. Its texts still have marks where the icons go."""

    parts: Sequence[Part]
    picture: Picture | None = None
    download: tuple[str, bytes] | None = None

    def to_edit(self, emoji: Emoji) -> dict[str, Any]:
        # An emoji takes some 35 characters, so in the text they give way to words.
        in_text = emoji if text_in(self.parts, emoji) <= TEXT_LIMIT else {}
        view = ui.LayoutView(timeout=None)
        for part in self.parts:
            match part:
                case str():
                    view.add_item(ui.TextDisplay(with_emoji(part, in_text)))
                case Described(text, button):
                    accessory = button_item(button, emoji)
                    view.add_item(ui.Section(with_emoji(text, in_text), accessory=accessory))
                case Attached():
                    view.add_item(self._attached())
                case _:
                    view.add_item(ui.ActionRow(*items_of(part, emoji)))
        # Presses are routed by custom_id alone, so discord.py must not keep the view.
        view.stop()
        nobody = discord.AllowedMentions.none()
        # A classic message that becomes one of these must lose its content and its embeds.
        edit: dict[str, Any] = {"content": None, "embeds": [], "view": view}
        edit["allowed_mentions"] = nobody
        if self.picture and not self.picture.png:
            return edit
        return edit | {"attachments": files_of(self.picture, self.download)}

    def _attached(self) -> ui.Item[Any]:
        """The component without which an attachment would be hidden."""
        if picture := self.picture:
            address = f"attachment://{picture.filename}"
            return ui.MediaGallery(discord.MediaGalleryItem(address, description=picture.alt))
        assert self.download
        return ui.File(f"attachment://{self.download[0]}")
