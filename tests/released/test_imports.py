"""Every import that a release's manual showed still works, with the same arguments."""

from importlib import import_module
from inspect import signature

import pytest

import engine
from engine import events
from engine.agents import AGENTS
from tests.released.release import captured

# By module: each name, with its arguments if it is a function.
SHOWN = {
    "bot": {"create_bot": ""},
    "engine": {
        "MAX_RECORD_BYTES": None,
        "Event": None,
        "Game": "setup seed",
        "IllegalMove": None,
        "Luck": None,
        "Move": "seat key events snapshot",
        "Participant": "name username",
        "Preview": "pay gain events final",
        "Record": None,
        "Recorder": "setup seed",
        "Score": None,
        "ScriptedLuck": None,
        "Setup": "players paths side choose_evacuation endgame_draft fixed_paradox "
        "simultaneous_power_up tough_council modules components",
        "Unreadable": None,
        "View": None,
        "read_record": "data",
        "write_record": "record",
    },
    "engine.agents": {"AGENTS": None},
    "engine.agents.advice": {"advise": "view random count", "Advice": "keys worth reasons"},
    "engine.publishing": {"for_publication": "record finished"},
    "render.pictures": {
        "Picture": None,
        "draw_table": "view names events",
        "draw_player": "view names seat events",
        "draw_main_board": "view names events",
        "draw_timeline": "view names events",
        "draw_offer": "view names events",
        "draw_warp": "view names seat events",
        "draw_scores": "view names by_era",
        "draw_module": "key view names events",
        "draw_key": "",
        "draw_short_key": "",
        "draw_entry": "entry",
    },
}
EVENT_FIELDS = captured("events.json")


@pytest.mark.parametrize(
    ("module", "name"), [(module, name) for module, names in SHOWN.items() for name in names]
)
def test_a_name_is_where_it_was(module, name):
    found = getattr(import_module(module), name)
    if (arguments := SHOWN[module][name]) is not None:
        released, present = arguments.split(), signature(found).parameters
        assert set(released) <= set(present)
        in_order = [name for name, one in present.items() if one.kind is not one.KEYWORD_ONLY]
        assert in_order[: len(released)] == [name for name in released if name in in_order]


def test_the_engine_declares_its_public_names():
    assert set(SHOWN["engine"]) <= set(engine.__all__)


def test_the_agents_keep_their_names():
    assert {"random", "greedy", "easy", "normal", "hard"} <= set(AGENTS)


@pytest.mark.parametrize("name", EVENT_FIELDS)
def test_an_event_keeps_its_name_and_fields(name):
    assert set(EVENT_FIELDS[name]) <= set(getattr(events, name).__struct_fields__)
