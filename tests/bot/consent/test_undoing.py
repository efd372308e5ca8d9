"""Nothing that a person did is taken back without their yes, or their silence."""

from tests.bot.consent.onlooking import Calendar, Inbox, dms_of, purifies
from tests.bot.driver import labels, menu_options

ASK = "Ask to undo my last move"


async def head(server):
    return (await server.table()).row.head


async def asks_to_undo(turn):
    """Both take a turn, and the first, who is to move again, asks to go back before theirs."""
    asker, rival = turn
    await purifies(asker)
    await purifies(rival, "engineer")
    return await asker.presses(ASK, on=await asker.types("undo"))


async def test_no_undo_is_free_past_a_rivals_queued_move(server, ann, bob):
    await server.start_game(ann, bob)
    await server.play_until("power_up")
    first = await server.to_move()
    rival = bob if first is ann else ann
    await rival.types("queue", move="powerup 5")
    await first.types("powerup", exosuits="2")
    panel = await first.types("choose", option="skip")
    assert f"**{rival.name}** 5" in panel.content
    assert "Undo" not in labels(panel)

    before = await head(server)
    assert "that undo is not free" in (await first.types("undo")).content
    await first.presses(ASK)
    assert server.pings()[-1] == [rival]
    await rival.presses("Refuse", on=server.latest)
    assert await head(server) == before


async def test_a_player_with_a_caretaker_is_asked_about_their_turns(server, turn):
    asker, rival = turn
    await purifies(asker)
    await purifies(rival, "engineer")
    await rival.types("game caretaker")
    before = await head(server)

    further = await asker.types("undo")
    assert "a yes from every other player" in further.content
    await asker.selects(menu_options(further)[-1]["value"])
    assert f"still needs a yes from **{rival.name}** (caretaker)" in asker.panel.content
    assert (await head(server), server.pings()[-1]) == (before, [rival])
    await rival.presses("Allow the undo", on=server.latest)
    assert (await server.table()).view().position.state.phase == "setup"


async def test_an_undo_goes_ahead_after_a_warning_and_the_tables_absence(server, turn):
    asker, rival = turn
    reply = await asks_to_undo(turn)
    assert "After 7 days of silence, `/undo` lets you go ahead" in reply.content
    calendar, dms, before = Calendar(server), dms_of(rival), await head(server)

    await calendar.turns_to(5.9)
    assert dms.new() == []
    await calendar.turns_to(6, 6.9)
    (warning,) = dms.new()
    assert f"asked to allow an undo. From {calendar.date(7)}" in warning.content
    assert labels(warning) == ["Play", "Refuse the undo"]
    await asker.presses(ASK, on=await asker.types("undo"))
    assert await head(server) == before

    await calendar.turns_to(7)
    assert "it can go ahead" in (await asker.types("undo")).content
    assert await head(server) == before
    assert "Taken back" in (await asker.presses("Go ahead with the undo")).content
    assert await head(server) < before
    (afterwards,) = dms.new()
    assert "left a request to undo unanswered" in afterwards.content
    assert labels(dms.now(warning)) == []


async def test_the_warning_of_an_undo_can_refuse_it(server, turn):
    asker, rival = turn
    await asks_to_undo(turn)
    calendar, channel = Calendar(server), Inbox(server.channel)
    await calendar.turns_to(6)
    await rival.presses("Refuse the undo", on=rival.dms[-1])
    assert len(channel.new("refused the undo")) == 1
    await calendar.turns_to(7)
    assert ASK in labels(await asker.types("undo"))


async def test_being_absent_from_a_turn_is_no_yes_to_an_undo(server, turn):
    absent, asker = turn
    await Calendar(server).turns_to(6, 8)
    before = await head(server)
    await asker.presses(ASK, on=await asker.types("undo"))
    assert f"still needs a yes from **{absent.name}**" in asker.panel.content
    assert await head(server) == before
