"""Placing, and the Actions that the revised Chronobot and the Chronossus share."""

import pytest

from engine.events import Chance
from engine.model.terms import BREAKTHROUGHS
from engine.modules.automata.events import BotTokenMoved
from tests.engine.driver import Pile
from tests.engine.modules.solo.solo_table import (
    BOTH,
    TIMELINE,
    eras,
    failures,
    full,
    occupying,
    rolling,
    shapes,
    spaces,
)

pytestmark = pytest.mark.parametrize("opponent", BOTH)
CAPITAL = {"construct_lab": "construct", "recruit": "recruit", "research": "research"}
MINE = ("mine_uranium", "mine_gold", "mine_titanium")


# Placing.


@pytest.mark.parametrize("action", CAPITAL)
@pytest.mark.parametrize("taken", range(4))
def test_it_takes_the_highest_space_and_then_the_council(table, opponent, action, taken):
    order = [f"{CAPITAL[action]}_1", f"{CAPITAL[action]}_2", "council_left", "council_right"]
    bot = rolling(table, opponent, action, you=occupying(*order[:taken]))
    assert (spaces(bot), bot.exosuits, failures(table)) == ([order[taken]], 5, [])
    assert bot.player.busy[0].worker is None and bot.has["water"] == 0


def test_the_left_council_space_makes_it_first_player(table, opponent):
    table.lay(first_player=1)
    taken = occupying("research_1", "research_2") | {"exosuits": 1}
    rolling(table, opponent, "research", you=taken)
    table.apply(1, "place:purify")
    assert table.state.first_player == 0


def test_it_skips_a_flipped_tile_and_ignores_what_another_shows(table, opponent):
    table.lay(era=5, collapsed=["research_1"], capital_tiles={"research_2": "research_2_vp"})
    bot = rolling(table, opponent, "research")
    assert (spaces(bot), bot.has, len(bot.breakthroughs)) == (["research_2"], "", 1)


def test_its_exosuit_flips_a_collapsing_tile(table, opponent):
    table.lay(era=5)
    rolling(table, opponent, "research", exosuits=1)
    table.apply(1, "pass")
    assert table.state.collapsed == ("research_1",)


@pytest.mark.parametrize("action", CAPITAL)
def test_with_no_space_it_places_nothing_scores_1_and_moves_the_token(table, opponent, action):
    bot = rolling(table, opponent, action, you=full(CAPITAL[action]))
    assert (spaces(bot), bot.has, failures(table)) == ([], "vp", ["no_space"])
    assert len(table.happened(BotTokenMoved)) == 1


def test_blocking_the_right_council_space_closes_it_to_both(table, opponent):
    taken = occupying("research_1", "research_2", "council_left")
    rolling(table, opponent, "research", "council", you=taken | {"exosuits": 1, "has": "5 water"})
    assert failures(table) == ["no_space"]
    assert "place:council_right" not in table.game.options(1)


# Construct.


@pytest.mark.parametrize(
    ("row", "offer", "taken", "vp"),
    [
        ("power_plant", [101, 105], 101, 4),
        ("factory", [201, 204], 204, 3),
        ("life_support", [305, 306], 306, 3),
        ("lab", [403], 403, 2),
    ],
)
def test_it_builds_the_higher_vp_and_on_a_tie_the_secondary(table, opponent, row, offer, taken, vp):
    table.lay(offer=offer)
    bot = rolling(table, opponent, f"construct_{row}")
    assert (list(bot.board.values()), bot.score.total, bot.has) == ([taken], vp, "")
    assert str(taken) not in table.state.stacks[row].on_offer()


def test_a_building_gives_it_nothing_but_its_vp(table, opponent):
    table.lay(era=2, offer=[111])
    bot = rolling(table, opponent, "construct_power_plant", warped={1: "gold"})
    assert (list(bot.board.values()), eras(bot)) == ([111], [1])


@pytest.mark.parametrize(
    ("built", "offer", "why"), [([401, 402, 403], [404], "at_limit"), ([], [101], "none_left")]
)
def test_a_construct_that_is_impossible_still_takes_a_space(table, opponent, built, offer, why):
    table.lay(offer=offer)
    bot = rolling(table, opponent, "construct_lab", builds=built)
    assert (spaces(bot), bot.has, failures(table)) == (["construct_1"], "vp", [why])
    assert (list(bot.board.values()), bot.exosuits) == (built, 5)


