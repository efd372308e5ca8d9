"""Whole games, played by an independent implementation, come out the same in ours."""

import json
import os
from collections.abc import Callable
from pathlib import Path

import pytest

from tests.engine.recorded.record import SETUP, Json, Mismatch, Record, merge_patch
from tests.engine.recorded.replay import replay

DEFAULT_FOLDER = Path(__file__).resolve().parents[3] / "shared" / "recorded-games"
FILES = sorted(Path(os.environ.get("ANACHRONY_RECORDED_GAMES") or DEFAULT_FOLDER).glob("*.json"))

needs_records = pytest.mark.skipif(not FILES, reason="no games in ANACHRONY_RECORDED_GAMES")


@needs_records
@pytest.mark.parametrize("file", FILES, ids=[file.stem for file in FILES])
def test_a_recorded_game_replays(file: Path) -> None:
    record = Record(file.name, json.loads(file.read_bytes()))
    assert replay(record) == len(record.steps)


def test_a_merge_patch_merges_objects_deletes_nulls_and_replaces_lists() -> None:
    state = {"warp": {"gold": 1, "water": 2}, "lab": [401, 402, None]}
    patched = merge_patch(state, {"warp": {"gold": None, "exosuit": 3}, "lab": [None, 402, None]})
    assert patched == {"warp": {"water": 2, "exosuit": 3}, "lab": [None, 402, None]}
    assert state == {"warp": {"gold": 1, "water": 2}, "lab": [401, 402, None]}


# The replay searches, so it must be shown not to find its way around a wrong record.


def game_with(wanted: Callable[[Json], object]) -> tuple[Json, int]:
    """The first game that has such a step, and the step's number."""
    for file in FILES:
        game = json.loads(file.read_bytes())
        for index, step in enumerate(game["steps"]):
            if wanted(step):
                return game, index
    pytest.skip("no recorded game has such a step")


def assert_caught(game: Json, step: int, naming: str) -> None:
    with pytest.raises(Mismatch) as caught:
        replay(Record("tampered.json", game))
    assert str(caught.value).startswith(f"tampered.json, step {step} ")
    assert naming in str(caught.value)


def choices(step: Json, name: str) -> list[Json]:
    return [choice for choice in step.get("move", {}).get("choices", ()) if name in choice]


@pytest.mark.parametrize(
    "phase", ["preparation", "paradox", "power_up", "warp", "action", "clean_up", "untangle"]
)
def test_a_wrong_state_is_caught_at_its_own_step(phase: str) -> None:
    game, index = game_with(lambda step: step["phase"] == phase)
    seats = game["steps"][index].setdefault("after", {}).setdefault("seats", {})
    seats.setdefault("1", {})["water"] = 99
    assert_caught(game, index, "state.seats.1.water: recorded 99")


def test_a_wrong_setup_is_caught() -> None:
    game, _ = game_with(lambda step: True)
    game["setup"]["state"]["seats"]["0"]["core"] += 1
    assert_caught(game, SETUP, "state.seats.0.core")


def test_a_wrong_full_state_is_caught() -> None:
    game, index = game_with(lambda step: "state" in step)
    game["steps"][index]["state"]["seats"]["0"]["tired"]["genius"] += 1
    assert_caught(game, index, "full state.seats.0.tired.genius")


@pytest.mark.parametrize(
    ("space", "workers"),
    [("purify", None), ("research_1", "SEA"), ("evacuation", "S"), ("force_workers", None)],
)
def test_a_wrong_list_of_placements_is_caught(space: str, workers: str | None) -> None:
    game, index = game_with(lambda step: step["era"] == 1 and "purify" in step.get("legal", ()))
    step = game["steps"][index]
    step["legal"] = merge_patch(step["legal"], {space: workers})
    step["legal_unknown"] = [other for other in step.get("legal_unknown", ()) if other != space]
    assert_caught(game, index, f"legal.{space}")


def test_a_turn_by_the_wrong_seat_is_caught() -> None:
    game, index = game_with(lambda step: step["phase"] == "action" and step["seat"] == 0)
    game["steps"][index]["seat"] = 1
    assert_caught(game, index, "waits for seats (0,)")


def test_a_choice_that_does_not_lead_to_the_recorded_state_is_caught() -> None:
    game, index = game_with(lambda step: choices(step, "give"))
    trade = choices(game["steps"][index], "give")[0]
    trade["get"] = {"neutronium": 5}
    assert_caught(game, index, "recorded move")


def test_a_roll_that_we_do_not_make_is_caught() -> None:
    game, index = game_with(lambda step: step["phase"] == "action" and "chance" not in step)
    game["steps"][index]["chance"] = [{"icon_die": "society"}]
    assert_caught(game, index, "unused_chance")


def test_a_roll_that_the_record_lacks_is_caught() -> None:
    game, index = game_with(lambda step: step["phase"] == "paradox" and "chance" in step)
    game["steps"][index]["chance"].pop()
    assert_caught(game, index, "we need paradox_die")


def test_the_chameleons_target_is_never_guessed() -> None:
    game, index = game_with(lambda step: step.get("move", {}).get("space") == "quantum_chameleon")
    # A passive, and so never a target.
    choices(game["steps"][index], "copy")[0]["copy"] = 401
    assert_caught(game, index, "cop")


@pytest.mark.parametrize("category", ["buildings", "morale", "endgame_cards", "total"])
def test_a_wrong_score_is_caught(category: str) -> None:
    game, _ = game_with(lambda step: True)
    game["final"][1][category] += 1
    assert_caught(game, len(game["steps"]), f"final.1.{category}")


def test_a_record_that_is_cut_short_is_caught() -> None:
    game, index = game_with(lambda step: step["phase"] == "action")
    del game["steps"][index:]
    assert_caught(game, index, "our game is in era 1, phase action")


def test_a_record_that_goes_on_after_the_end_is_caught() -> None:
    game, index = game_with(lambda step: step["phase"] == "untangle")
    game["steps"].append(game["steps"][0])
    assert_caught(game, index + 1, "our game is over")
