"""All games: loading one, and changing one under its lock in a single transaction."""

import asyncio
import logging
import sqlite3
from collections.abc import Callable, Collection, Mapping, Sequence
from random import Random
from typing import Any

from bot.host.tracebacks import without_text
from bot.store.games import Games, Rider
from bot.tables.model import game_setup, languages, templates
from bot.tables.model.locks import Locks
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Change, Person, Place, Table
from bot.tables.past.archive import Archive
from bot.tables.past.history import History
from bot.tables.play import reminders, silence, time_banks, turns, undo
from bot.tables.play.computers import Computers
from bot.tables.play.quiet_times import seat_is_resting
from bot.tables.play.run import Run, make_held_passes
from bot.tables.play.thinking import Thinker
from bot.tables.seats import caretaking, forgetting, lobby, relocating, stopping

log = logging.getLogger(__name__)

# The timer's posts go out evenly. At up to three requests each, that leaves 20 of Discord's 50 a
# second to turns.
REMINDERS_A_SECOND = 10
# As many as fit into one round of the timer.
REMINDERS_AT_ONCE = 90
# Open ones, lobbies included.
MOST_GAMES_ON_A_SERVER = 500
MOST_GAMES_OF_A_PERSON = 100
PAST_GAMES_AT_HAND = 5


