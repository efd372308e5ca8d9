"""Construct: the stacks, the spots, the discounts and Superprojects."""

import pytest

RICH = "9 titanium 9 uranium 9 gold 9 neutronium 9 water 9 core"
PODS = {"has": RICH, "breakthroughs": "triangle/society"}


def test_an_administrator_cannot_construct(table):
    you = table.seat(active="scientist engineer administrator genius", has=RICH)
    you.play("place:construct_1")
    assert you.offered("worker") == {"scientist", "engineer", "genius"}


@pytest.mark.parametrize(
    ("worker", "left"), [("scientist", ""), ("engineer", "titanium"), ("genius", "titanium")]
)
def test_an_engineer_or_a_genius_saves_a_titanium(table, worker, left):
    you = table.lay(offer=[305]).seat(active=worker, has="2 titanium")
    you.play("place:construct_1")
    assert you.has == left
    you.play("pass")
    assert you.tired == worker


def test_only_a_worker_who_makes_it_affordable_may_be_placed(table):
    you = table.lay(offer=[305]).seat(active="scientist engineer genius", has="titanium")
    you.play("place:construct_1")
    assert you.offered("worker") == {"engineer", "genius"}


def test_the_space_and_the_building_must_both_be_paid_before_its_yield(table):
    you = table.lay(offer=[315]).seat(
        builds=[305], active="scientist", has="2 titanium uranium water"
    )
    assert you.can("place:construct_1")
    assert you.closed["place:construct_2"] == "nothing_to_build"


def test_taking_a_primary_top_shows_the_next(table):
    table.lay(offer=[201, 202]).luck(factory=[210])
    you = table.seat(active="2 scientist", has=RICH)
    you.play("place:construct_1", "construct:201", "place:construct_2")
    assert you.offered("construct") == {"210", "202"}


def test_taking_a_secondary_top_uncovers_the_one_below_and_nothing_refills_it(table):
    you = table.lay(offer=[201, 202, 203], players=4).seat(active="3 scientist", has=RICH)
    you.play("place:construct_1")
    assert you.offered("construct") == {"201", "202"}
    you.play("construct:202", "place:construct_2")
    assert you.offered("construct") == {"201", "203"}
    you.play("construct:203")
    assert table.state.stacks["factory"].on_offer() == ("201",)


@pytest.mark.parametrize(
    "holdings",
    [
        {"builds": [202, 203, 204]},
        {"builds": {"factory_1": "exocrawler"}, "anomalies": ["factory_3"]},
    ],
)
def test_a_full_row_takes_no_more_buildings(table, holdings):
    you = table.lay(offer=[201]).seat(active="scientist", has=RICH, **holdings)
    assert you.closed["place:construct_1"] == "nothing_to_build"


@pytest.mark.parametrize(
    ("holdings", "spot", "price"),
    [
        ({"anomalies": ["factory_1"]}, "factory_2", "2 titanium gold 2 water"),
        ({"builds": {"factory_1": "exocrawler"}}, "factory_3", "2 titanium 2 gold 2 water"),
        ({"builds": {"factory_2": 202, "factory_3": 203}}, "factory_1", "2 titanium gold"),
    ],
)
def test_a_building_takes_the_leftmost_empty_spot_at_that_spots_price(table, holdings, spot, price):
    you = table.lay(offer=[201]).seat(active="scientist", has=price, **holdings)
    you.play("place:construct_1")
    assert you.board[spot] == 201 and you.has == ""


def test_a_new_building_works_in_the_same_era(table):
    you = table.lay(offer=[305]).seat(active="2 scientist", has="2 titanium")
    you.play("place:construct_1", "place:305")
    assert you.has == "3 water"


def test_discounts_add_up(table):
    table.lay(era=5, offer=[201], capital_tiles={"construct_1": "construct_tug_discount"})
    you = table.seat(
        builds=[202, "anti_gravity_field"], active="engineer", has="2 titanium gold 2 water"
    )
    you.play("place:construct_1")
    assert you.has == "2 titanium gold"


