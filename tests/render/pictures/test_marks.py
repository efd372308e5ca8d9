"""Marks for everything that happened while a player was away."""

from random import Random

import pytest

from engine import Game, Setup, events
from engine.agents import AGENTS
from engine.model.state import Placement, Stacks
from render.pictures import (
    draw_main_board,
    draw_offer,
    draw_player,
    draw_table,
    draw_timeline,
    draw_warp,
)
from render.pictures.kit.canvas import MAX_ALT_LENGTH
from render.pictures.parts import alt_text, news
from render.pictures.parts.scene import Scene
from tests.render.picture_checks import assert_legible, canvas_of, texts, white_pixels
from tests.render.picture_positions import NAMES, at_phase

NEXT_ERA = [events.PhaseBegan(1, "clean_up"), events.PhaseBegan(2, "preparation")]


@pytest.fixture(scope="module")
def opening():
    return at_phase("action_rounds")


@pytest.fixture
def game(opening):
    return opening.copy()


def listed(tell, game, happened, *seat):
    return list(tell(Scene(game.view(), NAMES, happened), *seat))


def test_a_placement_from_a_finished_era_marks_nothing(game):
    old = [events.Placed(0, "purify", "genius"), events.Placed(0, "mine_gold", "genius"), *NEXT_ERA]
    game.position.players[0].busy = (
        Placement("purify", "engineer", "tired", True),
        Placement("purify", "scientist", "tired", True),
    )
    assert white_pixels(draw_main_board, game.view(), NAMES, old) == 0
    alt = draw_main_board(game.view(), NAMES, [*old, events.Placed(0, "purify", "scientist")]).alt
    assert "Marked as new: Marta's Scientist on Purify Water. " in alt


def test_a_focus_move_is_forgotten_with_its_era(game):
    moved = [events.FocusSet(2, 1)]
    assert listed(news.on_timeline, game, moved) == ["Taro's Focus on Era 1"]
    assert white_pixels(draw_timeline, game.view(), NAMES, moved + NEXT_ERA) == 0


def test_a_tile_taken_back_is_shown_where_it_lay(game):
    game.position.players[1].warps = {}
    repaid = [events.Repaid(1, "gold", 1, 1)]
    path = game.position.players[1].path
    assert f"[{path}] took [gold]" in texts(canvas_of(draw_timeline, game.view(), NAMES, repaid))
    assert "Jean-François took Gold off Era 1" in draw_warp(game.view(), NAMES, 0, repaid).alt
    assert white_pixels(draw_warp, game.view(), NAMES, 0, repaid) > 200
    assert white_pixels(draw_warp, game.view(), NAMES, 0) == 0


def test_only_the_stack_that_was_built_from_has_a_new_top(game):
    game.position.state.stacks["lab"] = Stacks("401", ("405",), (), ("402",))
    built = [events.Built(3, "403", 9)]
    assert listed(news.on_offer, game, built) == ["Bea built Lab 403", "Lab 402"]
    built.append(events.BuildingRevealed("401"))
    assert listed(news.on_offer, game, built) == ["Bea built Lab 403", "Lab 401"]


def test_a_players_changes_are_summed_and_private_ones_left_out(game):
    happened = [
        events.Gained(0, (("water", 5), ("gold", 1))),
        events.Paid(0, (("water", 2), ("gold", 1))),
        events.Gained(0, (("core", 1),), private_to=0),
        events.Gained(1, (("vp", 1),)),
    ]
    assert listed(news.on_player, game, happened, 0) == ["Water +3"]


def test_long_absences_in_a_real_game_fit_every_picture():
    game, random, happened = Game(Setup(players=4, side="b"), 4), Random(0), []
    for era in (3, 6):
        while not game.over and (game.era < era or not game.position.players[0].busy):
            seat = game.waiting()[0]
            happened += game.apply(seat, AGENTS["greedy"](game.view(seat), random))
        view = game.view()
        assert_legible(canvas_of(draw_table, view, NAMES, happened), 0.0135)
        for draw in (draw_main_board, draw_timeline, draw_offer):
            assert_legible(canvas_of(draw, view, NAMES, happened), 0.03)
        for draw in (draw_player, draw_warp):
            assert_legible(canvas_of(draw, view, NAMES, 0, happened), 0.03)
        alt = alt_text.of_main_board(Scene(view, NAMES, happened))
        assert "Marked as new" in alt
        assert len(alt) <= MAX_ALT_LENGTH
        assert "more changes" in alt_text.of_timeline(Scene(view, NAMES, happened))
