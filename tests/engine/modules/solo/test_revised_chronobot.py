"""The revised Chronobot's own rules: its loops, its passing and its ways to be harder."""

import pytest

from engine import Game, Setup
from engine.events import Passed, PhaseBegan, PoweredUp
from engine.modules.automata.events import BotRolled, BotTileRemoved, BotTokenMoved
from engine.modules.chronobot_revised import action_of
from tests.engine.modules.solo.solo_table import (
    LONG_LOOP,
    REVISED,
    SHORT_LOOP,
    STARTS,
    failures,
    full,
    loops,
    modules_of,
    rolled,
    rolling,
    sit,
    spaces,
    wait,
)


def standing(game):
    return {token: action_of(game.position, token) for token in STARTS}


def test_where_the_tokens_start():
    assert standing(Game(Setup(players=2, modules=(REVISED,)), 0)) == STARTS


@pytest.mark.parametrize(("era", "count"), [(1, 6), (4, 6), (5, 4), (7, 4)])
def test_it_powers_six_exosuits_and_after_the_impact_four(table, era, count):
    table.lay(era=era, phase="power_up")
    bot, _ = sit(table, REVISED, exosuits=0, you={"exosuits": 0})
    assert (bot.exosuits, bot.has) == (count, "")


@pytest.mark.parametrize(
    ("action", "then"),
    [pair for loop in (SHORT_LOOP, LONG_LOOP) for pair in zip(loop, loop[1:] + loop, strict=False)],
)
def test_the_rolled_token_acts_and_moves_one_step(table, action, then):
    rolling(table, REVISED, action)
    assert rolled(table) == [action]
    assert standing(table.game) == STARTS | {3 if action in SHORT_LOOP else 2: then}


def test_reboot_does_nothing_and_is_no_failure(table):
    bot = rolling(table, REVISED, "reboot")
    assert (bot.has, bot.exosuits, spaces(bot), failures(table)) == ("", 6, [], [])


def test_a_failure_for_lack_of_space_keeps_the_exosuit(table):
    assert rolling(table, REVISED, "research", you=full("research")).exosuits == 6


def crowded(table, mover, step, lower, upper, options=""):
    state = loops((3, STARTS[3]), (2, mover), (lower, step), (upper, step))
    return sit(table, REVISED, options, state={REVISED: state}, luck={"ai_die": [2, lower]})


@pytest.mark.parametrize(("lower", "upper"), [(4, 5), (5, 4)])
def test_a_third_token_pushes_the_upper_of_two_which_does_nothing(table, lower, upper):
    bot, _ = crowded(table, "reboot", "genius_or_research", lower, upper)
    moves = [(event.token, event.action, event.pushed) for event in table.happened(BotTokenMoved)]
    assert moves == [(upper, "construct_lab", True), (2, "genius_or_research", False)]
    assert (rolled(table), bot.exosuits, bot.has) == (["reboot"], 6, "")


def test_the_token_that_came_last_is_the_upper(table):
    state = loops((3, STARTS[3]), (2, "recruit"), (4, "recruit"), (5, "construct_factory"))
    _, you = sit(table, REVISED, state={REVISED: state}, luck={"ai_die": [4, 2]})
    wait(you)
    assert standing(table.game) == STARTS | {4: "reboot", 5: "construct_factory"}


def test_the_lower_of_two_can_be_rolled(table):
    _, you = crowded(table, "reboot", "genius_or_research", 4, 5)
    wait(you)
    assert rolled(table) == ["reboot", "genius_or_research"]


# Passing.


def rest_of_the_era(table):
    """The rolls, Time Travels and passes up to Clean up."""
    names = {BotRolled: "roll", BotTileRemoved: "travel"}
    told = []
    for event in table.happened(BotRolled | BotTileRemoved | Passed | PhaseBegan)[1:]:
        if isinstance(event, PhaseBegan):
            return [*told, "end"]
        told.append(names.get(type(event)) or ("it passes", "you pass")[event.seat])
    return told


