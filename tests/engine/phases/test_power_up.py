"""The Power up phase on side A. The B sides' slots are tested with the Player boards."""

import pytest


@pytest.mark.parametrize(
    ("era", "count", "left"),
    [
        (2, 0, "3 core 6 water"),
        (2, 1, "3 core 5 water"),
        (2, 3, "3 core 3 water"),
        (2, 4, "2 core 2 water"),
        (2, 5, "core water"),
        (4, 6, ""),
        (5, 0, "3 core 4 water"),
        (5, 1, "3 core 3 water"),
        (5, 3, "core water"),
        (5, 4, ""),
    ],
)
def test_bottom_slots_cost_a_core_and_empty_uncovered_slots_give_water(table, era, count, left):
    you = table.lay(era=era, phase="power_up").seat(has="3 core")
    you.play(f"power:{count}")
    assert you.exosuits == count and you.has == left


@pytest.mark.parametrize(
    ("era", "has", "most"),
    [(1, "9 water 9 gold", 3), (1, "core", 4), (1, "9 core", 6), (5, "", 1), (5, "9 core", 4)],
)
def test_how_many_exosuits_can_be_powered(table, era, has, most):
    you = table.lay(era=era, phase="power_up").seat(has=has)
    assert you.options == [f"power:{count}" for count in range(most + 1)]


def test_slot_water_comes_too_late_to_pay_for_a_slot(table):
    you = table.lay(phase="power_up", side="b").seat(path="harmony")
    assert not you.can("power:4")


def test_players_power_up_in_turn_order_and_in_the_open(table):
    seats = [table.lay(phase="power_up", first_player=2).seat() for _ in range(3)]
    assert table.game.waiting() == (2,)
    seats[2].play("power:3")
    assert table.game.waiting() == (0,) and seats[0].view.position.players[2].exosuits == 3


def test_simultaneous_power_up_shows_nothing_until_all_have_chosen(table):
    table.lay(phase="power_up", simultaneous_power_up=True)
    you, other = table.seat(has="core"), table.seat()
    assert table.game.waiting() == (0, 1)
    other.play("power:2")
    assert other.exosuits == 0 and other.has == "" and table.game.waiting() == (0,)
    you.play("power:4")
    assert (you.exosuits, other.exosuits) == (4, 2)
    assert you.has == "2 water" and other.has == "4 water"


def test_simultaneous_power_up_asks_how_to_pay_after_the_counts_are_shown(table):
    table.lay(phase="power_up", simultaneous_power_up=True, side="b")
    you = table.seat(path="progress", has="core gold")
    you.play("power:4")
    assert you.offered("pay") == {"core", "gold"}
