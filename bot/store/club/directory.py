"""Listing a server's games, and a person's finished ones."""

from msgspec import Struct, convert

from bot.store.database import Database
from bot.store.rows import GameRow, from_columns


class Listed(Struct, frozen=True):
    """A game without its position: how many seats it has, and since when it waits for a move."""

    row: GameRow
    seats: int
    waiting_since: int | None


class PastGame(Struct, frozen=True):
    """A game that is over, as one of its players came out of it."""

    game_id: int
    guild_id: int
    channel_id: int
    title: str
    ended_at: int
    players: int
    counts: bool
    place: int | None
    score: int | None


class Directory:
    """Reads lists of games, beside the main connection."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def open_in(self, guild_id: int) -> list[Listed]:
        """The server's lobbies and running games, from the oldest."""
        return await self._listed(
            "SELECT games.*, count(seat) AS seats, min(turn_since) AS since "
            "FROM games INDEXED BY games_by_guild LEFT JOIN seats ON game_id = id "
            "WHERE guild_id = ? AND status IN ('lobby', 'playing') GROUP BY id ORDER BY id",
            guild_id,
        )

    async def finished_in(self, guild_id: int, most: int) -> list[Listed]:
        """The server's games that count, from the latest."""
        return await self._listed(
            "SELECT games.*, 0 AS seats, NULL AS since FROM results JOIN games ON id = game_id "
            "WHERE results.guild_id = ? AND seat = 0 AND ending = 'finished' "
            "ORDER BY ended_at DESC LIMIT ?",
            guild_id,
            most,
        )

    async def _listed(self, query: str, *values: object) -> list[Listed]:
        return await self._database.read(
            lambda sql: [
                Listed(from_columns(row, GameRow), row["seats"], row["since"])
                for row in sql.run(query, *values)
            ]
        )

    async def past_of(self, user_id: int, skip: int, most: int) -> list[PastGame]:
        """A person's games that are over, from the latest."""
        query = (
            "SELECT game_id, games.guild_id, channel_id, title, ended_at, place, score, "
            "ending = 'finished' AS counts, "
            "(SELECT count(*) FROM seats WHERE seats.game_id = id) AS players "
            "FROM results JOIN games ON id = game_id WHERE user_id = ? "
            "ORDER BY ended_at DESC, game_id DESC LIMIT ? OFFSET ?"
        )
        rows = await self._database.read(lambda sql: sql.run(query, user_id, most, skip))
        return convert(rows, list[PastGame], strict=False)

    async def opened_another_since(self, game: GameRow, since: int) -> bool:
        """Whether the game's host has opened an earlier lobby in its server since then."""
        query = (
            "SELECT 1 FROM games WHERE guild_id = ? AND author_id = ? AND id < ? AND created_at > ?"
        )
        values = game.guild_id, game.author_id, game.id, since
        return bool(await self._database.read(lambda sql: sql.run(query, *values)))

    async def count_in(self, guild_id: int) -> int:
        """How many games and lobbies the server has had."""
        query = "SELECT count(*) AS n FROM games WHERE guild_id = ?"
        return int((await self._database.read(lambda sql: sql.run(query, guild_id)))[0]["n"])

    async def has_held_a_game(self, channel_id: int) -> bool:
        query = "SELECT 1 FROM games WHERE channel_id = ? LIMIT 1"
        return bool(await self._database.run(query, channel_id))
