"""How many requests the bot makes of Discord, in play and when they are refused."""

from collections import Counter

import pytest

from bot.chat.delivery import draining
from bot.chat.session.gateway import Attempts
from bot.store.rows import DAY

EXEMPT = ("/interactions/", "/webhooks/")


def counted(server, since=0):
    """Those that count toward the limit of 50 a second. Icons and commands are a start's."""
    requests = server.env.http_requests[since:]
    return [r for r in requests if not r.path.startswith((*EXEMPT, "/applications/"))]


async def most_per_turn(server, turns):
    most = 0
    for _ in range(turns):
        since, told = len(server.env.http_requests), (await server.table()).row.told_through
        while (await server.table()).row.told_through == told:
            player = await server.to_move()
            await player.types("choose", option=await server.good_move(player))
        most = max(most, len(counted(server, since)))
    return most


async def test_a_turn_takes_at_most_two_requests(server, ann, bob):
    await server.start_game(ann, bob)
    await server.play_until("action_rounds")
    assert await most_per_turn(server, 2) == 1

    await ann.types("game options")
    await ann.selects("latest")
    assert await most_per_turn(server, 2) == 2
    await ann.selects("all", on=await ann.types("game options"))

    for player in (ann, bob):
        await player.types("settings", ping="dm")
    await server.restart()
    assert await most_per_turn(server, 3) == 2


async def test_a_warp_opens_with_a_request_for_each_person_and_one_more(server, at_warp, ann):
    opening = Counter(request.path for request in counted(server)[-7:])
    # A person's DM is opened once in a game.
    assert opening.pop("/users/@me/channels") == 3
    assert list(opening.values()) == [1, 1, 1, 1]
    since = len(server.env.http_requests)
    await ann.types("choose", option="warp:none")
    # Who is missing, and the DM that had asked.
    edited = [(request.method, request.path.split("/")[2]) for request in counted(server, since)]
    assert edited == [("PATCH", str(server.channel.id)), ("PATCH", str(ann.user.dm_channel.id))]


@pytest.mark.parametrize(("status", "code", "most"), [(403, 50013, 2), (401, 0, 1), (429, 0, 1)])
async def test_refusals_cannot_add_up_to_a_ban(server, ann, bob, monkeypatch, status, code, most):
    # Even at two refusals for each try, ten minutes of full rounds stay under half of the ban.
    assert 2 * draining.RETRIES_AT_ONCE * 600 / draining.RETRIES.first < 10_000 / 2
    monkeypatch.setattr(draining, "RETRIES_AT_ONCE", 2)
    channels = [server.guild.create_text_channel(f"table-{number}") for number in range(3)]
    for channel in channels:
        await server.start_game(ann, bob, channel=channel)
    server.env.inject_error("POST", "/channels/*/messages", status=status, code=code, times=None)
    for channel in channels:
        await ann.types("game pause", channel)
    sent = [len(channel.history()) for channel in channels]
    since = len(server.env.http_requests)
    await server.env.advance_time(15)
    assert len(counted(server, since)) == most

    server.env.backend.faults.clear()
    await server.env.advance_time(40)
    assert [len(channel.history()) for channel in channels] == [count + 1 for count in sent]


@pytest.mark.parametrize("failures_between", [0, 1, 3, 7, 8, 20, 10**6])
@pytest.mark.parametrize("lasting", [0, 60, 899, 900])
def test_no_run_of_dropped_connections_uses_up_a_days_logins(lasting, failures_between):
    attempts, elapsed, logins = Attempts(), 0, 0
    while elapsed < DAY:
        lasted = 0 if logins % (failures_between + 1) else lasting
        elapsed += lasted + attempts.pause_after(lasted)
        logins += 1
    assert logins < 800
