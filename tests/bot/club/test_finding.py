"""`/open`, lobbies that start by themselves or are by invitation, and wishes."""

from bot.store.rows import DAY
from bot.tables.model.options import PACE
from tests.bot.club.club import all_said, allow_all, deny, private_channel, tags_of
from tests.bot.driver import labels, whole_text
from tests.bot.screens.account.test_privacy import erases, traces


async def sets(host, value, channel=None):
    await host.types("game options", channel)
    return await host.selects(value)


async def invites(host, *people):
    await host.types("game options")
    await host.presses("More options…")
    return await host.points_at("Admit only", *people)


async def wishes(player, players=2, pace="none", channel=None):
    await player.types("open", channel)
    return await player.sends_press(f"wish:0:0:0:{players}/{pace}")


async def test_a_newcomer_sees_the_lobbies_from_anywhere_and_joins(server, ann, bob, cy):
    second, chat = (server.guild.create_text_channel(name) for name in ("second", "chat"))
    await ann.types("game new")
    await sets(ann, "guardians")
    await sets(ann, "fast")
    await server.start_game(bob, ann, channel=second)

    listing = (await cy.types("open", chat)).content
    assert f"**1** · <#{server.channel.id}> · 1 of 4 seats · **ann**" in listing
    assert "Fast clock: 12 hours, plus 4 hours for each turn · Guardians" in listing
    assert f"**1 game to watch**\n👁️ <#{second.id}>" in listing
    assert f"/{server.channel.id}" in (await cy.presses("Join lobby 1")).content
    assert (await server.table()).seat_of(cy.id) == 1
    assert "Join lobby 1" not in labels(await cy.types("open", chat))
    assert "Join lobby 1" in labels(await bob.types("game join", chat))


async def test_what_one_cannot_see_or_join_is_not_listed(server, ann, bob, cy):
    secret = private_channel(server, ann, bob)
    await ann.types("game new", secret)
    await ann.types("game new", solo="normal")
    assert "**1 open lobby**" in (await bob.types("open")).content
    assert "No lobby is open" in (await cy.types("open")).content
    assert "no game here" in (await cy.sends_press("join_listed:1:0:0:")).content
    await server.is_down_for(7 * DAY)
    assert "No lobby is open" in (await bob.types("open")).content


async def test_many_lobbies_come_in_pages(server, ann, bob):
    for number in range(7):
        await ann.types("game new", server.guild.create_text_channel(f"t{number}"))
    assert labels(await bob.types("open"))[:5] == [f"Join lobby {n}" for n in range(1, 6)]
    assert labels(await bob.presses("Page 2 of 2 ▸"))[:3] == [
        "Join lobby 6",
        "Join lobby 7",
        "Find me a game",
    ]


async def test_a_lobby_whose_channel_is_deleted_is_closed(server, ann, bob):
    other = server.guild.create_text_channel("other")
    await ann.types("game new", other)
    server.env.backend.delete_channel(other.id)
    await server.env.settle()
    assert server.sql("SELECT status FROM games") == [("ended",)]


async def test_a_lobby_starts_by_itself_at_its_count(server, ann, bob, cy):
    await ann.types("game new")
    await sets(ann, "at_3")
    await bob.types("game join")
    assert "2 of 3 seats taken. It starts when all are" in server.latest.content
    await server.restart()
    assert "the game is on" in (await cy.presses("Join", on=server.latest)).content
    assert (await server.table()).row.status == "playing"


async def test_only_the_invited_can_join(server, ann, bob, cy):
    await ann.types("game new")
    await invites(ann, bob)
    assert server.pings()[-1] == [bob]
    assert f"By invitation: <@{bob.id}>" in server.messages[0].content
    for press in (lambda: cy.types("game join"), lambda: cy.types("game join", path="progress")):
        assert "by invitation" in (await press()).content
    assert "No lobby" in (await cy.types("open")).content
    await bob.presses("Join", on=server.latest)

    await invites(ann)
    assert "You are in" in (await cy.types("game join")).content
    assert "host" in (await bob.sends_press("invite:1:0:0:")).content


