"""The 20 Experiments as the Appendix has them, and the rulings on their conditions and costs."""

import pytest

from engine.events import AnomalyStruck
from engine.modules.doomsday.experiments import EXPERIMENTS
from tests.engine.driver import Table
from tests.engine.modules.doomsday_table import board, doomsday

ICON_CARDS = {
    "ai_research": "technology",
    "examine_temporal_distortion": "time_travel",
    "interstellar_missile_system": "warfare",
    "life_support_improvements": "society",
    "resistant_genotype": "genetics",
}
PLANT, FACTORY, LIFE_SUPPORT, LAB = 101, 201, 305, 412
BUILDING_CARDS = {
    "hydro_plant_upgrades": (PLANT, LIFE_SUPPORT),
    "quantum_mechanics": (LAB, FACTORY),
    "reverse_water_gas_shift": (LAB, LIFE_SUPPORT),
    "technological_singularity": (PLANT, FACTORY),
}
LEVEL_1 = {*ICON_CARDS, *BUILDING_CARDS, "timeline_protection_doctrine"}
LEVEL_2 = {
    *("alien_studies", "augmented_time_rifts", "austerity_measures", "caste_system"),
    *("colony_coordination_protocol", "fortunate_accident", "hive_mind", "irrigation_systems"),
    *("outback_mapping", "pocket_universe"),
}
UNMET, TOO_POOR = "card_condition_unmet", "cannot_pay"


def facing(card, side="a", **holdings):
    """A player with one Active Scientist, unless told otherwise, and the card in Focus."""
    table = Table()
    you = table.seat(**{"active": "scientist"} | holdings)
    doomsday(table, card, side=side)
    return you


def claim(card, *choices, **holdings):
    """The player after claiming it and leaving the tracker where it is."""
    you = facing(card, **holdings)
    you.play("place:experiment", *choices, "skip")
    assert you.cards == (card,) and board(you.table).experiments[0] is None
    return you


def refusal(card, **holdings):
    you = facing(card, **holdings)
    assert not you.can("place:experiment")
    return you.closed["place:experiment"]


def test_there_are_ten_of_each_level():
    by_level = [{name for name, card in EXPERIMENTS.items() if card.level == n} for n in (1, 2)]
    assert by_level == [LEVEL_1, LEVEL_2] and len(EXPERIMENTS) == 20


@pytest.mark.parametrize(("card", "icon"), ICON_CARDS.items())
def test_five_need_an_icon_and_cost_one_titanium_uranium_or_gold(card, icon):
    tile = f"triangle/{icon}"
    rich = facing(card, breakthroughs=tile, has="titanium uranium gold neutronium")
    rich.play("place:experiment")
    assert rich.offered("pay") == {"titanium", "uranium", "gold"}

    you = claim(card, breakthroughs=tile, has="2 gold")
    assert you.has == "gold, 2 vp" and you.breakthroughs == (tile,)

    others = " ".join(f"circle/{other}" for other in ICON_CARDS.values() if other != icon)
    assert refusal(card, breakthroughs=others, has="gold") == UNMET
    assert refusal(card, breakthroughs=tile, has="neutronium 5 water") == TOO_POOR


@pytest.mark.parametrize(("card", "pair"), BUILDING_CARDS.items())
def test_four_need_two_types_of_building_and_cost_two_water(card, pair):
    assert claim(card, builds=pair, has="3 water").has == "water, 2 vp"
    for missing in pair:
        rest = {PLANT, FACTORY, LIFE_SUPPORT, LAB} - {missing}
        assert refusal(card, builds=rest, has="2 water") == UNMET
    assert refusal(card, builds=pair, has="water") == TOO_POOR


def test_timeline_protection_doctrine_needs_six_warp_tiles_in_supply_and_brings_a_paradox():
    card = "timeline_protection_doctrine"
    you = claim(card, warped={1: "gold water exosuit"})
    assert you.has == "2 vp" and you.paradoxes == 1
    assert refusal(card, warped={1: "gold water exosuit titanium"}) == UNMET


def test_alien_studies_needs_three_breakthroughs_and_costs_any_one():
    three = "circle/warfare square/society square/society"
    you = claim("alien_studies", "discard:square/society", breakthroughs=three)
    assert you.has == "3 vp" and you.breakthroughs == ("circle/warfare", "square/society")
    assert refusal("alien_studies", breakthroughs="circle/warfare square/society") == UNMET


def test_augmented_time_rifts_needs_four_time_travels_and_costs_uranium_and_two_water():
    card = "augmented_time_rifts"
    you = claim(card, time_travel=4, has="uranium 2 water")
    assert you.has == "3 vp" and you.time_travel == 4
    assert refusal(card, time_travel=3, has="uranium 2 water") == UNMET
    assert refusal(card, time_travel=4, has="gold 2 water") == TOO_POOR
    assert refusal(card, time_travel=4, has="uranium water") == TOO_POOR


def test_the_archive_does_not_help_towards_augmented_time_rifts():
    holdings = {"time_travel": 3, "has": "uranium 2 water", "builds": ["archive_of_the_eras"]}
    assert refusal("augmented_time_rifts", **holdings) == UNMET


