"""Leagues, on the real bot."""

import csv
import io
import sqlite3
from collections import Counter, defaultdict
from fractions import Fraction
from itertools import combinations

import pytest
from openskill.models import PlackettLuce

from bot.club import leagues
from bot.store.database import Database
from bot.store.rows import DAY
from bot.tables.service import Tables
from tests.bot.backstage import backstage
from tests.bot.chat.test_guards import downloaded
from tests.bot.club.club import (
    all_said,
    allow_all,
    deny,
    finish,
    finished,
    private_channel,
    tables_at,
    tags_of,
)
from tests.bot.driver import labels, whole_text
from tests.bot.screens.account.test_privacy import erases, traces

# By the table's size, from first place to last.
POINTS = {2: [12, 0], 3: [12, 6, 0], 4: [12, 8, 4, 0]}


async def open_sign_ups(server, boss, people, size=4, rounds=3):
    await boss.types("league")
    for menu, value in (("table_size", size), ("rounds", rounds)):
        await boss.sends_press(f"league_set:0:0:0:1/{menu}", str(value))
    await boss.presses("Open sign-ups here")
    sign_up = server.latest
    for person in people:
        await person.presses("Sign up", on=sign_up)
    return sign_up


async def start_league(server, boss, people, size=4, rounds=3):
    await boss.presses("Start…", on=await open_sign_ups(server, boss, people, size, rounds))
    await boss.presses("Start the league")


async def seated_in(server, thread):
    return [server.players[seat.user_id] for seat in (await server.table(thread)).seats]


async def finish_as_the_bot_dies(server, thread, order):
    """The last move is committed, and the bot does nothing more until it has been restarted."""
    database = await Database.open(server.database)
    try:
        table = await server.table(thread)
        await finished(tables_at(database, server.now), table, [one.id for one in order])
    finally:
        await database.close()
    await server.restart()


def expected_standings(games, people):
    """Name, points and wins of each, and their place, from each game's people in their order."""
    points, wins, met = Counter(), Counter(), defaultdict(list)
    for order in games:
        wins[order[0]] += 1
        for person, won in zip(order, POINTS[len(order)], strict=True):
            points[person] += won
            met[person] += [other for other in order if other is not person]
    merit = {
        one: (points[one], wins[one], Fraction(sum(points[o] for o in met[one]), len(met[one])))
        for one in people
    }
    return {
        one.name: (1 + sum(other > merit[one] for other in merit.values()), points[one])
        for one in people
    }


def expected_ratings(games):
    model = PlackettLuce()
    skills = defaultdict(model.rating)
    for order in games:
        for person, (skill,) in zip(order, model.rate([[skills[p]] for p in order]), strict=True):
            skills[person] = skill
    return {one.name: round(1500 + 40 * (skill.mu - 25)) for one, skill in skills.items()}


