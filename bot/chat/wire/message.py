"""A classic message that has been laid out, and the arguments with which discord.py sends it."""

import io
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.chat.wire.emoji import Emoji, fitted, with_emoji
from bot.chat.wire.questions import Row
from bot.screens.kit.screen import Button, Menu, Style
from bot.screens.kit.text import CONTENT_LIMIT, EMBED_LIMIT, clip, length, pages
from render.pictures import Picture

_STYLES = {
    Style.PLAIN: ButtonStyle.secondary,
    Style.PRIMARY: ButtonStyle.primary,
    Style.SUCCESS: ButtonStyle.success,
    Style.DANGER: ButtonStyle.danger,
}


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
        users = [discord.Object(user_id) for user_id in self.ping]
        mentions = discord.AllowedMentions(
            everyone=False, users=users, roles=False, replied_user=False
        )
        return self._body(emoji) | {"files": self._files(), "allowed_mentions": mentions}

    def to_edit(self, emoji: Emoji) -> dict[str, Any]:
        nobody = discord.AllowedMentions.none()
        return self._body(emoji) | {"attachments": self._files(), "allowed_mentions": nobody}

    def _body(self, emoji: Emoji) -> dict[str, Any]:
        if length(with_emoji(self.overflow, {})) <= EMBED_LIMIT:
            parts = [fitted(self.overflow, emoji, EMBED_LIMIT)]
        else:
            parts = pages(with_emoji(self.overflow, {}).splitlines(), EMBED_LIMIT)
        return {
            "content": fitted(self.content, emoji, CONTENT_LIMIT),
            "embeds": [discord.Embed(description=part) for part in parts if part],
            "view": self._view(emoji),
        }

    def _view(self, emoji: Emoji) -> ui.View:
        view = ui.View(timeout=None)
        for number, row in enumerate(self.rows):
            if isinstance(row, Menu):
                view.add_item(_select(row, emoji, number))
            else:
                for button in row:
                    view.add_item(_button(button, emoji, number))
        # Presses are routed by custom_id alone, so discord.py must not keep the view.
        view.stop()
        return view

    def _files(self) -> list[discord.File]:
        if picture := self.picture:
            png = io.BytesIO(picture.png)
            return [discord.File(png, picture.filename, description=picture.alt)]
        if self.download:
            filename, data = self.download
            return [discord.File(io.BytesIO(data), filename)]
        return []


def _button(button: Button, emoji: Emoji, row: int) -> ui.Button[Any]:
    return ui.Button(
        label=clip(button.label, 80),
        custom_id=button.press.custom_id,
        style=_STYLES[button.style],
        emoji=emoji.get(button.icon),
        row=row,
    )


def _select(menu: Menu, emoji: Emoji, row: int) -> ui.Select[Any]:
    options = [
        SelectOption(
            label=clip(option.label, 100),
            value=option.value,
            description=clip(option.description, 100) or None,
            default=option.default,
            emoji=emoji.get(option.icon),
        )
        for option in menu.options
    ]
    return ui.Select(
        placeholder=clip(menu.placeholder, 150),
        custom_id=menu.press.custom_id,
        options=options,
        min_values=menu.least,
        max_values=menu.most,
        row=row,
    )