def test_austerity_measures_needs_morale_worth_nothing_or_more_and_costs_a_step():
    you = claim("austerity_measures", morale=4)
    assert you.has == "3 vp" and you.morale == 3
    assert refusal("austerity_measures", morale=3) == UNMET


def test_austerity_measures_reads_the_printed_vp_of_the_players_own_board():
    card = "austerity_measures"
    assert refusal(card, morale=3, builds=["synthetic_endorphins"]) == UNMET
    assert claim(card, side="b", path="harmony", morale=3).morale == 2
    assert refusal(card, side="b", path="salvation", morale=4) == UNMET


def test_caste_system_needs_every_type_and_costs_two_water_and_any_worker_but_the_acting_one():
    crew = {"active": "scientist", "tired": "engineer administrator genius"}
    you = facing("caste_system", has="2 water", **crew)
    you.play("place:experiment")
    assert you.offered("lose") == {"tired_engineer", "tired_administrator", "tired_genius"}
    you.play("lose:tired_genius", "skip")
    assert you.has == "3 vp" and you.tired == "engineer administrator" and you.busy == "scientist"
    assert refusal("caste_system", has="water", **crew) == TOO_POOR


@pytest.mark.parametrize("missing", ["scientist", "engineer", "administrator", "genius"])
def test_in_the_caste_system_no_second_genius_stands_in(missing):
    crew = "scientist engineer administrator genius genius".replace(missing, "")
    assert refusal("caste_system", has="2 water", active=crew) == UNMET


def test_colony_coordination_protocol_needs_five_buildings_and_costs_an_administrator():
    card, five = "colony_coordination_protocol", [101, 102, 201, 305, 412]
    you = claim(card, builds=five, tired="administrator engineer")
    assert you.has == "3 vp" and you.tired == "engineer"
    assert refusal(card, builds=[*five[:4], "rescue_pods"], tired="administrator") == UNMET
    assert refusal(card, builds=five, tired="genius") == TOO_POOR


def test_fortunate_accident_needs_a_superproject_and_costs_a_genius():
    you = claim("fortunate_accident", builds=["rescue_pods"], tired="genius")
    assert you.has == "3 vp" and you.tired == ""
    assert refusal("fortunate_accident", builds=[101, 201], tired="genius") == UNMET
    assert refusal("fortunate_accident", builds=["rescue_pods"], leader="valerian") == TOO_POOR


def test_the_acting_worker_cannot_be_the_price():
    card, builds = "fortunate_accident", ["rescue_pods"]
    assert refusal(card, builds=builds, active="genius") == TOO_POOR
    you = claim(card, builds=builds, active="genius engineer")
    assert you.busy == "engineer" and you.active == ""


def test_hive_mind_needs_eight_workers_and_costs_gold_and_two_water():
    assert claim("hive_mind", tired="7 engineer", has="gold 2 water").has == "3 vp"
    assert refusal("hive_mind", tired="6 engineer", has="gold 2 water") == UNMET
    assert refusal("hive_mind", tired="7 engineer", has="uranium 2 water") == TOO_POOR
    assert refusal("hive_mind", tired="7 engineer", has="gold water") == TOO_POOR


def test_busy_workers_count_for_a_condition_but_cannot_pay():
    you = facing("hive_mind", active="2 scientist", tired="6 engineer", has="gold")
    you.play("place:purify")
    assert you.can("place:experiment")

    you = facing("fortunate_accident", active="scientist genius", builds=["rescue_pods"])
    you.play("place:purify", "worker:genius")
    assert you.closed["place:experiment"] == TOO_POOR


def test_irrigation_systems_needs_ten_water_before_paying_four():
    assert claim("irrigation_systems", has="10 water").has == "6 water, 3 vp"
    assert refusal("irrigation_systems", has="9 water") == UNMET


def test_the_grand_reservoir_saves_one_water_of_the_cost_and_none_of_the_condition():
    card, builds = "irrigation_systems", ["grand_reservoir"]
    assert claim(card, builds=builds, has="10 water").has == "7 water, 3 vp"
    assert refusal(card, builds=builds, has="9 water") == UNMET
    assert claim("quantum_mechanics", builds=[*builds, LAB, FACTORY], has="water").has == "2 vp"


def test_outback_mapping_needs_three_exosuits_besides_the_acting_one_and_costs_a_core():
    you = claim("outback_mapping", exosuits=4, has="core")
    assert you.has == "3 vp" and you.exosuits == 3
    assert refusal("outback_mapping", exosuits=3, has="core") == UNMET
    assert refusal("outback_mapping", exosuits=4) == TOO_POOR


def test_pocket_universe_needs_an_anomaly_and_brings_two_paradoxes():
    you = claim("pocket_universe", anomalies=["lab_1"])
    assert you.has == "3 vp" and you.paradoxes == 2 and you.anomalies == ["lab_1"]
    assert refusal("pocket_universe", paradoxes=2) == UNMET


def test_a_price_in_paradoxes_can_always_be_paid_and_may_bring_an_anomaly():
    choices = ("anomaly:factory_1", "retrieve:gold")
    you = claim("pocket_universe", *choices, anomalies=["lab_1"], paradoxes=2, warped={1: "gold"})
    assert len(you.table.happened(AnomalyStruck)) == 1 and you.paradoxes == 0
    assert you.anomalies == ["factory_1", "lab_1"] and you.warped == {} and you.has == "3 vp"
