"""Answering one interaction: acknowledge it first, do the work, then reply in private."""

import logging
import secrets
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

import discord

from bot.chat.failures import SEND_ERRORS, log_failure, summary
from bot.chat.refusals import refusal_text
from bot.chat.screen import Screen
from bot.tables.refusals import Refused, Why
from bot.tables.table import Person, Table
from bot.tables.tables import Tables
from render.words.catalogue import _

log = logging.getLogger(__name__)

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

    async def table_here(self) -> Table:
        return await self.tables.in_channel(self.interaction.channel_id or 0)

    async def table(self, game_id: int) -> Table:
        """A game that the person plays in, or that is in this channel. Ids can be forged."""
        table = await self.tables.get(game_id)
        here = table.row.channel_id == self.interaction.channel_id
        if not here and table.seat_of(self.person.id) is None:
            raise Refused(Why.NOT_SEATED if self.in_dm else Why.NO_GAME)
        return table


def _is_on_private_message(interaction: Interaction) -> bool:
    message = interaction.message
    return message is not None and (message.flags.ephemeral or interaction.guild_id is None)


async def respond(interaction: Interaction, work: Callable[[Request], Awaitable[Screen]]) -> None:
    """A press on a private message edits it in place; all else gets a new ephemeral one."""
    in_place = _is_on_private_message(interaction)
    try:
        await interaction.response.defer(ephemeral=True, thinking=not in_place)
    except SEND_ERRORS as error:
        # The player sees that it failed and will try again, so it must not count now.
        log.warning("could not acknowledge an interaction: %s", summary(error))
        return
    screen, worked = await _outcome(Request(interaction), work)
    try:
        if worked or not in_place:
            await interaction.edit_original_response(**screen.to_edit())
        else:
            await interaction.followup.send(screen.content, ephemeral=True)
    except SEND_ERRORS as error:
        # Whatever it changed is committed, and Play shows it.
        log.warning("could not reply to an interaction: %s", summary(error))


async def _outcome(
    request: Request, work: Callable[[Request], Awaitable[Screen]]
) -> tuple[Screen, bool]:
    try:
        return await work(request), True
    except Refused as refused:
        return Screen(refusal_text(refused.why)), False
    except Declined as declined:
        return declined.screen, False
    except Exception as error:
        reference = secrets.token_hex(4)
        log_failure(log, error, f"reference {reference}")
        text = _(
            "Something went wrong. `/play` shows where the game stands. "
            "If it happens again, give the bot's host this reference: `{reference}`"
        )
        return Screen(text.format(reference=reference)), False
