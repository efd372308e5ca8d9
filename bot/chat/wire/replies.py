"""Answering one interaction: acknowledge it first, do the work, then reply in private."""

import asyncio
import logging
import secrets
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import TypeVar

from discord import Interaction, InteractionType, app_commands

from bot.chat.wire.emoji import Emoji, Icons, fitted
from bot.chat.wire.failures import SEND_ERRORS, log_failure, summary
from bot.chat.wire.layout import lay_out
from bot.chat.wire.message import Message
from bot.chat.wire.modals import to_modal
from bot.chat.wire.requests import pressed_in, request_of
from bot.chat.wire.translator import language_of
from bot.screens import routes
from bot.screens.kit.commands import Suggest
from bot.screens.kit.forms import Form
from bot.screens.kit.press import Pressed
from bot.screens.kit.refusals import refusal_text, unavailable_text
from bot.screens.kit.request import Declined, Request, require_pace
from bot.screens.kit.screen import Screen
from bot.screens.kit.text import CONTENT_LIMIT
from bot.services import Services
from bot.store.database import Unavailable
from bot.tables.model.refusals import Refused
from engine import Unreadable
from render.catalogue import _, speaking

log = logging.getLogger(__name__)

T = TypeVar("T")
Work = Callable[[Request], Awaitable[T]]

# Of the three that Discord gives a press to be acknowledged.
LOOK_UP_SECONDS = 1.5


@dataclass(frozen=True)
class Replies:
    """Answers commands, presses and forms with the screens that their handlers return."""

    services: Services
    icons: Icons

    async def to_control(self, interaction: Interaction) -> None:
        """Answers a button, a menu or a submitted form."""
        pressed = pressed_in(interaction)
        if interaction.type is InteractionType.modal_submit:
            answer = routes.answer_form
        elif make_form := routes.form_opened_by(pressed):
            await self._open_form(interaction, lambda request: make_form(request, pressed))
            return
        else:
            answer = routes.answer_press
        in_place = await self._is_on_private_message(interaction, pressed)
        await self._reply(interaction, lambda request: answer(request, pressed), in_place=in_place)

    async def to_command(self, interaction: Interaction, work: Work[Screen]) -> None:
        await self._reply(interaction, work, in_place=False)

    async def suggestions(
        self, interaction: Interaction, suggest: Suggest, typed: str
    ) -> list[app_commands.Choice[str]]:
        """What to offer while an argument is being typed."""
        if self.services.suggestion_pace.seconds_to_wait(interaction.user.id):
            return []
        request = await request_of(interaction, self.services)
        with speaking(request.preferences.speaks):
            found = await suggest(request, typed)
        return [app_commands.Choice(name=one.label, value=one.value) for one in found]

    async def _is_on_private_message(self, interaction: Interaction, pressed: Pressed) -> bool:
        """Whether the press was on a message for this person alone, which its reply replaces."""
        if interaction.message is None:
            return False
        if interaction.message.flags.ephemeral:
            return True
        if interaction.guild_id is not None:
            return False
        # A game that is played in a DM keeps its messages there, as it would in a channel.
        with suppress(sqlite3.Error, TimeoutError):
            async with asyncio.timeout(LOOK_UP_SECONDS):
                here = interaction.channel_id or 0
                return not await self.services.tables.is_held_in(pressed.game, here)
        return False

    async def _reply(self, interaction: Interaction, work: Work[Screen], *, in_place: bool) -> None:
        """Replaces the pressed message, or else answers with a new ephemeral one."""
        try:
            await interaction.response.defer(ephemeral=True, thinking=not in_place)
        except SEND_ERRORS as error:
            # The player sees that it failed and will try again, so it must not count now.
            log.warning("could not acknowledge an interaction: %s", summary(error))
            return

        async def laid_out(request: Request) -> Message:
            return lay_out(await work(request))

        message, request = await self._outcome(interaction, laid_out)
        text_only = request is not None and request.preferences.text_only

        async def send(emoji: Emoji) -> None:
            if in_place and request is None:
                # A refusal leaves the pressed message, and its options, as they are.
                content = fitted(message.content, {}, CONTENT_LIMIT)
                await interaction.followup.send(content, ephemeral=True)
            else:
                edit = message.to_edit({} if text_only else emoji)
                await interaction.edit_original_response(**edit)

        try:
            await self.icons.sending(send)
        except SEND_ERRORS as error:
            # Whatever it changed is committed, and Play shows it.
            log.warning("could not reply to an interaction: %s", summary(error))

    async def _open_form(self, interaction: Interaction, make: Work[Form]) -> None:
        """Opens a form. That cannot follow an acknowledgement, so `make` must be quick."""
        form, _request = await self._outcome(interaction, make)
        try:
            if isinstance(form, Form):
                await interaction.response.send_modal(to_modal(form))
            else:
                await interaction.response.send_message(form.content, ephemeral=True)
        except SEND_ERRORS as error:
            log.warning("could not open a form: %s", summary(error))

    async def _outcome(
        self, interaction: Interaction, work: Work[T]
    ) -> tuple[T | Message, Request | None]:
        """What the work gives, with its request; or the reason why it failed, with None."""
        with ExitStack() as language:
            language.enter_context(speaking(language_of(interaction.locale)))
            try:
                require_pace(self.services.press_pace, interaction.user.id)
                request = await request_of(interaction, self.services)
                language.enter_context(speaking(request.preferences.speaks))
                return await work(request), request
            except Exception as error:
                return lay_out(_failure_screen(error)), None


def _failure_screen(error: Exception) -> Screen:
    """Tells the person why their request failed. What nobody foresaw is logged, too."""
    if isinstance(error, Refused):
        return Screen(refusal_text(error))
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
