"""The table of results: written as a game ends, and filled in for the games of earlier releases."""

import shutil
import sqlite3
from functools import partial
from pathlib import Path

import pytest

from bot.store import standings
from bot.store.database import Database
from bot.store.games import Games
from bot.store.results import Results
from bot.store.standings import Standing
from bot.tables.model.table import Person, Place
from bot.tables.seats import lobby, stopping
from bot.tables.service import Tables
from engine.events import GameEnded
from engine.snapshot import encode_events
from tests.bot.store.test_database import run
from tests.bot.tables.sitting import PEOPLE, play_until, press, rearrange, start

NOW = 1_800_000_000
ALL = "SELECT * FROM results ORDER BY game_id, seat"
END = partial(stopping.end, person=Person(7, "manager", "manager"), manager=True)


@pytest.fixture
async def database(tmp_path):
    database = await Database.open(tmp_path / "games.sqlite3")
    yield database
    await database.close()


@pytest.fixture
def tables(database, seed, errors):
    return Tables(Games(database), lambda: NOW, lambda game: None)


async def before_the_last_pass(tables, channel=1):
    table = await play_until(tables, await start(tables, PEOPLE[:2], channel), "action_rounds")
    return await press(tables, await rearrange(tables, table, [0, 0], era=7), 0, "pass")


async def test_the_move_that_ends_a_game_writes_its_result(tables, database):
    table = await before_the_last_pass(tables)
    assert await database.run(ALL) == []
    table = await press(tables, table, 1, "pass")

    scores = [score.total for score in table.game.scores()]
    assert scores[0] != scores[1]
    assert await database.run(ALL) == [
        {
            "game_id": 1,
            "seat": seat,
            "guild_id": 1,
            "user_id": table.seats[seat].user_id,
            "agent": None,
            "path": table.game.position.players[seat].path,
            "score": scores[seat],
            "place": 1 if scores[seat] == max(scores) else 2,
            "ending": "finished",
            "ended_at": NOW,
            "starter_place": 1 if scores[seat] == max(scores) else 2,
        }
        for seat in (0, 1)
    ]


async def test_a_result_that_cannot_be_written_takes_the_move_with_it(tables, database):
    table = await before_the_last_pass(tables)
    await database.run(
        "CREATE TRIGGER fails BEFORE INSERT ON results BEGIN SELECT raise(ABORT, 'no'); END"
    )
    with pytest.raises(sqlite3.IntegrityError):
        await press(tables, table, 1, "pass")
    assert (await tables.get(1)).row == table.row


async def test_a_game_ended_early_has_a_result_and_a_closed_lobby_none(tables, database):
    await tables.open_lobby(Place(1, 9, "#lobby"), PEOPLE[0])
    await tables.change(1, partial(lobby.close, by=PEOPLE[0]))
    await start(tables, PEOPLE[:1], computers=1)
    await tables.change(2, END)
    rows = await database.run("SELECT game_id, ending, user_id, agent FROM results ORDER BY agent")
    assert [tuple(row.values()) for row in rows] == [
        (2, "ended", PEOPLE[0].id, None),
        (2, "ended", None, "greedy"),
    ]
    assert (await Results(database).stats(1, None)).ranking == []


async def test_a_game_that_cannot_be_read_still_ends(tables, database):
    await start(tables, PEOPLE[:2])
    await database.run("UPDATE snapshots SET data = x'00'")
    assert (await tables.change(1, END)).row.status == "ended"
    assert (
        await database.run("SELECT score, place FROM results")
        == [{"score": None, "place": None}] * 2
    )


async def test_erasing_leaves_the_place_and_takes_the_person(tables, database):
    table = await press(tables, await before_the_last_pass(tables), 1, "pass")
    before = await database.run(ALL)
    await tables.forget(1, table.seats[0].user_id)
    assert await database.run(ALL) == [before[0] | {"user_id": None}, before[1]]
    await tables.forget(1, table.seats[1].user_id)
    assert await database.run(ALL) == []


@pytest.mark.parametrize(
    ("totals", "winners", "places"),
    [
        ((50, 70, 60), (1,), [3, 1, 2]),
        ((70, 70, 60), (1,), [2, 1, 3]),
        ((70, 70, 60, 60), (0, 1), [1, 1, 3, 3]),
    ],
)
def test_the_announced_result_stands_in_for_a_damaged_position(totals, winners, places):
    found = standings.standings(b"damaged", encode_events([GameEnded(totals, winners)]))
    assert found == [Standing(None, *result) for result in zip(totals, places, strict=True)]


@pytest.fixture
async def upgraded(tables, database, tmp_path):
    """Three finished games as the migration leaves them, and the rows that they should get."""
    for channel in (1, 2, 3):
        await press(tables, await before_the_last_pass(tables, channel), 1, "pass")
    await database.close()
    path = tmp_path / "games.sqlite3"
    expected = run(path, ALL)
    run(path, "UPDATE results SET path = NULL, score = NULL, place = NULL")
    return path, expected


async def test_filling_in_goes_on_where_it_was_killed(upgraded, monkeypatch):
    path, expected = upgraded
    work_out, asked = standings.standings, []

    def until_killed(*stored):
        asked.append(stored)
        if len(asked) == 2:
            raise RuntimeError("killed")
        return work_out(*stored)

    monkeypatch.setattr(standings, "_GAMES_A_COMMIT", 1)
    monkeypatch.setattr(standings, "standings", until_killed)
    with pytest.raises(RuntimeError):
        await Database.open(path)
    for _ in range(2):
        await (await Database.open(path)).close()
    assert (run(path, ALL), len(asked)) == (expected, 4)


async def test_damage_costs_only_what_cannot_be_read(upgraded):
    path, expected = upgraded
    run(path, "UPDATE snapshots SET data = 'damaged' WHERE game_id < 3")
    run(path, "UPDATE moves SET events = 'damaged' WHERE game_id > 1")
    database = await Database.open(path)
    stats = await Results(database).stats(1, None)
    await database.close()

    path_score_place = [row[5:8] for row in expected]
    assert run(path, "SELECT path, score, place FROM results ORDER BY game_id, seat") == [
        *((None, score, place) for _path, score, place in path_score_place[:2]),
        *[(None, None, None)] * 2,
        *path_score_place[4:],
    ]
    assert (stats.finished, [one.tally.games for one in stats.ranking]) == (3, [2, 2])


async def test_an_upgrade_gives_the_old_games_their_results(tmp_path):
    path = shutil.copyfile(Path(__file__).with_name("format_3.db"), tmp_path / "old.sqlite3")
    run(path, "UPDATE games SET status = 'ended', touched_at = 5 WHERE id = 1")
    await (await Database.open(path)).close()
    first, second = run(path, "SELECT user_id FROM seats WHERE game_id = 1 ORDER BY seat")
    assert run(
        path, "SELECT user_id, score, place, ending, ended_at FROM results ORDER BY seat"
    ) == [
        (*first, 23, 1, "ended", 5),
        (*second, 19, 2, "ended", 5),
    ]
