"""`/referee` and `/game create`."""

import pytest

from bot.store.rows import DAY
from tests.bot.club.club import all_said, finish, private_channel
from tests.bot.club.test_clocks import with_a_clock
from tests.bot.driver import controls, labels, menu_options, whole_text
from tests.bot.screens.account.test_privacy import erases, traces


@pytest.fixture
async def ref(server, boss):
    role = server.guild.create_role("Referees")
    await boss.types("server")
    await boss.points_at("Referee", role)
    return server.person("referina", roles=[role])


async def confirms(server, ref, label, told):
    """Checks that nothing has happened yet, presses, and checks that channel and log tell of it."""
    before = server.stored()
    assert "Nothing has happened yet" in ref.panel.content
    assert "Done" in (await ref.presses(label)).content
    assert server.stored() != before
    assert "**referina**" in all_said(server.channel)
    assert f"**referina**, as referee, {told}" in (await ref.types("log")).content


async def test_starting_a_lobby(server, ref, ann, bob):
    await ann.types("game new")
    await bob.types("game join")
    await ref.types("referee")
    await ref.presses("Start…")
    await confirms(server, ref, "Start the game", "starts the game")


async def test_replacing_a_player_with_a_person(server, ref, turn, cy):
    mover, _ = turn
    await ref.types("referee")
    await ref.presses("Replace a player…")
    await ref.presses(mover.name)
    assert "secrets" in (await ref.points_at("person", ref)).content
    assert "counts as last place" in (await ref.points_at("person", cy)).content
    await confirms(server, ref, "Replace them", f"replaces **{mover.name}**")
    assert await server.to_move() is cy
    assert [cy] in server.pings()
    assert "has taken the seat" in all_said(cy.user.dm_channel)
    assert "A referee has given away your seat" in mover.dms[-1].content


async def test_replacing_with_a_computer_but_not_the_last_person(server, ref, turn):
    mover, other = turn
    await ref.types("referee")
    await ref.sends_press(f"referee_do:1:0:0:replace/{mover.id}/0")
    assert await server.to_move() is other
    refused = await ref.sends_press(f"referee_do:1:0:0:replace/{other.id}/0")
    assert "Nobody would be left" in refused.content


async def test_adding_time(server, ref, ann, bob):
    await with_a_clock(server, ann, bob)
    await ref.types("referee")
    for label in ("Add time…", "bob", "3 days"):
        await ref.presses(label)
    await confirms(server, ref, "Add the time", "gives **bob** more time")
    assert "has added 3 days to the clock of **bob**" in server.latest.content
    assert "Your time: **5 days" in (await bob.types("play")).content


async def test_rewinding(server, ref, turn):
    mover, other = turn
    before = (await server.table()).snapshot
    await mover.types("place", space="purify", worker="scientist")
    await other.types("place", space="purify", worker="engineer")
    await ref.types("referee")
    second_latest = menu_options(await ref.presses("Rewind…"))[1]
    assert second_latest["label"].startswith(mover.name)
    assert "Purify Water" in (await ref.selects(second_latest["value"])).content
    await confirms(server, ref, "Rewind", "takes the game back")
    assert (await server.table()).snapshot == before
    assert server.pings()[-1] == [mover]
    assert "referina" not in server.latest.content


async def test_a_rewind_is_refused_once_the_game_has_moved_on(server, ref, turn):
    mover, other = turn
    await mover.types("place", space="purify", worker="scientist")
    await ref.types("referee")
    await ref.selects(menu_options(await ref.presses("Rewind…"))[0]["value"])
    await other.types("place", space="purify", worker="engineer")
    assert "moved on" in (await ref.presses("Rewind")).content


async def test_ending(server, ref, turn):
    await ref.types("referee")
    await ref.presses("End…")
    await confirms(server, ref, "End their game", "ends the game")
    assert server.sql("SELECT * FROM placings") == []


async def test_voiding_from_another_channel(server, ref, results, ann, bob):
    await server.start_game(ann, bob)
    await finish(server, server.channel, ann, bob)
    await ref.types("referee", results)
    await ref.presses("Finished games")
    await ref.selects("1")
    await ref.presses("Void…")
    await confirms(server, ref, "Void the game", "voids the game")
    assert "voided" in results.last_message.content
    assert "Nobody is rated" in (await ann.types("leaderboard")).content
    assert "0 finished, 0 running, 1 ended early" in (await ann.types("stats")).content
    assert "only once" in (await ref.sends_press("referee_do:1:0:0:void")).content


