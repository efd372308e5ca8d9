"""Which games are rated, what that does, and how it is shown."""

from functools import partial
from random import Random
from statistics import correlation

import pytest

from bot.store.club.ladder import Ladder
from bot.store.club.rating import rate_earlier_games
from bot.store.club.skill import Skill, after_game
from bot.store.privacy import Privacy
from bot.tables.model.table import Person
from bot.tables.seats import refereeing, resigning, stopping, substitution
from tests.bot.club.club import finish, finished
from tests.bot.driver import labels, whole_text
from tests.bot.store.opening import copy_of
from tests.bot.tables.sitting import PEOPLE, start

ANN, BOB, CY, DI = PEOPLE
REFEREE = Person(7, "ref", "ref")


def ranks(values):
    in_order = sorted(values)
    return [in_order.index(value) for value in values]


@pytest.mark.parametrize("seed", range(5))
def test_ratings_find_the_order_of_strength(seed):
    """60 players play 20 games each at tables of 2 to 4. Strength and luck have the same spread."""
    random = Random(seed)
    strength, skills = [random.gauss() for _ in range(60)], [Skill()] * 60
    for size in [2, 3, 4, 3] * 5:
        players = random.sample(range(60), 60)
        for first in range(0, 60, size):
            table = players[first : first + size]
            table.sort(key=lambda player: -strength[player] - random.gauss())
            after = after_game([skills[player] for player in table], range(1, size + 1))
            for player, skill in zip(table, after, strict=True):
                skills[player] = skill
    assert correlation(ranks(strength), ranks([skill.rating for skill in skills])) >= 0.85


async def ladder_of(database):
    page = await Ladder(database).page(1, 0, 0, 99)
    return {rung.name: (rung.mu, rung.games, rung.wins) for rung in page.rungs}


async def places_in(database, table):
    query = "SELECT name, place FROM placings JOIN ladder ON ladder.id = player WHERE game_id = ?"
    return {row["name"]: row["place"] for row in await database.run(query, table.id)}


async def played(tables, *order, **how):
    table = await start(tables, list(order), **how)
    return await finished(tables, table, [person.id for person in order])


@pytest.mark.parametrize("how", [{"options": ["casual"]}, {"options": ["hints"]}, {"computers": 1}])
async def test_casual_games_and_those_with_hints_or_computers_are_not_rated(tables, database, how):
    assert (await played(tables, ANN, BOB, **how)).row.status == "finished"
    assert await ladder_of(database) == {}


async def test_a_game_ended_by_consent_counts_for_nobody(tables, database):
    table = await start(tables, [ANN, BOB])
    for person in (ANN, BOB):
        table = await tables.change(table.id, partial(stopping.end, person=person, manager=False))
    assert (table.row.status, await ladder_of(database)) == ("ended", {})


async def test_whoever_resigns_is_last_however_well_the_computer_does(tables, database):
    table = await start(tables, [ANN, BOB, CY])
    seat = table.seat_of(ANN.id)
    table = await tables.change(table.id, partial(resigning.resign, person=ANN))
    table = await finished(tables, table, [CY.id, BOB.id], lead=seat)
    assert table.view().winners() == (seat,)
    assert await places_in(database, table) == {"cy": 1, "bob": 2, "ann": 3}
    assert await database.run("SELECT place FROM results WHERE user_id = ?", ANN.id) == [
        {"place": 3}
    ]


async def test_a_lost_seat_is_last_place_and_its_substitute_risks_nothing(tables, database):
    table = await start(tables, [ANN, BOB, CY])
    await tables.change(table.id, partial(substitution.offer_seat, person=ANN))
    table = await tables.change(table.id, partial(substitution.take_seat, person=DI))
    table = await finished(tables, table, [DI.id, CY.id, BOB.id])
    assert await places_in(database, table) == {"cy": 1, "bob": 2, "ann": 3}


async def test_a_rematch_that_someone_never_answers_is_not_rated(server, boss, ann, bob):
    await server.start_game(ann, bob)
    await bob.types("game resign")
    await bob.presses("Resign")
    await ann.presses("Rematch", on=server.latest)
    await ann.types("game start")
    await boss.types("referee")
    await boss.sends_press(f"referee_do:2:0:0:replace/{bob.id}/0")
    await finish(server, server.channel, ann)
    assert "Game over" in server.latest.content
    assert server.sql("SELECT DISTINCT game_id FROM placings") == [(1,)]


