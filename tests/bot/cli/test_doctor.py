"""`anachrony doctor` and `backup`. Discord's address is always a loopback server of ours."""

import asyncio
import base64
import json
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import date
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest
from aiohttp import web
from typer.testing import CliRunner

from bot.cli import app
from bot.store.backups import back_up_daily

BOT_ID = "123456789012345678"
SECRET = "s3cretS3cret"
TOKEN = f"{base64.b64encode(BOT_ID.encode()).decode()}.abcdef.{SECRET}"
USER = {"id": BOT_ID, "username": "Anachrony", "discriminator": "0", "avatar": None}
APPLICATION = {"id": "42", "name": "Anachrony", "description": "", "icon": None, "owner": USER}
APPLICATION |= {"bot_public": False, "bot_require_code_grant": False, "verify_key": ""}


@pytest.fixture(autouse=True)
async def api(monkeypatch, away_from_the_hosts_files):
    api = SimpleNamespace(status=200, application=dict(APPLICATION), page=None, asked=[])

    async def answer(request):
        api.asked.append((request.method, request.path))
        if api.page:
            return web.Response(text=api.page)
        body = json.dumps(USER if request.path == "/users/@me" else api.application).encode()
        headers = {"Content-Type": "application/json"}
        return web.Response(status=api.status, body=body, headers=headers)

    api.runner = web.ServerRunner(web.Server(answer))
    await api.runner.setup()
    await web.TCPSite(api.runner, "127.0.0.1", 0).start()
    address = f"http://127.0.0.1:{api.runner.addresses[0][1]}"
    monkeypatch.setattr(discord.http.Route, "BASE", address)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    yield api
    await api.runner.cleanup()


@pytest.fixture
def games(tmp_path):
    """A database of schema 1."""
    fixture = Path(__file__).parents[1] / "store" / "format_1.db"
    return Path(shutil.copy(fixture, tmp_path / "games.sqlite3"))


async def anachrony(*arguments):
    result = await asyncio.to_thread(CliRunner().invoke, app, arguments, catch_exceptions=False)
    assert SECRET not in result.output
    return result


async def fault_found(*options):
    result = await anachrony("doctor", *options)
    (fault,) = [line for line in result.stdout.splitlines() if line.startswith("FAULT")]
    assert result.exit_code == 1
    return fault


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


async def test_offline_it_asks_nobody_creates_nothing_and_gives_the_link(api, tmp_path):
    result = await anachrony("doctor", "--offline")
    assert (result.exit_code, api.asked, contents(tmp_path)) == (0, [], {})
    assert f"{tmp_path / 'games.sqlite3'} will be created" in result.stdout
    assert f"client_id={BOT_ID}&scope=bot+applications.commands&permissions=" in result.stdout
    assert "warning" not in result.stdout


async def test_online_it_only_reads_and_leaves_an_old_database_as_it_is(api, games):
    back_up_daily(games, date(2030, 1, 1))
    before = contents(games.parent)
    result = await anachrony("doctor")
    assert result.exit_code == 0
    for told in ("is sound", "not running", "upgrade it", "1 of 7", "to Anachrony", "client_id=42"):
        assert told in result.stdout
    assert api.asked == [("GET", "/users/@me"), ("GET", "/oauth2/applications/@me")]
    assert contents(games.parent) == before


async def test_each_trouble_with_discord_has_its_cure(api):
    api.application["interactions_endpoint_url"] = "elsewhere"
    assert "clear Interactions Endpoint URL" in await fault_found()
    api.application = APPLICATION | {"bot_require_code_grant": True}
    assert "turn off Requires OAuth2 Code Grant" in await fault_found()
    api.application = APPLICATION | {"integration_types_config": {"1": {}}}
    assert "turn on Guild Install" in await fault_found()
    for api.status, cure in [(401, "Reset Token"), (403, "firewall"), (503, "Try again later")]:
        assert cure in await fault_found()
    api.page = "Sign in to the hotel's Wi-Fi"
    assert "was not Discord's" in await fault_found()
    await api.runner.cleanup()
    assert "Cannot reach Discord" in await fault_found()


async def test_what_a_host_may_regret_at_discord_is_a_warning(api, monkeypatch):
    async def warnings(**settings):
        api.application = APPLICATION | {"privacy_policy_url": "somewhere"} | settings
        result = await anachrony("doctor")
        assert result.exit_code == 0
        return "".join(line for line in result.stdout.splitlines() if line.startswith("warning"))

    assert await warnings(approximate_guild_count=74) == ""
    assert "turn off Public Bot" in await warnings(bot_public=True)
    assert "fill in Privacy Policy URL" in await warnings(privacy_policy_url=None)
    assert "in 75 servers, and can join only 100" in await warnings(approximate_guild_count=75)
    monkeypatch.setitem(USER, "public_flags", discord.UserFlags.verified_bot.value)
    assert await warnings(approximate_guild_count=200) == ""


async def test_settings_are_questioned_without_showing_their_values(api, monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", SECRET)
    assert "Client Secret" in (await anachrony("doctor", "--offline")).stdout
    monkeypatch.setenv("DISCORD_TOKEN", f"{SECRET}\u2026")
    assert "characters that no token has" in await fault_found()
    monkeypatch.delenv("DISCORD_TOKEN")
    await asyncio.to_thread(Path(".env").write_text, f"DISCORD_TOKN={TOKEN}")
    assert "There is none" in await fault_found()
    assert "Did you mean DISCORD_TOKEN?" in (await anachrony("doctor")).stdout
    assert api.asked == []


async def test_a_database_that_the_bot_could_not_use_is_a_fault(games):
    with closing(sqlite3.connect(games)) as connection:
        query = "SELECT rootpage FROM sqlite_master WHERE name = 'snapshots'"
        (page,) = connection.execute(query).fetchone()
    with games.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)
    assert "is damaged" in await fault_found("--offline")
    with closing(sqlite3.connect(games)) as connection:
        connection.execute("PRAGMA user_version = 99")
    assert "upgrade the bot" in await fault_found("--offline")


async def test_old_backups_are_a_warning_and_impossible_ones_a_fault(games, monkeypatch):
    os.utime(made := back_up_daily(games, date(2030, 1, 1)), (0, 0))
    result = await anachrony("doctor", "--offline")
    assert (result.exit_code, "days old" in result.stdout) == (0, True)
    shutil.rmtree(made.parent)
    made.parent.touch()
    assert "must be a folder" in await fault_found("--offline")
    made.parent.unlink()
    monkeypatch.setattr(shutil, "disk_usage", lambda folder: SimpleNamespace(free=0))
    assert "Free some space" in await fault_found("--offline")


async def test_missing_components_or_fonts_are_faults(monkeypatch):
    def missing(*_):
        raise OSError("cannot open resource")

    with monkeypatch.context() as settings:
        settings.setenv("ANACHRONY_COMPONENTS", "mine.toml")
        assert "mine.toml: there is no such file" in await fault_found("--offline")
    monkeypatch.setattr("render.pictures.kit.fonts.text_mask", missing)
    assert "Install the bot again" in await fault_found("--offline")


async def test_backup_says_when_there_is_nothing_to_copy(tmp_path):
    result = await anachrony("backup", "copy.sqlite3")
    assert (result.exit_code, contents(tmp_path)) == (1, {})
    assert "There is no database" in result.stderr
