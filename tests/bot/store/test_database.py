import asyncio
import shutil
import sqlite3
import threading
from contextlib import closing
from functools import partial
from random import Random

import pytest

from bot.store import database, preparing
from bot.store.database import CannotOpen, Database, Unavailable
from bot.store.files import reading
from bot.store.privacy import Privacy
from tests.bot.screens.account.test_privacy import varint


def run(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


async def create(path):
    await (await Database.open(path)).close()
    return path


async def test_a_new_file_is_numbered_and_private(tmp_path):
    path = await create(tmp_path / "new folder" / "games.sqlite3")
    assert run(path, "PRAGMA user_version") == [(6,)]
    assert run(path, "PRAGMA journal_mode") == [("wal",)]
    assert path.stat().st_mode & 0o077 == 0


async def test_a_migration_runs_once_and_wholly_or_not_at_all(tmp_path, monkeypatch):
    path = await create(tmp_path / "games.sqlite3")
    released = preparing.MIGRATIONS
    monkeypatch.setattr(preparing, "MIGRATIONS", (*released, "CREATE TABLE more (x); nonsense;"))
    with pytest.raises(CannotOpen):
        await create(path)
    monkeypatch.setattr(preparing, "MIGRATIONS", (*released, "CREATE TABLE more (x);"))
    await create(await create(path))
    assert run(path, "PRAGMA user_version") == [(7,)]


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


async def test_a_newer_file_is_untouched_even_with_a_crashs_log_beside_it(tmp_path):
    running, crashed = await create(tmp_path / "running"), tmp_path / "crashed"
    with closing(sqlite3.connect(running)) as connection:
        connection.execute("PRAGMA user_version = 99")
        files = [shutil.copy(f"{running}{end}", tmp_path / f"crashed{end}") for end in ("", "-wal")]
    before = [file.read_bytes() for file in files]
    with pytest.raises(CannotOpen, match="upgrade the bot"):
        await Database.open(crashed)
    assert [file.read_bytes() for file in files] == before


async def test_a_damaged_file_points_to_the_backups(tmp_path):
    path = await create(tmp_path / "games.sqlite3")
    path.write_bytes(torn := path.read_bytes()[:10_000])
    with pytest.raises(CannotOpen, match="is damaged") as refusal:
        await Database.open(path)
    assert str(tmp_path / "backups") in str(refusal.value)
    assert not refusal.value.may_pass
    assert path.read_bytes() == torn


async def test_a_file_that_cannot_be_written_is_refused_at_the_start(tmp_path, monkeypatch):
    path = await create(tmp_path / "games.sqlite3")
    # Permissions do not bind root, who may be running the tests.
    monkeypatch.setattr("os.access", lambda asked, mode: asked != path)
    with pytest.raises(CannotOpen, match="read-only for this user"):
        await Database.open(path)


@pytest.fixture
async def opened(tmp_path, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE_MS", 20)
    opened = await Database.open(tmp_path / "games.sqlite3")
    await opened.run("CREATE TABLE things (thing UNIQUE)")
    yield opened
    await opened.close()


async def write_two(opened):
    async with opened.transaction() as sql:
        await sql.run("INSERT INTO things VALUES (1)")
        await sql.run("INSERT INTO things VALUES (zeroblob(100000))")


@pytest.mark.parametrize(
    ("cause", "begin", "end"),
    [
        ("full", "PRAGMA max_page_count = 1", "PRAGMA max_page_count = 100000"),
        ("read_only", "PRAGMA query_only = ON", "PRAGMA query_only = OFF"),
    ],
)
async def test_trouble_is_named_leaves_nothing_and_passes(opened, caplog, cause, begin, end):
    await opened.run(begin)
    for write in (write_two(opened), opened.run("INSERT INTO things VALUES (zeroblob(100000))")):
        with pytest.raises(Unavailable) as refusal:
            await write
        assert refusal.value.cause == cause
        assert await opened.run("SELECT * FROM things") == []
    assert len(caplog.records) == 1
    await opened.run(end)
    await write_two(opened)
    assert len(await opened.run("SELECT * FROM things")) == 2


async def test_only_the_first_write_waits_for_a_lock(opened, tmp_path):
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        writes = [write_two(opened) for _ in range(3)]
        refusals = await asyncio.gather(*writes, return_exceptions=True)
        assert [refusal.cause for refusal in refusals] == ["locked"] * 3
        assert await opened.run("SELECT * FROM things") == []
        assert await opened.run("PRAGMA busy_timeout") == [{"timeout": 0}]
    await write_two(opened)
    assert await opened.run("PRAGMA busy_timeout") == [{"timeout": 20}]


async def test_a_disk_that_fails_the_commit_and_the_rollback_leaves_nothing(opened, monkeypatch):
    async def fail():
        error = sqlite3.OperationalError("disk I/O error")
        error.sqlite_errorcode = sqlite3.SQLITE_IOERR_WRITE
        raise error

    with monkeypatch.context() as disk:
        disk.setattr(opened._connection, "commit", fail)
        disk.setattr(opened._connection, "rollback", fail)
        with pytest.raises(Unavailable) as refusal:
            await write_two(opened)
    assert refusal.value.cause == "failing"
    assert await opened.run("SELECT * FROM things") == []
    await write_two(opened)


async def test_our_own_mistakes_are_not_blamed_on_the_disk(opened):
    await write_two(opened)
    for mistake in (write_two(opened), opened.run("SELECT * FROM nowhere")):
        with pytest.raises(sqlite3.Error) as error:
            await mistake
        assert not isinstance(error.value, Unavailable)


async def test_every_connection_that_writes_asks_macos_for_a_real_flush(tmp_path, monkeypatch):
    asked = ("synchronous", "fullfsync", "checkpoint_fullfsync", "secure_delete")
    connect, writers = sqlite3.connect, []

    class Watched(sqlite3.Connection):
        def close(self):
            if not self.execute("PRAGMA query_only").fetchone()[0]:
                writers.append([self.execute(f"PRAGMA {name}").fetchone()[0] for name in asked])
            super().close()

    monkeypatch.setattr(sqlite3, "connect", partial(connect, factory=Watched))
    opened = await Database.open(tmp_path / "games.sqlite3")
    await opened.wipe_log()
    await opened.close()
    # The migrations', the checkpoint's and the bot's own. 2 is FULL.
    assert writers == [[2, 1, 1, 1]] * 3


async def test_a_long_read_holds_up_no_write_and_sees_one_moment(opened):
    has_begun, is_written = threading.Event(), threading.Event()

    def count_twice(sql):
        before = len(sql.run("SELECT * FROM things"))
        has_begun.set()
        assert is_written.wait(30)
        return before, len(sql.run("SELECT * FROM things"))

    counting = asyncio.create_task(opened.read(count_twice))
    await asyncio.to_thread(has_begun.wait)
    await write_two(opened)
    is_written.set()
    assert await counting == (0, 0)
    assert await opened.read(count_twice) == (2, 2)


async def test_the_log_is_wiped_once_a_backup_lets_go_of_it(opened, tmp_path, monkeypatch):
    monkeypatch.setattr(database, "WIPE_RETRY_SECONDS", 0.01)
    wal = tmp_path / "games.sqlite3-wal"
    await opened.run("INSERT INTO things VALUES ('a private thought')")
    with reading(tmp_path / "games.sqlite3"):
        await opened.run("DELETE FROM things")
        await opened.wipe_log()
        await write_two(opened)
        assert b"a private thought" in wal.read_bytes()
    await opened._wiping
    assert wal.read_bytes() == b""
    assert b"a private thought" not in (tmp_path / "games.sqlite3").read_bytes()


async def test_the_start_after_an_erasure_clears_what_is_left_in_unused_space(tmp_path):
    path, random = tmp_path / "games.sqlite3", Random(1)
    users = sorted(random.getrandbits(60) | 1 << 60 for _ in range(3000))
    opened = await Database.open(path)
    async with opened.transaction() as sql:
        await sql.insert("alerts", *({"user_id": user, "alerted_at": 0} for user in users))

    # The last id of a page is also its key in the page above, where deleting does not reach.
    erased = users[::3]
    await opened.run(
        "DELETE FROM alerts WHERE user_id IN (SELECT value FROM json_each(?))", str(erased)
    )
    await Privacy(opened).erase_own(erased[0])
    await opened.close()
    assert any(map(path.read_bytes().__contains__, map(varint, erased)))
    await create(path)
    assert not any(map(path.read_bytes().__contains__, map(varint, erased)))
    assert run(path, "SELECT count(*) FROM alerts") == [(2000,)]
    assert run(path, "SELECT * FROM chores") == []
