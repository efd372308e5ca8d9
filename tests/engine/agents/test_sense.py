"""Positions in which the sensible move is plain."""

from random import Random

from engine.agents import AGENTS
from engine.events import Built, Evacuated, TurnEnded


def finish_era(table, you):
    random, era = Random(1), table.game.era
    while not table.game.over and table.game.era == era:
        you.play(AGENTS["hard"](you.view, random))


def take_turn(table, you):
    random, turns = Random(1), table.happened(TurnEnded).count(TurnEnded(you.seat))
    while table.happened(TurnEnded).count(TurnEnded(you.seat)) == turns:
        you.play(AGENTS["hard"](you.view, random))


def test_the_last_exosuit_evacuates(table):
    table.lay(era=7)
    you = table.seat(
        path="progress",
        evacuation="apex_of_humanity",
        builds=["cloning_vat"],
        has="8 water",
        active="2 scientist",
        exosuits=1,
    )
    finish_era(table, you)
    assert table.happened(Evacuated)


def test_the_missing_building_comes_before_the_evacuation(table):
    table.lay(era=7, offer=[301, 401], recruit_pool="")
    you = table.seat(
        path="harmony",
        evacuation="welfare_and_prosperity",
        builds=[311, 315],
        has="2 titanium uranium 3 gold 3 water",
        active="engineer 2 genius",
    )
    finish_era(table, you)
    assert [event.tile for event in table.happened(Built)] == ["301"]
    assert table.happened(Evacuated)


def test_a_debt_is_repaid_by_time_travel(table):
    table.lay(era=7)
    you = table.seat(builds=[102], has="gold", active="engineer", warped={6: "gold"}, exosuits=0)
    finish_era(table, you)
    assert you.time_travel == 1


def test_a_superproject_in_reach_is_built(table):
    table.lay(era=6, superprojects={6: "particle_collider"}, recruit_pool="")
    you = table.seat(
        has="2 titanium uranium gold 2 water",
        breakthroughs="square/technology",
        active="engineer",
        exosuits=1,
    )
    take_turn(table, you)
    assert [event.tile for event in table.happened(Built)] == ["particle_collider"]


def test_free_water_is_taken_once_and_the_turn_ends(table):
    table.lay(era=2)
    you = table.seat(builds=[303], exosuits=0)
    take_turn(table, you)
    assert you.has == "2 water"


def test_morale_is_not_thrown_away_at_the_end(table):
    table.lay(era=7)
    you = table.seat(tired="3 engineer", exosuits=0, morale=5)
    finish_era(table, you)
    assert you.morale == 5


def test_the_die_is_set_to_the_shape_that_completes_a_set(table):
    table.lay(era=7)
    you = table.seat(breakthroughs="circle/warfare square/warfare", active="scientist", exosuits=1)
    you.play("place:research_1")
    assert AGENTS["hard"](you.view, Random(1)).startswith("set:triangle")


def test_the_free_exosuits_are_powered_in_the_first_era(table):
    table.lay(phase="power_up")
    you = table.seat(has="3 core 3 water 2 titanium", active="2 scientist 2 engineer")
    assert AGENTS["hard"](you.view, Random(1)) in ("power:3", "power:4", "power:5")


def test_no_level_runs_a_power_plant_for_nothing(table):
    table.lay(era=3)
    you = table.seat(builds=[102], active="2 engineer", exosuits=0)
    assert you.can("place:102")
    assert "place:102" not in {AGENTS["easy"](you.view, Random(seed)) for seed in range(30)}