async def test_an_erased_guest_leaves_the_lobby_closed_to_others(server, ann, cy):
    zoe = server.person("zoltana")
    await ann.types("game new")
    await invites(ann, zoe)
    await erases(zoe)
    await server.restart()
    assert traces(server, zoe) == {}
    assert "by invitation" in (await cy.types("game join")).content


async def test_those_who_want_the_same_get_a_thread_and_a_game(server, ann, bob, cy):
    di = server.person("di")
    await ann.types("open")
    await ann.presses("Find me a game")
    await ann.selects("3/none")
    await ann.selects("3/slow")
    assert "1 of 3 so far" in (await ann.presses("Look for this game")).content
    await wishes(di, 3, "fast")
    await wishes(bob, 3, "slow", server.guild.create_text_channel("chat"))
    await server.restart()
    assert "2 people are looking for: 3 players · Slow" in (await cy.types("open")).content

    # The terms that are closest to a game are the ones on offer.
    await cy.presses("Find me a game")
    assert "found you a game" in (await cy.presses("Look for this game")).content
    (thread,) = server.channel.threads
    table = await server.table(thread)
    assert {seat.user_id for seat in table.seats} == {ann.id, bob.id, cy.id}
    assert (table.row.status, PACE.of(table)) == ("playing", "slow")
    assert all(f"<@{one.id}>" in thread.history()[0].content for one in (ann, bob, cy))
    assert server.sql("SELECT name FROM wishes") == [("di",)]


async def test_a_wish_can_be_withdrawn_and_lapses(server, ann, bob, cy):
    await wishes(ann)
    await ann.presses("Stop looking")
    await wishes(bob)
    await wishes(bob)
    await server.waits(3 * DAY, rounds=2)
    assert "1 of 2 so far" in (await wishes(cy)).content
    assert "has lapsed" in (await bob.presses("Stop looking")).content
    assert not server.channel.threads


async def test_a_match_waits_out_discords_trouble(server, forum, ann, bob):
    server.env.inject_error("POST", "/channels/*/threads", status=503, times=1)
    await wishes(ann)
    assert "keep trying" in (await wishes(bob)).content
    await server.waits(60, rounds=2)
    (post,) = forum.threads
    assert tags_of(server, post) == ["Playing"]
    assert "this is your table" in all_said(post)


async def test_a_wish_is_refused_with_the_missing_permission(server, ann):
    await deny(server, server.channel, "create_public_threads")
    assert "I lack **Create Public Threads**" in (await wishes(ann)).content
    await allow_all(server, server.channel)
    assert "so far" in (await wishes(ann)).content


async def test_a_wish_in_a_private_channel_meets_only_those_who_see_it(server, ann, bob, cy):
    secret = private_channel(server, ann, bob)
    await wishes(ann, channel=secret)
    assert "looking" not in whole_text(await cy.types("open"))
    assert "1 of 2 so far" in (await wishes(cy)).content
    assert "found you a game" in (await wishes(bob, channel=secret)).content
    assert len(secret.threads) == 1


async def test_an_erasure_ends_a_wish(server, ann):
    zoe = server.person("zoltana")
    await wishes(zoe)
    await erases(zoe)
    assert "1 of 2 so far" in (await wishes(ann)).content


async def test_a_variant_for_two_keeps_no_larger_table_from_starting(server, boss, ann, bob, cy):
    await boss.types("server")
    await boss.presses("Default options…")
    await boss.selects("tough_council")
    assert "Nothing was changed" in (await boss.selects("at_3")).content
    for player in (ann, bob, cy):
        await wishes(player, 3)
    assert not (await server.table(server.channel.threads[0])).view().setup.tough_council

    await ann.types("game new")
    assert "Nothing was changed" in (await sets(ann, "at_3")).content
