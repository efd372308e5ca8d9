"""The Chronobot. It is seat 0 and moves first, so a test begins with its first turn played."""

import pytest

from engine import Game, IllegalMove, ScriptedLuck, Setup
from engine.events import Chance, DieRolled, ParadoxRolled, Passed, Warped
from engine.model.state import Placement
from engine.model.terms import BESIDE_BOARD, BREAKTHROUGHS, SPOTS
from engine.modules.automata.events import BotFailed, BotRolled, BotTokenMoved, BotWarped
from tests.engine.driver import Pile

# The printed board: each position's Action, and the position after it.
BOARD = {
    1: ("construct_power_plant", 2),
    2: ("time_travel", 3),
    3: ("remove_anomaly", 1),
    4: ("supply_or_recruit", 5),
    5: ("construct_lab", 6),
    6: ("research", 7),
    7: ("mine", 8),
    8: ("construct_life_support", 9),
    9: ("recruit", 10),
    10: ("construct_factory", 4),
    11: ("water", 8),
    12: ("water", 13),
    13: ("construct_superproject", 12),
}
START = (1, 5, 7, 8, 11, 12)
PLACE_OF = {action: place for place, (action, _) in BOARD.items()}
CONSOLATION = "2 water vp"
SOLO = Setup(players=2, paths=(None, "harmony"), modules=("chronobot",))
# By Era, worth 4, 6, 6, 5, 3, 8 and 7 VP.
TIMELINE = {
    1: "outback_conditioner",
    2: "cloning_vat",
    3: "exocrawler",
    4: "rescue_pods",
    5: "the_ultimate_plan",
    6: "neutronium_research_center",
    7: "particle_collider",
}
NO_BUILDINGS = (None,) * len(SPOTS)


def solo(table, *, level=None, anomalies=0, you=None, **holdings):
    table.lay(modules=("chronobot", *([f"chronobot-{level}"] if level else [])))
    bot = table.rival(anomalies=["beside"] * anomalies, **{"exosuits": 6} | holdings)
    return bot, table.seat(**{"active": "6 genius", "exosuits": 6} | (you or {}))


def rolling(table, action, luck=None, **holdings):
    """The bot rolls token 1, which stands on this Action."""
    table.lay(module_state={"chronobot": {"places": (PLACE_OF[action], *START[1:])}})
    table.luck(chronobot_die=[1], **luck or {})
    return solo(table, **holdings)[0]


def occupying(*spaces):
    """For `you`: Exosuits that are out on these spaces."""
    return {"busy": tuple(Placement(s, "genius", "tired", True) for s in spaces), "exosuits": 0}


def spaces(bot):
    return [placed.space for placed in bot.player.busy]


def tokens(table):
    return table.state.modules["chronobot"].places


def failures(table):
    return [event.why for event in table.happened(BotFailed)]


def eras(bot):
    """The Eras that its Warp tiles lie in."""
    return sorted(bot.warps.values())


# Setup.


@pytest.mark.parametrize("side", ["a", "b"])
def test_it_starts_first_with_nothing_and_the_player_with_one_more_water(side):
    game = Game(Setup(players=2, paths=(None, "harmony"), side=side, modules=("chronobot",)), 0)
    state = game.position.state
    bot, you = state.players
    assert not any((*bot.stock.values(), *bot.active.values(), *bot.tired.values()))
    assert (bot.leader, bot.evacuation, bot.breakthroughs) == (None, None, ())
    assert (state.first_player, state.endgame_cards, you.stock["water"]) == (0, (), 7)
    assert state.modules["chronobot"].places == START
    assert [score.morale for score in game.scores()] == [0, 0]
    assert you.morale == {"a": 4, "b": 3}[side]


def test_it_is_never_asked_anything():
    game = Game(Setup(players=2, modules=("chronobot",), choose_evacuation=True), 0)
    while not game.over:
        assert game.waiting() == (1,) and game.options(0) == []
        with pytest.raises(IllegalMove):
            game.apply(0, game.options(1)[-1])
        game.apply(1, game.options(1)[-1])


def test_its_seat_takes_no_path():
    with pytest.raises(ValueError, match="seat 0 is the chronobot's"):
        Game(Setup(players=2, paths=("harmony",), modules=("chronobot",)), 0)


