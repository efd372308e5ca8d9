"""The 60 buildings, each against its entry in the rulebook's appendix and its printed VP."""

import pytest

from tests.engine.driver import Pile

WORKERS = ["scientist", "engineer", "administrator", "genius"]
ANY = set(WORKERS)
SCIENTIST = {"scientist", "genius"}
ENGINEER = {"engineer", "genius"}
ADMINISTRATOR = {"administrator", "genius"}

PRINTED_VP = {
    100: [4, 3, 3, 4, 2, 2, 3, 2, 2, 2, 1, 1, 1, 1, 3],
    200: [1, 1, 2, 3, 2, 3, 2, 2, 2, 1, 3, 2, 2, 1, 1],
    300: [1, 1, 1, 1, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 2],
    400: [4, 3, 2, 3, 3, 2, 2, 2, 2, 1, 2, 2, 2, 1, 2],
}
BUILDINGS = {base + n: vp for base, row in PRINTED_VP.items() for n, vp in enumerate(row, 1)}

# Building: who may use it, price, choices on the way, yield, and where the Worker ends up.
WORKER_ACTIONS = {
    101: (ANY, "", "", "", "tired"),
    102: (ANY, "", "", "", "tired"),
    103: (ANY, "", "", "", "tired"),
    104: (SCIENTIST, "", "", "", "tired"),
    105: (ANY, "", "", "", "tired"),
    106: (ANY, "", "", "", "tired"),
    107: (ANY, "uranium", "", "vp", "tired"),
    108: (SCIENTIST, "", "", "", "active"),
    109: (SCIENTIST, "neutronium", "", "2 vp", "tired"),
    110: (ANY, "water", "", "", "tired"),
    111: (ANY, "", "", "", "tired"),
    112: (ANY, "water", "", "vp", "tired"),
    113: (ANY, "gold", "", "vp", "tired"),
    114: (SCIENTIST, "water", "", "", "tired"),
    115: (ANY, "gold", "", "vp", "tired"),
    201: (ANY, "", "", "2 titanium", "active"),
    202: (ANY, "water", "", "3 titanium", "tired"),
    203: (ANY, "water", "gain:gold", "gold", "active"),
    204: (ANY, "", "", "gold", "active"),
    205: (ANY, "water", "", "2 gold", "tired"),
    206: (ANY, "", "", "uranium", "active"),
    207: (ANY, "water", "", "2 uranium", "tired"),
    208: (ANY, "gold water", "", "neutronium vp", "tired"),
    209: (ANY, "uranium water", "", "neutronium vp", "tired"),
    210: (ENGINEER, "3 water", "gain:neutronium", "neutronium", "tired"),
    211: (ENGINEER, "titanium", "", "core", "active"),
    212: (ENGINEER, "", "", "core", "tired"),
    213: (ENGINEER, "uranium gold", "", "2 core", "tired"),
    214: (ENGINEER, "3 water", "", "2 core", "tired"),
    305: (ANY, "", "", "3 water", "active"),
    306: (ANY, "", "", "3 water", "active"),
    307: (ADMINISTRATOR, "", "", "5 water", "tired"),
    308: (ADMINISTRATOR, "", "", "5 water", "tired"),
    309: (ANY, "neutronium", "", "8 water", "tired"),
    310: (ANY, "", "", "7 water", "dies"),
    313: (ANY, "uranium", "", "6 water vp", "active"),
    314: (ANY, "gold", "", "6 water vp", "active"),
    403: (ANY, "core", "", "", "active"),
    404: (SCIENTIST, "", "", "", "tired"),
    407: (SCIENTIST, "", "", "", "tired"),
    408: (ANY, "", "", "", None),
    409: (ADMINISTRATOR, "2 water", "gain:engineer", "", "active"),
    410: (ADMINISTRATOR, "2 water", "", "", "active"),
    412: (ANY, "uranium", "", "2 vp", "tired"),
    413: (ANY, "", "", "water vp", "tired"),
    415: (SCIENTIST, "", "", "2 water 2 vp", "dies"),
}
HIRED = {409: "engineer", 410: "genius"}
FREE_ACTIONS = [215, 301, 302, 303, 304, 414]
RICH = "9 titanium 9 uranium 9 gold 9 neutronium 9 water 9 core"


