"""Reading across games, for the statistics."""

from collections import Counter

from msgspec import Struct

from bot.store.database import Database
from bot.store.games import unpacked
from bot.store.rows import SeatRow, from_columns

# A server's games, a person's, or a person's on one server.
_CHOSEN = (
    "SELECT id FROM games WHERE head >= 0 AND (?1 IS NULL OR guild_id = ?1) "
    "AND (?2 IS NULL OR id IN (SELECT game_id FROM seats WHERE user_id = ?2))"
)


class Finished(Struct, frozen=True):
    """A finished game: its seats, its last position and its result."""

    seats: list[SeatRow]
    snapshot: bytes
    # Those of the last move, which hold the result as it was announced.
    events: bytes


class Played(Struct, frozen=True):
    """What the statistics need to know of a set of games."""

    by_status: Counter[str]
    finished: list[Finished]
    # By user: the seconds that each of their turns was waited for.
    waits: dict[int, list[int]]
    # By user: how many turns a caretaker took for them.
    caretaken: dict[int, int]


class Results:
    """Reads the outcomes and waiting times of many games at once."""

    def __init__(self, database: Database) -> None:
        self._database = database

    async def played(self, guild_id: int | None, user_id: int | None) -> Played:
        """The started games of a server, of a person, or of a person on one server."""
        async with self._database.transaction() as sql:
            games = await sql.run(
                "SELECT id, status, data, events FROM games "
                "LEFT JOIN snapshots ON snapshots.game_id = id AND move = head "
                f"JOIN moves ON moves.game_id = id AND number = head WHERE id IN ({_CHOSEN})",
                guild_id,
                user_id,
            )
            seats = await sql.run(
                f"SELECT * FROM seats WHERE game_id IN ({_CHOSEN}) ORDER BY game_id, seat",
                guild_id,
                user_id,
            )
            waits = await sql.run(
                "SELECT user_id, group_concat(waited) AS waits FROM moves "
                f"WHERE waited IS NOT NULL AND game_id IN ({_CHOSEN}) GROUP BY user_id",
                guild_id,
                user_id,
            )
            caretaken = await sql.run(
                "SELECT in_place_of, count(*) AS turns FROM moves WHERE waited IS NOT NULL "
                f"AND in_place_of AND taken_back_at IS NULL AND game_id IN ({_CHOSEN}) GROUP BY 1",
                guild_id,
                user_id,
            )
        seated: dict[int, list[SeatRow]] = {}
        for seat in seats:
            seated.setdefault(seat["game_id"], []).append(from_columns(seat, SeatRow))
        return Played(
            Counter(game["status"] for game in games),
            [
                Finished(seated[game["id"]], unpacked([game]), game["events"])
                for game in games
                if game["status"] == "finished"
            ],
            {row["user_id"]: _numbers(row["waits"]) for row in waits if row["user_id"]},
            {row["in_place_of"]: row["turns"] for row in caretaken},
        )


def _numbers(joined: str) -> list[int]:
    return [int(number) for number in joined.split(",")]
