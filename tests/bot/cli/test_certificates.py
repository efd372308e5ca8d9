"""A machine that does not trust Discord's certificate, played by a loopback server's own."""

import asyncio
import shutil
import ssl
import subprocess
import sys
from types import SimpleNamespace

import discord
import pytest
from aiohttp import web
from typer.testing import CliRunner

from bot.chat import live
from bot.chat.session import certificates
from bot.cli import app

pytestmark = pytest.mark.skipif(not shutil.which("openssl"), reason="it makes the certificate")


@pytest.fixture(scope="module")
def certificate(tmp_path_factory):
    folder = tmp_path_factory.mktemp("certificate")
    request = "req -x509 -newkey rsa:2048 -nodes -subj /CN=ours -keyout key.pem -out cert.pem"
    address = ["-addext", "subjectAltName=IP:127.0.0.1"]
    command = ["openssl", *request.split(), *address]
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder / "cert.pem"


@pytest.fixture(autouse=True)
async def api(certificate, monkeypatch, away_from_the_hosts_files):
    """Whoever gets through to it is told that the token is wrong."""

    async def answer(request):
        return web.Response(status=401)

    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(certificate, certificate.with_name("key.pem"))
    runner = web.ServerRunner(web.Server(answer))
    await runner.setup()
    await web.TCPSite(runner, "127.0.0.1", 0, ssl_context=context).start()
    monkeypatch.setattr(discord.http.Route, "BASE", f"https://127.0.0.1:{runner.addresses[0][1]}")
    monkeypatch.setenv("DISCORD_TOKEN", "a.b.c")
    # These are for a process of the bot's own.
    monkeypatch.setattr(live, "on_sigterm", lambda stop: None)
    monkeypatch.setattr(live, "start_logging", lambda token: None)
    monkeypatch.setattr(live, "gc", SimpleNamespace(freeze=lambda: None))
    yield
    await runner.cleanup()


async def output_of(command):
    result = await asyncio.to_thread(CliRunner().invoke, app, [command], catch_exceptions=False)
    return result.output


@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_the_cure_is_named(command):
    output = await output_of(command)
    assert "does not trust Discord's certificate" in output
    assert "Install Certificates.command" in output
    assert "Check the connection" not in output


@pytest.mark.parametrize("command", ["run", "doctor"])
async def test_on_macos_the_keychain_decides(command, certificate, monkeypatch):
    keychain = SimpleNamespace(SSLContext=lambda _: ssl.create_default_context(cafile=certificate))
    monkeypatch.setitem(sys.modules, "truststore", keychain)
    monkeypatch.setattr(certificates, "sys", SimpleNamespace(platform="darwin"))
    assert "Discord rejected the token" in await output_of(command)
