"""Draining the outbox: in order for each game, and never one game behind another."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from functools import partial

import discord

from bot.chat.delivery import lost_channels
from bot.chat.delivery.closing import Closer
from bot.chat.delivery.detour import Detour
from bot.chat.delivery.sender import Sender
from bot.chat.delivery.to_channel import ToChannel
from bot.chat.delivery.transport import Transport
from bot.chat.wire.emoji import Icons
from bot.chat.wire.failures import (
    SEND_ERRORS,
    UNKNOWN_MESSAGE,
    channel_is_closed,
    channel_is_gone,
    code_of,
    log_failure,
    may_mend,
    shuts_out,
    summary,
    wait_asked,
)
from bot.host.back_off import BackOff
from bot.services import Services
from bot.store.rows import OutboxRow
from bot.tables.model.locks import Locks
from bot.tables.model.posts import decode_post
from bot.tables.model.refusals import Refused
from bot.tables.model.table import Person, Table
from bot.tables.play import silence
from bot.tables.seats import lobby

log = logging.getLogger(__name__)

RETRIES = BackOff(first=10, longest=3600)
DETOUR_RETRY_SECONDS = 60
# For each round of the timer. However many games fail, that stays well short of the 10,000
# refusals in ten minutes for which Discord bans an address.
RETRIES_AT_ONCE = 30


class Delivery:
    """Sends each game's posts from the outbox, with one task for each game that has some."""

    def __init__(self, client: discord.Client, services: Services, icons: Icons) -> None:
        self._client, self._services, self._icons = client, services, icons
        self._tables, self._outbox = services.tables, services.outbox
        self._clock = services.tables.clock
        self._draining: dict[int, asyncio.Task[None]] = {}
        self._has_news: set[int] = set()
        self._alert_locks = Locks()
        self._detour = Detour(client, services, icons, self._alert_locks)
        self._closer = Closer(client, services, icons)
        # By post: Discord's own demand, which unlike our back-off a new post does not cut short.
        self._held_until: dict[int, int] = {}
        # By game: its channel, if Discord has just said that it is deleted.
        self._deleted: dict[int, int] = {}
        self._all_requests_fail = False
        self._stopped = False

    def wake(self, game_id: int) -> None:
        """Has the game's posts sent, starting its task if it has none."""
        self._has_news.add(game_id)
        if game_id not in self._draining and not self._stopped:
            self._draining[game_id] = asyncio.create_task(self._drain(game_id))

    async def retry(self) -> None:
        """Wakes some of the games whose posts have waited long enough."""
        due = await self._outbox.games_due(self._clock())
        idle = [game_id for game_id in due if game_id not in self._draining]
        for game_id in idle[: 1 if self._all_requests_fail else RETRIES_AT_ONCE]:
            self.wake(game_id)

    async def stop(self) -> None:
        """Ends every task. What is unsent stays in the outbox for the next start."""
        self._stopped = True
        tasks = [*self._draining.values(), *self._closer.tasks.values()]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def channel_deleted(self, channel_id: int) -> None:
        """Tells that channel's players at once, since a slow game may post nothing for weeks."""
        with suppress(Refused):
            table = await self._tables.in_channel(channel_id)
            if table.row.status == "playing":
                self._deleted[table.id] = channel_id
                self.wake(table.id)
            elif table.is_open:
                # Or `/open` would go on offering it.
                nobody = Person(0, name="", username="")
                await self._tables.change(table.id, lambda change: lobby.close(change, nobody))

    async def _drain(self, game_id: int) -> None:
        try:
            while game_id in self._has_news:
                self._has_news.discard(game_id)
                if channel_id := self._deleted.pop(game_id, None):
                    table = await self._tables.get(game_id)
                    if table.row.channel_id == channel_id:
                        await self._use_dms_instead(table, gone=True)
                while (row := await self._outbox.oldest(game_id)) and await self._try(game_id, row):
                    await self._outbox.remove(row)
                self._closer.wake(game_id)
        except sqlite3.Error as error:
            log.warning("game %d: its messages wait for the database: %s", game_id, error)
        except Exception:
            log.exception("game %d: the outbox is stuck", game_id)
        finally:
            del self._draining[game_id]

    async def _try(self, game_id: int, row: OutboxRow) -> bool:
        """Tries to send a post, and returns whether it is done with. If not, the rest wait too."""
        if self._clock() < self._held_until.get(row.id, 0):
            return False
        self._held_until.pop(row.id, None)
        table = None
        try:
            table = await self._tables.get(game_id)
            await self._send(table, row)
            if not table.is_open:
                await self._outbox.forget_dm_channels(game_id)
        except sqlite3.Error:
            raise
        except Exception as error:
            return await self._failed(game_id, table, row, error)
        self._all_requests_fail = False
        return True

    async def _send(self, table: Table, row: OutboxRow) -> None:
        transport = Transport(self._client, self._icons, self._outbox, table, row.id, row.attempts)
        channel = ToChannel(self._services, transport)
        sender = Sender(self._services, transport, channel, self._alert_locks)
        await sender.deliver(decode_post(row.post))
        await self._note_channel_is_back(table)

    async def _note_channel_is_back(self, table: Table) -> None:
        """Lets the time run again for those who could be reached nowhere while it was lost."""
        for number, seat in enumerate(table.seats):
            was_cut_off = seat.clocks.unreached and not seat.outside
            if was_cut_off and not await self._outbox.recall(table.id, lost_channels.TOPIC):
                reached = partial(silence.note_reach, number=number, reached=True)
                await self._tables.change(table.id, reached)

    async def _failed(
        self, game_id: int, table: Table | None, row: OutboxRow, error: Exception
    ) -> bool:
        """Drops or postpones a post that failed, and returns whether it is done with."""
        self._all_requests_fail = shuts_out(error)
        delay = RETRIES.pause(row.attempts)
        if table and (channel_is_gone(error) or channel_is_closed(error)):
            delay = min(delay, await self._use_dms_instead(table, gone=channel_is_gone(error)))
            oldest = await self._outbox.oldest(game_id)
            if oldest is None or oldest.id != row.id:
                return True
        elif code_of(error) == UNKNOWN_MESSAGE:
            # Discord knows the nonce: the message went out before, and somebody has deleted it.
            return True
        elif not may_mend(error):
            log_failure(log, error, f"game {game_id}: dropped a message that cannot be sent")
            return True
        if asked := wait_asked(error):
            delay = max(delay, asked)
            self._held_until[row.id] = self._clock() + asked
        log.warning("game %d: could not send, next try in %d s: %s", game_id, delay, summary(error))
        await self._outbox.postpone(row, self._clock() + int(delay))
        return False

    async def _use_dms_instead(self, table: Table, *, gone: bool) -> float:
        """Uses DMs if the channel is lost. Returns the longest wait before another look."""
        loss = await lost_channels.note(self._outbox, table, gone=gone)
        if (grace := loss.counts_at - table.loaded_at) > 0:
            return grace
        try:
            await self._detour.take(table, loss)
        except SEND_ERRORS as error:
            log.warning("game %d: could not DM its players: %s", table.id, summary(error))
            return max(DETOUR_RETRY_SECONDS, wait_asked(error))
        return RETRIES.longest
