"""Supply and Force Workers. The Morale tracks' numbers are tested with the Player boards."""

import pytest


def test_supply_wakes_the_tired_but_not_the_busy_and_raises_morale(table):
    you = table.seat(active="2 engineer", tired="2 scientist", has="2 water")
    you.play("place:purify", "place:supply")
    assert you.has == "" and you.morale == 5 and you.exosuits == 1
    assert you.active == "2 scientist" and you.busy == "2 engineer"
    assert you.can("place:purify") and you.closed["place:supply"] == "occupied"


def test_supply_needs_its_water(table):
    assert table.seat(active="engineer", has="4 water").closed["place:supply"] == "cannot_pay"


@pytest.mark.parametrize("worker", ["scientist", "engineer", "administrator", "genius"])
def test_an_administrator_or_a_genius_comes_back_from_supply_motivated(table, worker):
    you = table.seat(active=worker, has="5 water")
    you.play("place:supply", "pass")
    assert (you.active if worker in ("administrator", "genius") else you.tired) == worker


@pytest.mark.parametrize(("builds", "left"), [([311], "2 vp"), ([311, 312], "4 water 2 vp")])
def test_supply_at_the_top_pays_vp_instead(table, builds, left):
    you = table.seat(
        morale=7, builds=builds, has="4 water", active="administrator", tired="3 engineer"
    )
    you.play("place:supply")
    assert you.has == left and you.active == "3 engineer" and you.morale == 7
    you.play("pass")
    assert you.active == "3 engineer administrator"


@pytest.mark.parametrize("tired", ["", "2 scientist"])
@pytest.mark.parametrize("morale", [7, 4, 2])
def test_forcing_workers_costs_a_step_of_morale_and_no_turn(table, morale, tired):
    you = table.seat(morale=morale, active="genius", tired=tired)
    other = table.seat()
    you.play("free:force_workers")
    assert you.active == f"genius {tired}" and you.tired == "" and you.morale == morale - 1
    assert you.can("place:purify") and not other.options


def test_forcing_at_the_bottom_wakes_everyone_and_then_loses_one(table):
    you = table.seat(morale=1, active="genius", tired="2 engineer")
    you.play("free:force_workers")
    assert you.options == ["lose:active_engineer", "lose:active_genius"]
    you.play("lose:active_engineer")
    assert you.active == "genius engineer" and you.tired == "" and you.morale == 1
    assert you.closed["free:force_workers"] == "used"


def test_forcing_at_the_bottom_never_takes_a_busy_worker(table):
    you = table.seat(morale=1, active="genius")
    you.play("place:purify", "free:force_workers", "pass")
    assert you.tired == "genius" and you.morale == 1
