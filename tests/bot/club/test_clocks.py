"""Time banks. "steady" is 2 days, plus 12 hours for each turn."""

from functools import partial

import pytest

from bot.store.personal import Personal
from bot.store.rows import DAY
from bot.store.uptime import Uptime
from bot.tables.model import consent, options
from bot.tables.model.paces import HOUR
from bot.tables.model.table import Place
from bot.tables.play import time_banks, undo
from bot.tables.seats import lobby, stopping
from tests.bot.club.club import all_said, allow_all, deny, tables_at
from tests.bot.driver import labels
from tests.bot.tables.sitting import PEOPLE, play_until, press

ANN, BOB = PEOPLE[:2]
MIDNIGHT = 20_834 * DAY
NOON = MIDNIGHT + 12 * HOUR


class Timed:
    """A two-player game at its first turn, which began at noon UTC."""

    async def begin(self, database):
        self.database, self.tables = database, tables_at(database, NOON)
        table = await self.tables.open_lobby(Place(1, 1, "#table"), ANN)
        self.id = table.id
        await self.change(lobby.set_option, person=ANN, option=options.PACE, key="steady")
        await self.change(lobby.join, person=BOB)
        table = await self.change(lobby.start, author=ANN)
        table = await play_until(self.tables, table, "action_rounds")
        self.seat = table.game.waiting()[0]
        self.mover, self.rival = sorted((ANN, BOB), key=lambda p: table.seat_of(p.id) != self.seat)

    async def change(self, alter, **arguments):
        return await self.tables.change(self.id, partial(alter, **arguments))

    async def table(self):
        return await self.tables.get(self.id)

    async def hours_left(self):
        seats = (await self.table()).seats
        return [seats[n].time_bank.left / HOUR for n in (self.seat, 1 - self.seat)]

    def lets_pass(self, hours):
        self.tables.now += int(hours * HOUR)

    async def moves(self):
        table = await press(self.tables, await self.table(), self.seat, "place:purify")
        return await press(self.tables, table, self.seat, "worker:scientist")

    async def sleeps(self, start, end, zone="UTC"):
        quiet = {"quiet_from": start * 60, "quiet_until": end * 60, "time_zone": zone}
        await Personal(self.database).change_preferences(self.mover.id, quiet)
        await self.tables.reschedule(self.mover.id)


@pytest.fixture
async def game(database, seed, errors):
    game = Timed()
    await game.begin(database)
    return game


async def test_only_the_movers_time_runs_and_a_turn_adds_the_increment(game):
    game.lets_pass(20)
    assert await game.hours_left() == [28, 48]
    await game.moves()
    game.lets_pass(5)
    assert await game.hours_left() == [40, 43]


async def test_a_bank_holds_no_more_than_it_began_with(game):
    game.lets_pass(1)
    await game.moves()
    assert await game.hours_left() == [48, 48]


async def test_making_a_turn_over_and_over_brings_one_increment(game):
    game.lets_pass(40)
    for _ in range(3):
        prompt = (await game.moves()).seats[game.seat].prompt
        back = partial(undo.take_back, person=game.mover, seat=game.seat, prompt=prompt)
        await game.tables.rewind(game.id, back)
    await game.moves()
    assert await game.hours_left() == [20, 48]


async def test_an_undo_gives_the_rival_back_the_time_that_they_waited(game):
    prompt = (await game.moves()).seats[game.seat].prompt
    game.lets_pass(47)
    back = partial(undo.take_back, person=game.mover, seat=game.seat, prompt=prompt)
    await game.tables.rewind(game.id, back)
    assert await game.hours_left() == [48, 48]


async def test_a_pause_costs_nothing(game):
    game.lets_pass(10)
    await game.change(stopping.pause, person=game.mover, manager=False)
    game.lets_pass(500)
    await game.tables.remind()
    await game.change(stopping.resume, person=game.rival, manager=False)
    game.lets_pass(1)
    assert await game.hours_left() == [37, 48]


async def test_downtime_costs_nothing(game):
    game.lets_pass(10 + 100)
    await Uptime(game.database).note_online(game.tables.now, was_down_for=100 * HOUR)
    await game.tables.remind()
    assert await game.hours_left() == [38, 48]
    assert len((await game.table()).humans()) == 2


@pytest.mark.parametrize(
    ("start", "end", "zone", "hours_free"),
    [(23, 7, "UTC", 8), (1, 6, "Europe/Berlin", 5), (0, 11, "UTC", 8), (1, 9, "Asia/Tokyo", 8)],
)
async def test_up_to_eight_quiet_hours_a_day_are_free(game, start, end, zone, hours_free):
    await game.sleeps(start, end, zone)
    game.lets_pass(24)
    assert await game.hours_left() == [24 + hours_free, 48]


async def test_moving_the_quiet_hours_along_gains_no_more(game):
    game.lets_pass(12)
    for hour in range(0, 24, 4):
        await game.sleeps(hour, (hour + 6) % 24)
        game.lets_pass(4)
    assert await game.hours_left() == [36 - 16, 48]


