"""Reading an interaction: who asks and where, what they typed, and what they pressed."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from typing import Any

import discord
from msgspec.structs import replace

from bot.chat.wire.channels import InteractionChannel
from bot.chat.wire.modals import answers_in
from bot.chat.wire.pressed_look import picture_on
from bot.chat.wire.translator import language_of
from bot.screens.kit.press import Press, Pressed
from bot.screens.kit.request import Request
from bot.services import Services
from bot.store.database import Unavailable
from bot.tables.model.table import Person


async def request_of(interaction: discord.Interaction, services: Services) -> Request:
    """The request that an interaction makes. It also notes the language of the person's app."""
    user_id, language = interaction.user.id, language_of(interaction.locale)
    preferences = await services.personal.preferences(user_id)
    if preferences.discord_language != language:
        # Discord tells it only with a press, and a DM comes without one.
        with suppress(Unavailable):
            await services.personal.change_preferences(user_id, {"discord_language": language})
    return Request(
        services,
        _person(interaction.user),
        replace(preferences, discord_language=language),
        InteractionChannel(interaction),
        {name: _argument(value) for name, value in interaction.namespace},
    )


def _person(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name, user.name, user.bot)


def _argument(value: object) -> object:
    return _person(value) if isinstance(value, discord.User | discord.Member) else value


def pressed_in(interaction: discord.Interaction) -> Pressed:
    """What was pressed or submitted. A `custom_id` that is not ours gives an empty verb."""
    data: dict[str, Any] = dict(interaction.data or {})
    press, message = Press.parse(data.get("custom_id", "")) or Press(""), interaction.message
    return Pressed(
        **asdict(press),
        values=tuple(data.get("values", ())),
        answers=answers_in(data),
        people=tuple(_people_in(data)),
        message_id=message.id if message else 0,
        shown=tuple(_presses_on(message)) if message else (),
        picture=picture_on(message) if message else None,
    )


def _people_in(data: dict[str, Any]) -> Iterator[Person]:
    resolved = data.get("resolved", {})
    for value in data.get("values", ()):
        if user := resolved.get("users", {}).get(value):
            nick = resolved.get("members", {}).get(value, {}).get("nick")
            name = nick or user.get("global_name") or user["username"]
            yield Person(int(value), name, user["username"], user.get("bot", False))


def _presses_on(message: discord.Message) -> Iterator[Press]:
    controls: list[discord.Component] = []
    for component in message.components:
        if isinstance(component, discord.ActionRow):
            controls += component.children
        elif isinstance(component, discord.SectionComponent):
            controls.append(component.accessory)
    return filter(None, (Press.parse(getattr(one, "custom_id", "") or "") for one in controls))
