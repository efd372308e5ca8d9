"""Passing for those who ask for it: when at once, when after a while, and when not at all."""

from functools import partial

import pytest

from bot.store.games import Games
from bot.store.outbox import Outbox
from bot.store.personal import Personal
from bot.tables.model.posts import LetterPost, ReminderPost, TurnPost, decode_post
from bot.tables.play import empty_turns, undo
from bot.tables.play.run import pass_empty_turn
from bot.tables.seats import caretaking, stopping
from bot.tables.service import Tables
from tests.bot.tables.sitting import PEOPLE, play_until, press, rearrange, start

START = 1_800_000_000


class Clock:
    now = START

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def tables(database, seed, errors, clock):
    return Tables(Games(database), clock, on_posts=lambda game: None)


@pytest.fixture
def game_with(tables, database):
    async def begin(exosuits, passing, computers=0, **changes):
        """A game at the first turn of seat 0, in which each seat can only use its Exosuits."""
        people = PEOPLE[: len(exosuits) - computers]
        table = await start(tables, people, computers=computers)
        table = await play_until(tables, table, "action_rounds")
        table = await rearrange(tables, table, exosuits, **changes)
        for seat in passing:
            await turn_on(database, table, seat)
        await database.run("DELETE FROM outbox")
        return await tables.get(table.id)

    return begin


async def turn_on(database, table, seat, **more):
    changes = {"auto_pass": True} | more
    await Personal(database).change_preferences(table.seats[seat].user_id, changes)


def person_in(table, seat):
    return next(person for person in PEOPLE if person.id == table.seats[seat].user_id)


def passed(table):
    return [player.passed for player in table.game.position.players]


async def posts(database, table):
    return [decode_post(row.post) for row in await Outbox(database).after(table.id, 0)]


async def take_back(tables, table, seat):
    prompt, person = table.seats[seat].prompt, person_in(table, seat)
    return await tables.rewind(
        table.id, partial(undo.take_back, person=person, seat=seat, prompt=prompt)
    )


async def test_an_empty_turn_is_passed_without_a_ping_or_a_dm(tables, database, game_with):
    table = await press(tables, await game_with([2, 0, 1], passing=[1, 2]), 0, "place:purify")
    assert (passed(table), table.game.waiting()) == ([False, True, False], (2,))
    assert table.seats[1].mail == [empty_turns.PASSED]
    (post,) = await posts(database, table)
    assert isinstance(post, TurnPost) and post.ping == (2,)


async def test_without_the_setting_the_player_is_asked(tables, game_with):
    table = await press(tables, await game_with([2, 0], passing=[0]), 0, "place:purify")
    assert table.game.waiting() == (1,)


async def test_a_rivals_automatic_pass_leaves_an_undo_free(tables, database, game_with):
    table = await press(tables, await game_with([2, 0], passing=[1]), 0, "place:purify")
    assert passed(table) == [False, True] and table.can_undo(0)
    table = await take_back(tables, table, 0)
    assert passed(table) == [False, False] and table.seats[1].mail == []
    assert not any(isinstance(post, LetterPost) for post in await posts(database, table))


async def test_a_pass_that_is_undone_is_left_to_its_player(tables, game_with, clock):
    table = await game_with([2, 0, 1], passing=[1])
    table = await take_back(tables, await press(tables, table, 0, "place:purify"), 1)
    clock.now += 3600
    await tables.remind()
    assert (await tables.get(table.id)).game.waiting() == (1,)


async def test_a_pass_that_would_end_the_era_waits_for_an_undo(tables, game_with, clock):
    table = await press(tables, await game_with([1, 0], passing=[0, 1]), 0, "place:purify")
    assert (table.game.waiting(), empty_turns.due_at(table, 0)) == ((0,), START + 600)
    table = await take_back(tables, table, 0)
    assert empty_turns.due_at(table, 0) is None and "place:purify" in table.game.options(0)


async def test_the_held_pass_is_made_in_place_of_the_nudge_even_in_a_snooze(
    tables, database, game_with, clock
):
    table = await game_with([1, 0], passing=[1])
    await turn_on(database, table, 0, snoozed_until=START + 9000)
    await press(tables, table, 0, "place:purify")
    for seconds, era in ((599, 1), (600, 2)):
        clock.now = START + seconds
        await tables.remind()
        assert (await tables.get(table.id)).game.era == era
    assert not any(isinstance(post, ReminderPost) for post in await posts(database, table))


async def test_turning_it_off_drops_a_held_pass(tables, database, game_with, clock):
    table = await press(tables, await game_with([1, 0], passing=[0, 1]), 0, "place:purify")
    await turn_on(database, table, 0, auto_pass=False)
    clock.now += 600
    await tables.remind()
    assert (await tables.get(table.id)).game.era == 1
    assert isinstance((await posts(database, table))[-1], ReminderPost)


async def test_after_a_free_action_it_passes_at_once_if_a_rival_plays_on(tables, game_with):
    table = await press(tables, await game_with([0, 1], passing=[0]), 0, "free:force_workers")
    assert (passed(table), table.can_undo(0)) == ([True, False], True)
    assert "free:force_workers" in (await take_back(tables, table, 0)).game.options(0)


@pytest.mark.parametrize(("era", "waits"), [(1, False), (7, True)])
async def test_among_computers_only_the_last_pass_of_the_game_waits(
    tables, game_with, clock, seed, era, waits
):
    # With this seed the person has seat 0.
    seed(2)
    table = await game_with([1, 0], passing=[0], computers=1, era=era)
    table = await press(tables, table, 0, "place:purify")
    assert (empty_turns.due_at(table, 0) is not None) == waits
    clock.now += 600
    await tables.remind()
    await tables.computers.watch(table.id)
    table = await tables.get(table.id)
    assert (table.row.status, table.game.era) == (("finished", 7) if waits else ("playing", 2))


async def test_a_rivals_automatic_pass_can_end_the_game(tables, game_with):
    table = await press(tables, await game_with([0, 0], passing=[1], era=7), 0, "pass")
    assert table.row.status == "finished"


async def test_a_caretaker_makes_its_own_moves(tables, game_with):
    table = await game_with([2, 0], passing=[1])
    table = await tables.change(table.id, partial(caretaking.ask_for, person=person_in(table, 1)))
    table = await press(tables, table, 0, "place:purify")
    assert table.game.waiting() == (0,) and table.seats[1].mail == []


async def test_turned_on_in_a_pause_it_passes_after_the_pause(tables, game_with, clock):
    table = await game_with([0, 1], passing=[0])
    by_a_player = {"person": person_in(table, 1), "manager": False}
    await tables.change(table.id, partial(stopping.pause, **by_a_player))
    table = await tables.change(table.id, partial(pass_empty_turn, seat=0))
    assert passed(table) == [False, False]
    await tables.change(table.id, partial(stopping.resume, **by_a_player))
    clock.now += 600
    await tables.remind()
    assert passed(await tables.get(table.id)) == [True, False]