@pytest.mark.parametrize(
    ("levels", "first"),
    [((), "leader"), (("chronobot-beginner",), "leader"), (("chronobot-expert",), "power")],
)
def test_only_an_expert_goes_without_a_leader(levels, first):
    game = Game(Setup(players=2, modules=("chronobot", *levels)), 0)
    assert game.options(1)[0].startswith(f"{first}:")


# Paradox, Power up and Warp.


def test_it_rolls_for_paradoxes_last(table):
    table.lay(era=3, phase="paradox").luck(paradox_die=[0, 1, 2])
    solo(table, warped={1: "gold", 2: "water"}, you={"warped": {2: "gold"}})
    rolls = [(event.seat, event.era, event.paradoxes) for event in table.happened(ParadoxRolled)]
    assert rolls == [(1, 2, 0), (0, 1, 1), (0, 2, 2)]


@pytest.mark.parametrize(
    ("warped", "left"),
    [
        ({1: "gold", 2: "water titanium"}, [1, 2]),
        ({1: "gold uranium", 2: "water titanium"}, [1, 2, 2]),
    ],
)
def test_an_anomaly_removes_a_tile_from_its_fullest_era_the_oldest_on_a_tie(table, warped, left):
    table.lay(era=3, phase="paradox").luck(paradox_die=[2])
    bot, _ = solo(table, warped=warped, paradoxes=2)
    assert bot.player.anomalies == (BESIDE_BOARD,) and eras(bot) == left
    assert (bot.paradoxes, bot.time_travel, len(table.happened(ParadoxRolled))) == (0, 0, 1)


def test_with_three_anomalies_it_only_clears_its_paradoxes_and_stops_rolling(table):
    table.lay(era=3, phase="paradox").luck(paradox_die=[1])
    bot, _ = solo(table, warped={1: "gold", 2: "water"}, paradoxes=2, anomalies=3)
    assert (len(bot.anomalies), eras(bot), bot.paradoxes) == (3, [1, 2], 0)
    assert len(table.happened(ParadoxRolled)) == 1


def test_fixed_paradoxes_do_not_fix_its_warp_roll(table):
    table.lay(era=2, phase="paradox", fixed_paradox=True).luck(paradox_die=[2])
    bot, you = solo(table, warped={1: "gold"}, exosuits=0, you={"exosuits": 0})
    you.play("power:0")
    assert bot.paradoxes == 1 and eras(bot) == [1, 2, 2]


@pytest.mark.parametrize("together", [False, True])
@pytest.mark.parametrize(("era", "exosuits"), [(4, 6), (5, 4)])
def test_it_powers_six_exosuits_and_four_after_the_impact_for_nothing(
    table, era, exosuits, together
):
    table.lay(era=era, phase="power_up", side="b", simultaneous_power_up=together)
    bot, _ = solo(table, exosuits=0, you={"exosuits": 0})
    assert bot.exosuits == exosuits and bot.has == ""


@pytest.mark.parametrize("rolled", [0, 1, 2])
def test_going_first_it_warps_openly_as_many_as_it_rolls_and_gains_nothing(table, rolled):
    table.lay(phase="warp").luck(paradox_die=[rolled])
    bot, you = solo(table)
    assert len(you.view.position.players[0].warps) == rolled and you.can("warp:gold+water")
    assert (bot.has, bot.active, bot.exosuits, bot.paradoxes) == ("", "", 6, 0)


def test_going_second_it_warps_after_the_player(table):
    table.lay(phase="warp", first_player=1).luck(paradox_die=[2])
    bot, you = solo(table)
    assert eras(bot) == []
    you.play("warp:gold")
    assert table.happened(Warped | BotWarped) == [Warped(1, ("gold",)), BotWarped(0, 2, 2)]


def test_it_has_only_eight_warp_tiles(table):
    table.lay(era=3, phase="warp").luck(paradox_die=[2])
    seven = "titanium uranium gold neutronium water scientist engineer"
    assert eras(solo(table, warped={1: seven})[0]) == [1] * 7 + [3]


# Tokens.


