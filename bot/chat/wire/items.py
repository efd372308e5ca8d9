"""Our buttons, menus and files as discord.py's, for either kind of message."""

import io
from collections.abc import Sequence
from typing import Any

import discord
from discord import ButtonStyle, SelectOption, ui

from bot.chat.wire.emoji import Emoji
from bot.screens.kit.screen import Button, Menu, Picker, Style
from bot.screens.kit.text import clip
from render.pictures import Picture

BUTTONS_PER_ROW = 5
Row = Sequence[Button] | Menu

_STYLES = {
    Style.PLAIN: ButtonStyle.secondary,
    Style.PRIMARY: ButtonStyle.primary,
    Style.SUCCESS: ButtonStyle.success,
    Style.DANGER: ButtonStyle.danger,
}


def items_of(row: Row, emoji: Emoji) -> list[ui.Item[Any]]:
    if isinstance(row, Picker):
        return [_picker(row)]
    if isinstance(row, Menu):
        return [_select(row, emoji)]
    return [button_item(button, emoji) for button in row]


def button_item(button: Button, emoji: Emoji) -> ui.Button[Any]:
    return ui.Button(
        label=clip(button.label, 80),
        custom_id=button.press.custom_id,
        style=_STYLES[button.style],
        emoji=emoji.get(button.icon),
    )


def _select(menu: Menu, emoji: Emoji) -> ui.Select[Any]:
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
    )


def _picker(picker: Picker) -> ui.Item[Any]:
    common: dict[str, Any] = {
        "placeholder": clip(picker.placeholder, 150),
        "custom_id": picker.press.custom_id,
        "default_values": [discord.Object(picked) for picked in picker.picked],
        "min_values": picker.least,
        "max_values": picker.most,
    }
    if picker.of == "people":
        return ui.UserSelect(**common)
    if picker.of == "roles":
        return ui.RoleSelect(**common)
    kinds = [discord.ChannelType.text]
    if picker.of == "homes":
        kinds.append(discord.ChannelType.forum)
    return ui.ChannelSelect(channel_types=kinds, **common)


def files_of(picture: Picture | None, download: tuple[str, bytes] | None) -> list[discord.File]:
    """The files to upload. A picture with no bytes is in the message already."""
    if picture and picture.png:
        return [discord.File(io.BytesIO(picture.png), picture.filename, description=picture.alt)]
    if download:
        filename, data = download
        return [discord.File(io.BytesIO(data), filename)]
    return []
