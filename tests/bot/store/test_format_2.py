"""A database with modules, computers and votes. It is never regenerated."""

from functools import partial
from random import Random

import pytest

from bot.practice.trials import Trials
from bot.store.games import Games
from bot.store.outbox import Outbox
from bot.store.personal import Personal
from bot.tables.model.posts import NoticePost, VotePost, decode_post
from bot.tables.seats import stopping
from bot.tables.service import Tables
from engine import read_record
from engine.agents import AGENTS
from tests.bot.store.opening import copy_of
from tests.bot.tables.sitting import PEOPLE, press


@pytest.fixture
async def database(tmp_path):
    async with copy_of("format_2.db", tmp_path) as database:
        yield database


@pytest.fixture
def tables(database, errors, monkeypatch):
    monkeypatch.setitem(AGENTS, "easy", AGENTS["greedy"])
    return Tables(Games(database), clock=lambda: 1_800_000_000, on_posts=lambda game: None)


@pytest.mark.parametrize(
    ("game", "era", "waiting", "option", "scores"),
    [
        (1, 1, 1, "asset:2", [15, 15]),
        (2, 3, 1, "enlist:guardian_5", [9, 26]),
        (3, 2, 1, "worker:scientist", [7, 3]),
        (4, 1, 2, "place:construct_1", [15, 15, 15]),
        (5, 1, 0, "place:construct_1", [15, 15, 15]),
    ],
    ids=["mid-draft", "three modules", "solo in a DM", "paused", "a caretaker is to move"],
)
async def test_a_game_stands_as_it_was_left_and_plays_to_the_end(
    tables, game, era, waiting, option, scores
):
    table = await tables.get(game)
    assert (table.game.era, table.game.waiting()) == (era, (waiting,))
    assert option in table.game.options(waiting)
    assert [score.total for score in table.game.scores()] == scores

    if table.paused:
        await tables.change(game, partial(stopping.resume, person=PEOPLE[0], manager=False))
    await tables.computers.watch(game)
    table, random = await tables.get(game), Random(1)
    while table.row.status == "playing":
        seat = table.game.waiting()[0]
        table = await press(tables, table, seat, AGENTS["greedy"](table.view(seat), random))
    record = read_record(await tables.archive.export(table))
    assert record.view_after(len(record.moves)).scores() == table.game.scores()


async def test_what_surrounds_the_games_is_all_there(tables, database):
    draft, corrected, paused = [await tables.get(game) for game in (1, 2, 4)]
    assert (draft.view(0).sealed(), draft.row.hints, draft.row.language) == ("asset:1", True, "de")
    assert dict(corrected.game.position.box.starts["harmony"].assets)["water"] == 9
    assert [(vote.topic, vote.seat) for vote in paused.row.votes] == [("undo", 0)]
    assert [queued.plan.key for queued in paused.seats[0].queue] == ["power:2"]
    assert paused.seats[1].offered_to == PEOPLE[3].id

    personal = Personal(database)
    assert await personal.note(4, 100) == "rush the Factories"
    settings = await personal.preferences(100)
    assert (settings.speaks, settings.quiet_from, settings.tips_seen) == ("pt-BR", 1320, ("warp",))
    assert (await Trials(personal).current(paused, 100)).steps == 1
    unsent = {type(decode_post(row.post)) for row in await Outbox(database).after(4, 0)}
    assert unsent >= {VotePost, NoticePost}
