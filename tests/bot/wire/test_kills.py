"""kill -9 and SIGTERM in the middle of play.

ANACHRONY_KILLS sets the number of kills in play, and ANACHRONY_KILL_SEEDS=1,2,3 makes a run for
each seed. A seed fixes the games' luck, the people's choices and the plan of kills, though not how
far the bot has come at each.
"""

import asyncio
import os
from collections import Counter
from random import Random

import pytest

from tests.bot.wire.party import Party

KILLS = int(os.environ.get("ANACHRONY_KILLS", "3"))
SEEDS = [int(seed) for seed in os.environ.get("ANACHRONY_KILL_SEEDS", "1").split(",")]
# The moments that a random one seldom hits: Discord has done it, and the bot has not heard.
REQUESTS = (
    ("POST", "/channels/*/messages"),
    ("POST", "/interactions/*"),
    ("PATCH", "/webhooks/*"),
)


async def kill_during(host, method, pattern):
    async def fault(request, carry_out):
        response = await carry_out()
        host.kill()
        return response

    host.discord.fail(method, pattern, fault)
    await host.until(lambda: not host.running)
    assert not host.discord.faults, host.log


async def plays_on(host, parties, moves):
    goal = sum(len(party.moves) for party in parties) + moves
    await host.until(lambda: sum(len(party.moves) for party in parties) >= goal)


async def kill_again_and_again(host, parties, random, forgotten):
    discord = host.discord
    await host.until(lambda: any(key.startswith("warp:") for p in parties for *_, key in p.moves))
    for number in range(KILLS):
        # The first two cut off a message: one whose nonce is remembered, and one forgotten.
        if number < 2 or (number > 2 and random.random() < 0.3):
            await plays_on(host, parties, random.randrange(4))
            await kill_during(host, *(REQUESTS[0] if number < 2 else random.choice(REQUESTS)))
        else:
            await asyncio.sleep(random.uniform(0, 1 if number == 2 else 2))
            assert host.running, host.log
            host.kill()
        if number % 4 == 1:
            forgotten.update(discord.nonces)
            discord.nonces.clear()
        if number % 10 == 9:
            # One more, while it starts and recovers from the last.
            host.launch()
            await asyncio.sleep(random.uniform(1, 4))
            assert host.running, host.log
            host.kill()
        await host.start()
        if number < 2:
            sent = host.sql("SELECT coalesce(max(id), 0) FROM outbox")[0][0]
            await host.until(lambda n=sent: not host.sql("SELECT 1 FROM outbox WHERE id <= ?", n))
    await plays_on(host, parties, 3)


async def stop_in_mid_press(host):
    cut_into = []

    async def fault(request, carry_out):
        response = await carry_out()
        cut_into.append(host.discord.interactions[request.match_info["token"]])
        host.process.terminate()
        return response

    host.discord.fail("POST", "/interactions/*", fault)
    assert await host.exit_status() == 0, host.log[-4000:]
    assert cut_into


@pytest.mark.parametrize("run_seed", SEEDS)
async def test_play_survives_being_killed(host, discord, run_seed):
    print(f"\nTo repeat this run: ANACHRONY_KILLS={KILLS} ANACHRONY_KILL_SEEDS={run_seed}")
    host.seed = run_seed
    random, forgotten = Random(run_seed), set()
    tables = [(2, 0), (2, 1)]
    if KILLS > 3:
        tables.append((1, 2))
    parties = [
        Party(host, channel, Random(f"{run_seed}/{channel}"), people=people, computers=computers)
        for channel, (people, computers) in enumerate(tables, start=1)
    ]
    await discord.listen()
    await host.start()
    async with asyncio.TaskGroup() as group:
        for party in parties:
            group.create_task(party.play())
        await kill_again_and_again(host, parties, random, forgotten)
        await stop_in_mid_press(host)
        for party in parties:
            party.stopping = True

    # With nobody pressing anything, a start alone must finish all that was left.
    await host.start()
    await host.until(lambda: not host.sql("SELECT 1 FROM games WHERE run != 'null'"))
    await host.until(lambda: not host.sql("SELECT 1 FROM outbox"))
    host.process.terminate()
    assert await host.exit_status() == 0

    await host.check_nothing_is_left()
    host.check_log()
    assert host.sql("PRAGMA integrity_check") == [("ok",)]
    for party in parties:
        party.check(forgotten)
    copies = Counter(m["nonce"] for channel in discord.messages.values() for m in channel)
    repeats = copies.total() - len(copies)
    assert discord.repeats_dropped
    assert repeats
    assert discord.gateway.identifies <= host.starts
    assert len({emoji["name"] for emoji in discord.emoji}) == len(discord.emoji)
    figures = {
        "kills": KILLS + KILLS // 10,
        "games finished": len(host.sql("SELECT 1 FROM games WHERE status = 'finished'")),
        "moves by people": sum(len(party.moves) for party in parties),
        "by computers": len(
            host.sql("SELECT 1 FROM moves WHERE seat NOT NULL AND user_id IS NULL")
        ),
        "moves cut short": dict(sum((party.cut_short for party in parties), Counter())),
        "messages": len(copies),
        "repeats that the nonce stopped": discord.repeats_dropped,
        "repeats after it was forgotten": repeats,
    }
    print("\n" + "\n".join(f"{name}: {figure}" for name, figure in figures.items()))
