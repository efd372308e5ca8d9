"""Turning one post of the outbox into messages, for whichever destination it is given."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from bot.chat.delivery.panels import ask_by_dm
from bot.chat.delivery.transport import Transport
from bot.screens.kit.screen import Screen
from bot.screens.play.mail import letters_screen
from bot.screens.table.notices import notice_screen, vote_screen
from bot.screens.table.pings import reminder_screen
from bot.services import Services
from bot.tables.model.locks import Locks
from bot.tables.model.posts import (
    LetterPost,
    LobbyPost,
    NoticePost,
    PanelPost,
    Post,
    QuestionPost,
    ReminderPost,
    TurnPost,
    VotePost,
    WaitingPost,
)
from bot.tables.model.table import Table
from bot.tables.play import reminders, votes
from bot.tables.play.quiet_times import is_resting, seat_is_resting
from bot.tables.seats import stopping
from render.catalogue import speaking


class Destination(Protocol):
    """Where a table's public messages go: its channel or, while that is lost, its players' DMs."""

    # Whether reminders go by DM to everyone, and not only to those who prefer that.
    reminds_by_dm: bool

    async def show_lobby(self) -> None: ...

    async def tell_turn(self, post: TurnPost) -> None: ...

    async def show_who_is_missing(self, post: WaitingPost) -> None: ...

    async def announce(self, screen: Screen, silent: bool = False) -> None:
        """Sends a message that is for the whole table, and is never edited."""

    async def call(self, screen: Screen, silent: bool = False) -> None:
        """Sends one that is only for the people whom it pings."""


@dataclass(frozen=True)
class Sender:
    """Delivers posts. Each says what happened, and its words are made now, from the table."""

    services: Services
    transport: Transport
    destination: Destination
    # By person, since their games deliver side by side.
    alert_locks: Locks

    @property
    def table(self) -> Table:
        return self.transport.table

    async def deliver(self, post: Post) -> None:
        with speaking(self.table.row.language):
            match post:
                case LobbyPost():
                    await self.destination.show_lobby()
                case TurnPost():
                    await self.destination.tell_turn(post)
                case WaitingPost():
                    await self.destination.show_who_is_missing(post)
                case PanelPost():
                    await ask_by_dm(self.services, self.transport, post)
                case ReminderPost(seat=seat):
                    await self._remind(seat)
                case QuestionPost(seat=seat):
                    await self._ask_again(seat)
                case LetterPost():
                    await self._send_letters(post)
                case VotePost():
                    await self._put_to_the_vote(post)
                case NoticePost():
                    await self._give_notice(post)

    async def _remind(self, seat: int) -> None:
        table, user_id = self.table, self.table.seats[seat].user_id
        if user_id is None or not reminders.needs_reminder(table, seat):
            return
        if seat_is_resting(table, seat):
            await self.services.tables.settle_reminder(table, seat, sent=False)
            return
        async with self._one_alert(user_id) as silent:
            await self._send_reminder(seat, silent)
        await self.services.tables.settle_reminder(table, seat, sent=True)

    async def _send_reminder(self, seat: int, silent: bool) -> None:
        table, preferences = self.table, self.table.preferences_of(seat)
        if self.destination.reminds_by_dm or (preferences.ping_by_dm and not table.in_dm):
            with speaking(preferences.speaks):
                screen = reminder_screen(table, seat, by_dm=True)
            if await self.transport.dm(seat, screen, silent) or self.destination.reminds_by_dm:
                return
        await self.destination.call(reminder_screen(table, seat, by_dm=False), silent)

    async def _send_letters(self, post: LetterPost) -> None:
        table, seat = self.table, self.table.seat_of(post.user_id)
        if seat is None or not table.is_open:
            return
        # Whoever is to move gets their one ping for that.
        pinged = table.seats[seat].clocks.waiting_since is not None
        with speaking(table.preferences_of(seat).speaks):
            screen = letters_screen(table, post.letters)
        await self.transport.dm(seat, screen, silent=pinged or seat_is_resting(table, seat))

    async def _put_to_the_vote(self, post: VotePost) -> None:
        table, tables = self.table, self.services.tables
        if vote := votes.still_open(table, post.number):
            await self.destination.announce(await vote_screen(tables.archive, table, vote))
            await tables.hold_questions(table, votes.concerned(table, vote))

    async def _ask_again(self, seat: int) -> None:
        """Puts the open vote to a player who could not be pinged for it."""
        table, tables, user_id = self.table, self.services.tables, self.table.seats[seat].user_id
        if user_id is None or not table.is_open:
            return
        if seat_is_resting(table, seat):
            await tables.hold_questions(table, [seat])
            return
        if vote := next((v for v in table.row.votes if seat in votes.concerned(table, v)), None):
            screen = await vote_screen(tables.archive, table, vote)
        elif table.asked_to_end and seat in stopping.missing_consent(table, table.loaded_at):
            asker = next(other.name for other in table.seats if other.wants_end_since)
            screen = notice_screen(table, NoticePost("end_asked", asker, ping=(seat,)))
        else:
            return
        screen.ping = [user_id]
        async with self._one_alert(user_id) as silent:
            await self.destination.call(screen, silent)

    async def _give_notice(self, post: NoticePost) -> None:
        table, tables = self.table, self.services.tables
        if post.notice in ("resumed", "nudge"):
            pinged = tuple(seat for seat in post.ping if reminders.may_ping(table, seat))
            await self.destination.announce(notice_screen(table, replace(post, ping=pinged)))
            await tables.hold_pings(table, [seat for seat in post.ping if seat not in pinged])
        elif post.notice in ("seat_offered", "seat_voted_free"):
            await self._offer_seat(post)
        else:
            await self.destination.announce(notice_screen(table, post))
            if post.notice == "end_asked":
                await tables.hold_questions(table, post.ping)

    async def _offer_seat(self, post: NoticePost) -> None:
        table, seat = self.table, self.table.seats[post.seat or 0]
        if not (seat.offered and table.is_open):
            return
        screen, heir, silent = notice_screen(table, post), seat.offered_to, False
        if heir and is_resting(await self.services.personal.preferences(heir), table.loaded_at):
            # With no seat they can be owed nothing, so they get a badge if nobody else must hear.
            if others := [user for user in screen.ping if user != heir]:
                screen.ping = others
            else:
                silent = True
        await self.destination.announce(screen, silent)
        await self.services.tables.hold_questions(table, post.ping)

    @asynccontextmanager
    async def _one_alert(self, user_id: int) -> AsyncIterator[bool]:
        """Yields whether to send silently, because the person's phone has only just rung."""
        outbox, now = self.services.outbox, self.table.loaded_at
        async with self.alert_locks(user_id):
            silent = now - (await outbox.alerted_at(user_id) or 0) < reminders.HUSH_SECONDS
            yield silent
            if not silent:
                await outbox.set_alerted_at(user_id, now)
