from dataclasses import replace

from bot.screens.kit.press import Press
from render import pictures
from tests.bot.driver import controls, custom_id, labels, menu_options, words


async def water_of(server, player):
    view = await server.view_of(player)
    return view.position.players[view.seat].stock["water"]


async def test_a_turn_is_three_presses_and_one_message(server, turn):
    mover, other = turn
    posted, water = len(server.messages), await water_of(server, mover)

    panel = await mover.presses("Play", on=server.latest)
    assert len(panel.attachments) == 1
    assert (await mover.picks("place:purify")).id == panel.id
    assert len(server.messages) == posted
    await mover.presses("Scientist · +4 Water")

    assert await water_of(server, mover) == water + 4
    assert len(server.messages) == posted + 1
    assert "sends a Scientist to Purify Water · gains 4 Water" in server.latest.content
    assert labels(server.latest) == ["Play", "Boards", "Score"]
    assert server.latest.attachments[0].description
    assert server.pings()[-1] == [other]
    assert f"Waiting for **{other.name}**" in mover.panel.content


async def test_a_building_comes_with_its_price_and_what_it_does(server, turn):
    mover, _ = turn
    await mover.types("place", space="construct 1", worker="engineer")
    shown = [line for line in words(mover.panel).splitlines() if "**Life Support" in line]
    assert len(shown) == 2
    for line in shown:
        title, effect = line.split(" — ")
        # The first spot costs 2 Titanium, and an Engineer saves one.
        assert title.endswith(" · 1 Titanium")
        assert " VP · " in effect
    buttons = [label for label in labels(mover.panel) if "Life Support" in label]
    assert [label.startswith("🎲") for label in buttons] == [True, False]


async def test_back_steps_out_of_a_half_made_move(server, turn):
    mover, _ = turn
    before = (await server.table()).snapshot
    await mover.types("play")
    assert "Back" not in labels(mover.panel)
    await mover.picks("place:construct_2")
    await mover.picks("worker:engineer")
    await mover.presses("Back")
    assert "Which Worker goes to Construct #2?" in mover.panel.content
    await mover.presses("Back")
    assert (await server.table()).snapshot == before
    assert "Back" not in labels(mover.panel)

    await mover.types("place", space="purify", worker="engineer")
    assert "Construct" not in server.latest.content
    assert "to Construct" not in (await mover.types("log")).content


async def test_back_never_crosses_a_finished_turn(server, turn):
    mover, other = turn
    await mover.types("place", space="purify", worker="engineer")
    panel = await other.types("play")
    forged = replace(Press.parse(custom_id(panel, "Pass")), verb="back")
    before = server.stored()
    assert "so it stands" in (await other.sends_press(forged.custom_id)).content
    assert server.stored() == before


async def test_a_free_action_leaves_the_turn_open_and_says_so(server, turn):
    mover, _ = turn
    posted = len(server.messages)
    await mover.types("free", action="force workers")
    assert len(server.messages) == posted
    reopened = await mover.types("play")
    assert "uses Force Workers · wakes 1 Worker · loses 1 Morale" in reopened.content
    assert "not finished" in reopened.content
    await mover.types("place", space="purify", worker="engineer")
    assert "Force Workers" in server.latest.content
    assert "Purify Water" in server.latest.content


async def test_passing_with_workers_and_exosuits_asks_first(server, turn):
    mover, _ = turn
    before = server.stored()
    assert "4 Workers and 3 Exosuits ready" in (await mover.types("pass")).content
    await mover.presses("Back")
    assert "4 Workers and 3 Exosuits ready" in (await mover.presses("Pass")).content
    assert server.stored() == before
    await mover.presses("Pass anyway")
    assert f"**{mover.name}** passes" in server.latest.content


async def test_the_last_player_left_is_not_pinged_between_their_own_turns(server, turn):
    mover, other = turn
    await mover.types("choose", option="pass")
    await other.types("place", space="purify", worker="engineer")
    assert server.pings()[-1] == []
    assert "Your turn" in other.panel.content


async def test_a_doubled_press_counts_once(server, turn):
    mover, other = turn
    await mover.types("choose", option="pass")
    await other.types("place", space="purify")
    press = custom_id(other.panel, "Scientist · +4 Water")
    await other.sends_press(press)
    await other.picks("place:purify")
    before = server.stored()
    reply = await other.sends_press(press)
    assert "moved on" in reply.content
    assert "Which Worker goes to Purify Water?" in reply.content
    assert server.stored() == before


