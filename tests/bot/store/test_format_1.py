"""A database of the first release. It is never regenerated, and every later release must pass."""

from random import Random

import pytest

from bot.store.games import Games
from bot.store.outbox import Outbox
from bot.tables.model.posts import (
    LobbyPost,
    PanelPost,
    ReminderPost,
    TurnPost,
    WaitingPost,
    decode_post,
)
from bot.tables.service import Tables
from engine.agents import AGENTS
from render.words.story import tell
from tests.bot.store.opening import copy_of
from tests.bot.tables.sitting import press


@pytest.fixture
async def database(tmp_path):
    async with copy_of("format_1.db", tmp_path) as database:
        yield database


@pytest.fixture
def tables(database, errors):
    return Tables(Games(database), clock=lambda: 1_800_000_000, on_posts=lambda game: None)


@pytest.mark.parametrize(
    ("channel", "era", "waiting", "option", "sealed", "scores"),
    [
        (2, 1, (2,), "draft:most_time_travels", "draft:most_workers", [0, 0, 0]),
        (3, 1, (1, 2), "warp:none", "warp:engineer+neutronium", [15, 15, 16]),
        (4, 1, (0,), "construct:103", None, [15, 16, 15]),
        (5, 4, (0,), "anomaly:factory_1", None, [29, 21]),
        (6, 5, (0,), "worker:scientist", None, [34, 28]),
    ],
    ids=["mid-draft", "mid-warp", "mid-construct", "an anomaly on side b", "after the impact"],
)
async def test_a_game_stands_as_it_was_left_and_plays_to_the_end(
    tables, channel, era, waiting, option, sealed, scores
):
    table = await tables.in_channel(channel)
    view = table.view()
    assert (view.era, view.waiting()) == (era, waiting)
    assert option in table.view(waiting[0]).options()
    assert table.view(0).sealed() == sealed
    assert [score.total for score in view.scores()] == scores

    random = Random(1)
    while table.row.status == "playing":
        seat = table.view().waiting()[0]
        table = await press(tables, table, seat, AGENTS["greedy"](table.view(seat), random))
    assert "🏆" in tell(await tables.archive.events(table), [seat.name for seat in table.seats])[-1]


async def test_the_lobby_is_still_open(tables):
    table = await tables.in_channel(1)
    assert table.row.status == "lobby"
    assert [(seat.name, seat.path) for seat in table.seats] == [("ann", "harmony"), ("bob", None)]


async def test_unsent_posts_are_still_to_be_sent(database):
    outbox, kinds = Outbox(database), set()
    assert await outbox.games_due(now=0) == [3]
    while row := await outbox.oldest(3):
        kinds.add(type(decode_post(row.post)))
        await outbox.remove(row)
    assert kinds == {LobbyPost, PanelPost, TurnPost, WaitingPost}


@pytest.mark.parametrize(
    ("seconds_later", "expected"),
    [
        (599, []),
        (600, [(4, 0), (6, 0)]),
        (24 * 3600, [(2, 2), (3, 1), (3, 2), (4, 0), (5, 0), (6, 0)]),
        (300 * 24 * 3600, [(2, 2), (3, 1), (3, 2), (4, 0), (5, 0), (6, 0)]),
    ],
)
async def test_half_made_turns_are_nudged_and_the_rest_reminded_after_a_day(
    database, seconds_later, expected
):
    last_move = 1_798_000_000
    tables = Tables(Games(database), lambda: last_move + seconds_later, lambda game: None)
    for _ in range(3):
        await tables.remind()
    rows = await database.run("SELECT game_id, post FROM outbox")
    posts = [(row["game_id"], decode_post(row["post"])) for row in rows]
    assert sorted((game, p.seat) for game, p in posts if isinstance(p, ReminderPost)) == expected