GAMES = [(ANN, BOB), (BOB, CY, DI), (DI, ANN), (CY, BOB), (ANN, DI, CY)]


@pytest.mark.parametrize("voided", [0, 1, 4])
async def test_voiding_gives_the_ratings_of_a_server_without_that_game(tables, database, voided):
    games = [await played(tables, *order) for order in GAMES]
    await tables.change(games[voided].id, partial(refereeing.void, referee=REFEREE))
    found = await ladder_of(database)

    skills, expected = dict.fromkeys(PEOPLE, Skill()), {}
    others = [order for number, order in enumerate(GAMES) if number != voided]
    for order in others:
        after = after_game([skills[one] for one in order], range(1, len(order) + 1))
        skills |= zip(order, after, strict=True)
    for one in PEOPLE:
        own = [order for order in others if one in order]
        wins = sum(order[0] == one for order in own)
        expected[one.name] = (pytest.approx(skills[one].mu), len(own), wins)
    assert found == expected


async def test_an_erasure_changes_no_other_rating_even_at_a_later_recount(tables, database):
    games = [await played(tables, *order) for order in GAMES]
    before = await ladder_of(database)
    extra = await played(tables, CY, DI)
    # The first game has only these two in it, and so is deleted.
    for person in (ANN, BOB):
        for game_id in await Privacy(database).games_naming(person.id, ()):
            await tables.forget(game_id, person.id)
        await Privacy(database).erase_own(person.id)
    assert await database.run("SELECT 1 FROM games WHERE id = ?", games[0].id) == []
    await tables.change(extra.id, partial(refereeing.void, referee=REFEREE))
    assert await ladder_of(database) == {name: before[name] for name in ("cy", "di")}


async def test_the_games_of_an_earlier_release_are_rated_once(tmp_path):
    async with copy_of("format_4.db", tmp_path) as database:
        for _start in range(2):
            await rate_earlier_games(database)
        # Its one finished game was ann's, against someone who has been erased.
        rows = await database.run("SELECT name, games FROM ladder ORDER BY name")
        assert [tuple(row.values()) for row in rows] == [("", 1), ("ann", 1)]


async def test_the_last_message_the_leaderboard_stats_and_games_show_it(server, ann, bob, cy):
    assert "Nobody is rated yet" in (await ann.types("leaderboard")).content
    await server.start_game(ann, bob)
    assert "It counts for this server's" in server.messages[0].content
    await finish(server, server.channel, bob, ann)
    # openskill's own example gives a first win 27.635 for 25.
    assert "📈 Ratings: **bob** 1605 (+105) · **ann** 1395 (−105)" in server.latest.content

    board = await cy.types("leaderboard")
    assert "1\\. **bob** **1605?** · 1 game, 1 win\n2\\. **ann** **1395?**" in board.content
    assert "1605" in board.attachments[0].description
    stats = await cy.types("stats", player=ann.member)
    assert "Rating **1395?**, place 2, after 1 rated game\n-# 1500 → 1395" in stats.content
    assert stats.attachments
    assert "place 1 of 2" in (await bob.types_in_dm("games", finished=True)).content
    assert "None of your games" in (await cy.types("games", finished=True)).content


async def test_a_long_ladder_has_pages_and_always_the_readers_row(server, ann):
    for number in range(25):
        user_id = ann.id if number == 22 else number + 1
        values = server.guild.id, user_id, f"p{number}", 40 - number
        server.sql("INSERT INTO ladder VALUES (NULL, ?, ?, ?, 'u', ?, 3, 5, 0)", *values)
    first = whole_text(await ann.types("leaderboard"))
    assert ("10\\. **p9**" in first, "11\\." in first, "23\\. **p22**" in first) == (
        True,
        False,
        True,
    )
    await ann.presses("Lower")
    assert labels(await ann.presses("Lower")) == ["Higher"]
    assert whole_text(ann.panel).count("**p22**") == 1
