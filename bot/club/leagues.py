"""Running a league, from its terms and sign-ups to its last round.

Each step is one transaction and is decided from what is stored, so any can be repeated after a
restart.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress

from msgspec.structs import replace

from bot.club.opening import NewGame, Opener
from bot.club.premises import Premises
from bot.club.seating import Seat, seat_round
from bot.store.club.leagues import (
    NOT_PLAYED,
    Entrant,
    Fixture,
    League,
    LeagueChange,
    LeagueRow,
    LeagueStore,
    Stage,
)
from bot.store.club.servers import Servers
from bot.store.club.wishes import Withdrawn
from bot.store.database import Database
from bot.tables.model import templates
from bot.tables.model.locks import Locks
from bot.tables.model.options import PACE, STARTS_AT
from bot.tables.model.paces import NO_CLOCK
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Person
from engine.model.state import MIN_PLAYERS
from render.catalogue import _, speaking

MOST_ENTRANTS = 64
MOST_ROUNDS = 9
NAME_LIMIT = 40
# Without a clock, one silent player would hold up every table's next round.
USUAL_PACE = "steady"


class Leagues:
    """The one way to the stored leagues. A server has one at a time that is not over."""

    def __init__(
        self, database: Database, servers: Servers, opener: Opener, on_work: Callable[[], None]
    ) -> None:
        """`on_work` is called after a change that may leave something to open or to announce."""
        self.store = LeagueStore(database)
        self._database, self._servers, self._opener = database, servers, opener
        self._on_work = on_work
        self._clock = opener.tables.clock
        # By server.
        self._lock = Locks()

    async def get(self, guild_id: int, league_id: int) -> League:
        """Loads one of this server's leagues. Ids can be forged."""
        league = await self.store.load(league_id)
        if league is None or league.row.guild_id != guild_id:
            raise Refused(Why.NO_LEAGUE)
        return league

    async def latest(self, guild_id: int) -> list[League]:
        """The server's latest league, and the one before it."""
        return [await self.get(guild_id, one) for one in await self.store.latest_ids(guild_id)]

    @asynccontextmanager
    async def _holding(self, row: LeagueRow, *stages: Stage) -> AsyncIterator[League]:
        """The league as it now is, for this task alone. Refuses unless it is at such a stage."""
        async with self._lock(row.guild_id):
            league = await self.get(row.guild_id, row.id)
            if league.row.stage not in stages:
                raise Refused(Why.LEAGUE_MOVED_ON)
            yield league
        self._on_work()

    @asynccontextmanager
    async def _writing(self, row: LeagueRow) -> AsyncIterator[LeagueChange]:
        async with self._database.transaction() as sql:
            change = LeagueChange(sql, row, self._clock())
            yield change
            await change.save()

    # Before it starts.

    async def draft(self, guild_id: int, language: str) -> League:
        """The server's open league, or else a new one that only its referees see so far."""
        async with self._lock(guild_id):
            if (latest := await self.latest(guild_id)) and latest[0].is_open:
                return latest[0]
            settings = await self._servers.settings(guild_id)
            template, language = settings.template, settings.language or language
            if PACE.of(templates.sample(template)) == NO_CLOCK:
                template = templates.with_value(template, PACE, USUAL_PACE)
            # A server's number of seats is no business of a league's.
            template = templates.with_value(template, STARTS_AT, "at_0")
            number = await self.store.count(guild_id) + 1
            with speaking(language):
                name = _("League {number}").format(number=number)
            row = LeagueRow(
                guild_id=guild_id,
                channel_id=0,
                parent_id=0,
                name=name,
                language=language,
                table_size=4,
                rounds=3,
                template=template,
                created_at=self._clock(),
            )
            async with self._writing(row):
                return League(row, [], [])

    async def set_terms(self, row: LeagueRow, terms: Mapping[str, object]) -> League:
        """Changes a draft. Once people can sign up, what they agree to is fixed."""
        async with self._holding(row, "draft") as league:
            league.row = replace(league.row, **terms)
            async with self._writing(league.row):
                return league

    async def open_sign_ups(self, row: LeagueRow, channel_id: int, parent_id: int) -> None:
        async with self._holding(row, "draft") as league, self._writing(league.row) as change:
            league.row.channel_id, league.row.parent_id = channel_id, parent_id
            league.row.stage = "signing_up"
            await change.announce("entrants")

    async def note_message(self, row: LeagueRow, message_id: int) -> None:
        async with self._lock(row.guild_id):
            await self.store.note_message(row.id, message_id)

    # Its people.

    async def join(self, row: LeagueRow, person: Person) -> None:
        """Signs a person up. Someone who has dropped out plays again from the next round."""
        async with self._holding(row, "signing_up", "running") as league:
            entrant = league.entrant_of(person.id)
            if entrant is None and league.row.stage == "running":
                raise Refused(Why.SIGN_UPS_CLOSED)
            if entrant is None and len(league.active()) >= MOST_ENTRANTS:
                raise Refused(Why.LEAGUE_FULL)
            async with self._writing(league.row) as change:
                if entrant:
                    await change.set_dropped_out(entrant, False)
                else:
                    name, username = person.name, person.username
                    await change.enter(Entrant(user_id=person.id, name=name, username=username))
                await change.announce("entrants")

    async def drop_out(self, row: LeagueRow, user_id: int, referee: Person | None = None) -> None:
        """Leaves a person out of the rounds to come. A game that they are in goes on."""
        async with self._holding(row, "signing_up", "running") as league:
            if (entrant := league.entrant_of(user_id)) is None:
                raise Refused(Why.NOT_ENTERED)
            async with self._writing(league.row) as change:
                if league.row.stage == "signing_up":
                    await change.strike(entrant)
                else:
                    await change.set_dropped_out(entrant, True)
                    if referee:
                        await change.announce("removed", by=referee.id, whom=entrant)
                await change.announce("entrants")

    # Its rounds.

    async def start(self, row: LeagueRow) -> None:
        async with self._holding(row, "signing_up") as league:
            if len(league.active()) < MIN_PLAYERS:
                raise Refused(Why.TOO_FEW_ENTRANTS)
            tables = await asyncio.to_thread(_seat_next_round, league)
            async with self._writing(league.row) as change:
                # These have erased their data.
                for entrant in league.entrants:
                    if entrant.dropped_out:
                        await change.strike(entrant)
                league.row.stage = "running"
                await change.add_round(tables)
                await change.announce("entrants")

    async def cut_short(self, row: LeagueRow, referee: Person) -> None:
        """Makes the present round the last, or calls the league off if it has had none."""
        async with (
            self._holding(row, "signing_up", "running") as league,
            self._writing(league.row) as change,
        ):
            if league.row.stage == "signing_up":
                await _close(league, change)
            else:
                league.row.rounds = league.row.round
                await change.call_off([one for one in league.fixtures if one.game_id is None])
                await change.announce("cut_short", by=referee.id)

    async def advance(self, row: LeagueRow, premises: Premises) -> None:
        """Seats the next round if it is due, and opens its tables. Raises as `Opener` does."""
        async with self._lock(row.guild_id):
            league = await self.get(row.guild_id, row.id)
            present = league.tables_of(league.row.round)
            if league.row.stage == "running" and all(table.is_over for table in present):
                await self._finish_round(league)
            while True:
                league = await self.get(row.guild_id, row.id)
                fixture = next((one for one in league.fixtures if one.game_id is None), None)
                if fixture is None or league.row.stage != "running":
                    return
                with suppress(Withdrawn):
                    await self._open_table(league, fixture, premises)

    async def _finish_round(self, league: League) -> None:
        goes_on = league.row.round < league.row.rounds and len(league.active()) >= MIN_PLAYERS
        tables = await asyncio.to_thread(_seat_next_round, league) if goes_on else []
        async with self._writing(league.row) as change:
            if goes_on:
                await change.announce("standings")
                await change.add_round(tables)
            else:
                await _close(league, change)

    async def _open_table(self, league: League, fixture: Fixture, premises: Premises) -> None:
        row, now = league.row, self._clock()
        fixture.seats = [seat for seat in fixture.seats if not league.entrant(seat[0]).dropped_out]
        if len(fixture.seats) < MIN_PLAYERS:
            async with self._writing(row) as change:
                await change.open_table(fixture, NOT_PLAYED)
            return
        with speaking(row.language):
            name = _("{league}: round {round}, table {table}")
        game = NewGame(
            row.guild_id,
            (await self._servers.settings(row.guild_id)).home_id or row.parent_id,
            name.format(league=row.name, round=fixture.round, table=fixture.number),
            row.language,
            row.template,
            [(_person(league.entrant(entrant)), path) for entrant, path in fixture.seats],
        )
        await self._opener.open(
            premises, game, lambda sql, new: LeagueChange(sql, row, now).open_table(fixture, new)
        )


def _person(entrant: Entrant) -> Person:
    return Person(entrant.user_id or 0, entrant.name, entrant.username)


def _seat_next_round(league: League) -> list[list[Seat]]:
    row = league.row
    earlier = [[Seat(*seat) for seat in table.seats] for table in league.fixtures]
    entrants = [entrant.id for entrant in league.active()]
    return seat_round(entrants, row.table_size, earlier, f"{row.id}/{row.created_at}")


async def _close(league: League, change: LeagueChange) -> None:
    league.row.stage = "over"
    await change.announce("entrants")
    if league.row.round:
        await change.announce("standings")
