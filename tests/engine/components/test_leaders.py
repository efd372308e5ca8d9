"""The 8 Leaders."""

import pytest

from engine.events import Impact, LeaderActed


def test_haulani_makes_an_extra_placement_on_his_own_board(table):
    you = table.seat(
        leader="haulani",
        builds=[202, "cloning_vat"],
        anomalies=["power_plant_1"],
        active="2 engineer",
        has="5 water neutronium",
    )
    you.play("free:haulani")
    assert you.offered("place") == {"202", "cloning_vat", "supply", "anomaly"}
    you.play("place:202")
    assert you.has == "4 water neutronium 3 titanium" and you.exosuits == 2
    assert you.closed["free:haulani"] == "used" and you.can("place:purify")


def test_haulani_needs_somewhere_to_place(table):
    you = table.seat(leader="haulani", active="engineer")
    assert you.closed["free:haulani"] == "nowhere_to_place"


def test_haulani_and_exocrawler_make_three_placements_in_one_turn(table):
    you = table.seat(leader="haulani", builds=[201, "exocrawler"], active="3 engineer")
    other = table.seat()
    you.play("free:haulani", "free:exocrawler", "place:purify", "place:purify")
    assert you.has == "2 titanium 6 water" and other.can("pass")


def test_zaida_buys_a_worker_of_a_type_on_the_card_though_the_pool_is_empty(table):
    # The first card shows two Scientists, an Administrator and a Genius.
    you = table.lay(recruit_pool="").seat(leader="zaida", has="4 water")
    you.play("pass")
    assert you.options == ["recruit:scientist", "recruit:administrator", "recruit:genius", "skip"]
    you.play("recruit:scientist")
    assert you.active == "scientist" and you.has == "2 water" and table.game.era == 2


@pytest.mark.parametrize(("leader", "water"), [("zaida", 1), ("cornella", 2)])
def test_a_leader_who_cannot_pay_is_not_asked(table, leader, water):
    you = table.seat(leader=leader, has=f"{water} water")
    you.play("pass")
    assert table.game.era == 2 and you.has == f"{water} water"


@pytest.mark.parametrize("leader", ["zaida", "cornella"])
def test_a_leader_may_keep_her_water(table, leader):
    you = table.seat(leader=leader, has="3 water")
    you.play("pass", "skip")
    assert table.game.era == 2 and you.has == "3 water"


def test_zaidas_last_worker_can_untangle(table):
    you = table.lay(era=7).seat(leader="zaida", has="2 water", warped={1: "scientist"})
    you.play("pass", "recruit:scientist")
    assert table.game.over and you.score.warp_tiles == 0 and you.active == ""


def test_leaders_act_in_turn_order_after_retrieval_and_before_the_impact(table):
    zaida = table.lay(era=4).seat(leader="zaida", has="2 water")
    cornella = table.seat(leader="cornella", has="5 water", active="scientist")
    zaida.play("pass")
    cornella.play("place:council_left", "pass")
    assert table.game.waiting() == (1,) and cornella.tired == "scientist"
    cornella.play("research", "set:warfare")
    assert table.game.waiting() == (0,) and not table.happened(Impact)
    zaida.play("recruit:genius")
    assert [acted.leader for acted in table.happened(LeaderActed)] == ["cornella", "zaida"]
    assert table.happened(Impact)


def test_wolfe_buys_the_cores_that_he_lacks_for_two_water_each(table):
    you = table.lay(phase="power_up").seat(leader="wolfe", has="core 5 water")
    you.play("power:6")
    assert you.exosuits == 6 and you.has == "water"


def test_wolfes_slot_water_cannot_power_this_eras_exosuits(table):
    you = table.lay(phase="power_up").seat(leader="wolfe", has="water")
    assert you.offered("power") == {"0", "1", "2", "3"}


def test_wolfe_exchanges_any_amount_either_way_after_the_slot_water(table):
    you = table.lay(phase="power_up").seat(leader="wolfe", has="2 core")
    you.play("power:2")
    assert you.offered("trade") == {"2water>core", "4water>2core", "core>2water", "2core>4water"}
    assert you.can("skip")
    you.play("trade:4water>2core")
    assert you.has == "4 core" and you.can("warp:none")


def test_wolfe_sells_cores_to_pay_for_warped_workers(table):
    you = table.lay(phase="power_up", side="b").seat(path="dominance", leader="wolfe", has="core")
    you.play("power:3", "trade:core>2water", "warp:engineer+scientist")
    assert you.has == "" and you.active == "engineer scientist"


