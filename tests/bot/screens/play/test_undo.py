"""Taking moves back, freely and by consent."""

from bot.screens.kit.press import Press
from tests.bot.driver import custom_id, labels, menu_options, words
from tests.bot.stale import presses_late, selects_late

# Their first Leaders ask nothing at Power up.
PATHS = ("harmony", "progress", "salvation")
# The First Player's first roll of the icon die shows the wildcard.
WILDCARD_SEED = 8


async def seated(server, *players, phase):
    """The players in turn order."""
    await server.start_game(*players, paths=PATHS)
    await server.play_until(phase)
    return [server.players[seat.user_id] for seat in (await server.table()).seats]


async def places(player, space, worker="scientist"):
    reply = await player.types("place", space=space, worker=worker)
    assert not reply.content.startswith("⚠️")
    return reply


async def position(server):
    return (await server.table()).snapshot


async def changes_nothing(server, press):
    before = server.stored(), len(server.messages)
    reply = await press
    assert (server.stored(), len(server.messages)) == before
    return reply.content


async def test_a_turn_is_taken_back_freely_until_another_player_moves(server, ann, bob, cy):
    first, second = await seated(server, ann, bob, phase="power_up")
    unpowered = await position(server)
    await first.picks("power:5", on=await first.types("play"))
    await first.presses("Undo")
    assert await position(server) == unpowered
    await server.play_until("action_rounds")
    start, posted = await position(server), len(server.messages)

    # Half made, it goes as quietly as it came.
    await places(first, "mine gold")
    assert "Taken back" in (await first.types("undo")).content
    assert (await position(server), len(server.messages)) == (start, posted)

    await places(first, "purify")
    undo = custom_id(first.panel, "Undo")
    assert "Undo" not in labels(await second.types("play"))
    assert "another seat" in await changes_nothing(server, second.sends_press(undo))
    assert "no seat" in await changes_nothing(server, cy.sends_press(undo, on=server.latest))
    await server.restart()
    assert "Your turn" in (await first.presses("Undo")).content
    assert await position(server) == start
    assert f"back to before a move by **{first.name}**" in server.latest.content
    assert len(server.latest.attachments) == 1
    assert server.pings()[-1] == []
    assert "moved on" in await changes_nothing(server, first.sends_press(undo))
    log = words(await second.types("log"))
    assert f"**{first.name}** takes back a move" in log
    assert "Purify" not in log

    # Even half a move by the next player stands in the way, until they step back out of it.
    await places(first, "purify")
    await places(second, "mine gold", "engineer")
    assert "Another player has moved" in await changes_nothing(server, first.types("undo"))
    await second.presses("Back")
    await second.presses("Back")
    await first.types("undo")
    assert await position(server) == start
    assert "moved on" in await changes_nothing(server, second.picks("place:purify"))
    assert "rolled or revealed" in await changes_nothing(server, first.types("undo"))


async def test_only_the_part_after_a_roll_is_free_and_the_dice_fall_alike(server, seed, ann, bob):
    seed(WILDCARD_SEED)
    first, second = await seated(server, ann, bob, phase="action_rounds")
    start = await position(server)
    await places(first, "research_1")
    assert "wildcard" in (await first.picks("set:circle")).content
    rolled = await position(server)
    assert not {"Undo", "Back"} & set(labels(first.panel))
    await first.picks("take:circle/society")
    assert "wildcard" in (await first.presses("Undo")).content
    assert await position(server) == rolled

    assert "rolled or revealed" in await changes_nothing(server, first.types("undo"))
    await first.presses("Ask to undo my last move")
    assert "would come up again" in server.latest.content
    await second.presses("Allow the undo", on=server.latest)
    assert await position(server) == start
    await places(first, "research_1")
    await first.picks("set:circle")
    assert await position(server) == rolled


async def test_further_back_needs_everyones_consent_before_the_next_move(server, ann, bob, cy):
    first, second, third = await seated(server, ann, bob, cy, phase="action_rounds")
    onlooker = server.person("di")
    start = await position(server)
    await places(first, "purify")
    await places(second, "purify")

    async def asks():
        await first.types("undo")
        await first.presses("Ask to undo my last move")
        return server.latest

    offer = await first.types("undo")
    assert [option["label"] for option in menu_options(offer)] == [
        "Era 1, before: sends a Scientist to Purify Water · gains 4 Water",
        "Era 1, before: does not warp",
        "Era 1, before: powers up 3 Exosuits · gains 3 Water",
        "Era 1, before: is led by Shepherd Caratacus",
    ]
    ask = Press.parse(custom_id(offer, "Ask to undo my last move"))
    for move in ("1", "999", "-1", "x"):
        forged = Press(ask.verb, ask.game, ask.seat, ask.prompt, move).custom_id
        await changes_nothing(server, first.sends_press(forged))

    refused = await asks()
    assert server.pings()[-1] == [second, third]
    assert refused.content.count("Purify") == 2
    await changes_nothing(server, first.sends_press(ask.custom_id))
    await second.presses("Allow the undo", on=refused)
    await third.presses("Refuse", on=refused)
    assert f"**{third.name}** refused the undo" in server.latest.content
    assert "lapsed" in await changes_nothing(
        server, presses_late(third, "Allow the undo", on=refused)
    )

    lapsed = await asks()
    await second.presses("Allow the undo", on=lapsed)
    assert "asks to undo" in (await third.types("play")).content
    await places(third, "purify")
    assert "lapsed" in await changes_nothing(
        server, presses_late(third, "Allow the undo", on=lapsed)
    )

    agreed = await asks()
    await changes_nothing(server, first.presses("Allow the undo", on=agreed))
    assert "no seat" in await changes_nothing(server, onlooker.presses("Allow the undo", on=agreed))
    await third.presses("Allow the undo", on=agreed)
    again = await changes_nothing(server, third.presses("Allow the undo", on=agreed))
    assert f"needs a yes from **{second.name}**." in again
    await server.restart()
    await second.presses("Allow the undo", on=agreed)
    assert await position(server) == start
    assert server.pings()[-1] == [first]
    await changes_nothing(server, presses_late(second, "Allow the undo", on=agreed))

    asked = f"↩️ **{first.name}** asks to undo."
    assert words(await onlooker.types("log")).splitlines()[-6:] == [
        asked,
        f"↩️ **{third.name}** refuses the undo.",
        asked,
        f"↩️ The undo that **{first.name}** asked for lapses.",
        asked,
        f"↩️ **{first.name}** takes the game back to here, with everyone's consent.",
    ]


