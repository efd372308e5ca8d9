import discord

from tests.bot.driver import custom_id, labels
from tests.bot.stale import presses_late

WEEK = 7 * 24 * 3600


async def status(server):
    return (await server.table()).row.status


async def test_a_manager_is_asked_first_and_then_ends_a_game(server, turn):
    mover, _ = turn
    await mover.types("play")
    role = server.guild.create_role("mods", permissions=discord.Permissions(manage_channels=True))
    mod, before = server.person("mod", roles=[role]), server.stored()
    question = await mod.types("game end")
    assert "cannot be undone" in question.content
    assert server.stored() == before
    forged = custom_id(question, "End their game")
    assert "no seat" in (await server.person("di").sends_press(forged, on=server.latest)).content
    await mod.presses("End their game")
    assert "**mod** ended the game" in server.latest.content
    assert "game is over" in (await mover.presses("Pass")).content
    assert "ended early" in (await mover.types("play")).content
    assert "lobby is open" in (await mover.types("game new")).content


async def test_players_end_a_game_only_if_all_agree(server, at_warp, ann, bob, cy):
    assert "no seat" in (await server.person("di").types("game end")).content
    await ann.types("game end")
    assert set(server.pings()[-1]) == {bob, cy}
    vote = server.latest
    await bob.presses("End the game", on=vote)
    assert await status(server) == "playing"
    await cy.types("game end")
    assert await status(server) == "ended"


async def test_a_refusal_or_another_players_turn_closes_the_vote(server, turn):
    mover, other = turn
    await other.types("game end")
    await mover.presses("Keep playing", on=server.latest)
    assert "game goes on" in server.latest.content
    await other.types("game end")
    vote = server.latest
    await mover.types("place", space="purify", worker="engineer")
    assert "wants to keep playing" in server.messages[-2].content
    assert "Nobody is asking" in (await presses_late(mover, "End the game", on=vote)).content
    assert await status(server) == "playing"


async def test_no_vote_waits_for_someone_a_week_late_with_their_move(server, turn):
    _, other = turn
    server.sql("UPDATE seats SET waiting_since = waiting_since - ?", WEEK)
    await other.types("game end")
    assert await status(server) == "ended"


async def test_whoever_answers_a_vote_is_not_absent(server, turn):
    mover, other = turn
    server.sql("UPDATE seats SET waiting_since = waiting_since - ?", WEEK - 10)
    await other.types("game end")
    await mover.presses("Keep playing", on=server.latest)
    await server.env.advance_time(20)
    await other.types("game end")
    assert await status(server) == "playing"


async def test_a_request_to_end_outlasts_the_askers_own_turn(server, turn):
    mover, other = turn
    await mover.types("game end")
    vote = server.latest
    await mover.types("place", space="purify", worker="engineer")
    await other.presses("End the game", on=vote)
    assert await status(server) == "ended"


async def test_a_game_can_be_ended_from_dms(server, turn):
    for player in turn:
        await player.types_in_dm("game end")
    assert await status(server) == "ended"


async def test_managing_one_channel_ends_no_game_in_another(server, ann):
    role = server.guild.create_role("mods", permissions=discord.Permissions(manage_channels=True))
    mod = server.person("mod", roles=[role])
    await server.start_game(ann, mod)
    await mod.types("game end", server.guild.create_text_channel("other"), game="table")
    assert await status(server) == "playing"


async def test_no_vote_waits_for_an_answer_longer_than_a_week(server, turn):
    mover, _ = turn
    await mover.types("game end")
    await server.waits(WEEK)
    await mover.types("game end")
    assert await status(server) == "ended"


async def test_leaving_offers_the_seat(server, turn, cy):
    mover, other = turn
    await mover.types("play")
    old_panel = mover.panel
    await mover.types("game leave")
    offer = server.latest
    assert labels(offer) == ["Take the seat", "Let a computer play it"]
    assert "already have a seat" in (await other.presses("Take the seat", on=offer)).content
    assert "Your turn" in (await cy.presses("Take the seat", on=offer)).content
    assert "no seat" in (await mover.presses("Pass", on=old_panel)).content
    assert (
        "changed hands" in (await presses_late(other, "Let a computer play it", on=offer)).content
    )
    await cy.types("place", space="purify", worker="engineer")
    assert "**cy** sends an Engineer" in server.latest.content


async def test_a_leaver_can_come_back(server, turn, cy):
    mover, _ = turn
    await mover.types("game leave")
    assert "Your turn" in (await mover.types("game join")).content
    assert "already started" in (await cy.types("game join")).content


async def test_a_computer_takes_a_left_seat_and_moves(server, turn):
    mover, other = turn
    await mover.types("game leave")
    offer = server.latest
    assert "who stays" in (await mover.presses("Let a computer play it", on=offer)).content
    assert "Your turn" in (await other.presses("Let a computer play it", on=offer)).content
    assert server.latest.content.splitlines()[1].startswith("**Computer 1** sends")


async def test_a_computer_takes_a_seat_in_the_middle_of_a_warp(server, at_warp, ann, bob, cy):
    await ann.types("warp", first="gold")
    await bob.types("game leave")
    await ann.presses("Let a computer play it", on=server.latest)
    await cy.presses("No Warp", on=cy.dms[-1])
    assert "**ann** warps in Gold" in server.latest.content
