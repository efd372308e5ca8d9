"""The 18 Superprojects: their printed prices and VP, and what the appendix says they do."""

import pytest

from tests.engine.driver import Pile, Table

# Superproject: VP, assets, Worker, the one exact Breakthrough, or these two shapes.
# fmt: off
PRINTED = {
    "anti_gravity_field":
        (6, "4 titanium", "engineer", "triangle/technology", "circle square"),
    "archive_of_the_eras":
        (5, "2 titanium 2 gold neutronium", "", "circle/time_travel", "triangle square"),
    "cloning_vat":
        (6, "2 titanium 2 uranium 4 water", "", None, "circle circle"),
    "continuum_stabilizer":
        (6, "2 titanium 2 gold", "", "square/time_travel", "triangle circle"),
    "dark_matter_converter":
        (6, "2 titanium 2 gold 2 water", "", "circle/genetics", "triangle square"),
    "exocrawler":
        (6, "3 titanium 2 uranium", "", "circle/warfare", "triangle square"),
    "grand_reservoir":
        (6, "2 titanium 2 uranium 2 water", "engineer", "square/society", "triangle circle"),
    "neutronium_research_center":
        (8, "3 titanium 2 neutronium", "scientist", "circle/technology", "triangle square"),
    "outback_conditioner":
        (4, "2 titanium 2 uranium 2 gold", "", "square/genetics", "triangle circle"),
    "particle_collider":
        (7, "2 titanium uranium gold 2 water", "", "square/technology", "triangle circle"),
    "quantum_chameleon":
        (5, "titanium uranium gold neutronium", "", None, "square square"),
    "rescue_pods":
        (5, "2 titanium 3 water core", "", "triangle/society", "circle square"),
    "synthetic_endorphins":
        (5, "3 titanium 3 water", "scientist", "triangle/genetics", "circle square"),
    "tectonic_drill":
        (6, "3 titanium gold", "engineer", "square/warfare", "triangle circle"),
    "temporal_tourism":
        (6, "3 titanium neutronium 3 water", "", "triangle/time_travel", "circle square"),
    "the_ultimate_plan":
        (3, "2 titanium uranium gold", "scientist", None, "triangle triangle"),
    "uranium_cores":
        (5, "titanium 3 uranium", "scientist", "triangle/warfare", "circle square"),
    "welfare_society":
        (6, "2 titanium 2 gold 4 water", "", "circle/society", "triangle square"),
}
# fmt: on
SHAPES = ["circle", "triangle", "square"]
ICONS = ["time_travel", "warfare", "genetics", "technology", "society"]
ONE_OF_EACH = " ".join(f"{shape}/{icon}" for shape in SHAPES for icon in ICONS)


def builder(table, name, **changes):
    """A Scientist who holds exactly the price, with two Breakthroughs for it."""
    _, assets, worker, _, shapes = PRINTED[name]
    table.lay(offer=[], superprojects={1: name})
    pair = " ".join(f"{shape}/warfare" for shape in shapes.split())
    holdings = {"active": "scientist", "has": assets, "tired": worker, "breakthroughs": pair}
    return table.seat(**holdings | changes)


@pytest.mark.parametrize("name", PRINTED)
def test_a_superproject_takes_its_printed_price_and_scores_its_vp(table, name):
    you = builder(table, name)
    you.play("place:construct_1", "spot:factory_1")
    assert you.board == {"factory_1": name, "factory_2": name}
    assert you.has == "" and you.tired == "" and you.breakthroughs == ()
    assert you.score.superprojects == PRINTED[name][0] + 3 * (name == "the_ultimate_plan")


@pytest.mark.parametrize("name", PRINTED)
def test_a_superproject_needs_every_part_of_its_price(name):
    _, assets, worker, _, shapes = PRINTED[name]
    lacks = [{"has": repr(Pile((Pile(assets) - Pile(good)).items()))} for good in Pile(assets)]
    lacks.append({"breakthroughs": f"{shapes.split()[0]}/warfare"})
    lacks += [{"tired": "genius"}] if worker else []
    for lack in lacks:
        assert builder(Table(), name, **lack).closed["place:construct_1"] == "nothing_to_build"


