"""The Alternate Timeline: each kind of slot, and the order in which slots fill."""

import pytest

from engine import Game, Setup
from engine.events import Unsealed, Wasted
from engine.modules.alternate_timeline import TIMELINE, SlotFilled, slots_of

NAME = "alternate-timeline"
MORALE, VP, DOUBLE = "inspiring_message", "glorious_future", "parallel_timeline"
STABLE, GRIM, COLLAPSING = "stable_time_rift", "grim_message", "collapsing_time_rift"


def timeline(table, *slots, **layout):
    """The Warp phase, on a Timeline all of whose tiles have these slots."""
    numbers = {"alternate_timeline": {"tiles": [list(slots)] * 7}}
    return table.lay(phase="warp", modules=(NAME,), components=numbers, **layout)


def test_seven_different_tiles_are_drawn_and_lie_face_up():
    tiles = [["blank"] * n + [kind] for kind in (VP, GRIM, MORALE) for n in range(4)]
    setup = Setup(players=2, modules=(NAME,), components={"alternate_timeline": {"tiles": tiles}})
    views = [Game(setup, seed).view().position for seed in range(5)]
    assert all(len({slots_of(view, era) for era in range(1, 8)}) == 7 for view in views)
    assert len({TIMELINE.state(view).tiles for view in views}) == 5


@pytest.mark.parametrize(
    ("slot", "has", "morale", "paradoxes"),
    [
        ("blank", "gold", 4, 1),
        (MORALE, "gold", 5, 1),
        (VP, "gold, vp", 4, 1),
        (DOUBLE, "2 gold", 4, 1),
        (STABLE, "gold", 4, 0),
        (GRIM, "gold", 3, 1),
        (COLLAPSING, "gold", 4, 2),
    ],
)
def test_each_slot(table, slot, has, morale, paradoxes):
    you = timeline(table, slot).seat(morale=4, paradoxes=1)
    you.play("warp:gold")
    assert (you.has, you.morale, you.paradoxes) == (has, morale, paradoxes)
    assert you.warped == {1: "gold"} and you.can("pass")
    assert table.happened(SlotFilled) == [SlotFilled(0, "gold", slot)] * (slot != "blank")


@pytest.mark.parametrize(("slot", "morale"), [(MORALE, 7), (GRIM, 1), (STABLE, 4)])
def test_at_the_end_of_a_track_a_slot_does_nothing(table, slot, morale):
    you = timeline(table, slot).seat(morale=morale, active="scientist")
    you.play("warp:gold")
    assert (you.has, you.morale, you.paradoxes, you.active) == ("gold", morale, 0, "scientist")


def test_all_commit_in_secret_and_then_fill_the_slots_from_the_first_player(table):
    timeline(table, VP, GRIM, MORALE, COLLAPSING, VP, first_player=2)
    second, third, first = table.seat(), table.seat(), table.seat()
    first.play("warp:gold")
    third.play("warp:gold")
    assert table.game.secret and first.has == "" and second.view.position.state.sealed[2] == "?"
    second.play("warp:gold+water")
    assert first.has == "gold, vp" and third.paradoxes == 1 and third.has == "gold"
    assert [(event.seat, event.slot) for event in table.happened(SlotFilled)] == [
        (2, VP),
        (0, GRIM),
        (0, MORALE),
        (1, COLLAPSING),
    ]


def test_a_player_who_warps_nothing_leaves_the_slot_to_the_next(table):
    timeline(table, VP).rival()
    you = table.seat()
    you.play("warp:gold")
    assert you.has == "gold, vp"


def test_four_players_can_fill_eight_slots(table):
    timeline(table, *["blank"] * 7, VP)
    seats = [table.seat() for _ in range(4)]
    for you in seats:
        you.play("warp:gold+titanium")
    assert [you.has["vp"] for you in seats] == [0, 0, 0, 1]


def test_each_era_has_its_own_tile_and_starts_at_its_first_slot(table):
    tiles = [[VP, GRIM], *[[MORALE, GRIM]] * 6]
    table.lay(phase="warp", modules=(NAME,), components={"alternate_timeline": {"tiles": tiles}})
    you = table.seat(morale=4)
    TIMELINE.update(table.game.position, tiles=tuple(range(7)))
    table.luck(paradox_die=[0])
    you.play("warp:gold", "pass", "power:0", "warp:uranium")
    assert you.has["vp"] == 1 and you.morale == 5


