import sqlite3
from contextlib import closing

import pytest

from bot.store import database
from bot.store.database import CannotOpen, Database


def run(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


async def create(path):
    await (await Database.open(path)).close()
    return path


async def test_a_new_file_is_numbered_and_private(tmp_path):
    path = await create(tmp_path / "new folder" / "games.sqlite3")
    assert run(path, "PRAGMA user_version") == [(2,)]
    assert run(path, "PRAGMA journal_mode") == [("wal",)]
    assert path.stat().st_mode & 0o077 == 0


async def test_a_migration_runs_once_and_wholly_or_not_at_all(tmp_path, monkeypatch):
    path = await create(tmp_path / "games.sqlite3")
    released = database.MIGRATIONS
    monkeypatch.setattr(database, "MIGRATIONS", (*released, "CREATE TABLE more (x); nonsense;"))
    with pytest.raises(CannotOpen):
        await create(path)
    monkeypatch.setattr(database, "MIGRATIONS", (*released, "CREATE TABLE more (x);"))
    await create(await create(path))
    assert run(path, "PRAGMA user_version") == [(3,)]


async def test_files_that_are_not_this_releases_are_refused_untouched(tmp_path):
    newer, foreign, text = await create(tmp_path / "newer"), tmp_path / "foreign", tmp_path / "text"
    run(newer, "PRAGMA user_version = 99")
    run(foreign, "CREATE TABLE recipes (name)")
    text.write_text("Dear diary, " * 100)
    for path, reason in [
        (newer, "upgrade"),
        (foreign, "another program"),
        (text, "not a database"),
    ]:
        before = path.read_bytes()
        with pytest.raises(CannotOpen, match=reason):
            await Database.open(path)
        assert path.read_bytes() == before


async def test_a_folder_is_not_a_database(tmp_path):
    with pytest.raises(CannotOpen, match="is a folder"):
        await Database.open(tmp_path)
