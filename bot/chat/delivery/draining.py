"""Draining the outbox: in order for each game, and never one game behind another."""

import asyncio
import logging
import sqlite3
from contextlib import suppress
from typing import TYPE_CHECKING

from bot.chat.delivery import lost_channels
from bot.chat.delivery.by_dm import take_detour
from bot.chat.delivery.posting import Courier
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
from bot.store.rows import OutboxRow
from bot.tables.model.locks import Locks
from bot.tables.model.refusals import Refused
from bot.tables.model.table import Table

if TYPE_CHECKING:
    from bot.chat.client import Bot

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 10
LONGEST_RETRY_SECONDS = 3600
DETOUR_RETRY_SECONDS = 60
# For each round of the timer. However many games fail, that stays well short of the 10,000
# refusals in ten minutes for which Discord bans an address.
RETRIES_AT_ONCE = 30


class Delivery:
    def __init__(self, bot: "Bot") -> None:
        self._bot = bot
        self._outbox = bot.outbox
        self._clock = bot.tables.clock
        self._draining: dict[int, asyncio.Task[None]] = {}
        self._has_news: set[int] = set()
        self._alert_lock = Locks()
        # By post: Discord's own demand, which unlike our back-off a new post does not cut short.
        self._held_until: dict[int, int] = {}
        # By game: its channel, if Discord has just said that it is deleted.
        self._deleted: dict[int, int] = {}
        self._shut_out = False
        self._stopped = False

    def wake(self, game_id: int) -> None:
        self._has_news.add(game_id)
        if game_id not in self._draining and not self._stopped:
            self._draining[game_id] = asyncio.create_task(self._drain(game_id))

    async def retry(self) -> None:
        due = await self._outbox.games_due(self._clock())
        idle = [game_id for game_id in due if game_id not in self._draining]
        for game_id in idle[: 1 if self._shut_out else RETRIES_AT_ONCE]:
            self.wake(game_id)

    async def stop(self) -> None:
        """What is unsent stays in the outbox for the next start."""
        self._stopped = True
        tasks = list(self._draining.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def channel_deleted(self, channel_id: int) -> None:
        """Tells its players at once, since a paused or slow game may post nothing for weeks."""
        with suppress(Refused):
            table = await self._bot.tables.in_channel(channel_id)
            if table.row.status == "playing":
                self._deleted[table.id] = channel_id
                self.wake(table.id)

    async def _drain(self, game_id: int) -> None:
        try:
            while game_id in self._has_news:
                self._has_news.discard(game_id)
                if channel_id := self._deleted.pop(game_id, None):
                    table = await self._bot.tables.get(game_id)
                    if table.row.channel_id == channel_id:
                        await self._go_around(table, gone=True)
                while (row := await self._outbox.oldest(game_id)) and await self._try(game_id, row):
                    await self._outbox.remove(row)
        except sqlite3.Error as error:
            log.warning("game %d: its messages wait for the database: %s", game_id, error)
        except Exception:
            log.exception("game %d: the outbox is stuck", game_id)
        finally:
            del self._draining[game_id]

    async def _try(self, game_id: int, row: OutboxRow) -> bool:
        """Whether the post is done with. If not, it waits, and so does all behind it."""
        if self._clock() < self._held_until.get(row.id, 0):
            return False
        self._held_until.pop(row.id, None)
        table = None
        try:
            table = await self._bot.tables.get(game_id)
            await Courier(self._bot, table, row, self._alert_lock).deliver()
            if not table.is_open:
                await self._outbox.forget_dm_channels(game_id)
        except sqlite3.Error:
            raise
        except Exception as error:
            return await self._failed(game_id, table, row, error)
        self._shut_out = False
        return True

    async def _failed(
        self, game_id: int, table: Table | None, row: OutboxRow, error: Exception
    ) -> bool:
        self._shut_out = shuts_out(error)
        delay = min(FIRST_RETRY_SECONDS * 2**row.attempts, LONGEST_RETRY_SECONDS)
        if table and (channel_is_gone(error) or channel_is_closed(error)):
            delay = min(delay, await self._go_around(table, gone=channel_is_gone(error)))
            if await self._outbox.oldest(game_id) != row:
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
        await self._outbox.postpone(row, self._clock() + delay)
        return False

    async def _go_around(self, table: Table, *, gone: bool) -> int:
        """Uses DMs if the channel is lost. Returns the longest wait before another look."""
        loss = await lost_channels.note(self._outbox, table, gone=gone)
        if (grace := loss.counts_at - table.loaded_at) > 0:
            return grace
        try:
            await take_detour(self._bot, table, loss, self._alert_lock)
        except SEND_ERRORS as error:
            log.warning("game %d: could not DM its players: %s", table.id, summary(error))
            return max(DETOUR_RETRY_SECONDS, wait_asked(error))
        return LONGEST_RETRY_SECONDS
