"""Making reviews of finished games: one at a time, in a process that yields to all others."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass

import msgspec
from msgspec.structs import replace

from bot.host.tracebacks import without_text
from bot.host.workers import Workers, WorkFailed
from bot.store.practice.reviews import ReviewRow, ReviewShelf
from bot.store.rows import DAY
from bot.tables.model.locks import Locks
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from bot.tables.service import Tables
from engine.agents.review import Progress, Review, Unreviewable, advance, begin

log = logging.getLogger(__name__)

REVIEWS_A_DAY = 5
# A slice takes a second or two of CPU, and gets what live games leave of it.
SLICE_SECONDS = 600
NICENESS = 15


class TooManyReviews(Exception):
    """A person has had the day's reviews."""

    def __init__(self, seconds_to_wait: int) -> None:
        super().__init__()
        self.seconds_to_wait = seconds_to_wait


@dataclass(frozen=True)
class Pending:
    """A review that is not made yet."""

    percent: int
    # How many others are made first.
    behind: int


def seat_played_by(table: Table, user_id: int) -> int:
    """The seat that a person has or had in a game that is over."""
    if table.is_open:
        raise Refused(Why.REVIEW_TOO_EARLY)
    table.require_started()
    left = (n for n, seat in enumerate(table.seats) if user_id in seat.former_users)
    earlier_seat = next(left, None)
    return table.require_seat(user_id) if earlier_seat is None else earlier_seat


class Reviews:
    """Takes requests for reviews and works through them, saving the work after every slice."""

    def __init__(self, shelf: ReviewShelf, tables: Tables, clock: Callable[[], int]) -> None:
        self._shelf = shelf
        self._tables = tables
        self._clock = clock
        self._lock = Locks()
        self._task: asyncio.Task[None] | None = None
        self._is_wanted = False
        self._stopped = False

    @property
    def is_working(self) -> bool:
        return self._task is not None and not self._task.done()

    async def ask(self, table: Table, user_id: int) -> Review | Pending:
        """The person's review of a game. If there is none, or it failed, one is begun."""
        seat_played_by(table, user_id)
        async with self._lock(user_id):
            if (found := await self.look_up(table, user_id)) is None:
                now = self._clock()
                asked = await self._shelf.times_asked(user_id, now - DAY)
                if len(asked) >= REVIEWS_A_DAY:
                    raise TooManyReviews(asked[-REVIEWS_A_DAY] + DAY - now)
                work = msgspec.json.encode(await self._begin(table, user_id))
                await self._shelf.add(row := ReviewRow(table.id, user_id, now, content=work))
                found = Pending(0, await self._shelf.waiting_before(row))
        if isinstance(found, Pending):
            self.wake()
        return found

    async def look_up(self, table: Table, user_id: int) -> Review | Pending | None:
        """The same, but None if it was never asked for or has failed."""
        row = await self._shelf.get(table.id, user_id)
        if row is None or row.stage == "failed":
            return None
        if row.stage == "made":
            return msgspec.json.decode(row.content, type=Review)
        return Pending(row.percent, await self._shelf.waiting_before(row))

    def wake(self) -> None:
        """Takes up whatever waits, as after a restart. Call it often."""
        self._is_wanted = True
        if not (self.is_working or self._stopped):
            self._task = asyncio.create_task(self._work())

    async def work_for(self, seconds: float) -> None:
        """Returns after so long, or as soon as nothing is left to do."""
        if self._task:
            await asyncio.wait([self._task], timeout=seconds)

    async def stop(self) -> None:
        """Ends the work. The slice under way is done again after the next start."""
        self._stopped = True
        if self._task:
            self._task.cancel()
            await asyncio.wait([self._task])

    async def _begin(self, table: Table, user_id: int) -> Progress:
        archive, seat = self._tables.archive, seat_played_by(table, user_id)
        not_theirs = await archive.moves_not_made_by(table, seat, user_id)
        try:
            return await asyncio.to_thread(begin, await archive.record(table), seat, not_theirs)
        except Unreviewable:
            raise Refused(Why.REVIEW_OF_OLD_RULES) from None

    async def _work(self) -> None:
        try:
            # Its process starts with the first slice, and takes no memory between reviews.
            with closing(Workers(1, seconds=SLICE_SECONDS, niceness=NICENESS)) as workers:
                while self._is_wanted:
                    self._is_wanted = False
                    while row := await self._shelf.next_waiting():
                        await self._make_or_fail(row, workers)
        except sqlite3.Error as error:
            log.warning("a review could not be saved yet: %s", error)

    async def _make_or_fail(self, row: ReviewRow, workers: Workers) -> None:
        try:
            await self._make(row, workers)
        except sqlite3.Error:
            raise
        except Exception as error:
            why = error if isinstance(error, WorkFailed) else without_text(error)
            log.error("game %d: a review failed: %s", row.game_id, why)
            await self._shelf.update(replace(row, stage="failed", percent=0, content=b""))

    async def _make(self, row: ReviewRow, workers: Workers) -> None:
        table = await self._tables.get(row.game_id)
        record = await self._tables.archive.record(table)
        progress = _earlier_work(row) or await self._begin(table, row.user_id)
        while progress.review is None:
            percent, work = int(100 * progress.fraction), msgspec.json.encode(progress)
            if not await self._shelf.update(replace(row, percent=percent, content=work)):
                return
            progress = await workers.run(advance, record, progress)
        review = msgspec.json.encode(progress.review)
        await self._shelf.update(replace(row, stage="made", percent=100, content=review))


def _earlier_work(row: ReviewRow) -> Progress | None:
    """The work so far, unless another release began it in a way of its own."""
    with suppress(msgspec.DecodeError):
        return msgspec.json.decode(row.content, type=Progress)
    return None
