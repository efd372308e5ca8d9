"""The Chronobot's turns and prospects in words."""

from typing import get_args

import pytest

from engine.modules.automata.events import BotFailed, Reason
from engine.modules.automata.terms import FirstAction
from render.words.ledger import ledger_lines
from render.words.options.prompts import prompt_for
from render.words.story import tell
from tests.engine.driver import Table
from tests.engine.modules.test_chronobot import rolling, solo
from tests.render.words.test_module_words import check_text

PLAYERS = ["Chronobot", "Ann"]
TURNS = {
    "construct_power_plant": "Construct a Power Plant · sends an Exosuit to Construct #1"
    " · builds Power Plant 101",
    "recruit": "Recruit · sends an Exosuit to Recruit #1 · gains 1 Genius"
    " · token 1 moves on to Construct a Factory",
    "mine": "Mine · sends an Exosuit to Mine (Uranium) · gains 1 Uranium, 1 Neutronium"
    " · token 1 moves on to Construct a Life Support",
    "time_travel": "Time Travel · has no Warp tile in the past · gains 2 Water, 1 VP"
    " · token 1 moves on to Remove an Anomaly",
    "construct_superproject": "Construct a Superproject · builds none before the Impact"
    " · gains 1 VP · token 1 moves on to Water",
}


@pytest.fixture
def table():
    return Table()


@pytest.mark.parametrize("action", get_args(FirstAction))
def test_each_turn_is_one_line_from_the_roll_to_the_tokens_move(table, action):
    rolling(table, action)
    assert table.game
    (line,) = tell(table.events, PLAYERS)
    assert line.startswith(f"Chronobot rolls 1: {TURNS.get(action, '')}")
    assert " · token 1 moves on to " in line
    check_text(line)


def test_each_reason_for_failing_has_words_of_its_own():
    told = {tell([BotFailed(0, why)], PLAYERS)[0] for why in get_args(Reason)}
    assert len(told) == len(get_args(Reason))


def test_a_pushed_token_is_told(table):
    table.lay(module_state={"chronobot": {"places": (1, 7, 8, 8, 11, 12)}}).luck(chronobot_die=[2])
    assert solo(table) and table.game
    assert tell(table.events, PLAYERS)[0].endswith("meet, so token 4 goes on to Recruit")


def test_passing_says_what_the_chronobot_still_does(table):
    table.luck(chronobot_die=[6, 6, 6])
    _, you = solo(table)
    details = []
    for _ in range(2):
        details.append(prompt_for(you.view).choice("pass").detail)
        you.play("place:purify")
    assert [*details, prompt_for(you.view).choice("pass").detail] == [
        "The Chronobot takes 2 more turns, and then the Era ends",
        "The Chronobot takes 1 more turn, and then the Era ends",
        "Ends the Era for the Chronobot too",
    ]


def test_passing_after_the_chronobot_says_nothing_of_it(table):
    _, you = solo(table, exosuits=0)
    assert prompt_for(you.view).choice("pass").detail == ""


def test_the_ledger_says_what_each_roll_would_do(table):
    table.luck(chronobot_die=[3])
    _, you = solo(table)
    assert (
        "Its next roll: on 1, Construct a Power Plant; on 2, Construct a Lab; "
        "on 3 or 4, Construct a Life Support; on 5 or 6, Water."
    ) in ledger_lines(you.view, PLAYERS, 1)
