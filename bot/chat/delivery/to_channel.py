"""The usual destination of a table's messages: its channel."""

import logging
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from functools import partial

import discord
from msgspec.structs import replace

from bot.chat.delivery.new_lobbies import post_lobby
from bot.chat.delivery.panels import last_asked
from bot.chat.delivery.transport import Transport
from bot.chat.wire.emoji import fitted
from bot.chat.wire.failures import log_failure, may_mend
from bot.chat.wire.layout import lay_out
from bot.chat.wire.message import mentioning
from bot.screens.kit.screen import Screen
from bot.screens.kit.text import CONTENT_LIMIT
from bot.screens.play.turn_message import TurnMessage
from bot.screens.table.lobby_message import lobby_screen
from bot.screens.table.notices import notice_screen
from bot.screens.table.pings import bare_turn_screen, users_in
from bot.screens.table.results import lead_with_result
from bot.services import Services
from bot.tables.model.posts import (
    LobbyPost,
    Matter,
    NoticePost,
    TurnPost,
    WaitingPost,
    decode_post,
    encode_post,
)
from bot.tables.play import reminders

log = logging.getLogger(__name__)


class ToChannel:
    """A `Destination` that posts in the table's channel, and keeps its messages up to date."""

    reminds_by_dm = False

    def __init__(self, services: Services, transport: Transport) -> None:
        self._services, self._outbox = services, services.outbox
        self._transport, self._table = transport, transport.table

    async def announce(
        self, screen: Screen, silent: bool = False, asks: Matter | None = None
    ) -> None:
        await self._transport.note_asking(await self._transport.send(screen, silent), asks)

    async def call(self, screen: Screen, silent: bool = False, asks: Matter | None = None) -> None:
        await self.announce(screen, silent, asks)

    async def tell_end(self, post: TurnPost | NoticePost, called: Sequence[int]) -> list[int]:
        changes = await self._services.club.ladder.changes(self._table.id)
        finish = partial(lead_with_result, table=self._table, called=called, changes=changes)
        if isinstance(post, TurnPost):
            await self._send_turn(post, post, finish)
        else:
            await self._transport.send(finish(notice_screen(self._table, post)))
        return list(called)

    async def show_lobby(self) -> None:
        """Edits the lobby's message, or posts it if it is missing while people can still join."""
        table = self._table
        screen = lobby_screen(table, self._services.components)
        sent = await self._outbox.recall(table.id, "lobby")
        if sent and await self._transport.edit(sent[0], lay_out(screen).to_edit):
            return
        if table.row.status != "lobby":
            return
        if sent:
            message: discord.Message | None = await self._transport.send(screen)
        else:
            message = await post_lobby(self._services, self._transport, screen)
        if message:
            await self._outbox.remember(table.id, "lobby", message.id, encode_post(LobbyPost()))

    async def tell_turn(self, post: TurnPost) -> None:
        table, tables = self._table, self._services.tables
        shown = post
        if post.cut_short:
            untold = await tables.archive.stretch(table, post.after, post.through)
            if not untold.events:
                return
        standing = await tables.archive.last_standing(table, post.through)
        if standing != post.through:
            # Undone before it could be sent. The undo has a post of its own, with the ping.
            if standing <= post.after:
                return
            shown = replace(post, through=standing, ping=())
        # After an outage there may be several turns to tell, and only the last calls anyone.
        called = shown.ping if shown.through == table.row.told_through else ()
        shown = replace(shown, ping=tuple(s for s in called if reminders.may_ping(table, s)))
        held = await self._without_dm((s for s in called if s not in shown.ping), shown.through)
        await self._send_turn(post, shown)
        await tables.hold_pings(table, held)

    async def _send_turn(
        self, post: TurnPost, shown: TurnPost, finish: Callable[[Screen], Screen] = lambda s: s
    ) -> None:
        """Sends the post's message, as far as it is `shown`. `finish` has the last word on it."""
        table = self._table
        try:
            turn = await self._turn_message(shown)
            message = await self._transport.send(finish(await turn.screen(self._services.painters)))
        except Exception as error:
            if may_mend(error) or isinstance(error, sqlite3.Error | discord.NotFound):
                raise
            # Whatever is wrong with its words or its picture, the ping must get through.
            log_failure(log, error, f"game {table.id}: sent a bare ping in place of a turn")
            seats = await self._without_dm(shown.ping, shown.through)
            await self._transport.send(finish(bare_turn_screen(table, shown, seats)))
        else:
            await self._remember_turn(message, replace(post, ping=shown.ping))

    async def _remember_turn(self, message: discord.Message, post: TurnPost) -> None:
        """Notes the message for later edits, and takes the last picture down if that is wanted."""
        table = self._table
        if message.attachments and table.row.latest_picture_only:
            earlier = await self._outbox.recall(table.id, "picture")
            if earlier and earlier[0] != message.id:
                await self._transport.take_down_picture(earlier[0])
        also = "picture" if message.attachments else None
        await self._outbox.remember(table.id, "turn", message.id, encode_post(post), also)

    async def show_who_is_missing(self, post: WaitingPost) -> None:
        """Edits the turn's message if it can. Discord limits that, and the reveal must not wait."""
        if not (sent := await self._outbox.recall(self._table.id, "turn")):
            return
        message_id, told = sent[0], decode_post(sent[1])
        assert isinstance(told, TurnPost)
        turn = await self._turn_message(told)
        if turn.view.simultaneous and post.move in (None, told.through):
            content = turn.content(post.seats)
            kept = {"allowed_mentions": mentioning(users_in(self._table, told.ping))}
            await self._transport.edit(
                message_id, lambda emoji: {"content": fitted(content, emoji, CONTENT_LIMIT)} | kept
            )

    async def _turn_message(self, post: TurnPost) -> TurnMessage:
        table, archive = self._table, self._services.tables.archive
        view = await archive.view_after(table, post.through)
        past = await archive.stretch(table, post.after, post.through)
        undone = await archive.events_of(table, post.taken_back)
        message = partial(
            TurnMessage,
            table,
            post,
            view,
            past.events,
            by_caretaker=past.by_caretaker,
            taken_back=undone,
        )
        if view.over:
            return message(by_era=await archive.scores_by_era(table))
        waiting, secret = view.waiting(), view.secret and table.asks_by_dm
        if secret and post.through != table.row.told_through:
            return message(asked_by_dm=waiting)
        by_dm = [seat for seat in waiting if secret or table.preferences_of(seat).ping_by_dm]
        unreached = await self._without_dm(by_dm, post.through)
        asked = [seat for seat in by_dm if seat not in unreached]
        return message(asked, unreached if secret else ())

    async def _without_dm(self, seats: Iterable[int], move: int) -> list[int]:
        """Those of the seats whom no DM has asked the question that this move opened."""
        found = []
        for seat in seats:
            asked = await last_asked(self._services, self._table, seat)
            if asked is None or asked.move != move:
                found.append(seat)
        return found
