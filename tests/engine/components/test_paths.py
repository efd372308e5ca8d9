"""The 8 Evacuation conditions."""

import pytest

# Condition: its base VP, holdings that just meet it, and holdings that just miss it.
BASE = {
    "welfare_and_prosperity": (2, {"builds": [305, 306, 307]}, {"builds": [305, 306, 201]}),
    "natures_resurgence": (
        2,
        {"builds": [101, 102, 201, 202, 305, 401]},
        {"builds": [101, 102, 201, 202, 305]},
    ),
    "industrial_revolution": (5, {"builds": [201, 202, 203]}, {"builds": [201, 202, 305]}),
    "power_of_unity": (3, {"morale": 7}, {"morale": 6}),
    "technological_superiority": (
        6,
        {"builds": [401, 402, 405]},
        {"builds": {"lab_1": "neutronium_research_center", "lab_3": 401}},
    ),
    "apex_of_humanity": (3, {"has": "8 water"}, {"has": "7 water"}),
    "overwhelming_power": (
        3,
        {"builds": [101, 102, 103]},
        {"builds": [101, 102, "temporal_tourism"]},
    ),
    "masters_of_time": (
        4,
        {"anomalies": ["lab_1", "lab_2"]},
        {"anomalies": ["lab_1"], "paradoxes": 2},
    ),
}


def evacuee(table, condition, **holdings):
    return table.lay(era=5).seat(evacuation=condition, **{"active": "engineer"} | holdings)


@pytest.mark.parametrize("condition", BASE)
def test_meeting_the_base_condition_pays_its_vp(table, condition):
    vp, enough, _ = BASE[condition]
    you = evacuee(table, condition, **enough)
    you.play("place:evacuation")
    # The Power of Unity also counts the Worker who evacuates.
    assert you.has["vp"] == vp + (condition == "power_of_unity")


@pytest.mark.parametrize("condition", BASE)
def test_just_missing_the_base_condition_closes_the_evacuation(table, condition):
    you = evacuee(table, condition, **BASE[condition][2])
    assert you.closed["place:evacuation"] == "condition_unmet"


@pytest.mark.parametrize(
    ("condition", "holdings", "reward"),
    [
        ("welfare_and_prosperity", {"active": "genius", "tired": "genius", "has": "3 gold"}, 2 * 3),
        ("welfare_and_prosperity", {"tired": "3 genius", "has": "gold"}, 3),
        ("welfare_and_prosperity", {"active": "scientist", "leader": "valerian", "has": "gold"}, 0),
        ("natures_resurgence", {"active": "administrator", "tired": "administrator genius"}, 2 * 3),
        ("natures_resurgence", {"tired": "7 administrator"}, 6 * 3),
        ("industrial_revolution", {"tired": "2 engineer genius", "has": "5 titanium"}, 3 * 2),
        ("industrial_revolution", {"tired": "2 engineer", "has": "titanium"}, 2),
        ("power_of_unity", {"active": "2 scientist", "tired": "genius 3 administrator"}, 6),
        (
            "technological_superiority",
            {"tired": "5 scientist genius", "breakthroughs": "circle/warfare " * 3},
            2 * 4,
        ),
        (
            "technological_superiority",
            {"tired": "6 scientist", "breakthroughs": "circle/warfare"},
            4,
        ),
        ("apex_of_humanity", {"builds": ["exocrawler", "cloning_vat", 201]}, 2 * 5),
        ("overwhelming_power", {"has": "4 neutronium 2 gold"}, 4 * 3),
        ("masters_of_time", {"time_travel": 5, "has": "7 uranium"}, 2 * 5),
        ("masters_of_time", {"time_travel": 6, "has": "3 uranium"}, 5),
        ("masters_of_time", {"time_travel": 1, "has": "4 uranium"}, 0),
    ],
)
def test_the_additional_reward_counts_whole_sets_and_spends_nothing(
    table, condition, holdings, reward
):
    vp, enough, _ = BASE[condition]
    you = evacuee(table, condition, **enough | holdings)
    before = you.has
    you.play("place:evacuation")
    assert you.has == f"{before!r} {vp + reward} vp"


def test_natures_resurgence_counts_anomalies_and_superprojects_as_spots_but_not_buildings(table):
    you = evacuee(
        table,
        "natures_resurgence",
        builds=[201, 202, "exocrawler"],
        anomalies=["power_plant_1", "power_plant_2"],
        tired="6 administrator",
    )
    you.play("place:evacuation")
    assert you.has == f"{2 + 2 * 3} vp"


def test_an_anomaly_on_a_building_is_not_a_further_occupied_spot(table):
    builds = [101, 102, 201, 202, 305]
    you = evacuee(table, "natures_resurgence", builds=builds, anomalies=["factory_1"])
    assert you.closed["place:evacuation"] == "condition_unmet"


def test_a_covered_building_still_counts_towards_three_of_a_kind(table):
    you = evacuee(table, "industrial_revolution", builds=[201, 202, 203], anomalies=["factory_1"])
    assert you.can("place:evacuation")
