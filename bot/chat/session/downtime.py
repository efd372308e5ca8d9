"""Noticing for how long the bot was stopped, asleep or cut off from Discord."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from contextlib import suppress

from bot.store.database import Unavailable
from bot.store.uptime import Uptime

# Being online is written down this often, so a crash counts as up to this much longer.
NOTE_EVERY_SECONDS = 5 * 60
# A restart or a reconnect that is over sooner keeps nobody from their turn.
SHORTEST_DOWNTIME = 10 * 60
# A dead line, as after the host has slept, is noticed only up to this much later.
DOUBT_SECONDS = 2 * 60


class Downtime:
    """Adds each stretch without Discord to the stored downtime, when it is over."""

    def __init__(
        self,
        uptime: Uptime,
        clock: Callable[[], int],
        seen_at: int | None,
        waking_clock: Callable[[], float] | None = None,
    ) -> None:
        """`seen_at` is when an earlier run was last online.

        `waking_clock` stands still while the host sleeps, as `time.monotonic` does on Linux and
        macOS. Where it does not, a sleep is noticed later, by the dead line.
        """
        self._uptime, self._clock = uptime, clock
        self._waking_clock = waking_clock or time.monotonic
        self._last_round = clock(), self._waking_clock()
        self._down_since = seen_at
        self._connected = True
        # The timer's last round that is beyond doubt, and those since.
        self._rounds: deque[int] = deque()
        self._noted_at = 0
        self._lock = asyncio.Lock()

    @property
    def is_connected(self) -> bool:
        return self._connected

    def disconnected(self) -> None:
        self._connected = False
        if self._down_since is None and self._rounds:
            self._down_since = self._rounds[0]
        self._rounds.clear()

    async def connected(self) -> None:
        """Counts the downtime at once, ahead of any press that could profit from it."""
        self._connected = True
        await self.tick()

    async def tick(self) -> None:
        """Takes note that the bot is online, if it is. Call it in each round of the timer."""
        if not self._connected:
            return
        async with self._lock:
            now = self._clock()
            self._notice_sleep(now)
            self._rounds.append(now)
            while len(self._rounds) > 1 and self._rounds[1] <= now - DOUBT_SECONDS:
                self._rounds.popleft()
            online_at = self._rounds[0]
            gap = 0 if self._down_since is None else online_at - self._down_since
            down_for = gap if gap >= SHORTEST_DOWNTIME else 0
            # If it cannot be written, the trouble is logged and the next round tries again.
            with suppress(Unavailable):
                if down_for or abs(online_at - self._noted_at) >= NOTE_EVERY_SECONDS:
                    await self._uptime.note_online(online_at, was_down_for=down_for)
                    self._noted_at = online_at
                self._down_since = None

    def _notice_sleep(self, now: int) -> None:
        """The timer wakes before the line is known to be dead, and would call players absent."""
        (then, awake_then), awake_now = self._last_round, self._waking_clock()
        self._last_round = now, awake_now
        if (now - then) - (awake_now - awake_then) >= SHORTEST_DOWNTIME:
            self._down_since = self._down_since or then
            self._rounds.clear()
