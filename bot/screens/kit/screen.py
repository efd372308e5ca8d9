"""A message before it is sent: text, a picture and rows of controls."""

import io
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ParamSpec

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.chat.wire.emoji import Emoji, with_emoji
from bot.host.painting import painters
from bot.screens.kit.press import Press
from bot.screens.kit.text import CONTENT_LIMIT, EMBED_LIMIT, EMBEDS_LIMIT, clip, length, pages
from render.pictures import Picture

log = logging.getLogger(__name__)

MAX_ROWS = 5
BUTTONS_PER_ROW = 5
MENU_OPTIONS = 25

P = ParamSpec("P")


@dataclass(frozen=True)
class Button:
    label: str
    press: Press
    style: ButtonStyle = ButtonStyle.secondary
    icon: str = ""

    def to_item(self, emoji: Emoji) -> ui.Item[Any]:
        return ui.Button(
            label=clip(self.label, 80),
            custom_id=self.press.custom_id,
            style=self.style,
            emoji=emoji.get(self.icon),
        )


@dataclass(frozen=True)
class Option:
    label: str
    value: str
    description: str = ""
    default: bool = False
    icon: str = ""


@dataclass(frozen=True)
class Menu:
    """It takes a whole row."""

    placeholder: str
    press: Press
    options: Sequence[Option]
    least: int = 1
    most: int = 1

    def to_item(self, emoji: Emoji) -> ui.Item[Any]:
        options = [
            SelectOption(
                label=clip(option.label, 100),
                value=option.value,
                description=clip(option.description, 100) or None,
                default=option.default,
                emoji=emoji.get(option.icon),
            )
            for option in self.options
        ]
        return ui.Select(
            placeholder=clip(self.placeholder, 150),
            custom_id=self.press.custom_id,
            options=options,
            min_values=self.least,
            max_values=self.most,
        )


Row = Sequence[Button] | Menu


@dataclass
class Screen:
    content: str
    picture: Picture | None = None
    rows: Sequence[Row] = field(default_factory=list)
    # Text too long for the content; it is shown in one embed, or two.
    overflow: str = ""
    ping: Sequence[int] = ()
    # A file's name and bytes.
    download: tuple[str, bytes] | None = None

    def __post_init__(self) -> None:
        if length(self.content) > CONTENT_LIMIT:
            self.content, *rest = pages(self.content.split("\n"), CONTENT_LIMIT)
            self.overflow = clip("\n".join([*rest, self.overflow]).strip("\n"), EMBEDS_LIMIT)

    def add_lines(self, lines: Sequence[str]) -> None:
        """Appends them to the content, or puts them in the embed if they would not fit."""
        whole = "\n".join([self.content, *lines])
        if length(whole) <= CONTENT_LIMIT and not self.overflow:
            self.content = whole
        else:
            self.add_below(lines)

    def add_below(self, lines: Sequence[str]) -> None:
        self.overflow = clip("\n".join([self.overflow, *lines]).strip("\n"), EMBEDS_LIMIT)

    def _view(self, emoji: Emoji) -> ui.View:
        view = ui.View(timeout=None)
        for number, row in enumerate(row for row in self.rows if row):
            for control in [row] if isinstance(row, Menu) else row:
                item = control.to_item(emoji)
                item.row = number
                view.add_item(item)
        # Presses are routed by custom_id alone, so discord.py must not keep the view.
        view.stop()
        return view

    def _files(self) -> list[discord.File]:
        if picture := self.picture:
            return [
                discord.File(io.BytesIO(picture.png), picture.filename, description=picture.alt)
            ]
        if self.download:
            return [discord.File(io.BytesIO(self.download[1]), self.download[0])]
        return []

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

    def to_send(self, emoji: Emoji) -> dict[str, Any]:
        users = [discord.Object(user_id) for user_id in self.ping]
        mentions = discord.AllowedMentions(
            everyone=False, users=users, roles=False, replied_user=False
        )
        return self._body(emoji) | {"files": self._files(), "allowed_mentions": mentions}

    def to_edit(self, emoji: Emoji) -> dict[str, Any]:
        nobody = discord.AllowedMentions.none()
        return self._body(emoji) | {"attachments": self._files(), "allowed_mentions": nobody}


def fitted(text: str, emoji: Emoji, limit: int) -> str:
    """An emoji takes some 35 characters, and gives way to words."""
    decorated = with_emoji(text, emoji)
    return decorated if length(decorated) <= limit else clip(with_emoji(text, {}), limit)


async def draw(drawing: Callable[P, Picture], *args: P.args, **kwargs: P.kwargs) -> Picture | None:
    """Draws off the event loop. A failed picture never holds up the text that goes with it."""
    try:
        return await painters.draw(drawing, *args, **kwargs)
    except Exception:
        log.exception("could not draw with %s", drawing.__name__)
        return None
