"""The Chronossus's Energy Pool, and the ways to be harder that bear on it."""

from fractions import Fraction

import pytest

from engine import Game, Setup
from engine.modules.chronossus.energy import exosuit_odds
from engine.modules.chronossus.events import EnergyDrawn
from tests.engine.modules.solo.solo_table import CHRONOSSUS, board, modules_of, sit


def begun(options=""):
    return Game(Setup(players=2, modules=modules_of(CHRONOSSUS, options)), 0).position


def power_up(table, charged=None, era=1, options="", bag=(5, 5)):
    table.lay(era=era, phase="power_up")
    drawn = [] if charged is None else ["charged"] * charged + ["exhausted"] * (3 - charged)
    state = {CHRONOSSUS: {"charged": bag[0], "exhausted": bag[1]}}
    more = {"luck": {"energy_pool": drawn}, "state": state, "you": {"exosuits": 0}}
    return sit(table, CHRONOSSUS, options, exosuits=0, **more)[0]


@pytest.mark.parametrize(
    ("options", "charged"), [("", 5), ("cores-1", 6), ("cores-2", 7), ("cores-3", 8)]
)
def test_the_bag_at_the_start(options, charged):
    bag = begun(options).state.modules[CHRONOSSUS]
    assert (bag.charged, bag.exhausted) == (charged, 5)


@pytest.mark.parametrize(
    ("era", "charged", "exosuits"),
    [(4, 0, 3), (4, 1, 4), (4, 2, 5), (4, 3, 6), (5, 0, 2), (5, 1, 3), (5, 2, 4), (5, 3, 4)],
)
def test_each_charged_core_powers_one_more_exosuit(table, era, charged, exosuits):
    bot = power_up(table, charged, era)
    assert (bot.exosuits, bot.has) == (exosuits, "")


@pytest.mark.parametrize(("charged", "left"), [(0, (5, 3)), (1, (4, 4)), (2, (3, 5)), (3, (2, 5))])
def test_only_one_exhausted_core_goes_back(table, charged, left):
    power_up(table, charged)
    assert (board(table).charged, board(table).exhausted) == left


@pytest.mark.parametrize(
    ("bag", "exosuits", "left"), [((1, 1), 4, (0, 1)), ((0, 1), 3, (0, 1)), ((0, 0), 3, (0, 0))]
)
def test_it_draws_all_that_a_nearly_empty_bag_has(table, bag, exosuits, left):
    bot = power_up(table, bag=bag)
    assert [(event.charged, event.exhausted) for event in table.happened(EnergyDrawn)] == [bag]
    assert (bot.exosuits, (board(table).charged, board(table).exhausted)) == (exosuits, left)


@pytest.mark.parametrize(
    ("era", "charged", "exosuits", "vp"),
    [
        *((4, 0, 4, 0), (4, 1, 5, 0), (4, 2, 6, 0), (4, 3, 6, 2)),
        *((5, 0, 3, 0), (5, 1, 4, 0), (5, 2, 4, 2), (5, 3, 4, 4)),
    ],
)
def test_a_free_exosuit_turns_surplus_cores_into_2_vp_each(table, era, charged, exosuits, vp):
    bot = power_up(table, charged, era, "free-exosuit")
    assert (bot.exosuits, bot.has["vp"], board(table).charged) == (exosuits, vp, 5 - charged)


@pytest.mark.parametrize(("options", "vp"), [("", 0), ("cores-score", 4)])
def test_the_charged_cores_left_can_score_1_vp_each(table, options, vp):
    assert power_up(table, 1, options=options, bag=(5, 3)).score.total == vp


def test_the_odds_of_its_first_power_up():
    # Three cores from five and five: 10, 50, 50 and 10 ways in 120.
    rare, usual = Fraction(1, 12), Fraction(5, 12)
    assert exosuit_odds(begun(), after_impact=False) == {3: rare, 4: usual, 5: usual, 6: rare}
    assert exosuit_odds(begun(), after_impact=True) == {2: rare, 3: usual, 4: usual + rare}
