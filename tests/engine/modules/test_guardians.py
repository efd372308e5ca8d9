"""Guardians of the Council: enlisting them, powering them and sending them out."""

from random import Random

import pytest

from engine.agents import AGENTS
from engine.events import Collapsed, SentOut, Wasted
from tests.engine.driver import Table
from tests.engine.modules.doomsday_table import doomsday

COSTS = [
    {"workers": ["scientist"], "assets": {"gold": 1}},
    {"workers": ["engineer"], "assets": {"water": 2}},
    {"workers": ["administrator"], "assets": {"core": 1}},
    {"workers": ["genius"], "assets": {"titanium": 1}},
    {"workers": ["any", "scientist"], "assets": {"uranium": 1}},
    {"workers": ["any"], "assets": {"neutronium": 1}},
]


@pytest.fixture
def table():
    return Table().lay(modules=("guardians",), components={"guardians": {"costs": COSTS}})


def with_guardians(*numbers, powered=None, ordinary=0):
    """The holdings of a player who has enlisted these, all powered unless told otherwise."""
    powered = len(numbers) if powered is None else powered
    return {
        "cards": tuple(f"guardian_{number}" for number in numbers),
        "drones_owned": len(numbers),
        "drones": powered,
        "exosuits": powered + ordinary,
    }


# Enlisting.


@pytest.mark.parametrize(("players", "spaces"), [(2, 1), (3, 2), (4, 2)])
def test_with_two_players_the_right_council_space_is_closed(table, players, spaces):
    you = table.lay(players=players).seat(active="engineer", tired="scientist", has="2 water gold")
    council = {space for space in you.offered("place") if space.startswith("council")}
    assert council == set(["council_left", "council_right"][:spaces])


def test_the_left_space_enlists_and_gives_first_player_while_no_capital_action_is_full(table):
    table.lay(first_player=1)
    you = table.seat(active="engineer", tired="scientist", has="2 water gold")
    you.play("place:council_left")
    assert you.options == ["enlist:guardian_1", "skip"]
    you.play("enlist:guardian_1")
    assert you.cards == ("guardian_1",) and you.has == "" and you.tired == ""
    assert table.state.first_player == 0


def test_enlisting_may_be_declined(table):
    you = table.seat(active="engineer", tired="scientist", has="2 water gold")
    you.play("place:council_left", "skip")
    assert you.cards == () and you.has == "gold" and you.tired == "scientist"


def test_the_right_space_enlists_without_first_player(table):
    table.lay(players=3, first_player=1)
    you = table.seat(active="engineer", tired="scientist", has="water gold")
    you.play("place:council_right")
    assert you.cards == ("guardian_1",) and you.has == "" and table.state.first_player == 1


@pytest.mark.parametrize(
    "holdings",
    [
        pytest.param({"active": "scientist", "has": "water gold"}, id="only the acting Worker"),
        pytest.param({"active": "genius", "tired": "genius", "has": "water gold"}, id="a Genius"),
        pytest.param({"active": "genius", "tired": "engineer", "has": "2 water"}, id="the Water"),
        pytest.param({"active": "genius", "tired": "scientist", "has": "water uranium"}, id="two"),
    ],
)
def test_the_right_space_is_closed_with_nothing_to_copy_and_nothing_to_pay_with(table, holdings):
    you = table.lay(players=3).seat(**holdings)
    assert you.closed["place:council_right"] == "nothing_to_copy"


@pytest.mark.parametrize("side", ["left", "right"])
def test_what_the_copied_action_brings_may_pay_for_one_guardian(table, side):
    table.lay(players=3, era=5, collapsed=["recruit_1", "recruit_2"])
    water = {"left": 2, "right": 1}[side]
    you = table.seat(active="engineer", has=f"{water} water, gold, neutronium")
    you.play(f"place:council_{side}", *["copy:recruit"] * (side == "left"), "recruit:scientist")
    assert you.offered("enlist") == {"guardian_1", "guardian_6"}
    you.play("enlist:guardian_1")
    assert you.has == "2 water, neutronium" and you.active == "" and you.can("pass")


def test_only_one_is_enlisted_for_each_placement_and_each_only_once(table):
    you = table.seat(
        active="genius", tired="3 scientist", has="2 water 2 gold neutronium 2 uranium"
    )
    table.rival(**with_guardians(5))
    you.play("place:council_left")
    assert you.offered("enlist") == {"guardian_1", "guardian_6"}
    you.play("enlist:guardian_6")
    assert you.can("pass") and not you.offered("enlist")


def test_an_active_or_a_tired_worker_of_the_shown_type_goes_for_good(table):
    table.lay(endgame_cards=["most_workers"])
    you = table.seat(active="engineer scientist", tired="scientist", has="2 water gold")
    table.rival(active="3 engineer")
    you.play("place:council_left", "worker:engineer", "enlist:guardian_1")
    assert you.offered("lose") == {"active_scientist", "tired_scientist"}
    you.play("lose:active_scientist")
    assert you.active == "" and you.tired == "scientist" and you.score.endgame_cards == 0