@pytest.mark.parametrize(("era", "taken", "vp"), [(1, 1, 4), (3, 2, 6), (5, 2, 6), (7, 6, 8)])
def test_its_superproject_is_the_best_so_far_and_the_oldest(table, opponent, era, taken, vp):
    table.lay(era=era, superprojects=TIMELINE)
    bot = rolling(table, opponent, "construct_superproject", breakthroughs="circle/warfare")
    assert (bot.spots[12:], bot.score.superprojects) == ((TIMELINE[taken],), vp)
    assert (spaces(bot), bot.breakthroughs, bot.has) == (["construct_1"], (), "")


def test_it_pays_with_the_shape_that_it_has_most_of(table, opponent):
    held = "circle/warfare square/warfare square/society"
    bot = rolling(table, opponent, "construct_superproject", breakthroughs=held)
    assert shapes(bot) == ["circle", "square"]


@pytest.mark.parametrize(("lost", "kept"), [("circle", "square"), ("square", "circle")])
def test_a_tie_between_shapes_is_left_to_chance(table, opponent, lost, kept):
    held, luck = "circle/warfare square/warfare", {"discarded_shape": [lost]}
    bot = rolling(table, opponent, "construct_superproject", breakthroughs=held, luck=luck)
    assert shapes(bot) == [kept]


@pytest.mark.parametrize(
    ("held", "built", "why"),
    [
        ("", (), "no_breakthrough"),
        ("circle/warfare", (5, 6, 7), "at_limit"),
        ("circle/warfare", (1,), "none_left"),
    ],
)
def test_a_superproject_that_is_impossible_costs_no_breakthrough(table, opponent, held, built, why):
    table.lay(superprojects=TIMELINE)
    tiles = [TIMELINE[era] for era in built]
    action = "construct_superproject"
    bot = rolling(table, opponent, action, breakthroughs=held, superprojects=tiles)
    assert (spaces(bot), bot.has, failures(table)) == (["construct_1"], "vp", [why])
    assert (list(bot.breakthroughs), list(bot.spots[12:])) == (held.split(), tiles)


# Recruit and Research.


@pytest.mark.parametrize(
    ("held", "pool", "taken"),
    [
        ("", "scientist engineer administrator genius", "genius"),
        ("genius", "scientist engineer administrator genius", "administrator"),
        ("genius administrator", "scientist engineer administrator genius", "engineer"),
        ("genius", "scientist genius", "scientist"),
        ("administrator engineer", "engineer administrator", "administrator"),
    ],
)
def test_it_recruits_what_it_lacks_for_1_vp_and_no_bonus(table, opponent, held, pool, taken):
    table.lay(recruit_pool=pool)
    bot = rolling(table, opponent, "recruit", active=held)
    assert (bot.active, bot.has, bot.exosuits) == (f"{held} {taken}", "vp", 5)
    assert table.state.recruit_pool[taken] == 0


def test_four_kinds_of_worker_are_cashed_for_5_vp(table, opponent):
    bot = rolling(table, opponent, "recruit", active="2 genius administrator engineer")
    assert (bot.active, bot.has) == ("genius", "6 vp")


def test_with_an_empty_pool_it_places_and_fails(table, opponent):
    table.lay(recruit_pool="")
    bot = rolling(table, opponent, "recruit")
    assert (spaces(bot), bot.has, failures(table)) == (["recruit_1"], "vp", ["none_left"])


def test_it_takes_a_genius_even_if_it_has_one(table, opponent):
    bot = rolling(table, opponent, "genius_or_research", active="genius")
    assert (spaces(bot), bot.active, bot.has) == (["recruit_1"], "2 genius", "vp")


def test_without_a_genius_on_offer_it_researches(table, opponent):
    table.lay(recruit_pool="engineer")
    bot = rolling(table, opponent, "genius_or_research")
    assert (spaces(bot), bot.active, bot.has, len(shapes(bot))) == (["research_1"], "", "", 1)


def test_a_genius_that_it_cannot_reach_does_not_turn_it_to_research(table, opponent):
    bot = rolling(table, opponent, "genius_or_research", you=full("recruit"))
    assert (failures(table), bot.breakthroughs, bot.has) == (["no_space"], (), "vp")


@pytest.mark.parametrize("shape", ["circle", "triangle", "square"])
def test_research_rolls_only_the_shape_die(table, opponent, shape):
    bot = rolling(table, opponent, "research", luck={"shape_die": [shape]})
    assert (shapes(bot), bot.has) == ([shape], "")
    assert "icon_die" not in {event.source for event in table.happened(Chance)}


def test_with_no_breakthrough_left_it_places_and_fails(table, opponent):
    bot = rolling(table, opponent, "research", you={"breakthroughs": " ".join(BREAKTHROUGHS * 3)})
    assert (spaces(bot), failures(table)) == (["research_1"], ["none_left"])