@pytest.mark.parametrize("name", PRINTED)
def test_the_exact_breakthrough_pays_or_any_two_of_the_shown_shapes(table, name):
    *_, exact, shapes = PRINTED[name]
    you = builder(table, name, breakthroughs=ONE_OF_EACH)
    you.play("place:construct_1")
    singles = {payment for payment in you.offered("spend") if "+" not in payment}
    pairs = [payment.split("+") for payment in you.offered("spend") - singles]
    assert singles == ({exact} if exact else set())
    assert len(pairs) == (25 if exact else 10)
    for pair in pairs:
        assert sorted(tile.split("/")[0] for tile in pair) == sorted(shapes.split())


def test_anti_gravity_field_takes_off_a_resource_of_the_builders_choice(table):
    you = table.lay(offer=[201]).seat(
        builds=["anti_gravity_field"], active="scientist", has="2 titanium gold"
    )
    you.play("place:construct_1")
    assert you.offered("pay") == {"2titanium", "titanium+gold"}


def test_anti_gravity_field_never_takes_off_neutronium(table):
    you = table.lay(offer=[101]).seat(
        builds=["anti_gravity_field"], active="scientist", has="2 titanium neutronium water"
    )
    you.play("place:construct_1")
    assert you.has == "titanium"


def test_archive_of_the_eras_adds_a_point_for_each_time_travel_step(table):
    assert table.seat(builds=["archive_of_the_eras"], time_travel=3).score.time_travel == 6 + 3


@pytest.mark.parametrize("leader", [None, "valerian"])
@pytest.mark.parametrize("worker", ["scientist", "engineer", "administrator", "genius"])
def test_cloning_vat_gives_a_tired_copy_of_the_piece_placed(table, worker, leader):
    you = table.seat(builds=["cloning_vat"], active=worker, leader=leader)
    you.play("place:cloning_vat")
    assert you.tired == worker and you.active == "" and you.has == ""
    you.play("pass")
    assert you.tired == f"2 {worker}"


def test_continuum_stabilizer_takes_back_three_tiles_without_time_travel(table):
    warped = {1: "gold water", 2: "scientist", 3: "exosuit"}
    you = builder(table.lay(era=3), "continuum_stabilizer", focus=1, warped=warped)
    you.play("place:construct_1", "spot:lab_1", "retrieve:gold", "retrieve:water")
    you.play("retrieve:exosuit")
    assert you.warped == {2: "scientist"} and you.time_travel == 0 and you.can("pass")


def test_continuum_stabilizer_may_take_back_fewer(table):
    you = builder(table, "continuum_stabilizer", warped={1: "gold water"})
    you.play("place:construct_1", "spot:lab_1", "retrieve:gold", "skip")
    assert you.warped == {1: "water"} and you.can("pass")


@pytest.mark.parametrize(
    ("choice", "has", "active"),
    [("genius", "", "engineer genius"), ("neutronium", "neutronium", "engineer"),
     ("core", "core", "engineer")],
)  # fmt: skip
def test_dark_matter_converter_turns_a_worker_into_one_of_three_things(table, choice, has, active):
    you = table.seat(builds=["dark_matter_converter"], active="engineer", tired="scientist")
    you.play("free:dark_matter_converter")
    assert you.offered("lose") == {"active_engineer", "tired_scientist"}
    you.play("lose:tired_scientist", f"gain:{choice}")
    assert you.has == has and you.active == active and you.tired == ""


def test_dark_matter_converter_cannot_take_a_busy_worker(table):
    you = table.seat(builds=["dark_matter_converter"], active="engineer")
    you.play("place:purify")
    assert you.closed["free:dark_matter_converter"] == "no_worker"


