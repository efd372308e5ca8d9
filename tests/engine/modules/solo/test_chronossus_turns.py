"""The Chronossus's routes, Action tiles, Autoleap and passing."""

import pytest

from engine import Game, ScriptedLuck, Setup
from engine.events import Passed
from engine.modules.automata.events import BotTokenMoved
from engine.modules.chronossus.events import Autoleapt
from engine.modules.chronossus.routes import action_of, side_of, stops_of
from tests.engine.modules.solo.solo_table import (
    CHRONOSSUS,
    ROUTES,
    board,
    failures,
    full,
    modules_of,
    occupying,
    rolled,
    rolling,
    shapes,
    sit,
    spaces,
    wait,
)

BASE_TILES = {"I": "c01", "II": "c02", "III": "c03"}
MODULE_OF = {"c07": "doomsday", "c08": "doomsday", "c09": "pioneers", "c10": "pioneers"}
MODULE_OF["c11"] = "guardians"


def begun(options="", also=(), luck=0):
    return Game(Setup(players=2, modules=modules_of(CHRONOSSUS, options, also)), luck).position


def at(token, step):
    return {"steps": tuple(step if one == token else 0 for one in ROUTES)}


def test_each_token_starts_on_the_first_step_of_its_own_route():
    position = begun()
    for token, route in ROUTES.items():
        assert stops_of(position, token) == [BASE_TILES.get(step, step) for step in route]
        assert action_of(position, token) == route[0]


@pytest.mark.parametrize(("token", "step"), [(t, n) for t in ROUTES for n in range(len(ROUTES[t]))])
def test_the_rolled_token_acts_and_moves_one_step(table, token, step):
    sit(table, CHRONOSSUS, state={CHRONOSSUS: at(token, step)}, luck={"ai_die": [token]})
    route = ROUTES[token]
    assert rolled(table) == [BASE_TILES.get(route[step], route[step])]
    assert board(table).steps == at(token, (step + 1) % len(route))["steps"]


def test_two_tokens_share_a_step_without_pushing(table):
    sit(table, CHRONOSSUS, state={CHRONOSSUS: {"steps": (2, 0, 0, 0)}}, luck={"ai_die": [4]})
    assert [action_of(table.game.position, token) for token in (2, 4)] == ["c01", "c01"]
    assert len(table.happened(BotTokenMoved)) == 1


# The tiles.


@pytest.mark.parametrize(
    ("also", "tiles", "last_of_4"),
    [
        ((), "c01 c02 c03", "genius_or_research"),
        (("alternate-timeline",), "c01 c02 c03", "genius_or_research"),
        (("doomsday",), "c07 c08 c03", "genius_or_research"),
        (("pioneers",), "c03 c09 c02", "c10"),
        (("guardians",), "c02 c11 c03", "genius_or_research"),
        (("pioneers", "guardians"), "c03 c09 c11", "c10"),
    ],
)
def test_the_tiles_of_each_game_and_the_swap_of_the_outer_two(also, tiles, last_of_4):
    one, two, three = tiles.split()
    for options, expected in (("", [one, two, three]), ("swapped-tiles", [three, two, one])):
        position = begun(options, also)
        slots = [stops_of(position, token)[step] for token, step in ((2, 2), (3, 2), (5, 3))]
        assert (slots, stops_of(position, 4)[1]) == (expected, expected[0])
        assert stops_of(position, 4)[-1] == last_of_4


def test_the_tiles_can_be_dealt():
    luck = ScriptedLuck({"action_tile": ["c02", "c03", "c01"]})
    assert begun("dealt-tiles", luck=luck).state.modules[CHRONOSSUS].tiles == ("c02", "c03", "c01")


# The tile and side, the space that it goes to, its own VP and cores, and whether it leaps.
SIDES = [
    ("c01", "a", None, 0, 0, False),
    ("c01", "b", None, 1, 0, True),
    ("c02", "a", None, 2, 0, False),
    ("c02", "b", None, 2, 1, False),
    ("c03", "a", None, 0, 1, False),
    ("c03", "b", None, 0, 1, True),
    ("c07", "a", "experiment", 0, 0, False),
    ("c07", "b", "experiment", 0, 1, False),
    ("c08", "a", "experiment", 0, 0, False),
    ("c08", "b", "experiment", 1, 1, False),
    ("c09", "a", "adventure", 0, 0, False),
    ("c09", "b", "adventure", 1, 0, False),
    ("c10", "a", "adventure", 0, 0, False),
    ("c10", "b", "adventure", 0, 1, False),
    ("c11", "a", "council_left", 0, 0, True),
    ("c11", "b", "council_left", 2, 0, True),
]


