"""The games from which the evaluation is fitted. Only `make fit` runs the learning."""

from random import Random

import pytest

from engine import Setup
from engine.agents.evaluation.network import fitted_network
from engine.agents.evaluation.weights import shipped_weights
from engine.modules import MODULES, modules_for, solo_levels, solo_modules
from tools.fit.self_play import play, some_setup

PLAYERS_MODULES = MODULES.keys() - solo_modules()


def test_they_have_both_sides_of_every_module_and_every_solo_level():
    setups = [some_setup(Random(seed)) for seed in range(1500)]
    seen = {(setup.side, module.name) for setup in setups for module in modules_for(setup)}
    wanted = PLAYERS_MODULES | {name for level in solo_levels().values() for name in level.modules}
    assert seen == {(side, name) for side in "ab" for name in wanted}


def test_the_shipped_weights_know_every_module_and_solo_opponent():
    opponents = {level.modules[0] for level in solo_levels().values()}
    known = shipped_weights().inputs
    assert [name for name in PLAYERS_MODULES | opponents if f"module:{name}" not in known] == []


@pytest.mark.parametrize("opponent", ["chronobot", "chronossus"])
def test_a_seed_repeats_a_game_whose_last_reading_is_near_what_is_learnt_from_it(opponent):
    setup, network = Setup(players=2, modules=(opponent,)), fitted_network()
    (trail,), (again,) = play(setup, 1, network), play(setup, 1, network)
    assert list(map(network.value, trail.readings)) == list(map(network.value, again.readings))
    # The opponent may still move after the last reading.
    assert abs(network.value(trail.readings[-1]) - trail.score) < 8
