"""Enlisting, powering and sending out Guardians, in words."""

import pytest

from engine.model.state import Placement
from render.words.modules import module_lines
from render.words.options.prompts import prompt_for
from render.words.story import tell
from tests.engine.driver import Table
from tests.engine.modules.test_guardians import COSTS, with_guardians

PLAYERS = ["Ann", "Bob", "Cy"]


@pytest.fixture
def table():
    return Table().lay(
        players=3, modules=("guardians",), components={"guardians": {"costs": COSTS}}
    )


def test_enlisting_shows_the_whole_price_and_is_told(table):
    you = table.seat(active="engineer", tired="scientist", has="2 water gold")
    you.play("place:council_left")
    labels = [choice.label for choice in prompt_for(you.view).choices]
    assert labels == ["Enlist Guardian 1 · 1 Gold, 1 Scientist", "Enlist none"]
    you.play("enlist:guardian_1")
    assert tell(table.events, PLAYERS)[0].endswith(
        "enlists Guardian 1 · pays 1 Gold · loses 1 Scientist"
    )
    board = module_lines("guardians", you.view, PLAYERS)
    assert board[:2] == [
        "Guardian 1: enlisted by Ann. Its space is open.",
        "Guardian 2: enlist it for 1 Engineer, 2 Water.",
    ]


@pytest.mark.parametrize(
    ("holdings", "can_enlist"),
    [
        ({"has": "4 water", "active": "administrator", "tired": "engineer"}, True),
        ({"has": "3 water", "active": "administrator", "tired": "engineer"}, False),
        ({"has": "2 water gold", "active": "scientist"}, False),
        ({"has": "2 water gold", "active": "2 scientist"}, True),
    ],
    ids=["enough", "the space takes the Water", "the Worker is the one sent", "one to spare"],
)
def test_the_council_promises_a_guardian_only_if_one_will_be_offered(table, holdings, can_enlist):
    you = table.seat(**holdings)
    detail = prompt_for(you.view).choice("place:council_left").detail
    assert ("you may enlist" in detail) == can_enlist
    you.play("place:council_left")
    assert any(key.startswith("enlist:") for key in you.options) == can_enlist


def test_enlisting_first_warns_that_the_copy_is_forgone(table):
    you = table.seat(active="scientist", tired="scientist", has="water gold")
    table.rival(busy=tuple(Placement(f"research_{n}", "scientist", "tired", True) for n in (1, 2)))
    you.play("place:council_right")
    prompt = prompt_for(you.view)
    assert prompt.choice("copy:research").label == "Research · then you may enlist"
    assert prompt.choice("enlist:guardian_1").detail.startswith("You then copy no Action")


def test_power_up_counts_the_guardians_among_the_exosuits(table):
    you = table.lay(phase="power_up").seat(**with_guardians(1, 2, powered=0))
    names = [choice.name for choice in prompt_for(you.view).choices]
    assert names[1:] == [
        "1 Exosuit (1 Guardian)",
        "2 Exosuits (2 Guardians)",
        "3 Exosuits (2 Guardians)",
    ]


def test_passing_with_a_guardian_ready_asks_first_and_its_turn_is_told(table):
    you = table.seat(**with_guardians(1))
    assert prompt_for(you.view).choice("pass").warning.startswith("You still have 1 Guardian ready")
    you.play("place:purify")
    assert tell(table.events, PLAYERS)[0] == "Ann sends a Guardian to Purify Water · gains 4 Water"
