"""A game is ended only with its players' yes, after their silence, or by a moderator."""

import pytest

from bot.tables.play import computers
from bot.tables.service import Tables
from tests.bot.chat.test_reminders import Phone
from tests.bot.consent.onlooking import Calendar, Inbox, dms_of, is_playing, manager, purifies
from tests.bot.driver import labels, words


async def test_someone_who_is_playing_must_agree(server, ann, bob):
    await server.start_game(ann, bob)
    await server.play_until("power_up")
    asker = await server.to_move()
    rival = bob if asker is ann else ann
    await asker.types("powerup", exosuits="3")
    await asker.types("choose", option="skip")
    await asker.types("game end")
    calendar, channel = Calendar(server), Inbox(server.channel)
    await server.play_until("warp")
    await rival.types("warp", first="gold")
    assert len(channel.new("wants to keep playing")) == 1

    await calendar.turns_to(6, 7)
    assert f"still need a yes from **{rival.name}**" in (await asker.types("game end")).content
    assert await is_playing(server)


async def test_a_move_is_a_no_from_someone_who_has_named_an_heir(server, turn, cy):
    rival, asker = turn
    await rival.types("game substitute", player=cy.member)
    await asker.types("game end")
    calendar = Calendar(server)
    await purifies(rival)
    await calendar.turns_to(6, 7)
    await asker.types("game end")
    assert await is_playing(server)


@pytest.mark.parametrize("has_caretaker", [False, True])
async def test_silence_ends_a_game_only_after_a_warning(server, turn, has_caretaker):
    asker, rival = turn
    if has_caretaker:
        await rival.types("game caretaker")
    await asker.types("game end")
    calendar, dms = Calendar(server), dms_of(rival)

    await calendar.turns_to(6, 6.9)
    (warning,) = dms.new()
    assert f"asked to end it early. From {calendar.date(7)}" in warning.content
    assert labels(warning) == ["Play", "Keep playing"]
    assert (
        f"goes ahead without it from {calendar.date(7)}" in (await asker.types("game end")).content
    )
    assert await is_playing(server)

    await calendar.turns_to(7)
    assert "Ended" in (await asker.types("game end")).content
    assert labels(dms.now(warning)) == []
    assert "Not everyone answered in time" in dms.now(warning).content


async def test_someone_who_is_away_is_told_at_once_that_their_silence_ended_it(server, turn):
    away, asker = turn
    reply = await away.types("settings", away_until="in 19 days")
    assert "A request to end or to undo comes by DM" in reply.content
    calendar = Calendar(server)
    await calendar.turns_to(1)
    assert f"without it from {calendar.date(7)}" in (await asker.types("game end")).content
    await calendar.turns_to(6, 7)
    dms, phone = dms_of(away), Phone(away)
    await asker.types("game end")
    (told,) = dms.new()
    assert "After 7 days without word from you, the others ended your game" in told.content
    assert phone.rang() == []


async def test_a_newcomers_silence_counts_from_when_they_sat_down(server, turn, cy):
    leaver, asker = turn
    await leaver.types("game substitute", player=cy.member)
    await asker.types("game end")
    calendar = Calendar(server)
    await calendar.turns_to(6, 6.5)
    await cy.types("game join")
    dms = dms_of(cy)

    await calendar.turns_to(7, 12.6, 13.4)
    assert "still need a yes from **cy**" in (await asker.types("game end")).content
    assert "only they can" in (await asker.types("game substitute", seat="cy")).content
    assert len(dms.new("end the game without you")) == 1
    await calendar.turns_to(13.6)
    assert "Ended" in (await asker.types("game end")).content


async def test_a_request_to_end_does_not_ripen_in_a_pause(server, turn):
    asker, _rival = turn
    await asker.types("game pause")
    assert "does not count while the game is paused" in (await asker.types("game end")).content
    await Calendar(server).turns_to(30)
    await asker.types("game end")
    await asker.presses("Resume")
    await asker.types("game end")
    assert await is_playing(server)


async def test_a_manager_is_asked_first(server, turn):
    mod, channel = manager(server, "mod"), Inbox(server.channel)
    question = await mod.types("game end")
    assert "Nothing has happened yet" in question.content
    assert await is_playing(server)
    assert channel.new() == []

    await mod.presses("End their game")
    (ended,) = channel.new()
    assert "**mod** ended the game early" in ended.content
    assert set(server.pings()[-1]) == set(turn)


@pytest.mark.parametrize("how", ["stays", "leaves", "erases", "leaves and erases"])
async def test_a_manager_who_has_played_has_only_a_players_say(server, bob, cy, how):
    mod = manager(server, "mod")
    await server.start_game(mod, bob)
    if "leaves" in how:
        await mod.types("game leave")
        await cy.types("game join")
    if "erases" in how:
        await mod.sends_press("my_data:0:0:0:erase")

    reply = await mod.types("game end")
    assert ("still need a yes" if how == "stays" else "no seat") in reply.content
    await mod.sends_press(f"end_as_moderator:{(await server.table()).id}:0:0:")
    assert await is_playing(server)


async def test_after_an_erasure_a_manager_can_still_clear_away_a_dead_game(server, turn):
    _mover, other = turn
    mod = manager(server, "mod")
    await other.sends_press("my_data:0:0:0:erase")
    await Calendar(server).turns_to(14)
    await mod.presses("End their game", on=await mod.types("game end"))
    assert not await is_playing(server)


async def test_a_game_that_is_ended_among_computers_turns_tells_its_last_moves(
    server, ann, monkeypatch
):
    await ann.types("game new", path="harmony")
    for _ in range(2):
        await ann.presses("Add computer", on=server.latest)
    await ann.types("game start")
    await server.play_until("action_rounds")
    take_turn = Tables._take_computers_turn

    async def only_one_turn(game_id):
        monkeypatch.setattr(computers.Computers, "wake", lambda *_arguments: None)
        await take_turn(tables, game_id)
        return False

    tables, channel = server.env.bot.services.tables, Inbox(server.channel)
    monkeypatch.setattr(tables.computers, "_take_turn", only_one_turn)
    await ann.types("pass")
    await ann.presses("Pass anyway")
    assert (await server.table()).row.run
    assert channel.new() == []

    await ann.types("game end")
    last_moves, ended = channel.new()
    assert words(last_moves).startswith("The last moves before the game was ended:")
    assert "**ann** passes" in words(last_moves)
    assert words(last_moves).count(" sends ") == 1
    assert "ended the game early" in ended.content
