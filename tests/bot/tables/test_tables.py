import asyncio
import sqlite3
from functools import partial
from random import Random

import pytest

from bot.tables.model.posts import TurnPost, decode_post
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Person, Place
from bot.tables.seats import lobby
from engine import Game
from engine.agents import AGENTS
from engine.model.state import VARIANTS as LOBBY_VARIANTS
from tests.bot.tables.sitting import PEOPLE, play_until, press, start


async def at_once(*calls):
    """The reason for each refusal, and None for each call that went through."""
    results = await asyncio.gather(*calls, return_exceptions=True)
    assert not [r for r in results if isinstance(r, Exception) and not isinstance(r, Refused)]
    return [result.why if isinstance(result, Refused) else None for result in results]


async def test_of_many_simultaneous_presses_one_counts(tables):
    table = await play_until(tables, await start(tables, PEOPLE), "power_up")
    results = await at_once(*(press(tables, table, 0, f"power:{n}") for n in range(6)))
    assert results == [None] + [Why.STALE] * 5
    assert (await tables.get(table.id)).row.head == table.row.head + 1


async def test_simultaneous_warp_picks_all_count(tables):
    table = await play_until(tables, await start(tables, PEOPLE), "warp")
    tiles = ("gold", "water", "uranium", "titanium")
    picks = (press(tables, table, seat, f"warp:{tile}") for seat, tile in enumerate(tiles))
    assert await at_once(*picks) == [None] * 4
    players = (await tables.get(table.id)).view().position.players
    assert [player.warps for player in players] == [{tile: 1} for tile in tiles]


async def test_a_warp_button_of_one_era_is_stale_in_the_next(tables):
    first = await play_until(tables, await start(tables, PEOPLE[:2]), "warp")
    await play_until(tables, await play_until(tables, first, "power_up"), "warp")
    assert await at_once(press(tables, first, 0, "warp:gold")) == [Why.STALE]


async def test_a_rush_for_the_channel_and_for_its_seats(tables):
    crowd = [Person(n, "someone", "someone") for n in range(1, 9)]
    opened = await at_once(*(tables.open_lobby(Place(1, 1, "#table"), person) for person in crowd))
    assert opened == [None] + [Why.CHANNEL_TAKEN] * 7
    joined = await at_once(*(tables.change(1, partial(lobby.join, person=p)) for p in crowd[1:]))
    assert joined == [None] * 3 + [Why.TABLE_FULL] * 4


async def test_a_failed_write_leaves_nothing_half_done(tables, database):
    table = await play_until(tables, await start(tables, PEOPLE[:2]), "power_up")
    everything = [f"SELECT * FROM {name}" for name in ("games", "seats", "moves", "snapshots")]
    before = [await database.run(query) for query in everything]
    await database.run(
        "CREATE TRIGGER full BEFORE INSERT ON snapshots BEGIN SELECT RAISE(FAIL, 'full'); END"
    )
    with pytest.raises(sqlite3.Error):
        await press(tables, table, 0, "power:3")
    assert [await database.run(query) for query in everything] == before
    await database.run("DROP TRIGGER full")
    assert (await press(tables, table, 0, "power:3")).row.head == table.row.head + 1


async def test_a_faulty_computer_costs_nobody_their_move(tables, monkeypatch, errors):
    monkeypatch.setitem(AGENTS, "greedy", lambda view, random: 1 / 0)
    table = await start(tables, PEOPLE[:1], computers=1)
    assert table.view().waiting() == (table.seat_of(PEOPLE[0].id),)
    assert all("computer failed" in errors.pop().getMessage() for _ in ("its own", "the stand-by"))


@pytest.mark.parametrize("options", [(), set(LOBBY_VARIANTS) - {"tough_council"}])
async def test_a_stored_game_with_steps_back_is_the_game_that_its_log_gives(
    tables, database, options
):
    random = Random(3)
    table = await start(tables, PEOPLE[:2], options=options, computers=1)
    backs = 0
    while not table.view().over:
        seat = table.view().waiting()[0]
        if table.can_go_back and random.random() < 0.2:
            row = table.seats[seat]
            await tables.go_back(table.id, Person(row.user_id, "", ""), seat, row.prompt)
            backs += 1
        else:
            await press(tables, table, seat, AGENTS["greedy"](table.view(seat), random))
        table = await tables.get(table.id)

    again = Game(table.game.setup, int(table.row.seed))
    standing = "SELECT seat, key FROM moves WHERE taken_back_at IS NULL AND number > 0"
    for move in await database.run(f"{standing} ORDER BY number"):
        again.apply(move["seat"], move["key"])
    assert backs > 5
    assert again.save() == table.snapshot

    # Every move is told once, from a snapshot that is still there, and no other is kept for Back.
    posts = [decode_post(row["post"]) for row in await database.run("SELECT post FROM outbox")]
    turns = [post for post in posts if isinstance(post, TurnPost)]
    assert [post.after for post in turns] == [-1] + [post.through for post in turns[:-1]]
    assert turns[-1].through == table.row.head
    kept = {row["move"] for row in await database.run("SELECT move FROM snapshots WHERE kept")}
    assert kept >= {post.through for post in turns}
    assert await database.run("SELECT move FROM snapshots WHERE NOT kept") == []
