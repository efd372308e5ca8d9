"""Getting and erasing one's data."""

import json
import sqlite3
from contextlib import closing

from engine import read_record
from tests.bot.chat.test_guards import downloaded
from tests.bot.driver import whole_text


async def my_data(player, label):
    await player.types("settings")
    await player.presses("My data…")
    return await player.presses(label)


async def erases(player):
    await my_data(player, "Erase it…")
    assert "Erased" in (await player.presses("Erase my data")).content


def traces(server, player):
    with closing(sqlite3.connect(server.database)) as connection:
        tables = [
            name
            for (name,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'")
        ]
        rows = [(t, str(row)) for t in tables for row in connection.execute(f"SELECT * FROM {t}")]
    return {table: row for table, row in rows if str(player.id) in row or player.name in row}


async def test_a_person_gets_their_own_data_and_nobody_elses(server, seed, ann, bob):
    seed(987654321987654321)
    await server.start_game(ann, bob)
    await server.play_until("warp")
    await bob.types("warp", first="neutronium")
    await bob.types("notes", add="bob's plan")
    await ann.types("notes", add="ann's plan")
    await ann.types("settings", time_zone="Berlin")

    raw = downloaded(server, await my_data(ann, "Send it to me"))

    data = json.loads(raw)
    assert data["settings"][0]["time_zone"] == "Europe/Berlin"
    assert [note["text"] for note in data["notes"]] == ["ann's plan"]
    assert [move["key"].partition(":")[0] for move in data["moves"]] == ["leader", "power"]
    assert not any(secret in raw for secret in (b"neutronium", b"bob", b"987654321"))


async def test_erasing_leaves_no_trace_and_the_others_play_on(server, ann, bob):
    zoe = server.person("zoltana")
    ended, lobby, handed_on, solo = map(server.guild.create_text_channel, "abcd")
    for channel in (ended, handed_on, server.channel):
        await server.start_game(zoe, ann, channel=channel)
    await zoe.types("game end", ended)
    await ann.presses("End the game", on=ended.last_message)
    await zoe.types("game leave", handed_on)
    await bob.types("game join", handed_on)
    await zoe.types("game new", lobby)
    await ann.types("game join", lobby)
    await zoe.types("game new", solo, solo="normal")
    await zoe.types("game start", solo)
    await server.play_until("action_rounds")
    if await server.to_move() is ann:
        await ann.types("place", space="purify", worker="scientist")
    await zoe.types("place", space="purify", worker="scientist")
    for command in ("undo", "game pause", "game resume", "try"):
        await zoe.types(command)
    await zoe.types("notes", add="mine")
    await zoe.types("settings", ping="dm")
    assert traces(server, zoe).keys() >= {"games", "seats", "moves", "remarks", "notes", "trials"}

    assert "1 running game" in (await my_data(zoe, "Erase it…")).content
    await erases(zoe)

    assert traces(server, zoe) == {}
    assert "no game here" in (await ann.types("play", solo)).content
    assert "**ann** · any Path · host" in lobby.history()[0].content
    assert "Computer 1" in whole_text(await ann.types("log"))
    assert "wins" not in (await ann.types("score", ended)).content
    assert read_record(downloaded(server, await ann.types("game export", ended))).replayable
    await server.play_until("power_up")
    assert (await server.table()).view().era == 2


async def test_a_caretaker_is_not_left_to_finish_the_game_alone(server, turn):
    mover, other = turn
    await other.types("game caretaker")
    await erases(mover)
    table = await server.table()
    assert table.paused
    await other.types("game resume")
    assert (await server.table()).paused
    await other.types("game join")
    await other.types("game resume")
    assert await server.to_move() is other
