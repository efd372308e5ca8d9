"""The end of a game, its log, its record and the statistics."""

import json
import re
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from hashlib import sha256
from pathlib import Path
from statistics import mean

from typer.testing import CliRunner

from bot.cli import app
from bot.tables.seats import stopping
from engine.rules.phases.clean_up import EndEra
from engine.rules.phases.scoring import score_now
from tests.bot.backstage import backstage, ends_the_game, person, play_well, seated
from tests.bot.driver import labels, menu_options, whole_text, words
from tests.bot.tables import sitting

SEED = 2**127 + 987654321


def alt(message):
    (picture,) = message.attachments
    return picture.description


async def replayed(reply):
    """An export, and what the command line says about it."""
    (file,) = reply.attachments
    assert f"`anachrony replay {file.filename}`" in reply.content
    record = await file.read()
    Path(file.filename).write_bytes(record)  # noqa: ASYNC240
    result = CliRunner().invoke(app, ["replay", file.filename], catch_exceptions=False)
    assert result.exit_code == 0
    assert "moves follow the rules" in result.stdout
    return record.decode(), result.stdout


def all_sent(server):
    return json.dumps([request.json for request in server.env.http_requests], ensure_ascii=False)


async def test_the_end_shows_the_scores_by_era_and_offers_a_rematch(
    server, seed, ann, bob, cy, monkeypatch
):
    by_era, end_era = {}, EndEra.run

    def noting_the_scores(step, position, actor):
        by_era[position.state.era] = [score.total for score in score_now(position)]
        end_era(step, position, actor)

    seed(SEED)
    await server.start_game(ann, bob, paths=("harmony", "progress"))
    (promised,) = re.findall(r"SHA-256 is `(\w+)`", server.latest.content)
    with monkeypatch.context() as patch:
        patch.setattr(EndEra, "run", noting_the_scores)
        async with backstage(server) as tables:
            _, last = await play_well(tables, await server.table(), ends_the_game)
    mover = await server.to_move()
    await mover.types("game export")
    assert str(SEED) not in all_sent(server) + (await replayed(mover.panel))[0]
    await mover.types("choose", option=last)

    end, table = server.latest, await server.table()
    (shown,) = re.findall(r"The seed was `(\d+)`", end.content)
    assert sha256(shown.encode()).hexdigest() == promised
    assert labels(end) == ["Rematch", "Review my game", "Score", "Boards", "Log", "Export"]
    assert sorted(by_era) == list(range(1, table.view().era + 1))
    sheet = await cy.presses("Score", on=end)
    assert sheet.content.startswith("**Final score**")
    for number, seat in enumerate(table.seats):
        totals = [by_era[era][number] for era in sorted(by_era)]
        line = f"{seat.name} {', '.join(map(str, totals))}"
        assert line in alt(end).partition("Chart")[2]
        assert line in alt(sheet).partition("Chart")[2]
        assert f"**{seat.name}** {totals[-1]} VP: Buildings" in words(sheet)

    _, said = await replayed(await cy.presses("Export", on=end))
    assert f"Seed: {shown}\nSHA-256 of the seed: {promised}" in said

    await ann.types("settings", boards="text")
    (winner,) = table.view().winners()
    for screen in (await ann.types("play"), await ann.types("score")):
        assert f"Won by **{table.seats[winner].name}**." in words(screen)
        assert words(screen).count(" VP: Buildings") == 2
        assert f"{by_era[1][0]} VP after Era 1, {by_era[2][0]} VP after Era 2" in words(screen)

    # The log, from its last page to its first.
    pages = [(await bob.types("log")).content]
    assert "🏆" in pages[0]
    assert "Later" not in labels(bob.panel)
    while "Earlier" in labels(bob.panel):
        pages.insert(0, (await bob.presses("Earlier")).content)
    assert [page.split("\n")[0] for page in pages] == [
        f"**Log, page {n} of {len(pages)}**" for n in range(1, len(pages) + 1)
    ]
    story = [line.replace("**", "") for page in pages for line in page.split("\n")[1:]]
    assert story == said.partition("\n\n")[0].split("\n")
    assert "Era 3 begins" in (await bob.types("log", era=3)).content

    assert "no seat in this game" in (await cy.presses("Rematch", on=end)).content
    assert "new lobby" in (await bob.presses("Rematch", on=end)).content
    assert server.pings()[-1] == [ann]
    for player in (bob, ann):
        assert "or lobby already" in (await player.presses("Rematch", on=end)).content
    assert server.sql("SELECT status FROM games") == [("finished",), ("lobby",)]
    assert {seat.user_id for seat in (await server.table()).seats} == {ann.id, bob.id}
    assert "🏆" in (await ann.presses("Log", on=end)).content
    seed(5)
    await bob.types("game start")
    assert sha256(b"5").hexdigest() in server.latest.content


