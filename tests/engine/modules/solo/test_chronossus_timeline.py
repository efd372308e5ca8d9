"""The Chronossus on the Alternate Timeline, and what is forecast of a Warp there."""

import pytest

from engine.events import Warped
from engine.forecasts.outcomes import is_final, outcome_of
from engine.modules.automata.events import BotWarped
from engine.rules.flow import options_for
from tests.engine.modules.solo.solo_table import CHRONOSSUS, eras, sit

REWARDS = ("inspiring_message", "glorious_future", "parallel_timeline", "stable_time_rift")
PENALTIES = ("grim_message", "collapsing_time_rift")


def warping(table, slots, roll, first=0, options="", **holdings):
    """The Warp phase on a tile with these slots. The opponent takes no turn after it."""
    tiles = {"alternate_timeline": {"tiles": [list(slots)] * 7}}
    table.lay(phase="warp", first_player=first, components=tiles)
    luck = {"paradox_die": [roll], "ai_die": [2]}
    also = ["alternate-timeline"]
    return sit(table, CHRONOSSUS, options, also=also, luck=luck, exosuits=0, **holdings)


def seats_on_slots(table):
    placed = table.state.modules["alternate-timeline"].placed
    return [seat for _, _, seat, _ in sorted(placed)]


@pytest.mark.parametrize(("first", "order"), [(0, [0, 0, 1]), (1, [1, 0, 0])])
def test_it_rolls_after_the_players_choice_and_tiles_go_down_in_turn_order(table, first, order):
    bot, you = warping(table, (), roll=2, first=first)
    assert (eras(bot), table.happened(BotWarped)) == ([], [])
    you.play("warp:gold")
    assert seats_on_slots(table) == order
    assert [event.seat for event in table.happened(Warped | BotWarped)] == [first, 1 - first]


@pytest.mark.parametrize("first", [0, 1])
@pytest.mark.parametrize(
    ("slot", "options", "vp"),
    [(slot, "", 2) for slot in REWARDS]
    + [(slot, "slots-score", 3) for slot in REWARDS]
    + [(slot, "slots-score", 0) for slot in (*PENALTIES, "blank")],
)
def test_a_reward_slot_gives_it_vp_and_no_slot_anything_else(table, slot, options, vp, first):
    bot, you = warping(table, (slot, slot), 2, first, options, paradoxes=2)
    morale = bot.morale
    you.play("warp:none")
    assert (bot.has, bot.paradoxes, bot.morale, bot.anomalies) == (f"{2 * vp} vp", 2, morale, [])


@pytest.mark.parametrize(("roll", "yours", "its"), [(0, "gold vp", ""), (1, "gold", "2 vp")])
def test_its_roll_decides_which_slot_the_player_gets(table, roll, yours, its):
    bot, you = warping(table, ["glorious_future"], roll)
    you.play("warp:gold")
    assert (you.has, bot.has) == (yours, its)


@pytest.mark.parametrize(("first", "roll"), [(0, 1), (1, 1)])
def test_its_roll_is_never_taken_for_part_of_the_players_move(table, first, roll):
    slots = ["blank"] * (first == 0) + ["parallel_timeline", "blank", "glorious_future"]
    _, you = warping(table, slots, roll, first)
    assert you.view.preview("warp:gold+uranium").final
    you.play("warp:gold+uranium")
    position, key = table.game.position, "order:gold+uranium"
    outcome = outcome_of(position, 1, key, options_for(position, 1)[key])
    assert (outcome.pending, outcome.met, outcome.stopped_by_chance) == ((), (), False)
    assert outcome.position.players[1].stock["gold"] == 2 and is_final(outcome)


@pytest.mark.parametrize(("key", "vp"), [("retrieve:gold", 2), ("retrieve:uranium", 0)])
def test_the_players_anomaly_can_free_a_slot_for_it_so_they_choose_the_order(table, key, vp):
    slots = ("glorious_future", "collapsing_time_rift")
    bot, you = warping(table, slots, 1, first=1, you={"paradoxes": 2})
    you.play("warp:gold+uranium", "order:gold+uranium", "anomaly:lab_1", key)
    assert bot.has["vp"] == vp
