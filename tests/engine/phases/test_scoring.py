"""Untangling, the 8 Endgame Condition cards, the final score and its tie-breaks."""

import pytest

from engine.events import GameEnded


def finish(table, **holdings):
    you = table.lay(era=7).seat(**holdings)
    you.play("pass")
    assert table.game.over
    return you


def test_every_payable_tile_is_repaid_without_time_travel(table):
    you = finish(
        table,
        has="titanium uranium 2 gold neutronium 3 water",
        active="scientist engineer administrator",
        exosuits=1,
        warped={
            1: "titanium uranium",
            2: "gold neutronium",
            3: "water exosuit",
            4: "scientist engineer",
            7: "administrator",
        },
    )
    assert you.has == "gold water" and you.active == "" and you.warped == {}
    assert you.score.warp_tiles == 0 and you.score.time_travel == 0


def test_each_unpayable_tile_costs_two_points(table):
    you = finish(
        table,
        has="water neutronium",
        active="genius",
        tired="engineer",
        exosuits=0,
        warped={1: "water engineer", 2: "exosuit gold"},
    )
    assert you.score.warp_tiles == -8 and you.has == "water neutronium"


@pytest.mark.parametrize(("moves", "vp"), [("place:mine_gold mine:gold", 0), ("place:purify", -2)])
def test_a_worker_repays_only_if_he_came_back_motivated(table, moves, vp):
    you = table.lay(era=7).seat(active="engineer", warped={1: "engineer"})
    you.play(*moves.split(), "pass")
    assert you.score.warp_tiles == vp


def test_an_exosuit_that_went_to_the_main_board_cannot_repay(table):
    you = table.lay(era=7).seat(active="engineer", exosuits=1, warped={7: "exosuit"})
    you.play("place:purify", "pass")
    assert you.score.warp_tiles == -2


def test_untangling_is_forced_and_comes_before_the_endgame_cards(table):
    table.lay(era=7, endgame_cards=["most_water", "most_workers"])
    you = table.seat(has="4 water", active="2 engineer", warped={1: "water engineer"})
    other = table.rival(has="3 water", tired="2 scientist")
    you.play("pass")
    assert (you.score.endgame_cards, other.score.endgame_cards) == (0, 6)


@pytest.mark.parametrize(
    ("card", "more", "fewer"),
    [
        ("most_workers", {"active": "genius", "tired": "2 engineer"}, {"active": "2 scientist"}),
        ("most_water", {"has": "3 water"}, {"has": "2 water 9 core 9 gold"}),
        (
            "most_breakthroughs",
            {"breakthroughs": "circle/warfare " * 3 + "circle/society"},
            {"breakthroughs": "circle/genetics triangle/genetics square/genetics"},
        ),
        (
            "most_occupied_spots",
            {"builds": ["exocrawler", 201], "anomalies": ["factory_2"]},
            {"builds": [101, 102, 103], "anomalies": ["power_plant_1"]},
        ),
        ("highest_morale", {"morale": 3}, {"morale": 2}),
        ("highest_range_sum", {"builds": [110]}, {"builds": [101, 102]}),
        ("most_superprojects", {"builds": ["exocrawler"]}, {"builds": [101, 102, 103]}),
        ("most_time_travels", {"time_travel": 2}, {"time_travel": 1}),
    ],
)
def test_an_endgame_card_pays_three_to_each_who_has_the_most(table, card, more, fewer):
    table.lay(endgame_cards=[card])
    seats = [table.seat(**fewer), table.seat(**more), table.seat(**more)]
    assert [seat.score.endgame_cards for seat in seats] == [0, 3, 3]
    assert seats[1].score.endgame_cards_won == (card,)


def test_a_tie_at_nothing_pays_everyone(table):
    table.lay(endgame_cards=["most_superprojects", "most_time_travels"])
    assert [seat.score.endgame_cards for seat in [table.seat(), table.seat()]] == [6, 6]


def test_morale_and_time_travel_are_compared_by_steps_not_by_their_vp(table):
    table.lay(side="b", endgame_cards=["highest_morale", "most_time_travels"])
    harmony = table.seat(path="harmony", morale=5, time_travel=7)
    dominance = table.seat(path="dominance", morale=6, time_travel=8)
    assert (harmony.score.endgame_cards, dominance.score.endgame_cards) == (0, 6)


