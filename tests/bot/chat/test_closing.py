"""A message whose question has been answered shows what happened, and stops asking."""

import asyncio

import pytest

from bot.chat.delivery.transport import Transport
from tests.bot.chat.test_reminders import DAY
from tests.bot.driver import controls, words


def now(server, message):
    return next(one for one in server.messages if one.id == message.id)


def closed(message):
    assert not controls(message)
    assert not message.attachments
    assert "?" not in words(message)
    return words(message)


async def test_a_warp_dm_follows_a_pick_that_is_made_elsewhere(server, at_warp, ann, bob, cy):
    await ann.types("warp", first="gold")
    assert "Saved: **Gold**" in closed(ann.dms[-1])
    await ann.types("warp", first="uranium")
    assert "Uranium" in closed(ann.dms[-1])
    assert "Uranium" not in words(server.latest)
    assert controls(bob.dms[-1])

    await bob.picks("warp:titanium", on=bob.dms[-1])
    assert "Any later choice replaces it" in words(bob.dms[-1])
    await server.restart()
    reply = await cy.picks("warp:none", on=cy.dms[-1])
    for player in (ann, bob):
        assert "Everyone has chosen" in closed(player.dms[-1])
        assert "Uranium" in closed(player.dms[-1])
    # The reply to the last pick is a panel, and stays one.
    assert cy.dms[-1].content == reply.content
    assert controls(cy.dms[-1])
    assert server.sql("SELECT * FROM messages WHERE topic LIKE '%asks%'") == []


async def test_and_any_other_end_of_its_question(server, at_warp, ann, bob, cy):
    await cy.types("game caretaker")
    assert "whoever plays the seat now" in closed(cy.dms[-1])
    assert "powers up 3 Exosuits" in (await ann.types("undo")).content
    assert "An undo has taken" in closed(bob.dms[0])
    await server.play_until("warp")
    for player in (ann, bob, cy):
        await player.types("game end")
    assert "ended early" in closed(bob.dms[-1])


async def test_a_request_to_undo_shows_how_it_came_out(server, turn):
    first, second = turn
    await first.types("place", space="purify", worker="scientist")
    await second.types("place", space="purify", worker="engineer")

    async def asks():
        await first.types("undo")
        await first.presses("Ask to undo my last move")
        return server.latest

    request = await asks()
    await second.presses("Refuse", on=request)
    assert closed(now(server, request)).endswith(f"**{second.name}** refused.")

    request = await asks()
    assert "is withdrawn" in (await first.presses("Withdraw the request")).content
    assert "was withdrawn" in closed(now(server, request))
    assert server.latest.content == f"**{first.name}** has withdrawn the request to undo."
    log = words(await first.types("log"))
    assert f"**{first.name}** withdraws the request" in log
    assert f"**{first.name}** refuses" not in log

    request = await asks()
    await first.types("place", space="mine gold")
    assert "lapsed" in closed(now(server, request))

    await first.presses("Back")
    request = await asks()
    reply = await second.presses("Allow the undo", on=request)
    assert "agreed" in closed(now(server, request))
    for message in (reply, server.latest):
        assert f"~~**{first.name}** sends a Scientist to Purify Water" in words(message)
        assert f"~~**{second.name}** sends an Engineer to Purify Water" in words(message)


async def test_so_do_votes_offers_and_requests_to_end(server, ann, bob, cy):
    await server.start_game(ann, bob, cy)
    await server.play_until("power_up")
    absent = await server.to_move()
    asker, voter = (player for player in (ann, bob, cy) if player is not absent)
    await server.waits(8 * DAY)

    async def asks(command, **options):
        await asker.types(command, **options)
        return server.latest

    vote = await asks("game substitute", seat=absent.name)
    await voter.presses("Keep waiting", on=vote)
    assert "stays with its player" in closed(now(server, vote))
    vote = await asks("game substitute", seat=absent.name)
    await voter.presses("Hand it over", on=vote)
    assert "agreed" in closed(now(server, vote))
    offer = server.latest
    await server.person("di").presses("Take the seat", on=offer)
    assert "**di** has it now" in closed(now(server, offer))

    request = await asks("game end")
    await voter.presses("Keep playing", on=request)
    assert f"**{voter.name}** refused" in closed(now(server, request))
    pause = await asks("game pause")
    await voter.presses("Resume", on=pause)
    assert closed(now(server, pause)) == pause.content

    offer, request = await asks("game substitute"), await asks("game end")
    for player in list(server.players.values()):
        await player.types("game end")
    assert "agreed" in closed(now(server, request))
    assert "The game is over" in closed(now(server, offer))


@pytest.mark.parametrize("fault", ["refused", "hanging"])
async def test_an_edit_holds_up_nothing(server, turn, monkeypatch, fault):
    mover, other = turn
    if fault == "refused":
        server.env.inject_error("PATCH", "/channels/*", status=400, code=30046, times=None)
    else:
        monkeypatch.setattr(Transport, "close", lambda *_: asyncio.sleep(DAY))
    await other.types("game end")
    await mover.presses("Keep playing", on=server.latest)
    await mover.types("place", space="purify", worker="scientist")
    assert "Purify Water" in server.latest.content


async def test_a_drafts_dm_is_closed_too(server, ann, bob):
    await ann.types("game new")
    await bob.types("game join")
    await ann.selects("endgame_draft", on=await ann.types("game options"))
    await ann.types("game start")
    while len(ann.dms) < 2:
        player = await server.to_move()
        await player.types("choose", option=(await server.view_of(player)).options()[0])
    for player in (ann, bob):
        earlier, present = player.dms
        assert "Everyone has chosen" in closed(earlier)
        assert controls(present)