@pytest.mark.parametrize(
    ("order", "has"), [("gold+water", "gold, 4 water"), ("water+gold", "2 gold, 2 water")]
)
def test_the_player_orders_two_tiles(table, order, has):
    you = timeline(table, "blank", DOUBLE).seat()
    you.play("warp:gold+water", f"order:{order}")
    assert you.has == has and you.warped == {1: "gold water"}


def test_all_picks_are_final_and_unsealed_before_the_first_is_placed(table):
    timeline(table, DOUBLE)
    you, rival = table.seat(), table.seat()
    rival.play("warp:uranium")
    you.play("warp:gold+titanium")
    assert you.offered("order") and table.happened(Unsealed) and not table.game.secret
    assert rival.options == [] and rival.has == ""


def test_a_doubled_asset_is_repaid_once(table):
    you = timeline(table, DOUBLE).seat(active="scientist", builds=[101])
    table.luck(paradox_die=[0])
    you.play("warp:titanium")
    assert you.has == "2 titanium"
    you.play("pass", "power:0", "warp:none", "place:101", "repay:titanium")
    assert you.has["titanium"] == 1 and you.time_travel == 1 and you.warped == {}


@pytest.mark.parametrize(
    ("water", "answer", "active", "left"),
    [(2, ["trade:water>engineer"], 2, 0), (2, ["skip"], 1, 1), (1, [], 1, 0)],
)
def test_a_second_worker_costs_a_second_water(table, water, answer, active, left):
    you = timeline(table, DOUBLE).seat(has=f"{water} water")
    you.play("warp:engineer", *answer)
    assert you.active == f"{active} engineer" and you.has == f"{left} water" and you.can("pass")


def test_water_warped_with_a_worker_pays_for_both(table):
    you = timeline(table, DOUBLE).seat()
    you.play("warp:scientist+water", "order:scientist+water", "trade:water>scientist")
    assert you.active == "2 scientist" and you.has == ""


@pytest.mark.parametrize(("era", "before", "after"), [(1, 4, 6), (1, 5, 6), (5, 4, 6)])
def test_a_second_exosuit_comes_if_a_slot_is_left_covered_or_not(table, era, before, after):
    you = timeline(table, DOUBLE, era=era).seat(exosuits=before)
    you.play("warp:exosuit")
    assert you.exosuits == after and bool(table.happened(Wasted)) == (before == 5)


def test_an_anomaly_waits_for_both_tiles_and_a_retrieved_tile_frees_its_slot(table):
    timeline(table, COLLAPSING, VP, GRIM)
    you, rival = table.seat(paradoxes=2), table.seat(morale=4)
    rival.play("warp:uranium")
    you.play("warp:gold+titanium", "order:titanium+gold")
    assert you.has == "gold, titanium, vp" and rival.has == ""
    you.play("anomaly:lab_1", "retrieve:gold")
    assert you.has == "gold, titanium, vp" and you.warped == {1: "titanium"} and you.paradoxes == 0
    assert rival.has == "uranium, vp" and rival.morale == 4


def test_the_order_decides_which_slot_a_retrieval_frees(table):
    timeline(table, COLLAPSING, VP, GRIM)
    you, rival = table.seat(paradoxes=2), table.seat(morale=4)
    rival.play("warp:uranium+water")
    you.play("warp:gold+titanium", "order:gold+titanium", "anomaly:lab_1", "retrieve:gold")
    assert (rival.has, rival.paradoxes, rival.morale) == ("uranium, 2 water", 1, 3)


@pytest.mark.parametrize(
    ("slots", "paradoxes", "first_player"),
    [
        pytest.param((DOUBLE, DOUBLE), 0, 0, id="both double"),
        pytest.param((COLLAPSING, VP), 1, 0, id="no Anomaly"),
        pytest.param((STABLE, COLLAPSING), 2, 0, id="an Anomaly averted"),
        pytest.param((COLLAPSING, VP), 2, 1, id="nobody follows"),
    ],
)
def test_the_order_is_not_asked_where_it_changes_nothing(table, slots, paradoxes, first_player):
    you = timeline(table, *slots, first_player=first_player).seat(paradoxes=paradoxes)
    you.play("warp:gold+titanium")
    assert not you.offered("order") and you.warped == {1: "gold titanium"}
