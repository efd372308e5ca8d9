"""The running bot and its database file: the lock, backups, and a disk in trouble."""

import sqlite3
from contextlib import asynccontextmanager, closing

import pytest
from typer.testing import CliRunner

from bot import create_bot
from bot.cli import app
from bot.store import database
from bot.store.backups import daily_backups
from bot.store.database import CannotOpen

HOUR, DAY = 3600, 86400


@pytest.fixture(autouse=True)
def little_patience(monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_MS", 20)


async def moves_on(server):
    before, mover = server.sql("SELECT * FROM moves"), await server.to_move()
    await mover.types("choose", option=await server.good_move(mover))
    return len(server.sql("SELECT * FROM moves")) > len(before)


async def test_a_second_bot_is_refused_and_the_first_plays_on(server, ann, bob):
    await server.start_game(ann, bob)
    # discord.py runs this after logging in, and joins the gateway only if it returns.
    with pytest.raises(CannotOpen, match="already running"):
        await create_bot().setup_hook()
    assert await moves_on(server)
    assert "The bot is running" in CliRunner().invoke(app, ["doctor", "--offline"]).stdout


async def test_backups_are_daily_and_a_failed_one_stops_nothing(server, ann, bob, caplog):
    in_the_way = server.database.with_name("backups")
    in_the_way.touch()
    await server.start_game(ann, bob)
    await server.waits(HOUR + 60, rounds=2)
    assert "The daily backup failed" in caplog.text
    assert await moves_on(server)
    in_the_way.unlink()
    await server.waits(2 * HOUR + 60, rounds=2)
    assert len(daily_backups(server.database)) == 1
    await server.waits(DAY, rounds=3)
    assert len(daily_backups(server.database)) == 2


@asynccontextmanager
async def full(server):
    connection = server.env.bot.services.database
    # A short move may fit in a page that is there already, so each is made to need new ones.
    await connection.run("CREATE TABLE ballast (weight)")
    await connection.run(
        "CREATE TRIGGER heavy AFTER INSERT ON moves "
        "BEGIN INSERT INTO ballast VALUES (zeroblob(200000)); END"
    )
    await connection.run("PRAGMA max_page_count = 1")
    yield
    await connection.run("PRAGMA max_page_count = 1000000")


@asynccontextmanager
async def read_only(server):
    await server.env.bot.services.database.run("PRAGMA query_only = ON")
    yield
    await server.env.bot.services.database.run("PRAGMA query_only = OFF")


@asynccontextmanager
async def locked(server):
    with closing(sqlite3.connect(server.database)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


async def test_a_move_that_cannot_be_saved_is_refused_and_works_later(server, ann, bob):
    await server.start_game(ann, bob)
    for trouble in (full, read_only, locked):
        before, messages, mover = server.stored(), len(server.messages), await server.to_move()
        async with trouble(server):
            reply = await mover.types("choose", option=await server.good_move(mover))
            assert "Something went wrong" not in reply.content
            assert "host" in reply.content
            assert (server.stored(), len(server.messages)) == (before, messages)
        assert await moves_on(server)
