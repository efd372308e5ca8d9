"""Focus, range and repaying Warp tiles."""

import pytest


def test_range_counts_from_the_present_and_skips_the_impact_tile(table):
    you = table.lay(era=6).seat(builds=[101, 102], active="2 scientist")
    you.play("place:102")
    assert you.offered("focus") == {"4", "5"}
    you.play("focus:4", "place:101")
    assert you.focus == 5


def test_focus_must_move_into_the_past(table):
    you = table.lay(era=3).seat(builds=[105], active="scientist")
    you.play("place:105")
    assert you.options == ["focus:1", "focus:2"]


def test_a_genius_or_a_tired_engineer_cannot_repay_an_engineer(table):
    you = table.lay(era=3).seat(
        builds=[101], active="scientist genius", tired="engineer", warped={2: "engineer"}
    )
    you.play("place:101", "worker:scientist")
    assert not you.offered("repay")
    assert you.focus == 2 and you.warped == {2: "engineer"} and you.time_travel == 0


def test_the_worker_on_the_plant_cannot_be_sent_back(table):
    you = table.lay(era=2).seat(builds=[101], active="engineer", warped={1: "engineer"})
    you.play("place:101")
    assert not you.offered("repay") and you.warped == {1: "engineer"}


def test_valerians_scientists_repay_only_as_scientists(table):
    you = table.lay(era=2).seat(
        leader="valerian", builds=[101], active="2 scientist", warped={1: "scientist engineer"}
    )
    you.play("place:101")
    assert you.offered("repay") == {"scientist"}


@pytest.mark.parametrize(
    ("tile", "left"),
    [
        ("titanium", "uranium gold neutronium 2 water"),
        ("uranium", "titanium gold neutronium 2 water"),
        ("gold", "titanium uranium neutronium 2 water"),
        ("neutronium", "titanium uranium gold 2 water"),
        ("water", "titanium uranium gold neutronium"),
    ],
)
def test_repaying_spends_the_asset_and_moves_the_marker(table, tile, left):
    you = table.lay(era=2).seat(
        builds=[101],
        active="genius",
        has="titanium uranium gold neutronium 2 water",
        warped={1: tile},
    )
    you.play("place:101", f"repay:{tile}")
    assert you.has == left and you.warped == {} and you.time_travel == 1


@pytest.mark.parametrize("worker", ["scientist", "engineer", "administrator"])
def test_repaying_a_worker_costs_an_active_one_and_no_water(table, worker):
    you = table.lay(era=2).seat(
        builds=[101], active=f"genius {worker}", has="water", warped={1: worker}
    )
    you.play("place:101", "worker:genius", f"repay:{worker}")
    assert you.active == "" and you.has == "water" and you.time_travel == 1


def test_a_repaid_exosuit_goes_back_to_its_owners_supply(table):
    you = table.lay(era=2).seat(
        builds=[101, "uranium_cores"], active="genius", exosuits=6, warped={1: "exosuit"}
    )
    you.play("place:101", "repay:exosuit")
    assert you.exosuits == 5 and you.time_travel == 1
    you.play("free:uranium_cores")
    assert you.exosuits == 6


def test_an_unpowered_exosuit_or_half_the_water_repays_nothing(table):
    you = table.lay(era=2).seat(
        builds=[101], active="genius", exosuits=0, has="water", warped={1: "exosuit water"}
    )
    you.play("place:101")
    assert not you.offered("repay")


def test_only_ones_own_tiles_in_focus_can_be_repaid(table):
    you = table.lay(era=3).seat(
        builds=[102],
        active="genius",
        has="titanium uranium gold neutronium",
        warped={1: "gold", 2: "titanium", 3: "uranium"},
    )
    table.rival(warped={2: "neutronium"})
    you.play("place:102", "focus:2")
    assert you.options == ["repay:titanium", "skip"]


def test_each_use_of_a_plant_repays_one_tile(table):
    you = table.lay(era=3).seat(
        builds=[101, 102], active="2 genius", has="titanium 2 water", warped={2: "titanium water"}
    )
    you.play("place:101", "repay:titanium")
    assert you.warped == {2: "water"} and not you.offered("repay")
    you.play("place:102", "focus:2", "repay:water")
    assert you.has == "" and you.warped == {} and you.time_travel == 2


def test_a_plant_pays_its_vp_without_a_repayment(table):
    you = table.lay(era=2).seat(builds=[115], active="genius", has="2 gold", warped={1: "gold"})
    you.play("place:115", "skip")
    assert you.has == "gold vp" and you.warped == {1: "gold"} and you.time_travel == 0


def test_what_fuels_the_plant_cannot_also_repay(table):
    you = table.lay(era=2).seat(builds=[115], active="genius", has="gold", warped={1: "gold"})
    you.play("place:115")
    assert you.has == "vp" and you.warped == {1: "gold"}


def test_the_marker_stops_at_the_eighth_step(table):
    you = table.lay(era=2).seat(
        builds=[101], active="genius", has="gold", warped={1: "gold"}, time_travel=8
    )
    you.play("place:101", "repay:gold")
    assert you.time_travel == 8 and you.warped == {} and you.has == ""


@pytest.mark.parametrize("plant", range(101, 116))
def test_no_plant_works_in_the_first_era(table, plant):
    you = table.seat(builds=[plant], active="genius", has="5 water uranium gold neutronium")
    assert not you.can(f"place:{plant}")
    assert you.closed[f"place:{plant}"] == "no_past"


def test_focus_picks_the_superproject_until_the_next_era(table):
    names = ["rescue_pods", "exocrawler", "welfare_society", "outback_conditioner"]
    table.lay(era=3, offer=[301], superprojects=dict(enumerate(names, 1)))
    you = table.seat(
        builds=[102],
        active="2 scientist",
        has="9 titanium 9 uranium 9 gold 9 water core",
        breakthroughs="circle/warfare triangle/warfare square/warfare",
    )
    you.play("place:102", "focus:1", "place:construct_1")
    assert you.offered("construct") == {"301", "rescue_pods"}
    you.play("construct:301", "pass")
    assert table.game.era == 4 and you.focus == 4
