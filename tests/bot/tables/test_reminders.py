from datetime import datetime
from functools import partial

import pytest

from bot.store.games import Games
from bot.store.outbox import Outbox
from bot.store.rows import DAY, Preferences
from bot.tables.model.posts import ReminderPost, decode_post
from bot.tables.model.refusals import Refused, Why
from bot.tables.play import reminders
from bot.tables.seats import stopping, substitution
from bot.tables.service import Tables
from tests.bot.tables.sitting import PEOPLE, play_until, press, start

ANN, BOB, CY = PEOPLE[:3]


def at(text):
    return int(datetime.fromisoformat(text).timestamp())


def quiet(zone, start, end, **more):
    start, end = (int(clock[:2]) * 60 + int(clock[3:]) for clock in (start, end))
    return Preferences(time_zone=zone, quiet_from=start, quiet_until=end, **more)


NIGHT = quiet("Europe/Berlin", "22:00", "08:00")
SHORT_NIGHT = quiet("Europe/Berlin", "22:00", "02:30")


@pytest.mark.parametrize(
    ("preferences", "due", "sent"),
    [
        (NIGHT, "2026-01-05 21:59+01", "2026-01-05 21:59+01"),
        (NIGHT, "2026-01-05 22:00+01", "2026-01-06 08:00+01"),
        (NIGHT, "2026-01-06 00:30+01", "2026-01-06 08:00+01"),
        (NIGHT, "2026-01-06 08:00+01", "2026-01-06 08:00+01"),
        (NIGHT, "2026-03-28 23:00+01", "2026-03-29 08:00+02"),
        (NIGHT, "2026-10-24 23:00+02", "2026-10-25 08:00+01"),
        # Half past two is skipped in March, and comes twice in October.
        (SHORT_NIGHT, "2026-03-29 01:00+01", "2026-03-29 03:30+02"),
        (SHORT_NIGHT, "2026-10-25 02:10+02", "2026-10-25 02:30+02"),
        (SHORT_NIGHT, "2026-10-25 02:10+01", "2026-10-25 02:30+01"),
        (quiet("UTC+05:30", "09:00", "17:00"), "2026-01-05 04:00Z", "2026-01-05 11:30Z"),
        (quiet("UTC+05:30", "09:00", "17:00"), "2026-01-05 03:00Z", "2026-01-05 03:00Z"),
        (quiet("Pacific/Auckland", "20:00", "00:00"), "2026-01-05 08:00Z", "2026-01-05 11:00Z"),
        (
            quiet("UTC", "22:00", "08:00", snoozed_until=at("2026-01-05 23:00Z")),
            "2026-01-05 12:00Z",
            "2026-01-06 08:00Z",
        ),
        (
            Preferences(snoozed_until=at("2026-01-06 00:00Z"), away_until=at("2026-01-09 00:00Z")),
            "2026-01-05 12:00Z",
            "2026-01-09 00:00Z",
        ),
    ],
)
def test_a_ping_waits_for_the_end_of_a_rest(preferences, due, sent):
    assert reminders.next_awake(preferences, at(due)) == at(sent)


class Clock:
    now = 1_800_000_000

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def tables(database, clock, seed, errors):
    return Tables(Games(database), clock, on_posts=lambda game: None)


async def reminded(database, table):
    """The seats that have a reminder in the outbox."""
    outbox, posts = Outbox(database), []
    while row := await outbox.oldest(table.id):
        posts.append(decode_post(row.post))
        await outbox.remove(row)
    return [post.seat for post in posts if isinstance(post, ReminderPost)]


async def test_only_people_who_have_yet_to_pick_a_warp_are_reminded(tables, database, clock):
    table = await play_until(tables, await start(tables, [ANN, BOB, CY], computers=1), "warp")
    done, *missing = table.humans()
    table = await press(tables, table, done, "warp:none")
    for _ in range(3):
        clock.now += DAY
        await tables.remind()
    assert await reminded(database, table) == missing


async def test_a_finished_game_reminds_nobody(tables, database, clock):
    table = await start(tables, [ANN, BOB])
    while table.row.status == "playing":
        seat = table.view().waiting()[0]
        options = table.view(seat).options()
        idle = [key for key in ("pass", "power:0", "skip", "warp:none") if key in options]
        table = await press(tables, table, seat, (idle or options)[0])
    clock.now += 30 * DAY
    await tables.remind()
    assert await reminded(database, table) == []


async def test_a_pause_is_no_part_of_the_time_to_move_or_to_vote(tables, database, clock):
    table = await play_until(tables, await start(tables, [ANN, BOB, CY]), "power_up")
    late = table.view().waiting()[0]
    asker, silent = (p for p in (ANN, BOB, CY) if table.seat_of(p.id) != late)
    ask = partial(substitution.ask_to_replace, person=asker, number=late, to=None)
    clock.now += 7 * DAY
    await tables.change(table.id, ask)
    await tables.change(table.id, partial(stopping.pause, person=silent, manager=False))
    clock.now += 30 * DAY
    await tables.change(table.id, partial(stopping.resume, person=asker, manager=False))
    clock.now += 7 * DAY - 1
    assert not (await tables.change(table.id, ask)).seats[late].offered
    clock.now += 1
    table = await tables.change(table.id, ask)
    assert table.seats[late].offered

    table = await press(tables, table, late, "power:6")
    assert not table.seats[late].offered
    assert await database.run("SELECT max(waited) AS it FROM moves") == [{"it": 14 * DAY}]


async def test_a_player_can_return_to_their_own_seat_but_never_trade_up(tables, clock):
    table = await start(tables, [ANN, BOB])
    anns, bobs = table.seat_of(ANN.id), table.seat_of(BOB.id)
    table = await press(tables, table, anns, table.view(anns).options()[0])
    clock.now += 7 * DAY
    for step in (
        partial(substitution.ask_to_replace, person=ANN, number=bobs, to=None),
        partial(substitution.offer_seat, person=ANN, to=CY.id),
        partial(substitution.take_seat, person=CY),
    ):
        await tables.change(table.id, step)
    with pytest.raises(Refused) as refusal:
        await tables.change(table.id, partial(substitution.take_seat, person=ANN, wanted=bobs))
    assert refusal.value.why is Why.SUBSTITUTE_SEATED
    await tables.change(table.id, partial(substitution.offer_seat, person=CY, to=ANN.id))
    table = await tables.change(table.id, partial(substitution.take_seat, person=ANN))
    assert table.seat_of(ANN.id) == anns
