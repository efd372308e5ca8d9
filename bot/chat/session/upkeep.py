"""What the running bot does besides play: it backs up its database and syncs its commands."""

import asyncio
import logging
import sqlite3
from datetime import date
from pathlib import Path
from threading import Event
from typing import Any

import discord
from discord import app_commands

from bot.chat.session.syncing import sync_if_changed
from bot.chat.wire.failures import log_failure, may_mend, summary
from bot.store.backups import CannotBackUp, back_up_daily

log = logging.getLogger(__name__)

BACKUP_CHECK_SECONDS = 3600
SYNC_RETRY_SECONDS = 300


class Upkeep:
    """Runs the backup and the sync in the background, each when it is due."""

    def __init__(self, database: Path, tree: app_commands.CommandTree[Any]) -> None:
        self._path = database
        self._tree = tree
        self._stopping = Event()
        self._wants_sync = True
        # By job: when it last began, and its task.
        self._latest: dict[str, tuple[float, asyncio.Task[None]]] = {}

    def tick(self) -> None:
        """Starts what is due, in the background. Call it often."""
        if self._stopping.is_set():
            return
        now = discord.utils.utcnow()
        at = now.timestamp()
        if self._wants_sync and self._is_due("sync", at, SYNC_RETRY_SECONDS):
            self._latest["sync"] = at, asyncio.create_task(self._sync())
        if self._is_due("backup", at, BACKUP_CHECK_SECONDS):
            self._latest["backup"] = at, asyncio.create_task(self._back_up(now.date()))

    async def sync_tried(self) -> None:
        """Returns once the commands have been synced, or that has failed."""
        self.tick()
        if latest := self._latest.get("sync"):
            await asyncio.wait([latest[1]])

    def stop(self) -> None:
        self._stopping.set()
        for _began, task in self._latest.values():
            task.cancel()

    def _is_due(self, job: str, now: float, interval: int) -> bool:
        if job not in self._latest:
            return True
        began, task = self._latest[job]
        # The clock may have been set back.
        return task.done() and abs(now - began) >= interval

    async def _sync(self) -> None:
        try:
            if await sync_if_changed(self._tree):
                log.info("Sent the slash commands to Discord.")
        except Exception as error:
            if may_mend(error):
                log.warning("Could not sync the slash commands, and will retry: %s", summary(error))
                return
            log_failure(log, error, "Could not sync the slash commands, so the old ones stay")
        self._wants_sync = False

    async def _back_up(self, today: date) -> None:
        try:
            if made := await asyncio.to_thread(back_up_daily, self._path, today, self._stopping):
                log.info("Backed up to %s", made)
        except (CannotBackUp, OSError, sqlite3.Error) as problem:
            log.warning("The daily backup failed, and is tried again in an hour. %s", problem)
