"""`/rules`, "What is this?", tips and `/help`."""

import logging

from render.words.reference.tips import TIPS
from tests.bot.driver import labels, menu_options, words


def tips_on(message):
    return [key for key, tip in TIPS.items() if tip in message.content]


async def test_rules_needs_no_game_and_forgives_a_typo(ann):
    for reply in (
        await ann.types("rules", topic="grand resevoir"),
        await ann.types_in_dm("rules", topic="grand resevoir"),
    ):
        assert "**Grand Reservoir** · Superproject" in reply.content
        assert "**Rulings**" in reply.content
        assert "In this game" not in reply.content
        assert [file.filename for file in reply.attachments] == ["entry.png"]
    assert "Each Era has one Superproject" in (await ann.selects("superproject")).content
    assert "You lead a Path" in (await ann.presses("The game in brief")).content

    for typed in ("@everyone " * 500, "999", "?"):
        lost = await ann.types("rules", topic=typed)
        assert "I found nothing" in lost.content
        assert "everyone" not in lost.content
    assert "You lead a Path" in (await ann.sends_press("rules:0:0:0:0", "gone")).content
    await ann.types("game new")
    assert "In this game" not in (await ann.types("rules", topic="supply")).content

    assert (await ann.is_offered("rules", "topic"))[0]["value"] == "overview"
    (offered, *_) = await ann.is_offered("rules", "topic", "exocraler")
    assert (offered["name"], offered["value"]) == ("Exocrawler · Superproject", "exocrawler")
    assert len(await ann.is_offered("rules", "topic", "a")) == 25


async def test_in_a_game_it_gives_the_askers_numbers_and_explains_the_question(server, turn, cy):
    mover, _ = turn
    for ask in (mover.types, mover.types_in_dm):
        assert "Supply costs you 5 Water now." in (await ask("rules", topic="Supply")).content
    watcher = await cy.types("rules", topic="Supply")
    assert "In this game" in watcher.content
    assert "costs you" not in watcher.content
    assert "without that module" in (await mover.types("rules", topic="Sensor")).content

    await mover.types("place", space="construct 1", worker="engineer")
    before, options = server.stored(), (await server.view_of(mover)).options()
    explained = await mover.presses("What is this?")
    assert "What do you build?\n**Construct**" in explained.content
    building = menu_options(explained)[0]["value"]
    assert f"construct:{building}" == options[0]
    assert "This building is on offer now." in (await mover.selects(building)).content
    assert "**What do you build?**" in (await mover.presses("Back")).content
    assert server.stored() == before


async def test_a_tip_comes_once_for_all_games_and_only_counts_when_it_was_seen(
    server, ann, bob, caplog
):
    await server.start_game(ann, bob)
    server.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015)
    with caplog.at_level(logging.WARNING):
        await bob.member.slash(server.channel, "play")
    assert "could not reply" in caplog.text
    assert tips_on(await bob.types("play")) == ["setup"]
    await bob.presses("What is this?")
    assert tips_on(await bob.presses("Back")) == []

    # Ann was shown hers on starting the game, and answers by typing.
    assert tips_on(ann.panel) == ["setup"]
    await ann.types("choose", option="leader:zaida")
    other = server.guild.create_text_channel("other")
    await server.start_game(ann, bob, channel=other)
    assert tips_on(ann.panel) == tips_on(await bob.types("play", other)) == []

    await server.play_until("warp")
    assert tips_on(bob.dms[-1]) == ["warp"]
    assert tips_on(await bob.picks("warp:none", on=bob.dms[-1])) == []


async def test_tips_are_turned_off_in_the_panel_and_on_again_in_the_settings(server, ann, bob):
    await server.start_game(ann, bob)
    panel = await ann.presses("No tips")
    assert "Tips are off" in panel.content
    assert "Choose your Leader" in panel.content
    assert "No tips" not in labels(panel)
    await server.play_until("warp")
    assert tips_on(await ann.types("play")) == []

    assert "Tips: off" in (await ann.types("settings")).content
    await ann.presses("Passing and tips…")
    assert "Tips: on" in (await ann.presses("Show tips")).content
    assert tips_on(await ann.types("play")) == ["warp"]
    assert "Tips: off" in (await ann.types("settings", tips="off")).content
    assert tips_on(await ann.types("play")) == []


async def test_help_is_short_and_leads_on(ann):
    reply = await ann.types("help")
    # About 40 characters go on a phone's line.
    assert sum(-(-len(line) // 40) for line in words(reply).splitlines()) <= 12
    assert all(command in reply.content for command in ("/tutorial", "/rules"))
    assert len(reply.attachments) == 1
    assert len((await ann.presses("All icons")).attachments) == 1
    await ann.presses("Back")
    listed = (await ann.presses("Commands")).content
    for command in ann.member.available_commands(ann.server.channel):
        assert f"`/{command.split()[0]}`" in listed
    await ann.presses("Back")
    assert "You lead a Path" in (await ann.presses("Rules")).content