async def test_a_sealed_pick_is_in_no_log_and_no_export_even_after_an_early_end(
    server, seed, ann, bob, cy
):
    seed(SEED)
    async with backstage(server) as tables:
        await sitting.play_until(tables, await seated(tables, server, ann, bob), "warp")

    async def all_that_bob_can_see():
        seen = [await replayed(await bob.types("game export"))]
        for command in ("score", "ledger", "decks", "log"):
            seen.append((words(await bob.types(command)), menu_options(bob.panel)))
        latest = menu_options(bob.panel)[-1]["value"].partition("/")[0]
        for board in ("table", "timeline", "harmony"):
            for move in (latest, int(latest) + 1, 999):
                past = await bob.sends_press("past:1:0:0:", f"{move}/{board}")
                seen.append(words(past))
        return seen

    await bob.types("settings", boards="text")
    await ann.types("warp", first="neutronium", second="scientist")
    before = await all_that_bob_can_see()
    await ann.types("warp", first="gold")
    assert await all_that_bob_can_see() == before
    record, said = before[0]
    assert "warp:" not in record
    assert "has no seed" in said
    assert "warps in" not in str(before)
    assert "Owes: nothing." in before[-1]
    assert str(SEED) not in all_sent(server) + record

    # The table at a past turn is the table as it was.
    await cy.types("log")
    options = menu_options(cy.panel)
    powering = next(option for option in options if "powers up" in option["label"])
    past = await cy.selects(powering["value"])
    assert past.content.startswith(f"🕰️ **The past, turn 3 of {len(options)}** · Era 1 · Power up")
    assert sorted(re.findall(r"(\d) Exosuits", alt(past))) == ["0", "3"]
    assert re.findall(r"(\d) Exosuits", alt(await cy.presses("Turn after"))) == ["3", "3"]
    assert "Turn after" not in labels(cy.panel)
    assert "turn 1 of" in (await cy.sends_press("past:1:0:0:", "0/scores")).content
    assert cy.panel.attachments[0].filename == "table.png"
    assert "page 1 of 1" in (await cy.sends_press("log:1:0:0:999")).content
    for forged in ("past:1:0:0:-1/table", "past:1:0:0:", "log:1:0:0:²", "log:1:0:0:" + "9" * 30):
        assert "do not know that button" in (await cy.sends_press(forged)).content
    elsewhere = await cy.types_in_dm("games")
    for forged in ("log:1:0:0:", "past:1:0:0:0/table", "export:1:0:0:", "score:1:0:0:"):
        assert "no seat in this game" in (await cy.sends_press(forged, on=elsewhere)).content

    await ann.types("game end")
    await bob.types("game end")
    assert f"The seed was `{SEED}`" in server.latest.content
    record, said = await replayed(await bob.presses("Export", on=server.latest))
    assert "warp:" not in record
    assert "Every roll and draw follows from the seed." in said
    assert "score when the game was ended" in (await bob.types("score")).content
    assert "This game was ended early." in (await bob.types("board")).content
    assert "Only a finished game" in (await bob.sends_press("rematch:1:0:0:")).content


