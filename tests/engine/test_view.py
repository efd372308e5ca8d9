"""What a view says about closed spaces, and about an option before it is taken."""

from typing import get_args

import pytest

from engine import IllegalMove
from engine.events import Built, Passed, Placed
from engine.model.terms import Obstacle
from tests.engine.driver import Pile

ALL_BREAKTHROUGHS = " ".join(
    f"{shape}/{icon}"
    for shape in ("circle", "triangle", "square")
    for icon in ("time_travel", "warfare", "genetics", "technology", "society")
    for _ in range(3)
)
APEX = {"evacuation": "apex_of_humanity"}
PIONEERS = {"modules": ("pioneers",)}
UPGRADED = PIONEERS | {"module_state": {"pioneers": {"upgrades": ((0, 1, 2, 3), ())}}}


def experiment(card):
    return {"modules": ("doomsday",), "module_state": {"doomsday": {"experiments": (card,)}}}


# Reason: the table, the player, the moves so far, and the option that is then closed.
CLOSED = {
    "no_worker": ({}, {"active": ""}, "", "place:purify"),
    "no_exosuit": ({}, {"exosuits": 0}, "", "place:purify"),
    "wrong_worker": ({}, {}, "", "place:research_1"),
    "occupied": ({}, {}, "place:mine_gold mine:gold", "place:mine_gold"),
    "collapsed": ({"era": 6, "collapsed": ["recruit_1"]}, {}, "", "place:recruit_1"),
    "used": ({}, {}, "free:force_workers", "free:force_workers"),
    "cannot_pay": ({}, {}, "", "place:recruit_2"),
    "nothing_to_build": ({}, {}, "", "place:construct_1"),
    "nobody_to_recruit": ({"recruit_pool": ""}, {}, "", "place:recruit_1"),
    "sold_out": (
        {},
        {"active": "genius", "breakthroughs": ALL_BREAKTHROUGHS},
        "",
        "place:research_1",
    ),
    "nothing_to_copy": ({}, {"has": "water"}, "", "place:council_right"),
    "nowhere_to_place": ({}, {"leader": "haulani"}, "", "free:haulani"),
    "no_past": ({}, {"builds": [101]}, "", "place:101"),
    "before_impact": ({}, {}, "", "place:evacuation"),
    "evacuated": ({"era": 5}, {"has": "8 water"} | APEX, "place:evacuation", "place:evacuation"),
    "condition_unmet": ({"era": 5}, APEX, "", "place:evacuation"),
    "no_drone": (
        {"modules": ("guardians",)},
        {"cards": ("guardian_1",), "drones_owned": 1, "has": "water"},
        "",
        "place:guardian_1",
    ),
    "no_card": (experiment(None), {}, "", "place:experiment"),
    "card_condition_unmet": (experiment("ai_research"), {"has": "gold"}, "", "place:experiment"),
    "no_slot": (UPGRADED, {"has": "titanium"}, "", "place:power_upgrade"),
    "no_new_shape": (
        PIONEERS,
        {
            "active": "scientist",
            "has": "2 water",
            "breakthroughs": "circle/society",
            "installed": ("circle/warfare",),
        },
        "",
        "place:sensor_upgrade",
    ),
}


@pytest.mark.parametrize("reason", get_args(Obstacle))
def test_a_closed_option_has_its_reason_and_is_never_also_offered(table, reason):
    layout, holdings, moves, key = CLOSED[reason]
    you = table.lay(**layout).seat(**{"active": "2 engineer"} | holdings)
    you.play(*moves.split())
    assert you.closed[key] == reason
    assert not you.closed.keys() & set(you.options)


def test_the_reason_is_that_of_a_worker_who_could_go_there(table):
    you = table.seat(active="scientist administrator")
    assert you.closed["place:construct_1"] == "nothing_to_build"


def test_a_waiting_player_can_see_what_is_closed_to_them(table):
    table.seat(active="scientist")
    waiting = table.seat(active="engineer")
    assert waiting.closed["place:research_1"] == "wrong_worker"
    assert "place:purify" not in waiting.closed


def test_nothing_is_closed_outside_the_action_rounds_or_to_an_onlooker(table):
    you = table.lay(phase="warp").seat()
    assert you.closed == {}
    you.play("warp:none")
    assert you.closed and table.game.view().closed() == {}


@pytest.mark.parametrize(
    ("moves", "key", "pay", "gain", "final"),
    [
        ("", "place:purify", "", "4 water", False),
        ("", "place:208", "gold water", "neutronium vp", False),
        ("", "place:supply", "5 water", "morale", False),
        ("", "free:force_workers", "morale", "", False),
        ("", "place:research_2", "water", "", False),
        ("place:research_1", "set:circle", "", "", True),
        ("place:recruit_1", "recruit:engineer", "", "engineer core", False),
        ("place:trade", "trade:3water>core", "3 water", "core", False),
        ("place:construct_1", "construct:315", "titanium", "8 water", False),
        ("place:construct_1", "construct:305", "titanium", "", True),
        ("", "pass", "", "", False),
    ],
)
def test_a_preview_gives_price_yield_and_whether_it_can_be_taken_back(
    table, moves, key, pay, gain, final
):
    you = table.lay(offer=[305, 315]).seat(
        builds=[208], active="genius", has="5 water gold titanium"
    )
    table.seat()
    you.play(*moves.split())
    view, before = you.view, table.game.save()
    preview = view.preview(key)
    assert Pile(preview.pay) == pay and Pile(preview.gain) == gain and preview.final == final
    assert table.game.save() == before and view.preview(key) == preview


def test_a_preview_lists_the_events_of_choices_that_make_themselves(table):
    you = table.lay(offer=[305]).seat(active="scientist", has="2 titanium")
    events = you.view.preview("place:construct_1").events
    assert events[0] == Placed(0, "construct_1", "scientist")
    assert [event.tile for event in events if isinstance(event, Built)] == ["305"]


def test_the_last_pass_is_final_and_its_preview_stops_at_the_end_of_the_turn(table):
    other, you = table.seat(), table.seat(leader="samira")
    other.play("pass")
    preview = you.view.preview("pass")
    assert preview.final and preview.events == (Passed(1),) and preview.gain == ()


def test_a_preview_of_power_up_gives_the_cores_and_the_water(table):
    you = table.lay(phase="power_up").seat(has="core")
    preview = you.view.preview("power:4")
    assert Pile(preview.pay) == "core" and Pile(preview.gain) == "2 water"


def test_only_the_last_warp_pick_is_final_and_its_preview_shows_no_one_elses(table):
    other, you = table.lay(phase="warp").seat(), table.seat()
    assert not you.view.preview("warp:gold").final
    other.play("warp:water")
    preview = you.view.preview("warp:gold")
    assert preview.final and preview.events == ()


def test_only_a_listed_option_can_be_previewed(table):
    you, other = table.seat(), table.seat()
    for view, key in [
        (you.view, "place:purify"),
        (other.view, "pass"),
        (table.game.view(), "pass"),
    ]:
        with pytest.raises(IllegalMove):
            view.preview(key)