def test_a_discount_with_nothing_left_to_remove_gives_nothing(table):
    table.lay(era=5, offer=[305], capital_tiles={"construct_1": "construct_tug_discount"})
    you = table.seat(builds=["anti_gravity_field"], active="engineer")
    you.play("place:construct_1")
    assert you.board["life_support_1"] == 305 and you.has == ""


def test_exocrawler_to_the_council_to_a_construct_with_every_discount_and_a_retrieval(table):
    table.lay(era=5, offer=[111], collapsed=["construct_1", "construct_2"])
    you = table.seat(
        builds=[101, "exocrawler", "anti_gravity_field", "grand_reservoir"],
        active="engineer scientist",
        has="titanium gold neutronium 3 water",
        warped={5: "gold"},
    )
    other = table.seat()
    you.play("free:exocrawler", "place:council_left", "worker:engineer", "copy:construct")
    assert you.offered("pay") == {"gold+neutronium+2water", "titanium+neutronium+2water"}
    you.play("pay:gold+neutronium+2water", "retrieve:gold")
    assert you.board["power_plant_2"] == 111 and you.has == "titanium" and you.warped == {}
    assert you.can("place:purify") and not other.options


@pytest.mark.parametrize(
    ("builds", "spots"),
    [
        ([], {"power_plant_1", "factory_1", "life_support_1", "lab_1"}),
        ([101, 201], {"life_support_1", "lab_1"}),
        ([101, 201, 305, 306, 401, 402], {"power_plant_2", "factory_2"}),
    ],
)
def test_a_superproject_takes_the_leftmost_free_pair(table, builds, spots):
    you = table.lay(superprojects={1: "rescue_pods"}).seat(builds=builds, active="genius", **PODS)
    you.play("place:construct_1", "construct:rescue_pods")
    assert you.offered("spot") == spots


def test_a_superproject_needs_two_spots_side_by_side(table):
    table.lay(offer=[], superprojects={1: "rescue_pods"})
    middle = {"power_plant_2": 101, "factory_2": 201, "life_support_2": 305}
    you = table.seat(builds=middle, anomalies=["lab_2"], active="genius", **PODS)
    assert you.closed["place:construct_1"] == "nothing_to_build"


def test_neither_the_next_eras_superproject_nor_a_past_one_is_in_focus(table):
    table.lay(era=2, offer=[], superprojects={1: "exocrawler", 2: "cloning_vat", 3: "rescue_pods"})
    you = table.seat(active="genius", has=RICH, breakthroughs="triangle/society circle/warfare")
    assert you.closed["place:construct_1"] == "nothing_to_build"


def test_a_superproject_is_built_once_and_not_replaced(table):
    you = table.lay(offer=[], superprojects={1: "rescue_pods"}).seat(active="genius", **PODS)
    other = table.seat(active="genius", **PODS)
    assert "place:construct_2" not in other.closed
    you.play("place:construct_1", "spot:lab_1")
    assert other.closed["place:construct_2"] == "nothing_to_build"


def test_the_builder_cannot_be_the_worker_in_the_price(table):
    you = table.lay(offer=[], superprojects={1: "anti_gravity_field"}).seat(
        active="engineer genius", has="4 titanium", breakthroughs="triangle/technology"
    )
    you.play("place:construct_1", "spot:lab_1")
    assert you.busy == "genius" and you.active == "" and you.has == "titanium"


@pytest.mark.parametrize(
    ("column", "active", "tired"), [("active", "", "engineer"), ("tired", "engineer", "")]
)
def test_the_worker_in_the_price_may_be_active_or_tired(table, column, active, tired):
    you = table.lay(offer=[], superprojects={1: "anti_gravity_field"}).seat(
        active="2 engineer", tired="engineer", has="3 titanium", breakthroughs="triangle/technology"
    )
    you.play("place:construct_1", f"lose:{column}_engineer", "spot:lab_1")
    assert you.active == active and you.tired == tired and you.has == ""


def test_a_busy_worker_cannot_pay(table):
    you = table.lay(offer=[], superprojects={1: "anti_gravity_field"}).seat(
        active="engineer scientist", has="4 titanium", breakthroughs="triangle/technology"
    )
    you.play("place:purify", "worker:engineer")
    assert you.closed["place:construct_1"] == "nothing_to_build"
