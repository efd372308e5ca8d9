"""Answering one interaction: acknowledge it first, do the work, then reply in private."""

import asyncio
import logging
import secrets
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, TypeVar

import discord
from msgspec.structs import replace

from bot.chat.wire.emoji import Emoji
from bot.chat.wire.failures import SEND_ERRORS, log_failure, summary
from bot.chat.wire.languages import language_of
from bot.chat.wire.pacing import Pace
from bot.practice.trials import Trials
from bot.screens.kit.forms import Form
from bot.screens.kit.press import Press
from bot.screens.kit.refusals import refusal_text, unavailable_text
from bot.screens.kit.screen import Screen, fitted
from bot.screens.kit.text import CONTENT_LIMIT, duration
from bot.screens.kit.viewer import Viewer
from bot.store.database import Unavailable
from bot.store.personal import Personal
from bot.store.rows import Preferences
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Person, Table
from bot.tables.service import Tables
from engine import Unreadable
from engine.corrections.schema import Components
from render.catalogue import _, speaking

log = logging.getLogger(__name__)

T = TypeVar("T")

# Of the three that Discord gives a press to be acknowledged.
LOOK_UP_SECONDS = 1.5

if TYPE_CHECKING:
    from bot.chat.client import Bot

    Interaction = discord.Interaction[Bot]
else:
    Interaction = discord.Interaction


class Declined(Exception):
    """Ends a request with this reply, having changed nothing."""

    def __init__(self, screen: Screen) -> None:
        super().__init__()
        self.screen = screen


@dataclass(frozen=True)
class Request:
    interaction: Interaction
    preferences: Preferences = field(default_factory=Preferences)

    @classmethod
    async def of(cls, interaction: Interaction) -> "Request":
        personal, user_id = interaction.client.personal, interaction.user.id
        stored = await personal.preferences(user_id)
        preferences = replace(stored, discord_language=language_of(interaction.locale))
        if preferences != stored:
            # Discord tells it only with a press, and a DM comes without one.
            with suppress(Unavailable):
                change = {"discord_language": preferences.discord_language}
                await personal.change_preferences(user_id, change)
        return cls(interaction, preferences)

    @property
    def personal(self) -> Personal:
        return self.interaction.client.personal

    @property
    def components(self) -> Components:
        return self.interaction.client.components

    @property
    def trials(self) -> Trials:
        return self.interaction.client.trials

    @property
    def viewer(self) -> Viewer:
        where = self.interaction.channel_id or 0
        return Viewer(self.interaction.user.id, where, self.preferences.text_only)

    @property
    def tables(self) -> Tables:
        return self.interaction.client.tables

    @property
    def person(self) -> Person:
        user = self.interaction.user
        return Person(user.id, user.display_name, user.name)

    @property
    def in_dm(self) -> bool:
        return self.interaction.guild_id is None

    async def require_room_at(self, table: Table) -> None:
        if table.seat_of(self.person.id) is None:
            await self.tables.require_room_for(self.person.id)

    async def table_here(self) -> Table:
        return await self.tables.in_channel(self.interaction.channel_id or 0)

    async def table(self, game_id: int) -> Table:
        """A game that the person plays in, or that is in this channel. Ids can be forged."""
        table = await self.tables.get(game_id)
        here = table.row.channel_id == self.interaction.channel_id
        if not here and table.seat_of(self.person.id) is None:
            raise Refused(Why.NOT_SEATED if self.in_dm else Why.NO_GAME)
        return table


async def _is_on_private_message(interaction: Interaction) -> bool:
    """A game that is played in a DM keeps its messages there as it would in a channel."""
    message = interaction.message
    if message is None or message.flags.ephemeral or interaction.guild_id is not None:
        return message is not None and message.flags.ephemeral
    press = Press.parse(str(dict(interaction.data or {}).get("custom_id", "")))
    tables = interaction.client.tables
    try:
        async with asyncio.timeout(LOOK_UP_SECONDS):
            return not (press and await tables.is_held_in(press.game, interaction.channel_id or 0))
    except (sqlite3.Error, TimeoutError):
        return False


async def respond(interaction: Interaction, work: Callable[[Request], Awaitable[Screen]]) -> None:
    """A press on a private message edits it in place; all else gets a new ephemeral one."""
    in_place = await _is_on_private_message(interaction)
    try:
        await interaction.response.defer(ephemeral=True, thinking=not in_place)
    except SEND_ERRORS as error:
        # The player sees that it failed and will try again, so it must not count now.
        log.warning("could not acknowledge an interaction: %s", summary(error))
        return
    screen, request = await _outcome(interaction, work)
    worked, text_only = request is not None, request and request.preferences.text_only

    async def reply(emoji: Emoji) -> None:
        if worked or not in_place:
            await interaction.edit_original_response(**screen.to_edit({} if text_only else emoji))
        else:
            await interaction.followup.send(
                fitted(screen.content, {}, CONTENT_LIMIT), ephemeral=True
            )

    try:
        await interaction.client.icons.sending(reply)
    except SEND_ERRORS as error:
        # Whatever it changed is committed, and Play shows it.
        log.warning("could not reply to an interaction: %s", summary(error))


async def open_form(interaction: Interaction, make: Callable[[Request], Awaitable[Form]]) -> None:
    """A form cannot follow an acknowledgement, so `make` must be quick."""
    form, _request = await _outcome(interaction, make)
    if isinstance(form, Form):
        answer = interaction.response.send_modal(form.to_modal())
    else:
        answer = interaction.response.send_message(form.content, ephemeral=True)
    try:
        await answer
    except SEND_ERRORS as error:
        log.warning("could not open a form: %s", summary(error))


def require_pace(pace: Pace, user_id: int) -> None:
    if seconds := pace.seconds_to_wait(user_id):
        message = _("That is more than I take from one person. Try again in {time}.")
        raise Declined(Screen(message.format(time=duration(seconds))))


async def _outcome(
    interaction: Interaction, work: Callable[[Request], Awaitable[T]]
) -> tuple[T | Screen, Request | None]:
    """What the work gives and its request, or else the reason why not, in the person's language."""
    with ExitStack() as language:
        language.enter_context(speaking(language_of(interaction.locale)))
        try:
            require_pace(interaction.client.presses, interaction.user.id)
            request = await Request.of(interaction)
            language.enter_context(speaking(request.preferences.speaks))
            return await work(request), request
        except Exception as error:
            return _failure(error), None


def _failure(error: Exception) -> Screen:
    if isinstance(error, Refused):
        return Screen(refusal_text(error.why))
    if isinstance(error, Declined):
        return error.screen
    if isinstance(error, Unavailable):
        log.warning("refused a request, as the database is %s: %s", error.cause, error)
        return Screen(unavailable_text(error.cause))
    reference = secrets.token_hex(4)
    log_failure(log, error, f"reference {reference}")
    if isinstance(error, Unreadable):
        text = _(
            "I cannot read what is stored of this game. `/game export` saves what is left, and "
            "`/game end` frees the channel. The bot's host may have a backup: give them this "
            "reference: `{reference}`"
        )
    else:
        text = _(
            "Something went wrong. `/play` shows where the game stands. "
            "If it happens again, give the bot's host this reference: `{reference}`"
        )
    return Screen(text.format(reference=reference))
