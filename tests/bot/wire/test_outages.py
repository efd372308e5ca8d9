"""One process through every kind of trouble on the wire, since starting it is the slow part."""

import asyncio
from random import Random

from tests.bot.wire.loopback import no_answer, rate_limit, reset, status
from tests.bot.wire.party import Party

A_DAY = 24 * 3600


def sends_to(discord, channel):
    return discord.requests.count(("POST", f"/channels/{channel}/messages"))


async def comes_online_after_the_network(host, discord):
    host.launch("hurry")
    await host.until(lambda: host.log.count("Cannot reach Discord") >= 2)
    discord.fail("GET", "/users/@me", status(503))
    discord.fail("GET", "/gateway", status(503), status(503))
    await discord.listen()
    await host.until(lambda: discord.gateway.online)
    assert not discord.faults
    assert discord.gateway.identifies == 1


async def sends_each_message_once(host, discord):
    # The last two reach Discord, and only their answer is lost.
    faults = (rate_limit(0.1), status(429), status(500), status(503), no_answer, reset)
    parties = [Party(host, channel, Random(1)) for channel in range(1, len(faults) + 1)]
    for party, fault in zip(parties, faults, strict=True):
        await party.act()
        await host.until(lambda party=party: discord.messages[party.channel])
        discord.fail("POST", f"/channels/{party.channel}/messages", fault)
    await asyncio.gather(*(party.start_game() for party in parties))
    await host.until(lambda: not host.sql("SELECT 1 FROM outbox"))
    assert not discord.faults
    assert discord.repeats_dropped >= 2
    for party in parties:
        party.check()
    return parties[0]


async def respects_a_long_rate_limit(host, discord, other):
    limited = Party(host, 9, Random(1))
    discord.fail("POST", "/channels/9/messages", rate_limit(A_DAY))
    await limited.act()
    await host.until(lambda: f"next try in {A_DAY} s" in host.log)
    await limited.start_game()
    await other.act()
    await host.until(lambda: not host.sql("SELECT 1 FROM outbox WHERE game_id = 1"))
    assert sends_to(discord, 9) == 1
    assert host.sql("SELECT count(*) FROM outbox")[0][0] >= 2


async def keeps_a_move_whose_reply_is_reset(host, discord, party):
    discord.fail("PATCH", "/webhooks/*", reset)
    await party.act()
    assert not discord.faults


async def plays_on_in_a_thread_that_went_quiet(host, discord):
    """Discord refuses edits and commands there, so these people pick by DM."""
    party = Party(host, 8, Random(1))
    unsent = "SELECT attempts FROM outbox JOIN games ON games.id = game_id WHERE channel_id = 8"
    await party.start_game()
    await host.until(lambda: not host.sql(unsent))
    party.by_dm = True
    discord.archived.add(8)
    await party.act()
    await host.until(lambda: not host.sql(unsent))
    assert (discord.edits_refused, discord.archived) == (1, {8})

    discord.locked.add(8)
    told = len(discord.messages[8])
    await party.act()
    await host.until(lambda: (0,) not in host.sql(f"{unsent} ORDER BY outbox.id LIMIT 1"))
    assert len(discord.messages[8]) == told

    discord.locked.clear()
    await host.until(lambda: not host.sql(unsent))
    assert (len(discord.messages[8]), discord.archived) == (told + 1, set())
    party.check()


async def resumes_and_starts_anew(host, discord, party):
    gateway = discord.gateway
    gateway.drop(keep_session=True)
    missed = await discord.types(party.people[0], party.channel, "play")
    await host.until(lambda: missed.replies)
    await party.act()
    assert (gateway.identifies, gateway.resumes, len(missed.replies)) == (1, 1, 1)

    gateway.drop(keep_session=False)
    await party.act()
    assert (gateway.identifies, gateway.resumes) == (2, 1)
    assert gateway.heartbeats


async def test_the_bot_outlasts_discords_troubles(host, discord):
    await comes_online_after_the_network(host, discord)
    party = await sends_each_message_once(host, discord)
    await respects_a_long_rate_limit(host, discord, party)
    await keeps_a_move_whose_reply_is_reset(host, discord, party)
    await plays_on_in_a_thread_that_went_quiet(host, discord)
    await resumes_and_starts_anew(host, discord, party)
    await host.until(lambda: not host.sql("SELECT 1 FROM outbox WHERE game_id = 1"))
    party.check()

    discord.gateway.token = "reset by its owner"
    discord.gateway.drop(keep_session=True)
    assert await host.exit_status() == 1
    await host.check_nothing_is_left()
    assert "Discord rejected the token" in host.log
    host.check_log()
