"""The private panel in Components V2: its order, its tabs, its tools and its hourglass."""

import pytest

from bot.screens.kit.press import Press
from tests.bot import openapi
from tests.bot.driver import controls, custom_id, labels, menu_options, parts, words

TEXT, GALLERY, ROW = 10, 12, 1


def options_on(message):
    return {c["custom_id"] for c in controls(message) if c["custom_id"].startswith("pick")}


def picture_on(message):
    (gallery,) = [part for part in message.components if part["type"] == GALLERY]
    return gallery["items"][0]


def acknowledgements(server):
    return [sent.json for sent in server.env.http_requests if sent.path.endswith("/callback")]


async def test_the_news_comes_first_and_the_question_is_right_above_its_options(server, turn):
    mover, other = turn
    await mover.types("place", space="purify", worker="scientist")
    panel = await other.presses("Play", on=server.latest)

    assert panel.flags.components_v2
    news, picture, tabs, question, options = panel.components[:5]
    assert [part["type"] for part in panel.components[:5]] == [TEXT, GALLERY, ROW, TEXT, ROW]
    assert "Purify Water" in news["content"]
    assert picture["items"][0]["description"]
    assert [tab["label"] for tab in tabs["components"]] == ["Main", "Offer", "Eras", "Me", "Rivals"]
    assert "Your turn" in question["content"]
    assert Press.parse(options["components"][0]["custom_id"]).subject == "place:construct_1"
    seldom = {"trade", "council_left", "construct_2", "recruit_2", "research_2"}
    assert {option["value"] for option in menu_options(panel)} == {f"place:{s}" for s in seldom}
    *_, holdings, last_row = panel.components
    assert "You have" in holdings["content"]
    assert last_row["components"][0]["label"] == "Pass"


async def test_a_tab_swaps_the_picture_and_keeps_the_news_and_the_options(server, turn):
    mover, _other = turn
    await mover.types("place", space="construct_1", worker="engineer")
    options, news, stored = options_on(mover.panel), mover.panel.components[0], server.stored()
    for tab, filename in [
        ("Main", "main-board.png"),
        ("Eras", "timeline.png"),
        ("Offer", "offer.png"),
    ]:
        panel = await mover.presses(tab)
        assert [picture.filename for picture in panel.attachments] == [filename]
        assert (options_on(panel), panel.components[0]) == (options, news)
    assert server.stored() == stored


async def test_one_tab_leafs_through_the_rivals(server, at_warp, ann):
    panel = await ann.types("play")
    seen = []
    for label in ("Rivals", "1/2 →", "2/2 →", "Me"):
        panel = await ann.presses(label)
        seen.append(picture_on(panel)["description"])
    assert sorted("bob" in alt[:40] for alt in seen[:2]) == [False, True]
    assert sorted("cy" in alt[:40] for alt in seen[:2]) == [False, True]
    assert seen[2] == seen[0]
    assert "ann" in seen[3][:40]
    assert (await ann.presses("Warp")).attachments[0].filename == "warp.png"


@pytest.mark.parametrize("subject", ["nonsense", "warp", "asset-draft", "main/999"])
async def test_a_forged_tab_shows_an_ordinary_panel(server, turn, subject):
    mover, _other = turn
    options = options_on(await mover.types("play"))
    panel = await mover.sends_press(f"tab:1:0:0:{subject}")
    assert (panel.attachments[0].filename, options_on(panel)) == ("main-board.png", options)


async def test_a_step_that_changes_nothing_keeps_the_picture_that_is_there(server, turn):
    mover, _other = turn
    before = picture_on(await mover.types("play"))
    panel = await mover.picks("place:construct_1")
    assert "Which Worker" in panel.content
    assert picture_on(panel) == before
    assert "attachments" not in server.env.http_requests[-1].json

    await mover.presses("Back")
    await mover.presses("Offer")
    assert (await mover.picks("place:construct_1")).attachments[0].filename == "main-board.png"


