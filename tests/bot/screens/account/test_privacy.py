"""Getting and erasing one's data."""

import json
import sqlite3
import zlib
from contextlib import closing, suppress
from functools import partial

import pytest
from simcord.builders import ChannelHandle

from bot.chat.delivery.transport import Transport
from bot.store.games import Games
from bot.store.rows import DAY
from bot.tables.seats import lobby as lobby_rules
from bot.tables.seats import stopping
from bot.tables.service import Tables
from engine import read_record
from tests.bot.backstage import person
from tests.bot.chat.test_guards import downloaded
from tests.bot.chat.test_reminders import outage, recovery
from tests.bot.driver import labels, whole_text


async def my_data(player, label):
    await player.types("settings")
    await player.presses("My data…")
    return await player.presses(label)


async def erases(player):
    await my_data(player, "Erase it…")
    assert "Erased" in (await player.presses("Erase my data")).content


def varint(number):
    """The number as SQLite stores a row's key."""
    if number >> 56:
        return bytes([*(number >> shift & 127 | 128 for shift in range(57, 7, -7)), number & 255])
    groups = [number >> shift & 127 | 128 for shift in range(number.bit_length() // 7 * 7, -1, -7)]
    return bytes([*groups[:-1], groups[-1] & 127]).lstrip(b"\x80")


def rows_of(server):
    """Each table's name and all its values as bytes, with those that are compressed unpacked."""
    with closing(sqlite3.connect(server.database)) as connection:
        for (table,) in connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'"):
            values = [
                value for row in connection.execute(f"SELECT * FROM {table}") for value in row
            ]
            for blob in [value for value in values if isinstance(value, bytes)]:
                with suppress(zlib.error):
                    values.append(zlib.decompress(blob))
            yield table, b" ".join(v if isinstance(v, bytes) else str(v).encode() for v in values)


def traces(server, player, *other_names):
    """The tables and files that hold the player's id, DM channel or a name, and which of those."""
    marks = [name.encode() for name in (player.name, *other_names)]
    for number in (player.id, player.user.dm_channel.id):
        marks += [str(number).encode(), number.to_bytes(8, "big"), varint(number)]
    files = server.database.parent.glob(f"{server.database.name}*")
    places = {file.name: file.read_bytes() for file in files} | dict(rows_of(server))
    found = {place: [mark for mark in marks if mark in data] for place, data in places.items()}
    return {place: marks for place, marks in found.items() if marks}


@pytest.fixture
def zoe(server):
    return server.person("zoltana")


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


async def test_erasing_leaves_no_trace_and_the_others_play_on(server, ann, bob, zoe):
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
    await zoe.types("notes", add="a private thought")
    await zoe.types("settings", ping="dm")
    assert traces(server, zoe).keys() >= {
        *("games", "seats", "moves", "remarks", "notes", "trials", "messages"),
        "games.sqlite3-wal",
    }

    assert "1 running game" in (await my_data(zoe, "Erase it…")).content
    await erases(zoe)

    assert traces(server, zoe, "a private thought") == {}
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


async def renamed(server, player, nick):
    await server.env.bot.http.edit_member(server.guild.id, player.id, nick=nick)
    await player.types("score")


async def unsent(server, game_id, alter):
    """Changes a game, and leaves its posts in the outbox until the timer's next round."""
    games = Games(server.env.bot.services.database)
    await Tables(games, lambda: server.now, lambda game: None).change(game_id, alter)


async def takes_a_turn(server, player, other):
    if await server.to_move() is other:
        await other.types("place", space="purify", worker="scientist")
    await player.types("place", space="purify", worker="scientist")


async def test_waiting_messages_lose_the_name_even_an_earlier_one(server, ann, zoe):
    await server.start_game(zoe, ann)
    await server.play_until("action_rounds")
    await renamed(server, zoe, "Quixote")
    await takes_a_turn(server, zoe, ann)
    outage(server)
    for player, command in ((zoe, "undo"), (zoe, "game pause"), (ann, "game resume")):
        await player.types(command)
    await renamed(server, zoe, "Xanthippe")
    assert traces(server, zoe, "Quixote")["outbox"] == [b"Quixote"]

    await erases(zoe)

    assert traces(server, zoe, "Quixote", "Xanthippe") == {}
    told = len(server.messages)
    await recovery(server)
    news = "\n".join(message.content for message in server.messages[told:])
    assert "**Someone** paused" in news and "**ann** resumed" in news
    assert "zoltana" not in news and "Quixote" not in news


async def test_a_warning_that_waits_is_dropped(server, ann, zoe):
    await server.start_game(ann, zoe)
    await server.play_until("action_rounds")
    await takes_a_turn(server, ann, zoe)
    await zoe.types("settings", remind_every="never")
    outage(server)
    await server.waits(6.5 * DAY, rounds=2)
    assert "outbox" in traces(server, zoe)
    await erases(zoe)
    assert traces(server, zoe) == {}


async def test_games_and_lobbies_in_a_dm_go_with_their_channel(server, zoe):
    for command in ("game new", "game start", "game end", "game new", "game end", "game new"):
        await zoe.types_in_dm(command)
    assert server.sql("SELECT status FROM games") == [("ended",), ("ended",), ("lobby",)]
    await erases(zoe)
    assert traces(server, zoe) == {}
    assert server.sql("SELECT * FROM games") == []


@pytest.mark.parametrize("afterwards", ["stays", "leaves", "is renamed"])
async def test_a_thread_that_was_named_after_them_loses_the_name(server, ann, bob, afterwards):
    zoe = server.person("zoltana", nick="Quixote" if afterwards == "is renamed" else None)
    await bob.types("game new")
    await zoe.types("game new")
    await zoe.presses(labels(zoe.panel)[0])
    ((thread_id, title),) = server.sql("SELECT channel_id, title FROM games WHERE id = 2")
    assert title.startswith("#Anachrony with ")
    thread = ChannelHandle(server.env, server.guild, server.env.backend.get_channel(thread_id))
    await ann.types("game join", thread)
    if afterwards == "leaves":
        await zoe.types("game leave", thread)
    elif afterwards == "is renamed":
        await renamed(server, zoe, "Xanthippe")
        await zoe.types("game join", thread, path="harmony")

    await erases(zoe)

    assert traces(server, zoe, "Quixote", "Xanthippe") == {}
    assert server.sql("SELECT title FROM games") == [("#table (Friends)",), ("#Anachrony",)]


async def test_only_the_name_leaves_a_title_and_only_in_their_games(server, ann, bob, zoe):
    theirs, other = map(server.guild.create_text_channel, ("ann-vs-zoltana", "zoltana-fans"))
    await server.start_game(ann, zoe, channel=theirs)
    await server.start_game(ann, bob, channel=other)
    await erases(zoe)
    assert server.sql("SELECT title FROM games") == [
        ("#ann-vs-… (Friends)",),
        ("#zoltana-fans (Friends)",),
    ]


async def test_someone_with_no_seat_is_erased_too(server, ann, bob, zoe):
    offered, voted, lobby = map(server.guild.create_text_channel, "abc")
    for channel in (offered, voted):
        await server.start_game(ann, bob, channel=channel)
    await ann.types("game substitute", offered, player=zoe.member)
    await server.waits(8 * DAY, rounds=3)
    absent = await server.to_move(voted)
    asker = bob if absent is ann else ann
    await asker.types("game substitute", voted, player=zoe.member, seat=absent.name)
    await ann.types("game new", lobby)
    await zoe.types("game join", lobby)
    await unsent(server, 3, partial(lobby_rules.remove, author=person(ann), who=str(zoe.id)))
    assert traces(server, zoe).keys() >= {"games", "seats", "outbox"}
    await erases(zoe)
    assert traces(server, zoe) == {}


async def test_a_manager_is_taken_out_of_the_notice_that_they_ended_a_game(server, turn, zoe):
    await unsent(server, 1, partial(stopping.end, person=person(zoe), manager=True))
    assert "outbox" in traces(server, zoe)
    await erases(zoe)
    assert traces(server, zoe) == {}
    await server.env.advance_time(10)
    assert "**Someone** ended the game early" in server.latest.content


@pytest.mark.parametrize("on_its_way", ["send", "dm_user"])
async def test_a_message_on_its_way_brings_nothing_back(server, ann, zoe, monkeypatch, on_its_way):
    await server.start_game(zoe, ann)
    await server.play_until("action_rounds")
    await zoe.types("settings", ping="dm", remind_every="1h")
    await takes_a_turn(server, zoe, ann)
    services, send = server.env.bot.services, getattr(Transport, on_its_way)

    async def erase_first(*arguments):
        monkeypatch.setattr(Transport, on_its_way, send)
        await services.tables.forget(1, zoe.id, [zoe.name])
        await services.privacy.erase_own(zoe.id)
        return await send(*arguments)

    monkeypatch.setattr(Transport, on_its_way, erase_first)
    if on_its_way == "send":
        await zoe.types("undo")
    else:
        await ann.types("pass")
        if "Nothing has happened yet" in ann.panel.content:
            await ann.presses(labels(ann.panel)[0])
    assert (await server.table()).seat_of(zoe.id) is None
    assert traces(server, zoe) == {}
