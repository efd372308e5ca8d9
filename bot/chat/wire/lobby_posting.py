"""Telling the request that opened a lobby how the posting of its message went."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.chat.wire.failures import UNKNOWN_MESSAGE, channel_is_closed, may_mend

# After this the request answers without knowing.
PATIENCE_SECONDS = 10
_EVENT = "lobby_posting"


def report(client: discord.Client, channel_id: int, error: Exception | None) -> None:
    """Passes on the outcome of an attempt, if a request is waiting for it."""
    client.dispatch(_EVENT, channel_id, error)


@contextmanager
def watching(client: discord.Client, channel_id: int) -> Iterator[asyncio.Task[Exception | None]]:
    """Yields a task that gives the error of the next attempt in that channel, or None."""
    event = client.wait_for(
        _EVENT, check=lambda where, _error: where == channel_id, timeout=PATIENCE_SECONDS
    )

    async def outcome() -> Exception | None:
        try:
            _where, error = await event
        except TimeoutError as late:
            return late
        return error if isinstance(error, Exception) else None

    task = asyncio.create_task(outcome())
    try:
        yield task
    finally:
        # Not at once: a task that has yet to start would leave `event` never awaited.
        asyncio.get_running_loop().call_soon(task.cancel)


def is_refusal(error: Exception) -> bool:
    """Whether Discord will not take the message until somebody changes something."""
    if not isinstance(error, discord.HTTPException) or error.code == UNKNOWN_MESSAGE:
        return False
    return channel_is_closed(error) or not may_mend(error)