class Tables:
    """The one way to the stored games. It loads them, and commits every change to one."""

    def __init__(
        self,
        games: Games,
        clock: Callable[[], int],
        on_posts: Callable[[int], None],
        thinker: Thinker | None = None,
        components: Mapping[str, Any] | None = None,
        on_stage: Callable[[], None] = lambda: None,
    ) -> None:
        """`on_posts` is given a game's id after a commit that left something to send or edit.

        `components` are the host's corrections, for the games that start by themselves.
        `on_stage` is called after a server's game has opened, started or ended.
        """
        self.components = components
        self._on_stage = on_stage
        self.archive = Archive(games)
        self.clock = clock
        self.thinker = thinker or Thinker()
        self.computers = Computers(self._take_computers_turn, clock)
        self._games = games
        self._on_posts = on_posts
        self._game_lock = Locks()
        self._channel_lock = Locks()

    async def get(self, game_id: int) -> Table:
        loaded = await self._games.load(game_id)
        if loaded is None:
            raise Refused(Why.NO_GAME)
        table = Table(loaded.game, loaded.seats, loaded.snapshot, loaded.preferences, self.clock())
        time_banks.catch_up(table, loaded.downtime)
        silence.leave_out_downtime(table, loaded.downtime)
        return table

    async def in_channel(self, channel_id: int) -> Table:
        """The channel's open game or lobby, or failing that the last game played there."""
        game_id = await self._games.latest_in(channel_id)
        if game_id is None:
            raise Refused(Why.NO_GAME)
        return await self.get(game_id)

    async def open_in(self, channel_id: int) -> Table | None:
        """The channel's running game or lobby, if it has one."""
        game_id = await self._games.latest_in(channel_id)
        table = None if game_id is None else await self.get(game_id)
        return table if table and table.is_open else None

    async def last_played_in(self, channel_id: int) -> Table | None:
        """The channel's latest game that is over, if it has had one."""
        game_id = await self._games.last_played_in(channel_id)
        return None if game_id is None else await self.get(game_id)

    async def last_played_by(self, user_id: int) -> list[Table]:
        """A few of a person's games that are over, from the latest."""
        recent = await self._games.last_played_by(user_id, PAST_GAMES_AT_HAND)
        return [await self.get(game_id) for game_id in recent]

    async def is_held_in(self, game_id: int, channel_id: int) -> bool:
        return await self._games.channel_of(game_id) == channel_id

    async def open_to(self, user_id: int) -> list[Table]:
        """A person's games and lobbies. Those that wait for them come first, and lobbies last."""
        return [await self.get(game_id) for game_id in await self._games.open_to(user_id)]

    async def played_by(self, user_id: int) -> list[Table]:
        return [table for table in await self.open_to(user_id) if table.row.status == "playing"]

    async def require_room_for(self, user_id: int) -> None:
        if len(await self._games.open_to(user_id)) >= MOST_GAMES_OF_A_PERSON:
            raise Refused(Why.TOO_MANY_GAMES)

    async def open_lobby(
        self,
        place: Place,
        author: Person,
        path: str | None = None,
        solo: str | None = None,
        template: str = templates.EMPTY,
    ) -> Table:
        """Opens a lobby with its host in it. A solo game takes nothing from the `template`."""

        def seat(change: Change) -> None:
            if solo:
                game_setup.choose(change.table, (), solo)
            else:
                templates.apply(template, change.table)
            lobby.pick_path(change, author, path)

        await self.require_room_for(author.id)
        return await self.open(place, author, seat)

    async def open_rematch(self, finished: Table, author: Person) -> Table:
        row, language = finished.row, languages.spoken_at(finished)
        place = Place(row.guild_id, row.channel_id, row.title, language, row.parent_id)
        await self.require_room_for(author.id)
        return await self.open(place, author, lambda c: lobby.rematch(c, author, finished))

    async def open(
        self,
        place: Place,
        author: Person,
        seat: Callable[[Change], None],
        rider: Rider | None = None,
    ) -> Table:
        """Stores a new table, as `seat` leaves an empty lobby. The `rider` shares its commit."""
        async with self._channel_lock(place.channel_id):
            change = Change(lobby.new_table(place, author, self.clock()))
            seat(change)
            await self._require_free(place, author)
            return await self._commit(change, rider)

    async def move(self, game_id: int, person: Person, place: Place) -> Table:
        async with self._channel_lock(place.channel_id):
            await self._require_free(place, person)
            return await self.change(game_id, lambda change: relocating.move(change, person, place))

    async def _require_free(self, place: Place, asker: Person) -> None:
        """Refuses unless another game can open there."""
        if (earlier := await self._games.latest_in(place.channel_id)) is not None:
            await self._close_if_idle(earlier, asker)
        await self.require_room_in(place.guild_id)

    async def require_room_in(self, guild_id: int) -> None:
        if guild_id and await self._games.open_count(guild_id) >= MOST_GAMES_ON_A_SERVER:
            raise Refused(Why.SERVER_FULL)

    async def forget(self, game_id: int, user_id: int, names: Collection[str] = ()) -> None:
        """Takes a person, who has these names, out of a game for good.

        A game that is nobody else's is deleted.
        """
        async with self._game_lock(game_id):
            change = await self._begin(game_id)
            if forgetting.is_theirs_alone(change.table, user_id):
                await self._games.delete(change.row, user_id)
                return
            others = forgetting.Bystanders.at(change.table, user_id)
            await self._games.unname_past(change.row, user_id, others.reword)
            forgetting.forget(change, user_id, names, others)
            await self._commit(change)
        if change.wakes_computers:
            self.computers.wake(game_id)

    async def _close_if_idle(self, game_id: int, asker: Person) -> None:
        """Closes an idle lobby, and refuses if the game is still open."""
        async with self._game_lock(game_id):
            change = await self._begin(game_id)
            if lobby.is_idle(change.table, change.now):
                lobby.close(change, asker, for_another=True)
                await self._commit(change)
            elif change.table.is_open:
                raise Refused(Why.CHANNEL_TAKEN)

    async def change(self, game_id: int, alter: Callable[[Change], None]) -> Table:
        """Commits what `alter` does, or nothing if it raises.

        Returns the table after that, and after the turns of any computers that it woke.
        """
        async with self._game_lock(game_id):
            change = await self._begin(game_id)
            alter(change)
            lobby.start_if_due(change, self.components)
            await self._commit(change)
        return await self._after_computers(change)

    async def go_back(self, game_id: int, person: Person, seat: int, prompt: int) -> Table:
        """Takes back the last choice of a half-made turn, if it rolled and revealed nothing."""
        async with self._game_lock(game_id):
            change = await self._begin(game_id)
            turns.require_prompt(change.table, person, seat, prompt)
            if not change.table.can_go_back:
                raise Refused(Why.CANNOT_GO_BACK)
            earlier = await self._games.move_before(game_id, change.row.head)
            turns.step_back(change, seat, earlier, await self._games.snapshot(game_id, earlier))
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
                undo.carry_out(change, history, rewind, snapshot)
            await self._commit(change)
        return await self._after_computers(change)

    async def wake_computers(self) -> None:
        """Takes up the turns that a restart or a fault interrupted."""
        for game_id in await self._games.with_computer_to_move():
            self.computers.wake(game_id)

    async def _after_computers(self, change: Change) -> Table:
        if not change.wakes_computers:
            return change.table
        await self.computers.watch(change.row.id)
        return await self.get(change.row.id)

    async def _take_computers_turn(self, game_id: int) -> bool:
        """Plays one computer's turn, and returns whether another follows.

        The lock is given up between turns, so that a long run holds up nobody's press.
        """
        async with self._game_lock(game_id):
            change = await self._begin(game_id)
            if change.row.status != "playing" or change.table.paused:
                return False
            run, game = Run(change, present=None), change.table.game
            while not run.turn_is_over and (seat := run.computer_to_move()) is not None:
                if self.computers.has_failed(game_id):
                    # The same choice would meet the same fault in the engine.
                    run.apply(seat, Random(change.now).choice(game.options(seat)))
                else:
                    run.apply(seat, await self.thinker.choice(change.table, seat))
            run.finish(watched=self.computers.is_watched(game_id))
            await self._commit(change)
            return change.row.run is not None

    async def remind(self) -> None:
        """Makes the held passes and posts the reminders that are due, as far as one round goes."""
        posted = latest = 0
        for game_id in await self._games.to_nudge(self.clock(), REMINDERS_AT_ONCE):
            if posted >= REMINDERS_AT_ONCE:
                return
            await asyncio.sleep(latest / REMINDERS_A_SECOND)
            latest = await self._do_what_is_due(game_id)
            posted += latest

    async def _do_what_is_due(self, game_id: int) -> int:
        """Returns how many posts that made. It waits for no computer, and only logs a fault."""
        try:
            async with self._game_lock(game_id):
                change = await self._begin(game_id)
                make_held_passes(change)
                time_banks.start_and_stop(change)
                caretaking.take_over_from_the_late(change)
                if not change.row.run:
                    reminders.send_due(change)
                await self._commit(change)
        except Refused:
            return 0
        except sqlite3.Error:
            raise
        except Exception as error:
            log.error("game %d: its timer failed\n%s", game_id, without_text(error))
            return 0
        if change.wakes_computers:
            self.computers.wake(game_id)
        return len(change.commit.posts)

    async def reschedule(self, user_id: int) -> None:
        """Applies a person's new preferences to the games that may yet ping them."""
        for game_id in await self._games.with_pings_for(user_id):
            await self.change(game_id, reminders.schedule)

    async def hold_pings(self, table: Table, seats: Sequence[int]) -> None:
        """Takes note that these seats could not be pinged, and so are to be pinged later."""
        if owed := [seat for seat in seats if reminders.needs_ping(table, seat)]:
            await self.change(table.id, lambda change: reminders.owe_pings(change, owed))

    async def hold_questions(self, table: Table, seats: Sequence[int]) -> None:
        """Takes note that a vote or the result went to these seats. The resting get it later."""
        if owed := [seat for seat in seats if seat_is_resting(table, seat)]:
            await self.change(table.id, lambda change: reminders.owe_questions(change, owed))

    async def settle_reminder(self, table: Table, seat: int, *, sent: bool) -> None:
        """Takes note that the seat's reminder went out, or that it has to wait."""
        settle = reminders.count_reminder if sent else reminders.hold_reminder
        await self.change(table.id, lambda change: settle(change, seat))

    async def _begin(self, game_id: int) -> Change:
        return Change(await self.get(game_id))

    async def _commit(self, change: Change, rider: Rider | None = None) -> Table:
        change.row.touched_at = change.now
        if change.status_before == "playing" and not change.table.is_open:
            stopping.conclude(change)
            change.commit.last_position = change.table.require_started()
        languages.follow_reader(change.table)
        reminders.start_missing_clocks(change)
        time_banks.start_and_stop(change)
        reminders.schedule(change)
        change.note_stage()
        await self._games.commit(change.commit, rider)
        _log(change)
        if change.commit.stage and not change.table.in_dm:
            self._on_stage()
        # A changed pick posts nothing, but its player's DM may show the earlier one.
        if change.commit.posts or (change.commit.moves and change.table.game.secret):
            self._on_posts(change.row.id)
        return change.table


def _log(change: Change) -> None:
    """Logs a change in numbers only: a name is personal, and a key may be a sealed pick."""
    row = change.row
    if row.status != change.status_before:
        log.info("game %d: %s, with %d seats", row.id, row.status, len(change.seats))
    elif row.told_through != change.told_before:
        waiting = [n for n, seat in enumerate(change.seats) if seat.clocks.waiting_since]
        log.info("game %d: at move %d, waiting for seats %s", row.id, row.head, waiting)
