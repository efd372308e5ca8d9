import pytest

from tests.bot.wire.host import Host
from tests.bot.wire.loopback import Discord


@pytest.fixture
async def discord():
    """It refuses connections until the test lets it listen."""
    loopback = Discord()
    yield loopback
    await loopback.close()


@pytest.fixture
async def host(discord, tmp_path):
    machine = Host(discord, tmp_path / "games.sqlite3")
    await machine.install()
    yield machine
    if machine.running:
        machine.kill()
