"""The 15 Collapsing Capital tiles."""

import pytest

RESCUE_PODS = {"has": "2 titanium 3 water core", "breakthroughs": "triangle/society"}


def on_tile(table, tile, **holdings):
    """A player in Era 5 who has just chosen the space under this tile."""
    space = f"{tile.partition('_')[0]}_1"
    you = table.lay(era=5, capital_tiles={space: tile}).seat(**holdings)
    you.play(f"place:{space}")
    return you


def test_a_construct_tile_takes_off_a_resource_of_the_builders_choice(table):
    table.lay(offer=[201])
    you = on_tile(table, "construct_tug_discount", active="scientist", has="2 titanium gold")
    assert you.offered("pay") == {"2titanium", "titanium+gold"}


@pytest.mark.parametrize(("building", "left"), [(101, "2 neutronium"), (305, "2 neutronium water")])
def test_a_construct_tile_takes_off_a_neutronium_if_the_price_has_one(table, building, left):
    table.lay(offer=[building])
    has = "2 titanium 2 neutronium water"
    you = on_tile(table, "construct_neutronium_discount", active="scientist", has=has)
    assert you.has == left


@pytest.mark.parametrize(
    ("builds", "anomalies", "vp"),
    [
        ({}, [], 1),
        ({"factory_1": 202}, [], 2),
        ({"factory_1": 202, "factory_2": 203}, [], 3),
        ({"factory_1": "exocrawler"}, [], 3),
        ({}, ["factory_1"], 2),
        ({"factory_2": 202, "factory_3": 203}, [], 1),
    ],
)
def test_a_construct_tile_pays_vp_by_the_buildings_column(table, builds, anomalies, vp):
    table.lay(offer=[201])
    you = on_tile(
        table,
        "construct_spot_vp",
        active="scientist",
        has="2 titanium 2 gold 2 water",
        builds=builds,
        anomalies=anomalies,
    )
    assert you.has["vp"] == vp


@pytest.mark.parametrize(
    ("tile", "vp"), [("construct_superproject_vp", "2 vp"), ("construct_spot_vp", "")]
)
def test_only_one_construct_tile_pays_for_a_superproject(table, tile, vp):
    table.lay(offer=[], superprojects={5: "rescue_pods"})
    you = on_tile(table, tile, active="scientist", **RESCUE_PODS)
    you.play("spot:lab_1")
    assert you.has == vp


def test_the_superproject_tile_pays_nothing_for_a_building(table):
    table.lay(offer=[305])
    you = on_tile(table, "construct_superproject_vp", active="scientist", has="2 titanium")
    assert you.has == "" and you.board == {"life_support_1": 305}


def test_the_second_construct_sees_the_new_building_the_new_water_and_the_same_engineer(table):
    table.lay(offer=[315]).luck(life_support=[305])
    you = on_tile(table, "construct_extra_action", active="engineer", has="9 titanium 9 uranium")
    assert you.options == ["construct:305", "skip"]
    you.play("construct:305")
    assert you.has == "7 titanium 8 uranium 7 water" and you.can("pass")


def test_a_first_construct_of_anti_gravity_field_discounts_the_second(table):
    table.lay(offer=[305], superprojects={5: "anti_gravity_field"})
    you = on_tile(
        table,
        "construct_extra_action",
        active="scientist",
        tired="engineer",
        has="5 titanium",
        breakthroughs="triangle/technology",
    )
    you.play("construct:anti_gravity_field", "spot:lab_1", "construct:305")
    assert you.has == ""


@pytest.mark.parametrize(
    ("worker", "bonus"),
    [("scientist", "4 water"), ("engineer", "2 core"), ("administrator", "2 vp")],
)
def test_a_recruit_tile_doubles_the_bonus(table, worker, bonus):
    you = on_tile(table, "recruit_double_bonus", active="engineer")
    you.play(f"recruit:{worker}")
    assert you.has == bonus and you.active == worker


def test_the_two_bonuses_of_a_genius_may_differ_and_worker_limits_hold(table):
    table.lay(recruit_pool="2 genius scientist administrator")
    you = on_tile(table, "recruit_double_bonus", active="scientist 2 engineer administrator")
    assert you.offered("worker") == {"engineer", "administrator"}
    you.play("worker:administrator", "recruit:genius", "gain:2water", "gain:vp")
    assert you.has == "2 water vp" and you.active == "scientist 2 engineer genius"
    you.play("place:recruit_2", "worker:engineer")
    assert you.offered("recruit") == {"scientist", "administrator"}


def test_a_recruit_tile_powers_an_exosuit_on_the_slot_just_left(table):
    you = on_tile(table, "recruit_exosuit", active="engineer", exosuits=4)
    you.play("recruit:engineer")
    assert you.exosuits == 4 and you.has == "core"