async def test_a_computers_turn_goes_back_with_ones_own_and_comes_again(server, ann):
    await ann.types("game new", path="harmony")
    await ann.presses("Add computer", on=server.latest)
    await ann.types("game start")
    await server.play_until("action_rounds")
    free = []
    for worker in ("scientist", "scientist", "engineer"):
        before = await position(server)
        await places(ann, "purify", worker)
        after, story = await position(server), server.latest.content
        assert story.count(" sends ") == 2
        free.append("Undo" in labels(ann.panel))
        await ann.types("undo")
        if not free[-1]:
            assert "The computers do not mind" in ann.panel.content
            await ann.presses("Undo my last move")
        assert await position(server) == before
        await server.restart()
        await places(ann, "purify", worker)
        assert (await position(server), server.latest.content) == (after, story)
    assert free == [False, True, True]


async def test_undoing_past_a_warp_discards_the_picks_and_tells_their_owners(server, ann, bob, cy):
    first, second, last = await seated(server, ann, bob, cy, phase="power_up")
    for player in (first, second):
        await player.types("powerup", exosuits="3")
    unpowered = await position(server)
    discarded = "Your sealed pick was discarded"

    # A pick of one's own is never mistaken for the turn before it, and a queued one is its owner's.
    await first.types("queue", move="warp:neutronium")
    await last.types("powerup", exosuits="3")
    await last.selects("uranium")
    assert "press Play to change it" in await changes_nothing(server, last.types("undo"))
    await last.presses("Ask to undo the move before")
    vote = server.latest
    for player in (first, second):
        await player.presses("Allow the undo", on=vote)
    assert await position(server) == unpowered
    assert [discarded in p.dms[-1].content for p in (first, second, last)] == [True, False, True]
    assert "Nothing is queued" in (await first.types("queue")).content

    # Another's pick is a move, though nobody is shown it.
    await last.types("powerup", exosuits="3")
    old_dm = second.dms[-1]
    await second.selects("neutronium", on=old_dm)
    second.closes_dms()
    assert "Another player has moved" in (await last.types("undo")).content
    await last.presses("Ask to undo my last move")
    vote = server.latest
    for player in (first, second):
        await player.presses("Allow the undo", on=vote)
    assert await position(server) == unpowered
    assert discarded in (await second.types("play")).content
    await last.types("powerup", exosuits="3")
    assert "moved on" in await changes_nothing(server, selects_late(second, "gold", on=old_dm))
    assert "Saved" not in (await second.types("play")).content
    public = [*server.messages[3:], await last.types("log")]
    assert not [m.content for m in public if "warps in" in m.content or "discard" in m.content]

    # Once revealed, the whole Warp is played again.
    opened = await position(server)
    await first.types("warp", first="gold")
    await second.types("warp", first="water")
    await last.types("warp", first="none")
    assert "rolled or revealed" in (await first.types("undo")).content
    await first.presses("Ask to undo my last move")
    vote, dms = server.latest, len(last.dms)
    for player in (last, second):
        await player.presses("Allow the undo", on=vote)
    assert await position(server) == opened
    letter, question = last.dms[dms:]
    assert discarded in letter.content
    assert "Saved: **Gold**" in (await last.selects("gold", on=question)).content
    assert discarded in second.panel.content


async def test_an_undo_while_the_channel_cannot_be_reached(server, ann, bob):
    first, second = await seated(server, ann, bob, phase="action_rounds")
    posted = len(server.messages)
    path = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", path, status=503, times=None)
    await places(first, "purify")
    await places(second, "mine gold", "engineer")
    await second.presses("Titanium")
    await second.presses("Undo")
    await places(second, "purify", "engineer")
    await server.restart()
    server.env.backend.faults.clear()
    await server.waits(3600, rounds=2)

    turn, undone, replayed = (words(message) for message in server.messages[posted : posted + 3])
    assert f"**{first.name}** sends a Scientist to Purify" in turn
    assert "**Undo.**" in undone
    assert f"**{second.name}** sends an Engineer to Purify" in replayed
    # The turn that was undone is told only as that.
    lines = [line for message in server.messages[posted:] for line in message.content.splitlines()]
    assert [line[:4] for line in lines if "Mine" in line] == ["> ~~"]
    assert server.sql("SELECT * FROM outbox") == []
