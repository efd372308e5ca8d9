"""All games: loading one, and changing one under its lock in a single transaction."""

import asyncio
import logging
from collections.abc import Callable

from bot.store.games import Games
from bot.store.rows import GameRow
from bot.tables import lobby, options, play, reminders, undo
from bot.tables.archive import Archive
from bot.tables.history import History
from bot.tables.locks import Locks
from bot.tables.refusals import Refused, Why
from bot.tables.table import Change, Person, Table

log = logging.getLogger(__name__)

# After downtime the reminders that fell due go out a few at a time.
REMINDERS_AT_ONCE = 5


class Tables:
    def __init__(
        self, games: Games, clock: Callable[[], int], on_posts: Callable[[int], None]
    ) -> None:
        """`on_posts` is given a game's id after a commit that left something in its outbox."""
        self.archive = Archive(games)
        self.clock = clock
        self._games = games
        self._on_posts = on_posts
        self._game_lock = Locks()
        self._channel_lock = Locks()

    async def get(self, game_id: int) -> Table:
        loaded = await self._games.load(game_id)
        if loaded is None:
            raise Refused(Why.NO_GAME)
        return Table(loaded.game, loaded.seats, loaded.snapshot, loaded.preferences, self.clock())

    async def in_channel(self, channel_id: int) -> Table:
        """The open game or lobby, or failing that the last game played there."""
        game_id = await self._games.latest_in(channel_id)
        if game_id is None:
            raise Refused(Why.NO_GAME)
        return await self.get(game_id)

    async def is_held_in(self, game_id: int, channel_id: int) -> bool:
        return await self._games.channel_of(game_id) == channel_id

    async def open_to(self, user_id: int) -> list[Table]:
        """Those that wait for the person come first, and lobbies last."""
        return [await self.get(game_id) for game_id in await self._games.open_to(user_id)]

    async def played_by(self, user_id: int) -> list[Table]:
        return [table for table in await self.open_to(user_id) if table.row.status == "playing"]

    async def open_lobby(
        self,
        guild_id: int,
        channel_id: int,
        title: str,
        author: Person,
        path: str | None = None,
        solo: str | None = None,
    ) -> Table:
        """A `guild_id` of 0 is for a game in its author's DM."""

        def seat(change: Change) -> None:
            options.choose(change.table, (), solo)
            lobby.pick_path(change, author, path)

        return await self._open(guild_id, channel_id, title, author, seat)

    async def open_rematch(self, finished: Table, author: Person) -> Table:
        row = finished.row
        return await self._open(
            row.guild_id,
            row.channel_id,
            row.title,
            author,
            lambda change: lobby.rematch(change, author, finished),
        )

    async def _open(
        self,
        guild_id: int,
        channel_id: int,
        title: str,
        author: Person,
        seat: Callable[[Change], None],
    ) -> Table:
        async with self._channel_lock(channel_id):
            now = self.clock()
            row = GameRow(
                guild_id=guild_id,
                channel_id=channel_id,
                title=title,
                author_id=author.id,
                created_at=now,
                touched_at=now,
            )
            change = Change(Table(row, [], loaded_at=now))
            seat(change)
            if (earlier := await self._games.latest_in(channel_id)) is not None:
                await self._make_way(earlier)
            return await self._commit(change)

    async def _make_way(self, game_id: int) -> None:
        async with self._game_lock(game_id):
            change = await self._begin(game_id)
            if lobby.is_idle(change.table, change.now):
                lobby.close(change)
                await self._commit(change)
            elif change.table.is_open:
                raise Refused(Why.CHANNEL_TAKEN)

    async def change(self, game_id: int, alter: Callable[[Change], None]) -> Table:
        """Commits what `alter` does, or nothing if it raises. Returns the table as committed."""
        async with self._game_lock(game_id):
            change = await self._begin(game_id)
            # A long run of computer turns must not hold up other games.
            await asyncio.to_thread(alter, change)
            return await self._commit(change)

    async def go_back(self, game_id: int, person: Person, seat: int, prompt: int) -> Table:
        """Takes back the last choice of a half-made turn, if it rolled and revealed nothing."""
        async with self._game_lock(game_id):
            change = await self._begin(game_id)
            play.require_prompt(change.table, person, seat, prompt)
            if not change.table.can_go_back:
                raise Refused(Why.CANNOT_GO_BACK)
            earlier = await self._games.move_before(game_id, change.row.head)
            play.step_back(change, seat, earlier, await self._games.snapshot(game_id, earlier))
            change.seats[seat].last_move = await self._games.last_by_hand(game_id, seat, earlier)
            return await self._commit(change)

    async def rewind(
        self, game_id: int, decide: Callable[[Change, History], undo.Rewind | None]
    ) -> Table:
        """Like `change`, for a step that may end in an undo."""
        async with self._game_lock(game_id):
            change = await self._begin(game_id)
            history = await self.archive.history(change.table)
            if rewind := decide(change, history):
                snapshot = await self._games.snapshot(game_id, rewind.move)
                await asyncio.to_thread(undo.carry_out, change, history, rewind, snapshot)
            return await self._commit(change)

    async def remind(self) -> None:
        for game_id in await self._games.to_nudge(self.clock(), REMINDERS_AT_ONCE):
            await self.change(game_id, reminders.send_due)

    async def reschedule(self, user_id: int) -> None:
        """Applies a person's new preferences to the games that wait for them."""
        for table in await self.played_by(user_id):
            if table.seats[table.require_seat(user_id)].waiting_since:
                await self.change(table.id, reminders.schedule)

    async def _begin(self, game_id: int) -> Change:
        return Change(await self.get(game_id))

    async def _commit(self, change: Change) -> Table:
        change.row.touched_at = change.now
        reminders.schedule(change)
        await self._games.commit(change.commit)
        log.debug("game %d: %s at move %d", change.row.id, change.row.status, change.row.head)
        if change.commit.posts:
            self._on_posts(change.row.id)
        return change.table
