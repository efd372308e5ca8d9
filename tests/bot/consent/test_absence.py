"""Whoever is silent is warned before it costs them their seat, and told when it has."""

from tests.bot.chat.test_reminders import DAY, HOUR, Phone
from tests.bot.consent.onlooking import Calendar, Inbox, dms_of, is_playing, purifies
from tests.bot.consent.venue import Venue
from tests.bot.driver import labels
from tests.bot.tables import sitting

WARNING = "can hand over your seat"


async def is_absent(player, rival):
    return f"Replace {player.name}" in labels(await rival.types("play"))


async def test_the_lobby_says_what_the_absence_is(server, ann):
    await ann.types("game new")
    assert "A player who is silent for 7 days can be replaced" in server.latest.content


async def test_the_player_is_warned_and_then_the_table_is_told_once(server, turn):
    mover, other = turn
    calendar, dms, channel = Calendar(server), dms_of(mover), Inbox(server.channel)
    await calendar.turns_to(5.9)
    assert dms.new() == []
    await calendar.turns_to(6, 6.9)
    (warning,) = dms.new()
    assert f"From {calendar.date(7)} the others {WARNING}" in warning.content
    assert not warning.flags.silent
    assert channel.new("No word") == []

    phone = Phone(other)
    await calendar.turns_to(7, 8)
    await server.restart()
    await calendar.turns_to(13, 14, 30)
    (notice,) = channel.new("⏳")
    assert f"No word from **{mover.name}** for 7 days" in notice.content
    assert phone.rang() == [notice]
    assert dms.new() == []
    assert "on offer" in (await other.presses(f"Replace {mover.name}", on=notice)).content


async def test_a_long_break_is_warned_of_when_it_is_set_and_before_and_after_it_costs_the_seat(
    server, turn, cy
):
    away, other = turn
    assert "could lose a seat" not in (await away.types("settings", away_until="in 6 days")).content
    reply = await away.types("settings", away_until="in 19 days")
    assert "you could lose a seat before you are back" in reply.content
    assert "Let a computer play for me" in labels(reply)
    calendar, dms, phone = Calendar(server), dms_of(away), Phone(away)

    await calendar.turns_to(6, 7, 8)
    (warning,) = dms.new()
    assert WARNING in warning.content
    await other.types("game substitute", seat=away.name)
    (offered,) = dms.new()
    assert labels(offered) == ["Take my seat back"]
    await cy.types("game join")
    (taken,) = dms.new()
    assert "went to someone else" in taken.content
    assert labels(dms.now(offered)) == []
    assert phone.rang() == []


async def test_the_caretaker_that_a_long_break_offers_keeps_the_seat(server, turn):
    away, other = turn
    await away.types("settings", away_until="in 19 days")
    await away.presses("Let a computer play for me")
    await purifies(other, "engineer")
    dms = dms_of(away)
    await Calendar(server).turns_to(6, 7, 18)
    assert not await is_absent(away, other)
    assert dms.new() == []


async def test_the_dm_of_an_offer_keeps_the_seat(server, turn):
    absent, other = turn
    await Calendar(server).turns_to(6, 7)
    await other.types("game substitute", seat=absent.name)
    assert "Your turn" in (await absent.presses("Take my seat back", on=absent.dms[-1])).content
    assert "keeps their seat" in server.latest.content
    assert not await is_absent(absent, other)


async def test_a_warning_waits_for_the_end_of_quiet_hours(server, turn):
    mover, _other = turn
    await mover.types("settings", quiet_hours="22-8", remind_every="off")
    calendar, phone = Calendar(server), Phone(mover)
    await calendar.turns_to(6, 6.3)
    assert phone.rang() == []
    await calendar.turns_to(6 + 8 * HOUR / DAY)
    (warning,) = phone.rang()
    assert WARNING in warning.content


async def test_with_closed_dms_the_warning_is_a_ping_in_the_channel(server, turn):
    mover, other = turn
    mover.closes_dms()
    calendar, channel = Calendar(server), Inbox(server.channel)
    await calendar.turns_to(6)
    (warning,) = channel.new(WARNING)
    assert warning.content.startswith(f"<@{mover.id}> ⚠️")
    await calendar.turns_to(7)
    assert await is_absent(mover, other)


async def test_naming_an_heir_who_never_comes_hides_no_absence(server, turn, cy):
    mover, other = turn
    await mover.types("game substitute", player=cy.member)
    await Calendar(server).turns_to(6, 7)
    await other.presses(f"Replace {mover.name}", on=server.latest)
    assert "Your turn" in (await other.presses("Let a computer play it", on=server.latest)).content


async def test_a_vote_on_a_seat_says_how_to_go_on_without_a_silent_voter(server, three):
    absent, asker, _voter = three
    calendar = Calendar(server)
    await calendar.turns_to(6, 7)
    reply = await asker.presses(f"Replace {absent.name}", on=server.latest)
    command, _colon, seat = reply.content.split("`")[1].partition(" seat:")
    await calendar.turns_to(14.1)
    assert "on offer" in (await asker.types(command.lstrip("/"), seat=seat)).content
    offered = [seat.user_id for seat in (await server.table()).seats if seat.offered]
    assert offered == [absent.id]


async def test_the_bots_downtime_is_nobodys_absence(server, turn):
    mover, other = turn
    await other.types("game end")
    calendar, dms = Calendar(server), dms_of(mover)
    await calendar.turns_to(3)
    await server.waits(HOUR / 10, rounds=36)
    await server.is_down_for(7 * DAY)
    await other.types("game end")
    assert await is_playing(server)
    await calendar.turns_to(12.9)
    assert dms.new() == []
    await calendar.turns_to(13.1, 13.9)
    assert len(dms.new(WARNING)) == 1
    assert not await is_absent(mover, other)
    await calendar.turns_to(14.1)
    assert await is_absent(mover, other)


async def test_nor_is_a_dropped_gateway(server, turn):
    mover, other = turn
    calendar, dms, bot = Calendar(server), dms_of(mover), server.env.bot
    await calendar.turns_to(3)
    await server.waits(HOUR / 10, rounds=36)
    bot.dispatch("disconnect")
    await calendar.turns_to(6, 10)
    server.env.backend.emit("RESUMED", {})
    await server.env.settle()
    await calendar.turns_to(12.9)
    assert dms.new() == []
    await calendar.turns_to(13.1, 13.9)
    assert not await is_absent(mover, other)
    await calendar.turns_to(14.1)
    assert await is_absent(mover, other)


async def test_nor_is_the_hosts_sleep_although_the_timer_wakes_first(tmp_path, seed):
    venue = Venue(tmp_path / "games.sqlite3")
    await venue.open()
    try:
        venue.game = (await sitting.start(venue.tables, sitting.PEOPLE[:2])).id
        await venue.lets_pass(3 * DAY)
        await venue.sleeps_for(7 * DAY)
        await venue.lets_pass(3 * DAY - HOUR)
        assert await venue.deliver(await venue.table()) == []
        await venue.lets_pass(HOUR)
        warnings = await venue.deliver(await venue.table())
        assert [message.is_warning for message in warnings] == [True, True]
    finally:
        await venue.services.close()


async def test_downtime_in_a_pause_is_left_out_only_once(server, turn):
    mover, other = turn
    calendar = Calendar(server)
    await calendar.turns_to(3)
    await other.types("game pause")
    await server.is_down_for(5 * DAY)
    await calendar.turns_to(10)
    await other.types("game resume")
    await calendar.turns_to(13.1, 13.9)
    assert not await is_absent(mover, other)
    await calendar.turns_to(14.1)
    assert await is_absent(mover, other)