async def test_games_are_listed_by_longest_wait_as_far_as_one_can_see_them(server, ref, ann, bob):
    first, second, chat = (server.guild.create_text_channel(name) for name in ("a", "b", "chat"))
    await server.start_game(ann, bob, channel=private_channel(server, ann, bob))
    for channel in (first, second):
        await server.start_game(ann, bob, channel=channel)
    await server.waits(2 * DAY, rounds=1)
    await server.play_until("power_up", first)
    listing = await ref.types("referee", chat)
    assert [option["value"] for option in menu_options(listing)] == ["3", "2"]
    assert "to move, for 2 days" in listing.content
    assert "no game here" in (await ref.sends_press("referee_do:1:0:0:end")).content


DEEDS = ["end", "void", "start", "close", "rewind/0/0", "time/1/86400", "replace/1/0"]


async def test_no_power_without_the_role_or_in_ones_own_game(server, ref, ann, bob, cy):
    await server.start_game(ann, bob, ref)
    assert "That is for <@&" in (await cy.types("referee")).content
    assert labels(await ref.types("referee")) == ["All games"]
    await ref.types("game resign")
    await ref.presses("Resign")
    before = server.stored()
    for deed in DEEDS:
        for verb in ("referee_ask", "referee_do"):
            assert "That is for" in (await cy.sends_press(f"{verb}:1:0:0:{deed}")).content
            assert "no powers" in (await ref.sends_press(f"{verb}:1:0:0:{deed}")).content
    assert server.stored() == before


async def test_a_referee_sees_the_same_whatever_has_been_picked(server, ref, at_warp, ann):
    async def all_screens():
        seen = [await ref.types("referee")]
        shown = [(whole_text(seen[0]), controls(seen[0]))]
        menu = await ref.presses("Rewind…")
        shown.append((whole_text(menu), controls(menu)))
        asked = await ref.selects(menu_options(menu)[0]["value"])
        return [*shown, (whole_text(asked), controls(asked))]

    await ann.types("warp", first="gold")
    with_gold = await all_screens()
    await ann.types("warp", first="uranium", second="water")
    assert await all_screens() == with_gold


async def test_creating_a_table_for_others(server, ref, ann, bob, cy):
    named = {"first": ann.member, "second": bob.member}
    assert "That is for" in (await cy.types("game create", **named)).content
    assert "twice" in (await ref.types("game create", **named, third=ann.member)).content
    await ref.types("game create", **named, pace="fast")
    assert (await server.table()).seats == []
    assert server.pings()[-1] == [ann, bob]
    invitation = server.latest
    assert "by invitation" in (await cy.presses("Join", on=invitation)).content

    await ann.presses("Join", on=invitation)
    assert f"<@{ref.id}>" in (await ann.types("play")).content
    await ann.types("game leave")
    for player in (ann, bob):
        await player.presses("Join", on=invitation)
    table = await server.table()
    assert {seat.user_id for seat in table.seats} == {ann.id, bob.id}
    assert "Your time: **12 hours" in (await ann.types("play")).content
    assert "End…" in labels(await ref.types("referee"))

    await ref.types("game create", **named)
    assert [thread.name for thread in server.channel.threads] == ["Anachrony table 2"]


async def test_an_erased_referee_leaves_no_name_and_their_lobby_to_its_people(
    server, ref, ann, bob
):
    await ref.types("game create", first=ann.member, second=bob.member)
    await ann.types("game join")
    other = server.guild.create_text_channel("other")
    await server.start_game(ann, bob, channel=other)
    await ref.sends_press("referee_do:2:0:0:end")
    await erases(ref)
    await server.restart()
    assert traces(server, ref) == {}
    assert (await server.table()).row.author_id == ann.id


async def test_a_rated_result_from_a_private_channel_can_be_voided(server, ref, ann, bob):
    secret = private_channel(server, ann, bob)
    await server.start_game(ann, bob, channel=secret)
    await bob.types("game resign", secret)
    await bob.presses("Resign")
    await ref.types("referee")
    screens = [await ref.presses("Finished games")]
    assert "A private channel · 🏁 **Game over** · 1st **ann**" in screens[0].content
    assert "secret" not in str(controls(screens[0]))
    await ref.selects("1")
    assert str(secret.id) not in ref.panel.content + (await ref.presses("Void…")).content
    await ref.presses("Void the game")
    assert server.sql("SELECT * FROM placings") == []


async def test_an_erasure_does_not_shield_a_result(server, ref, ann, bob, cy):
    await server.start_game(ann, bob, cy)
    for loser in (bob, cy):
        await loser.types("game resign")
        await loser.presses("Resign")
        await erases(loser)
    assert "Void…" in labels(await ref.types("referee"))


async def test_a_referee_can_end_a_pause(server, ref, turn):
    await turn[0].types("game pause")
    await ref.types("game resume")
    assert not (await server.table()).paused