async def test_an_export_during_a_draft_is_the_same_whatever_the_hands(server, seed, ann, bob):
    seed(SEED)
    async with backstage(server) as tables:
        table = await sitting.start(
            tables, [person(ann), person(bob)], server.channel.id, ["endgame_draft"]
        )
    unpicked, _ = await replayed(await bob.types("game export"))
    seat = table.seat_of(ann.id)
    await ann.types("choose", option=table.view(seat).options()[-1])
    assert (await replayed(await bob.types("game export")))[0] == unpicked
    assert str(SEED) not in unpicked
    assert "draft:" not in unpicked

    hands = json.loads(re.search(r'"hands":(\[\[.*?\]\])', unpicked)[1])
    assert hands != [list(hand) for hand in table.game.position.state.hands]
    cards = list(table.game.position.box.endgame_cards)
    assert hands == [sorted(cards[:4]), sorted(cards[4:])]
    assert "Most" not in words(await bob.types("log"))


async def test_stats_count_this_servers_games_exactly(server, ann, bob, cy):
    now = server.now

    async def passed_through(tables, table):
        """Ann takes two hours over each move, and everyone else ten minutes."""
        nonlocal now
        while table.is_open:
            # Whoever is quick goes first, where both may.
            seat = min(table.view().waiting(), key=lambda n: table.seats[n].user_id == ann.id)
            pace = 7200 if table.seats[seat].user_id == ann.id else 600
            now = max(now, table.seats[seat].clocks.turn_since + pace)
            options = table.view(seat).options()
            plain = [key for key in ("power:0", "skip", "warp:none", "pass") if key in options]
            table = await sitting.press(tables, table, seat, (plain or options)[0])
        view = table.view()
        return {
            seat.name: (score.total, number in view.winners())
            for number, (seat, score) in enumerate(zip(table.seats, view.scores(), strict=True))
        }

    def tally(*results):
        scores, wins = [vp for vp, _ in results], sum(won for _, won in results)
        return (
            f"{len(scores)} game{'s' * (len(scores) != 1)}, {wins} win{'s' * (wins != 1)}, "
            f"mean {mean(scores):.1f} VP, best {max(scores)}"
        )

    assert words(await ann.types("stats")).endswith("0 finished, 0 running, 0 ended early")
    other = server.env.create_guild("Strangers")
    async with backstage(server, lambda: now) as tables:
        first = await passed_through(tables, await seated(tables, server, ann, bob))
        second = await passed_through(tables, await seated(tables, server, bob, ann))
        far = await seated(
            tables, server, ann, cy, guild=other, channel=other.create_text_channel("far")
        )
        third = await passed_through(tables, far)
        ended = await seated(tables, server, ann, cy)
        await tables.change(ended.id, partial(stopping.end, person=person(bob), manager=True))
        await seated(tables, server, bob, cy)

    title, counts, _pace, *rest = words(await cy.types("stats")).split("\n")
    assert (title, counts) == ("**This server's games**", "2 finished, 1 running, 1 ended early")
    assert rest[:4] == [
        "**By Path**",
        f"• Harmony: {tally(first['ann'], second['bob'])}",
        f"• Dominance: {tally(first['bob'], second['ann'])}",
        "**Players**",
    ]
    assert sorted(rest[4:]) == [
        f"• **ann**: {tally(first['ann'], second['ann'])}, moves in 2 hours",
        f"• **bob**: {tally(first['bob'], second['bob'])}, moves in 10 minutes",
    ]
    # In each game: a Leader, then in each of seven Eras a Power up, a Warp and a pass.
    assert words(await cy.types("stats", player=ann.member)).split("\n") == [
        "**ann** on this server",
        "📈 Rating **1484?**, place 2, after 2 rated games",
        "-# 1500 → 1605 → 1484",
        "2 finished, 0 running, 1 ended early",
        tally(first["ann"], second["ann"]),
        "Time to move: 2 hours (the median of 44 turns)",
        "**By Path**",
        f"• Harmony: {tally(first['ann'])}",
        f"• Dominance: {tally(second['ann'])}",
    ]
    assert words(await ann.types_in_dm("stats")).split("\n")[:3] == [
        "**ann** on all servers",
        "3 finished, 0 running, 1 ended early",
        tally(first["ann"], second["ann"], third["ann"]),
    ]
    assert "in a server" in (await cy.types_in_dm("stats", player=ann.user)).content


