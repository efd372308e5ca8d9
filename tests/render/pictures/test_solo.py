"""The pictures of a game against the revised Chronobot or the Chronossus."""

import pytest

from engine import events as ev
from engine.modules.automata import events as bot
from engine.modules.automata.terms import RIVAL, SEAT
from engine.modules.chronobot_revised import CHRONOBOT_REVISED
from engine.modules.chronossus import events as chronossus
from engine.modules.chronossus.board import CHRONOSSUS as BOARD
from render.pictures import (
    draw_main_board,
    draw_module,
    draw_overview,
    draw_player,
    draw_scores,
    draw_table,
    draw_timeline,
    draw_warp,
)
from render.pictures.kit.canvas import MAX_ALT_LENGTH
from render.pictures.parts.scene import Scene
from render.pictures.parts.spaces import occupants
from render.words.modules import boards_in_play
from tests.render.picture_checks import assert_legible, canvas_of, pixels, texts, white_pixels
from tests.render.picture_positions import DRAWINGS, NAMES, act
from tests.render.picture_solo_positions import (
    CHRONOSSUS,
    REVISED,
    SOLO_GAMES,
    fullest,
    started,
    turns,
)


def written(draw, *arguments):
    return texts(canvas_of(draw, *arguments))


def board(game, *events):
    return written(draw_player, game.view(), NAMES, SEAT, events)


def run_of(shown, first, length):
    return shown[shown.index(first) :][:length]


def at_the_start(key):
    """A game at the player's first turn, with the Chronossus's tokens and bag as at setup."""
    game = started(key)
    BOARD.update(game.position, steps=(0, 0, 0, 0), charged=5, exhausted=5)
    return game