def test_with_no_exosuit_it_travels_in_time_unrolled_and_passes(table):
    table.lay(era=2)
    bot, you = sit(table, REVISED, exosuits=0, warped={1: "gold uranium"})
    wait(you, 2)
    assert rest_of_the_era(table) == ["travel", "it passes"]
    assert (bot.time_travel, bot.has, standing(table.game)) == (1, "", STARTS)
    assert you.can("place:purify")


def test_that_last_time_travel_gives_no_vp_if_it_is_impossible(table):
    bot, _ = sit(table, REVISED, exosuits=0)
    assert (rest_of_the_era(table), bot.has, failures(table)) == (["it passes"], "", [])


@pytest.mark.parametrize(
    ("options", "taken", "more"),
    [
        *(("", 1, 2), ("", 2, 1), ("", 3, 0), ("", 4, 0)),
        *(("more-actions", 1, 5), ("more-actions", 5, 1), ("more-actions", 6, 0)),
        # The further turn comes after the minimum.
        *(("last-turn", 4, 1), ("last-turn", 3, 1), ("last-turn", 1, 3)),
        ("last-turn more-actions", 2, 5),
    ],
)
def test_after_the_players_pass_it_only_makes_up_its_minimum(table, options, taken, more):
    table.lay(era=2)
    luck = {"ai_die": [2, 2, 2, 2, 2, 2, 2]}
    # With no space for a Factory it has an Exosuit to spare at the end.
    you = full("construct") | {"exosuits": 5}
    _, you = sit(table, REVISED, options, luck=luck, warped={1: "gold"}, you=you)
    wait(you, taken - 1)
    you.play("pass")
    assert rest_of_the_era(table) == [
        *["roll"] * taken,
        "you pass",
        *["roll"] * more,
        *("it passes", "end"),
    ]
    assert "no_space" in failures(table) and "reboot" in rolled(table)


def test_short_of_its_minimum_it_still_passes_once_it_has_no_exosuit(table):
    table.lay(era=2)
    _, you = sit(table, REVISED, exosuits=1, luck={"ai_die": [5]}, warped={1: "gold"})
    you.play("pass")
    assert rest_of_the_era(table) == ["roll", "you pass", "travel", "it passes", "end"]


@pytest.mark.parametrize(("options", "closing"), [("", []), ("last-turn", ["travel"])])
def test_once_the_player_has_ended_the_phase_only_a_further_turn_travels(table, options, closing):
    table.lay(era=2)
    luck = {"ai_die": [5, 5, 5]}
    _, you = sit(table, REVISED, options, exosuits=3, luck=luck, warped={1: "gold"})
    wait(you, 2)
    you.play("pass")
    assert rest_of_the_era(table)[3:] == ["you pass", *closing, "it passes", "end"]


def test_each_era_counts_its_actions_afresh(table):
    _, you = sit(table, REVISED, "last-turn", you={"exosuits": 0})
    you.play("pass", "power:0", "warp:none", "pass")
    assert len(table.happened(BotRolled)) == 2 * (3 + 1)
    assert [event.exosuits for event in table.happened(PoweredUp) if event.seat == 0] == [6, 6]


# The other ways to be harder.


def test_without_a_leaders_power_the_player_chooses_none():
    for options, asked in (("", True), ("no-leader", False)):
        game = Game(Setup(players=2, modules=modules_of(REVISED, options)), 0)
        assert game.options(1)[0].startswith("leader:") == asked
    assert game.position.players[1].leader is None


def test_a_token_can_be_made_to_skip_reboot(table):
    bot = rolling(table, REVISED, "construct_factory", "no-reboot")
    assert standing(table.game) == STARTS | {2: "genius_or_research"}
    assert spaces(bot) == ["construct_1"]


def test_a_pushed_token_skips_reboot_too(table):
    crowded(table, "recruit", "construct_factory", 4, 5, "no-reboot")
    assert standing(table.game) == STARTS | {4: "construct_factory", 5: "genius_or_research"}
