"""The bot without Discord: its store, its tables, and the workers that think and paint."""

import asyncio
import os
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Self

from filelock import BaseFileLock

from bot.club.service import Club
from bot.host.pacing import (
    MOST_BATTLES,
    MOST_HINTS,
    MOST_PRESSES,
    MOST_REPORTS,
    MOST_SHARES,
    MOST_SUGGESTIONS,
    Pace,
)
from bot.host.painting import Painters
from bot.host.workers import Workers
from bot.practice.reviews import Reviews
from bot.practice.trials import Trials
from bot.practice.tutorial import Tutorials
from bot.store.club.rating import rate_earlier_games
from bot.store.database import Database, Unavailable
from bot.store.files import explained
from bot.store.games import Games
from bot.store.lock import claim
from bot.store.outbox import Outbox
from bot.store.personal import Personal
from bot.store.practice.reviews import ReviewShelf
from bot.store.practice.tutorials import Bookmarks
from bot.store.privacy import Privacy
from bot.store.restoring.mark import Mark
from bot.store.results import Results
from bot.store.uptime import Uptime
from bot.tables.play.thinking import THINKING_SECONDS, Thinker
from bot.tables.restoring import take_up_restored_games
from bot.tables.service import Tables


class Services:
    """All that screens and delivery work with. A running bot has one."""

    def __init__(
        self,
        database: Database,
        clock: Callable[[], int],
        on_posts: Callable[[int], None],
        components: dict[str, Any] | None = None,
        on_club_work: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_posts` is given a game's id whenever it has something new in its outbox.

        `on_club_work` is called whenever a server may have a game to open or a bulletin to send.
        """
        self.database = database
        # The host's corrections, for the games that start from now on.
        self.components = components
        self.outbox = Outbox(database)
        self.personal = Personal(database)
        self.privacy = Privacy(database)
        self.results = Results(database)
        self.uptime = Uptime(database)

        # Behind the bot itself in the queue for a core.
        self.thinkers = Workers(min(2, os.cpu_count() or 1), seconds=THINKING_SECONDS, niceness=5)
        self.painters = Painters(self.thinkers)
        thinker = Thinker(self.thinkers)
        self.tables = Tables(Games(database), clock, on_posts, thinker, components, on_club_work)
        self.club = Club(database, self.tables, on_club_work)
        self.trials = Trials(self.personal, self.thinkers)
        self.reviews = Reviews(ReviewShelf(database), self.tables, clock)
        self.tutorials = Tutorials(Bookmarks(database))

        self.press_pace = Pace(MOST_PRESSES)
        self.hint_pace = Pace(MOST_HINTS)
        self.battle_pace = Pace(MOST_BATTLES)
        self.share_pace = Pace(MOST_SHARES)
        self.report_pace = Pace(MOST_REPORTS, seconds=3600)
        self.suggestion_pace = Pace(MOST_SUGGESTIONS)
        # The latest messages whose offer of a thread was taken, so that a double tap makes one.
        self.thread_offers_taken: deque[int] = deque(maxlen=100)
        self._lock: BaseFileLock | None = None
        self._mark: Mark | None = None

    @classmethod
    async def open(
        cls,
        path: Path,
        clock: Callable[[], int],
        on_posts: Callable[[int], None],
        components: dict[str, Any] | None = None,
        on_club_work: Callable[[], None] = lambda: None,
    ) -> Self:
        """Locks and opens the database, and takes up its games if it has been restored.

        Raises `CannotOpen`, also if another bot has the file.
        """
        lock, mark = claim(path), Mark(path)
        opening = asyncio.create_task(_open(path, mark))
        try:
            database = await asyncio.shield(opening)
            await _recover(path, database, mark, clock)
        except BaseException:
            # A thread cannot be interrupted, and its migration must end under the lock.
            with suppress(Exception, asyncio.CancelledError):
                await (await opening).close()
            lock.release()
            raise
        services = cls(database, clock, on_posts, components, on_club_work)
        services._lock, services._mark = lock, mark
        return services

    async def update_mark(self) -> None:
        """Notes beside the database how far it has come, so that an older copy is known as one."""
        if self._mark:
            await self._mark.keep_up(self.database)

    async def close(self) -> None:
        """Stops the computers and the workers, and lets go of the database. It may be repeated."""
        await self.reviews.stop()
        await self.tables.computers.stop()
        mark, self._mark = self._mark, None
        if mark:
            await mark.keep_up(self.database)
        await self.database.close()
        self.thinkers.close()
        self.painters.dismiss_workers()
        if self._lock:
            self._lock.release()


async def _open(path: Path, mark: Mark) -> Database:
    await asyncio.to_thread(mark.look_for_backup, datetime.now(UTC).date())
    return await Database.open(path)


async def _recover(path: Path, database: Database, mark: Mark, clock: Callable[[], int]) -> None:
    """Deals with a restore or an upgrade, or with the rest of one that was interrupted."""
    with explained(path):
        try:
            await mark.look_for_copy(database, clock())
            await take_up_restored_games(database, clock)
            await rate_earlier_games(database)
        except Unavailable as trouble:
            # SQLite's own error has the code that says what to advise.
            raise trouble.__cause__ or trouble from None