@pytest.mark.parametrize("key", SOLO_GAMES)
def test_every_picture_is_legible_early_late_and_at_the_limits(key):
    played = turns(key)
    for view, events in (played[0], played[len(played) // 3], played[-1], (fullest(key), [])):
        for name, draw in DRAWINGS.items():
            assert_legible(canvas_of(draw, view, NAMES), 0.0135 if name == "table" else 0.03)
        for draw in (draw_player, draw_warp):
            assert_legible(canvas_of(draw, view, NAMES, RIVAL, events), 0.03)
        for module in boards_in_play(view.setup):
            assert_legible(canvas_of(draw_module, module, view, NAMES, events), 0.03)


@pytest.mark.parametrize("key", SOLO_GAMES)
def test_each_overview_of_a_game_fits_and_shows_the_latest_roll(key):
    for view, events in turns(key):
        if rolls := [event for event in events if isinstance(event, bot.BotRolled)]:
            canvas = canvas_of(draw_overview, view, NAMES, events)
            assert_legible(canvas, 0.03)
            assert canvas.height <= 1.42 * canvas.width
            # The Anomalies of a new Era come before the last turn of the old one.
            if any(isinstance(event, ev.AnomalyStruck) for event in events):
                continue
            cards = [text for text in texts(canvas) if text.startswith("[dice] ")]
            assert cards[-1].startswith(f"[dice] {rolls[-1].token} [to] ")


@pytest.mark.parametrize("key", ["revised", "pioneers_guardians"])
def test_the_fullest_board_suits_a_phone_and_shows_its_limits(key):
    view = fullest(key)
    picture = draw_player(view, NAMES, SEAT)
    assert picture == draw_module(SOLO_GAMES[key][0], view, NAMES)
    assert pixels(picture).height <= 2 * pixels(picture).width
    assert 100 < len(picture.alt) <= MAX_ALT_LENGTH
    shown = written(draw_player, view, NAMES, SEAT)
    assert {"3/3[superproject]", "3/3[lab]", "3[anomaly]"} <= set(shown)


def test_the_chronobots_rolls_have_the_chances_of_the_die():
    game = started("revised")
    CHRONOBOT_REVISED.update(game.position, tokens=((2, 8), (3, 1), (4, 6), (5, 12)))
    expected = [
        *("2", "17%", "Factory", "3", "33%", "Life Support"),
        *("4", "33%", "Power Plant", "5", "17%", "Research"),
    ]
    for shown in (board(game), written(draw_overview, game.view(), NAMES)):
        assert shown[shown.index("17%") - 1 :][:12] == expected
    assert run_of(written(draw_table, game.view(), NAMES), "Its next roll", 13)[1:] == expected
    assert "Its next roll: 2 (17%) Construct a Factory; " in draw_overview(game.view(), NAMES).alt


def test_only_a_roll_that_needs_an_exosuit_is_marked_as_a_pass():
    game = started("chronossus")
    # Power Plant, Time Travel, tile C01 and Research.
    BOARD.update(game.position, steps=(0, 1, 1, 1))
    assert not [text for text in board(game) if "PASSES" in text]
    game.position.players[SEAT].exosuits = 0
    for shown in (board(game), written(draw_overview, game.view(), NAMES)):
        passing = [text for text in shown if "PASSES" in text]
        assert passing == ["[power_plant] PASSES", "[research] PASSES"]
    assert "2 (17%) passes; 3 (33%) Time Travel" in draw_overview(game.view(), NAMES).alt
    game.position.players[SEAT].passed = True
    assert "ITS FIRST ROLL NEXT ERA" in board(game)
    assert not [text for text in board(game) if "PASSES" in text]


def test_the_energy_pool_gives_the_odds_before_and_after_the_impact():
    game = at_the_start("chronossus")
    # Of the 120 draws of three from five and five, 10 have no charged core and 50 have one.
    odds = ["3[exosuit] <8.3%>", "4[exosuit] <41.7%>", "5[exosuit] <41.7%>", "6[exosuit] <8.3%>"]
    assert "5[charged] 5[exhausted]" in board(game)
    assert run_of(board(game), "Next Power up", 5)[1:] == odds
    game.position.state.impact_after_era = 1
    odds = ["2[exosuit] <8.3%>", "3[exosuit] <41.7%>", "4[exosuit] <50%>"]
    assert run_of(board(game), "Next Power up", 4)[1:] == odds
    assert "Next Power up" not in written(draw_player, fullest("chronossus"), NAMES, SEAT)


def test_the_tiles_show_their_slot_side_and_autoleap():
    assert run_of(board(started("chronossus")), "I · C01 A", 6) == [
        *("I · C01 A", "[reboot]", "II · C02 A", "+2[vp]", "III · C03 A", "+1[charged]")
    ]
    assert run_of(board(started("pioneers_guardians")), "III · C11 B", 4) == [
        *("III · C11 B", "[guardian] +2[vp] [autoleap]", "C10 B", "[adventure] +1[charged]")
    ]


def test_the_objectives_stand_where_endgame_cards_would():
    game = started("chronossus")
    BOARD.update(game.position, objectives=("water", "range"))
    player = game.position.players[RIVAL]
    player.stock["water"], player.warps = 13, {}
    tiers = ["Water: 13", "8: 1[vp]", "[done]12: 2[vp]", "18: 4[vp]"]
    for shown in (
        board(game),
        *(written(d, game.view(), NAMES) for d in (draw_timeline, draw_table)),
    ):
        assert run_of(shown, "Water: 13", 4) == tiers
        assert "10: 4[vp]*" in shown
    sheet = written(draw_scores, game.view(), NAMES)
    assert "Endgame cards" not in sheet
    assert "Solo Objectives" in sheet
    assert run_of(sheet, "Water: 13", 2) == ["Water: 13", "2"]
    assert "Solo Objectives: Water: 13 (2 VP)" in draw_timeline(game.view(), NAMES).alt


def test_the_sheet_scores_an_objective_after_the_debts_are_repaid():
    game = started("chronossus")
    BOARD.update(game.position, objectives=("water",))
    player = game.position.players[RIVAL]
    player.stock["water"], player.warps = 13, {"water": 1}
    assert run_of(written(draw_scores, game.view(), NAMES), "Water: 11", 2) == ["Water: 11", "1"]


def test_a_tie_is_not_broken_by_water():
    game = started("revised")
    own, theirs = (score.total for score in game.view().scores())
    game.position.players[SEAT if own < theirs else RIVAL].stock["vp"] += abs(own - theirs)
    sheet = written(draw_scores, game.view(), NAMES)
    assert "Tie-break: Water" not in sheet
    assert any("wins a tie" in text for text in sheet)


def test_a_turn_is_one_card_and_an_autoleap_another():
    turn = [
        *(bot.BotRolled(SEAT, 3, "mine"), bot.BotFailed(SEAT, "no_space")),
        *(chronossus.ExosuitDiscarded(SEAT), ev.Gained(SEAT, (("vp", 2),))),
        *(chronossus.Autoleapt(SEAT, 3, "c03"), chronossus.CoresAdded(SEAT, 1)),
    ]
    shown = written(draw_overview, started("chronossus_brutal").view(), NAMES, turn)
    assert run_of(shown, "[dice] 3 [to] Mine", 4)[1:] == [
        *("<No space> · −1[exosuit] · +2[vp]", "[autoleap] [to] Recharge (C03)", "+1[charged]")
    ]


@pytest.mark.parametrize(("key", "module"), [("revised", REVISED), ("chronossus", CHRONOSSUS)])
def test_a_tokens_move_is_marked(key, module):
    game = started(key)
    moves = [event for event in act(game, "pass") if isinstance(event, bot.BotTokenMoved)][-1:]
    assert white_pixels(draw_module, module, game.view(), NAMES) == 0
    assert white_pixels(draw_module, module, game.view(), NAMES, moves) > 400
    alt = draw_module(module, game.view(), NAMES, moves).alt
    assert f"Marked as new: token {moves[0].token} on " in alt


def test_doomsday_shows_its_markers_and_its_tracker():
    game = started("doomsday")
    BOARD.update(game.position, marked=(1, 4))
    game.position.players[RIVAL].path = "progress"
    shown = written(draw_module, "doomsday", game.view(), NAMES)
    assert run_of(shown, "ITS MARKERS", 3)[1:] == ["[experiment] Era 1", "[experiment] Era 4"]
    assert sum("marked by [chronossus]" in text for text in shown) == 1
    # Against Progress it moves Save Earth.
    assert run_of(shown, NAMES[SEAT].display, 6)[1:] == [f"{vp}[vp]" for vp in (1, 1, 1, 4, 3)]
    on_timeline = written(draw_timeline, game.view(), NAMES)
    assert sum(text.startswith("[experiment][chronossus] ") for text in on_timeline) == 1


def test_pioneers_shows_its_own_upgrade_board():
    game = started("pioneers_guardians")
    BOARD.update(game.position, upgrades=("gold",), power_tokens=2, adventures=("rogue_ai",))
    # A base of 2, 3 for the Gold, and 2 for each token.
    for shown in (board(game), written(draw_module, "pioneers", game.view(), NAMES)):
        assert {"9[power] · 1[adventure]", "[gold][done]+3", "draws from 10+"} <= set(shown)
    assert "[chronossus] 9[power] · 1[adventure]" in written(draw_table, game.view(), NAMES)


def test_its_empty_exosuits_are_not_taken_for_guardians():
    view, events = next(
        (view, events)
        for view, events in turns("pioneers_guardians")
        if view.era == 1 and view.position.players[SEAT].busy
    )
    [placed, *_later] = view.position.players[SEAT].busy
    assert occupants(Scene(view, NAMES), placed.space)[0].piece == "exosuit"
    assert "sent out a Guardian" not in draw_table(view, NAMES, events).alt
    assert "[guardian] 1 Guardian · 1 ready" in written(draw_module, "guardians", view, NAMES)


def test_its_warp_tiles_are_blank_on_the_alternate_timeline():
    view = next(
        view
        for view, _events in turns("doomsday")
        if view.era in view.position.players[SEAT].warps.values()
    )
    assert "[chronossus][warp]" in written(draw_module, "alternate-timeline", view, NAMES)


def test_a_closed_council_space_is_not_on_the_main_board():
    open_, closed = (
        draw_main_board(started(k).view(), NAMES).alt for k in SOLO_GAMES if "rev" in k
    )
    assert (open_.count("Council"), closed.count("Council")) == (2, 1)