RANGES = {101: 1, 102: 2, 103: 2, 104: 2, 105: 3, 106: 3, 107: 3, 108: 2, 109: 3, 110: 4, 111: 3}
RANGES |= {112: 1, 113: 1, 114: 3, 115: 3, 401: 1, 402: 2, "temporal_tourism": 3}
RANGES |= {407: 0, "continuum_stabilizer": 0}


@pytest.mark.parametrize(("tile", "counts_as"), RANGES.items())
def test_what_each_tile_adds_to_the_sum_of_ranges(table, tile, counts_as):
    yardstick = {0: [], 1: [101], 2: [102], 3: [105], 4: [110]}[counts_as]
    table.lay(endgame_cards=["highest_range_sum"])
    seats = [table.seat(builds=[tile]), table.seat(builds=yardstick)]
    assert [seat.score.endgame_cards for seat in seats] == [3, 3]


def test_a_lab_adds_its_range_once_however_many_plants_it_extends(table):
    table.lay(endgame_cards=["highest_range_sum"])
    seats = [table.seat(builds=[101, 102, 402]), table.seat(builds=[103, 105])]
    assert [seat.score.endgame_cards for seat in seats] == [3, 3]


@pytest.mark.parametrize(
    ("circles", "triangles", "squares", "vp"),
    [(0, 0, 0, 0), (3, 3, 0, 6), (1, 1, 1, 5), (3, 2, 1, 8), (2, 2, 2, 10)],
)
def test_breakthroughs_score_one_each_and_two_for_a_set_of_shapes(
    table, circles, triangles, squares, vp
):
    tiles = "circle/warfare " * circles + "triangle/society " * triangles
    assert (
        finish(table, breakthroughs=tiles + "square/genetics " * squares).score.breakthroughs == vp
    )


def test_a_whole_score_sheet(table):
    you = finish(
        table.lay(endgame_cards=["most_time_travels"]),
        builds=[101, 406, "the_ultimate_plan", "archive_of_the_eras"],
        anomalies=["power_plant_2", "power_plant_3"],
        breakthroughs="circle/warfare " * 3 + "triangle/society " * 2 + "square/genetics",
        time_travel=4,
        morale=6,
        paradoxes=2,
        has="7 vp 9 water 9 titanium 9 core",
        warped={3: "gold"},
    )
    score = you.score
    assert (score.buildings, score.superprojects, score.anomalies) == (4 + 2, 3 + 5 + 6, -2)
    assert (score.time_travel, score.morale, score.breakthroughs) == (8 + 4, 4, 8)
    assert (score.vp_tokens, score.warp_tiles, score.endgame_cards) == (7, -2, 3)
    assert table.happened(GameEnded) == [GameEnded(totals=(50, 0), winners=(0,))]


@pytest.mark.parametrize(
    ("yours", "theirs", "winners"),
    [
        ("2 vp", "vp 9 water", (0,)),
        ("water 9 gold", "2 water", (1,)),
        ("water titanium uranium gold", "water 2 neutronium 9 core", (0,)),
        ("water gold", "water 2 neutronium", (1,)),
        ("water gold", "water neutronium core", (0, 1)),
    ],
)
def test_ties_go_to_water_then_resources_and_are_then_shared(table, yours, theirs, winners):
    you = table.lay(era=7).seat(has=yours)
    table.rival(has=theirs)
    you.play("pass")
    assert table.game.winners() == winners


def test_repaid_water_no_longer_breaks_a_tie(table):
    you = table.lay(era=7).seat(has="2 water", warped={1: "water"})
    table.rival(has="water")
    you.play("pass")
    assert table.game.winners() == (1,)


def test_scoring_in_the_middle_of_a_game_changes_nothing(table):
    you = table.lay(era=2).seat(active="engineer", has="gold", warped={1: "gold engineer"})
    you.play("place:purify")
    before = table.game.save()
    assert you.score.warp_tiles == -2 and table.game.save() == before
