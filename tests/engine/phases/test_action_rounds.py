"""The order of turns, Free Actions and passing."""

import pytest

from engine import IllegalMove


def test_turns_go_clockwise_from_the_first_player(table):
    seats = [table.lay(first_player=2).seat(active="2 engineer") for _ in range(4)]
    for seat in (2, 3, 0, 1, 2):
        assert table.game.waiting() == (seat,)
        seats[seat].play("place:purify")


def test_passing_is_final_and_the_last_player_goes_on_alone(table):
    you = table.seat(builds=[303], active="engineer")
    other = table.seat(active="2 engineer")
    you.play("pass")
    other.play("place:purify")
    assert you.options == []
    other.play("place:purify")
    assert table.game.era == 1
    other.play("pass")
    assert table.game.era == 2


def test_any_number_of_free_actions_come_before_placing_or_passing(table):
    you, other = table.seat(builds=[301, 303]), table.seat()
    you.play("free:301", "free:303", "free:force_workers")
    assert you.has == "3 water" and you.options == ["pass"] and other.options == []


def test_a_new_free_action_waits_for_the_next_turn(table):
    you = table.lay(offer=[303]).seat(active="scientist", has="2 titanium")
    other = table.seat()
    you.play("place:construct_1")
    assert you.options == []
    other.play("pass")
    assert you.can("free:303")


@pytest.mark.parametrize(("seat", "key"), [(1, "pass"), (0, "place:research_1"), (0, "skip")])
def test_a_move_out_of_turn_or_not_listed_changes_nothing(table, seat, key):
    table.seat(active="engineer")
    before = table.game.save()
    with pytest.raises(IllegalMove):
        table.game.apply(seat, key)
    assert table.game.save() == before
