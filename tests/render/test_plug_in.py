"""Modules from outside are told, drawn and explained like those that are built in."""

from contextlib import contextmanager
from random import Random

import pytest
from msgspec.structs import replace

import engine.modules
import render.pictures.modules
import render.words.modules
from engine import Game, Setup
from engine.model.state import Stacks
from render import pictures
from render.people import Name
from render.pictures.kit.icons import icon_names
from render.words import boards, solo, variants
from render.words.decks import deck_lines
from render.words.ledger import ledger_lines
from render.words.modules import boards_in_play, module_board_name
from render.words.options.prompts import prompt_for
from render.words.reference import entry_for, find, option_topics, present_topic, search, topics
from render.words.story import tell
from tests.plug_in.pictures import PICTURES, STRAW
from tests.plug_in.rules import MODULES
from tests.plug_in.words import WORDS
from tests.render.picture_checks import assert_legible, canvas_of, pixels, texts
from tests.render.picture_positions import act

PLAYERS = ["Scarecrow", "Ann"]
NAMES = [Name(player) for player in PLAYERS]
SETUP = Setup(players=2, modules=("orchard", "scarecrow", "scarecrow-wild"))
ROW = "[worker] [to] harvest 4[water]"


@contextmanager
def plugged_in(words=WORDS):
    with (
        engine.modules.plugged_in(*MODULES),
        render.words.modules.plugged_in(*words),
        render.pictures.modules.plugged_in(*PICTURES),
    ):
        yield


def at_first_turn():
    """Ann is to act, with the Orchard on offer and enough to build it."""
    game = Game(SETUP, 1)
    while "pass" not in game.options(1):
        game.apply(1, "power:3" if "power:3" in game.options(1) else game.options(1)[0])
    state = game.position.state
    state.stacks["life_support"] = Stacks("316", ())
    state.players[1].stock = dict.fromkeys(state.players[1].stock, 9)
    return game


def build_and_harvest(game):
    events = act(game, "place:construct_1", "worker:engineer", "construct:316")
    return events + act(game, "place:316", "worker:scientist")


@pytest.fixture(scope="class")
def plug():
    with plugged_in():
        yield


