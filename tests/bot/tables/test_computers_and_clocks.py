"""What may happen while computers are to move, and games with damaged rows."""

import asyncio
from functools import partial
from random import Random

import pytest

from bot.store.games import Games
from bot.tables.model.posts import ReminderPost, TurnPost, decode_post
from bot.tables.model.refusals import Refused
from bot.tables.model.table import Person, Place
from bot.tables.play import computers
from bot.tables.seats import caretaking, stopping, substitution
from bot.tables.service import Tables
from engine import Game, Unreadable, read_record
from tests.bot.tables.sitting import PEOPLE, play_until, press, start


class SlowThinker:
    """Plays at random, and only while it is awake."""

    def __init__(self):
        self.awake, self.random = asyncio.Event(), Random(1)
        self.awake.set()

    async def choice(self, table, seat):
        await self.awake.wait()
        await asyncio.sleep(0)
        return self.random.choice(table.game.options(seat))


@pytest.fixture
def clock():
    return [1_800_000_000]


@pytest.fixture
async def tables(database, seed, errors, clock):
    tables = Tables(Games(database), lambda: clock[0], lambda game: None, SlowThinker())
    yield tables
    await tables.computers.stop()


def who(table, seat):
    return Person(table.seats[seat].user_id, table.seats[seat].name, "")


async def at(tables, phase, people, computers=0):
    table = await play_until(
        tables, await start(tables, PEOPLE[:people], computers=computers), phase
    )
    return table, table.game.waiting()[0]


async def at_rest(tables):
    await tables.wake_computers()
    await tables.computers.watch(1)
    return await tables.get(1)


async def posts(database, game=1):
    rows = await database.run("SELECT post FROM outbox WHERE game_id = ? ORDER BY id", game)
    return [decode_post(row["post"]) for row in rows]


async def test_many_presses_at_once_on_many_games_count_once_each(tables, database):
    async def rush(channel):
        random, acknowledged = Random(channel), 0
        table = await start(tables, PEOPLE[:2], channel=channel, computers=2)
        for _ in range(8):
            presses = [
                press(tables, table, seat, random.choice(table.game.options(seat)))
                for seat in table.game.waiting() * 3
            ]
            results = await asyncio.gather(*presses, return_exceptions=True)
            assert all(isinstance(r, Refused) for r in results if isinstance(r, Exception))
            counted = sum(not isinstance(result, Refused) for result in results)
            assert counted == 1 or (counted and table.game.simultaneous)
            acknowledged += counted
            table = await tables.get(table.id)
        moves = await database.run(
            "SELECT * FROM moves WHERE game_id = ? AND number ORDER BY number", table.id
        )
        assert sum(move["user_id"] is not None for move in moves) == acknowledged
        again = Game(table.game.setup, int(table.row.seed))
        for move in moves:
            again.apply(move["seat"], move["key"])
        assert again.position.state == table.game.position.state
        turns = [post for post in await posts(database, table.id) if isinstance(post, TurnPost)]
        assert [post.after for post in turns] == [-1] + [post.through for post in turns[:-1]]

    await asyncio.gather(*map(rush, range(1, 9)))


async def test_a_pause_stops_the_computers_and_resuming_wakes_them(tables):
    table, seat = await at(tables, "action_rounds", 1, computers=3)
    player = {"person": who(table, seat), "manager": False}
    _, paused = await asyncio.gather(
        press(tables, table, seat, "pass"), tables.change(1, partial(stopping.pause, **player))
    )
    assert (await at_rest(tables)).row.head == paused.row.head
    resumed = await tables.change(1, partial(stopping.resume, **player))
    assert (resumed.game.era, resumed.game.waiting()) == (2, (seat,))


async def test_erasing_in_mid_run_leaves_the_caretaker_paused(tables):
    table, seat = await at(tables, "action_rounds", 2, computers=1)
    (other,) = set(table.humans()) - {seat}
    await asyncio.gather(
        tables.change(1, partial(caretaking.ask_for, person=who(table, seat))),
        tables.forget(1, who(table, other).id),
    )
    table = await at_rest(tables)
    assert (table.paused, table.game.era) == (True, 1)


async def test_a_game_can_be_erased_in_mid_run(tables, database):
    table, seat = await at(tables, "action_rounds", 1, computers=3)
    passing = press(tables, table, seat, "pass")
    await asyncio.gather(passing, tables.forget(1, PEOPLE[0].id), return_exceptions=True)
    assert await database.run("SELECT * FROM moves") == []


@pytest.mark.parametrize("phase", ["action_rounds", "warp"])
async def test_whoever_is_back_before_the_caretaker_moves_is_waited_for(tables, phase):
    table, seat = await at(tables, phase, 2)
    steps = (caretaking.ask_for, substitution.take_seat)
    await asyncio.gather(*(tables.change(1, partial(s, person=who(table, seat))) for s in steps))
    table = await at_rest(tables)
    assert seat in table.game.waiting()
    assert table.seats[seat].clocks.nudge_at


