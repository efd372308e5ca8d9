"""A database after a restore, an erasure and six days of silence. It is never regenerated."""

from functools import partial
from random import Random

import pytest

from bot.store.games import Games
from bot.store.outbox import Outbox
from bot.store.rows import DAY
from bot.tables.model import consent
from bot.tables.model.posts import StakePost, decode_post
from bot.tables.play import silence
from bot.tables.seats import stopping
from bot.tables.service import Tables
from engine import read_record
from engine.agents import AGENTS
from tests.bot.store.opening import copy_of
from tests.bot.tables.sitting import PEOPLE, press

LAST_MOVE = 1_800_000_000
# A restore has made the later games' ids jump.
RESTORED, ASKED_TO_END, MOVED, FINISHED = 1, 64310401, 64310402, 64310403


@pytest.fixture
async def database(tmp_path):
    async with copy_of("format_4.db", tmp_path) as database:
        yield database


@pytest.fixture
def tables(database, errors):
    tables = Tables(Games(database), clock=lambda: tables.now, on_posts=lambda game: None)
    tables.now = LAST_MOVE + 6 * DAY + 60
    return tables


@pytest.mark.parametrize(
    ("game", "era", "waiting", "scores", "later_seeds"),
    [
        (RESTORED, 2, 2, [19, 13, 19], 1),
        (ASKED_TO_END, 1, 0, [7, 11, 13], 0),
        (MOVED, 1, 0, [14, 16], 0),
    ],
    ids=["restored", "asked to end", "moved"],
)
async def test_a_game_stands_as_it_was_left_and_plays_to_the_end(
    tables, game, era, waiting, scores, later_seeds
):
    table, random = await tables.get(game), Random(1)
    assert (table.game.era, table.game.waiting()) == (era, (waiting,))
    assert [score.total for score in table.game.scores()] == scores

    while table.row.status == "playing":
        seat = table.game.waiting()[0]
        table = await press(tables, table, seat, AGENTS["greedy"](table.view(seat), random))
    record = read_record(await tables.archive.export(table))
    assert len(record.later_seeds) == later_seeds
    assert record.view_after(len(record.moves)).scores() == table.game.scores()


async def test_the_warnings_stand_and_silence_counts_on(tables, database):
    table, due = await tables.get(ASKED_TO_END), LAST_MOVE + 7 * DAY
    assert [silence.warned_of(table, seat) for seat in (0, 2)] == [{"absence": due}, {"end": due}]
    assert consent.needed_to_end(table) == [0, 2]
    unsent = [decode_post(row.post) for row in await Outbox(database).after(ASKED_TO_END, 0)]
    assert [post.user_id for post in unsent if isinstance(post, StakePost)] == [101, 102]

    tables.now = due
    ended = await tables.change(table.id, partial(stopping.end, person=PEOPLE[0], manager=False))
    assert ended.row.status == "ended"


async def test_a_moved_game_gives_the_new_servers_manager_no_say(tables):
    table = await tables.get(MOVED)
    assert [seat.outside for seat in table.seats] == [False, True]
    assert not consent.may_moderate(table, PEOPLE[2].id)


async def test_a_result_keeps_the_place_of_someone_erased(database):
    rows = await database.run(
        "SELECT user_id, score, place FROM results WHERE game_id = ? ORDER BY seat", FINISHED
    )
    assert [tuple(row.values()) for row in rows] == [(100, 59, 2), (None, 64, 1)]
    assert await database.run("SELECT * FROM chores") == []
