"""Rating a finished game, and working the ratings out again without one.

A placing names a row of the ladder and not a person. So an erasure, which only takes the person
off that row, changes nobody else's rating, then or at any later recount.
"""

import asyncio
from collections.abc import Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any

from bot.store.club.skill import Skill, after_game
from bot.store.database import Database, Transaction
from bot.store.rows import GameRow, SeatRow, from_columns
from bot.store.standings import starters_places

_GAMES_A_COMMIT = 100

Placing = dict[str, Any]


def is_rated(game: GameRow, seats: Sequence[SeatRow]) -> bool:
    """Whether the game counts for its server's ratings, if it is played to its end."""
    people_only = not any(seat.agent and seat.starter is None for seat in seats)
    return (
        bool(game.first_guild_id) and people_only and not (game.hints or game.casual or game.void)
    )


async def rate(sql: Transaction, game: GameRow, seats: Sequence[SeatRow]) -> None:
    """Rates those who began a finished game, if it is rated. Its results must be written."""
    results = await sql.run("SELECT place FROM results WHERE game_id = ? ORDER BY seat", game.id)
    if not is_rated(game, seats) or not all(row["place"] for row in results):
        return
    places = starters_places(seats, [row["place"] for row in results])
    players = [await _on_ladder(sql, game, seat) for seat in seats]
    before = [Skill(player["mu"], player["sigma"]) for player in players]
    for number, skill in enumerate(after_game(before, places)):
        player = players[number]["id"]
        placing = {
            "guild_id": game.first_guild_id,
            "game_id": game.id,
            "seat": number,
            "player": player,
            "place": places[number],
        }
        await sql.insert("placings", placing | _from_to(before[number], skill))
        await sql.run(
            "UPDATE ladder SET mu = ?, sigma = ?, games = games + 1, wins = wins + ? WHERE id = ?",
            *skill,
            places[number] == 1,
            player,
        )


async def _on_ladder(sql: Transaction, game: GameRow, seat: SeatRow) -> Mapping[str, Any]:
    """The ladder's row for whoever began in the seat. Someone erased since counts as a newcomer."""
    user_id, name, username = seat.starter or None, seat.name, seat.username
    if user_id is None:
        name = username = ""
    elif user_id != seat.user_id:
        named = await sql.run(
            "SELECT iif(who_id = ?2, who, whom) AS name FROM remarks "
            "WHERE game_id = ?1 AND ?2 IN (who_id, whom_id) ORDER BY id DESC LIMIT 1",
            game.id,
            user_id,
        )
        name, username = named[0]["name"] if named else "", ""
    (row,) = await sql.run(
        "INSERT INTO ladder (guild_id, user_id, name, username, mu, sigma) "
        "VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT (user_id, guild_id) DO UPDATE "
        "SET name = iif(?3 = '', name, ?3), username = iif(?4 = '', username, ?4) "
        "RETURNING id, mu, sigma",
        game.first_guild_id,
        user_id,
        name,
        username,
        *Skill(),
    )
    return row


def _from_to(before: Skill, after: Skill) -> Placing:
    return {"mu_before": before.mu, "sigma_before": before.sigma} | after._asdict()


async def void(sql: Transaction, game: GameRow) -> None:
    """Makes a finished game count for nobody, and rates the server's later games again."""
    await sql.run("UPDATE results SET ending = 'ended' WHERE game_id = ?", game.id)
    since = await sql.run(
        "SELECT * FROM placings WHERE guild_id = ?1 "
        "AND id >= (SELECT min(id) FROM placings WHERE game_id = ?2) ORDER BY id",
        game.first_guild_id,
        game.id,
    )
    changed, skills = await asyncio.to_thread(_without, game.id, since)
    await sql.run(
        "UPDATE ladder SET games = games - 1, wins = wins - (place = 1) FROM placings "
        "WHERE game_id = ? AND player = ladder.id",
        game.id,
    )
    await sql.run("DELETE FROM placings WHERE game_id = ?", game.id)
    await sql.insert("placings", *changed, replace=True)
    for player, skill in skills.items():
        await sql.run("UPDATE ladder SET mu = ?, sigma = ? WHERE id = ?", *skill, player)


def _without(game_id: int, since: Sequence[Placing]) -> tuple[list[Placing], dict[int, Skill]]:
    """The placings that change without that game, and the skills that change with them."""
    changed, skills = [], dict[int, Skill]()
    for number, group in groupby(since, itemgetter("game_id")):
        placings = list(group)
        stored = {one["player"]: Skill(one["mu_before"], one["sigma_before"]) for one in placings}
        if number == game_id:
            skills |= stored
        elif stored.keys() & skills.keys():
            before = [skills.get(player, skill) for player, skill in stored.items()]
            after = after_game(before, [one["place"] for one in placings])
            changed += [
                one | _from_to(*both) for one, *both in zip(placings, before, after, strict=True)
            ]
            skills |= zip(stored, after, strict=True)
    return changed, skills


async def rate_earlier_games(database: Database) -> None:
    """Rates the games that were finished before there were ratings, in the order of their ends."""
    due = "SELECT turn, games.* FROM to_rate JOIN games ON id = game_id ORDER BY turn LIMIT ?"
    while games := await database.read(lambda sql: sql.run(due, _GAMES_A_COMMIT)):
        async with database.transaction() as sql:
            for row in games:
                seats = await sql.run(
                    "SELECT * FROM seats WHERE game_id = ? ORDER BY seat", row["id"]
                )
                game = from_columns(row, GameRow)
                await rate(sql, game, [from_columns(seat, SeatRow) for seat in seats])
            await sql.run("DELETE FROM to_rate WHERE turn <= ?", games[-1]["turn"])
