"""Reading across games, for the statistics."""

import asyncio
from statistics import mean

from msgspec import Struct, convert, json

from bot.store.database import Database, Reader

MOST_RANKED = 10
_TALLY = "count(*) AS games, sum(place = 1) AS wins, avg(score) AS mean, max(score) AS best"


class Tally(Struct, frozen=True):
    """The finished games of a person or a Path."""

    games: int
    wins: int
    # None if all of them were conceded.
    mean: float | None
    best: int | None


class Speed(Struct, frozen=True):
    """How many turns people took, and the median of the seconds for which each was waited for."""

    turns: int
    median: float | None
    turns_by_caretaker: int
    time_outs: int


class Ranked(Struct, frozen=True):
    """A person in the ranking, under the name that they had in their latest finished game."""

    name: str
    tally: Tally
    speed: Speed


class SoloGame(Struct, frozen=True):
    """One of a person's finished games against an automaton. A conceded one has no scores."""

    modules: list[str]
    won: bool
    score: int | None
    opponents_score: int | None


class Stats(Struct, frozen=True):
    """What `/stats` tells of a server or a person. A game counts for whoever finished it."""

    running: int
    finished: int
    ended_early: int
    speed: Speed
    by_path: dict[str, Tally]
    # The best, by their wins and then by their mean score.
    ranking: list[Ranked]
    # Only for a person.
    solo: list[SoloGame]


class Results:
    """Reads the outcomes and waiting times of many games at once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # One at a time, which leaves the other readers free for a game's log or undo.
        self._turn = asyncio.Lock()

    async def stats(self, guild_id: int | None, user_id: int | None) -> Stats:
        """The statistics of a server, of a person, or of a person on one server."""
        async with self._turn:
            return await self._database.read(lambda sql: _stats(sql, guild_id, user_id))


def _stats(sql: Reader, guild_id: int | None, user_id: int | None) -> Stats:
    by_status = (
        "SELECT iif(void, 'ended', status) AS status, count(*) AS n "
        f"{_games(guild_id, user_id)} GROUP BY 1"
    )
    counts = {row["status"]: row["n"] for row in sql.run(by_status, guild_id, user_id)}
    results = (
        "FROM results WHERE ending = 'finished' AND place IS NOT NULL AND user_id IS NOT NULL "
        f"AND {_is('guild_id', '?1', guild_id)} AND {_is('user_id', '?2', user_id)}"
    )
    paths = sql.run(f"SELECT path, {_TALLY} {results} AND path != '' GROUP BY 1", guild_id, user_id)
    best = sql.run(
        f"SELECT user_id, {_TALLY}, max(game_id) AS latest {results} "
        f"GROUP BY 1 ORDER BY wins DESC, mean DESC, latest, user_id LIMIT {MOST_RANKED}",
        guild_id,
        user_id,
    )
    ranking = []
    for row in best:
        person = row["user_id"]
        (seat,) = sql.run(
            "SELECT name FROM seats JOIN results USING (game_id, seat) "
            "WHERE game_id = ? AND results.user_id = ?",
            row["latest"],
            person,
        )
        ranking.append(Ranked(seat["name"], convert(row, Tally), _speed(sql, guild_id, person)))
    return Stats(
        running=counts.get("playing", 0),
        finished=counts.get("finished", 0),
        ended_early=counts.get("ended", 0),
        speed=_speed(sql, guild_id, user_id),
        by_path={row["path"]: convert(row, Tally) for row in paths},
        ranking=ranking,
        solo=_solo_games(sql, guild_id, user_id) if user_id else [],
    )


def _solo_games(sql: Reader, guild_id: int | None, user_id: int) -> list[SoloGame]:
    # An automaton's Path is the name of its module, as its agent is.
    rows = sql.run(
        "SELECT json_extract(options, '$.modules') AS modules, own.place < its.place AS won, "
        "own.score, its.score AS opponents_score FROM results AS own "
        "JOIN results AS its ON its.game_id = own.game_id AND its.agent = its.path "
        "JOIN games ON id = own.game_id "
        "WHERE own.user_id = ?2 AND own.ending = 'finished' "
        f"AND {_is('own.guild_id', '?1', guild_id)}",
        guild_id,
        user_id,
    )
    return [
        convert(row | {"modules": json.decode(row["modules"])}, SoloGame, strict=False)
        for row in rows
    ]


def _is(column: str, parameter: str, value: int | None) -> str:
    """SQL for a filter that None turns off. Written with OR, it could use no index."""
    return f"{parameter} IS NULL" if value is None else f"{column} = {parameter}"


def _games(guild_id: int | None, user_id: int | None) -> str:
    """SQL for the started games of server ?1 in which user ?2 has a seat."""
    own = "SELECT game_id FROM seats WHERE user_id = ?2"
    own += " UNION SELECT game_id FROM results WHERE user_id = ?2"
    seated = f"id IN ({own})" if user_id else "?2 IS NULL"
    return f"FROM games WHERE head >= 0 AND {_is('guild_id', '?1', guild_id)} AND {seated}"


def _speed(sql: Reader, guild_id: int | None, user_id: int | None) -> Speed:
    turns = (
        "FROM moves INDEXED BY waits WHERE waited IS NOT NULL "
        f"AND game_id IN (SELECT id {_games(guild_id, user_id)})"
    )
    by_people = f"{turns} AND user_id > 0 AND {_is('user_id', '?2', user_id)}"
    by_caretaker = (
        f"{turns} AND in_place_of > 0 AND {_is('in_place_of', '?2', user_id)} "
        "AND taken_back_at IS NULL"
    )
    count, caretaken = (
        sql.run(f"SELECT count(*) AS n {moves}", guild_id, user_id)[0]["n"]
        for moves in (by_people, by_caretaker)
    )
    # SQLite sorts them, since Python would keep the event loop waiting meanwhile.
    middle = sql.run(
        f"SELECT waited {by_people} ORDER BY waited LIMIT ?3 OFFSET ?4",
        guild_id,
        user_id,
        2 - count % 2,
        (count - 1) // 2,
    )
    (time_outs,) = sql.run(
        "SELECT count(*) AS n FROM remarks INDEXED BY time_outs JOIN games ON games.id = game_id "
        f"WHERE kind = 'timed_out' AND {_is('guild_id', '?1', guild_id)} "
        f"AND {_is('who_id', '?2', user_id)}",
        guild_id,
        user_id,
    )
    median = mean(row["waited"] for row in middle) if middle else None
    return Speed(count, median, caretaken, time_outs["n"])
