"""SIGTERM at every stage of a start. ANACHRONY_STOPS sets how finely the start is divided."""

import asyncio
import os

from tests.bot.wire.loopback import GUILD

STOPS = int(os.environ.get("ANACHRONY_STOPS", "20"))


def keep_busy(discord):
    """Each session begins with commands, and with events that the bot acts on."""
    dispatch = discord.gateway.dispatch
    thread = {"id": "77", "guild_id": str(GUILD), "parent_id": "1", "type": 11}

    async def with_work(name, data):
        await dispatch(name, data)
        for _ in range(4 if name == "READY" else 0):
            await discord.types(10, 1, "games")
            await dispatch("THREAD_DELETE", thread)
            await asyncio.sleep(0.02)

    discord.gateway.dispatch = with_work


async def test_a_stop_is_clean_whenever_it_comes(host, discord):
    keep_busy(discord)
    await discord.listen()
    host.launch("restless", str(STOPS))
    for stops in range(1, STOPS + 3):
        await host.until(lambda n=stops: host.log.count("Stopped") >= n or not host.running)
    assert await host.exit_status() == 0, host.log[-4000:]

    await host.check_nothing_is_left()
    host.check_log()
    assert host.log.count("Stopped") == STOPS + 2
    answered = [asked for asked in discord.interactions.values() if asked.acknowledged]
    assert answered
    assert all(asked.replies for asked in answered)
