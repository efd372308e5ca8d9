"""Draining the outbox: in order for each game, and never one game behind another."""

import asyncio
import logging
import sqlite3
from typing import TYPE_CHECKING

from bot.chat.courier import Courier
from bot.chat.failures import log_failure, may_mend, summary
from bot.store.rows import OutboxRow
from bot.tables.locks import Locks

if TYPE_CHECKING:
    from bot.chat.client import Bot

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 10
LONGEST_RETRY_SECONDS = 3600


class Delivery:
    def __init__(self, bot: "Bot") -> None:
        self._bot = bot
        self._outbox = bot.outbox
        self._clock = bot.tables.clock
        self._draining: dict[int, asyncio.Task[None]] = {}
        self._has_news: set[int] = set()
        self._alert_lock = Locks()
        self._stopped = False

    def wake(self, game_id: int) -> None:
        self._has_news.add(game_id)
        if game_id not in self._draining and not self._stopped:
            self._draining[game_id] = asyncio.create_task(self._drain(game_id))

    async def retry(self) -> None:
        for game_id in await self._outbox.games_due(self._clock()):
            self.wake(game_id)

    async def stop(self) -> None:
        """What is unsent stays in the outbox for the next start."""
        self._stopped = True
        tasks = list(self._draining.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _drain(self, game_id: int) -> None:
        try:
            while game_id in self._has_news:
                self._has_news.discard(game_id)
                while (row := await self._outbox.oldest(game_id)) and await self._try(game_id, row):
                    await self._outbox.remove(row)
        except Exception:
            log.exception("game %d: the outbox is stuck", game_id)
        finally:
            del self._draining[game_id]

    async def _try(self, game_id: int, row: OutboxRow) -> bool:
        """Whether the post is done with. If not, it waits, and so does all behind it."""
        try:
            table = await self._bot.tables.get(game_id)
            await Courier(self._bot, table, row, self._alert_lock).deliver()
        except sqlite3.Error:
            raise
        except Exception as error:
            if not may_mend(error):
                log_failure(log, error, f"game {game_id}: dropped a message that cannot be sent")
                return True
            delay = min(FIRST_RETRY_SECONDS * 2**row.attempts, LONGEST_RETRY_SECONDS)
            log.warning(
                "game %d: could not send, next try in %d s: %s", game_id, delay, summary(error)
            )
            await self._outbox.postpone(row, self._clock() + delay)
            return False
        return True
