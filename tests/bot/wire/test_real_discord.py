"""Where Discord is stricter than simcord. One process meets it all, since starting it is slow."""

from random import Random

from bot.screens.kit.press import Press
from render.pictures import EMOJI
from tests.bot.wire.loopback import (
    APPLICATION,
    DM_OFFSET,
    FOREIGN_CHANNEL,
    GROUP_CHAT,
    rate_limit,
    status,
)
from tests.bot.wire.party import Party

ANN, BOB = 71, 72


async def reply_to(host, asking):
    interaction = await asking
    return (await host.until(lambda: interaction.replies))[-1]


def is_taken(host, channel):
    query = "SELECT 1 FROM games WHERE channel_id = ? AND status IN ('lobby', 'playing')"
    return bool(host.sql(query, channel))


async def opens_threads_while_the_allowance_lasts(host, discord):
    def press(channel):
        return reply_to(host, discord.presses(ANN, channel, Press("thread").custom_id))

    for number in (5000, 5001):
        assert await press(20) == f"Your lobby is open in <#{number}>."
        assert len(discord.messages[number]) == 1

    discord.limits.routes["POST threads"] = (1, 300)
    assert "is open in" in await press(21)
    assert "another thread here only in " in await press(21)
    assert discord.requests.count(("POST", "/channels/21/threads")) == 1

    discord.fail("POST", "/channels/22/threads", status(400, code=160006), rate_limit(120))
    assert "did not let me open a thread" in await press(22)
    assert "only in 2 minutes" in await press(22)


async def asks_to_be_mentioned_in_a_private_thread(host, discord):
    discord.starts_private_thread(30)
    assert "Mention me" in await reply_to(host, discord.types(ANN, 30, "game new"))
    assert ("POST", "/channels/30/messages") not in discord.requests
    assert not is_taken(host, 30)

    # The bot has heard of this one, and has been removed since.
    await discord.mentions_bot(30)
    discord.closed_to_bot.add(30)
    assert "Mention me" in await reply_to(host, discord.types(ANN, 30, "game new"))
    assert not is_taken(host, 30)

    await discord.mentions_bot(30)
    assert "Your lobby is open" in await reply_to(host, discord.types(ANN, 30, "game new"))
    assert len(discord.messages[30]) == 1


async def reports_any_lobby_that_is_refused(host, discord):
    for fault, cause in [
        (status(400, code=200000), "AutoMod"),
        (status(403, code=200000), "AutoMod"),
        (status(403, code=160005), "is locked"),
        (status(403, code=50013), "check my permissions"),
        (status(404, code=10003), "use another channel"),
    ]:
        discord.fail("POST", "/channels/40/messages", fault)
        assert cause in await reply_to(host, discord.types(BOB, 40, "game new"))
        assert not is_taken(host, 40)
    assert not discord.messages[40] + discord.messages[BOB + DM_OFFSET]


async def reports_a_lobby_that_is_late(host, discord):
    discord.fail("POST", "/channels/41/messages", status(503))
    assert "holding up" in await reply_to(host, discord.types(BOB, 41, "game new"))
    await host.until(lambda: discord.messages[41])

    discord.fail("POST", "/channels/42/messages", status(503), status(403, code=50001))
    assert "holding up" in await reply_to(host, discord.types(BOB, 42, "game new"))
    (dm,) = await host.until(lambda: discord.messages[BOB + DM_OFFSET])
    assert "table-42" in dm["content"] and "I have closed it" in dm["content"]
    assert not is_taken(host, 42)


async def keeps_its_commands_to_where_it_can_post(host, discord):
    for command in discord.commands:
        places = (1, ANN + DM_OFFSET, GROUP_CHAT, FOREIGN_CHANNEL)
        offered = [discord.is_offered(command["name"], place) for place in places]
        in_dms = command["name"] not in ("open", "server", "leaderboard", "league", "referee")
        assert offered == [True, in_dms, False, False]
    # Someone's app may still show the commands of an older release.
    assert "in this chat" in await reply_to(host, discord.types(ANN, GROUP_CHAT, "game new"))
    reply = await reply_to(host, discord.types(ANN, FOREIGN_CHANNEL, "game new"))
    assert "not a member of this server" in reply
    assert f"client_id={APPLICATION}" in reply
    assert not is_taken(host, GROUP_CHAT) and not is_taken(host, FOREIGN_CHANNEL)


async def keeps_the_others_mentioned_after_a_pick(host, discord):
    party = Party(host, 5, Random(1), people=3)
    for person in party.people:
        closed = status(403, code=50007)
        discord.fail("POST", f"/channels/{person + DM_OFFSET}/messages", closed)
    await party.start_game()
    await host.until(lambda: not host.sql("SELECT 1 FROM outbox"))
    message = discord.messages[5][-1]
    called = {int(one["id"]) for one in message["mentions"]}
    assert called == set(party.people[1:])
    await party.act()
    await host.until(lambda: not host.sql("SELECT 1 FROM outbox"))
    ((picked,),) = host.sql("SELECT user_id FROM moves WHERE user_id NOT NULL AND number > 0")
    assert {int(one["id"]) for one in message["mentions"]} == called - {picked}
    return party


async def moves_no_game_to_where_it_cannot_post(host, discord, party):
    ((game,),) = host.sql("SELECT id FROM games WHERE channel_id = ?", party.channel)
    discord.starts_private_thread(31)
    for place, cause in [(31, "Mention me"), (FOREIGN_CHANNEL, "not a member")]:
        asking = discord.types(party.people[0], place, "game move", game=str(game))
        assert cause in await reply_to(host, asking)


async def test_the_bot_gets_along_with_discord_as_it_is(host, discord):
    await discord.listen()
    host.launch("hurry")
    await host.until(lambda: len(discord.emoji) == len(EMOJI) and "Online as" in host.log)
    await opens_threads_while_the_allowance_lasts(host, discord)
    await asks_to_be_mentioned_in_a_private_thread(host, discord)
    await reports_any_lobby_that_is_refused(host, discord)
    await reports_a_lobby_that_is_late(host, discord)
    await keeps_its_commands_to_where_it_can_post(host, discord)
    party = await keeps_the_others_mentioned_after_a_pick(host, discord)
    await moves_no_game_to_where_it_cannot_post(host, discord, party)
    assert "without icons" not in host.log
    host.check_log()
