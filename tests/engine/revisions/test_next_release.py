"""A later release that changes our numbers or a rule: a copy of the engine, edited and run."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from engine import Game, Setup
from engine.snapshot import RULES_REVISION
from tests.released.games import SETUPS
from tests.released.release import captured

ROOT = Path(__file__).parents[3]
NEXT = RULES_REVISION + 1
RECORDED = {name: SETUPS[name] for name in captured("records.json.gz")}

# By file: the text that the release replaces, and what it puts there.
NEW_NUMBERS = {
    "components/buildings.py": (
        "building(101, vp=4, action=worker(SetFocus(1)))",
        "building(101, vp=9, action=worker(SetFocus(3)))",
    ),
    "modules/pioneers/board.py": ("power_slots=(2, 1, 0, -1)", "power_slots=(7, 1, 0, -1)"),
    "modules/doomsday/experiments.py": ("\ndef experiment(", """
from msgspec.structs import replace
OLD = dict(EXPERIMENTS)
EXPERIMENTS |= {name: replace(card, vp=card.vp + 5) for name, card in OLD.items()}
def experiment("""),
}  # fmt: skip
# By file: what the release adds at its end.
THEIR_REVISIONS = {
    "revisions.py": f"""
from msgspec.structs import replace
from engine.components.buildings import BUILDINGS, SetFocus, worker
def short_range(box):
    box.buildings["101"] = replace(box.buildings["101"], action=worker(SetFocus(1)))
OLD = {{"building_vp": {{"power_plant": [4, *(b.vp for b in BUILDINGS[1:15])]}}}}
BASE_REVISIONS += (Revision(number={NEXT}, old_numbers=OLD, put_back=short_range),)
""",
    "modules/pioneers/__init__.py": f"""
OLD = Revision(number={NEXT + 1}, old_numbers={{"pioneers": {{"power_slots": [2, 1, 0, -1]}}}})
MODULE = replace(MODULE, revisions=(*MODULE.revisions, OLD))
""",
    "modules/doomsday/__init__.py": f"""
from msgspec.structs import replace
from engine.model.manifest import Revision
from engine.modules.doomsday.experiments import OLD
FEWER_VP = Revision(number={NEXT + 2}, put_back=lambda box: box.cards.update(OLD))
MODULE = replace(MODULE, revisions=(*MODULE.revisions, FEWER_VP))
""",
}
BREAKING_FIX = {
    "modules/guardians.py": f"""
from msgspec.structs import replace
from engine.model.manifest import Revision
MODULE = replace(MODULE, revisions=(*MODULE.revisions, Revision(number={NEXT}, breaks_replay=True)))
"""
}

CHANGED_PINS = """
from tests.engine.revisions import pins
old, now = pins.pinned(), pins.components()
answer = sorted({n for h in old if h in now for n in old[h] if old[h][n] != now[h].get(n)})
"""
CHECKED_RECORDS = """
from engine import read_record
from tests.released.release import captured
records = captured("records.json.gz")
answer = {name: read_record(text.encode()).replayable for name, text in records.items()}
"""
CHANGED_SAVES = """
from engine import Game
from tests.released.games import fingerprint
from tests.released.release import captured
answer = [
    number for number, old in enumerate(captured("saves.json.gz"))
    if fingerprint(Game.load(old["save"].encode(), old["seed"]), old["seed"]) != old["rest"]
]
"""


def release(folder, replaced=None, added=None):
    """Copies the engine with these edits. Returns a function that runs a script on the copy."""
    shutil.copytree(ROOT / "engine", folder / "engine", ignore=shutil.ignore_patterns("*.pyc"))
    for name, (old, new) in (replaced or {}).items():
        text = (folder / "engine" / name).read_text()
        assert old in text
        (folder / "engine" / name).write_text(text.replace(old, new))
    for name, ending in (added or {}).items():
        with (folder / "engine" / name).open("a") as file:
            file.write(ending)

    def answer_of(script):
        done = subprocess.run(
            [sys.executable, "-c", f"{script}\nimport json; print(json.dumps(answer))"],
            cwd=folder,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (folder, ROOT)))},
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout)

    return answer_of


@pytest.fixture(scope="module")
def careful(tmp_path_factory):
    return release(tmp_path_factory.mktemp("release"), NEW_NUMBERS, THEIR_REVISIONS)


def test_numbers_that_are_changed_without_a_revision_are_caught(tmp_path):
    careless = release(tmp_path, NEW_NUMBERS)
    caught = {"buildings.101", "numbers.pioneers.power_slots", "cards.hive_mind"}
    assert caught <= set(careless(CHANGED_PINS))
    assert careless(CHANGED_SAVES)


def test_with_revisions_every_released_save_and_record_is_unaffected(careful):
    assert careful(CHANGED_PINS) == []
    assert careful(CHANGED_SAVES) == []
    assert careful(CHECKED_RECORDS) == dict.fromkeys(RECORDED, True)


def test_a_new_game_gets_the_new_numbers_and_a_stored_one_keeps_the_old(careful):
    corrected = {"pioneers": {"adventure_die": [6] * 6}}
    stored = Game(Setup(players=2, modules=("pioneers",), components=corrected), 1).save()
    script = f"""
from engine import Game
stored = Game.load({stored!r}, 1)
new = Game.load(Game(stored.setup, 1).save(), 1)
answer = []
for game in (stored, stored.view(0).sample(1), new):
    plant, pioneers = game.position.box.buildings["101"], game.position.box.numbers["pioneers"]
    answer.append([
        game.revision, plant.vp, plant.action.effects[0].range,
        pioneers.power_slots[0], pioneers.adventure_die[0],
    ])
"""
    kept = [Game.load(stored, 1).revision, 4, 1, 2, 6]
    assert careful(script) == [kept, kept, [NEXT + 1, 9, 3, 7, 6]]


def test_a_fix_that_drops_one_modules_old_rule_leaves_all_other_records_checked(tmp_path):
    checked = release(tmp_path, added=BREAKING_FIX)(CHECKED_RECORDS)
    assert checked == {name: "guardians" not in setup.modules for name, setup in RECORDED.items()}


def test_a_game_that_no_revision_touches_is_stored_as_it_always_was():
    game = Game(Setup(players=2, modules=("guardians",)), 1)
    assert game.revision == 1
    assert b"revision" not in game.save()


@pytest.mark.parametrize("revision", [0, NEXT])
def test_a_game_cannot_begin_under_a_revision_that_there_is_not(revision):
    with pytest.raises(ValueError, match=f"there is no revision {revision};"):
        Game(Setup(players=2), 1, revision=revision)
