"""A game whose channel is deleted, or closed to the bot."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.backend.serializers import guild_create_payload
from simcord.builders import ChannelHandle

from bot.chat.delivery.lost_channels import GRACE_SECONDS, KEPT_SECONDS
from bot.store.rows import DAY
from tests.bot.driver import labels, words

MEMBER = 1


def told(player):
    return [dm for dm in player.dms if "`/game move`" in dm.content]


def sends(server, channel=None):
    path = f"/channels/{(channel or server.channel).id}/messages"
    return sum((r.method, r.path) == ("POST", path) for r in server.env.http_requests)


def deny(server, **permissions):
    backend, denied = server.env.backend, discord.Permissions(**permissions).value
    backend.set_overwrite(server.channel.id, Overwrite(backend.bot_user.id, MEMBER, deny=denied))


async def waits(server, seconds):
    await server.waits(seconds, rounds=1)
    await server.env.advance_time(10)


async def purifies(player, worker):
    await player.types_in_dm("place", space="purify", worker=worker)


async def test_a_game_whose_channel_is_deleted_goes_on_by_dm_until_it_is_moved(server, turn):
    mover, other = turn
    server.env.backend.delete_channel(server.channel.id)
    await server.env.settle()
    assert "deleted" in mover.dms[-1].content
    assert labels(other.dms[-1]) == ["Play"]

    await purifies(mover, "scientist")
    assert "Purify Water" in other.dms[-1].content
    assert "Pass" in labels(other.dms[-1])
    assert not other.dms[-1].flags.silent
    await server.restart()
    for _ in range(2):
        reminded = len(other.dms)
        await waits(server, DAY)
        (reminder,) = other.dms[reminded:]
        assert "still waiting" in reminder.content

    await mover.types_in_dm("game end")
    assert "End the game" in labels(other.dms[-1])
    assert (mover.dms[-1].flags.silent, other.dms[-1].flags.silent) == (True, False)
    await other.presses("Keep playing", on=other.dms[-1])
    assert [len(told(player)) for player in turn] == [1, 1]
    assert server.sql("SELECT * FROM outbox") == []

    server.channel = server.guild.create_text_channel("new")
    await other.types("game move")
    await mover.types("play")
    dms = len(mover.dms)
    await other.types("place", space="purify", worker="engineer")
    assert server.pings()[-1] == [mover]
    assert len(mover.dms) == dms


async def test_the_end_of_a_game_without_a_channel_is_told_by_dm(server, turn):
    mover, other = turn
    path = f"/channels/{server.channel.id}/messages"
    # As if it had been deleted while the bot was down, so that no event tells of it.
    server.env.inject_error("POST", path, status=404, code=10003, times=None)
    server.env.inject_error("POST", f"/channels/{other.user.dm_channel.id}/*", status=503)
    await mover.types("game end")
    await waits(server, 60)
    assert [len(told(player)) for player in turn] == [1, 1]
    await other.presses("End the game", on=other.dms[-1])
    assert "ended the game early" in mover.dms[-1].content
    assert server.sql("SELECT * FROM outbox") == []
    assert server.sql("SELECT * FROM messages WHERE topic GLOB 'dm_channel*'") == []


async def test_permissions_taken_away_and_given_back(server, turn):
    mover, other = turn
    posted, dms = len(server.messages), len(other.dms)
    deny(server, attach_files=True)
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await mover.types("place", space="purify", worker="scientist")
    assert not server.latest.attachments
    assert server.pings()[-1] == [other]

    deny(server, send_messages=True)
    await purifies(other, "engineer")
    await waits(server, GRACE_SECONDS - 30)
    assert not told(mover)
    await waits(server, 30)
    assert "Pass" in labels(mover.dms[-1])
    await mover.picks("pass", on=mover.dms[-1])
    assert [len(told(player)) for player in turn] == [1, 1]
    assert len(other.dms) == dms + 2

    server.env.backend.delete_overwrite(server.channel.id, server.env.backend.bot_user.id)
    await server.env.advance_time(20)
    _, second, third = map(words, server.messages[posted:])
    assert "Engineer" in second
    assert "passes" in third
    assert server.sql("SELECT * FROM messages WHERE topic = 'lost'") == []


@pytest.mark.parametrize(("status", "code"), [(400, 50083), (403, 160005)])
async def test_a_thread_that_stays_locked_is_given_up(server, ann, bob, status, code):
    backend = server.env.backend
    thread = backend.create_thread(server.channel.id, "game", ann.id)
    server.channel = ChannelHandle(server.env, server.guild, thread)
    await ann.types("game new")
    await bob.types("game join")
    server.env.inject_error("*", f"/channels/{thread.id}/*", status=status, code=code, times=None)
    await ann.types("game start")
    await waits(server, GRACE_SECONDS)
    assert [len(told(player)) for player in (ann, bob)] == [1, 1]
    assert server.sql("SELECT * FROM outbox")
    await waits(server, KEPT_SECONDS)
    assert server.sql("SELECT * FROM outbox") == []


async def test_the_bot_removed_and_invited_again(server, turn):
    mover, other = turn
    env, guild = server.env, server.guild
    path = f"/channels/{server.channel.id}/messages"
    env.inject_error("POST", path, status=403, code=50001, times=None)
    await mover.types("place", space="purify", worker="scientist")
    env.backend.emit("GUILD_DELETE", {"id": str(guild.id)})
    env.inject_error("POST", "/channels/*/messages", status=403, code=50278, times=None)
    for _ in range(4):
        await waits(server, GRACE_SECONDS)
    assert sends(server, other.user.dm_channel) == len(other.dms) + 1

    env.backend.faults.clear()
    joined = guild_create_payload(env.backend, env.backend.get_guild(guild.id))
    # With this field discord.py takes it for a server that is back from an outage.
    del joined["unavailable"]
    env.backend.emit("GUILD_CREATE", joined)
    await env.advance_time(30)
    turn_message, late_ping = server.messages[-2:]
    assert "Purify Water" in turn_message.content
    assert "It is your move" in late_ping.content
    assert server.pings()[-1] == [other]
    assert server.sql("SELECT * FROM people WHERE dm_refused_at") == []


async def test_a_player_who_has_left_the_server_holds_up_no_message(server, ann, bob):
    path = f"/channels/{bob.user.dm_channel.id}/messages"
    server.env.inject_error("POST", path, status=403, code=50278, times=None)
    await server.start_game(ann, bob)
    await server.play_until("warp")
    assert "I cannot DM **bob**" in server.latest.content
    server.guild.remove_member(bob.member)
    server.env.backend.delete_channel(server.channel.id)
    await server.env.settle()
    assert len(told(ann)) == 1
    assert sends(server, bob.user.dm_channel) == 1