def test_exocrawler_is_a_whole_extra_placement_on_the_main_board(table):
    you = table.seat(builds=["exocrawler", 201], active="2 engineer")
    other = table.seat()
    you.play("free:exocrawler")
    assert you.can("place:mine_gold") and not you.can("place:201") and not you.can("pass")
    you.play("place:purify")
    assert you.has == "3 water" and you.exosuits == 1 and you.active == "engineer"
    assert you.closed["free:exocrawler"] == "used" and not other.options
    you.play("place:201")
    assert other.can("pass")


@pytest.mark.parametrize("holdings", [{"active": "engineer", "exosuits": 0}, {"tired": "engineer"}])
def test_exocrawler_needs_a_worker_and_an_exosuit(table, holdings):
    you = table.seat(builds=["exocrawler"], **holdings)
    assert you.closed["free:exocrawler"] == "nowhere_to_place"


def test_exocrawler_can_evacuate(table):
    you = table.lay(era=5).seat(
        builds=["exocrawler"], evacuation="apex_of_humanity", active="engineer", has="8 water"
    )
    you.play("free:exocrawler", "place:evacuation")
    assert you.has == "8 water 8 vp" and you.can("pass")


def test_neutronium_research_center_gives_even_an_engineer_two_researches(table):
    table.luck(icon_die=["genetics"], shape_die=["square"])
    you = builder(table, "neutronium_research_center", active="engineer")
    you.play("place:construct_1", "spot:lab_1", "set:circle", "set:society")
    assert you.breakthroughs == ("circle/genetics", "square/society") and you.can("pass")


def test_neutronium_research_center_may_be_declined(table):
    you = builder(table, "neutronium_research_center")
    you.play("place:construct_1", "spot:lab_1", "skip", "skip")
    assert you.breakthroughs == () and you.can("pass")


@pytest.mark.parametrize(
    ("worker", "actions"),
    [
        ("scientist", {"construct", "research"}),
        ("engineer", {"construct", "recruit"}),
        ("genius", {"construct", "recruit", "research"}),
    ],
)
def test_outback_conditioner_keeps_the_worker_limits_and_needs_no_exosuit(table, worker, actions):
    you = table.seat(
        builds=["outback_conditioner"], active=worker, has="2 water 2 titanium", exosuits=0
    )
    you.play("place:outback_conditioner")
    assert you.offered("copy") == actions and you.has == "2 titanium"


def test_outback_conditioner_lets_an_administrator_only_recruit(table):
    you = table.seat(
        builds=["outback_conditioner"], active="administrator", has="2 water 2 titanium"
    )
    you.play("place:outback_conditioner", "recruit:genius", "gain:core")
    assert you.active == "genius" and you.has == "2 titanium core"
    you.play("pass")
    assert you.tired == "administrator"


def test_outback_conditioner_keeps_the_engineers_discount_and_touches_no_capital_tile(table):
    tiles = {"construct_1": "construct_spot_vp", "construct_2": "construct_extra_action"}
    you = table.lay(era=5, offer=[305], capital_tiles=tiles).seat(
        builds=["outback_conditioner"], active="engineer", has="2 water 2 titanium"
    )
    you.play("place:outback_conditioner", "copy:construct")
    assert you.has == "titanium" and you.board["life_support_1"] == 305
    you.play("pass")
    assert table.state.collapsed == ()


def test_outback_conditioners_water_cannot_also_pay_for_the_building(table):
    you = table.lay(offer=[101], recruit_pool="").seat(
        builds=["outback_conditioner"], active="engineer", has="2 water titanium neutronium"
    )
    assert you.closed["place:outback_conditioner"] == "nothing_to_copy"


@pytest.mark.parametrize(
    ("has", "trade", "after"),
    [
        ("titanium gold neutronium", "titanium+gold>neutronium", "2 neutronium"),
        ("neutronium", "neutronium>2uranium", "2 uranium"),
        ("neutronium", "neutronium>uranium+gold", "uranium gold"),
    ],
)
def test_particle_collider_makes_one_exchange_either_way(table, has, trade, after):
    you = table.seat(builds=["particle_collider"], has=has, active="administrator")
    you.play("free:particle_collider", f"trade:{trade}")
    assert you.has == after and you.closed["free:particle_collider"] == "used"
    assert you.can("pass")