async def test_whoever_takes_a_caretakers_seat_in_a_pause_is_waited_for(tables):
    table, seat = await at(tables, "action_rounds", 2)
    leaver = who(table, seat)
    for step in (
        partial(stopping.pause, person=leaver, manager=False),
        partial(substitution.offer_seat, person=leaver),
        partial(caretaking.ask_for, person=leaver),
        partial(substitution.take_seat, person=PEOPLE[3]),
        partial(stopping.resume, person=who(table, 1 - seat), manager=False),
    ):
        table = await tables.change(1, step)
    assert table.game.waiting() == (seat,)
    assert table.seats[seat].clocks.nudge_at


async def test_a_thinking_game_reminds_nobody_and_holds_up_no_other(
    tables, database, clock, monkeypatch
):
    table, seat = await at(tables, "action_rounds", 1, computers=1)
    await start(tables, PEOPLE[1:3], channel=2)
    monkeypatch.setattr(computers, "PATIENCE_SECONDS", 0)
    tables.thinker.awake.clear()
    await press(tables, table, seat, "pass")
    clock[0] += 700
    await asyncio.wait_for(tables.remind(), 30)
    reminded = [any(isinstance(p, ReminderPost) for p in await posts(database, g)) for g in (1, 2)]
    assert reminded == [False, True]


async def test_whoever_stopped_waiting_for_the_computers_is_pinged(tables, database, monkeypatch):
    table, seat = await at(tables, "action_rounds", 1, computers=1)
    monkeypatch.setattr(computers, "PATIENCE_SECONDS", 0)
    await press(tables, table, seat, "pass")
    await asyncio.gather(*tables.computers._tasks.values())
    assert (await posts(database))[-1].ping == (seat,)


async def test_a_computers_turn_waits_for_the_database(tables, database, monkeypatch):
    table, seat = await at(tables, "action_rounds", 1, computers=1)
    with monkeypatch.context() as patch:
        patch.setattr(computers.Computers, "wake", lambda *_: None)
        head = (await press(tables, table, seat, "pass")).row.head
    await database.run("PRAGMA query_only = ON")
    assert (await at_rest(tables)).row.head == head
    await database.run("PRAGMA query_only = OFF")
    assert (await at_rest(tables)).game.waiting() == (seat,)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET votes = '[{' WHERE id = 1",
        "UPDATE games SET run = '{' WHERE id = 1",
        """UPDATE seats SET queue = '[{"plan": 1}]' WHERE game_id = 1""",
    ],
)
async def test_a_damaged_column_costs_no_game(tables, database, errors, damage):
    table, seat = await at(tables, "action_rounds", 2)
    await database.run(damage)
    table = await press(tables, await at_rest(tables), seat, "pass")
    assert table.game.waiting() == (1 - seat,)
    assert "starts empty" in errors[0].getMessage()
    errors.clear()
    await tables.get(1)


async def test_damaged_events_leave_a_gap_in_the_story_and_none_in_the_record(tables, database):
    table, _ = await at(tables, "action_rounds", 2)
    whole, story = await tables.archive.export(table), await tables.archive.events(table)
    await database.run("UPDATE moves SET events = x'00' WHERE number = 3")
    assert 0 < len(await tables.archive.events(table)) < len(story)
    salvaged = read_record(await tables.archive.export(table))
    assert [m.events for m in salvaged.moves] == [m.events for m in read_record(whole).moves]


async def test_back_onto_a_damaged_position_is_refused(tables, database):
    table, seat = await at(tables, "action_rounds", 2)
    before = table.row.head
    table = await press(tables, table, seat, "place:construct_1")
    await database.run("UPDATE snapshots SET data = x'00' WHERE move = ?", before)
    with pytest.raises(Unreadable):
        await tables.go_back(1, who(table, seat), seat, table.seats[seat].prompt)
    assert (await tables.get(1)).is_readable


async def test_a_seat_that_was_kept_for_someone_who_erased_is_not_open_to_all(tables):
    await start(tables, PEOPLE[:2])
    await tables.change(1, partial(substitution.offer_seat, person=PEOPLE[0], to=PEOPLE[2].id))
    await tables.forget(1, PEOPLE[2].id)
    with pytest.raises(Refused):
        await tables.change(1, partial(substitution.take_seat, person=PEOPLE[3]))


async def test_a_game_that_moves_in_mid_run_pings_nobody(tables, database):
    table, seat = await at(tables, "action_rounds", 2, computers=2)
    await tables.computers.stop()
    while not table.row.run:
        table = await press(tables, table, seat := table.game.waiting()[0], "pass")
    (other,) = set(table.humans()) - {seat}
    await tables.move(1, who(table, other), Place(1, 9, "#new"))
    assert (await posts(database))[-1].ping == ()
