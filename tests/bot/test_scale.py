"""What keeps many games from holding each other up. `benchmarks/scale` has the times."""

import re
from math import ceil
from types import SimpleNamespace

import pytest

from bot.chat.delivery.draining import RETRIES
from bot.store.database import Database, Transaction
from bot.store.games import Games
from bot.store.personal import Personal
from bot.store.rows import DAY
from bot.tables import service
from bot.tables.model.table import Person
from bot.tables.play import reminders
from bot.tables.service import Tables
from tests.bot.screens.account.test_privacy import erases, my_data
from tests.bot.tables.sitting import PEOPLE, play_until, press, rearrange, start

# The queue of what is due, and one row.
MAY_BE_SCANNED = {"outbox", "games_thinking", "uptime", "mark", "CONSTANT", "json_each"}


@pytest.fixture
def statements(monkeypatch):
    """Each statement that takes a turn on the main connection, with its values and its rows."""
    seen, run = [], Transaction.run

    async def watched(sql, statement, *values):
        rows = await run(sql, statement, *values)
        seen.append((statement, values, len(rows)))
        return rows

    monkeypatch.setattr(Transaction, "run", watched)
    return seen


async def test_no_command_scans_a_table_on_the_main_connection(server, ann, bob, statements):
    await server.start_game(ann, bob)
    await server.play_until("action_rounds")
    required = {
        "report": {"what": "A die is stuck"},
        "voidfall skirmish": {"corruption": 2, "cycle": 2, "sector": "3 corvettes"},
        "voidfall economy": {"sectors": "home 3: farmer"},
        "game create": {"first": ann.member, "second": bob.member},
    }
    for command in sorted(set(ann.member.available_commands(server.channel)) - {"choose"}):
        await ann.types(command, **required.get(command, {}))
    for command in ("games", "stats", "log"):
        await ann.types_in_dm(command)
    await server.waits(DAY, rounds=1)
    await my_data(ann, "Send it to me")
    await erases(ann)
    await erases(bob)

    scans = {}
    for statement, values in {statement: values for statement, values, _ in statements}.items():
        for *_, step in server.sql(f"EXPLAIN QUERY PLAN {statement}", *values):
            if step.startswith("SCAN") and MAY_BE_SCANNED.isdisjoint(re.findall(r"\w+", step)):
                scans[statement] = step
    assert scans == {}


async def test_looking_back_reads_nothing_long_on_the_main_connection(server, turn, statements):
    mover, _ = turn
    await mover.types("stats")
    await my_data(mover, "Send it to me")
    assert {re.search(r"FROM (\w+)", one[0])[1] for one in statements} <= {"preferences", "people"}
    for command in ("log", "game export", "undo"):
        await mover.types(command)
    # A row for each seat.
    assert max(rows for _statement, _values, rows in statements) == 2


@pytest.fixture
async def timer(tmp_path, seed, errors, monkeypatch):
    """Tables whose clock is set by hand, and whose timer only notes how long it would pause."""
    database = await Database.open(tmp_path / "games.sqlite3")
    await database.run("PRAGMA synchronous = OFF")
    tables = Tables(Games(database), lambda: tables.now, lambda game: tables.told.append(game))
    tables.now, tables.told, tables.pauses, tables.database = 1_800_000_000, [], [], database

    async def pause(seconds):
        tables.pauses.append(seconds)

    monkeypatch.setattr(service, "asyncio", SimpleNamespace(sleep=pause))
    yield tables
    await database.close()


async def a_day_later(tables, games):
    """Has two reminders fall due in each of so many games, where both are to pick a Leader."""
    for channel in range(10, 10 + games):
        await start(tables, [Person(2 * channel + n, "ann", "ann") for n in (0, 1)], channel)
    tables.now += DAY
    tables.told.clear()


def test_the_timer_has_room_for_2000_reminders_in_five_minutes():
    assert RETRIES.first > service.REMINDERS_AT_ONCE / service.REMINDERS_A_SECOND
    assert ceil(2000 / service.REMINDERS_AT_ONCE) * RETRIES.first <= 5 * 60
    # A DM is opened and refused, and then the channel is told.
    assert 3 * service.REMINDERS_A_SECOND <= 30


async def test_a_round_posts_ninety_reminders_at_ten_a_second(timer):
    await a_day_later(timer, games=48)
    await timer.remind()
    assert (len(timer.told), timer.pauses) == (45, [0, *[0.2] * 44])
    await timer.remind()
    assert sorted(timer.told) == list(range(1, 49))


async def test_warnings_count_toward_the_pace(timer, monkeypatch):
    monkeypatch.setattr(service, "REMINDERS_AT_ONCE", 8)
    await a_day_later(timer, games=3)
    timer.now += 5 * DAY
    await timer.remind()
    assert (timer.told, timer.pauses) == ([1, 2], [0, 0.4])


async def test_a_held_pass_goes_before_reminders_that_are_longer_overdue(timer, monkeypatch):
    monkeypatch.setattr(service, "REMINDERS_AT_ONCE", 2)
    await a_day_later(timer, games=3)
    table = await play_until(timer, await start(timer, PEOPLE[:2]), "action_rounds")
    for person in PEOPLE[:2]:
        await Personal(timer.database).change_preferences(person.id, {"auto_pass": True})
    await press(timer, await rearrange(timer, table, [1, 0]), 0, "place:purify")
    timer.now += 600
    await timer.remind()
    assert (await timer.get(table.id)).game.era == 2


async def test_a_game_whose_timer_fails_holds_up_no_other(timer, monkeypatch, errors):
    await a_day_later(timer, games=2)
    send_due = reminders.send_due
    monkeypatch.setattr(reminders, "send_due", lambda it: 1 / (it.row.id - 1) and send_due(it))
    await timer.remind()
    assert timer.told == [2]
    assert errors.pop().getMessage().startswith("game 1: its timer failed")