@pytest.mark.parametrize(("building", "vp"), BUILDINGS.items())
def test_a_building_goes_in_its_own_row_and_scores_its_printed_vp(table, building, vp):
    row = ["power_plant", "factory", "life_support", "lab"][building // 100 - 1]
    you = table.lay(offer=[building]).seat(active="scientist", has=RICH)
    you.play("place:construct_1")
    assert you.board == {f"{row}_1": building} and you.score.buildings == vp


@pytest.mark.parametrize("building", BUILDINGS)
def test_a_building_offers_only_its_own_kind_of_action(table, building):
    you = table.lay(era=2).seat(builds=[building], active="genius", has=RICH)
    assert you.can(f"place:{building}") == (building in WORKER_ACTIONS)
    assert you.can(f"free:{building}") == (building in FREE_ACTIONS)


@pytest.mark.parametrize("building", WORKER_ACTIONS)
def test_who_may_use_a_building(table, building):
    you = table.lay(era=2).seat(builds=[building], active=" ".join(WORKERS), has=RICH)
    you.play(f"place:{building}")
    assert you.offered("worker") == WORKER_ACTIONS[building][0]


@pytest.mark.parametrize(
    ("building", "worker"),
    [(building, worker) for building, row in WORKER_ACTIONS.items() for worker in sorted(row[0])],
)
def test_price_yield_and_the_fate_of_the_worker(table, building, worker):
    _, price, choices, reward, fate = WORKER_ACTIONS[building]
    if building == 408:
        fate = "active" if worker in ADMINISTRATOR else "tired"
    you = table.lay(era=2).seat(builds=[building], active=worker, has=price)
    you.play(f"place:{building}", *choices.split())
    assert you.has == reward and you.busy == worker and you.exosuits >= 2
    you.play("pass")
    assert you.active == f"{HIRED.get(building, '')} {worker if fate == 'active' else ''}"
    assert you.tired == (worker if fate == "tired" else "")


@pytest.mark.parametrize(
    ("building", "missing"),
    [(building, good) for building, row in WORKER_ACTIONS.items() for good in Pile(row[1])],
)
def test_a_building_is_closed_to_one_who_is_short_of_its_price(table, building, missing):
    short = Pile(WORKER_ACTIONS[building][1])
    short[missing] -= 1
    you = table.lay(era=2).seat(builds=[building], active="genius", has=repr(short))
    assert you.closed[f"place:{building}"] == "cannot_pay"


RANGES = {101: 1, 102: 2, 103: 2, 104: 2, 105: 3, 106: 3, 107: 3, 108: 2, 109: 3, 110: 4}
RANGES |= {111: 3, 114: 3, 115: 3}


@pytest.mark.parametrize(("labs", "bonus"), [([], 0), ([401], 1), ([402], 2), ([401, 402], 3)])
@pytest.mark.parametrize(("plant", "printed"), RANGES.items())
def test_the_range_of_a_plant_with_and_without_labs(table, plant, printed, labs, bonus):
    you = table.lay(era=7).seat(builds=[plant, *labs], active="scientist", has=RICH)
    you.play(f"place:{plant}")
    reached = {int(era) for era in you.offered("focus")} or {you.focus}
    assert reached == {era for era in range(1, 7) if 7 - era <= printed + bonus}


def test_111_takes_back_a_warp_tile_when_built_even_in_the_first_era(table):
    you = table.lay(offer=[111]).seat(
        active="scientist", has="2 titanium neutronium water gold", warped={1: "gold"}
    )
    you.play("place:construct_1")
    assert you.options == ["retrieve:gold", "skip"]
    you.play("retrieve:gold")
    assert you.warped == {} and you.has == "gold" and you.time_travel == 0


@pytest.mark.parametrize(
    ("labs", "era", "left"),
    [
        ([], 5, "2 water"),
        ([], 3, ""),
        ([401], 2, ""),
        ([401], 4, "2 water"),
        ([402], 1, ""),
        ([402], 5, "2 water"),
        ([401, 402], 1, "water"),
    ],
)
def test_112_costs_a_water_for_each_era_beyond_the_labs_and_at_least_one(table, labs, era, left):
    you = table.lay(era=6).seat(builds=[112, *labs], active="engineer", has="3 water")
    you.play("place:112", f"focus:{era}")
    assert you.has == f"{left} vp" and you.focus == era


def test_112_reaches_only_as_far_as_the_water_does(table):
    you = table.lay(era=6).seat(builds=[112], active="engineer", has="2 water")
    you.play("place:112")
    assert you.offered("focus") == {"4", "5"}


@pytest.mark.parametrize("plant", [112, 113])
def test_labs_do_not_let_112_or_113_run_on_nothing(table, plant):
    you = table.lay(era=3).seat(builds=[plant, 401, 402], active="engineer", has="neutronium")
    assert you.closed[f"place:{plant}"] == "cannot_pay"


def test_113_goes_back_exactly_as_many_eras_as_it_is_paid(table):
    you = table.lay(era=4).seat(builds=[113], active="engineer", has="4 titanium gold")
    you.play("place:113")
    assert you.offered("amount") == {"1", "2", "3"}
    you.play("amount:2", "pay:titanium+gold")
    assert you.focus == 2 and you.has == "3 titanium 2 vp"


def test_labs_let_113_go_further_for_the_same_vp(table):
    you = table.lay(era=7).seat(builds=[113, 402], active="engineer", has="2 gold")
    you.play("place:113", "amount:2")
    assert you.offered("focus") == {"3", "4", "5"}
    you.play("focus:3")
    assert you.has == "2 vp"


def test_114_travels_twice_for_one_water_each_time_from_the_present(table):
    you = table.lay(era=5).seat(
        builds=[114], active="scientist", has="water gold uranium", warped={2: "gold", 4: "uranium"}
    )
    you.play("place:114", "focus:2", "repay:gold")
    assert you.offered("focus") == {"2", "3", "4"}
    you.play("focus:4", "repay:uranium")
    assert you.has == "" and you.time_travel == 2 and you.focus == 4


def test_114_may_repay_twice_in_the_same_era(table):
    you = table.lay(era=2).seat(
        builds=[114], active="scientist", has="water gold uranium", warped={1: "gold uranium"}
    )
    you.play("place:114", "repay:gold", "repay:uranium")
    assert you.warped == {} and you.time_travel == 2


def test_203_gives_any_one_of_titanium_uranium_and_gold(table):
    you = table.seat(builds=[203], active="scientist", has="water")
    you.play("place:203")
    assert you.options == ["gain:titanium", "gain:uranium", "gain:gold"]


def test_210_gives_any_mix_of_three_or_a_neutronium(table):
    you = table.seat(builds=[210], active="engineer", has="3 water")
    you.play("place:210")
    assert len(you.options) == 11 and you.offered("gain") >= {"3gold", "neutronium"}
    you.play("gain:titanium+uranium+gold")
    assert you.has == "titanium uranium gold"


def test_213_takes_any_two_but_no_neutronium(table):
    you = table.seat(builds=[213], active="engineer", has="2 titanium gold 2 neutronium")
    you.play("place:213")
    assert you.offered("pay") == {"2titanium", "titanium+gold"}


def test_412_takes_any_one_but_no_neutronium(table):
    you = table.seat(builds=[412], active="engineer", has=RICH)
    you.play("place:412")
    assert you.offered("pay") == {"titanium", "uranium", "gold"}


@pytest.mark.parametrize(
    ("building", "choices", "after"),
    [
        (215, "gain:titanium", "titanium"),
        (215, "gain:uranium", "uranium"),
        (215, "gain:gold", "gold"),
        (301, "", "2 water"),
        (302, "", "2 water"),
        (303, "", "3 water"),
        (304, "", "3 water"),
        (414, "", "water 2 vp"),
    ],
)
def test_a_free_action_building_works_once_an_era(table, building, choices, after):
    you = table.seat(builds=[building], has="water")
    you.play(f"free:{building}", *choices.split())
    assert you.has == after and you.paradoxes == (building == 414)
    assert you.closed[f"free:{building}"] == "used"
    you.play("pass", "power:0", "warp:none")
    assert you.can(f"free:{building}")


def test_215_needs_its_water(table):
    assert table.seat(builds=[215]).closed["free:215"] == "cannot_pay"


@pytest.mark.parametrize("building", range(301, 316))
def test_three_life_supports_give_water_when_built(table, building):
    you = table.lay(offer=[building]).seat(active="scientist", has="2 titanium")
    you.play("place:construct_1")
    assert you.has == {301: "3 water", 302: "3 water", 315: "8 water"}.get(building, "")


@pytest.mark.parametrize(
    ("builds", "morale", "price"),
    [([311], 1, 2), ([312], 1, 2), ([311], 4, 3), ([312], 6, 4), ([311, 312], 6, 0)],
)
def test_311_and_312_halve_supply_rounding_up_and_together_make_it_free(
    table, builds, morale, price
):
    you = table.seat(builds=builds, morale=morale, active="engineer", has=f"{price} water")
    you.play("place:supply")
    assert you.has == "" and you.morale == morale + 1


def test_403_powers_an_exosuit_with_no_slot_price(table):
    you = table.seat(builds=[403], active="engineer", has="2 core", exosuits=3)
    you.play("place:403")
    assert you.exosuits == 4 and you.has == "core"


@pytest.mark.parametrize(("before", "after"), [(2, 1), (1, 0), (0, 0)])
def test_404_returns_one_paradox(table, before, after):
    you = table.seat(builds=[404], active="scientist", paradoxes=before)
    you.play("place:404")
    assert you.paradoxes == after


@pytest.mark.parametrize(("before", "after", "anomalies"), [(2, 3, 0), (3, 0, 1)])
def test_405_puts_the_anomaly_off_until_the_fourth_paradox(table, before, after, anomalies):
    you = table.seat(builds=[101, 201, 405, 414], paradoxes=before)
    you.play("free:414")
    assert you.paradoxes == after and len(you.anomalies) == anomalies


def test_406_makes_each_anomaly_two_points_cheaper(table):
    you = table.seat(builds=[406], anomalies=["factory_1", "factory_2", "factory_3"])
    assert you.score.anomalies == -3


def test_407_takes_back_a_tile_from_any_era_without_time_travel(table):
    you = table.lay(era=6).seat(
        builds=[407], active="scientist", has="gold", warped={1: "gold", 6: "water"}
    )
    you.play("place:407")
    assert you.offered("retrieve") == {"gold", "water"}
    you.play("retrieve:gold")
    assert you.warped == {6: "water"} and you.has == "gold"
    assert you.time_travel == 0 and you.focus == 6


def test_408_wakes_the_tired_and_leaves_morale_alone(table):
    you = table.seat(builds=[408], active="engineer", tired="2 scientist genius")
    you.play("place:408")
    assert you.active == "2 scientist genius" and you.tired == "" and you.morale == 4


@pytest.mark.parametrize("hired", ["scientist", "engineer"])
def test_409_hires_an_active_worker_with_no_recruit_bonus(table, hired):
    you = table.seat(builds=[409], active="administrator", has="2 water")
    you.play("place:409")
    assert you.offered("gain") == {"scientist", "engineer"}
    you.play(f"gain:{hired}")
    assert you.active == hired and you.has == ""


def test_410_hires_an_active_genius_with_no_recruit_bonus(table):
    you = table.seat(builds=[410], active="administrator", has="2 water")
    you.play("place:410")
    assert you.active == "genius" and you.has == ""


def test_411_sets_the_second_die_for_a_water(table):
    you = table.seat(builds=[411], active="scientist", has="water")
    you.play("place:research_1", "set:square/society")
    assert you.breakthroughs == ("square/society",) and you.has == ""


def test_411_may_be_left_unused(table):
    table.luck(icon_die=["warfare"])
    you = table.seat(builds=[411], active="scientist", has="water")
    you.play("place:research_1", "set:square")
    assert you.breakthroughs == ("square/warfare",) and you.has == "water"


def test_411_needs_a_water_beyond_the_price_of_the_space(table):
    you = table.seat(builds=[411], active="scientist", has="water")
    you.play("place:research_2")
    assert you.can("set:square") and not you.can("set:square/society")