async def test_the_tools_are_behind_one_button_and_lead_back(server, turn):
    mover, _other = turn
    options = options_on(await mover.types("play"))
    assert "Ledger" not in labels(mover.panel)
    tools = await mover.presses("More…")
    assert {"Why not…?", "Queue", "Ledger", "Notes", "Try it", "Boards", "Log"} <= {*labels(tools)}
    assert "Your ledger" in (await mover.presses("Ledger")).content
    assert options_on(await mover.presses("Play")) == options


async def test_a_press_is_marked_by_its_very_acknowledgement(server, turn):
    mover, _other = turn
    panel = await mover.types("play")
    pressed, others = custom_id(panel, "Offer"), len(labels(panel)) - 1
    await mover.presses("Offer")
    buttons = [p for p in parts(acknowledgements(server)[-1]["data"]["components"]) if "label" in p]
    marked = [b["custom_id"] for b in buttons if b.get("emoji", {}).get("name") == "⏳"]
    assert (marked, len(buttons) - 1) == ([pressed], others)
    assert not any(button.get("disabled") for button in buttons)
    assert "⏳" not in str(mover.panel.components)


async def test_a_refusal_takes_the_mark_away_and_leaves_the_options(server, turn):
    mover, _other = turn
    before = (await mover.types("play")).components
    server.sql("UPDATE games SET status = 'ended'")
    assert "That game is over" in (await mover.picks("place:purify")).content
    assert "⏳" in str(acknowledgements(server)[-1])
    assert mover.panel.components == before


async def test_a_press_counts_even_if_discord_will_not_take_the_mark(server, turn):
    mover, _other = turn
    await mover.types("play")
    server.env.inject_error("POST", "/interactions/*/callback", status=400, code=50035)
    assert "Which Worker" in (await mover.picks("place:construct_1")).content


async def test_pings_and_dms_stay_classic_and_say_first_whose_move_it_is(server, at_warp, ann):
    dm = ann.dms[-1]
    assert dm.content.startswith("▶ **Your move: Warp** · \\#table")
    await ann.picks("warp:gold", on=dm)
    assert "Saved" in ann.dms[-1].content
    assert not any(message.flags.components_v2 for message in [*server.messages, *ann.dms])


async def test_a_classic_reply_becomes_the_panel_in_place(server, turn):
    mover, _other = turn
    ledger = await mover.types("ledger")
    assert not ledger.flags.components_v2
    panel = await mover.presses("Play")
    assert (panel.id, panel.flags.components_v2) == (ledger.id, True)


async def test_text_that_v2_cannot_hold_comes_whole_as_a_new_message(server, turn, monkeypatch):
    mover, _other = turn
    whole = words(await mover.types("ledger"))
    await mover.types("play")
    tools = await mover.presses("More…")
    monkeypatch.setattr("bot.chat.wire.v2.layout.TEXT_LIMIT", 100)
    ledger = await mover.presses("Ledger")
    assert (words(ledger), ledger.flags.components_v2) == (whole, False)
    assert ledger.id != tools.id


@pytest.mark.skipif(not openapi.FILE.exists(), reason="Discord's OpenAPI description is not here")
async def test_the_check_against_discords_description_can_fail(server, turn):
    await turn[0].types("play")
    last = server.env.http_requests[-1]
    assert openapi.faults_in([last]) == []
    last.json["components"][2]["components"][0]["label"] = "x" * 81
    assert openapi.faults_in([last])


async def test_a_question_comes_with_the_facts_that_it_needs(server, ann, bob):
    await server.start_game(ann, bob)
    await server.play_until("power_up")
    player = await server.to_move()
    assert (await player.types("play")).attachments[0].filename == "offer.png"
    panel = await player.presses("Me")
    state = (await server.table()).view().position.state
    offer = [tile for stacks in state.stacks.values() for tile in stacks.on_offer()]
    facts = words(panel).partition("How many Exosuits")[0]
    assert [tile for tile in offer if tile not in facts] == []
    assert "Recruit" in facts and "Mine" in facts
