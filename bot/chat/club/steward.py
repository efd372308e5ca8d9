"""The one task that opens the servers' games and sends their bulletins."""

import asyncio
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.chat.club.announcing import Announcer
from bot.chat.wire.failures import (
    SEND_ERRORS,
    channel_is_closed,
    log_failure,
    may_mend,
    summary,
    wait_asked,
)
from bot.chat.wire.premises import GuildPremises
from bot.club.premises import NoThread
from bot.host.back_off import BackOff
from bot.services import Services
from bot.store.club.bulletins import Bulletin
from bot.tables.model.refusals import Refused

log = logging.getLogger(__name__)

RETRIES = BackOff(first=10, longest=600)
# For each round of the timer, so that an outage's failures stay few.
MOST_FAILURES_AT_ONCE = 5


class Steward:
    """Does what is due whenever it is woken. All of that is stored, so a restart loses nothing."""

    def __init__(self, client: discord.Client, services: Services, announcer: Announcer) -> None:
        self._client, self._club, self._announcer = client, services.club, announcer
        self._clock = services.tables.clock
        self._task: asyncio.Task[None] | None = None
        self._has_news = self._stopped = False
        # By what could not be opened: how often in a row, and when to try again.
        self._failures: dict[str, tuple[int, float]] = {}

    def wake(self) -> None:
        self._has_news = True
        # Until the client is ready it knows no server's channels.
        if self._task is None and not self._stopped and self._client.is_ready():
            self._task = asyncio.create_task(self._work())

    async def stop(self) -> None:
        self._stopped = True
        if task := self._task:
            task.cancel()
            await asyncio.gather(task, return_exceptions=True)

    async def _work(self) -> None:
        try:
            while self._has_news:
                self._has_news = False
                await self._open_games()
                await self._send_bulletins()
        except sqlite3.Error as error:
            log.warning("the servers' news waits for the database: %s", error)
        except Exception as error:
            log_failure(log, error, "the servers' news is stuck")
        finally:
            self._task = None

    async def _open_games(self) -> None:
        club = self._club
        for guild_id in await club.wishes.servers_to_match(self._clock()):
            match = partial(club.matchmaker.match, guild_id, GuildPremises(self._client, guild_id))
            await self._try(f"a match in server {guild_id}", match)
        for league_id in await club.leagues.store.with_work():
            await self._try(f"league {league_id}", partial(self._advance, league_id))

    async def _advance(self, league_id: int) -> None:
        leagues = self._club.leagues
        if league := await leagues.store.load(league_id):
            await leagues.advance(league.row, GuildPremises(self._client, league.row.guild_id))

    async def _try(self, what: str, opening: Callable[[], Awaitable[object]]) -> None:
        count, not_before = self._failures.get(what, (0, 0))
        if self._clock() < not_before:
            return
        delay = RETRIES.pause(count)
        try:
            await opening()
        except sqlite3.Error:
            raise
        except (NoThread, Refused) as error:
            delay = max(delay, error.seconds) if isinstance(error, NoThread) else delay
            if not count:
                log.warning("%s has to wait for a thread, or for room", what)
        except Exception as error:
            log_failure(log, error, f"{what} could not go on")
        else:
            self._failures.pop(what, None)
            return
        self._failures[what] = count + 1, self._clock() + delay

    async def _send_bulletins(self) -> None:
        bulletins, failures = self._club.bulletins, 0
        while failures < MOST_FAILURES_AT_ONCE and (due := await bulletins.next_due(self._clock())):
            if delay := await self._send(due):
                await bulletins.postpone(due, self._clock() + delay)
                failures += 1
            else:
                await bulletins.remove(due)

    async def _send(self, bulletin: Bulletin) -> int:
        """Returns the seconds after which to try again, or 0 if the bulletin is done with."""
        pause = int(RETRIES.pause(bulletin.attempts))
        guild = self._client.get_guild(bulletin.guild_id)
        if guild and guild.unavailable:
            return pause
        try:
            await self._announcer.send(bulletin)
        except SEND_ERRORS as error:
            log.warning("a bulletin (%s) could not be sent: %s", bulletin.kind, summary(error))
            # A missing permission costs its feature. `/server` names it.
            if may_mend(error) and not channel_is_closed(error):
                return max(pause, wait_asked(error))
        except Refused:
            log.info("a bulletin (%s) was about a game that is gone", bulletin.kind)
        except sqlite3.Error:
            raise
        except Exception as error:
            log_failure(log, error, f"dropped a bulletin ({bulletin.kind})")
        return 0