@pytest.mark.parametrize("token", range(1, 7))
def test_the_die_picks_the_token_and_only_that_one_moves(table, token):
    table.luck(chronobot_die=[token])
    solo(table)
    action, after = BOARD[START[token - 1]]
    assert table.happened(BotRolled) == [BotRolled(0, token, action)]
    assert tokens(table) == (*START[: token - 1], after, *START[token:])


@pytest.mark.parametrize("place", BOARD)
def test_each_position_has_its_action_and_leads_on_even_after_a_failure(table, place):
    table.lay(module_state={"chronobot": {"places": (place, *START[1:])}}).luck(chronobot_die=[1])
    solo(table)
    assert (table.happened(BotRolled)[0].action, tokens(table)[0]) == BOARD[place]


@pytest.mark.parametrize(
    ("before", "rolled", "after"),
    [
        ((1, 7, 8, 8, 11, 12), 2, (1, 8, 8, 9, 11, 12)),
        ((1, 5, 8, 8, 11, 12), 5, (1, 5, 8, 8, 9, 12)),
        ((7, 8, 8, 9, 9, 12), 1, (8, 8, 9, 9, 10, 12)),
    ],
)
def test_of_three_tokens_together_the_highest_moves_on_without_acting(table, before, rolled, after):
    table.lay(module_state={"chronobot": {"places": before}}).luck(chronobot_die=[rolled])
    solo(table)
    assert tokens(table) == after and len(table.happened(BotRolled)) == 1
    assert [event.pushed for event in table.happened(BotTokenMoved)][:2] == [False, True]


def test_a_pushed_token_names_the_action_that_it_reaches(table):
    table.lay(module_state={"chronobot": {"places": (1, 7, 8, 8, 11, 12)}}).luck(chronobot_die=[2])
    solo(table)
    assert table.happened(BotTokenMoved) == [
        BotTokenMoved(0, 2, 8, "construct_life_support"),
        BotTokenMoved(0, 4, 9, "recruit", pushed=True),
    ]


def test_a_hosts_board_that_pushes_tokens_for_ever_does_not_hang_the_game(table):
    positions = [{"id": n, "action": "water", "next": 1, "token": n} for n in range(1, 7)]
    table.lay(components={"chronobot": {"positions": positions}}).luck(chronobot_die=[2, 3])
    bot, you = solo(table)
    you.play("place:purify")
    assert tokens(table)[:3] == (1, 1, 1) and bot.has == "4 water" and you.can("pass")


def test_a_water_position_gives_two_water_and_takes_no_exosuit(table):
    bot = rolling(table, "water")
    assert bot.has == "2 water" and bot.exosuits == 6


# Spaces, and failing.

CAPITAL = {
    "construct_lab": "construct",
    "construct_superproject": "construct",
    "recruit": "recruit",
    "supply_or_recruit": "recruit",
    "research": "research",
}


@pytest.mark.parametrize("action", CAPITAL)
@pytest.mark.parametrize("taken", range(5))
def test_it_takes_the_top_space_then_the_council_left_first_and_never_pays(table, action, taken):
    order = [f"{CAPITAL[action]}_1", f"{CAPITAL[action]}_2", "council_left", "council_right"]
    table.lay(era=5 if action == "construct_superproject" else 1)
    bot = rolling(table, action, has="water", you=occupying(*order[:taken]))
    assert spaces(bot) == order[taken : taken + 1]
    if taken < len(order):
        assert bot.exosuits == 5 and bot.has == "water"
        assert bot.active or bot.breakthroughs or any(bot.spots)
    else:
        assert failures(table) == ["no_space"] and bot.has == "3 water vp" and bot.exosuits == 6
        assert not (bot.active or bot.breakthroughs or any(bot.spots))


def test_on_the_left_council_space_it_becomes_first_player(table):
    table.lay(first_player=1, era=5, collapsed=["recruit_1", "recruit_2"])
    table.lay(module_state={"chronobot": {"places": (9, *START[1:])}}).luck(chronobot_die=[1])
    bot, you = solo(table)
    you.play("place:purify")
    assert spaces(bot) == ["council_left"] and table.state.first_player == 0