def test_a_free_choice_of_worker_cannot_use_up_the_one_that_is_named(table):
    you = table.seat(active="genius", tired="scientist engineer", has="2 water uranium")
    you.play("place:council_left", "enlist:guardian_5")
    assert you.tired == "" and you.can("pass")


def test_no_other_copy_of_a_capital_action_enlists(table):
    you = table.seat(
        active="engineer", has="3 water gold", builds=["outback_conditioner"], **with_guardians(2)
    )
    you.play("place:outback_conditioner", "recruit:scientist")
    assert you.can("pass")
    you.play("place:guardian_2", "copy:recruit", "recruit:administrator")
    assert you.can("pass") and you.cards == ("guardian_2",)


# Powering.


def test_a_new_guardian_is_unpowered_but_a_gained_exosuit_can_be_it(table):
    you = table.seat(
        active="engineer",
        tired="scientist",
        has="2 water gold",
        builds=["uranium_cores"],
        exosuits=1,
    )
    you.play("place:council_left", "enlist:guardian_1")
    assert you.exosuits == 0 and not you.offered("place") - {"supply"}
    you.play("free:uranium_cores", "place:purify")
    assert table.happened(SentOut) == [SentOut(0, "purify", "guardian")]


def test_guardians_take_the_same_slots_at_the_same_price_and_six_is_still_the_most(table):
    you = table.lay(phase="power_up").seat(has="9 core", **with_guardians(1, 2, powered=0))
    assert max(you.offered("power")) == "6"
    you.play("power:4")
    assert you.has == "8 core, 2 water" and (you.exosuits, you.drones) == (4, 2)


def test_guardians_are_powered_first_and_a_warp_tile_can_bring_one(table):
    you = table.lay(phase="power_up").seat(**with_guardians(1, 2, powered=0))
    you.play("power:1")
    assert (you.exosuits, you.drones) == (1, 1)
    you.play("warp:exosuit")
    assert (you.exosuits, you.drones) == (2, 2)


def test_with_six_slots_full_no_seventh_is_warped_or_gained(table):
    table.lay(phase="power_up")
    you = table.seat(has="3 core", builds=["uranium_cores"], **with_guardians(1, powered=0))
    you.play("power:6")
    assert not you.can("warp:exosuit")
    you.play("warp:none", "free:uranium_cores")
    assert you.exosuits == 6 and table.happened(Wasted)


def test_with_one_guardian_seven_exosuits_can_act_in_an_era_but_not_eight(table):
    you = table.seat(
        active="7 engineer",
        has="core",
        builds=["uranium_cores", 403],
        **with_guardians(1, ordinary=5),
    )
    you.play("place:purify", "worker:guardian", "free:uranium_cores", *["place:purify"] * 6)
    assert you.has == f"core, {4 + 6 * 3} water"
    you.play("place:403")
    assert you.exosuits == 0


# Acting.


def test_a_guardian_builds_from_its_own_hex_with_no_worker(table):
    you = table.lay(offer=[305]).seat(has="water titanium", **with_guardians(1))
    assert you.can("place:construct_1")
    you.play("place:guardian_1", "copy:construct")
    assert you.board == {"life_support_1": 305} and you.has == ""
    you.play("pass")
    assert you.active == "" and you.tired == ""


def test_on_the_main_board_it_has_every_bonus_of_a_genius(table):
    you = table.seat(**with_guardians(1, 2, 3))
    assert {"recruit_1", "research_1"} <= you.offered("place")
    you.play("place:purify")
    assert you.has == "4 water"
    you.play("place:trade", "trade:3water>core", "trade:core>neutronium")
    you.play("place:recruit_1", "recruit:genius", "gain:vp")
    assert you.has == "water, neutronium, vp" and you.active == "genius"


def test_it_can_take_the_council_and_enlist_another(table):
    you = table.seat(tired="scientist", has="2 water gold", **with_guardians(2))
    you.play("place:council_left", "enlist:guardian_1")
    assert you.cards == ("guardian_2", "guardian_1")


def test_it_can_go_on_an_adventure(table):
    you = table.lay(modules=("pioneers", "guardians")).seat(has="water", **with_guardians(1))
    you.play("place:adventure")
    assert table.happened(SentOut) == [SentOut(0, "adventure", "guardian")]


def test_it_is_no_worker_on_the_own_board_in_a_count_or_as_a_price(table):
    table.lay(endgame_cards=["most_workers"])
    you = table.seat(has="9 water titanium", builds=[201], **with_guardians(1, 2))
    table.rival(tired="scientist")
    assert you.closed["place:201"] == you.closed["place:supply"] == "no_worker"
    you.play("place:council_left")
    assert you.can("pass") and you.score.endgame_cards == 0


