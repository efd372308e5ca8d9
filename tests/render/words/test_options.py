"""Options that hid part of their price, promised too much, or let a ruinous pass through."""

from types import SimpleNamespace

import pytest

from engine.model.state import Placement
from render.catalogue import LANGUAGES, speaking
from render.words.options.advice import steps_text
from render.words.options.prompts import prompt_for
from tests.engine.driver import Table

NO_DEBT = "No debt in reach that you can pay"
RICH = "9 titanium 9 uranium 9 gold 9 neutronium 9 water"


@pytest.fixture
def table():
    return Table()


def choice(you, key):
    return prompt_for(you.view).choice(key)


def filling(action):
    return tuple(Placement(f"{action}_{n}", "scientist", "tired", True) for n in (1, 2))


@pytest.mark.parametrize(
    ("active", "fate"), [("scientist", "Scientist dies"), ("scientist genius", "the Worker dies")]
)
def test_a_building_that_kills_says_so(table, active, fate):
    you = table.seat(builds=[415], active=active)
    assert choice(you, "place:415").terms == f"+2 Water, 2 VP · {fate}"


def only_a_superproject(table, tile="exocrawler", **holdings):
    table.lay(offer=[], superprojects={1: tile})
    usual = {"has": RICH, "active": "scientist", "breakthroughs": "square/society triangle/warfare"}
    return table.seat(**usual | holdings)


@pytest.mark.parametrize(("space", "water"), [("construct_1", ""), ("council_right", "1 Water, ")])
def test_the_only_affordable_superproject_is_named_with_its_whole_price(table, space, water):
    you = only_a_superproject(table)
    if space == "council_right":
        table.rival(busy=filling("construct"))
    found = choice(you, f"place:{space}")
    assert found.terms == f"pay 3 Titanium, 2 Uranium, {water}Society Square, Warfare Triangle"
    assert found.detail.startswith("Scientist: ")
    assert found.detail.endswith("Exocrawler (6 VP). Free Action: place a Worker on the Main board")


def test_it_is_named_too_when_the_worker_is_still_to_be_chosen(table):
    you = only_a_superproject(table, active="scientist engineer")
    found = choice(you, "place:construct_1")
    assert found.terms == "pay 3 Titanium, 2 Uranium, Society Square, Warfare Triangle"
    assert "Exocrawler" in found.detail and "an Engineer saves 1 Titanium" in found.detail


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_longest_price_survives_a_menus_cut(table, language):
    you = only_a_superproject(table, "neutronium_research_center", tired="scientist")
    table.rival(busy=filling("construct"))
    with speaking(language):
        found = choice(you, "place:council_right")
    assert len(found.marked(found.label)) <= 100


def test_a_payment_names_the_worker_and_breakthroughs_that_go_with_it(table):
    table.lay(era=5, offer=[], superprojects={5: "tectonic_drill"})
    table.lay(capital_tiles={"construct_1": "construct_tug_discount"})
    you = table.seat(has=RICH, active="scientist", tired="engineer", breakthroughs="square/warfare")
    assert choice(you, "place:construct_1").terms == (
        "pay 2 Titanium, Warfare Square + (1 Gold or 1 Titanium) · lose 1 Engineer"
    )
    you.play("place:construct_1")
    assert choice(you, "pay:3titanium").terms == "pay Warfare Square · lose 1 Engineer"


@pytest.mark.parametrize(
    ("active", "detail"),
    [
        ("engineer", "Engineer: Recruit Scientist or Engineer"),
        ("engineer administrator", "Recruit Scientist, Engineer or Genius"),
    ],
)
def test_recruit_lists_only_whom_it_can_take(table, active, detail):
    you = table.lay(recruit_pool="scientist engineer genius").seat(active=active)
    assert choice(you, "place:recruit_1").detail == detail


def test_the_council_lists_only_what_it_can_copy(table):
    you = table.seat(active="scientist", has="2 water")
    table.rival(busy=filling("construct") + filling("research"))
    assert choice(you, "place:council_left").detail.endswith("You may copy Research")