@pytest.mark.parametrize("all_at_once", [False, True])
@pytest.mark.parametrize(("tile", "side", "space", "vp", "cores", "leaps"), SIDES)
def test_each_side_of_each_tile(table, tile, side, space, vp, cores, leaps, all_at_once):
    """Token 3 fails to travel in time for 1 VP, and so comes to slot II."""
    options = "" if side == "a" else "tiles-b" if all_at_once else f"{tile}-b"
    state = {CHRONOSSUS: at(3, 1) | {"tiles": ("c01", tile, "c03")}}
    # It meets neither card, which gives it 1 VP.
    luck = {"ai_die": [3, 3], "adventure_5": ["old_sewers", "giant_sandworm"], "adventure_die": [1]}
    also = [MODULE_OF[tile]] if tile in MODULE_OF else []
    bot, you = sit(table, CHRONOSSUS, options, also=also, state=state, luck=luck)
    if not leaps:
        assert (bot.has, board(table).charged, board(table).steps[1]) == ("vp", 5, 2)
        wait(you)
    assert (bot.has["vp"], board(table).charged) == (1 + vp + (space == "adventure"), 5 + cores)
    assert (spaces(bot), len(table.happened(Autoleapt))) == ([space] if space else [], leaps)
    # The step after the tile waits for a later roll.
    assert action_of(table.game.position, 3) == "construct_superproject"
    assert "construct_superproject" not in rolled(table)


def test_turning_one_tile_leaves_the_others():
    position = begun("c02-b")
    assert [side_of(position, tile).cores for tile in ("c01", "c02", "c03")] == [0, 1, 1]
    assert not any(side_of(position, tile).autoleap for tile in ("c01", "c03"))


def test_a_leap_from_the_last_step_ends_on_the_first(table):
    sit(table, CHRONOSSUS, "c03-b", state={CHRONOSSUS: at(5, 2)}, luck={"ai_die": [5]})
    assert (board(table).steps, board(table).charged) == ((0, 0, 0, 0), 6)


# Failing and passing.


@pytest.mark.parametrize(
    ("action", "you"),
    [
        ("research", full("research")),
        ("mine", occupying("mine_uranium", "mine_gold", "mine_titanium")),
    ],
)
def test_a_failure_for_lack_of_space_discards_an_exosuit(table, action, you):
    bot = rolling(table, CHRONOSSUS, action, you=you)
    assert (bot.exosuits, spaces(bot), bot.has) == (5, [], "vp")


@pytest.mark.parametrize(
    "action", sorted({*ROUTES[2], *ROUTES[3], *ROUTES[4], *ROUTES[5]} - {"II", "III"})
)
def test_with_no_exosuit_it_passes_only_at_an_action_that_needs_one(table, action):
    bot = rolling(table, CHRONOSSUS, action, exosuits=0)
    needs_one = action not in ("time_travel", "remove_anomaly", "I")
    assert len(rolled(table)) == 1
    assert (bot.passed, len(table.happened(BotTokenMoved))) == (needs_one, not needs_one)
    assert bot.has == ("vp" if action in ("time_travel", "remove_anomaly") else "")


@pytest.mark.parametrize(("module", "slot"), [("doomsday", "I"), ("pioneers", "II")])
def test_a_tile_that_needs_an_exosuit_makes_it_pass_with_nothing_gained(table, module, slot):
    bot = rolling(table, CHRONOSSUS, slot, "tiles-b", also=[module], exosuits=0)
    assert (bot.passed, bot.has, board(table).charged) == (True, "", 5)


def test_it_passes_with_no_closing_time_travel_and_the_player_plays_on(table):
    table.lay(era=2)
    bot = rolling(table, CHRONOSSUS, "mine", exosuits=0, warped={1: "gold"})
    table.apply(1, "place:purify")
    assert (bot.passed, bot.time_travel, rolled(table)) == (True, 0, ["mine"])
    assert "place:purify" in table.game.options(1)


def test_the_players_pass_does_not_end_its_era(table):
    table.lay(era=7)
    _, you = sit(table, CHRONOSSUS, luck={"ai_die": [2, 2, 2, 2, 2, 2, 2, 2, 2]})
    you.play("pass")
    # Six Exosuits, slot I twice, and the Recruit at which it passes.
    assert rolled(table)[-2:] == ["c01", "recruit"] and len(rolled(table)) == 9
    assert [event.seat for event in table.happened(Passed)] == [1, 0]


# Ways to be harder.


@pytest.mark.parametrize(("action", "you"), [("time_travel", {}), ("research", full("research"))])
def test_a_failure_can_give_2_vp_in_place_of_1(table, action, you):
    bot = rolling(table, CHRONOSSUS, action, "failures-score", you=you)
    assert (bot.has, len(failures(table))) == ("2 vp", 1)


@pytest.mark.parametrize("action", ["research", "genius_or_research"])
@pytest.mark.parametrize(
    ("held", "taken"),
    [
        ("circle triangle", "square"),
        ("square", "circle"),
        ("square", "triangle"),
        ("circle circle triangle square square", "triangle"),
    ],
)
def test_research_can_take_a_shape_that_it_has_fewest_of(table, action, held, taken):
    table.lay(recruit_pool="")
    tiles = " ".join(f"{shape}/warfare" for shape in held.split())
    luck = {"shape_die": [taken]} if held == "square" else {}
    bot = rolling(table, CHRONOSSUS, action, "new-shapes", breakthroughs=tiles, luck=luck)
    assert shapes(bot) == sorted([*held.split(), taken])


def test_with_that_option_a_shape_that_it_has_more_of_cannot_come(table):
    luck = {"shape_die": ["square"]}
    rolling(table, CHRONOSSUS, "research", "new-shapes", breakthroughs="square/warfare", luck=luck)
    with pytest.raises(ValueError, match=r"only one of \['circle', 'triangle'\]"):
        _ = table.game