def test_it_ignores_a_capital_tile_but_flips_it_and_its_exosuits_come_back(table):
    table.lay(era=5, capital_tiles={"research_1": "research_2_vp"})
    table.lay(module_state={"chronobot": {"places": (6, 12, 12, 11, 2, 3)}})
    table.luck(chronobot_die=[1, 2, 3])
    bot, you = solo(table, exosuits=4)
    assert bot.has == "" and you.closed["place:research_1"] == "occupied"
    you.play("pass")
    assert table.state.collapsed == ("research_1",) and spaces(bot) == []
    assert bot.exosuits == 4 and bot.tired == ""


ALL_BREAKTHROUGHS = " ".join(BREAKTHROUGHS * 3)
MINE = ("mine_uranium", "mine_gold", "mine_titanium")
AFTER_IMPACT = {"era": 5, "superprojects": TIMELINE}


@pytest.mark.parametrize(("level", "has"), [(None, CONSOLATION), ("beginner", "2 water")])
@pytest.mark.parametrize(
    ("action", "layout", "holdings", "why"),
    [
        ("construct_factory", {"offer": [101]}, {}, "none_left"),
        (
            "construct_superproject",
            AFTER_IMPACT,
            {"spots": (*NO_BUILDINGS, TIMELINE[5])}
            | {"you": {"builds": [TIMELINE[era] for era in (1, 2, 3, 4)]}},
            "none_left",
        ),
        ("recruit", {"recruit_pool": ""}, {}, "none_left"),
        ("supply_or_recruit", {"recruit_pool": ""}, {}, "none_left"),
        ("research", {}, {"breakthroughs": ALL_BREAKTHROUGHS}, "none_left"),
        ("mine", {}, {"you": occupying(*MINE)}, "no_space"),
        ("time_travel", {"era": 2}, {"warped": {2: "gold"}}, "no_past_tile"),
        ("remove_anomaly", {}, {}, "no_anomaly"),
        ("remove_anomaly", {}, {"anomalies": 1}, "cannot_pay"),
    ],
)
def test_a_failure_takes_no_exosuit_and_consoles_once(
    table, action, layout, holdings, why, level, has
):
    bot = rolling(table.lay(**layout), action, level=level, **holdings)
    assert failures(table) == [why] and bot.has == has
    assert bot.exosuits == 6 and tokens(table)[0] == BOARD[PLACE_OF[action]][1]


def test_an_expert_faces_the_usual_consolation(table):
    assert rolling(table, "time_travel", level="expert").has == CONSOLATION


# Construct.


@pytest.mark.parametrize(
    ("row", "offer", "taken"),
    [
        ("power_plant", [101, 102], 101),
        ("factory", [201, 204], 204),
        ("life_support", [305, 306], 306),
        ("lab", [414], 414),
    ],
)
def test_it_builds_the_top_worth_more_and_the_secondary_on_a_tie(table, row, offer, taken):
    bot = rolling(table.lay(offer=offer), f"construct_{row}")
    assert bot.board == {f"{row}_1": taken} and bot.has == ""
    assert str(taken) not in table.state.stacks[row].on_offer()


def test_it_uses_no_ability(table):
    bot = rolling(table.lay(offer=[315]), "construct_life_support", builds=[406], anomalies=1)
    assert bot.has == "" and bot.score.anomalies == -3


def test_its_laboratory_does_not_raise_its_paradox_limit(table):
    table.lay(era=2, phase="paradox").luck(paradox_die=[1])
    assert len(solo(table, warped={1: "gold"}, paradoxes=2, builds=[405])[0].anomalies) == 1


def test_the_quantum_chameleon_copies_its_buildings(table):
    table.luck(chronobot_die=[6, 5])
    _, you = solo(table, builds=[201], you={"builds": ["quantum_chameleon"]})
    you.play("place:quantum_chameleon")
    assert you.has == "2 titanium"


def test_anomalies_take_no_room_from_its_third_building(table):
    bot = rolling(table.lay(offer=[403]), "construct_lab", builds=[401, 402], anomalies=3)
    assert list(bot.board.values()) == [401, 402, 403]


