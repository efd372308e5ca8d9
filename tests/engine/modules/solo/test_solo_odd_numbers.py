"""However odd a host's accepted numbers are, a solo game ends and its record checks."""

from random import Random

import pytest

from engine import Participant, Recorder, Setup, read_record, write_record
from engine.sections import corrections_in
from tests.engine.modules.solo.solo_table import CHRONOSSUS, REVISED, modules_of
from tests.released.games import next_move

MOST_EVENTS = 5000


def loops(action, following):
    """Sixteen steps with one Action, each leading to `following(id)`."""
    steps = [{"id": n, "action": action, "next": following(n)} for n in range(1, 17)]
    return {"positions": [step | {"token": step["id"] + 1} for step in steps[:4]] + steps[4:]}


def routes(*steps):
    return {"routes": [{"token": token, "steps": list(steps)} for token in (2, 3, 4, 5)]}


def tiles(**side):
    ids = ("c01", "c02", "c03", "c07", "c08", "c09", "c10", "c11")
    return {"tiles": {tile: {"a": side, "b": side} for tile in ids}}


ODD_CHRONOBOT = {
    "all tokens reboot on one step": loops("reboot", lambda n: 1),
    "a loop of reboots": loops("reboot", lambda n: n % 16 + 1),
    "nothing needs an exosuit": loops("time_travel", lambda n: n) | {"fewest_actions": 30},
    "no exosuits": {"exosuits_before_impact": 0, "exosuits_after_impact": 0},
    "one face and a short track": {"die": [3] * 6, "time_travel_vp": [0, 0], "set_vp": 0},
}
ODD_CHRONOSSUS = {
    "nothing needs an exosuit": routes("time_travel", "remove_anomaly"),
    "only leaps": routes("slot_1", "slot_2") | tiles(action="nothing", autoleap=True),
    "adventures that leap": routes("slot_1", "mine") | tiles(action="adventure", autoleap=True),
    "only adventures": routes("slot_1", "slot_3") | tiles(action="adventure", autoleap=False),
    "only experiments": routes("slot_2", "slot_3") | tiles(action="experiment_2", autoleap=False),
    "only guardians": routes("slot_1", "research") | tiles(action="acquire_guardian", cores=30),
    "an empty bag": {"energy_pool": {"charged": 0, "exhausted": 0, "least_before_impact": 0}},
    "all drawn at once": {"energy_pool": {"drawn": 30, "most_before_impact": 1}},
    "no objectives": {"objectives": [], "doubtful_objectives": []},
    "no upgrade slots": {"upgrade_board": {"slot_power": {}, "harder_deck_from": 0}},
}
WITH_CHRONOSSUS = ((), ("doomsday",), ("pioneers", "guardians", "alternate-timeline"))


def assert_it_ends(modules, numbers):
    # More Warp tiles than an Era has slots.
    components = corrections_in({"dice": {"paradox": [0, 1, 3, 3, 3, 3]}} | numbers)
    recorder, random = (
        Recorder(Setup(players=2, modules=modules, components=components), 1),
        Random(1),
    )
    events = 0
    while not recorder.game.over:
        events += len(recorder.apply(*next_move(recorder.game, random)))
        assert events < MOST_EVENTS
    record = read_record(write_record(recorder.record([Participant("It"), Participant("Ann")])))
    assert record.view_after(len(record.moves)).scores() == recorder.game.scores()


@pytest.mark.parametrize("name", ODD_CHRONOBOT)
def test_against_the_revised_chronobot(name):
    modules = modules_of(REVISED, "no-reboot last-turn")
    assert_it_ends(modules, {"chronobot_revised": ODD_CHRONOBOT[name]})


@pytest.mark.parametrize("also", WITH_CHRONOSSUS, ids="+".join)
@pytest.mark.parametrize("name", ODD_CHRONOSSUS)
def test_against_the_chronossus(name, also):
    modules = modules_of(CHRONOSSUS, "free-exosuit cores-score", also)
    assert_it_ends(modules, {"chronossus": ODD_CHRONOSSUS[name]})
