"""`anachrony run` and `demo` as real processes. Discord's address is a loopback server of ours."""

import asyncio
import os
import re
import socket
import sys
from pathlib import Path

import aiohttp
import pytest
from aiohttp import web
from typer.testing import CliRunner

from bot.cli import app
from bot.store.database import CannotOpen

ROOT = Path(__file__).parents[3]


@pytest.fixture
async def api():
    """Rejects every token, as Discord does a wrong one."""

    async def unauthorized(request):
        body = b'{"message": "401: Unauthorized", "code": 0}'
        return web.Response(status=401, body=body, headers={"Content-Type": "application/json"})

    site = web.Application()
    site.router.add_route("*", "/{tail:.*}", unauthorized)
    runner = web.AppRunner(site)
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0).start()
    yield f"http://127.0.0.1:{runner.addresses[0][1]}"
    await runner.cleanup()


@pytest.fixture
def silent():
    """An address of ours that refuses connections."""
    with socket.socket() as ours:
        ours.bind(("127.0.0.1", 0))
        yield f"http://127.0.0.1:{ours.getsockname()[1]}"


async def launch(*arguments, first="pass", **environment):
    return await asyncio.create_subprocess_exec(
        *(sys.executable, "-c", f"import discord, bot.cli; {first}; bot.cli.main()", *arguments),
        env=os.environ | {"PYTHONPATH": str(ROOT)} | environment,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )


async def run_against(api, token):
    return await launch("run", first=f"discord.http.Route.BASE = {api!r}", DISCORD_TOKEN=token)


async def failure_of(process, status=1):
    output = (await process.communicate())[0].decode()
    assert process.returncode == status
    assert "Traceback" not in output
    return output


async def test_a_rejected_token_gives_an_instruction(api):
    output = await failure_of(await run_against(api, "wrong.token"))
    assert "rejected the token" in output
    assert "DISCORD_TOKEN=your-token" in output
    assert "wrong.token" not in output


@pytest.mark.parametrize(("token", "reason"), [("", "no Discord token"), ("wröng", "no token has")])
def test_a_missing_or_impossible_token_gives_an_instruction(silent, monkeypatch, token, reason):
    """These stop before anything starts, so they need no process of their own."""
    monkeypatch.setattr("discord.http.Route.BASE", silent)
    monkeypatch.setenv("DISCORD_TOKEN", token)
    result = CliRunner().invoke(app, ["run"], catch_exceptions=False)
    assert result.exit_code == 1
    assert reason in result.stderr
    assert "DISCORD_TOKEN=your-token" in result.stderr


async def test_no_connection_is_said_plainly(silent):
    assert "Cannot reach Discord" in await failure_of(await run_against(silent, "a"), 75)


async def test_the_demo_serves_its_page_ignores_the_database_and_stops(tmp_path):
    demo = await launch("demo", "--no-browser")
    try:
        guide = (await asyncio.wait_for(demo.stdout.readuntil(b"anachrony run"), 180)).decode()
        url, port = re.search(r"(http://127\.0\.0\.1:(\d+)/)", guide).groups()
        async with aiohttp.ClientSession() as client, client.get(url) as page:
            assert page.status == 200
        second = await launch("demo", "--no-browser", "--port", port)
        assert f"cannot use port {port}" in await failure_of(second)
    finally:
        demo.terminate()
        rest = (await demo.communicate())[0].decode()
    assert demo.returncode == 0, rest
    assert "DISCORD_TOKEN" in guide
    assert not (tmp_path / "games.sqlite3").exists()


@pytest.mark.parametrize(
    ("problem", "status"),
    [(CannotOpen("damaged"), 1), (CannotOpen("full", may_pass=True), 75), (KeyError("bug"), 70)],
)
def test_the_exit_status_tells_whether_a_restart_may_help(monkeypatch, problem, status):
    def run_on_discord(settings):
        raise problem

    monkeypatch.setattr("bot.chat.live.run_on_discord", run_on_discord)
    result = CliRunner().invoke(app, ["run"])
    assert result.exit_code == status
    assert str(problem) in result.stderr


def test_a_misspelt_key_is_pointed_out_at_the_start():
    Path(".env").write_text("DISCORD_TOKN=s3cret")
    result = CliRunner().invoke(app, ["run"])
    assert "Warning: .env, line 1: DISCORD_TOKN is not a setting" in result.stderr
    assert "s3cret" not in result.output