async def test_new_quiet_hours_give_nothing_back(game):
    game.lets_pass(24)
    await game.sleeps(0, 8)
    assert await game.hours_left() == [24, 48]


async def test_it_runs_out_exactly_when_it_said(game):
    await game.sleeps(0, 8)
    # 12 hours today, 16 on each of two days, and 4 after the third night.
    runs_out = MIDNIGHT + 3 * DAY + 12 * HOUR
    assert time_banks.runs_out_at((await game.table()).seats[game.seat]) == runs_out
    for now, playing in ((runs_out - 1, 2), (runs_out, 1)):
        game.tables.now = now
        await game.tables.remind()
        assert len((await game.table()).humans()) == playing
    await game.tables.computers.watch(game.id)


async def test_a_clock_takes_the_place_of_the_absence(game):
    await game.change(lambda change: time_banks.add_time(change.seats[game.seat], 30 * DAY))
    game.lets_pass(20 * 24)
    table = await game.table()
    assert not consent.is_absent(table, game.seat)
    assert consent.risks(table, game.seat) == {}


async def with_a_clock(server, host, *guests):
    await host.types("game new")
    await host.types("game options")
    await host.selects("steady")
    for guest in guests:
        await guest.types("game join")
    await host.types("game start")


async def test_a_table_has_no_clock_unless_it_asks(server, turn):
    assert "⏱️" not in (await turn[0].types("play")).content
    assert server.sql("SELECT DISTINCT time_bank FROM seats") == [("null",)]


async def test_a_player_sees_their_time_is_warned_and_can_come_back(server, ann, bob):
    await with_a_clock(server, ann, bob)
    assert "Steady clock: 2 days, plus 12 hours for each turn" in server.messages[0].content
    await server.play_until("action_rounds")
    mover = await server.to_move()
    rival = bob if mover is ann else ann
    runs_out = server.now + 2 * DAY
    assert f"Your time: **2 days, until <t:{runs_out}:f>**" in (await mover.types("play")).content
    assert f"**{mover.name}**: 2 days, until" in (await rival.types("play")).content

    await server.waits(41 * HOUR, rounds=4)
    # Or the slowed timer's last round would look like downtime.
    await server.waits(600, rounds=10)
    await server.restart()
    assert [dm.content.count("runs out") for dm in mover.dms if "⏱️" in dm.content] == [1]
    await server.waits(7 * HOUR + 600, rounds=4)
    assert "has run out of time" in all_said(server.channel)
    assert await server.to_move() is rival
    assert labels(mover.dms[-1]) == ["Take my seat back"]

    assert "Your time: **12 hours**" in (await mover.types("game join")).content
    assert "runs out of time" in (await rival.types("log")).content
    assert "1 time-out" in (await rival.types("stats", player=mover.member)).content
    assert "time-out" not in (await rival.types("stats", player=rival.member)).content


async def test_with_closed_dms_the_warning_is_a_ping(server, ann, bob):
    await with_a_clock(server, ann, bob)
    ann.closes_dms()
    await server.waits(41 * HOUR, rounds=4)
    assert f"<@{ann.id}> ⏱️ Your time in" in all_said(server.channel)


async def test_a_game_that_everyone_has_left_to_the_clock_comes_to_its_end(server, ann, bob):
    await with_a_clock(server, ann, bob)
    await server.waits(2 * DAY + 60, rounds=2)
    assert (await server.table()).row.status == "finished"


async def test_a_clock_that_is_set_after_someone_joined_waits_for_their_word(server, ann, bob):
    await ann.types("game new")
    await bob.types("game join")
    await ann.types("game options")
    await ann.selects("fast")
    assert f"<@{bob.id}> The host has changed the clock" in server.latest.content
    await ann.types("game start")
    await ann.types("choose", option=(await server.view_of(ann)).options()[0])
    await server.waits(2 * DAY, rounds=2)
    assert len((await server.table()).humans()) == 2

    await server.play_until("action_rounds")
    seats = (await server.table()).seats
    assert not any(seat.unconfirmed for seat in seats)


async def test_no_short_absence_hides_behind_a_clock(server, ann, bob):
    await ann.types("game new")
    await ann.types("game options")
    await ann.selects("2")
    await ann.selects("slow")
    await bob.types("game join")
    await ann.types("game start")
    await ann.types("game end")
    await server.waits(5 * DAY, rounds=5)
    assert "still need a yes" in (await ann.types("game end")).content


async def test_nobody_runs_out_of_time_on_a_turn_that_they_never_heard_of(server, ann, bob):
    await with_a_clock(server, ann, bob)
    await server.play_until("action_rounds")
    mover = await server.to_move()
    rival = bob if mover is ann else ann
    rival.closes_dms()
    await deny(server, server.channel, "send_messages")
    await mover.types("place", space="purify", worker="scientist")
    await server.waits(3 * DAY, rounds=24)
    assert len((await server.table()).humans()) == 2

    await allow_all(server, server.channel)
    await server.waits(HOUR, rounds=6)
    assert "Your time: **1 day 23 hours, until" in (await rival.types("play")).content