@pytest.mark.usefixtures("plug")
class TestWhilePluggedIn:
    def test_the_lobby_has_their_lines(self):
        assert variants.option_about("orchard") == "A Life Support that harvests Water"
        listed = "Variants: Orchard · Solo against the Scarecrow · Wild"
        assert variants.variants_text(SETUP) == listed
        crowd = engine.modules.first_conflict(["scarecrow"], [], 3)
        assert variants.conflict_text(crowd) == "**Solo against the Scarecrow** takes 2 seats."

    def test_the_levels_of_all_automata_are_told_apart(self):
        levels = engine.modules.solo_levels()
        assert [solo.choice_name(level) for level in levels.values()] == [
            *("Chronobot: Beginner", "Chronobot: Normal", "Chronobot: Expert"),
            *(f"Revised Chronobot: {level}" for level in ("Standard", "Hard", "Brutal")),
            *(f"Chronossus: {level}" for level in ("Standard", "Hard", "Brutal")),
            *("Scarecrow: Tame", "Scarecrow: Wild"),
        ]
        assert solo.argument_description() == "Play alone, against this opponent and at this level"
        assert solo.level_label(levels["scarecrow-wild"]) == "Solo against the Scarecrow: Wild"
        assert solo.level_about(levels["scarecrow-wild"]) == "Two crows an Era"

    def test_the_building_is_in_the_prompts(self):
        game = at_first_turn()
        act(game, "place:construct_1", "worker:engineer")
        choice = prompt_for(game.view(1)).choice("construct:316")
        assert (choice.name, choice.detail) == (
            "Life Support 316",
            "2 VP · Worker: harvest 4 Water",
        )
        assert find("316") in option_topics(game.view(1))
        act(game, "construct:316")
        assert prompt_for(game.view(1)).choice("place:316").detail == "Harvest 4 Water"

    def test_both_are_in_the_story_and_the_text_boards(self):
        game = at_first_turn()
        assert any("harvest 4 Water" in line for line in boards.offer_lines(game.view(), PLAYERS))
        events = build_and_harvest(game) + act(game, "pass")
        while game.options(1) and "pass" not in game.options(1):
            events += game.apply(1, game.options(1)[0])
        story = "\n".join(tell(events + act(game, "pass"), PLAYERS))
        assert "to Life Support 316 · harvests 4 Water" in story
        assert "Scarecrow scares 2 crows" in story
        view = game.view(1)
        assert "Life Support 316, 2 VP. Worker: harvest 4 Water." in "\n".join(
            boards.player_lines(view, PLAYERS, 1)
        )
        assert "Scared so far: 4 crows." in boards.table_lines(view, PLAYERS)
        assert boards.player_lines(view, PLAYERS, 0)[0].startswith("Scarecrow")

    def test_both_are_in_the_pictures(self):
        game = at_first_turn()
        for draw in (pictures.draw_offer, pictures.draw_table):
            assert ROW in texts(canvas_of(draw, game.view(), NAMES))
        events = build_and_harvest(game)
        assert ROW in texts(canvas_of(pictures.draw_player, game.view(), NAMES, 1, events))
        assert_legible(canvas_of(pictures.draw_overview, game.view(), NAMES, events), 0.03)
        board = pictures.draw_player(game.view(), NAMES, 0)
        assert "Scarecrow" in board.alt
        assert STRAW in [colour for _count, colour in pixels(board).convert("RGB").getcolors()]
        assert {"[scarecrow]", "Scarecrow"} <= set(texts(canvas_of(pictures.draw_key)))

    def test_both_are_in_the_reference(self):
        building = entry_for(search("316")[0].topic)
        assert building.explanation[0] == "Worker: harvest 4 Water"
        assert ROW in texts(canvas_of(pictures.draw_entry, building))
        assert building.topic in entry_for(find("life_support")).related
        plain_game = Game(Setup(players=2), 1).view(0)
        assert building.topic not in entry_for(find("life_support"), plain_game).related

        automaton = entry_for(search("scarecrow")[0].topic)
        assert (automaton.title, automaton.rulings) == (
            "Scarecrow",
            ["It takes no space from you."],
        )
        assert "[scarecrow]" in texts(canvas_of(pictures.draw_entry, automaton))
        assert entry_for(find("orchard")).explanation == ["A Life Support that harvests Water"]
        listed = [topic.key for topic in entry_for(find("variants")).related]
        assert listed[7:11] == ["chronossus", "orchard", "scarecrow", "side_b"]

    def test_a_whole_game_is_told_and_its_end_is_drawn(self):
        game, random = Game(SETUP, 2), Random(2)
        while not game.over:
            view = game.view(1)
            assert present_topic(view)
            tell(game.apply(1, random.choice(prompt_for(view).choices).key), PLAYERS)
        view = game.view(1)
        assert boards_in_play(SETUP) == []
        assert deck_lines(view)
        assert_legible(canvas_of(pictures.draw_overview, view, NAMES), 0.03)
        for draw in (pictures.draw_main_board, pictures.draw_timeline, pictures.draw_scores):
            assert_legible(canvas_of(draw, view, NAMES), 0.03)
        for seat in (0, 1):
            assert ledger_lines(view, PLAYERS, seat)
            assert boards.warp_lines(view, PLAYERS, seat)
            for draw in (pictures.draw_player, pictures.draw_warp):
                assert_legible(canvas_of(draw, view, NAMES, seat), 0.03)


def test_a_board_in_words_is_drawn_and_stands_in_for_the_automatons_player_board():
    orchard, scarecrow = WORDS
    with_board = replace(scarecrow, board=lambda view, players: ["It stands in a field."])
    with plugged_in([orchard, with_board]):
        view = Game(SETUP, 1).view(1)
        assert boards_in_play(SETUP) == ["scarecrow"]
        assert module_board_name("scarecrow") == "Solo against the Scarecrow"
        assert boards.player_lines(view, PLAYERS, 0) == ["It stands in a field."]
        assert "It stands in a field." in texts(canvas_of(pictures.draw_player, view, NAMES, 0))


def test_nothing_is_left_behind_and_nothing_earlier_hides_them():
    def seen():
        levels = engine.modules.solo_levels().values()
        return (
            list(topics()),
            [match.topic.key for match in search("scarecrow")],
            icon_names(),
            pictures.draw_short_key().png,
            [solo.choice_name(level) for level in levels],
        )

    before = seen()
    assert before[-1][-1] == "Chronossus: Brutal"
    with plugged_in():
        assert all(now != then for now, then in zip(seen(), before, strict=True))
    assert seen() == before


def test_a_key_cannot_be_taken_twice():
    twin = replace(WORDS[0], key="doomsday")
    with (
        pytest.raises(ValueError, match="doomsday"),
        render.words.modules.plugged_in(WORDS[1], twin),
    ):
        pass
    assert "scarecrow" not in variants.lobby_lines()
