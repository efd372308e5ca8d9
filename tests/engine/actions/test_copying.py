"""The World Council."""

import pytest


def fill(table, action):
    """Two rivals' Geniuses take both spaces of a Capital Action before seat 0 moves."""
    table.lay(first_player=1, players=3)
    rivals = [table.seat(active="genius", has="2 titanium water") for _ in range(2)]
    for number, rival in enumerate(rivals, 1):
        rival.play(f"place:{action}_{number}")
        while rival.options:
            rival.play(rival.options[0])
    return rivals


def test_the_right_space_copies_only_a_full_action_with_the_workers_bonus(table):
    you = table.lay(offer=[305, 306, 307]).seat(active="engineer", has="2 water titanium")
    table.luck(life_support=[308, 309])
    fill(table, "construct")
    you.play("place:council_right")
    assert you.offered("construct") == {"309", "306"}
    you.play("construct:306")
    assert you.has == "water" and table.state.first_player == 1


def test_the_left_space_makes_anyone_first_player_with_nothing_to_copy(table):
    other = table.seat()
    you = table.seat(active="administrator", has="2 water")
    other.play("pass")
    you.play("place:council_left")
    assert you.has == "" and table.state.first_player == 1 and you.can("pass")


def test_the_first_player_may_take_the_left_space(table):
    you = table.seat(active="scientist", has="2 water")
    you.play("place:council_left")
    assert you.has == "" and table.state.first_player == 0


def test_the_copy_on_the_left_space_may_be_declined(table):
    you = table.seat(active="scientist", has="2 water")
    fill(table, "research")
    you.play("place:council_left")
    assert you.options == ["copy:research", "skip"]
    you.play("skip")
    assert you.breakthroughs == () and table.state.first_player == 0


def test_the_left_space_takes_a_worker_who_could_not_do_the_full_action(table):
    you = table.seat(active="engineer", has="2 water")
    fill(table, "research")
    assert you.closed["place:council_right"] == "nothing_to_copy"
    you.play("place:council_left")
    assert you.breakthroughs == () and table.state.first_player == 0


def test_the_right_space_needs_a_full_action(table):
    you = table.seat(active="genius", has="9 water 9 titanium")
    assert you.closed["place:council_right"] == "nothing_to_copy"


def test_an_open_space_that_one_cannot_afford_still_bars_the_copy(table):
    you = table.lay(players=4).seat(active="3 scientist", has="2 water", exosuits=3)
    table.luck(shape_die=["circle", "square"])
    you.play("place:research_1", "set:warfare", "place:research_2", "set:warfare")
    assert you.closed["place:research_3"] == "cannot_pay"
    assert you.closed["place:council_right"] == "nothing_to_copy"


def test_an_engineer_cannot_recruit_a_genius_through_the_council(table):
    table.lay(era=5, collapsed=["recruit_1", "recruit_2"])
    you = table.seat(active="engineer", has="water")
    you.play("place:council_right")
    assert you.offered("recruit") == {"scientist", "engineer", "administrator"}


def test_after_the_impact_a_copy_costs_the_councils_water_and_gets_no_tile(table):
    tiles = {"research_1": "research_2_vp", "research_2": "research_extra_action"}
    table.lay(era=6, capital_tiles=tiles, collapsed=["research_2"])
    you = table.seat(active="2 scientist", has="water")
    you.play("place:research_1", "set:warfare", "place:council_right", "set:society")
    assert you.has == "2 vp" and len(you.breakthroughs) == 2 and you.can("pass")


@pytest.mark.parametrize(("water", "is_open"), [(1, False), (2, True)])
def test_the_councils_water_and_the_buildings_are_both_due(table, water, is_open):
    table.lay(era=5, offer=[401], collapsed=["construct_1", "construct_2"])
    you = table.seat(active="scientist", has=f"2 titanium uranium {water} water")
    assert you.can("place:council_right") == is_open


def test_a_new_first_player_starts_the_next_era_but_this_rotation_goes_on(table):
    first, second, third = (table.seat(active="engineer", has="2 water") for _ in range(3))
    first.play("place:purify")
    second.play("place:council_left")
    assert table.game.waiting() == (2,)
    for seat in (third, first, second):
        seat.play("pass")
    for seat in (second, third, first):
        assert table.game.waiting() == (seat.seat,)
        seat.play("power:0")
    for seat in (first, second, third):
        seat.play("warp:none")
    for seat in (second, third, first):
        seat.play("pass")
    assert table.game.era == 3 and table.game.waiting() == (1,)


@pytest.mark.parametrize("tough", [False, True])
def test_the_tougher_council_has_no_right_space(table, tough):
    table.lay(era=5, tough_council=tough, collapsed=["research_1", "research_2"])
    you = table.seat(active="scientist", has="2 water")
    assert you.can("place:council_left") and you.can("place:council_right") != tough
