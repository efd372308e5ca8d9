"""The words of whole games with modules: all are there, and all fit."""

import re
from random import Random

import pytest

from engine import Game, Setup
from engine.modules import MODULES, solo_levels, solo_modules
from render.words import boards
from render.words.decks import deck_lines
from render.words.ledger import ledger_lines
from render.words.modules import boards_in_play, module_lines
from render.words.options.prompts import closed_choices, prompt_for, task_text
from render.words.options.typed import meant
from render.words.story import Setting, tell
from tests.engine.properties.run import Curious, play
from tests.engine.properties.tables import Benefactor

PLAYERS = ["Ann", "Bob", "Cy", "Di"]
LONG = [letter * 70 for letter in "ABCD"]
BASE_BOARDS = {"player", "main", "offer", "timeline", "warp"}
EVERYTHING = tuple(name for name in MODULES if name not in solo_modules())
SETUPS = [
    Setup(players=4, modules=EVERYTHING, side="b"),
    Setup(players=3, modules=("doomsday", "guardians"), simultaneous_power_up=True),
    Setup(players=2, modules=("pioneers", "alternate-timeline")),
    Setup(players=2, modules=("chronobot", "chronobot-beginner")),
    Setup(players=2, modules=solo_levels()["revised-brutal"].modules),
    Setup(players=2, modules=("doomsday", "chronossus", "chronossus-marked-2")),
    Setup(players=2, modules=("pioneers", "guardians", "alternate-timeline", "chronossus")),
]


def check_text(text):
    assert not re.search(r"[_{}]|\bNone\b", text), text


def check_prompt(view):
    prompt = prompt_for(view)
    assert prompt.about in BASE_BOARDS.union(boards_in_play(view.setup))
    assert len(prompt.question) <= 100
    assert len("\n".join(prompt.notes)) <= 900
    assert len({choice.label for choice in prompt.choices}) == len(prompt.choices)
    for choice in prompt.choices:
        assert len(choice.marked(choice.label)) <= 100, choice
        assert len(choice.detail) <= 100, choice
        assert meant(choice.label, prompt.choices) == [choice]
        check_text(f"{choice.label} {choice.detail} {choice.warning} {choice.group}")
    check_text(" ".join([prompt.question, *prompt.notes, task_text(view)]))
    return prompt


def check_boards(view):
    names = LONG[: view.setup.players]
    shared = (
        boards.table_lines,
        boards.main_board_lines,
        boards.timeline_lines,
        boards.offer_lines,
        boards.score_lines,
    )
    spoken = [board(view, names) for board in shared]
    spoken += [boards.player_lines(view, names, seat) for seat in range(len(names))]
    spoken += [boards.warp_lines(view, names, view.seat)]
    spoken += [module_lines(key, view, names) for key in boards_in_play(view.setup)]
    for text in map("\n".join, spoken):
        assert len(text) < 4000, text
        assert not re.search(r"[→↔↳+/−·]|-\d", text.replace("Side B · ", "")), text
        check_text(text)
    for lines in (deck_lines(view), ledger_lines(view, names, view.seat)):
        assert len("\n".join(lines)) < 4000
        check_text("\n".join(lines))
    for choice in closed_choices(view):
        check_text(f"{choice.name} {choice.detail}")


@pytest.mark.parametrize("setup", SETUPS, ids=lambda setup: "+".join(setup.modules))
def test_a_rich_game_has_words_that_fit_from_start_to_end(setup):
    random = Random(1)
    game = Game(setup, 1)
    story = list(game.opening)
    check_boards(game.view(1))
    moves = list(play(Benefactor(random).enrich(game, 1), 1, "game", random, Curious(random)))
    for number, move in enumerate(moves):
        story += move.events
        if move.question != "Turn" or number % 3 == 0:
            check_prompt(move.before.view(move.seat))
        if number % 25 == 0:
            check_boards(move.before.view(move.seat))
    check_boards(moves[-1].after.view(1))
    check_text("\n".join(tell(story, PLAYERS[: setup.players], Setting(game.position.box))))