# Mine.


@pytest.mark.parametrize(
    ("held", "pool", "taken", "space", "from_pool"),
    [
        ("", "neutronium gold titanium", (), "uranium", "neutronium"),
        # What it lacks comes before what is worth more.
        ("neutronium uranium", "neutronium titanium", (), "gold", "titanium"),
        # Gold and Uranium either way, so the higher space.
        ("", "gold uranium", (), "uranium", "gold"),
        ("", "neutronium gold", ["mine_uranium"], "gold", "neutronium"),
        # Two types come before a double.
        ("", "uranium", (), "gold", "uranium"),
        # The better cube decides first.
        ("", "neutronium uranium", MINE[:2], "titanium", "neutronium"),
        ("", "titanium", MINE[:2], "titanium", "titanium"),
        ("uranium", "", (), "gold", ""),
    ],
)
def test_it_mines_the_best_two_cubes(table, opponent, held, pool, taken, space, from_pool):
    table.lay(mine_pool=pool)
    bot = rolling(table, opponent, "mine", has=held, you=occupying(*taken))
    expected = Pile(f"{held} {space} {from_pool}")
    assert spaces(bot) == [f"mine_{space}"]
    assert bot.has == ("5 vp" if len(expected) == 4 else expected)
    assert list(table.state.mine_pool) == [cube for cube in pool.split() if cube != from_pool]


def test_four_kinds_of_resource_are_cashed_for_5_vp(table, opponent):
    bot = rolling(table, opponent, "mine", has="3 titanium gold")
    assert bot.has == "2 titanium 5 vp"


def test_a_full_mine_does_not_send_it_to_the_council(table, opponent):
    bot = rolling(table, opponent, "mine", you=occupying(*MINE))
    assert (spaces(bot), bot.has, failures(table)) == ([], "vp", ["no_space"])


# Without an Exosuit.


@pytest.mark.parametrize(
    ("warped", "left"),
    [
        ({1: "gold", 2: "uranium titanium"}, [1, 2]),
        ({1: "gold", 2: "uranium"}, [2]),
        ({2: "gold", 3: "uranium titanium"}, [3, 3]),
    ],
)
def test_time_travel_takes_from_the_past_era_with_most_tiles(table, opponent, warped, left):
    table.lay(era=3)
    bot = rolling(table, opponent, "time_travel", warped=warped)
    assert (eras(bot), bot.time_travel, bot.exosuits, bot.has) == (left, 1, 6, "")


@pytest.mark.parametrize(
    ("tiles", "step", "why"),
    [([], 0, "no_past_tile"), ([3], 0, "no_past_tile"), ([1], 6, "track_full")],
)
def test_time_travel_fails_without_a_past_tile_or_a_step_left(table, opponent, tiles, step, why):
    table.lay(era=3)
    warped = dict.fromkeys(tiles, "gold")
    bot = rolling(table, opponent, "time_travel", warped=warped, time_travel=step)
    assert (eras(bot), bot.time_travel, bot.exosuits) == (tiles, step, 6)
    assert (failures(table), bot.has) == ([why], "vp")


@pytest.mark.parametrize(
    ("held", "left"),
    [
        ("titanium gold uranium", "uranium"),
        ("titanium 3 uranium", "titanium uranium"),
        # It counts again after the first cube.
        ("titanium 2 gold", "gold"),
        ("2 gold 2 uranium", "gold uranium"),
        # A Neutronium is two cubes, in the count and in the price, and loses a tie.
        ("titanium gold neutronium", "titanium gold"),
        ("neutronium", ""),
        ("2 uranium neutronium", "neutronium"),
        ("3 gold 2 neutronium", "3 gold neutronium"),
    ],
)
def test_an_anomaly_costs_two_of_what_it_has_most_of(table, opponent, held, left):
    bot = rolling(table, opponent, "remove_anomaly", has=held, anomalies=2)
    assert (bot.has, len(bot.anomalies), bot.exosuits) == (left, 1, 6)


@pytest.mark.parametrize(
    ("held", "anomalies", "why"), [("2 gold", 0, "no_anomaly"), ("gold", 1, "cannot_pay")]
)
def test_removing_an_anomaly_can_fail(table, opponent, held, anomalies, why):
    bot = rolling(table, opponent, "remove_anomaly", has=held, anomalies=anomalies)
    assert (bot.has, len(bot.anomalies), failures(table)) == (f"{held} vp", anomalies, [why])