async def test_the_games_of_the_first_release_can_be_looked_into(
    server, ann, bob, cy, tmp_path, monkeypatch
):
    old = Path(__file__).parents[2] / "store" / "format_1.db"
    server.database = shutil.copyfile(old, tmp_path / "old.sqlite3")
    channels = {game: server.guild.create_text_channel(f"old-{game}") for game in range(1, 7)}
    with closing(sqlite3.connect(server.database)) as copy, copy:
        # As a bot leaves it, or it would count as a backup.
        copy.execute("PRAGMA journal_mode = WAL")
        copy.execute("DELETE FROM outbox")
        copy.execute("UPDATE games SET guild_id = ?", [server.guild.id])
        for game, channel in channels.items():
            copy.execute("UPDATE games SET channel_id = ? WHERE id = ?", [channel.id, game])
        for user_id, player in enumerate((ann, bob, cy), 100):
            for table in ("seats", "moves"):
                query = f"UPDATE {table} SET user_id = ? WHERE user_id = ?"
                copy.execute(query, [player.id, user_id])
    monkeypatch.setenv("ANACHRONY_DB", str(server.database))
    await server.restart()

    games = await ann.types("games")
    assert games.content.startswith("**4 games wait for you**")
    assert re.findall(r"/(\d+)\n", whole_text(games)) == [
        str(channels[game].id) for game in (2, 4, 5, 6, 3, 1)
    ]
    assert "0 finished, 5 running, 0 ended early" in words(await ann.types("stats"))
    assert alt(await ann.types("play", channels[4])).startswith("Buildings on offer: ")
    await ann.types("settings", boards="text")
    for game, era, own_score in ((2, 1, 0), (3, 1, 15), (4, 1, 15), (5, 4, 29), (6, 5, 34)):
        channel = channels[game]
        assert f"game {game}" in words(await ann.types("notes", channel, add=f"game {game}"))
        assert f"📝 game {game}" in words(await ann.types("play", channel))
        assert "**Next Paradox phase**" in words(await ann.types("ledger", channel))
        assert "**Mine deck**" in words(await ann.types("decks", channel))
        score = words(await ann.types("score", channel))
        assert re.search(rf"^\*\*ann\*\*: .*\b{own_score} VP in Era {era}\.$", score, re.MULTILINE)
        await ann.types("log", channel)
        assert f"· Era {era} ·" in (await ann.selects(menu_options(ann.panel)[-1]["value"])).content
        record, _ = await replayed(await ann.types("game export", channel))
        assert "17014118346046923173" not in record
        assert game > 3 or not re.search("warp:|draft:", record)

    async with backstage(server) as tables:
        _, last = await play_well(tables, await server.table(channels[5]), ends_the_game)
    await (await server.to_move(channels[5])).types("choose", channels[5], option=last)
    end = channels[5].last_message
    assert "Chart of the scores by Era" in alt(end)
    _, said = await replayed(await ann.presses("Export", on=end))
    assert "Seed: 170141183460469231731687303715884105733" in said
    assert "1 finished, 4 running" in words(await ann.types("stats"))
    assert "new lobby" in (await ann.presses("Rematch", on=end)).content