@pytest.mark.parametrize(("level", "has"), [(None, CONSOLATION), ("beginner", "2 water")])
@pytest.mark.parametrize(
    ("action", "holdings"),
    [
        ("construct_lab", {"builds": [401, 402, 403]}),
        ("construct_superproject", {"spots": (*NO_BUILDINGS, "tectonic_drill", "uranium_cores")}),
    ],
)
def test_at_its_limit_it_still_blocks_a_space(table, action, holdings, level, has):
    bot = rolling(table.lay(**AFTER_IMPACT), action, level=level, **holdings)
    assert spaces(bot) == ["construct_1"] and bot.exosuits == 5 and bot.has == has
    assert len(set(bot.spots) - {None}) == (3 if action == "construct_lab" else 2)


def test_at_its_limit_with_no_space_it_is_consoled_once(table):
    full = occupying("construct_1", "construct_2", "council_left", "council_right")
    bot = rolling(table, "construct_lab", builds=[401, 402, 403], you=full)
    assert bot.exosuits == 6 and bot.has == CONSOLATION


@pytest.mark.parametrize("level", [None, "beginner"])
def test_a_superproject_before_the_impact_is_one_vp_and_no_exosuit(table, level):
    bot = rolling(table.lay(era=4), "construct_superproject", level=level)
    assert bot.has == "vp" and bot.exosuits == 6 and not any(bot.spots)


@pytest.mark.parametrize(
    ("era", "yours", "taken", "vp"),
    [
        (5, [], "cloning_vat", 6),
        (5, ["cloning_vat"], "exocrawler", 6),
        (6, [], "neutronium_research_center", 8),
    ],
)
def test_it_takes_the_best_superproject_up_to_the_present_the_oldest_on_a_tie(
    table, era, yours, taken, vp
):
    table.lay(era=era, superprojects=TIMELINE)
    bot = rolling(table, "construct_superproject", you={"builds": yours})
    assert table.state.builder_of(taken) == 0 and bot.score.superprojects == vp
    assert bot.breakthroughs == () and bot.has == ""


# Recruit, Research and Mine.


@pytest.mark.parametrize(
    ("has", "pool", "taken"),
    [
        ("", "scientist engineer administrator genius", "genius"),
        ("genius", "scientist engineer administrator genius", "administrator"),
        ("genius administrator", "scientist engineer administrator genius", "engineer"),
        ("genius", "scientist genius", "scientist"),
        ("genius engineer administrator", "engineer administrator", "administrator"),
    ],
)
def test_it_recruits_the_best_that_it_lacks_or_else_the_best_with_no_bonus(table, has, pool, taken):
    bot = rolling(table.lay(recruit_pool=pool), "recruit", active=has)
    assert bot.active == f"{has} {taken}" and bot.has == ""
    assert Pile(table.state.recruit_pool.items()) == pool.replace(taken, "")


def test_a_set_of_workers_is_five_vp(table):
    bot = rolling(table, "recruit", active="2 genius administrator engineer")
    assert bot.active == "genius" and bot.has == "5 vp"


def test_research_rolls_only_the_shape(table):
    bot = rolling(table, "research", luck={"shape_die": ["square"]})
    assert [tile.partition("/")[0] for tile in bot.breakthroughs] == ["square"]
    assert table.happened(DieRolled) == [DieRolled(0, "square")]
    assert "icon_die" not in [event.source for event in table.happened(Chance)]


@pytest.mark.parametrize("last", ["circle/society", "triangle/warfare", "square/genetics"])
def test_research_finds_the_last_tile_in_stock(table, last):
    bot = rolling(table, "research", you={"breakthroughs": ALL_BREAKTHROUGHS.replace(last, "", 1)})
    assert bot.breakthroughs == (last,)


