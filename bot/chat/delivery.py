"""Draining the outbox: in order for each game, and never one game behind another."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable
from typing import Any

import discord

from bot.chat.announcements import TurnMessage, bare_turn_screen, notice_screen
from bot.chat.failures import SEND_ERRORS, log_failure, may_mend, summary
from bot.chat.lobby_screens import lobby_screen
from bot.chat.panel import panel
from bot.chat.screen import Screen
from bot.store.outbox import Outbox
from bot.store.rows import OutboxRow
from bot.tables.posts import (
    LobbyPost,
    NoticePost,
    SecretPost,
    TurnPost,
    WaitingPost,
    decode_post,
)
from bot.tables.table import Table
from bot.tables.tables import Tables

log = logging.getLogger(__name__)

FIRST_RETRY_SECONDS = 10
LONGEST_RETRY_SECONDS = 3600
# A DM holds up the channel's message, whose button is the other way in, so it is soon given up.
DM_ATTEMPTS = 3
# Refused requests count toward a ban of the host's address, so a closed DM is left alone a while.
CLOSED_DM_SECONDS = 24 * 3600


class Delivery:
    def __init__(
        self, client: discord.Client, tables: Tables, outbox: Outbox, clock: Callable[[], int]
    ) -> None:
        self._client = client
        self._tables = tables
        self._outbox = outbox
        self._clock = clock
        self._draining: dict[int, asyncio.Task[None]] = {}
        self._has_news: set[int] = set()
        self._stopped = False

    def wake(self, game_id: int) -> None:
        self._has_news.add(game_id)
        if game_id not in self._draining and not self._stopped:
            self._draining[game_id] = asyncio.create_task(self._drain(game_id))

    async def retry(self) -> None:
        for game_id in await self._outbox.games_due(self._clock()):
            self.wake(game_id)

    async def stop(self) -> None:
        """What is unsent stays in the outbox for the next start."""
        self._stopped = True
        tasks = list(self._draining.values())
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _drain(self, game_id: int) -> None:
        try:
            while game_id in self._has_news:
                self._has_news.discard(game_id)
                while (row := await self._outbox.oldest(game_id)) and await self._try(game_id, row):
                    await self._outbox.remove(row)
        except Exception:
            log.exception("game %d: the outbox is stuck", game_id)
        finally:
            del self._draining[game_id]

    async def _try(self, game_id: int, row: OutboxRow) -> bool:
        """Whether the post is done with. If not, it waits, and so does all behind it."""
        try:
            await self._deliver(await self._tables.get(game_id), row)
        except sqlite3.Error:
            raise
        except Exception as error:
            if not may_mend(error):
                log_failure(log, error, f"game {game_id}: dropped a message that cannot be sent")
                return True
            delay = min(FIRST_RETRY_SECONDS * 2**row.attempts, LONGEST_RETRY_SECONDS)
            log.warning(
                "game %d: could not send, next try in %d s: %s", game_id, delay, summary(error)
            )
            await self._outbox.postpone(row, self._clock() + delay)
            return False
        return True

    async def _deliver(self, table: Table, row: OutboxRow) -> None:
        match post := decode_post(row.post):
            case LobbyPost():
                screen = lobby_screen(table)
                sent = await self._outbox.recall(table.id, "lobby")
                edited = sent and await self._edit(table, sent[0], **screen.to_edit())
                if not edited and table.row.status == "lobby":
                    await self._send(table, row, screen, topic="lobby")
            case TurnPost():
                await self._announce_turn(table, row, post)
            case WaitingPost(seats=seats):
                await self._show_who_is_missing(table, seats)
            case SecretPost():
                await self._ask_by_dm(table, row, post)
            case NoticePost():
                await self._send(table, row, notice_screen(table, post))

    async def _announce_turn(self, table: Table, row: OutboxRow, post: TurnPost) -> None:
        try:
            message = await self._turn_message(table, post)
            await self._send(table, row, await message.screen(), topic="turn")
        except Exception as error:
            if may_mend(error) or isinstance(error, sqlite3.Error | discord.NotFound):
                raise
            # Whatever is wrong with its words or its picture, the ping must get through.
            log_failure(log, error, f"game {table.id}: sent a bare ping in place of a turn")
            await self._send(table, row, bare_turn_screen(table, post))

    def _channel(self, table: Table) -> discord.PartialMessageable:
        # Partial, because an archived thread is not in the cache.
        row = table.row
        return self._client.get_partial_messageable(row.channel_id, guild_id=row.guild_id)

    async def _send(self, table: Table, row: OutboxRow, screen: Screen, topic: str = "") -> None:
        message = await self._channel(table).send(**screen.to_send(), nonce=_nonce(table, row))
        if topic:
            await self._outbox.remember(table.id, topic, message.id, row.post)

    async def _edit(self, table: Table, message_id: int, **changes: Any) -> bool:
        """False if it cannot be edited: it is gone, too old, or in an archived thread."""
        try:
            await self._channel(table).get_partial_message(message_id).edit(**changes)
        except SEND_ERRORS as error:
            log.info("game %d: could not edit a message: %s", table.id, summary(error))
            return False
        return True

    async def _turn_message(self, table: Table, post: TurnPost) -> TurnMessage:
        view = await self._tables.view_after(table, post.through)
        events = await self._tables.events(table, post.after, post.through)
        still_asked = view.secret and post.through == table.row.told_through
        without_dm = [
            seat
            for seat in (view.waiting() if still_asked else ())
            if not await self._got_dm(table, seat, post)
        ]
        return TurnMessage(table, post, view, events, without_dm)

    async def _got_dm(self, table: Table, seat: int, turn: TurnPost) -> bool:
        sent = await self._outbox.recall(table.id, f"dm/{seat}")
        return sent is not None and decode_post(sent[1]) == SecretPost(seat, turn.through)

    async def _show_who_is_missing(self, table: Table, seats: tuple[int, ...]) -> None:
        """Best effort: Discord limits edits of old messages, and the reveal must not wait."""
        if sent := await self._outbox.recall(table.id, "turn"):
            message_id, post = sent[0], decode_post(sent[1])
            assert isinstance(post, TurnPost)
            content = (await self._turn_message(table, post)).content(seats)
            nobody = discord.AllowedMentions.none()
            await self._edit(table, message_id, content=content, allowed_mentions=nobody)

    async def _dm_is_closed(self, user_id: int) -> bool:
        refused_at = await self._outbox.dm_refused_at(user_id)
        return refused_at is not None and self._clock() - refused_at < CLOSED_DM_SECONDS

    async def _ask_by_dm(self, table: Table, row: OutboxRow, post: SecretPost) -> None:
        seat = table.seats[post.seat]
        still_open = table.is_open and post.move == table.row.told_through
        if not still_open or seat.user_id is None or await self._dm_is_closed(seat.user_id):
            return
        screen = await panel(self._tables, table, post.seat, with_link=True)
        try:
            channel = await self._client.create_dm(discord.Object(seat.user_id))
            message = await channel.send(**screen.to_send(), nonce=_nonce(table, row))
        except SEND_ERRORS as error:
            passing = may_mend(error) and not isinstance(error, discord.Forbidden)
            if passing and row.attempts + 1 < DM_ATTEMPTS:
                raise
            log.info("game %d: seat %d cannot be reached by DM", table.id, post.seat)
            await self._outbox.set_dm_refused_at(seat.user_id, self._clock())
        else:
            await self._outbox.remember(table.id, f"dm/{post.seat}", message.id, row.post)


def _nonce(table: Table, row: OutboxRow) -> str:
    """The same on every attempt, so that Discord drops a repeat after a crash."""
    return f"{table.row.created_at:x}-{row.id}"
