"""`anachrony restore`, as far as files go. `chat/test_restoring.py` has what the bot does next."""

import errno
import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.store.backups import back_up_daily
from bot.store.files import header_of
from bot.store.lock import claim

FIXTURE = Path(__file__).parents[1] / "store" / "format_2.db"


def run(path, sql):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(sql).fetchall()


def title_in(path):
    assert run(path, "PRAGMA integrity_check") == [("ok",)]
    ((title,),) = run(path, "SELECT DISTINCT title FROM games")
    return title


def crashed(path, title):
    """Makes a database as a crash leaves it, with the title only in its -wal file."""
    running = shutil.copyfile(FIXTURE, path.with_name("running"))
    with closing(sqlite3.connect(running, isolation_level=None)) as bot:
        bot.execute("PRAGMA journal_mode = WAL")
        bot.execute("UPDATE games SET title = ?", [title])
        for ending in ("", "-wal", "-shm"):
            shutil.copyfile(f"{running}{ending}", f"{path}{ending}")
    running.unlink()
    return path


def damage(path):
    ((page,),) = run(FIXTURE, "SELECT rootpage FROM sqlite_master WHERE name = 'snapshots'")
    with path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


@pytest.fixture
def live(tmp_path, monkeypatch):
    path = tmp_path / "bot" / "games.sqlite3"
    path.parent.mkdir()
    monkeypatch.setenv("ANACHRONY_DB", str(path))
    return crashed(path, "live")


@pytest.fixture
def backup(tmp_path):
    path = shutil.copyfile(FIXTURE, tmp_path / "saved.sqlite3")
    run(path, "UPDATE games SET title = 'saved'")
    return path


def restore(file):
    return CliRunner().invoke(app, ["restore", str(file)])


def kept_beside(live):
    return sorted(live.with_name("backups").glob("games-*-replaced-*.sqlite3"))


def contents(live):
    files = (file for file in live.parent.rglob("*") if file.is_file())
    return {file: file.read_bytes() for file in files if file.suffix != ".lock"}


def test_the_replaced_database_is_kept_whole_and_can_be_restored_in_turn(live, backup):
    before, result = backup.read_bytes(), restore(backup)
    (kept,) = kept_beside(live)
    assert result.exit_code == 0
    assert f"kept for 30 days as {kept}" in result.stdout
    (running,) = run(backup, "SELECT count(*), sum(status = 'playing') FROM games")
    assert "Games: {}. Running: {}.".format(*running) in result.stdout
    assert set(contents(live)) == {live, kept}
    assert {path.stat().st_mode & 0o077 for path in (live, kept)} == {0}
    assert (title_in(live), title_in(kept), backup.read_bytes()) == ("saved", "live", before)

    assert restore(kept).exit_code == 0
    assert [title_in(path) for path in (live, *kept_beside(live))] == ["live", "live", "saved"]

    today = datetime.now(UTC).date()
    for days, left in [(29, 2), (32, 0)]:
        back_up_daily(live, today + timedelta(days))
        assert len(kept_beside(live)) == left


def test_a_plain_copy_brings_its_wal_file_and_becomes_a_backup(live, tmp_path):
    assert restore(crashed(tmp_path / "copy", "copied")).exit_code == 0
    assert header_of(live).is_backup
    assert title_in(live) == "copied"


def test_a_wal_file_beside_a_backup_is_not_its_own(live, backup):
    shutil.copyfile(f"{live}-wal", f"{backup}-wal")
    assert restore(backup).exit_code == 0
    assert title_in(live) == "saved"


def test_what_is_no_sound_backup_is_refused_and_changes_nothing(live, backup, tmp_path):
    def copy(name):
        return shutil.copyfile(backup, tmp_path / name)

    run(copy("newer"), "PRAGMA user_version = 99")
    run(tmp_path / "foreign", "CREATE TABLE games (status)")
    damage(copy("damaged"))
    os.truncate(copy("cut"), 100_000)
    (tmp_path / "empty").touch()
    (tmp_path / "diary").write_text("Dear diary")
    (tmp_path / "soft").symlink_to(live)
    (tmp_path / "hard").hardlink_to(live)
    before = contents(live)
    for name, why in [
        ("newer", "has schema 99"),
        *((name, "not one of this bot's") for name in ("foreign", "empty", "diary")),
        *((name, f"{name} is damaged (") for name in ("damaged", "cut")),
        *((name, "live database") for name in (live, f"{live}-wal", "soft", "hard")),
        ("bot", "is a folder"),
        ("unplugged/saved", "There is no file"),
    ]:
        result = restore(name)
        assert (result.exit_code, result.stderr.count("\n")) == (1, 1)
        assert why in result.stderr
    assert contents(live) == before


