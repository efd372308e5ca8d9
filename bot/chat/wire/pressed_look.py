"""The message that was pressed: its picture, and showing at once that the press was taken."""

import discord
from discord import ui

from bot.screens.kit.press import Pressed
from bot.screens.kit.text import clip
from render.pictures import Picture

WORKING = "⏳"


def copy_of(message: discord.Message) -> ui.View | ui.LayoutView:
    """The message's components as they are, to be sent again with its attachments kept."""
    kind = ui.LayoutView if message.flags.components_v2 else ui.View
    view = kind.from_message(message, timeout=None)
    for item in view.walk_children():
        if isinstance(item, ui.MediaGallery):
            for picture in item.items:
                picture.media = _by_name(picture.media.url)
        elif isinstance(item, ui.File):
            item.url = _by_name(item.url)
    # Presses are routed by custom_id alone, so discord.py must not keep the view.
    view.stop()
    return view


def picture_on(message: discord.Message) -> Picture | None:
    """The picture of a V2 message, without its bytes."""
    for component in message.components:
        if isinstance(component, discord.MediaGalleryComponent):
            shown = component.items[0]
            return Picture(_filename(shown.media.url), b"", shown.description or "")
    return None


def _filename(url: str) -> str:
    return url.partition("?")[0].rpartition("/")[2]


def _by_name(url: str) -> str:
    """An attachment's address as a component must give it. Discord hands back a signed link."""
    return f"attachment://{_filename(url)}"


def with_mark(message: discord.Message, pressed: Pressed) -> ui.View | ui.LayoutView:
    """The same with an hourglass on what was pressed.

    Nothing is disabled, so that a reply that never comes leaves the player their options.
    """
    view = copy_of(message)
    for item in view.walk_children():
        if isinstance(item, ui.Button) and item.custom_id == pressed.custom_id:
            item.emoji = WORKING
        elif isinstance(item, ui.Select) and item.custom_id == pressed.custom_id:
            picked = [option.label for option in item.options if option.value in pressed.values]
            item.placeholder = clip(f"{WORKING} {', '.join(picked)}", 150)
            # They are the message's own, and it may have to be shown again as it was.
            item.options = [option.copy() for option in item.options]
            for option in item.options:
                option.default = False
    return view