def test_rescue_pods_waive_the_condition_and_still_pay_for_it(table):
    you = table.lay(era=5).seat(
        builds=["rescue_pods"], evacuation="industrial_revolution", active="2 scientist"
    )
    you.play("place:evacuation")
    assert you.has == "5 vp" and you.closed["place:evacuation"] == "evacuated"


def test_rescue_pods_wait_for_the_impact(table):
    you = table.lay(era=4).seat(builds=["rescue_pods"], active="scientist")
    assert you.closed["place:evacuation"] == "before_impact"


@pytest.mark.parametrize(("morale", "vp"), [(1, 0), (3, 0), (4, 0), (6, 4)])
def test_synthetic_endorphins_cancel_only_negative_morale_vp(table, morale, vp):
    assert table.seat(builds=["synthetic_endorphins"], morale=morale).score.morale == vp


def test_with_synthetic_endorphins_morale_still_drops_and_counts_by_position(table):
    you = table.lay(endgame_cards=["highest_morale"]).seat(builds=["synthetic_endorphins"])
    you.play("free:force_workers")
    assert you.morale == 3 and you.score.endgame_cards == 0


def test_synthetic_endorphins_spare_the_worker_at_the_bottom(table):
    you = table.seat(builds=["synthetic_endorphins"], morale=1, active="genius", tired="2 engineer")
    you.play("free:force_workers")
    assert you.active == "genius 2 engineer" and you.morale == 1 and you.can("pass")


def test_tectonic_drill_adds_a_resource_from_the_supply(table):
    you = table.lay(mine_pool="neutronium 4 titanium").seat(
        builds=["tectonic_drill"], active="scientist"
    )
    you.play("place:mine_gold", "mine:neutronium")
    assert you.options == ["gain:titanium", "gain:uranium", "gain:gold", "skip"]
    you.play("gain:titanium")
    assert you.has == "gold neutronium titanium" and len(table.state.mine_pool) == 4


def test_temporal_tourism_is_a_free_time_travel_that_labs_do_not_extend(table):
    you = table.lay(era=6).seat(builds=["temporal_tourism", 402], has="gold", warped={3: "gold"})
    you.play("free:temporal_tourism")
    assert you.offered("focus") == {"3", "4", "5"}
    you.play("focus:3", "repay:gold")
    assert you.time_travel == 1 and you.has == "" and you.can("pass")


def test_temporal_tourism_has_nowhere_to_go_in_the_first_era(table):
    assert table.seat(builds=["temporal_tourism"]).closed["free:temporal_tourism"] == "no_past"


def test_the_ultimate_plan_adds_three_to_each_of_its_owners_superprojects(table):
    you = table.seat(builds=["the_ultimate_plan", "exocrawler", 201])
    other = table.rival(builds=["rescue_pods"])
    assert you.score.superprojects == (3 + 3) + (6 + 3) and you.score.buildings == 1
    assert other.score.superprojects == 5


def test_uranium_cores_power_an_exosuit_for_nothing_once_an_era(table):
    you = table.seat(builds=["uranium_cores"], exosuits=3)
    you.play("free:uranium_cores")
    assert you.exosuits == 4 and you.closed["free:uranium_cores"] == "used"


def test_welfare_society_raises_morale_for_an_administrator_and_a_water(table):
    you = table.seat(
        builds=["welfare_society"], active="scientist engineer administrator genius", has="water"
    )
    you.play("place:welfare_society")
    assert you.offered("worker") == {"administrator", "genius"}
    you.play("worker:administrator")
    assert you.morale == 5 and you.has == ""
    you.play("pass")
    assert you.tired == "administrator"


def test_morale_beyond_the_top_is_worth_nothing_outside_supply(table):
    you = table.seat(builds=["welfare_society"], active="administrator", has="water", morale=7)
    you.play("place:welfare_society")
    assert you.morale == 7 and you.has == ""