@pytest.mark.parametrize("found", ["titanium", "uranium", "gold"])
def test_samira_finds_a_resource_and_then_may_buy_one_more(table, found):
    table.luck(treasure=[found])
    you = table.seat(leader="samira", has="4 water")
    you.play("pass")
    assert you.has == f"4 water {found}" and you.can("skip")
    assert you.offered("trade") == {"2water>titanium", "2water>uranium", "2water>gold"}
    you.play("trade:2water>gold")
    assert you.has == f"2 water {found} gold" and table.game.era == 2


def test_samira_finds_her_resource_without_water_and_before_untangling(table):
    table.luck(treasure=["gold"])
    you = table.lay(era=7).seat(leader="samira", warped={2: "gold"})
    you.play("pass")
    assert table.game.over and you.score.warp_tiles == 0


@pytest.mark.parametrize(
    ("moves", "has", "active"),
    [
        ("place:recruit_1 recruit:genius gain:vp", "5 water vp", "genius"),
        ("place:212", "5 water core", ""),
        ("place:307", "10 water", ""),
        ("place:purify", "9 water", ""),
        ("place:trade trade:3water>core trade:core>neutronium", "2 water neutronium", ""),
        ("place:mine_gold mine:gold", "5 water 2 gold", "scientist"),
        ("place:supply", "", "scientist"),
        ("place:408", "5 water", "scientist"),
    ],
)
def test_valerians_scientists_are_placed_and_retrieved_as_geniuses(table, moves, has, active):
    you = table.seat(leader="valerian", builds=[212, 307, 408], active="scientist", has="5 water")
    you.play(*moves.split(), "pass")
    assert you.has == has and you.active == active
    assert you.tired == ("" if active == "scientist" else "scientist")


def test_valerians_scientist_builds_with_the_engineers_discount(table):
    you = table.lay(offer=[305]).seat(leader="valerian", active="scientist", has="titanium")
    you.play("place:construct_1")
    assert you.board == {"life_support_1": 305}


def test_valerians_scientist_recruits_a_genius_through_the_council(table):
    table.lay(era=5, collapsed=["recruit_1", "recruit_2"])
    you = table.seat(leader="valerian", active="scientist", has="water")
    you.play("place:council_right", "recruit:genius", "gain:core")
    assert you.active == "genius"


def test_valerians_scientists_cannot_pay_an_engineer(table):
    you = table.lay(offer=[], superprojects={1: "anti_gravity_field"}).seat(
        leader="valerian",
        active="2 scientist",
        has="4 titanium",
        breakthroughs="triangle/technology",
    )
    assert you.closed["place:construct_1"] == "nothing_to_build"


def test_valerians_other_workers_keep_their_limits(table):
    you = table.seat(leader="valerian", active="engineer administrator")
    assert you.closed["place:research_1"] == "wrong_worker"


def test_cornella_researches_for_three_water_with_no_worker_space_or_tile(table):
    table.luck(icon_die=["society"])
    table.lay(era=5, capital_tiles={"research_1": "research_2_vp"})
    you = table.seat(leader="cornella", has="6 water", exosuits=0)
    you.play("pass", "research", "set:square")
    assert you.breakthroughs == ("square/society",) and you.has == "3 water"
    assert table.game.era == 6 and table.state.collapsed == ()


def test_cornella_may_add_411_for_a_fourth_water(table):
    you = table.seat(leader="cornella", builds=[411], has="4 water")
    you.play("pass", "research", "set:square/society")
    assert you.breakthroughs == ("square/society",) and you.has == ""


@pytest.mark.parametrize(
    ("choice", "has", "paradoxes"),
    [("gain:2water+paradox", "4 water", 2), ("pay:2water+paradox", "", 0)],
)
def test_caratacus_takes_one_of_his_two_options_each_era(table, choice, has, paradoxes):
    you = table.seat(leader="caratacus", has="2 water", paradoxes=1)
    you.play("free:caratacus", choice)
    assert you.has == has and you.paradoxes == paradoxes
    assert you.closed["free:caratacus"] == "used"


@pytest.mark.parametrize(("water", "paradoxes"), [(1, 1), (2, 0)])
def test_caratacus_needs_both_water_and_a_paradox_to_return_one(table, water, paradoxes):
    you = table.seat(leader="caratacus", has=f"{water} water", paradoxes=paradoxes)
    you.play("free:caratacus")
    assert you.has == f"{water + 2} water" and you.paradoxes == paradoxes + 1


@pytest.mark.parametrize(
    ("side", "has", "count", "left"),
    [
        ("a", "3 core", 3, "3 core 3 water"),
        ("a", "3 core", 6, ""),
        ("b", "", 2, "4 water"),
        ("b", "2 core 2 gold", 6, ""),
    ],
)
def test_amena_keeps_all_six_slots_after_the_impact(table, side, has, count, left):
    you = table.lay(era=5, phase="power_up", side=side).seat(
        path="salvation", leader="amena", has=has
    )
    you.play(f"power:{count}")
    assert you.exosuits == count and you.has == left
