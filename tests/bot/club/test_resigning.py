"""`/game resign`."""

from tests.bot.club.club import all_said, finish
from tests.bot.driver import labels
from tests.bot.screens.account.test_privacy import erases, traces


async def resigns(player):
    await player.types("game resign")
    return await player.presses("Resign")


async def test_it_asks_first_and_ends_a_game_of_two(server, turn):
    mover, rival = turn
    before = server.stored()
    asked = await mover.types("game resign")
    assert "the game is over" in asked.content
    assert "counts for your rating" in asked.content
    assert server.stored() == before

    await mover.presses("Resign")
    lines = server.latest.content.splitlines()
    assert lines[0].startswith(f"🏁 **Game over** · 1st <@{rival.id}>")
    assert f"**{rival.name}** 1605 (+105)" in lines[1]
    assert lines[2] == f"🏳️ **{mover.name}** has resigned."
    assert "Rematch" in labels(server.latest)
    assert "1 game, 1 win" in (await rival.types("stats", player=rival.member)).content
    assert "The game is over" in (await rival.types("play")).content
    assert "with the seed" in (await rival.types("game export")).content


async def test_with_three_a_computer_plays_on_and_there_is_no_way_back(
    server, at_warp, ann, bob, cy
):
    await resigns(ann)
    assert "**ann** has resigned, and a computer plays on" in all_said(server.channel)
    assert "already started" in (await ann.types("game join")).content
    assert "in no game" in (await ann.types("games")).content
    await finish(server, server.channel, cy, bob)
    assert "3rd **ann \\(resigned\\)**" in server.latest.content
    assert "1 game, 0 wins" in (await bob.types("stats", player=ann.member)).content
    await bob.presses("Rematch", on=server.latest)
    assert len((await server.table()).seats) == 2


async def test_the_last_one_standing_wins(server, at_warp, ann, bob, cy):
    await resigns(ann)
    await resigns(bob)
    assert server.latest.content.startswith(f"🏁 **Game over** · 1st <@{cy.id}>")
    assert server.latest.content.count("3rd") == 2


async def test_a_solo_player_loses(server, ann):
    await ann.types("game new", solo="normal")
    await ann.types("game start")
    await resigns(ann)
    assert f"2nd <@{ann.id}>" in server.latest.content
    assert "Ratings" not in server.latest.content


async def test_caretakers_do_not_finish_the_game_unseen(server, at_warp, ann, bob, cy):
    for player in (ann, bob):
        await player.types("game caretaker")
    await resigns(cy)
    assert (await server.table()).paused


async def test_only_a_player_in_a_running_game_can(server, ann, bob, cy):
    await ann.types("game new")
    assert "not started" in (await ann.types("game resign")).content
    await bob.types("game join")
    await ann.types("game start")
    assert "no seat" in (await cy.sends_press("resign:1:0:0:", on=server.latest)).content


async def test_an_erasure_takes_the_name_off_a_resigned_seat(server, ann, bob):
    zoe = server.person("zoltana")
    await server.start_game(zoe, ann, bob)
    await resigns(zoe)
    await erases(zoe)
    await finish(server, server.channel, ann, bob)
    await server.restart()
    assert traces(server, zoe) == {}
    assert "3rd **Someone**" in server.latest.content
