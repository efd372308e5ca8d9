"""The Warp phase."""

import pytest

RESOURCES = ["titanium", "uranium", "gold", "neutronium"]
WORKERS = ["scientist", "engineer", "administrator"]
TILES = {*RESOURCES, *WORKERS, "water", "exosuit"}


def warper(table, **holdings):
    return table.lay(phase="warp").seat(**holdings)


def tiles_offered(seat):
    return {tile for pick in seat.offered("warp") - {"none"} for tile in pick.split("+")}


@pytest.mark.parametrize("era", [1, 7])
def test_up_to_two_different_tiles_of_nine_in_any_era(table, era):
    you = warper(table.lay(era=era), has="2 water")
    assert tiles_offered(you) == TILES and len(you.options) == 1 + 9 + 36


def test_a_tile_on_the_timeline_cannot_be_warped_again(table):
    you = warper(table.lay(era=2), has="2 water", warped={1: "gold scientist"})
    assert tiles_offered(you) == TILES - {"gold", "scientist"}


def test_a_repaid_tile_can_be_warped_again(table):
    you = table.lay(era=2).seat(builds=[101], active="genius", has="gold", warped={1: "gold"})
    you.play("place:101", "repay:gold", "pass", "power:0", "warp:gold")
    assert you.warped == {3: "gold"}


@pytest.mark.parametrize(("tile", "gain"), [*((r, r) for r in RESOURCES), ("water", "2 water")])
def test_a_tile_brings_its_asset_and_lies_in_the_present_era(table, tile, gain):
    you = warper(table.lay(era=3))
    you.play(f"warp:{tile}")
    assert you.has == gain and you.warped == {3: tile}


@pytest.mark.parametrize("worker", WORKERS)
def test_a_worker_costs_a_water_and_comes_active_with_no_bonus(table, worker):
    you = warper(table, has="water")
    you.play(f"warp:{worker}")
    assert you.active == worker and you.has == ""


def test_without_water_a_worker_comes_only_with_the_water_tile(table):
    you = warper(table)
    assert not you.can("warp:scientist") and not you.can("warp:engineer+scientist")
    you.play("warp:scientist+water")
    assert you.has == "water" and you.active == "scientist"


def test_two_workers_need_two_water(table):
    you = warper(table, has="water")
    assert you.can("warp:gold+scientist") and not you.can("warp:engineer+scientist")


def test_slot_water_pays_for_a_worker_and_a_warped_exosuit_does_not_take_it_back(table):
    you = table.lay(phase="power_up").seat()
    you.play("power:3", "warp:engineer+exosuit")
    assert you.has == "2 water" and you.exosuits == 4 and you.active == "engineer"


def test_the_exosuit_tile_needs_an_exosuit_in_supply(table):
    assert "exosuit" not in tiles_offered(warper(table, exosuits=6))


def test_a_warped_exosuit_may_stand_on_a_covered_slot(table):
    you = warper(table.lay(era=5), exosuits=4)
    you.play("warp:exosuit")
    assert you.exosuits == 5


def test_a_warped_exosuit_leaves_the_working_slots_free(table):
    you = warper(table.lay(era=5), exosuits=3, builds=["uranium_cores"])
    you.play("warp:exosuit", "free:uranium_cores")
    assert you.exosuits == 5


def test_exosuits_on_working_slots_are_spent_first(table):
    you = warper(table.lay(era=5), exosuits=4, builds=["uranium_cores"], active="engineer")
    you.play("warp:exosuit", "place:purify", "free:uranium_cores")
    assert you.exosuits == 5


def test_picks_stay_hidden_and_open_to_change_until_all_are_in(table):
    you, other = warper(table), table.seat()
    you.play("warp:gold+water")
    seen = other.view.position.state
    you.play("warp:none", "warp:titanium")
    assert other.view.position.state == seen and you.has == "" and table.game.secret
    assert [event for event in table.events if event.visible_to(1)][-1].phase == "warp"
    other.play("warp:gold")
    assert you.has == "titanium" and other.has == "gold"


def test_nobody_waits_for_a_player_with_nothing_to_warp(table):
    you = warper(table.lay(era=6), warped={1: " ".join(TILES)})
    other = table.seat()
    assert table.game.waiting() == (1,)
    other.play("warp:none")
    assert you.can("pass")
