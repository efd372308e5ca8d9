"""Keeping a task at work for each game in which a computer is to move."""

import asyncio
import logging
import sqlite3
from collections import Counter
from collections.abc import Awaitable, Callable

from bot.host.back_off import BackOff
from bot.host.tracebacks import without_text
from bot.tables.model.refusals import Refused

log = logging.getLogger(__name__)

# How long a player's reply waits for the computers. After that they are pinged like anyone else.
PATIENCE_SECONDS = 15
RETRIES = BackOff(first=10, longest=3600)


class Computers:
    """Runs the computers' turns, in one task for each game that waits for them."""

    def __init__(
        self, take_turn: Callable[[int], Awaitable[bool]], clock: Callable[[], int]
    ) -> None:
        """`take_turn` commits one computer's turn in a game, and says whether another follows."""
        self._take_turn = take_turn
        self._clock = clock
        self._tasks: dict[int, asyncio.Task[None]] = {}
        self._watchers: Counter[int] = Counter()
        # For a game in which the engine fails: how often in a row, and when to try again.
        self._faults: dict[int, tuple[int, float]] = {}
        self._stopped = False

    def is_watched(self, game_id: int) -> bool:
        """Whether a player's reply is waiting for this game's computers."""
        return game_id in self._watchers

    def has_failed(self, game_id: int) -> bool:
        return game_id in self._faults

    def wake(self, game_id: int) -> None:
        resting = self._faults.get(game_id, (0, 0))[1] > self._clock()
        if not (game_id in self._tasks or resting or self._stopped):
            self._tasks[game_id] = asyncio.create_task(self._play(game_id))

    async def watch(self, game_id: int) -> None:
        """Wakes a game's computers, and waits until they are done or patience runs out."""
        self._faults.pop(game_id, None)
        self.wake(game_id)
        if task := self._tasks.get(game_id):
            self._watchers[game_id] += 1
            try:
                await asyncio.wait([task], timeout=PATIENCE_SECONDS)
            finally:
                self._watchers -= Counter([game_id])

    async def stop(self) -> None:
        """Ends every task. A turn that is half thought out is begun again after the next start."""
        self._stopped = True
        tasks = list(self._tasks.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _play(self, game_id: int) -> None:
        try:
            more = True
            while more:
                more = await self._take_turn(game_id)
                self._faults.pop(game_id, None)
        except Refused:
            log.info("game %d: erased while a computer was to move", game_id)
        except sqlite3.Error as error:
            log.warning("game %d: a computer's turn could not be saved yet: %s", game_id, error)
        except Exception as error:
            count = self._faults.get(game_id, (0, 0))[0]
            delay = RETRIES.pause(count)
            self._faults[game_id] = count + 1, self._clock() + delay
            message = "game %d: a computer's turn failed, next try in %d s\n%s"
            log.error(message, game_id, delay, without_text(error))
        finally:
            del self._tasks[game_id]
