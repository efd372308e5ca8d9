"""Which turns are empty. Each seat here has no Exosuit unless it says so."""

import os
from random import Random

import pytest

from engine import Game
from engine.forecasts.idle import has_nothing_useful
from engine.model.measures import measure
from engine.model.terms import ASSETS, WORKERS
from engine.rules.phases.scoring import score_now
from tests.engine.properties.pairs import covering_setups, solo_setups
from tests.engine.properties.tables import Benefactor, setups

EMPTY = {
    "nobody to wake": {},
    "nobody to wake, at the bottom of the track": {"morale": 1, "active": "engineer"},
    "the woken could not act": {"tired": "2 scientist", "has": "3 water"},
    "an Exosuit and nobody for it": {"exosuits": 2},
    "a Power Plant with no debt": {"active": "engineer", "builds": [102]},
    "a debt out of reach": {
        "active": "engineer",
        "builds": [101],
        "has": "gold",
        "warped": {1: "gold"},
    },
    "no Paradox to shed": {"active": "scientist", "builds": [404]},
    "the wrong Worker for the building": {"tired": "engineer", "builds": [307]},
}
USEFUL = {
    "an Exosuit and a Worker": {"exosuits": 1, "active": "engineer"},
    "an Exosuit and a Tired Worker": {"exosuits": 1, "tired": "engineer"},
    "the woken could Supply": {"tired": "engineer", "has": "5 water"},
    "lower Morale makes Supply affordable": {"active": "engineer", "has": "4 water", "morale": 3},
    "the woken could use a building": {"tired": "engineer", "builds": [201]},
    "a Free Action": {"builds": [301]},
    "an exchange": {"builds": ["particle_collider"], "has": "2 gold"},
    "a Leader's Free Action": {"path": "salvation", "leader": "caratacus"},
    "a debt in reach": {
        "active": "engineer",
        "builds": [102],
        "has": "gold",
        "warped": {1: "gold"},
    },
    "a Paradox to shed": {"active": "scientist", "builds": [404], "paradoxes": 1},
    "waking for nothing": {"active": "engineer", "tired": "genius", "builds": [408]},
    "the woken could repay at the end": {"tired": "scientist", "warped": {1: "scientist"}},
    "an Anomaly to seal": {"tired": "genius", "anomalies": ["lab_1"], "has": "2 water, 2 gold"},
    "an Exosuit to be had": {"builds": ["uranium_cores"]},
}


@pytest.mark.parametrize("case", [*EMPTY, *USEFUL])
def test_a_turn_is_empty_only_if_nothing_can_be_gained(table, case):
    you = table.lay(era=3).seat(**{"exosuits": 0} | (EMPTY | USEFUL)[case])
    assert has_nothing_useful(you.view) == (case in EMPTY)


@pytest.mark.parametrize(("rival_passed", "empty"), [(False, False), (True, True)])
def test_staying_in_the_era_is_useful_while_a_rival_may_open_something(table, rival_passed, empty):
    table.lay(era=3, first_player=0)
    builds = [102, "outback_conditioner"]
    you = table.seat(exosuits=0, active="2 engineer", has="2 water", builds=builds)
    table.seat(passed=rival_passed)
    table.lay(recruit_pool="")
    assert you.closed["place:outback_conditioner"] == "nothing_to_copy"
    assert has_nothing_useful(you.view) == empty


def test_only_the_question_of_a_turn_can_be_empty(table):
    you = table.lay(era=3).seat(exosuits=0, active="engineer", builds=[102])
    rival = table.seat(exosuits=0)
    assert not has_nothing_useful(rival.view)
    assert not has_nothing_useful(table.game.view())
    you.play("place:102")
    assert you.offered("focus") and not has_nothing_useful(you.view)


def eager_choice(game, seat, random):
    """Any option, but a pass seldom, so that the players run out of things to do."""
    options = game.options(seat)
    useless = {"pass", "free:force_workers"} if random.random() < 0.8 else set()
    return random.choice([key for key in options if key not in useless] or options)


def assert_no_better(start, later, seat):
    """What the seat holds later is worth no more, with the rivals as they were at the start."""
    was, now = start.players[seat], later.players[seat]
    for good in (*ASSETS, *WORKERS, "morale"):
        assert measure(start.box, now, good) <= measure(start.box, was, good), good
    for field in ("spots", "cards", "breakthroughs", "anomalies", "warps", "time_travel"):
        assert getattr(now, field) == getattr(was, field), field
    assert (now.paradoxes, now.exosuits) == (was.paradoxes, was.exosuits)
    assert (seat in later.state.evacuated) == (seat in start.state.evacuated)
    mixed = start.copy(start.luck)
    mixed.players[seat] = now
    assert score_now(mixed)[seat].total <= score_now(start)[seat].total


def play_on(game, seat, random):
    """Takes all the turns that the seat can, among rivals who play on, and checks each step."""
    trial = game.copy(random.randrange(2**32))
    while True:
        mover = trial.waiting()[0]
        if mover != seat:
            trial.apply(mover, eager_choice(trial, mover, random))
        elif keys := [key for key in trial.options(seat) if key != "pass"]:
            trial.apply(seat, random.choice(keys))
            assert_no_better(game.position, trial.position, seat)
        else:
            return


def test_no_way_of_playing_on_from_an_empty_turn_gains_anything():
    random = Random(13)
    benefactor, empty, with_more_than_force = Benefactor(random), 0, 0
    rounds = 30 if os.environ.get("ANACHRONY_SOAK") else 1
    for setup in [*setups(random), *covering_setups(random), *solo_setups(random)] * rounds:
        seed = random.randrange(2**32)
        game = Game(setup, seed)
        if seed % 2:
            game = benefactor.enrich(game, seed)
        while not game.over:
            seat = game.waiting()[0]
            options = game.options(seat)
            if "pass" in options and has_nothing_useful(game.view(seat)):
                empty += 1
                placements = any(key.startswith("place:") for key in options)
                with_more_than_force += placements
                for _ in range(8 if placements else 2):
                    play_on(game, seat, random)
            game.apply(seat, eager_choice(game, seat, random))
    assert empty > 100 and with_more_than_force > 5
