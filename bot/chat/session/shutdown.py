"""Stopping in order: first what takes work in, then the work, and last what the work needs."""

import asyncio
import signal
from collections.abc import Callable, Coroutine
from contextlib import suppress
from typing import Any, TypeVar

T = TypeVar("T")

# Docker kills a process ten seconds after asking it to stop.
LAST_ANSWERS_SECONDS = 5
# discord.py's names for the tasks that answer commands, presses and other events.
_ANSWERING = ("CommandTree-invoker", "discord.py: ")


def on_sigterm(stop: Callable[[], object]) -> None:
    """Calls `stop` at the first SIGTERM, and ignores later ones. Windows has no such signal."""
    loop = asyncio.get_running_loop()

    def once() -> None:
        loop.add_signal_handler(signal.SIGTERM, lambda: None)
        stop()

    with suppress(NotImplementedError):
        loop.add_signal_handler(signal.SIGTERM, once)


async def unless_stopped(stop: asyncio.Future[None], work: Coroutine[Any, Any, T]) -> T:
    """The work's result, or `CancelledError` if the stop comes first.

    A stop can thus never cut into the caller's clean-up.
    """
    task = asyncio.create_task(work)
    either: list[asyncio.Future[Any]] = [task, stop]
    try:
        await asyncio.wait(either, return_when=asyncio.FIRST_COMPLETED)
    finally:
        task.cancel()
        await asyncio.wait([task])
    return task.result()


async def end_other_tasks() -> None:
    """Lets presses under way finish, then ends every other task, as `Client.close` does not."""
    try:
        if answering := [t for t in asyncio.all_tasks() if t.get_name().startswith(_ANSWERING)]:
            await asyncio.wait(answering, timeout=LAST_ANSWERS_SECONDS)
    finally:
        # Also when Ctrl+C has cut that wait short.
        if others := asyncio.all_tasks() - {asyncio.current_task()}:
            for task in others:
                task.cancel()
            await asyncio.wait(others)
