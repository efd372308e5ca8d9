import shutil
import sqlite3
from contextlib import closing
from datetime import date, timedelta
from pathlib import Path
from threading import Event
from types import SimpleNamespace

import pytest

from bot.store import backups
from bot.store.backups import CannotBackUp, back_up, back_up_daily
from bot.store.database import CannotOpen, Database

DAY = date(2030, 1, 31)


@pytest.fixture
def live(tmp_path):
    """A database of schema 1, with games in it."""
    path = Path(shutil.copy(Path(__file__).with_name("format_1.db"), tmp_path / "games.sqlite3"))
    run(path, "PRAGMA journal_mode = WAL")
    return path


def run(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def fill_the_disk(monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=1_000_000))


def test_a_backup_is_one_private_file_of_one_moment_and_holds_up_no_move(live, monkeypatch):
    monkeypatch.setattr(backups, "_PAGES_A_STEP", 20)
    target, steps = live.with_name("copy"), []
    with closing(sqlite3.connect(live, isolation_level=None, timeout=0)) as bot:
        bot.execute("UPDATE games SET title = 'only in the -wal file'")

        def move_meanwhile():
            steps.append(bot.execute("UPDATE games SET title = 'later'"))
            return False

        back_up(live, target, SimpleNamespace(is_set=move_meanwhile))
    assert len(steps) > 1
    assert names(live.parent) == ["copy", "games.sqlite3"]
    assert target.stat().st_mode & 0o077 == 0
    assert run(target, "SELECT DISTINCT title FROM games") == [("only in the -wal file",)]
    assert run(target, "PRAGMA integrity_check") == [("ok",)]
    back_up(live, target)
    assert run(target, "SELECT DISTINCT title FROM games") == [("later",)]


def test_an_interrupted_backup_leaves_the_earlier_one(live):
    target, stop = live.with_name("copy"), Event()
    back_up(live, target)
    before = target.read_bytes()
    run(live, "UPDATE games SET title = 'later'")
    stop.set()
    with pytest.raises(CannotBackUp):
        back_up(live, target, stop)
    assert target.read_bytes() == before
    assert names(live.parent) == ["copy", "games.sqlite3"]


def test_nothing_but_an_earlier_backup_is_replaced(live, tmp_path):
    (tmp_path / "soft").symlink_to(live)
    (tmp_path / "hard").hardlink_to(live)
    (tmp_path / "diary").write_text("Dear diary")
    shutil.copy(live, tmp_path / "another bot")
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    for name, why in [
        *((name, "live database") for name in (live.name, f"{live.name}-wal", "soft", "hard")),
        ("diary", "not an earlier backup"),
        ("another bot", "not an earlier backup"),
        (".", "is a folder"),
        ("unplugged/copy", "no folder"),
    ]:
        with pytest.raises(CannotBackUp, match=why):
            back_up(live, tmp_path / name)
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before


def test_one_is_made_a_day_and_seven_are_kept(live, tmp_path):
    folder = tmp_path / "backups"
    folder.mkdir()
    stay = ["games-2030-01-20-schema-1.sqlite3", "games-mine.sqlite3", "other-2020-01-01.sqlite3"]
    go = ["games-2029-12-01-schema-1.sqlite3", "games-2030-01-01.sqlite3.x1_y.partial"]
    daily = [f"games-{DAY - timedelta(days)}.sqlite3" for days in range(10)]
    for name in stay + go + daily[1:]:
        (folder / name).touch()
    assert back_up_daily(live, DAY) == folder / daily[0]
    assert back_up_daily(live, DAY) is None
    assert names(folder) == sorted(stay + daily[:7])
    assert back_up_daily(live, date(1970, 1, 1)).exists()


def test_a_damaged_database_does_not_push_out_good_backups(live, monkeypatch):
    monkeypatch.setattr(backups, "DAILY_KEPT", 2)
    good = [back_up_daily(live, DAY - timedelta(days)).name for days in (2, 1)]
    ((page,),) = run(live, "SELECT rootpage FROM sqlite_master WHERE name = 'snapshots'")
    with live.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    with pytest.raises(CannotBackUp, match="damaged"):
        back_up_daily(live, DAY)
    assert names(live.with_name("backups")) == good


async def test_a_database_without_games_is_not_backed_up_and_says_that_it_is_new(live, caplog):
    good = back_up_daily(live, DAY)
    live.unlink()
    await (await Database.open(live)).close()
    assert "has backups" in caplog.text
    assert back_up_daily(live, DAY + timedelta(1)) is None
    assert names(good.parent) == [good.name]


async def test_no_migration_without_a_backup(live, monkeypatch):
    before, moves = live.read_bytes(), run(live, "SELECT * FROM moves")
    with monkeypatch.context() as disk:
        fill_the_disk(disk)
        with pytest.raises(CannotOpen, match=r"must be backed up.*Free some space"):
            await Database.open(live)
    assert live.read_bytes() == before
    await (await Database.open(live)).close()
    (saved,) = live.with_name("backups").iterdir()
    assert saved.name.endswith("-schema-1.sqlite3")
    assert run(saved, "PRAGMA user_version") == [(1,)] != run(live, "PRAGMA user_version")
    assert run(saved, "SELECT * FROM moves") == moves