@pytest.mark.parametrize(
    ("has", "pool", "taken", "cube", "space", "after"),
    [
        ("", "titanium gold neutronium", (), "neutronium", "uranium", "neutronium uranium"),
        ("", "titanium gold uranium", (), "uranium", "gold", "uranium gold"),
        ("gold", "titanium gold", (), "titanium", "uranium", "gold titanium uranium"),
        ("uranium gold", "gold uranium", (), "uranium", "titanium", "2 uranium gold titanium"),
        ("", "neutronium", MINE[:2], "neutronium", "titanium", "neutronium titanium"),
        ("titanium gold uranium", "gold", (), "gold", "uranium", "titanium 2 gold 2 uranium"),
        # A set is five VP, whichever of the two cubes completes it.
        ("titanium gold", "neutronium", (), "neutronium", "uranium", "5 vp"),
        ("titanium gold 2 uranium", "neutronium", (), "neutronium", "gold", "uranium gold 5 vp"),
    ],
)
def test_it_mines_two_cubes_each_the_best_that_it_lacks(
    table, has, pool, taken, cube, space, after
):
    bot = rolling(table.lay(mine_pool=pool), "mine", has=has, you=occupying(*taken))
    assert bot.has == after and spaces(bot) == [f"mine_{space}"] and bot.exosuits == 5
    assert sorted((*table.state.mine_pool, cube)) == sorted(pool.split())


# Time Travel, Supply and Anomalies.


@pytest.mark.parametrize(
    ("warped", "step", "left", "reached"),
    [
        ({1: "gold", 2: "water titanium"}, 0, [1, 2], 1),
        ({1: "gold", 2: "water", 3: "titanium uranium"}, 2, [2, 3, 3], 3),
        ({2: "gold"}, 6, [], 6),
    ],
)
def test_time_travel_takes_from_the_fullest_past_era_and_stops_at_the_end_of_the_track(
    table, warped, step, left, reached
):
    bot = rolling(table.lay(era=3), "time_travel", warped=warped, time_travel=step)
    assert (eras(bot), bot.time_travel, bot.exosuits, bot.has) == (left, reached, 6, "")


@pytest.mark.parametrize(
    ("morale", "water", "vp", "tokens"),
    [(1, 5, 2, ""), (2, 6, 5, ""), (3, 7, 8, ""), (4, 7, 8, "2 vp")],
)
def test_supply_pays_by_its_morale_and_takes_no_exosuit(table, morale, water, vp, tokens):
    bot = rolling(table, "supply_or_recruit", morale=morale, has=f"{water} water")
    assert (bot.score.morale, bot.has, bot.exosuits, bot.active) == (vp, tokens, 6, "")


@pytest.mark.parametrize(("morale", "has"), [(1, "4 water"), (2, "5 water"), (4, "6 water")])
def test_one_water_short_of_supply_it_recruits(table, morale, has):
    bot = rolling(table, "supply_or_recruit", morale=morale, has=has)
    assert (bot.morale, bot.has, bot.active, spaces(bot)) == (morale, has, "genius", ["recruit_1"])


@pytest.mark.parametrize(
    ("has", "left"),
    [
        ("2 titanium 2 gold 2 uranium", "2 gold 2 uranium"),
        ("2 gold 2 uranium neutronium", "2 uranium neutronium"),
        ("2 uranium neutronium", "neutronium"),
        ("2 titanium 3 uranium", "2 titanium uranium"),
        ("titanium neutronium", "titanium"),
        ("3 titanium 2 neutronium", "3 titanium neutronium"),
    ],
)
def test_it_removes_an_anomaly_with_what_it_has_most_of_neutronium_counting_two(table, has, left):
    bot = rolling(table, "remove_anomaly", anomalies=2, has=f"3 water {has}")
    assert (bot.has, len(bot.anomalies), bot.exosuits) == (f"water {left}", 1, 6)


@pytest.mark.parametrize("has", ["2 water titanium gold uranium", "water 2 titanium"])
def test_unlike_cubes_or_one_water_remove_no_anomaly(table, has):
    bot = rolling(table, "remove_anomaly", anomalies=1, has=has)
    assert bot.has == f"{has} {CONSOLATION}" and len(bot.anomalies) == 1


# The end of the round.


def test_the_worked_minimum_of_three_actions():
    luck = ScriptedLuck({"chronobot_die": [1, 2, 3]})
    game = Game(SOLO, luck)
    for key in ("leader:zaida", "power:3", "warp:none"):
        game.apply(1, key)
    assert game.position.players[0].exosuits == 5
    events = game.apply(1, "pass")
    assert [event.token for event in events if isinstance(event, BotRolled)] == [2, 3]
    assert game.position.state.phase == "clean_up" and game.position.players[0].exosuits == 3


