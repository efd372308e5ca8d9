"""`/server`, and what each of its settings does."""

import pytest

from bot.tables.model import game_setup, options
from tests.bot.club.club import all_said, deny, finish, private_channel, tags_of
from tests.bot.club.test_finding import invites


def sent_to(server, channel):
    path = f"/channels/{channel.id}/messages"
    return [r.json for r in server.env.http_requests if (r.method, r.path) == ("POST", path)]


async def test_it_is_for_managers(server, ann, boss):
    assert "server" in boss.member.available_commands(server.channel)
    await ann.types("open")
    for press in ("server:0:0:0:", "server_set:0:0:0:home_id", "server_default:0:0:0:pace"):
        assert "Manage Server" in (await ann.sends_press(press)).content
    await boss.types("server")
    for press in ("server_set:0:0:0:template", "server_default:0:0:0:nothing"):
        assert "do not know" in (await boss.sends_press(press)).content
    assert server.sql("SELECT * FROM servers") == []


async def test_a_forum_post_is_tagged_open_playing_and_finished(server, forum, ann, bob):
    reply = await ann.types("game new")
    (post,) = forum.threads
    assert reply.content == f"Your lobby is open in <#{post.id}>."
    assert not server.messages
    assert tags_of(server, post) == ["Open"]
    await bob.types("game join", post)
    await ann.types("game start", post)
    assert tags_of(server, post) == ["Playing"]
    await finish(server, post, ann, bob)
    assert tags_of(server, post) == ["Finished"]
    await bob.presses("Rematch", on=post.last_message)
    assert tags_of(server, post) == ["Open"]


async def test_a_home_channel_gives_each_game_a_thread(server, boss, ann, bob):
    await boss.types("server")
    await boss.points_at("Home", server.channel)
    for player in (ann, bob):
        await player.types("game new")
    assert [one.name for one in server.channel.threads] == [
        "Anachrony with ann",
        "Anachrony with bob",
    ]
    await boss.points_at("Home")
    await ann.types("game new")
    assert "who is in?" in server.latest.content


async def test_a_game_in_a_private_channel_stays_there_and_is_not_announced(
    server, forum, results, ann, bob
):
    secret = private_channel(server, ann, bob)
    await server.start_game(ann, bob, channel=secret)
    await finish(server, secret, ann, bob)
    assert not forum.threads
    assert not results.history()


async def test_results_are_posted_once_with_no_ping(server, results, ann, bob):
    await server.start_game(ann, bob)
    server.env.inject_error("POST", f"/channels/{results.id}/messages", status=503, times=1)
    await finish(server, server.channel, bob, ann)
    await server.restart()
    await server.waits(60, rounds=2)
    (message,) = results.history()
    assert message.content.startswith("🏁 **Game over** · 1st **bob**")
    assert "**bob** 1605 (+105)" in message.content
    assert f"<#{server.channel.id}>" in message.content


async def test_the_role_is_pinged_once_for_a_lobby_that_anyone_may_join(server, boss, ann, bob):
    role = server.guild.create_role("Players", mentionable=True)
    await boss.types("server")
    await boss.points_at("ping", role)
    assert "In 2 minutes I ping" in (await ann.types("game new")).content
    assert "<@&" not in all_said(server.channel)
    await server.waits(150, rounds=3)
    (ping,) = [body for body in sent_to(server, server.channel) if "<@&" in body["content"]]
    assert ping["allowed_mentions"] == {"roles": [role.id], "parse": []}

    others = [server.guild.create_text_channel(name) for name in ("again", "solo")]
    await ann.types("game new", others[0])
    await bob.types("game new", others[1], solo="normal")
    await server.waits(150, rounds=3)
    assert all("<@&" not in all_said(channel) for channel in others)


async def test_everyone_is_no_role_to_ping(server, boss):
    await boss.types("server")
    reply = await boss.sends_press("server_set:0:0:0:ping_role_id", str(server.guild.id))
    assert "not everyone" in reply.content


async def test_a_new_lobby_takes_the_default_options_and_language(server, boss, ann):
    await boss.types("server")
    await boss.presses("Default options…")
    await boss.selects("guardians", "casual")
    assert "Nothing was changed" in (await boss.selects("planned-experiments")).content
    for value in ("de", "slow", "at_3"):
        await boss.selects(value)
    await server.restart()
    await ann.types("game new")
    table = await server.table()
    assert game_setup.chosen(table) == ["guardians"]
    found = [
        one.of(table) for one in (options.CASUAL, options.LANGUAGE, options.PACE, options.STARTS_AT)
    ]
    assert found == [True, "de", "slow", 3]

    solo = server.guild.create_text_channel("solo")
    await ann.types("game new", solo, solo="normal")
    assert options.PACE.of(await server.table(solo)) == "none"


@pytest.mark.parametrize(
    ("permission", "name"),
    [("send_messages", "Send Messages"), ("send_messages_in_threads", "Send Messages in Threads")],
)
async def test_without_a_permission_in_the_home_a_lobby_opens_here(
    server, boss, forum, ann, permission, name
):
    await deny(server, forum, permission)
    assert f"I lack **{name}**" in (await boss.types("server")).content
    assert f"I lack **{name}**" in (await ann.types("game new")).content
    assert "who is in?" in server.latest.content


async def test_without_manage_channels_only_the_tags_are_missing(server, boss, ann):
    forum = server.guild.create_forum_channel("games")
    await deny(server, forum, "manage_channels")
    await boss.types("server")
    assert "give me **Manage Channels**" in (await boss.points_at("Home", forum)).content
    await ann.types("game new")
    assert "who is in?" in all_said(forum.threads[0])


async def test_a_closed_results_channel_holds_up_nothing(server, boss, results, ann, bob):
    await deny(server, results, "send_messages")
    assert "I lack **Send Messages** there" in (await boss.types("server")).content
    await server.start_game(ann, bob)
    await finish(server, server.channel, ann, bob)
    assert "Game over" in server.latest.content
    assert server.sql("SELECT * FROM bulletins WHERE kind = 'over'") == []


async def test_a_deleted_home_is_named(server, boss, forum, ann):
    server.env.backend.delete_channel(forum.id)
    await server.env.settle()
    assert "is gone" in (await boss.types("server")).content
    assert "is gone" in (await ann.types("game new")).content
    assert "who is in?" in server.latest.content


async def test_a_result_stays_out_of_a_channel_that_other_people_are_let_into(
    server, boss, ann, bob
):
    secret, desk = private_channel(server, ann, bob), private_channel(server, boss)
    await boss.types("server")
    await boss.points_at("results", desk)
    await server.start_game(ann, bob, channel=secret)
    await finish(server, secret, ann, bob)
    assert not desk.history()


async def test_the_role_hears_of_a_league_but_not_of_a_lobby_by_invitation(server, boss, ann, bob):
    role = server.guild.create_role("Players", mentionable=True)
    await boss.types("server")
    await boss.points_at("ping", role)
    await ann.types("game new")
    await invites(ann, bob)
    await server.waits(150, rounds=3)
    assert "<@&" not in all_said(server.channel)
    await boss.types("league")
    await boss.presses("Open sign-ups here")
    assert sent_to(server, server.channel)[-1]["allowed_mentions"]["roles"] == [role.id]
