"""The Alternate Timeline's slots in words."""

import pytest

from render.words.modules import module_lines
from render.words.options.prompts import prompt_for
from render.words.story import tell
from tests.engine.driver import Table
from tests.engine.modules.test_alternate_timeline import COLLAPSING, DOUBLE, GRIM, VP, timeline

PLAYERS = ["Ann", "Bob"]


@pytest.fixture
def table():
    return Table()


def test_the_warp_question_lists_the_slots_within_reach(table):
    timeline(table, "blank", VP, GRIM)
    first, second = table.seat(), table.seat()
    assert prompt_for(first.view).notes[1:] == ["• Slot 2, Glorious Future: gain 1 VP."]
    assert prompt_for(second.view).notes == [
        "You place after 1 player, so your tiles could land on slots 1 to 4. Any other is blank.",
        "• Slot 2, Glorious Future: gain 1 VP.",
        "• Slot 3, Grim Message: lose 1 Morale.",
    ]


@pytest.mark.parametrize(
    ("pick", "exosuits", "labels"),
    [
        ("exosuit+water", 4, {"Double Exosuit · +1 Exosuit", "Double Water · +2 Water"}),
        ("exosuit+gold", 5, {"Double Exosuit · no room for a second", "Double Gold · +1 Gold"}),
        (
            "engineer+water",
            0,
            {
                "Double Engineer · pay 1 Water · a second one for 1 Water",
                "Double Water · pay 1 Water · +2 Water",
            },
        ),
    ],
)
def test_ordering_two_tiles_says_what_is_doubled(table, pick, exosuits, labels):
    you = timeline(table, "blank", DOUBLE).seat(exosuits=exosuits)
    you.play(f"warp:{pick}")
    assert {choice.label for choice in prompt_for(you.view).choices} == labels


def test_ordering_them_before_an_anomaly_promises_no_double(table):
    you = timeline(table, COLLAPSING, VP).seat(paradoxes=2)
    you.play("warp:gold+titanium")
    prompt = prompt_for(you.view)
    assert prompt.question == "Which of your tiles do you place first?"
    choice = prompt.choice("order:gold+titanium")
    assert choice.label == "Gold first · +1 VP, 1 Paradox"
    assert (
        choice.detail
        == "⚠️ Brings an Anomaly · Gold on Collapsing Time Rift · Titanium on Glorious Future"
    )


def test_a_slot_is_told_with_what_it_really_did(table):
    you = timeline(table, VP, GRIM).seat(morale=1)
    you.play("warp:gold+titanium")
    assert tell(table.events, PLAYERS)[0] == (
        "Ann warps in Titanium and Gold · lands Titanium on Glorious Future · gains 1 VP"
        " · lands Gold on Grim Message"
    )


def test_whoever_chooses_in_mid_warp_is_shown_the_picks_still_to_land(table):
    timeline(table, DOUBLE)
    first, second = table.seat(), table.seat(path="progress")
    second.play("warp:neutronium+water")
    assert "Still" not in " ".join(prompt_for(first.view).notes)
    first.play("warp:gold+titanium")
    tiles = "Neutronium and 2 Water"
    assert prompt_for(first.view).notes[-1] == f"Still to be placed by Progress: {tiles}."
    board = module_lines("alternate-timeline", table.game.view(), PLAYERS)
    assert f"Still to be placed by Bob: {tiles}." in board
