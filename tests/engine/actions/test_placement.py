"""Workers, Exosuits and the three kinds of space."""

import pytest

from engine.events import Wasted


@pytest.mark.parametrize(("players", "spaces"), [(2, 2), (3, 2), (4, 3)])
def test_the_main_board_for_each_player_count(table, players, spaces):
    you = table.lay(players=players).seat(active="genius", has="9 water 9 titanium")
    capital = {f"{a}_{n + 1}" for a in ("construct", "recruit", "research") for n in range(spaces)}
    others = {"council_left", "mine_uranium", "mine_gold", "mine_titanium", "purify", "trade"}
    assert you.offered("place") == capital | others | {"supply"}


@pytest.mark.parametrize(("number", "water"), [(1, 0), (2, 1), (3, 2)])
@pytest.mark.parametrize("action", ["construct", "recruit", "research"])
def test_capital_spaces_cost_nothing_one_and_two_water_in_any_order(table, action, number, water):
    you = table.lay(players=4, offer=[305]).seat(active="genius", has="titanium 2 water")
    you.play(f"place:{action}_{number}")
    assert you.has["water"] == 2 - water


def test_the_main_board_takes_an_exosuit_and_ones_own_board_does_not(table):
    you = table.seat(builds=[201, 204], active="3 engineer", exosuits=1)
    you.play("place:201")
    assert you.exosuits == 1
    you.play("place:purify")
    assert you.offered("place") == {"204"} and you.closed["place:purify"] == "no_exosuit"


def test_tired_workers_cannot_be_placed(table):
    you = table.seat(builds=[201], tired="genius")
    assert you.options == ["free:force_workers", "pass"]
    assert you.closed["place:purify"] == you.closed["place:201"] == "no_worker"


def test_a_hex_takes_one_worker_an_era_and_a_pool_any_number(table):
    you, other = (table.seat(active="3 engineer", has="6 water", exosuits=3) for _ in range(2))
    you.play("place:mine_gold", "mine:gold")
    assert other.closed["place:mine_gold"] == "occupied"
    other.play("place:purify")
    you.play("place:purify")
    other.play("place:trade", "trade:3water>core")
    assert you.can("place:purify") and you.can("place:trade")


def test_a_worker_space_is_its_owners_and_works_once_an_era(table):
    you = table.seat(builds=[201], active="2 engineer", has="5 water")
    other = table.seat(active="engineer", has="5 water")
    you.play("place:201")
    assert not other.can("place:201")
    other.play("place:supply")
    assert you.closed["place:201"] == "occupied" and you.can("place:supply")


@pytest.mark.parametrize("building", [404, 407, 408])
def test_a_placement_on_ones_own_board_may_achieve_nothing(table, building):
    you = table.seat(builds=[building], active="scientist")
    you.play(f"place:{building}")
    assert you.busy == "scientist" and you.can("pass")


def test_exosuits_on_the_main_board_cannot_be_powered_again(table):
    you = table.seat(builds=["uranium_cores"], active="engineer", exosuits=6)
    you.play("place:purify", "free:uranium_cores")
    assert you.exosuits == 5


def test_a_gained_exosuit_needs_an_uncovered_slot(table):
    you = table.lay(era=5).seat(builds=[403], active="engineer", has="core", exosuits=4)
    you.play("place:403")
    assert you.exosuits == 4 and you.has == ""


def test_amena_has_room_for_gained_exosuits_after_the_impact(table):
    you = table.lay(era=5).seat(leader="amena", builds=["uranium_cores"], exosuits=5)
    you.play("free:uranium_cores")
    assert you.exosuits == 6


@pytest.mark.parametrize(("powered", "wasted"), [(5, []), (6, [(("exosuit", 1),)])])
def test_only_a_gain_with_no_room_is_reported_as_wasted(table, powered, wasted):
    table.seat(builds=["uranium_cores"], exosuits=powered).play("free:uranium_cores")
    assert [event.goods for event in table.happened(Wasted)] == wasted
