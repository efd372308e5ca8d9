"""All games: loading one, and changing one under its lock in a single transaction."""

import asyncio
import logging
from collections.abc import Callable
from weakref import WeakValueDictionary

from bot.store.games import Games
from bot.store.rows import GameRow
from bot.tables import lobby, play
from bot.tables.refusals import Refused, Why
from bot.tables.table import Change, Person, Table
from engine import Event, Game, View
from engine.luck import NoLuck
from engine.snapshot import decode_events

log = logging.getLogger(__name__)


class Tables:
    def __init__(
        self, games: Games, clock: Callable[[], int], on_posts: Callable[[int], None]
    ) -> None:
        """`on_posts` is given a game's id after a commit that left something in its outbox."""
        self._games = games
        self._clock = clock
        self._on_posts = on_posts
        self._locks: WeakValueDictionary[tuple[str, int], asyncio.Lock] = WeakValueDictionary()

    async def get(self, game_id: int) -> Table:
        loaded = await self._games.load(game_id)
        if loaded is None:
            raise Refused(Why.NO_GAME)
        return Table(loaded.game, loaded.seats, loaded.snapshot)

    async def in_channel(self, channel_id: int) -> Table:
        """The open game or lobby, or failing that the last game played there."""
        game_id = await self._games.latest_in(channel_id)
        if game_id is None:
            raise Refused(Why.NO_GAME)
        return await self.get(game_id)

    async def played_by(self, user_id: int) -> list[Table]:
        """Those that wait for the person come first."""
        return [await self.get(game_id) for game_id in await self._games.being_played_by(user_id)]

    async def events(
        self, table: Table, after: int = -1, through: int | None = None
    ) -> list[Event]:
        """The public events of a range of moves."""
        last = table.row.head if through is None else through
        stored = await self._games.events(table.id, after, last)
        return [event for one in stored for event in decode_events(one) if event.visible_to(None)]

    async def view_after(self, table: Table, move: int) -> View:
        """The public position after a move that the channel was told of."""
        return Game.load(await self._games.snapshot(table.id, move), NoLuck()).view()

    async def open_lobby(
        self, guild_id: int, channel_id: int, title: str, author: Person, path: str | None = None
    ) -> Table:
        async with self._lock("channel", channel_id):
            if (earlier := await self._games.latest_in(channel_id)) is not None:
                await self._make_way(earlier)
            now = self._clock()
            row = GameRow(
                guild_id=guild_id,
                channel_id=channel_id,
                title=title,
                author_id=author.id,
                created_at=now,
                touched_at=now,
            )
            change = Change(Table(row, []), now)
            lobby.pick_path(change, author, path)
            return await self._commit(change)

    async def _make_way(self, game_id: int) -> None:
        async with self._lock("game", game_id):
            change = Change(await self.get(game_id), self._clock())
            if lobby.is_idle(change.table, change.now):
                lobby.close(change)
                await self._commit(change)
            elif change.table.is_open:
                raise Refused(Why.CHANNEL_TAKEN)

    async def change(self, game_id: int, alter: Callable[[Change], None]) -> Table:
        """Commits what `alter` does, or nothing if it raises. Returns the table as committed."""
        async with self._lock("game", game_id):
            change = Change(await self.get(game_id), self._clock())
            # A long run of computer turns must not hold up other games.
            await asyncio.to_thread(alter, change)
            return await self._commit(change)

    async def go_back(self, game_id: int, person: Person, seat: int, prompt: int) -> Table:
        """Takes back the last choice of a half-made turn, if it rolled and revealed nothing."""
        async with self._lock("game", game_id):
            change = Change(await self.get(game_id), self._clock())
            play.require_prompt(change.table, person, seat, prompt)
            if not change.table.can_go_back:
                raise Refused(Why.CANNOT_GO_BACK)
            earlier = await self._games.move_before(game_id, change.row.head)
            play.step_back(change, seat, earlier, await self._games.snapshot(game_id, earlier))
            return await self._commit(change)

    async def nudge(self) -> None:
        for game_id in await self._games.to_nudge(self._clock()):
            await self.change(game_id, play.nudge)

    async def _commit(self, change: Change) -> Table:
        change.row.touched_at = change.now
        await self._games.commit(change.commit)
        log.debug("game %d: %s at move %d", change.row.id, change.row.status, change.row.head)
        if change.commit.posts:
            self._on_posts(change.row.id)
        return change.table

    def _lock(self, kind: str, number: int) -> asyncio.Lock:
        return self._locks.setdefault((kind, number), asyncio.Lock())