async def test_thirteen_people_play_three_rounds_in_a_forum(server, boss, forum, monkeypatch):
    people = [server.person(f"p{letter}") for letter in "abcdefghijklm"]
    substitute, games, met = server.person("sub"), [], []
    await start_league(server, boss, people)

    async def round_of(number):
        threads = [one for one in forum.threads if f"round {number}," in one.name]
        seated = [await seated_in(server, thread) for thread in threads]
        met.extend(seated)
        assert [tags_of(server, thread) for thread in threads] == [["Playing"]] * len(threads)
        return list(zip(threads, seated, strict=True))

    async def plays_out(thread, order, counts_as=None):
        await finish(server, thread, *order)
        games.append(counts_as or order)

    # Round 1 has a resignation and a substitute, and the bot dies with its last move.
    first, second, third, fourth = await round_of(1)
    assert sorted(map(len, met)) == [3, 3, 3, 4]
    thread, (resigner, *stayers) = first
    await resigner.types("game resign", thread)
    await resigner.presses("Resign")
    await plays_out(thread, stayers, counts_as=[*stayers, resigner])
    thread, (leaver, *stayers) = second
    await leaver.types("game substitute", thread, player=substitute.member)
    await substitute.presses("Take the seat", on=thread.last_message)
    await plays_out(thread, [substitute, *stayers], counts_as=[*stayers, leaver])
    await plays_out(*third)
    assert len(forum.threads) == 4
    await finish_as_the_bot_dies(server, *fourth)
    games.append(fourth[1])

    # Round 2 has a drop-out and a time-out.
    *others, (thread, seated) = await round_of(2)
    quitter = others[0][1][0]
    await quitter.types("league")
    await quitter.presses("Drop out")
    for other_thread, order in others:
        await plays_out(other_thread, order[::-1])
    await server.play_until("action_rounds", thread)
    late = await server.to_move(thread)
    await server.waits(2 * DAY + 60, rounds=6)
    assert f"**{late.name}** has run out of time" in all_said(thread)
    await late.types("game join", thread)

    # The bot dies between the next round's first thread and its game.
    async def dying(*_arguments):
        raise sqlite3.OperationalError("disk I/O error")

    with monkeypatch.context() as patch:
        patch.setattr(Tables, "open", dying)
        await plays_out(thread, seated)
    assert len(forum.threads) == 9
    await server.restart()
    await server.restart()

    last_round = await round_of(3)
    assert [len(order) for _, order in last_round] == [4, 4, 4]
    assert all(quitter not in order for _, order in last_round)
    for thread, order in last_round:
        await plays_out(thread, sorted(order, key=lambda person: person.name))
    await server.restart()

    # Nothing was opened, announced or counted twice.
    assert len(games) == len(forum.threads) == len(server.sql("SELECT * FROM games")) == 11
    assert [tags_of(server, thread) for thread in forum.threads] == [["Finished"]] * 11
    headings = [message.content.splitlines()[0] for message in server.messages[1:]]
    assert [heading.rpartition(" · ")[2].strip("*") for heading in headings] == [
        *("Round 1 of 3", "After round 1 of 3", "Round 2 of 3", "After round 2 of 3"),
        *("Round 3 of 3", "Final standings"),
    ]
    assert server.latest.attachments[0].filename == "ranking.png"
    early_pairs = Counter(frozenset(pair) for one in met[:8] for pair in combinations(one, 2))
    assert set(early_pairs.values()) == {1}

    exported = downloaded(server, await boss.presses("Export", on=server.latest))
    rows = list(csv.DictReader(io.StringIO(exported.decode("utf-8-sig"))))
    assert len(rows) == 13 + 13 + 12
    found = {row["player"]: (int(row["league_place"]), int(row["league_points"])) for row in rows}
    assert found == expected_standings(games, people)
    assert len({(row["player"], row["path"]) for row in rows}) >= len(rows) - 2

    board = whole_text(await boss.types("leaderboard")) + whole_text(await boss.presses("Lower"))
    for name, rating in expected_ratings(games).items():
        assert f"**{name}** **{rating}?**" in board
    assert "**sub**" not in board
    assert "1 time-out" in (await boss.types("stats", player=late.member)).content


async def test_only_referees_set_up_start_and_end_one(server, boss, ann, bob):
    assert "has no league" in (await ann.types("league")).content
    sign_up = await open_sign_ups(server, boss, [ann])
    assert "at least two people" in (await boss.presses("Start…", on=sign_up)).content
    await bob.presses("Sign up", on=sign_up)
    for verb in ("start", "end", "open", "ask_remove", "new", f"remove:0:0:0:1/{bob.id}"):
        press = f"league_{verb}" if ":" in verb else f"league_{verb}:0:0:0:1"
        assert "Manage Server" in (await ann.sends_press(press, on=sign_up)).content
    assert "past that" in (await boss.sends_press("league_set:0:0:0:1/rounds", "9")).content
    assert server.sql("SELECT stage, rounds FROM leagues") == [("signing_up", 3)]
    assert "Signed up (2):\n**ann**, **bob**" in server.latest.content


async def test_another_server_cannot_reach_it(server, boss, ann):
    await open_sign_ups(server, boss, [ann])
    server.sql("UPDATE leagues SET guild_id = 5")
    assert "do not know that league" in (await boss.sends_press("league_end:0:0:0:1")).content


async def test_sign_ups_have_a_limit_and_close(server, boss, ann, bob, cy, monkeypatch):
    monkeypatch.setattr(leagues, "MOST_ENTRANTS", 2)
    sign_up = await open_sign_ups(server, boss, [ann, ann, bob])
    assert "as many people" in (await cy.presses("Sign up", on=sign_up)).content
    await boss.presses("Start…", on=sign_up)
    assert "2 people at 1 table of 2" in boss.panel.content
    await boss.presses("Start the league")
    assert "have closed" in (await cy.sends_press("league_join:0:0:0:1", on=sign_up)).content
    assert labels(server.messages[0]) == ["Standings"]


async def test_a_name_stays_text_and_names_the_threads(server, boss, ann, bob):
    await boss.types("league")
    await boss.fills_in("Rename…", name=" @everyone **cup**\n")
    await boss.presses("Open sign-ups here")
    assert "\\@\u200beveryone \\*\\*cup\\*\\*" in server.latest.content
    for player in (ann, bob):
        await player.presses("Sign up", on=server.latest)
    await boss.presses("Start…", on=server.latest)
    await boss.presses("Start the league")
    assert [one.name for one in server.channel.threads] == ["@everyone **cup**: round 1, table 1"]


