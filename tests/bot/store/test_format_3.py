"""A database with automatic passes, made and held. It is never regenerated."""

from random import Random

import pytest

from bot.store.games import Games
from bot.store.personal import Personal
from bot.store.schema import MIGRATIONS
from bot.tables.play import empty_turns
from bot.tables.service import Tables
from engine import read_record
from engine.agents import AGENTS
from tests.bot.store.opening import copy_of
from tests.bot.tables.sitting import press

LAST_MOVE = 1_800_000_000


@pytest.fixture
def file_name():
    return "format_3.db"


@pytest.fixture
async def database(tmp_path, file_name):
    async with copy_of(file_name, tmp_path) as database:
        yield database


@pytest.fixture
def tables(database, errors):
    return Tables(Games(database), clock=lambda: LAST_MOVE + 600, on_posts=lambda game: None)


@pytest.mark.parametrize(
    ("game", "era", "waiting", "scores", "told"),
    [(1, 2, 0, [23, 19], 1), (2, 1, 1, [9, 16, 9], 0)],
    ids=["a pass is held", "a pass was made"],
)
async def test_a_game_stands_as_it_was_left_and_plays_to_the_end(
    tables, game, era, waiting, scores, told
):
    table, random = await tables.get(game), Random(1)
    assert (table.game.era, table.game.waiting()) == (era, (waiting,))
    assert [score.total for score in table.game.scores()] == scores
    assert table.seats[told].mail == [empty_turns.PASSED]

    while table.row.status == "playing":
        seat = table.game.waiting()[0]
        table = await press(tables, table, seat, AGENTS["greedy"](table.view(seat), random))
    record = read_record(await tables.archive.export(table))
    assert record.view_after(len(record.moves)).scores() == table.game.scores()


async def test_the_held_pass_is_still_made(tables):
    await tables.remind()
    assert (await tables.get(1)).game.position.state.phase == "clean_up"


@pytest.mark.parametrize("file_name", ["format_1.db", "format_2.db"])
async def test_an_older_database_gains_the_setting_turned_off(database, tables):
    assert await database.run("PRAGMA user_version") == [{"user_version": len(MIGRATIONS)}]
    assert not (await Personal(database).preferences(100)).auto_pass
    assert {seat.pass_held_at for seat in (await tables.get(4)).seats} == {None}
    await Personal(database).change_preferences(100, {"auto_pass": True})
    assert (await Personal(database).preferences(100)).auto_pass
