"""Leagues, their entrants, and the tables of their rounds."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct, convert, json

from bot.store.club import bulletins
from bot.store.club.bulletins import Bulletin, Kind
from bot.store.club.wishes import Withdrawn
from bot.store.database import Database, Reader, Transaction
from bot.store.rows import from_columns, to_columns

Stage = Literal["draft", "signing_up", "running", "over"]
# In place of a game's id, at a table whose people had left, or whose league was ended.
NOT_PLAYED = 0


class LeagueRow(Struct, kw_only=True):
    """One league: its terms, and how far it has come."""

    id: int = 0
    guild_id: int
    # Where its news is posted, and where its threads go while the server has no home.
    channel_id: int
    parent_id: int
    name: str
    language: str
    stage: Stage = "draft"
    table_size: int
    rounds: int
    # The latest that has been seated, or 0.
    round: int = 0
    # JSON: its games' options, as in `bot.tables.model.templates`.
    template: str
    # The message on which people sign up.
    message_id: int | None = None
    created_at: int


class Entrant(Struct, kw_only=True):
    """Someone in a league. After an erasure they have no user and no name."""

    id: int = 0
    user_id: int | None
    name: str
    username: str
    dropped_out: bool = False


class Outcome(Struct, frozen=True):
    """How whoever began in a seat came out."""

    place: int
    # None in a game that was conceded.
    score: int | None


class Fixture(Struct, kw_only=True):
    """One table of one round."""

    round: int
    number: int
    # In seat order: an entrant's id, and their Path.
    seats: list[tuple[int, str]]
    # None until its game has been opened.
    game_id: int | None = None
    # The rest is read from its game.
    channel_id: int | None = None
    is_playing: bool = False
    # By seat. It is empty unless the game was finished, and counts.
    outcomes: list[Outcome] = []

    @property
    def is_over(self) -> bool:
        return self.game_id is not None and not self.is_playing


class League(Struct):
    """A league with all that belongs to it, as read at one moment."""

    row: LeagueRow
    entrants: list[Entrant]
    fixtures: list[Fixture]

    @property
    def is_open(self) -> bool:
        return self.row.stage != "over"

    def active(self) -> list[Entrant]:
        return [one for one in self.entrants if not one.dropped_out]

    def entrant_of(self, user_id: int) -> Entrant | None:
        return next((one for one in self.entrants if one.user_id == user_id), None)

    def entrant(self, entrant_id: int) -> Entrant:
        return next(one for one in self.entrants if one.id == entrant_id)

    def tables_of(self, round_number: int) -> list[Fixture]:
        return [fixture for fixture in self.fixtures if fixture.round == round_number]


class LeagueChange:
    """Writes about one league, within a transaction."""

    def __init__(self, sql: Transaction, league: LeagueRow, now: int) -> None:
        self._sql, self._league, self._now = sql, league, now

    async def save(self) -> None:
        """Writes the league's row as it now is, and gives a new one its id."""
        columns = to_columns(self._league) | {"id": self._league.id or None}
        await self._sql.insert("leagues", columns, replace=True)
        (row,) = await self._sql.run("SELECT last_insert_rowid() AS id")
        self._league.id = row["id"]

    async def enter(self, entrant: Entrant) -> None:
        columns = to_columns(entrant) | {"id": None, "league_id": self._league.id}
        await self._sql.insert("entrants", columns)

    async def strike(self, entrant: Entrant) -> None:
        """Takes someone off the list who has not played."""
        await self._sql.run("DELETE FROM entrants WHERE id = ?", entrant.id)

    async def set_dropped_out(self, entrant: Entrant, dropped_out: bool) -> None:
        await self._sql.run(
            "UPDATE entrants SET dropped_out = ? WHERE id = ? AND user_id IS NOT NULL",
            dropped_out,
            entrant.id,
        )

    async def add_round(self, tables: Sequence[Sequence[tuple[int, str]]]) -> None:
        self._league.round += 1
        key = {"league_id": self._league.id, "round": self._league.round}
        rows = (
            key | {"number": number, "seats": json.encode(seats).decode()}
            for number, seats in enumerate(tables, start=1)
        )
        await self._sql.insert("fixtures", *rows)

    async def open_table(self, fixture: Fixture, game_id: int) -> None:
        """Gives a table its game, in the commit that makes it. Raises `Withdrawn`."""
        entrants = json.encode([entrant for entrant, _path in fixture.seats]).decode()
        have_left = await self._sql.run(
            "SELECT 1 FROM entrants WHERE dropped_out AND id IN (SELECT value FROM json_each(?))",
            entrants,
        )
        is_first = await self._sql.run(
            "UPDATE fixtures SET game_id = ?, seats = ? "
            "WHERE league_id = ? AND round = ? AND number = ? AND game_id IS NULL RETURNING 1",
            game_id,
            json.encode(fixture.seats).decode(),
            self._league.id,
            fixture.round,
            fixture.number,
        )
        if have_left or not is_first:
            raise Withdrawn
        if not await self._sql.run(
            "SELECT 1 FROM fixtures WHERE league_id = ? AND game_id IS NULL", self._league.id
        ):
            await self.announce("round")

    async def call_off(self, fixtures: Sequence[Fixture]) -> None:
        """Marks tables that have no game yet as not played."""
        for fixture in fixtures:
            await self._sql.run(
                "UPDATE fixtures SET game_id = ? WHERE league_id = ? AND round = ? AND number = ?",
                NOT_PLAYED,
                self._league.id,
                fixture.round,
                fixture.number,
            )

    async def announce(
        self, kind: Kind, by: int | None = None, whom: Entrant | None = None
    ) -> None:
        row = self._league
        bulletin = Bulletin(
            guild_id=row.guild_id,
            kind=kind,
            subject=row.id,
            number=whom.id if whom else row.round,
            user_id=by,
            created_at=self._now,
        )
        await bulletins.add(self._sql, bulletin)