def test_it_waits_for_the_bot_and_for_any_other_program(live, backup):
    for database, why in [(live, "The bot is running"), (backup, "Another bot is running")]:
        lock = claim(database)
        assert why in restore(backup).stderr
        lock.release()
    with closing(sqlite3.connect(live)) as other:
        other.execute("SELECT * FROM games").fetchall()
        assert "Another program has" in restore(backup).stderr
    assert title_in(live) == "live"


def test_another_programs_database_is_not_replaced(backup, tmp_path):
    run(tmp_path / "games.sqlite3", "CREATE TABLE recipes (name)")
    assert "another program's database" in restore(backup).stderr
    assert run(tmp_path / "games.sqlite3", "SELECT * FROM recipes") == []


@pytest.mark.parametrize("harm", [damage, lambda path: path.write_bytes(b"noise" * 1000)])
def test_a_damaged_database_is_kept_byte_for_byte(live, backup, harm):
    harm(live)
    before = live.read_bytes(), Path(f"{live}-wal").read_bytes()
    assert restore(backup).exit_code == 0
    (kept,) = kept_beside(live)
    assert (kept.read_bytes(), Path(f"{kept}-wal").read_bytes()) == before
    assert title_in(live) == "saved"


@pytest.mark.parametrize("lose", [Path.unlink, lambda path: shutil.rmtree(path.parent)])
def test_a_missing_database_is_made_whatever_is_left_of_it(live, backup, lose):
    lose(live)
    result = restore(backup)
    assert result.exit_code == 0
    assert "is kept" not in result.stdout
    assert title_in(live) == "saved"


def test_a_full_disk_changes_nothing(live, backup, monkeypatch):
    def fills_up(source, target):
        target.write_bytes(b"the first part")
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    before = contents(live)
    for name, failing, why in [
        ("disk_usage", lambda folder: SimpleNamespace(free=1_000_000), "which has 1 MB"),
        ("copyfile", fills_up, "No space left on device. Nothing was restored."),
    ]:
        with monkeypatch.context() as disk:
            disk.setattr(shutil, name, failing)
            assert why in restore(backup).stderr
        assert contents(live) == before


# Restores, and copies the folder before each step: that is what a kill there would leave.
AT_EVERY_STEP = """
import datetime, pathlib, shutil, sys
from bot.store.restoring.replacing import restore

live, backup, out = map(pathlib.Path, sys.argv[1:])
copying = False

def copy_the_folder(event, arguments):
    global copying
    if event in ("os.rename", "os.remove", "shutil.copyfile", "sqlite3.connect") and not copying:
        copying = True
        shutil.copytree(live.parent, out / f"{len(list(out.iterdir())):03}")
        copying = False

sys.addaudithook(copy_the_folder)
restore(live, backup, datetime.date.today())
"""


def test_killed_at_any_step_it_leaves_the_old_or_the_new_and_can_be_repeated(
    live, backup, tmp_path, monkeypatch
):
    (steps := tmp_path / "steps").mkdir()
    command = [sys.executable, "-c", AT_EVERY_STEP, live, backup, steps]
    subprocess.run(command, check=True, cwd=Path(__file__).parents[3])
    found = []
    for step in sorted(steps.iterdir()):
        found.append(title_in(shutil.copytree(step, step / "as left") / live.name))
        monkeypatch.setenv("ANACHRONY_DB", str(step / live.name))
        assert restore(backup).exit_code == 0
        assert title_in(step / live.name) == "saved"
        assert title_in(kept_beside(step / live.name)[0]) == "live"
        assert not [*step.glob("*.restoring*"), *step.glob("backups/*.partial*")]
    assert found == sorted(found)
    assert set(found) == {"live", "saved"}