@pytest.mark.parametrize("active", ["scientist", "scientist genius"])
@pytest.mark.parametrize(
    ("key", "holdings", "caution"),
    [
        ("place:101", {"builds": [101]}, "Nothing to repay"),
        ("place:101", {"builds": [101], "warped": {1: "gold"}}, NO_DEBT),
        ("place:102", {"builds": [102], "warped": {2: "engineer"}}, NO_DEBT),
        ("place:113", {"builds": [113]}, "Nothing to repay"),
        ("place:114", {"builds": [114], "warped": {2: "gold"}}, "You can repay only one tile"),
        ("place:403", {"builds": [403], "exosuits": 6}, "No free slot for the Exosuit"),
        ("place:404", {"builds": [404]}, "No Paradox to remove"),
        ("place:407", {"builds": [407]}, "No Warp tile to take back"),
        ("place:408", {"builds": [408]}, "Nobody is Tired"),
        ("free:414", {"builds": [414], "paradoxes": 2}, "Brings an Anomaly"),
        ("free:force_workers", {}, "Nobody is Tired"),
    ],
)
def test_what_comes_to_less_than_its_card_says_so(table, active, key, holdings, caution):
    you = table.lay(era=3).seat(has=f"{RICH} core", active=active, **holdings)
    found = choice(you, key)
    assert found.detail.startswith(f"⚠️ {caution}")
    assert "Exosuit" not in found.terms


def test_a_power_plant_names_what_it_can_repay(table):
    warped = {1: "uranium", 2: "gold neutronium"}
    you = table.lay(era=3).seat(builds=[101], active="engineer", has="gold uranium", warped=warped)
    assert choice(you, "place:101").detail == "Engineer: Repay Gold; Focus on Era 2"


EVACUEE = {"path": "dominance", "evacuation": "industrial_revolution", "builds": [201, 202, 203]}
UNITY = {"path": "dominance", "evacuation": "power_of_unity"}


@pytest.mark.parametrize(
    ("holdings", "reason"),
    [
        (EVACUEE | {"active": "genius"}, "You can evacuate now, for 5 VP."),
        (
            EVACUEE | {"tired": "genius"},
            "You can still evacuate for 5 VP. First use Force Workers.",
        ),
        (
            UNITY | {"active": "genius", "tired": "engineer", "morale": 6, "has": "7 water"},
            "You can still evacuate for 5 VP. First use Supply.",
        ),
        (
            EVACUEE
            | {"builds": [201, 202, 203, "uranium_cores"], "tired": "genius", "exosuits": 0},
            "You can still evacuate for 5 VP. First use Uranium Cores, then Force Workers.",
        ),
        ({"active": "genius"}, "You still have 1 Worker and 2 Exosuits ready."),
        (
            {"active": "genius", "exosuits": 0, "builds": [101, 413]},
            "You still have 1 Worker ready, and can use Lab 413.",
        ),
    ],
)
def test_a_ruinous_pass_asks_first(table, holdings, reason):
    you = table.lay(era=7).seat(**holdings)
    ending = "This is the last Era, so passing ends your game."
    assert choice(you, "pass").warning == f"{reason} {ending}"


@pytest.mark.parametrize(
    "holdings",
    [
        EVACUEE | {"tired": "genius", "exosuits": 0},
        EVACUEE | {"tired": "genius", "used_free_actions": ("force_workers",)},
        UNITY | {"tired": "genius", "morale": 7},
        {"active": "genius", "exosuits": 0, "builds": [101]},
    ],
    ids=["no Exosuit", "nobody to wake", "forcing loses the condition", "nothing to repay"],
)
def test_a_pass_that_gives_up_nothing_does_not_ask(table, holdings):
    assert choice(table.lay(era=7).seat(**holdings), "pass").warning == ""


def test_passing_mentions_a_gift_that_is_left(table):
    found = choice(table.seat(builds=[303, 414]), "pass")
    assert (found.detail, found.warning) == ("⚠️ Still unused: Life Support 303", "")


def hint(you, *keys):
    return steps_text(you.view, SimpleNamespace(keys=keys))


def test_a_hint_through_the_council_has_each_price_once(table):
    you = table.seat(active="engineer scientist", has="2 water")
    table.rival(busy=filling("recruit"))
    keys = "place:council_left", "worker:engineer", "copy:recruit", "recruit:engineer"
    assert hint(you, *keys) == (
        "World Council left ▸ Engineer · pay 2 Water ▸ Recruit ▸ Engineer · +1 Core"
    )


def test_a_hint_names_a_building_that_no_step_chooses(table):
    you = table.lay(offer=[303]).seat(active="scientist", has="2 titanium")
    assert hint(you, "place:construct_1") == (
        "🎲 Construct #1 · pay 2 Titanium ▸ Life Support 303 (Free Action: +2 Water)"
    )
