"""How long reminders that fall due together take, and what they cost the turns played meanwhile.

The bot's own timer and delivery run in real time, against a Discord that only takes its time.
"""

import asyncio
from bisect import bisect_left
from collections.abc import AsyncIterator
from itertools import count
from pathlib import Path
from statistics import median
from time import perf_counter
from types import SimpleNamespace
from typing import Any, NamedTuple

from benchmarks.host import Host
from benchmarks.stored import Script
from bot.chat.delivery.draining import RETRIES, Delivery
from bot.chat.wire.emoji import Icons
from bot.store.database import Database
from bot.store.rows import DAY

ANSWER_SECONDS = 0.1
SECONDS_BETWEEN_TURNS = 1
# Before the reminders, and again after them.
TURNS_ALONE = 10
GIVE_UP_SECONDS = 330
_CHANNEL = 2 * 10**9


class Reminders(NamedTuple):
    sent: int
    seconds: float
    most_requests_a_second: int
    # Median seconds from a turn's last press to its message's request.
    turn_meanwhile: float
    turn_alone: float


class SlowDiscord:
    """As much of discord.py's client as delivery uses. It notes when each request is made."""

    def __init__(self) -> None:
        self.requests: list[float] = []
        self.turn_told = asyncio.Event()
        self.reminders = 0

    async def _request(self, *_arguments: object, **_fields: object) -> Any:
        self.requests.append(perf_counter())
        await asyncio.sleep(ANSWER_SECONDS)
        return SimpleNamespace(id=len(self.requests), attachments=[])

    create_dm = _request

    def dispatch(self, *_event: object) -> None:
        """Nobody listens."""

    def get_partial_messageable(self, channel_id: int, guild_id: int | None = None) -> Any:
        async def send(**fields: Any) -> Any:
            if channel_id == _CHANNEL:
                self.turn_told.set()
            self.reminders += "still waiting" in fields["content"]
            return await self._request()

        message = SimpleNamespace(edit=self._request)
        return SimpleNamespace(send=send, get_partial_message=lambda message_id: message)

    def most_in_a_second(self) -> int:
        return max(bisect_left(self.requests, at + 1) - n for n, at in enumerate(self.requests))


async def _timer(host: Host, delivery: Delivery) -> None:
    """The rounds of `Bot._on_timer`."""
    began = perf_counter()
    for rounds in count(1):
        await delivery.retry()
        await host.tables.wake_computers()
        await host.tables.remind()
        await asyncio.sleep(began + rounds * RETRIES.first - perf_counter())


async def _turns(host: Host, discord: SlowDiscord, moves: Script) -> AsyncIterator[float]:
    """Plays one game after another, and yields how long each turn's message took."""
    while True:
        table = await host.start(0, _CHANNEL)
        for seat, key, ends_turn in moves:
            if ends_turn:
                await asyncio.sleep(SECONDS_BETWEEN_TURNS)
            discord.turn_told.clear()
            pressed = perf_counter()
            await host.move(await host.tables.get(table.id), seat, key)
            if ends_turn:
                await discord.turn_told.wait()
                yield perf_counter() - pressed


async def measure(path: Path, moves: Script) -> Reminders:
    """Lets a day pass in all running games. Each reminder is a first DM, so takes two requests."""
    host, discord = Host(await Database.open(path)), SlowDiscord()
    client: Any = discord
    delivery, timer = Delivery(client, host, Icons()), None
    try:
        host.now += DAY
        due = await host.database.run("SELECT user_id FROM seats WHERE nudge_at <= ?", host.now)
        for user_id in {row["user_id"] for row in due}:
            await host.personal.change_preferences(user_id, {"ping_by_dm": True})
        await host.database.run("DELETE FROM messages WHERE topic GLOB 'dm_channel/*'")
        host.on_posts = delivery.wake
        turns = _turns(host, discord, moves)
        alone = [await anext(turns) for _ in range(TURNS_ALONE)]
        began, timer = perf_counter(), asyncio.create_task(_timer(host, delivery))
        meanwhile = []
        while discord.reminders < len(due) and perf_counter() - began < GIVE_UP_SECONDS:
            meanwhile.append(await anext(turns))
        seconds = perf_counter() - began
        alone += [await anext(turns) for _ in range(TURNS_ALONE)]
    finally:
        if timer:
            timer.cancel()
        await delivery.stop()
        await host.close()
    most = discord.most_in_a_second()
    return Reminders(discord.reminders, seconds, most, median(meanwhile), median(alone))
