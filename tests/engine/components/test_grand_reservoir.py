"""Grand Reservoir, which meets every price in Water."""

import pytest

RESERVOIR = "grand_reservoir"


@pytest.mark.parametrize(
    ("holdings", "moves", "left"),
    [
        ({}, "place:recruit_2 recruit:engineer", "core"),
        ({"has": "water"}, "place:council_left", ""),
        ({"has": "4 water"}, "place:supply", ""),
        ({"builds": [311], "has": "2 water"}, "place:supply", ""),
        ({"builds": [311, 312]}, "place:supply", ""),
        ({"builds": [202]}, "place:202", "3 titanium"),
        ({"builds": [214], "has": "2 water"}, "place:214", "2 core"),
        ({"builds": [215]}, "free:215 gain:gold", "gold"),
        ({"builds": [110]}, "place:110 focus:1", ""),
        ({"builds": [112]}, "place:112", "vp"),
        ({"builds": [112], "has": "water"}, "place:112 focus:1", "vp"),
        ({"builds": [411]}, "place:research_1 set:circle/warfare", ""),
        ({"builds": ["welfare_society"]}, "place:welfare_society", ""),
        ({"anomalies": ["factory_1"], "has": "neutronium water"}, "place:anomaly", ""),
        ({"has": "titanium neutronium"}, "place:construct_1", ""),
        (
            {"leader": "caratacus", "paradoxes": 1, "has": "water"},
            "free:caratacus pay:water+paradox",
            "",
        ),
    ],
)
def test_an_action_costs_one_water_less(table, holdings, moves, left):
    builds = [RESERVOIR, *holdings.get("builds", [])]
    you = table.lay(era=3, offer=[101]).seat(**holdings | {"builds": builds}, active="genius")
    you.play(*moves.split())
    assert you.has == left and you.can("pass")


def test_a_superproject_costs_one_water_less(table):
    you = table.lay(offer=[], superprojects={1: "rescue_pods"}).seat(
        builds=[RESERVOIR],
        active="scientist",
        has="2 titanium 3 water core",
        breakthroughs="triangle/society",
    )
    you.play("place:construct_1", "spot:factory_1")
    assert you.has == "water"


def test_the_saving_is_on_the_total_of_space_and_building(table):
    you = table.lay(offer=[101]).seat(
        builds=[RESERVOIR], active="scientist", has="2 titanium neutronium 2 water"
    )
    you.play("place:construct_2")
    assert you.has == "water"


def test_space_and_building_cannot_both_be_free(table):
    you = table.lay(offer=[101]).seat(
        builds=[RESERVOIR], active="scientist", has="2 titanium neutronium"
    )
    assert you.can("place:construct_1") and not you.can("place:construct_2")


def test_the_saving_is_on_the_total_of_space_and_second_die(table):
    you = table.seat(builds=[RESERVOIR, 411], active="scientist", has="2 water")
    you.play("place:research_2", "set:circle/warfare")
    assert you.has == "water"


def test_the_saving_is_on_the_total_of_outback_conditioner_and_building(table):
    you = table.lay(offer=[101]).seat(
        builds=[RESERVOIR, "outback_conditioner"],
        active="scientist",
        has="2 titanium neutronium 3 water",
    )
    you.play("place:outback_conditioner", "copy:construct")
    assert you.has == "water"


def test_every_action_of_a_turn_saves(table):
    you = table.seat(builds=[RESERVOIR, 215, 202], active="scientist")
    you.play("free:215", "gain:gold", "place:202")
    assert you.has == "gold 3 titanium"


def test_an_additional_construct_saves_again(table):
    table.lay(era=5, offer=[101, 401], capital_tiles={"construct_1": "construct_extra_action"})
    you = table.seat(
        builds={"factory_1": RESERVOIR}, active="scientist", has="4 titanium neutronium uranium"
    )
    you.play("place:construct_1", "construct:101", "construct:401")
    assert you.has == ""


def test_dominances_free_supply_saves(table):
    you = table.lay(side="b").seat(path="dominance", builds=[RESERVOIR], has="3 water")
    you.play("free:supply")
    assert you.has == "" and you.morale == 5


def test_an_action_that_costs_no_water_gains_none(table):
    you = table.seat(builds=[RESERVOIR], active="engineer")
    you.play("place:purify")
    assert you.has == "3 water"


def test_the_nomads_ask_their_full_price(table):
    you = table.seat(builds=[RESERVOIR], active="administrator", has="5 water")
    you.play("place:trade", "trade:3water>core")
    assert you.offered("trade") == {"core>3water", "core>neutronium"}


def test_the_water_tile_is_repaid_in_full(table):
    you = table.lay(era=2).seat(
        builds=[RESERVOIR, 101], active="engineer", has="2 water", warped={1: "water"}
    )
    you.play("place:101", "repay:water")
    assert you.has == ""


def test_power_up_and_warping_cost_in_full(table):
    you = table.lay(side="b", phase="power_up").seat(builds=[RESERVOIR], has="3 water")
    you.play("power:4")
    assert you.has == "4 water"
    you.play("warp:scientist")
    assert you.has == "3 water"


@pytest.mark.parametrize(
    ("leader", "choice", "left"),
    [
        ("zaida", "recruit:genius", 1),
        ("samira", "trade:2water>gold", 1),
        ("cornella", "research", 0),
    ],
)
def test_leaders_pay_in_full_at_clean_up(table, leader, choice, left):
    you = table.seat(builds=[RESERVOIR], leader=leader, has="3 water")
    you.play("pass", choice)
    assert you.has["water"] == left


def test_each_research_of_the_neutronium_research_center_saves(table):
    you = table.lay(offer=[], superprojects={1: "neutronium_research_center"}).seat(
        builds=[RESERVOIR, 411],
        active="2 scientist",
        has="3 titanium 2 neutronium",
        breakthroughs="circle/technology",
    )
    you.play("place:construct_2", "spot:factory_1", "set:circle/warfare", "set:square/warfare")
    assert you.breakthroughs == ("circle/warfare", "square/warfare") and you.has == ""
