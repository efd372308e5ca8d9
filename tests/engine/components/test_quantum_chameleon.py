"""Quantum Chameleon, which meets every Worker Action."""

import pytest

CHAMELEON = "quantum_chameleon"
PLACE = f"place:{CHAMELEON}"


@pytest.mark.parametrize("worker", ["scientist", "engineer", "administrator"])
def test_it_takes_only_a_genius(table, worker):
    assert table.seat(builds=[CHAMELEON, 201], active=worker).closed[PLACE] == "wrong_worker"


def test_it_copies_worker_actions_of_anyones_tiles_and_nothing_else(table):
    you = table.seat(
        builds=[CHAMELEON, 201, 303],
        active="genius",
        has="9 water 9 gold",
        anomalies=["power_plant_1"],
    )
    table.rival(
        builds=[212, 204, 307, 315, 311, "cloning_vat", "uranium_cores"], anomalies=["factory_2"]
    )
    you.play(PLACE)
    assert you.offered("copy") == {"201", "212", "307", "cloning_vat"}


def test_it_is_closed_with_nothing_that_it_can_pay_for(table):
    you = table.seat(builds=[CHAMELEON], active="genius")
    table.rival(builds=[202])
    assert you.closed[PLACE] == "nothing_to_copy"


def test_it_neither_blocks_the_original_nor_is_blocked_by_it(table):
    you = table.seat(builds=[CHAMELEON], active="genius")
    other = table.seat(builds=[201, 204], active="2 engineer")
    table.lay(first_player=1)
    other.play("place:201")
    you.play(PLACE)
    assert you.offered("copy") == {"201", "204"}
    you.play("copy:204")
    assert you.has == "gold" and other.has == "2 titanium" and other.can("place:204")


@pytest.mark.parametrize(
    ("target", "price", "reward", "active", "tired"),
    [
        (310, "", "7 water", "", ""),
        (415, "", "2 water 2 vp", "", ""),
        (305, "", "3 water", "genius", ""),
        (408, "", "", "genius", ""),
        (208, "gold water", "neutronium vp", "", "genius"),
        ("cloning_vat", "", "", "", "2 genius"),
    ],
)
def test_the_genius_pays_the_price_and_meets_the_fate_of_the_copy(
    table, target, price, reward, active, tired
):
    you = table.seat(builds=[CHAMELEON], active="genius", has=price)
    table.rival(builds=[target])
    you.play(PLACE, "pass")
    assert you.has == reward and you.active == active and you.tired == tired


def test_copying_114_uses_ones_own_labs_focus_and_warp_tiles(table):
    you = table.lay(era=6).seat(
        builds=[CHAMELEON, 401],
        active="genius",
        has="water gold uranium",
        warped={2: "gold", 5: "uranium"},
    )
    other = table.rival(builds=[114, 402], warped={2: "gold"})
    you.play(PLACE)
    assert you.offered("focus") == {"2", "3", "4", "5"}
    you.play("focus:2", "repay:gold", "focus:5", "repay:uranium")
    assert you.has == "" and you.time_travel == 2 and you.focus == 5
    assert other.focus == 6 and other.warped == {2: "gold"} and other.time_travel == 0


def test_copying_outback_conditioner_builds_with_the_engineers_discount(table):
    you = table.lay(offer=[305]).seat(builds=[CHAMELEON], active="genius", has="2 water titanium")
    table.rival(builds=["outback_conditioner"])
    you.play(PLACE, "copy:construct")
    assert you.has == "" and you.board["life_support_1"] == 305


def test_valerians_scientist_may_use_it_and_is_motivated_by_the_copy(table):
    you = table.seat(builds=[CHAMELEON], leader="valerian", active="scientist")
    table.rival(builds=[408])
    you.play(PLACE, "pass")
    assert you.active == "scientist"


def test_progress_bs_motivation_is_not_copied(table):
    you = table.lay(side="b").seat(builds=[CHAMELEON], active="genius")
    table.rival(path="progress", builds=[413])
    you.play(PLACE, "pass")
    assert you.tired == "genius"