async def test_a_button_from_before_back_is_stale(server, turn):
    mover, _ = turn
    await mover.types("play")
    old = custom_id(mover.panel, "Pass").replace("pick", "sure")
    await mover.picks("place:purify")
    await mover.presses("Back")
    assert "moved on" in (await mover.sends_press(old)).content


async def test_forged_presses_change_nothing(server, turn, cy):
    mover, other = turn
    theirs = Press.parse(custom_id(await mover.types("play"), "Pass"))
    theirs = replace(theirs, verb="sure")
    elsewhere = server.guild.create_text_channel("elsewhere")
    await cy.types("game new", elsewhere)
    before = server.stored()
    for player, forged, on, reason in [
        (other, theirs.custom_id, server.latest, "another seat"),
        (cy, theirs.custom_id, server.latest, "no seat"),
        (cy, Press("log", theirs.game).custom_id, elsewhere.last_message, "no game here"),
        (mover, replace(theirs, game=99).custom_id, server.latest, "no game here"),
        (mover, replace(theirs, seat=7).custom_id, server.latest, "another seat"),
        (mover, replace(theirs, subject="place:moon").custom_id, server.latest, "not one of your"),
        (mover, replace(theirs, verb="win").custom_id, server.latest, "do not know that button"),
        (mover, "'; DROP TABLE games; --", server.latest, "do not know that button"),
    ]:
        assert reason in (await player.sends_press(forged, on=on)).content
    assert server.stored() == before


async def test_play_on_any_old_message_opens_the_present_position(server, turn):
    mover, other = turn
    await mover.types("place", space="purify", worker="scientist")
    panel = await other.presses("Play", on=server.messages[0])
    assert f"**{mover.name}** sends a Scientist to Purify Water" in panel.content
    assert "Your turn" in panel.content


async def test_others_get_the_public_position_and_whom_it_waits_for(server, turn, cy):
    mover, other = turn
    for onlooker in (other, cy):
        panel = await onlooker.presses("Play", on=server.latest)
        assert f"Waiting for **{mover.name}**" in panel.content
        assert [a.filename for a in panel.attachments] == ["main-board.png"]
        assert not any(c["custom_id"].startswith("pick") for c in controls(panel))


async def test_closed_spaces_are_listed_with_the_reason(turn):
    mover, _ = turn
    await mover.types("play")
    reply = await mover.presses("Why not…?")
    assert "**Evacuation**: it opens after the Impact" in reply.content
    assert "Your turn" in (await mover.presses("Back")).content


async def test_every_board_comes_as_a_picture_and_as_text(server, turn):
    _, other = turn
    boards = [o["value"] for o in menu_options(await other.presses("Boards", on=server.latest))]
    assert len(boards) == 6
    seen = set()
    for board in boards:
        assert len((await other.selects(board)).attachments) == 1
        as_text = await other.presses("As text")
        assert not as_text.attachments
        seen.add(as_text.content)
        await other.presses("As a picture")
    assert len(seen) == 6


async def test_a_failed_picture_costs_no_move(server, turn, monkeypatch, errors):
    def draw_overview(*_):
        raise MemoryError

    mover, _ = turn
    monkeypatch.setattr(pictures, "draw_overview", draw_overview)
    monkeypatch.setattr(pictures, "draw_table", draw_overview)
    await mover.types("place", space="purify", worker="scientist")
    assert "Purify Water" in server.latest.content
    assert not server.latest.attachments
    assert "Recruit pool" in (await mover.types("board")).content
    assert len(errors) == 2
    errors.clear()


async def test_a_fault_in_the_rules_keeps_the_position(server, turn, monkeypatch, errors):
    mover, _ = turn
    before = server.stored()
    with monkeypatch.context() as broken:
        broken.setattr("engine.rules.actions.gathering.Purify.run", lambda *_: 1 / 0)
        reply = await mover.types("place", space="purify", worker="scientist")
    assert errors.pop().getMessage().split()[1].strip(":") in reply.content
    assert server.stored() == before
    await mover.types("place", space="purify", worker="scientist")
    assert "Purify Water" in server.latest.content


async def test_why_not_on_an_old_panel_is_stale(server, turn):
    mover, _ = turn
    await mover.types("play")
    old = await mover.presses("More…")
    await mover.types("choose", option="pass")
    assert "moved on" in (await mover.presses("Why not…?", on=old)).content