def test_a_worker_cannot_ride_in_it(table):
    you = table.seat(active="2 engineer", **with_guardians(1, ordinary=1))
    you.play("place:purify")
    assert you.offered("worker") == {"engineer", "guardian"}
    you.play("worker:engineer", "place:purify")
    assert you.active == "engineer" and you.has == "7 water" and you.exosuits == 0


def test_each_marked_hex_takes_one_of_its_owners_guardians_an_era(table):
    you = table.seat(active="genius", has="3 water", **with_guardians(1, 2, ordinary=1))
    table.rival(**with_guardians(3))
    assert {s for s in you.offered("place") if "guardian" in s} == {"guardian_1", "guardian_2"}
    you.play("place:guardian_2", "copy:recruit", "recruit:engineer")
    assert you.closed["place:guardian_2"] == "occupied" and you.active == "genius engineer"
    you.play("place:purify", "worker:guardian")
    assert you.closed["place:guardian_1"] == "no_drone"


def test_its_hex_costs_one_water_which_the_building_cannot_use_again(table):
    you = table.lay(offer=[412]).seat(has="water titanium uranium", **with_guardians(1))
    poor = table.rival(**with_guardians(2))
    assert poor.closed["place:guardian_2"] == "cannot_pay"
    you.play("place:guardian_1")
    assert you.offered("copy") == {"recruit", "research"} and you.has == "titanium uranium"


def test_after_the_impact_its_hex_has_no_bonus_and_never_collapses(table):
    tiles = {"recruit_1": "recruit_double_bonus", "recruit_2": "recruit_morale"}
    table.lay(era=5, capital_tiles=tiles, collapsed=["recruit_2"])
    you = table.seat(has="water", **with_guardians(1, 2))
    you.play("place:recruit_1", "recruit:engineer")
    assert you.has == "water, 2 core"
    you.play("place:guardian_1", "copy:recruit", "recruit:administrator")
    assert you.has == "2 core, vp"
    you.play("pass")
    assert [event.spaces for event in table.happened(Collapsed)] == [("recruit_1",)]


def test_the_exocrawler_sends_one_out(table):
    you = table.seat(builds=["exocrawler"], **with_guardians(1))
    you.play("free:exocrawler", "place:purify")
    assert you.has == "4 water" and you.can("pass")


def test_guardians_count_for_outback_mapping_but_not_for_the_caste_system(table):
    you = table.seat(has="core", **with_guardians(1, 2, 3, 4))
    rival = table.rival(
        tired="scientist engineer administrator", has="2 water", focus=2, **with_guardians(5)
    )
    doomsday(table, "outback_mapping", "caste_system", also=["guardians"])
    assert rival.closed["place:experiment"] == "card_condition_unmet"
    you.play("place:experiment", "skip")
    assert you.has == "3 vp"


@pytest.mark.parametrize(("ordinary", "left"), [(1, 1), (0, 0)])
def test_a_guardian_repays_the_exosuit_tile_last_and_stays_enlisted(table, ordinary, left):
    you = table.lay(era=2).seat(
        active="scientist",
        builds=[101],
        warped={1: "exosuit"},
        **with_guardians(1, ordinary=ordinary),
    )
    you.play("place:101", "repay:exosuit")
    assert (you.exosuits, you.drones, you.time_travel) == (left, left, 1)
    you.play("pass", "power:1")
    assert you.drones == 1


def test_clean_up_brings_guardians_home_unpowered_and_leaves_the_path_markers(table):
    you = table.seat(has="water", **with_guardians(1, 2, 3))
    you.play("place:guardian_1", "copy:recruit", "recruit:engineer", "place:purify", "pass")
    assert (you.exosuits, you.drones) == (0, 0) and you.active == "engineer" and you.tired == ""
    you.play("power:3", "warp:none")
    assert you.drones == 3 and you.can("place:guardian_1")


@pytest.mark.parametrize(("theirs", "vp"), [([3], (3, 0)), ([3, 4], (3, 3)), ([3, 4, 5], (0, 3))])
def test_the_most_enlisted_guardians_score_3_vp_powered_or_not(table, theirs, vp):
    table.lay(endgame_cards=["most_guardians"])
    you, rival = (
        table.seat(**with_guardians(1, 2, powered=0)),
        table.rival(**with_guardians(*theirs)),
    )
    assert (you.score.total, rival.score.total) == vp


def test_greedy_copes_with_a_guardian_that_only_the_grand_reservoir_makes_affordable(table):
    table.lay(players=3)
    you = table.seat(active="2 engineer", has="2 water", builds=["grand_reservoir"])
    assert you.can("place:council_right")
    assert AGENTS["greedy"](you.view, Random(0)) in you.options
