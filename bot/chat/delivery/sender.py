"""Turning one post of the outbox into messages, for whichever destination it is given."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from typing import Protocol

from msgspec.structs import replace

from bot.chat.delivery import results
from bot.chat.delivery.closing import note_outcome
from bot.chat.delivery.panels import ask_by_dm
from bot.chat.delivery.reaching import Reach
from bot.chat.delivery.transport import Transport
from bot.screens.kit.screen import Screen
from bot.screens.play.absences import absence_lines
from bot.screens.play.mail import letters_screen
from bot.screens.table.invitations import invitation_screen
from bot.screens.table.notices import lobby_news_screen, notice_screen, vote_screen
from bot.screens.table.pings import reminder_screen
from bot.screens.table.restored import restored_screen
from bot.screens.table.results import late_result_screen
from bot.services import Services
from bot.tables.model import consent
from bot.tables.model.languages import spoken_at
from bot.tables.model.locks import Locks
from bot.tables.model.posts import (
    InvitationPost,
    LetterPost,
    LobbyNewsPost,
    LobbyPost,
    Matter,
    NoticePost,
    PanelPost,
    Post,
    QuestionPost,
    ReminderPost,
    RestoredPost,
    SettledPost,
    StakePost,
    TurnPost,
    VotePost,
    WaitingPost,
)
from bot.tables.model.table import Table
from bot.tables.play import reminders, votes
from bot.tables.play.quiet_times import is_resting, seat_is_resting
from bot.tables.seats import lobby
from render.catalogue import speaking


class Destination(Protocol):
    """Where a table's public messages go: its channel or, while that is lost, its players' DMs."""

    # Whether reminders go by DM to everyone, and not only to those who prefer that.
    reminds_by_dm: bool

    async def show_lobby(self) -> None: ...

    async def tell_turn(self, post: TurnPost) -> None: ...

    async def show_who_is_missing(self, post: WaitingPost) -> None: ...

    async def tell_end(self, post: TurnPost | NoticePost, called: Sequence[int]) -> list[int]:
        """Sends a game's last message. Returns those of the called seats that it has pinged."""

    async def announce(
        self, screen: Screen, silent: bool = False, asks: Matter | None = None
    ) -> None:
        """Sends a message that is for the whole table. It is edited once `asks` is settled."""

    async def call(self, screen: Screen, silent: bool = False, asks: Matter | None = None) -> None:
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

    @property
    def _reach(self) -> Reach:
        return Reach(self.services, self.transport, self.destination.reminds_by_dm)

    async def _announce(
        self,
        screen: Screen,
        silent: bool = False,
        asks: Matter | None = None,
        asked: Sequence[int] = (),
    ) -> None:
        """Tells the whole table. The `asked` seats must answer, and are pinged after their rest."""
        await self.destination.announce(screen, silent, asks)
        await self._reach.copy(screen, asks, asked, to_all=True)
        await self.services.tables.hold_questions(self.table, asked)

    async def deliver(self, post: Post) -> None:
        with speaking(spoken_at(self.table)):
            match post:
                case LobbyPost():
                    await self.destination.show_lobby()
                case LobbyNewsPost():
                    await self._tell_of_lobby(post)
                case InvitationPost():
                    if screen := invitation_screen(self.table, post):
                        await self.destination.call(screen)
                case TurnPost() | NoticePost() if self._is_last_word(post):
                    await self._tell_end(post)
                case TurnPost():
                    await self.destination.tell_turn(post)
                case WaitingPost():
                    await self.destination.show_who_is_missing(post)
                case PanelPost():
                    await ask_by_dm(self.services, self.transport, post)
                case ReminderPost(seat=seat):
                    await self._remind(seat)
                case QuestionPost(seat=seat) if not self.table.is_open:
                    await self._tell_result_late(seat)
                case QuestionPost(seat=seat):
                    await self._ask_again(seat)
                case LetterPost():
                    await self._send_letters(post)
                case StakePost():
                    if undelivered := await self._reach.tell_stake(post):
                        await self.destination.call(*undelivered)
                case VotePost():
                    await self._put_to_the_vote(post)
                case NoticePost():
                    await self._give_notice(post)
                case RestoredPost():
                    await self._announce(restored_screen(self.table, post))
                case SettledPost():
                    await note_outcome(self.transport, post)

    def _goes_by_dm(self, seat: int) -> bool:
        prefers_dm = self.table.preferences_of(seat).ping_by_dm and not self.table.in_dm
        return prefers_dm or self.destination.reminds_by_dm

    async def _tell_of_lobby(self, post: LobbyNewsPost) -> None:
        table, user_id = self.table, post.user_id
        if not lobby.is_still_news(table, post):
            return
        preferences = await self.services.personal.preferences(user_id)
        # A lobby has no timer, so whoever is resting gets it without a sound.
        silent = is_resting(preferences, table.loaded_at)
        # The channel of a lobby that was replaced is another game's now.
        only_by_dm = post.news == "replaced" or self.destination.reminds_by_dm
        if preferences.ping_by_dm or only_by_dm:
            with speaking(preferences.speaks):
                screen = lobby_news_screen(table, post, by_dm=True)
            if await self.transport.dm_user(user_id, preferences, screen, silent) or only_by_dm:
                return
        await self.destination.call(lobby_news_screen(table, post, by_dm=False), silent)

    def _is_last_word(self, post: TurnPost | NoticePost) -> bool:
        if isinstance(post, NoticePost):
            return post.notice in ("ended", "conceded")
        return self.table.was_played_out and post.through == self.table.row.head

    async def _tell_end(self, post: TurnPost | NoticePost) -> None:
        """Gives everyone one notification: a DM, or else a ping in the last message."""
        services, table = self.services, self.table
        untold, called = await results.untold(services, table), []
        ended_by = post.who if isinstance(post, NoticePost) and post.notice == "ended" else ""
        for seat in untold:
            if not (seat_is_resting(table, seat) or await self._told_by_dm(seat, ended_by)):
                called.append(seat)
        await results.note_told(services, table, await self.destination.tell_end(post, called))
        await services.tables.hold_questions(table, untold)

    async def _told_by_dm(self, seat: int, ended_by: str = "") -> bool:
        if not self._goes_by_dm(seat):
            return False
        return await results.tell_by_dm(self.services, self.transport, seat, ended_by)

    async def _tell_result_late(self, seat: int) -> None:
        """Tells a player who was resting when the game ended."""
        services, table = self.services, self.table
        if seat not in await results.untold(services, table):
            return
        if seat_is_resting(table, seat):
            await services.tables.hold_questions(table, [seat])
        elif not await self._told_by_dm(seat):
            await self.destination.call(late_result_screen(table, seat))
            await results.note_told(services, table, [seat])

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
        if self._goes_by_dm(seat):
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
            screen = await vote_screen(tables.archive, table, vote)
            await self._announce(
                screen, asks=votes.matter_of(vote), asked=votes.concerned(table, vote)
            )

    async def _ask_again(self, seat: int) -> None:
        """Puts the open vote to a player who could not be pinged for it."""
        table, tables, user_id = self.table, self.services.tables, self.table.seats[seat].user_id
        if user_id is None:
            return
        if seat_is_resting(table, seat):
            await tables.hold_questions(table, [seat])
            return
        if vote := next((v for v in table.row.votes if seat in votes.concerned(table, v)), None):
            screen, asks = await vote_screen(tables.archive, table, vote), votes.matter_of(vote)
        elif table.asked_to_end and seat in consent.needed_to_end(table):
            asker = next(table.name_of(other) for other in table.seats if other.wants_end_since)
            screen = notice_screen(table, NoticePost("end_asked", asker, ping=(seat,)))
            asks = Matter("end")
        else:
            return
        screen.ping = [user_id]
        async with self._one_alert(user_id) as silent:
            await self.destination.call(screen, silent, asks)
            await self._reach.copy(screen, asks, [seat], to_all=False)

    async def _give_notice(self, post: NoticePost) -> None:
        table, tables = self.table, self.services.tables
        if post.notice in ("resumed", "nudge"):
            pinged = tuple(seat for seat in post.ping if reminders.may_ping(table, seat))
            await self._announce(notice_screen(table, replace(post, ping=pinged)))
            await tables.hold_pings(table, [seat for seat in post.ping if seat not in pinged])
        elif post.notice in ("seat_offered", "seat_voted_free"):
            await self._offer_seat(post)
        elif post.notice == "moved":
            # The others get a letter.
            await self.destination.announce(notice_screen(table, post))
        elif post.notice == "seated":
            # The mentions put the thread on their lists. The first question rings.
            await self.destination.announce(notice_screen(table, post), silent=True)
        elif post.notice == "absent":
            await self._tell_of_absence(post)
        else:
            asked = post.ping if post.notice == "end_asked" else ()
            await self._announce(notice_screen(table, post), asks=post.asks, asked=asked)

    async def _tell_of_absence(self, post: NoticePost) -> None:
        """Tells the others, if it is still so. By DM the absent player gets none of it."""
        if absence_lines(self.table, [post.seat or 0]):
            screen = notice_screen(self.table, post)
            await self.destination.call(screen)
            await self._reach.copy(screen, None, (), to_all=False)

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
        await self._announce(screen, silent, post.asks)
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
