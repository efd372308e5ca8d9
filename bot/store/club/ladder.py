"""Reading a server's ratings. Nothing here grows with the number of its games."""

from typing import Any

from msgspec import Struct, convert

from bot.store.club.skill import SETTLED_AFTER, Skill
from bot.store.database import Database, Reader

# Of a person's history.
MOST_GAMES_CHARTED = 100
_LISTED = "FROM ladder WHERE guild_id = ?1 AND user_id IS NOT NULL AND games > 0"


class Rung(Struct, frozen=True):
    """A person on a server's ladder, under the name that they had in their latest rated game."""

    # From 1.
    place: int
    user_id: int
    name: str
    username: str
    mu: float
    games: int
    wins: int

    @property
    def rating(self) -> int:
        return Skill(self.mu).rating

    @property
    def is_settled(self) -> bool:
        return self.games >= SETTLED_AFTER

    @property
    def shown(self) -> str:
        """The rating, with a question mark while it is uncertain."""
        return str(self.rating) if self.is_settled else f"{self.rating}?"


class Page(Struct, frozen=True):
    """A part of the ladder, how long all of it is, and where the reader stands."""

    rungs: list[Rung]
    length: int
    own: Rung | None


class RatingChange(Struct, frozen=True):
    """What one game did to the rating of whoever began in a seat."""

    user_id: int | None
    name: str
    before: int
    after: int


class Ladder:
    """Reads the ratings. `rating.py` writes them, in the commit that ends a game."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def page(self, guild_id: int, reader_id: int, skip: int, most: int) -> Page:
        def read(sql: Reader) -> Page:
            query = f"SELECT * {_LISTED} ORDER BY mu DESC LIMIT ?2 OFFSET ?3"
            rungs = [_placed(sql, row) for row in sql.run(query, guild_id, most, skip)]
            (count,) = sql.run(f"SELECT count(*) AS n {_LISTED}", guild_id)
            return Page(rungs, count["n"], _rung(sql, guild_id, reader_id))

        return await self._database.read(read)

    async def career(self, guild_id: int, user_id: int) -> tuple[Rung | None, list[int]]:
        """A person's rung, and their rating before and after each of their latest games."""

        def read(sql: Reader) -> tuple[Rung | None, list[int]]:
            games = sql.run(
                "SELECT mu_before, mu FROM placings WHERE player = "
                "(SELECT id FROM ladder WHERE guild_id = ? AND user_id = ?) "
                "ORDER BY id DESC LIMIT ?",
                guild_id,
                user_id,
                MOST_GAMES_CHARTED,
            )[::-1]
            means = [*(game["mu_before"] for game in games[:1]), *(game["mu"] for game in games)]
            return _rung(sql, guild_id, user_id), [Skill(mu).rating for mu in means]

        return await self._database.read(read)

    async def changes(self, game_id: int) -> list[RatingChange]:
        """What a game did to the ratings, from its winner down. It is empty if it was not rated."""
        rows = await self._database.run(
            "SELECT user_id, name, mu_before, placings.mu FROM placings "
            "JOIN ladder ON ladder.id = player WHERE game_id = ? ORDER BY place, seat",
            game_id,
        )
        return [
            RatingChange(
                row["user_id"], row["name"], Skill(row["mu_before"]).rating, Skill(row["mu"]).rating
            )
            for row in rows
        ]


def _rung(sql: Reader, guild_id: int, user_id: int) -> Rung | None:
    rows = sql.run(f"SELECT * {_LISTED} AND user_id = ?2", guild_id, user_id)
    return _placed(sql, rows[0]) if rows else None


def _placed(sql: Reader, row: dict[str, Any]) -> Rung:
    (above,) = sql.run(f"SELECT count(*) AS n {_LISTED} AND mu > ?2", row["guild_id"], row["mu"])
    return convert(row | {"place": above["n"] + 1}, Rung)
