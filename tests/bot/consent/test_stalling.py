"""Nobody can hold a game still for ever against the others."""

from tests.bot.consent.onlooking import Calendar, Inbox, dms_of, purifies
from tests.bot.driver import labels


async def steps_in(server, rival, staller):
    """Has a computer take the staller's turn, by the button on the rival's panel."""
    await rival.presses(f"Computer for {staller.name}", on=await rival.types("play"))
    assert await server.to_move() is not staller


async def test_pausing_is_not_moving(server, turn):
    staller, rival = turn
    calendar = Calendar(server)
    await calendar.turns_to(6)
    await staller.types("game pause")
    await rival.types("game resume")
    assert "pause again only a day after" in (await staller.types("game pause")).content
    await calendar.turns_to(7.1)
    assert "Paused" in (await staller.types("game pause")).content
    assert "on offer" in (await rival.types("game substitute", seat=staller.name)).content


async def test_whoever_paused_is_told_when_another_resumes(turn):
    mover, other = turn
    await other.types("game pause")
    dms = dms_of(other)
    await mover.types("game resume")
    (told,) = dms.new()
    assert "has ended your pause" in told.content


async def test_ending_ones_own_pause_bars_nobody(turn):
    mover, _other = turn
    await mover.types("game pause")
    await mover.types("game resume")
    assert "Paused" in (await mover.types("game pause")).content


async def test_answering_without_moving_holds_a_turn_for_twice_the_absence(server, turn):
    staller, rival = turn
    calendar, dms, channel = Calendar(server), dms_of(staller), Inbox(server.channel)
    for day in (5, 10):
        await calendar.turns_to(day)
        await rival.types("game end")
        await staller.presses("Keep playing", on=server.latest)
    await calendar.turns_to(13, 13.9)
    (warning,) = dms.new()
    assert f"From {calendar.date(14)} the others can have a computer" in warning.content
    assert not any("Computer for" in label for label in labels(await rival.types("play")))

    await calendar.turns_to(14)
    (notice,) = channel.new("⏳")
    await rival.presses(f"Computer for {staller.name}", on=notice)
    assert await server.to_move() is rival
    (afterwards,) = dms.new()
    assert "a computer plays for you" in afterwards.content
    await staller.presses("Take my seat back", on=afterwards)
    assert "that undo is not free" in (await staller.types("undo")).content


async def test_making_a_turn_and_taking_it_back_starts_no_clock_anew(server, turn):
    staller, rival = turn
    calendar = Calendar(server)
    for day in (5, 10, 13.5):
        await calendar.turns_to(day)
        await purifies(staller)
        await staller.types("undo")
    await calendar.turns_to(14.1)
    await steps_in(server, rival, staller)


async def test_nor_does_passing_the_seat_to_and_fro(server, turn, cy):
    staller, rival = turn
    calendar = Calendar(server)
    for day, giver, taker in [(1, staller, cy), (6, cy, staller), (11, staller, cy)]:
        await calendar.turns_to(day)
        await giver.types("game substitute", player=taker.member)
        await taker.types("game join")
    await calendar.turns_to(14.9)
    assert "Computer for cy" not in labels(await rival.types("play"))
    await calendar.turns_to(15.1)
    await steps_in(server, rival, cy)


async def test_a_third_player_cannot_veto_for_ever(server, three):
    absent, asker, friend = three
    calendar, dms, channel = Calendar(server), dms_of(absent), Inbox(server.channel)
    for day in (7, 10):
        await calendar.turns_to(day - 1, day)
        await asker.types("game substitute", seat=absent.name)
        await friend.presses("Keep waiting", on=server.latest)
    dms.new()
    channel.new()

    await calendar.turns_to(13, 14, 15)
    (warning,) = dms.new()
    assert "can have a computer take this turn" in warning.content
    assert "hand over your seat" not in warning.content
    (notice,) = channel.new("⏳")
    await asker.presses(f"Computer for {absent.name}", on=notice)
    table = await server.table()
    seat = table.seats[table.seat_of(absent.id)]
    assert (seat.has_caretaker, seat.offered) == (True, False)
    assert await server.to_move() is not absent


async def test_whoever_would_leave_only_computers_is_told_to_come_back_first(server, turn):
    staller, rival = turn
    await rival.types("game caretaker")
    await Calendar(server).turns_to(6, 14)
    assert labels(staller.dms[-1]) == ["Play"]
    reply = await rival.presses(f"Computer for {staller.name}", on=await rival.types("play"))
    assert "`/game join` takes it back" in reply.content
