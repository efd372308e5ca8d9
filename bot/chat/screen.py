"""A message before it is sent: text, a picture and rows of controls."""

import asyncio
import io
import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any, ParamSpec

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.chat.press import Press
from bot.chat.text import CONTENT_LIMIT, EMBED_LIMIT, clip, length
from render.pictures import Picture

log = logging.getLogger(__name__)

MAX_ROWS = 5
BUTTONS_PER_ROW = 5
MENU_OPTIONS = 25

Control = ui.Button[Any] | ui.Select[Any]
Row = Sequence[Control]
P = ParamSpec("P")


@dataclass
class Screen:
    content: str
    picture: Picture | None = None
    rows: Sequence[Row] = field(default_factory=list)
    # Text too long for the content; it is shown in an embed.
    overflow: str = ""
    ping: Sequence[int] = ()

    def add_lines(self, lines: Sequence[str]) -> None:
        """Appends them to the content, or puts them in the embed if they would not fit."""
        whole = "\n".join([self.content, *lines])
        if length(whole) <= CONTENT_LIMIT:
            self.content = whole
        else:
            self.overflow = clip("\n".join(lines), EMBED_LIMIT)

    def _view(self) -> ui.View:
        view = ui.View(timeout=None)
        for number, row in enumerate(row for row in self.rows if row):
            for control in row:
                control.row = number
                view.add_item(control)
        # Presses are routed by custom_id alone, so discord.py must not keep the view.
        view.stop()
        return view

    def _files(self) -> list[discord.File]:
        if picture := self.picture:
            return [
                discord.File(io.BytesIO(picture.png), picture.filename, description=picture.alt)
            ]
        return []

    def _embeds(self) -> list[discord.Embed]:
        return [discord.Embed(description=self.overflow)] if self.overflow else []

    def to_send(self) -> dict[str, Any]:
        users = [discord.Object(user_id) for user_id in self.ping]
        return {
            "content": self.content,
            "embeds": self._embeds(),
            "files": self._files(),
            "view": self._view(),
            "allowed_mentions": discord.AllowedMentions(
                everyone=False, users=users, roles=False, replied_user=False
            ),
        }

    def to_edit(self) -> dict[str, Any]:
        return {
            "content": self.content,
            "embeds": self._embeds(),
            "attachments": self._files(),
            "view": self._view(),
            "allowed_mentions": discord.AllowedMentions.none(),
        }


def button(label: str, press: Press, style: ButtonStyle = ButtonStyle.secondary) -> Control:
    return ui.Button(label=clip(label, 80), custom_id=press.custom_id, style=style)


def option(label: str, value: str, description: str = "", default: bool = False) -> SelectOption:
    return SelectOption(
        label=clip(label, 100),
        value=value,
        description=clip(description, 100) or None,
        default=default,
    )


def menu(
    placeholder: str, press: Press, options: Sequence[SelectOption], least: int = 1, most: int = 1
) -> Row:
    select: Control = ui.Select(
        placeholder=clip(placeholder, 150),
        custom_id=press.custom_id,
        options=list(options),
        min_values=least,
        max_values=most,
    )
    return [select]


async def draw(drawing: Callable[P, Picture], *args: P.args, **kwargs: P.kwargs) -> Picture | None:
    """Draws off the event loop. A failed picture never holds up the text that goes with it."""
    try:
        return await asyncio.to_thread(drawing, *args, **kwargs)
    except Exception:
        log.exception("could not draw with %s", drawing.__name__)
        return None
