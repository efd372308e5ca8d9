"""Drawing off the event loop: in threads, or in worker processes while many pictures wait.

Drawing holds the interpreter's lock for half of its time, so threads cannot fill a second core.
Processes can, but take memory that a small host has no need to spend.
"""

import asyncio
import copyreg
import logging
import os
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from time import perf_counter
from typing import Any

from bot.host.workers import Workers, WorkFailed
from engine import View
from engine.model.luck import NoLuck
from engine.snapshot import decode, encode
from render.catalogue import language, speaking
from render.pictures import Picture

log = logging.getLogger(__name__)

# More pictures under way than this are a rush. One table's turn makes two at once.
CALM_PICTURES = 4
RUSH_SECONDS = 300
DRAWING_SECONDS = 30


def _view(position: bytes, seat: int | None) -> View:
    return View(decode(position, NoLuck()), seat)


copyreg.pickle(View, lambda view: (_view, (encode(view.position), view.seat)))


def _draw_in(tag: str, drawing: Callable[..., Picture], *args: Any) -> Picture:
    with speaking(tag):
        return drawing(*args)


class Painters:
    """Draws pictures without holding up the event loop."""

    def __init__(self, thinkers: Workers | None = None) -> None:
        """While `thinkers` have processes, only one draws, which leaves them a core and memory."""
        self._thinkers = thinkers
        # More would only take turns with the event loop, and each holds a full-size picture.
        self._threads = ThreadPoolExecutor(2, "painter")
        self.workers: Workers | None = None
        self._under_way = 0
        self._last_rush = 0.0

    async def draw(self, drawing: Callable[..., Picture], *args: Any) -> Picture:
        """Calls one of the functions of `render.pictures`, in the present language."""
        self._adapt()
        job = partial(_draw_in, language(), drawing, *args)
        self._under_way += 1
        try:
            if self.workers and any(isinstance(argument, View) for argument in args):
                try:
                    return await self.workers.run(job)
                except WorkFailed as error:
                    log.warning("a worker could not draw, so a thread does: %s", error)
            return await asyncio.get_running_loop().run_in_executor(self._threads, job)
        finally:
            self._under_way -= 1

    async def try_to_draw(self, drawing: Callable[..., Picture], *args: Any) -> Picture | None:
        """Like `draw`, but a failure gives None, so that it never holds up a message's text."""
        try:
            return await self.draw(drawing, *args)
        except Exception:
            log.exception("could not draw with %s", drawing.__name__)
            return None

    def dismiss_workers(self) -> None:
        if self.workers:
            self.workers.close()
            self.workers = None

    def _adapt(self) -> None:
        """Starts worker processes in a rush, and dismisses them once it is long over."""
        is_rush = self._under_way >= CALM_PICTURES and (os.cpu_count() or 1) > 1
        if is_rush:
            self._last_rush = perf_counter()
        elif not self._under_way and perf_counter() - self._last_rush > RUSH_SECONDS:
            self.dismiss_workers()
        if self._thinkers:
            self._thinkers.dismiss_if_idle_for(RUSH_SECONDS)
        count = 1 if self._thinkers and self._thinkers.pids else 2
        if self.workers and self.workers.count != count:
            self.workers.retire()
            self.workers = None
        if is_rush and not self.workers:
            self.workers = Workers(count, seconds=DRAWING_SECONDS, niceness=2)