async def test_a_round_waits_for_a_missing_permission_and_names_it(server, boss, forum, ann, bob):
    await start_league(server, boss, [ann, bob], size=2)
    await deny(server, forum, "send_messages")
    await ann.types("game resign", forum.threads[0])
    await ann.presses("Resign")
    assert len(forum.threads) == 1
    assert "I lack **Send Messages**" in (await bob.types("league")).content

    await allow_all(server, forum)
    await server.waits(60, rounds=2)
    assert len(forum.threads) == 2


async def test_it_ends_when_fewer_than_two_are_left(server, boss, forum, ann, bob):
    await start_league(server, boss, [ann, bob], size=2)
    await boss.types("league")
    await boss.presses("Remove someone…")
    await boss.points_at("person", ann)
    await boss.presses("Remove them")
    assert f"<@{boss.id}>, as referee, has left **ann** out" in server.latest.content
    await finish(server, forum.threads[0], bob, ann)
    assert "Final standings**\n🥇 **bob** wins the league." in server.latest.content
    assert "dropped out" in server.latest.content
    assert "New league…" in labels(await boss.types("league"))
    assert "League 2" in (await boss.presses("New league…")).content


async def test_someone_who_dropped_out_can_come_back(server, boss, forum, ann, bob):
    await start_league(server, boss, [ann, bob], size=2)
    await ann.types("league")
    await ann.presses("Drop out")
    await ann.presses("Rejoin")
    await finish(server, forum.threads[0], bob, ann)
    assert set(await seated_in(server, forum.threads[1])) == {ann, bob}


async def test_ending_it_saves_a_playing_referee_no_loss(server, boss, forum, ann):
    await start_league(server, boss, [ann, boss], size=2)
    await boss.types("league")
    await boss.presses("End the league…")
    await boss.presses("End the league")
    assert f"<@{boss.id}>, as referee, has made round 1 the last" in server.latest.content
    await finish(server, forum.threads[0], ann, boss)
    assert len(forum.threads) == 1
    assert "**ann** wins the league" in server.latest.content


async def test_one_in_a_private_channel_is_not_shown_to_others(server, boss, ann, bob):
    secret = private_channel(server, boss, ann)
    await boss.types("league", secret)
    await boss.presses("Open sign-ups here")
    assert "Sign up" in labels(await ann.types("league"))
    assert "has no league" in (await bob.types("league")).content
    assert "do not know" in (await bob.sends_press("league_csv:0:0:0:1")).content


async def test_an_erasure_after_a_time_out_holds_up_no_round(server, boss, forum, ann, bob):
    await start_league(server, boss, [ann, bob], size=2)
    await ann.types("game caretaker", forum.threads[0])
    await erases(bob)
    assert "Final standings" in server.latest.content


@pytest.mark.parametrize("how", ["void", "end"])
async def test_a_game_that_does_not_count_brings_no_points(server, boss, forum, ann, bob, how):
    await start_league(server, boss, [ann, bob], size=2, rounds=2)
    if how == "void":
        await finish(server, forum.threads[0], bob, ann)
    await boss.sends_press(f"referee_do:1:0:0:{how}")
    await finish(server, forum.threads[1], ann, bob)
    assert "**ann** · 12 points, 1 win\n2\\. **bob** · 0 points" in server.latest.content


async def test_an_erasure_takes_the_name_and_leaves_the_points(server, boss, forum, ann, bob):
    zoe = server.person("zoltana")
    await start_league(server, boss, [zoe, ann, bob], size=3)
    await finish(server, forum.threads[0], zoe, ann, bob)
    await erases(zoe)
    await server.restart()
    assert traces(server, zoe) == {}
    assert "**Someone** · 12 points, 1 win · dropped out" in whole_text(await ann.types("league"))
    async with backstage(server) as tables:
        assert len((await tables.in_channel(forum.threads[1].id)).people()) == 2


async def test_a_void_is_for_a_referee_outside_the_league_and_corrects_its_post(
    server, boss, forum, ann, bob, cy
):
    outsider = server.person("outsider", roles=[server.guild.roles["Admins"]])
    await start_league(server, boss, [ann, bob, cy, boss], size=2, rounds=1)
    for thread in forum.threads:
        seated = await seated_in(server, thread)
        await finish(server, thread, *seated)
        if boss not in seated:
            void, winner = f"referee_do:{(await server.table(thread)).id}:0:0:void", seated[0]
    assert "another referee" in (await boss.sends_press(void)).content
    await outsider.sends_press(void, on=server.latest)
    assert server.latest.content.startswith("⚖️ A referee has voided")
    assert f"**{winner.name}** · 12" not in server.latest.content
    exported = downloaded(server, await ann.presses("Export", on=server.latest)).decode()
    assert exported.count("not_counted") == exported.count("finished") == 2