@pytest.mark.parametrize(
    ("first", "placements", "turns"), [(0, 0, 3), (0, 2, 3), (0, 3, 4), (1, 0, 3), (1, 4, 4)]
)
def test_when_the_player_passes_it_makes_up_three_turns_and_no_time_travel(
    table, first, placements, turns
):
    table.lay(era=2, first_player=first).luck(chronobot_die=[6] * 9)
    bot, you = solo(table, warped={1: "gold"}, you={"leader": "zaida", "has": "2 water"})
    you.play(*["place:purify"] * placements, "pass")
    assert table.state.phase == "clean_up" and len(table.happened(BotRolled)) == turns
    assert eras(bot) == [1] and bot.time_travel == 0


def test_failures_count_among_its_three_turns_and_each_era_counts_afresh(table):
    table.lay(module_state={"chronobot": {"places": (2, 2, 3, 8, 11, 12)}})
    table.luck(chronobot_die=[3, 2, 1])
    _, you = solo(table)
    you.play("pass")
    assert len(failures(table)) == len(table.happened(BotRolled)) == 3
    you.play("power:0", "warp:none", "pass")
    assert len(table.happened(BotRolled)) == 6


@pytest.mark.parametrize(("warped", "steps"), [({1: "gold water"}, 1), ({2: "gold"}, 0)])
def test_out_of_exosuits_it_time_travels_if_it_can_and_passes_and_the_player_goes_on(
    table, warped, steps
):
    table.lay(era=2).luck(chronobot_die=[2])
    bot, you = solo(table, exosuits=1, warped=warped)
    before = tokens(table)
    assert not bot.passed and bot.time_travel == 0
    you.play("place:purify", "place:purify", "place:purify")
    assert table.happened(Passed) == [Passed(0)] and len(table.happened(BotRolled)) == 1
    assert (bot.time_travel, bot.has, tokens(table)) == (steps, "", before)


def test_out_of_exosuits_it_gets_no_time_travel_once_the_player_has_passed(table):
    table.lay(era=2, module_state={"chronobot": {"turns_this_era": 5}}).luck(chronobot_die=[2])
    bot, you = solo(table, exosuits=1, warped={1: "gold"})
    you.play("pass")
    assert bot.time_travel == 0 and table.state.era == 3


# Scoring.


def test_its_score_has_no_warp_penalty_and_it_repays_nothing(table):
    table.lay(era=7, first_player=1, module_state={"chronobot": {"turns_this_era": 3}})
    bot, you = solo(
        table,
        has="7 vp 4 water gold",
        spots=("101", *NO_BUILDINGS[1:], "the_ultimate_plan", "archive_of_the_eras"),
        morale=3,
        time_travel=4,
        breakthroughs="circle/society circle/warfare square/society triangle/society",
        anomalies=2,
        warped={1: "gold water uranium"},
        you={"warped": {1: "gold"}},
    )
    you.play("pass")
    score = bot.score
    assert table.game.over and score.tie_break == (4, 1)
    assert (score.vp_tokens, score.buildings, score.superprojects) == (7, 4, 3 + 5)
    assert (score.morale, score.time_travel, score.breakthroughs) == (5, 8, 4 + 2)
    assert (score.anomalies, score.warp_tiles, score.total) == (-6, 0, 32)
    assert you.score.total == -2


@pytest.mark.parametrize("step", range(7))
def test_its_time_travel_track_gives_two_vp_a_step(table, step):
    assert solo(table.lay(first_player=1), time_travel=step)[0].score.time_travel == 2 * step


@pytest.mark.parametrize(
    ("has", "winners"), [("water", (0,)), ("2 water", (0, 1)), ("2 water gold", (1,))]
)
def test_the_usual_tie_breaks_apply(table, has, winners):
    solo(table.lay(first_player=1), has="2 water", you={"has": has})
    assert table.game.winners() == winners


def test_the_players_evacuation_never_takes_the_penalty(table):
    table.lay(era=5, first_player=1)
    _, you = solo(
        table, you={"path": "progress", "evacuation": "apex_of_humanity", "has": "8 water"}
    )
    you.play("place:evacuation")
    assert you.has == "8 water 3 vp" and table.state.evacuated == (1,)
