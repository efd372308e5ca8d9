"""Where Anomalies go, what they cover, and sealing them."""

import pytest

SUPERPROJECTS = ["exocrawler", "cloning_vat", "rescue_pods", "tectonic_drill"]


def struck(table, **holdings):
    """Caratacus, who has just taken his third Paradox."""
    you = table.seat(leader="caratacus", paradoxes=2, **holdings)
    you.play("free:caratacus")
    return you


def test_an_anomaly_takes_a_leftmost_free_spot_of_the_players_choice(table):
    you = struck(table, builds=[101, 102, 201, 305, 401, 402, 403])
    assert you.options == ["anomaly:factory_2", "anomaly:life_support_2"]


def test_a_gap_is_further_left(table):
    builds = {"power_plant_1": 101, "factory_2": 201, "life_support_1": 305, "lab_1": 401}
    assert struck(table, builds=builds).anomalies == ["factory_1"]


def test_an_anomaly_in_the_middle_of_a_turn_may_take_back_this_eras_tile(table):
    you = struck(table.lay(era=3), has="water gold", warped={3: "gold"}, active="engineer")
    you.play("anomaly:lab_1", "retrieve:gold")
    assert you.has == "3 water gold" and you.paradoxes == 0 and you.anomalies == ["lab_1"]
    assert you.warped == {} and you.time_travel == 0 and you.focus == 3
    assert you.can("place:purify")


def test_the_retrieval_may_be_declined(table):
    you = struck(table, warped={1: "gold"})
    you.play("anomaly:lab_1", "skip")
    assert you.warped == {1: "gold"} and you.can("pass")


def test_on_a_full_board_it_covers_a_building_but_no_superproject_or_anomaly(table):
    you = struck(
        table, builds=[101, 102, 201, 305, *SUPERPROJECTS[:1], 306, 307, 202, 203, 103, 401],
        anomalies=["factory_2"],
    )  # fmt: skip
    assert you.offered("anomaly") == {
        "power_plant_1",
        "power_plant_2",
        "power_plant_3",
        "factory_1",
        "factory_3",
        "life_support_1",
        "life_support_2",
        "life_support_3",
        "lab_1",
    }


def test_with_nothing_to_cover_it_lies_beside_the_board_scores_and_can_be_sealed(table):
    last_column = ["power_plant_3", "factory_3", "life_support_3", "lab_3"]
    you = struck(
        table, builds=SUPERPROJECTS, anomalies=last_column, has="neutronium", active="engineer"
    )
    assert you.anomalies == ["beside", *last_column] and you.score.anomalies == -15
    you.play("place:anomaly", "seal:beside")
    assert you.anomalies == last_column


def test_a_covered_building_has_no_action_until_the_anomaly_is_sealed(table):
    you = table.seat(
        builds=[201, 303],
        anomalies=["factory_1", "life_support_1"],
        active="2 engineer",
        has="2 water neutronium",
    )
    assert not you.can("place:201") and not you.can("free:303")
    you.play("place:anomaly", "seal:factory_1")
    assert you.can("place:201") and not you.can("free:303")


def test_covered_passives_are_off(table):
    you = table.lay(era=4).seat(
        builds=[102, 311, 312, 402, 406, 411],
        anomalies=["life_support_1", "life_support_2", "lab_1", "lab_2", "lab_3"],
        active="2 scientist",
        has="4 water",
    )
    assert you.closed["place:supply"] == "cannot_pay" and you.score.anomalies == -15
    you.play("place:102")
    assert you.offered("focus") == {"2", "3"}
    you.play("focus:2", "place:research_1")
    assert not you.can("set:circle/warfare")


def test_a_covered_405_does_not_raise_the_limit(table):
    you = struck(table, builds=[405], anomalies=["lab_1"])
    assert you.paradoxes == 0 and you.offered("anomaly")


def test_a_covered_building_still_scores_and_adds_its_range(table):
    you = table.lay(endgame_cards=["highest_range_sum"]).seat(
        builds=[104], anomalies=["power_plant_1"]
    )
    other = table.rival(builds=[101])
    assert you.score.buildings == 4
    assert (you.score.endgame_cards, other.score.endgame_cards) == (3, 0)


@pytest.mark.parametrize(
    ("building", "spot", "active"), [(204, "factory_1", "engineer"), (310, "life_support_1", "")]
)
def test_a_worker_under_an_anomaly_keeps_the_fate_of_the_building(table, building, spot, active):
    builds = [101, 102, 103, 204, 202, 203, 310, 311, 312, 401, 402, 414]
    you = table.seat(builds=builds, paradoxes=2, active="2 engineer", has="2 water neutronium")
    you.play(f"place:{building}", "free:414", f"anomaly:{spot}", "place:anomaly")
    assert you.anomalies == [] and you.closed[f"place:{building}"] == "occupied"
    you.play("pass")
    assert you.active == active and you.tired == ""


@pytest.mark.parametrize("worker", ["scientist", "engineer", "administrator", "genius"])
@pytest.mark.parametrize("price", ["neutronium", "2 titanium", "uranium gold"])
def test_sealing_costs_the_resources_two_water_and_the_worker_at_once(table, worker, price):
    you = table.seat(anomalies=["lab_1"], active=worker, has=f"{price} 2 water", exosuits=0)
    you.play("place:anomaly")
    assert you.anomalies == [] and you.has == "" and you.busy == ""
    you.play("pass")
    assert you.active == "" and you.tired == ""


@pytest.mark.parametrize("has", ["neutronium water", "gold 9 water", "9 core 9 water"])
def test_sealing_needs_its_whole_price(table, has):
    you = table.seat(anomalies=["lab_1"], active="engineer", has=has)
    assert you.closed["place:anomaly"] == "cannot_pay"


def test_each_anomaly_is_its_own_space_and_leaves_a_gap(table):
    you = table.seat(
        builds={"lab_3": 401},
        anomalies=["lab_1", "lab_2"],
        active="2 engineer",
        has="2 neutronium 4 water",
    )
    you.play("place:anomaly", "seal:lab_2", "place:anomaly")
    assert you.anomalies == [] and you.board == {"lab_3": 401}