@pytest.mark.parametrize(
    ("before", "choice", "after"), [(4, "gain:morale", 5), (4, "skip", 4), (7, "gain:morale", 7)]
)
def test_a_recruit_tile_raises_morale_but_pays_no_vp_at_the_top(table, before, choice, after):
    you = on_tile(table, "recruit_morale", active="engineer", morale=before)
    you.play("recruit:engineer", choice)
    assert you.morale == after and you.has == "core"


def test_a_recruit_tile_wakes_the_tired(table):
    you = on_tile(table, "recruit_refresh_workers", active="engineer", tired="2 scientist")
    you.play("recruit:administrator", "refresh")
    assert you.active == "administrator 2 scientist" and you.tired == "" and you.morale == 4


def test_the_second_recruit_pays_its_bonus_and_keeps_the_engineers_limit(table):
    you = on_tile(table, "recruit_extra_action", active="engineer")
    you.play("recruit:scientist")
    assert you.options == ["recruit:engineer", "recruit:administrator", "skip"]
    you.play("recruit:administrator")
    assert you.has == "2 water vp" and you.active == "scientist administrator" and you.can("pass")


def test_the_second_recruit_is_lost_with_the_pool_empty(table):
    table.lay(recruit_pool="engineer")
    you = on_tile(table, "recruit_extra_action", active="administrator")
    assert you.active == "engineer" and you.can("pass")


@pytest.mark.parametrize("builds", [[], [411]])
def test_a_research_tile_sets_both_dice_for_nothing(table, builds):
    you = on_tile(table, "research_set_second_die", active="scientist", has="water", builds=builds)
    you.play("set:triangle/genetics")
    assert you.breakthroughs == ("triangle/genetics",) and you.has == "water"


def test_a_research_tile_pays_two_vp(table):
    you = on_tile(table, "research_2_vp", active="scientist")
    you.play("set:warfare")
    assert len(you.breakthroughs) == 1 and you.has == "2 vp"


@pytest.mark.parametrize(
    ("worker", "leader", "left"),
    [("scientist", None, ""), ("genius", None, "titanium"), ("scientist", "valerian", "titanium")],
)
def test_a_research_tile_builds_a_superproject_with_the_new_breakthrough(
    table, worker, leader, left
):
    table.lay(offer=[305], superprojects={5: "rescue_pods"}).luck(icon_die=["society"])
    you = on_tile(
        table, "research_superproject", active=worker, leader=leader, has=RESCUE_PODS["has"]
    )
    you.play("set:triangle")
    assert you.options == ["construct:rescue_pods", "skip"]
    you.play("construct:rescue_pods", "spot:lab_1")
    assert you.has == left and you.breakthroughs == ()


@pytest.mark.parametrize(
    ("before", "choice", "after"),
    [(2, "pay:2paradox", 0), (2, "pay:paradox", 1), (2, "skip", 2), (1, "pay:paradox", 0)],
)
def test_a_research_tile_returns_up_to_two_paradoxes(table, before, choice, after):
    you = on_tile(table, "research_remove_paradoxes", active="scientist", paradoxes=before)
    you.play("set:warfare", choice)
    assert you.paradoxes == after and len(you.breakthroughs) == 1


def test_the_second_research_may_buy_its_own_second_die(table):
    you = on_tile(table, "research_extra_action", active="scientist", builds=[411], has="3 water")
    you.play("set:circle/warfare", "set:square/warfare")
    assert you.breakthroughs == ("circle/warfare", "square/warfare")
    assert you.has == "water" and you.can("pass")


def test_neutronium_research_center_gets_no_bonus_from_the_tile_that_built_it(table):
    table.lay(offer=[], superprojects={5: "neutronium_research_center"})
    table.lay(capital_tiles={"research_1": "research_set_second_die"}, era=5)
    you = table.seat(
        active="scientist",
        tired="scientist",
        has="3 titanium 2 neutronium",
        breakthroughs="circle/technology",
    )
    you.play("place:construct_1", "spot:lab_1")
    assert you.can("set:circle") and not you.can("set:circle/warfare")


def test_a_declined_bonus_still_flips_the_tile(table):
    you = on_tile(table, "research_extra_action", active="scientist")
    you.play("set:warfare", "skip", "pass")
    assert len(you.breakthroughs) == 1 and table.state.collapsed == ("research_1",)


def test_a_bonus_cannot_be_had_without_the_action(table):
    table.lay(era=5, recruit_pool="", capital_tiles={"recruit_1": "recruit_exosuit"})
    assert table.seat(active="genius").closed["place:recruit_1"] == "nobody_to_recruit"


def test_the_tiles_hide_the_water_prices_but_not_the_worker_limits(table):
    you = table.lay(era=5, players=4).seat(active="administrator")
    assert you.offered("place") >= {"recruit_1", "recruit_2", "recruit_3"}
    assert you.closed["place:research_3"] == you.closed["place:construct_3"] == "wrong_worker"
