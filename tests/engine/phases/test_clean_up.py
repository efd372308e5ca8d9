"""Clean up, the Impact and the end of the game."""

import pytest

from engine.events import Impact, PhaseBegan

CAPITAL = [f"{action}_{n}" for action in ("construct", "recruit", "research") for n in (1, 2)]


def test_the_phases_come_in_order_with_no_paradox_phase_in_the_first_era(table):
    you = table.lay(phase="preparation").seat()
    you.play("power:0", "warp:none", "pass", "power:0", "warp:none")
    first = ["preparation", "power_up", "warp", "action_rounds", "clean_up"]
    second = ["preparation", "paradox", "power_up", "warp", "action_rounds"]
    assert [began.phase for began in table.happened(PhaseBegan)] == first + second


def test_placed_workers_tire_and_the_others_stay_where_they_are(table):
    you = table.seat(active="2 scientist", tired="engineer")
    you.play("place:purify", "pass")
    assert you.active == "scientist" and you.tired == "engineer scientist" and you.busy == ""


def test_all_exosuits_used_or_not_must_be_powered_again_and_spaces_reopen(table):
    you = table.seat(active="2 engineer", exosuits=3, has="3 core")
    you.play("place:mine_gold", "mine:gold", "pass")
    assert you.exosuits == 0
    you.play("power:6", "warp:none")
    assert you.can("place:mine_gold")


def test_the_impact_comes_once_at_the_end_of_the_fourth_era(table):
    you = table.lay(era=3).seat()
    for impacts in (0, 1, 1):
        you.play("pass", "power:0", "warp:none")
        assert len(table.happened(Impact)) == impacts


@pytest.mark.parametrize(("players", "each"), [(2, 2), (3, 2), (4, 3)])
def test_the_impact_covers_each_capital_space_with_a_tile_of_its_action(table, players, each):
    table.lay(era=4, players=players).seat().play("pass")
    tiles = dict(table.state.capital_tiles)
    assert len(tiles) == len(set(tiles.values())) == 3 * each
    for space, tile in tiles.items():
        assert tile.partition("_")[0] == space.partition("_")[0]


def test_a_space_used_in_the_fourth_era_does_not_flip_the_tile_laid_on_it(table):
    you = table.lay(era=4).seat(active="engineer")
    you.play("place:recruit_1", "recruit:engineer", "pass")
    assert table.state.collapsed == ()


def test_a_used_tile_flips_at_clean_up_and_an_unused_one_stays(table):
    you = table.lay(era=5).seat(active="engineer")
    you.play("place:recruit_1", "recruit:engineer")
    assert you.closed["place:recruit_1"] == "occupied"
    you.play("pass", "power:1", "warp:none")
    assert you.closed["place:recruit_1"] == "collapsed" and you.can("place:recruit_2")


def use_capital_spaces(table, spaces):
    """Two players share these spaces in Era 5, and then pass."""
    table.lay(era=5)
    seats = [
        table.seat(active="4 genius", has="9 titanium 9 gold 9 water", exosuits=4) for _ in "ab"
    ]
    for turn, space in enumerate(spaces):
        seat = seats[turn % 2]
        seat.play(f"place:{space}")
        while seat.options:
            seat.play(seat.options[0])
    assert not table.game.over
    for turn in (len(spaces), len(spaces) + 1):
        seats[turn % 2].play("pass")
    return seats


def test_the_game_ends_at_the_clean_up_that_flips_the_last_tile(table):
    use_capital_spaces(table, CAPITAL)
    assert table.game.over and table.game.era == 5 and table.game.waiting() == ()


def test_one_tile_left_brings_another_era_in_which_the_council_copies_at_once(table):
    seats = use_capital_spaces(table, CAPITAL[:5])
    for key in ("power:1", "warp:none"):
        for seat in seats:
            seat.play(key)
    seats[0].play("place:council_left")
    assert table.game.era == 6 and seats[0].can("copy:construct")
    assert not seats[0].can("copy:research")


def test_tiles_flipped_in_different_eras_end_the_game_too(table):
    table.lay(era=6, offer=[305], collapsed=CAPITAL[1:])
    you = table.seat(active="engineer", has="titanium")
    you.play("place:construct_1", "pass")
    assert table.game.over and table.game.era == 6


@pytest.mark.parametrize(("era", "over"), [(6, False), (7, True)])
def test_the_seventh_era_is_the_last(table, era, over):
    table.lay(era=era).seat().play("pass")
    assert table.game.over == over and table.game.era == 7
