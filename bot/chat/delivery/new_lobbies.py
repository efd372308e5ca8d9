"""Posting a lobby's first message, and giving the lobby up if Discord refuses it."""

import logging

import discord

from bot.chat.delivery.transport import Transport
from bot.chat.wire import lobby_posting
from bot.chat.wire.failures import INVALID_FORM, SEND_ERRORS, code_of, summary
from bot.screens.kit.screen import Screen
from bot.screens.table.lobby_message import unposted_screen
from bot.services import Services
from bot.tables.model.refusals import Refused
from bot.tables.model.table import Person
from bot.tables.seats import lobby
from render.catalogue import speaking

log = logging.getLogger(__name__)


async def post_lobby(
    services: Services, transport: Transport, screen: Screen
) -> discord.Message | None:
    """Posts the message. If it is refused, closes the lobby to free its channel, and gives None."""
    table, failure = transport.table, None
    try:
        message = await transport.send(screen)
    except SEND_ERRORS as error:
        if not (lobby_posting.is_refusal(error) and await _closed(services, transport)):
            lobby_posting.report(transport.client, table.row.channel_id, error)
            raise
        level = logging.ERROR if code_of(error) == INVALID_FORM else logging.WARNING
        log.log(level, "game %d: its lobby was refused, and closed: %s", table.id, summary(error))
        message, failure = None, error
    lobby_posting.report(transport.client, table.row.channel_id, failure)
    waited = services.tables.clock() - table.row.created_at
    if failure and (transport.failures or waited >= lobby_posting.PATIENCE_SECONDS):
        await _tell_by_dm(transport)
    return message


async def _closed(services: Services, transport: Transport) -> bool:
    """Closes the lobby without a word in its channel. False if its game has begun meanwhile."""
    table, outbox = transport.table, services.outbox
    host = Person(table.row.author_id, name="", username="")
    try:
        await services.tables.change(table.id, lambda change: lobby.close(change, host))
    except Refused:
        return False
    if unsent := await outbox.after(table.id, 0):
        await outbox.remove_through(table.id, unsent[-1].id)
    return True


async def _tell_by_dm(transport: Transport) -> None:
    """Tells the lobby's people, since the request that opened it has had its answer."""
    table = transport.table
    for seat in table.people():
        with speaking(table.preferences_of(seat).speaks):
            screen = unposted_screen(table)
        await transport.dm(seat, screen)
