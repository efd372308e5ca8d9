"""Experiments, the trackers and the moving Impact in words."""

from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from engine import ScriptedLuck
from engine.modules.doomsday.experiments import EXPERIMENTS
from engine.modules.doomsday.steps import TrajectoryRolled
from render.words import boards
from render.words.decks import deck_lines
from render.words.ledger import ledger_lines
from render.words.modules.doomsday.board import impact_chances
from render.words.modules.doomsday.experiments import experiment_text
from render.words.options.prompts import closed_choices, prompt_for
from render.words.story import tell
from tests.engine.driver import Table
from tests.engine.modules.doomsday_table import DIE, doomsday

PLAYERS = ["Ann", "Bob"]
EASY = "timeline_protection_doctrine"


@pytest.fixture
def table():
    return Table()


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("ai_research", "Needs 1 Technology Breakthrough. Pay 1 T/U/G, gain 2 VP"),
        ("quantum_mechanics", "Needs 1 Lab and 1 Factory. Pay 2 Water, gain 2 VP"),
        ("outback_mapping", "Needs 3 other powered Exosuits. Pay 1 Core, gain 3 VP"),
        ("fortunate_accident", "Needs 1 Superproject. Pay 1 Genius, gain 3 VP"),
        ("pocket_universe", "Needs 1 Anomaly. Gain 3 VP and 2 Paradoxes"),
    ],
)
def test_an_experiment_says_what_it_needs_costs_and_gives(card, text):
    assert experiment_text(EXPERIMENTS[card]) == text


@pytest.mark.parametrize(("era", "after", "track"), [(1, 5, 0), (4, 4, -1), (4, 5, 1), (6, 7, 2)])
def test_the_forecast_is_that_of_every_roll_played_out(table, era, after, track):
    you = table.seat()
    doomsday(table, era=era, impact_after=after, symbols={"start_symbols": track})
    ways = Counter()
    for one, two in product(DIE, DIE):
        twin = table.game.copy(ScriptedLuck({"trajectory_die_1": [one], "trajectory_die_2": [two]}))
        events = twin.apply(0, "pass")
        events += twin.apply(1, "pass")
        ways.update(event.now for event in events if isinstance(event, TrajectoryRolled))
    assert impact_chances(you.view.position) == {era: Fraction(n, 36) for era, n in ways.items()}


def moving_the_tracker(table, path, **board):
    you = table.seat(path=path, active="engineer")
    doomsday(table, EASY, **board)
    you.play("place:experiment")
    return prompt_for(you.view)


def test_moving_a_tracker_shows_its_vp_and_both_forecasts(table):
    prompt = moving_the_tracker(table, "progress", symbols={"seal_fate_symbols": [-2, 0, 0, 0]})
    assert [choice.label for choice in prompt.choices] == [
        "Move Seal Fate to step 1 · +1 VP",
        "Leave it",
    ]
    assert prompt.notes == [
        "**If you move it.** The Impact at this Clean up: "
        "88.9% to move to after Era 4, 11.1% to stay after Era 5.",
        "**If you leave it.** The Impact at this Clean up: "
        "33.3% to move to after Era 4, 33.3% to stay after Era 5, 33.3% to move to after Era 6.",
    ]


def test_a_move_that_changes_no_odds_shows_them_once(table):
    (note,) = moving_the_tracker(table, "harmony").notes
    assert note.startswith("**Either way.** The Impact at this Clean up: 33.3% to move")


def test_saving_earth_asks_first(table):
    choice = moving_the_tracker(table, "harmony", save_earth=4).choice("tracker:save_earth")
    assert choice.label == "Move Save Earth to step 5 · +3 VP"
    assert "the game ends with this Era" in choice.warning


@pytest.mark.parametrize(("steps", "expected"), [(4, True), (5, False)])
def test_once_earth_is_saved_no_board_expects_the_impact(table, steps, expected):
    you = table.seat()
    doomsday(table, save_earth=steps)
    assert ("Impact will cover" in " ".join(boards.player_lines(you.view, PLAYERS, 0))) == expected
    assert ("until the Impact" in " ".join(boards.main_board_lines(you.view, PLAYERS))) == expected


def test_an_experiment_and_the_trajectory_dice_are_told(table):
    you = table.seat(path="dominance", active="engineer")
    doomsday(table, EASY, dice=(1, -1), symbols={"save_earth_symbols": [-1] * 5})
    you.play("place:experiment", "tracker:save_earth", "pass")
    told = tell(table.events, PLAYERS)
    assert told[0] == (
        "Ann sends an Engineer to Experiment · claims Timeline Protection Doctrine from Era 1"
        " · gains 2 VP, 1 Paradox · moves Save Earth to step 1 · gains 1 VP"
    )
    assert (
        "🎲 Trajectory dice +1 and −1, trackers −1: −1 in all. "
        "The Impact moves earlier, to the end of Era 4."
    ) in told


def test_the_closed_space_and_the_ledger_say_what_is_missing(table):
    you = table.seat(active="engineer", builds=[401], has="water")
    doomsday(table, "quantum_mechanics")
    missing = "1 Factory (you have 0) and 2 Water to pay"
    closed = {choice.key: choice.detail for choice in closed_choices(you.view)}
    assert closed["place:experiment"] == f"for Quantum Mechanics you need {missing}"
    assert ledger_lines(you.view, PLAYERS, 0)[-1] == f"You still need {missing}."


@pytest.mark.parametrize(("era", "listed"), [(1, ["5"]), (5, ["1"]), (6, [])])
def test_level_1_cards_are_listed_only_while_one_is_face_down(table, era, listed):
    you = table.seat()
    doomsday(table, era=era)
    title = "**Level 1 Experiments**, "
    titles = [line for line in deck_lines(you.view) if line.startswith(title)]
    assert titles == [f"{title}{n} face down on the Timeline, out of:" for n in listed]
