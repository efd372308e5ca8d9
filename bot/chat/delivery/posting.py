"""Carrying one post of the outbox to Discord."""

import logging
import sqlite3
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial

import discord
from msgspec.structs import replace

from bot.chat.delivery.sender import Sender
from bot.chat.wire.failures import log_failure, may_mend
from bot.screens.kit import text
from bot.screens.kit.screen import Screen, fitted
from bot.screens.kit.viewer import Viewer
from bot.screens.play.mail import letters_screen
from bot.screens.play.panel import panel
from bot.screens.play.turn_message import TurnMessage
from bot.screens.table import notices
from bot.screens.table.lobby_message import lobby_screen
from bot.store.rows import Vote
from bot.tables.model.locks import Locks
from bot.tables.model.posts import (
    LetterPost,
    LobbyPost,
    NoticePost,
    PanelPost,
    QuestionPost,
    ReminderPost,
    TurnPost,
    VotePost,
    WaitingPost,
    decode_post,
)
from bot.tables.play import reminders, votes
from bot.tables.play.reminders import is_resting
from bot.tables.seats import stopping
from render.catalogue import _, speaking

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Courier(Sender):
    # By person, since their games deliver side by side.
    alert_lock: Locks

    async def deliver(self) -> None:
        with speaking(self.table.row.language):
            await self._deliver()

    async def _deliver(self) -> None:
        match post := decode_post(self.row.post):
            case LobbyPost():
                await self._show_lobby()
            case TurnPost():
                await self._announce_turn(post)
            case WaitingPost():
                await self._show_who_is_missing(post)
            case PanelPost():
                await self._ask_by_dm(post)
            case ReminderPost(seat=seat):
                await self._remind(seat)
            case QuestionPost(seat=seat):
                await self._ask_again(seat)
            case LetterPost():
                await self._write(post)
            case VotePost():
                await self._put_to_the_vote(post)
            case NoticePost():
                await self._give_notice(post)

    # The posts.

    async def _show_lobby(self) -> None:
        screen = lobby_screen(self.table, self.bot.components)
        sent = await self.bot.outbox.recall(self.table.id, "lobby")
        edited = sent and await self._edit(sent[0], screen.to_edit)
        if not edited and self.table.row.status == "lobby":
            await self._remember("lobby", await self._send(screen))

    async def _announce_turn(self, post: TurnPost) -> None:
        standing = await self.bot.tables.archive.last_standing(self.table, post.through)
        if standing != post.through:
            # Undone before it could be sent. The undo has a post of its own, with the ping.
            if standing <= post.after:
                return
            post = replace(post, through=standing, ping=())
        # After an outage there may be several turns to tell, and only the last calls anyone.
        called = post.ping if post.through == self.table.row.told_through else ()
        post = replace(post, ping=self._may_ping(called))
        held = await self._without_dm((s for s in called if s not in post.ping), post.through)
        try:
            screen = await (await self._turn_message(post)).screen()
            message = await self._send(screen)
        except Exception as error:
            if may_mend(error) or isinstance(error, sqlite3.Error | discord.NotFound):
                raise
            # Whatever is wrong with its words or its picture, the ping must get through.
            log_failure(log, error, f"game {self.table.id}: sent a bare ping in place of a turn")
            await self._send_bare_ping(post)
        else:
            if message.attachments and self.table.row.latest_picture_only:
                await self._remove_earlier_picture(message)
            await self._remember("turn", message, also="picture" if message.attachments else None)
        await self._owe_pings(held)

    async def _send_bare_ping(self, post: TurnPost) -> None:
        table = self.table
        lines = [_("The game has moved on. Press Play to see how.")]
        lines += [notices.sealed_seed_text(table)] if post.after < 0 else []
        last = table.row.status == "finished" and post.through == table.row.head
        lines += [notices.seed_text(table)] if last else []
        seats = await self._without_dm(post.ping, post.through)
        await self._send(notices.ping_screen(table, seats, "\n".join(lines)))

    async def _remove_earlier_picture(self, message: discord.Message) -> None:
        earlier = await self.bot.outbox.recall(self.table.id, "picture")
        if earlier and earlier[0] != message.id:
            await self._edit(earlier[0], lambda emoji: {"attachments": []})

    async def _turn_message(self, post: TurnPost) -> TurnMessage:
        table, archive = self.table, self.bot.tables.archive
        view = await archive.view_after(table, post.through)
        events = await archive.events(table, post.after, post.through)
        if view.over:
            return TurnMessage(table, post, view, events, by_era=await archive.scores_by_era(table))
        waiting, secret = view.waiting(), view.secret and table.asks_by_dm
        if secret and post.through != table.row.told_through:
            return TurnMessage(table, post, view, events, asked_by_dm=waiting)
        by_dm = [seat for seat in waiting if secret or table.preferences_of(seat).ping_by_dm]
        asked = [seat for seat in by_dm if await self._got_dm(seat, post.through)]
        unreached = [seat for seat in by_dm if seat not in asked and secret]
        return TurnMessage(table, post, view, events, asked, unreached)

    async def _got_dm(self, seat: int, move: int) -> bool:
        sent = await self.bot.outbox.recall(self.table.id, f"dm/{seat}")
        post = decode_post(sent[1]) if sent else None
        return isinstance(post, PanelPost) and post.move == move

    async def _without_dm(self, seats: Iterable[int], move: int) -> list[int]:
        return [seat for seat in seats if not await self._got_dm(seat, move)]

    async def _show_who_is_missing(self, news: WaitingPost) -> None:
        """Best effort: Discord limits edits of old messages, and the reveal must not wait."""
        if sent := await self.bot.outbox.recall(self.table.id, "turn"):
            message_id, post = sent[0], decode_post(sent[1])
            assert isinstance(post, TurnPost)
            message = await self._turn_message(post)
            if message.view.simultaneous and news.move in (None, post.through):
                content = message.content(news.seats)
                await self._edit(
                    message_id,
                    lambda emoji: {"content": fitted(content, emoji, text.CONTENT_LIMIT)},
                )

    async def _ask_by_dm(self, post: PanelPost) -> None:
        table, topic = self.table, f"dm/{post.seat}"
        user_id, preferences = table.seats[post.seat].user_id, table.preferences_of(post.seat)
        # After an undo the same question is asked again, and the old DM must not count.
        await self.bot.outbox.forget(table.id, topic)
        still_open = table.is_open and post.move == table.row.told_through
        still_open = still_open and post.prompt in (None, table.seats[post.seat].prompt)
        if not still_open or user_id is None or await self._dm_is_closed(user_id):
            return
        viewer = Viewer(user_id, text_only=preferences.text_only)
        note = await self.bot.personal.note(table.id, user_id)
        with self._to(post.seat):
            screen = await panel(self.bot.tables.archive, table, viewer, note=note)
        silent = not reminders.may_ping(table, post.seat)
        if message := await self._dm(post.seat, screen, silent):
            await self._remember(topic, message)
            await self._owe_pings([post.seat] * silent)

    async def _remind(self, seat: int) -> None:
        table = self.table
        user_id, preferences = table.seats[seat].user_id, table.preferences_of(seat)
        if user_id is None or not reminders.needs_reminder(table, seat):
            return
        if is_resting(preferences, table.loaded_at):
            await self.bot.tables.change(table.id, partial(reminders.hold_reminder, number=seat))
            return
        async with self._one_alert(user_id) as silent:
            await self._send_reminder(seat, silent)
        await self.bot.tables.change(table.id, partial(reminders.count_reminder, number=seat))

    async def _send_reminder(self, seat: int, silent: bool) -> None:
        screen = partial(notices.reminder_screen, self.table, seat)
        by_dm = self.table.preferences_of(seat).ping_by_dm and not self.table.in_dm
        with self._to(seat):
            sent = by_dm and await self._dm(seat, screen(by_dm=True), silent)
        if not sent:
            await self._announce(screen(by_dm=False), silent)

    async def _write(self, post: LetterPost) -> None:
        table = self.table
        if (seat := table.seat_of(post.user_id)) is not None and table.is_open:
            # Whoever is to move gets their one ping for that.
            pinged = table.seats[seat].waiting_since is not None
            silent = pinged or is_resting(table.preferences_of(seat), table.loaded_at)
            with self._to(seat):
                await self._dm(seat, letters_screen(table, post.letters), silent=silent)

    async def _put_to_the_vote(self, post: VotePost) -> None:
        if vote := votes.still_open(self.table, post.number):
            await self._announce(await self._vote_screen(vote))
            await self._owe_questions(votes.concerned(self.table, vote))

    async def _vote_screen(self, vote: Vote) -> Screen:
        if vote.topic == "undo":
            history = await self.bot.tables.archive.history(self.table)
            return notices.undo_vote_screen(self.table, vote, history)
        if vote.passed:
            name = self.table.seats[vote.seat].name
            post = NoticePost("seat_voted_free", name, vote.seat, ping=(vote.seat,))
            return notices.notice_screen(self.table, post)
        return notices.handover_vote_screen(self.table, vote)

    async def _ask_again(self, seat: int) -> None:
        table, user_id = self.table, self.table.seats[seat].user_id
        if user_id is None or not table.is_open or await self._owe_questions([seat]):
            return
        if vote := next((v for v in table.row.votes if seat in votes.concerned(table, v)), None):
            screen = await self._vote_screen(vote)
        elif table.asked_to_end and seat in stopping.missing_consent(table, table.loaded_at):
            asker = next(other.name for other in table.seats if other.wants_end_since)
            screen = notices.notice_screen(table, NoticePost("end_asked", asker, ping=(seat,)))
        else:
            return
        screen.ping = [user_id]
        async with self._one_alert(user_id) as silent:
            await self._announce(screen, silent)

    async def _give_notice(self, post: NoticePost) -> None:
        table = self.table
        match post.notice:
            case "resumed" | "nudge":
                pinged = self._may_ping(post.ping)
                await self._announce(notices.notice_screen(table, replace(post, ping=pinged)))
                await self._owe_pings([seat for seat in post.ping if seat not in pinged])
            case "seat_offered" | "seat_voted_free":
                await self._offer_seat(post)
            case _:
                await self._announce(notices.notice_screen(table, post))
                await self._owe_questions(post.ping if post.notice == "end_asked" else ())

    async def _offer_seat(self, post: NoticePost) -> None:
        table, seat = self.table, self.table.seats[post.seat or 0]
        if not (seat.offered and table.is_open):
            return
        screen, heir = notices.notice_screen(table, post), seat.offered_to
        silent = False
        if heir and is_resting(await self.bot.personal.preferences(heir), table.loaded_at):
            # With no seat they can be owed nothing, so they get a badge if nobody else must hear.
            silent = list(screen.ping) == [heir]
            screen.ping = [user for user in screen.ping if silent or user != heir]
        await self._announce(screen, silent)
        await self._owe_questions(post.ping)

    # The pings that have to wait.

    @asynccontextmanager
    async def _one_alert(self, user_id: int) -> AsyncIterator[bool]:
        """Yields whether to send silently, because the person's phone has only just rung."""
        outbox, now = self.bot.outbox, self.table.loaded_at
        async with self.alert_lock(user_id):
            silent = now - (await outbox.alerted_at(user_id) or 0) < reminders.HUSH_SECONDS
            yield silent
            if not silent:
                await outbox.set_alerted_at(user_id, now)

    def _may_ping(self, seats: Sequence[int]) -> tuple[int, ...]:
        return tuple(seat for seat in seats if reminders.may_ping(self.table, seat))

    async def _owe_pings(self, seats: Sequence[int]) -> None:
        if owed := [seat for seat in seats if reminders.needs_ping(self.table, seat)]:
            await self.bot.tables.change(self.table.id, partial(reminders.owe_pings, numbers=owed))

    async def _owe_questions(self, seats: Sequence[int]) -> bool:
        """Whether any of them is resting, and so is to be asked later."""
        table = self.table
        if owed := [s for s in seats if is_resting(table.preferences_of(s), table.loaded_at)]:
            await self.bot.tables.change(table.id, partial(reminders.owe_questions, numbers=owed))
        return bool(owed)
