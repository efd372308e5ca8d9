"""Discord works out a message's mentions anew at an edit, so each edit must keep them."""


def mentioned(server, message):
    (now,) = [one for one in server.messages if one.id == message.id]
    return {user.id for user in now.mentions}


async def warp_without_dms(server, *players):
    for player in players:
        player.closes_dms()
    await server.start_game(*players)
    await server.play_until("warp")
    return server.latest


async def test_those_who_have_yet_to_pick_stay_mentioned(server, ann, bob, cy):
    call = await warp_without_dms(server, ann, bob, cy)
    # Ann has only just moved, so she needs no ping.
    assert mentioned(server, call) == {bob.id, cy.id}
    await ann.types("choose", option="warp:none")
    assert mentioned(server, call) == {bob.id, cy.id}
    await cy.types("choose", option="warp:none")
    assert mentioned(server, call) == {bob.id}


async def test_an_edit_mentions_nobody_who_was_resting(server, ann, bob, cy):
    await cy.types("settings", snooze="5h")
    call = await warp_without_dms(server, ann, bob, cy)
    assert mentioned(server, call) == {bob.id}
    await ann.types("choose", option="warp:none")
    assert mentioned(server, call) == {bob.id}


async def test_a_turn_that_loses_its_picture_keeps_its_mention(server, turn):
    mover, other = turn
    await mover.types("game options")
    await mover.selects("latest")
    await mover.types("place", space="purify", worker="scientist")
    call = server.latest
    assert call.attachments
    await other.types("place", space="purify", worker="engineer")
    assert not server.messages[-2].attachments
    assert mentioned(server, call) == {other.id}


async def test_a_notice_that_loses_its_buttons_keeps_its_mentions(server, turn):
    mover, other = turn
    await mover.types("game pause")
    notice = server.latest
    before = mentioned(server, notice)
    await other.presses("Resume", on=notice)
    (edit,) = [r for r in server.env.http_requests if r.path.endswith(f"/messages/{notice.id}")]
    assert edit.json == {"components": []}
    assert mentioned(server, notice) == before
