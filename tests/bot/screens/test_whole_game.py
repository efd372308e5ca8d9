"""Two whole games through the real bot. The greedy agent decides; people press and type."""

from itertools import count

import pytest

from engine import events
from engine.model.state import VARIANTS
from render.catalogue import speaking
from render.words.names import name
from tests.bot import openapi
from tests.bot.backstage import backstage, play_well
from tests.bot.driver import labels, whole_text, words
from tests.bot.screens.test_limits import check_v2_payload

THREE = ("doomsday", "pioneers", "guardians")


@pytest.fixture
def as_discord_describes(server, caplog):
    """Checks every request of the test, if Discord's description of its API is at hand."""
    yield
    assert "could not mark" not in str(caplog.get_records("call"))
    if openapi.FILE.exists():
        assert openapi.faults_in(server.env.http_requests)[:3] == []


async def type_move(player, key):
    kind, _, subject = key.partition(":")
    if kind == "place":
        await player.types("place", space=subject.replace("_", " "))
    elif kind == "free":
        await player.types("free", action=subject)
    elif kind == "power":
        await player.types("powerup", exosuits=subject)
    elif kind == "warp":
        await player.types(
            "warp", **dict(zip(("first", "second"), subject.split("+"), strict=False))
        )
    elif kind == "pass":
        await player.types("pass")
    else:
        await player.types("choose", option=key)
    if "Nothing has happened yet" in player.panel.content:
        await player.presses(labels(player.panel)[0])


@pytest.mark.usefixtures("as_discord_describes")
async def test_three_people_play_a_whole_game(server, seed, ann, bob, cy):
    seed(1)
    cy.closes_dms()
    await ann.types("game new")
    await bob.presses("Join", on=server.latest)
    await cy.types("game join")
    await ann.presses("Start", on=server.latest)

    restarts, ways, last = set(), set(), None
    for number in count():
        table = await server.table()
        if table.view().over:
            break
        player = await server.to_move()
        key = await server.good_move(player)
        mid_warp = key.startswith("warp") and len(table.view().waiting()) < 3
        mid_action = key.startswith("construct")
        if (mid_warp or mid_action) and (key[:4], table.view().era) not in restarts:
            restarts.add((key[:4], table.view().era))
            await server.restart()

        if key.startswith("warp") and player is not cy:
            way = "dm"
            await player.picks(key, on=player.dms[-1])
        elif number % 3 == 0:
            way = "typed"
            await type_move(player, key)
        else:
            way = "pressed"
            if player is not last:
                await player.presses(labels(server.latest)[0], on=server.latest)
            await player.picks(key)
        ways.add((way, key.startswith("warp")))
        last = player
        assert server.sql("SELECT key FROM moves WHERE number > ?", table.row.head) == [(key,)]

    assert {kind for kind, _ in restarts} == {"warp", "cons"}
    assert ways >= {("dm", True), ("pressed", True), ("pressed", False), ("typed", False)}
    assert not cy.dms
    assert len(ann.dms) == table.view().era

    happened = await server.env.bot.services.tables.archive.events(table)
    built = [event.tile for event in happened if isinstance(event, events.Built)]
    assert any(tile.isdigit() for tile in built), "a building"
    assert any(not tile.isdigit() for tile in built), "a Superproject"
    for kind in (events.Repaid, events.AnomalyPlaced, events.Impact, events.Evacuated):
        assert any(isinstance(event, kind) for event in happened), kind

    assert table.row.status == "finished"
    (winner,) = table.view().winners()
    assert f"**{table.seats[winner].name}** wins" in whole_text(server.latest)
    assert server.latest.attachments[0].filename == "scores.png"
    turns = sum(isinstance(event, events.TurnEnded) for event in happened)
    told = [whole_text(message) for message in server.messages]
    assert sum(" sends " in text or " passes" in text for text in told) == turns

    await ann.types("log")
    assert "wins" in ann.panel.content
    while "Earlier" in labels(ann.panel):
        await ann.presses("Earlier")
    assert "Era 1 begins" in ann.panel.content
    assert "game is over" in (await ann.types("pass")).content
    assert "lobby is open" in (await bob.types("game new")).content


@pytest.mark.usefixtures("as_discord_describes")
async def test_a_game_with_every_module_and_variant_is_finished_with_choose_alone(server, ann):
    await ann.types("game new")
    await ann.presses("Add computer", on=server.latest)
    await ann.presses("Options", on=server.latest)
    await ann.selects(*THREE, *VARIANTS)
    assert "advises against it" in server.latest.content
    # The longest of our languages.
    await ann.selects("de")
    await ann.types("settings", language="de")
    await ann.types("game start")
    shown = set()
    while not (await server.table()).view().over:
        key = await server.good_move(ann)
        offered = await ann.is_offered("choose", "option", key)
        assert offered[0]["value"] == key
        reply = await ann.types("choose", option=key)
        assert not reply.content.startswith("⚠️")
        assert reply.flags.components_v2
        check_v2_payload(reply.components)
        shown |= {picture.filename for picture in reply.attachments}

    assert shown >= {"guardians.png", "pioneers.png"}
    assert "🏆" in whole_text(server.latest)
    story = "\n".join(map(words, server.messages))
    with speaking("de"):
        assert all(name(told) in story for told in ("experiment", "adventure", "guardian"))
    for module in THREE:
        assert (await ann.types("board", which=module)).attachments[0].filename == f"{module}.png"
    assert "Weltuntergang" in whole_text(await ann.types("board", which="doomsday", text=True))
    assert "1 Partie" in (await ann.types("stats")).content


async def test_a_run_of_computer_turns_makes_one_message(server, ann):
    await ann.types("game new")
    for _ in range(3):
        await ann.presses("Add computer", on=server.latest)
    await ann.types("game start")
    await server.play_until("action_rounds")
    posted, told = len(server.messages), (await server.table()).row.told_through
    await ann.types("choose", option="pass")
    assert len(server.messages) == posted + 1
    happened = await server.env.bot.services.tables.archive.events(await server.table(), told)
    built = [event.tile for event in happened if isinstance(event, events.Built)]
    assert built
    assert all(f" {tile} — " in server.latest.content for tile in built)
    assert "Log" in labels(server.latest)
    assert "Era 2 begins" in whole_text(server.latest)
    async with backstage(server) as tables:
        await play_well(tables, await server.table(), lambda table, *move: table.view().era == 5)
    await server.play_until("ended")
    assert "🏆" in whole_text(server.latest)
