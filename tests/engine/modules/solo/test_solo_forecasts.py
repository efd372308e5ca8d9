"""What is forecast for the player in a game against the revised Chronobot or the Chronossus."""

from fractions import Fraction
from random import Random

import pytest

from engine import Game
from engine.events import reveals
from engine.forecasts.idle import has_nothing_useful
from engine.forecasts.ledger import anomaly_chance, is_last_era, next_rolls
from engine.forecasts.outcomes import is_final, outcome_of
from engine.forecasts.planning import lapse, plan
from engine.rules.flow import options_for
from tests.engine.modules.solo.solo_table import BOTH, CHRONOSSUS, rolling, sit
from tests.engine.properties.pairs import solo_setups
from tests.released.games import next_move

SETUPS = solo_setups(Random(0))


@pytest.mark.parametrize("seed", range(len(SETUPS)))
def test_an_outcome_is_what_then_happens_up_to_the_opponents_move(seed):
    game, random = Game(SETUPS[seed], seed), Random(seed)
    while not game.over:
        seat, key = next_move(game, random)
        if game.simultaneous:
            game.apply(seat, key)
            continue
        outcome = outcome_of(game.position, seat, key, options_for(game.position, seat)[key])
        final, events = is_final(outcome), game.apply(seat, key)
        own = [event for event in events if getattr(event, "seat", None) == seat]
        assert list(outcome.events) == own[: len(outcome.events)], key
        assert final == any(map(reveals, events)), key


@pytest.mark.parametrize("opponent", BOTH)
def test_its_warp_tiles_spare_the_player_a_paradox_roll(table, opponent):
    table.lay(era=2, first_player=1)
    you = {"warped": {1: "gold", 2: "water"}, "paradoxes": 2}
    sit(table, opponent, warped={1: "gold uranium", 2: "titanium"}, you=you)
    assert next_rolls(table.game.position) == {1: [2], 0: [1, 2]}
    assert anomaly_chance(table.game.position, 1) == Fraction(5, 6)


@pytest.mark.parametrize("opponent", BOTH)
def test_its_exosuit_on_the_last_capital_tile_makes_this_the_last_era(table, opponent):
    gone = ["construct_1", "construct_2", "recruit_1", "recruit_2", "research_1"]
    table.lay(era=6, collapsed=gone)
    rolling(table, opponent, "research")
    assert is_last_era(table.game.position)


@pytest.mark.parametrize("opponent", BOTH)
@pytest.mark.parametrize(("workers", "empty"), [("", True), ("genius", False)])
def test_a_turn_is_empty_whatever_it_could_still_do(table, opponent, workers, empty):
    _, you = sit(table, opponent, you={"active": workers})
    assert has_nothing_useful(you.view) == empty


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize("also", [(), ("alternate-timeline",)])
def test_a_planned_warp_holds_whenever_the_chronossus_places(table, also, first):
    table.lay(phase="power_up", first_player=first)
    _, you = sit(table, CHRONOSSUS, also=also, luck={"paradox_die": [2]}, you={"exosuits": 0})
    planned = plan(you.view, "warp:gold+uranium")
    you.play("power:1")
    assert you.can(planned.key) and lapse(you.view, planned) is None
