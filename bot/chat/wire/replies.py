"""Answering one interaction: acknowledge it first, do the work, then reply in private."""

import asyncio
import logging
import secrets
import sqlite3
from collections.abc import Awaitable, Callable
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

import discord
from discord import Interaction, InteractionType, app_commands

from bot.chat.wire.emoji import Emoji, Icons
from bot.chat.wire.failures import INVALID_FORM, SEND_ERRORS, code_of, log_failure, summary
from bot.chat.wire.layout import lay_out
from bot.chat.wire.message import Message
from bot.chat.wire.modals import to_modal
from bot.chat.wire.pressed_look import copy_of, with_mark
from bot.chat.wire.requests import pressed_in, request_of
from bot.chat.wire.translator import language_of
from bot.chat.wire.v2.layout import lay_out_v2
from bot.chat.wire.v2.message import V2Message
from bot.screens import routes
from bot.screens.kit.commands import Suggest
from bot.screens.kit.forms import Form
from bot.screens.kit.press import Pressed
from bot.screens.kit.refusals import refusal_text, unavailable_text
from bot.screens.kit.request import Declined, Request, require_pace
from bot.screens.kit.screen import Screen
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
        work = partial(answer, pressed=pressed)
        if interaction.message and await self._is_private(
            interaction, interaction.message, pressed
        ):
            await self._reply_in_place(interaction, interaction.message, pressed, work)
        else:
            await self.to_command(interaction, work)

    async def to_command(self, interaction: Interaction, work: Work[Screen]) -> None:
        """Answers with a new message that only the person sees."""
        if not await _acknowledged(interaction.response.defer(ephemeral=True, thinking=True)):
            return

        await self._show(interaction, work, None)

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

    async def _is_private(
        self, interaction: Interaction, message: discord.Message, pressed: Pressed
    ) -> bool:
        """Whether the pressed message is for this person alone, so that the reply replaces it."""
        if message.flags.ephemeral:
            return True
        if interaction.guild_id is not None:
            return False
        # A game that is played in a DM keeps its messages there, as it would in a channel.
        with suppress(sqlite3.Error, TimeoutError):
            async with asyncio.timeout(LOOK_UP_SECONDS):
                return not await self.services.tables.is_held_in(pressed.game, message.channel.id)
        return False

    async def _reply_in_place(
        self, interaction: Interaction, old: discord.Message, pressed: Pressed, work: Work[Screen]
    ) -> None:
        """Replaces the pressed message with the reply."""
        if await _acknowledged(_mark_as_pressed(interaction, old, pressed)):
            await self._show(interaction, work, old)

    async def _show(
        self, interaction: Interaction, work: Work[Screen], old: discord.Message | None
    ) -> None:
        """Makes the work's screen the reply, and then each of its sequels. `old` is replaced."""
        sequel = await self._show_once(interaction, work, old, is_sequel=False)
        while sequel:
            sequel = await self._show_once(interaction, sequel, old, is_sequel=True)

    async def _show_once(
        self,
        interaction: Interaction,
        work: Work[Screen],
        old: discord.Message | None,
        *,
        is_sequel: bool,
    ) -> Work[Screen] | None:
        is_v2 = old is not None and old.flags.components_v2
        sequel: Work[Screen] | None = None

        async def laid_out(request: Request) -> Message | V2Message:
            nonlocal sequel
            screen = await work(request)
            sequel = screen.sequel
            if old and not old.flags.ephemeral:
                # A DM stays classic, as it must be in order to ring.
                return lay_out(screen)
            return _private_layout(request, screen, is_v2=is_v2)

        message, request = await self._outcome(interaction, laid_out, is_counted=not is_sequel)

        async def send(emoji: Emoji) -> None:
            # A refusal leaves the pressed message its options. Nor can V2 become classic again.
            if old and isinstance(message, Message) and (request is None or is_v2):
                await interaction.followup.send(**message.to_send(emoji), ephemeral=True)
                nobody = discord.AllowedMentions.none()
                await interaction.edit_original_response(view=copy_of(old), allowed_mentions=nobody)
            else:
                await interaction.edit_original_response(**message.to_edit(emoji))

        was_sent = await self._send(request, send)
        return sequel if was_sent and request else None

    async def _send(
        self, request: Request | None, send: Callable[[Emoji], Awaitable[object]]
    ) -> bool:
        text_only = request is not None and request.preferences.text_only
        try:
            await self.icons.sending(lambda emoji: send({} if text_only else emoji))
        except SEND_ERRORS as error:
            # Whatever it changed is committed, and Play shows it.
            level = logging.ERROR if code_of(error) == INVALID_FORM else logging.WARNING
            log.log(level, "could not reply to an interaction: %s", summary(error))
            return False
        return True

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
        self, interaction: Interaction, work: Work[T], *, is_counted: bool = True
    ) -> tuple[T | Message, Request | None]:
        """What the work gives, with its request; or the reason why it failed, with None."""
        with ExitStack() as language:
            language.enter_context(speaking(language_of(interaction.locale)))
            try:
                if is_counted:
                    require_pace(self.services.press_pace, interaction.user.id)
                request = await request_of(interaction, self.services)
                language.enter_context(speaking(request.preferences.speaks))
                return await work(request), request
            except Exception as error:
                return lay_out(_failure_screen(error)), None


async def _acknowledged(acknowledging: Awaitable[object]) -> bool:
    try:
        await acknowledging
    except SEND_ERRORS as error:
        # The player sees that it failed and will try again, so it must not count now.
        log.warning("could not acknowledge an interaction: %s", summary(error))
        return False
    return True


async def _mark_as_pressed(
    interaction: Interaction, old: discord.Message, pressed: Pressed
) -> None:
    """Acknowledges a press by marking it, or plainly if Discord will not take the message back."""
    nobody = discord.AllowedMentions.none()
    try:
        await interaction.response.edit_message(
            view=with_mark(old, pressed), allowed_mentions=nobody
        )
    except discord.HTTPException as error:
        if error.code != INVALID_FORM:
            raise
        log.warning("could not mark a press: %s", summary(error))
        await interaction.response.defer()


def _private_layout(request: Request, screen: Screen, *, is_v2: bool) -> Message | V2Message:
    """A panel in V2, and likewise any screen for a message that is V2 already, if they fit.

    Boards in words need more room than V2 has, so whoever prefers them keeps to classic messages.
    """
    if is_v2 or (screen.is_panel and not request.preferences.text_only):
        return lay_out_v2(screen) or lay_out(screen)
    return lay_out(screen)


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