class LeagueStore:
    """Reads leagues. A `LeagueChange` writes them."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def load(self, league_id: int) -> League | None:
        return await self._database.read(lambda sql: _load(sql, league_id))

    async def latest_ids(self, guild_id: int) -> list[int]:
        """The server's two latest leagues. Only the first can be open."""
        query = "SELECT id FROM leagues WHERE guild_id = ? ORDER BY id DESC LIMIT 2"
        return [row["id"] for row in await self._database.run(query, guild_id)]

    async def plays_in_league_of(self, game_id: int, user_id: int) -> bool:
        """Whether the game is of a league that this person has entered."""
        query = (
            "SELECT 1 FROM fixtures JOIN entrants USING (league_id) "
            "WHERE game_id = ? AND user_id = ?"
        )
        return bool(await self._database.run(query, game_id, user_id))

    async def count(self, guild_id: int) -> int:
        """How many leagues the server has played."""
        query = "SELECT count(*) AS n FROM leagues WHERE guild_id = ? AND round > 0"
        return int((await self._database.run(query, guild_id))[0]["n"])

    async def with_work(self) -> list[int]:
        """The running leagues that have a table to open, or none that is still playing."""
        rows = await self._database.run(
            "SELECT leagues.id FROM leagues "
            "JOIN fixtures ON league_id = leagues.id AND fixtures.round = leagues.round "
            "LEFT JOIN games ON games.id = game_id WHERE stage = 'running' "
            "GROUP BY leagues.id HAVING max(game_id IS NULL) OR NOT max(status IS 'playing')"
        )
        return [row["id"] for row in rows]

    async def note_message(self, league_id: int, message_id: int) -> None:
        query = "UPDATE leagues SET message_id = ? WHERE id = ?"
        await self._database.run(query, message_id, league_id)


def _load(sql: Reader, league_id: int) -> League | None:
    if not (rows := sql.run("SELECT * FROM leagues WHERE id = ?", league_id)):
        return None
    entrants = sql.run("SELECT * FROM entrants WHERE league_id = ? ORDER BY id", league_id)
    fixtures = sql.run(
        "SELECT fixtures.*, channel_id, status IS 'playing' AS is_playing FROM fixtures "
        "LEFT JOIN games ON id = game_id WHERE league_id = ? ORDER BY round, number",
        league_id,
    )
    for fixture in fixtures:
        fixture["seats"] = json.decode(fixture["seats"])
        fixture["outcomes"] = sql.run(
            "SELECT starter_place AS place, score FROM results WHERE game_id = ? "
            "AND ending = 'finished' AND starter_place IS NOT NULL ORDER BY seat",
            fixture["game_id"],
        )
    return League(
        from_columns(rows[0], LeagueRow),
        [from_columns(row, Entrant) for row in entrants],
        convert(fixtures, list[Fixture], strict=False),
    )
