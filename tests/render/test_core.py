"""The core of render is handed its modules, and names none of them."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest

import render
from render.pictures.parts.hooks import PICTURES
from render.words.hooks import WORDS
from render.words.reference import topics

ROOT = Path(render.__file__).parent
CORE = [
    path for path in sorted(ROOT.rglob("*.py")) if "modules" not in path.relative_to(ROOT).parts
]
# The rules' own wording of the Impact, which is one message in every language.
EXCUSED = "unless Doomsday moves it"
# Also the base game's: the key of a Power up option, and the Warp tiles' row of the score sheet.
SHARED_IDS = {"power", "warp_tiles"}


def test_the_core_names_no_module_and_none_of_their_things():
    names = [key.replace("-", "[-_ ]") for words in WORDS for key in words.lobby]
    named = re.compile("|".join([*names, "guardian", "experiment", "adventure"]), re.IGNORECASE)
    ids = {key for words in WORDS for key in (*words.names, *words.counted)}
    ids |= {key for pictures in PICTURES for key in pictures.glyphs}
    ids |= {topic.key for topic in topics().values() if topic.module}
    found = []
    for path in CORE:
        source = path.read_text(encoding="utf-8").replace(EXCUSED, "")
        found += [(path.name, word) for word in named.findall(source)]
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Constant) and node.value in ids - SHARED_IDS:
                found.append((path.name, node.value))
            if isinstance(node, ast.ImportFrom) and ".modules." in node.module:
                found.append((path.name, node.module))
    assert len(CORE) > 80
    assert found == []


def printed_by(program):
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT.parent, capture_output=True, text=True
    )
    assert done.stderr == ""
    return done.stdout.strip()


@pytest.mark.parametrize(
    "first", ["render.words.names", "render.words.modules.pioneers.odds", "render.words.hooks"]
)
def test_the_words_are_whole_whichever_part_is_imported_first_and_need_no_pillow(first):
    program = f"""
import sys, {first}
print([words.key for words in sys.modules["render.words.hooks"].WORDS], "PIL" in sys.modules)
"""
    assert printed_by(program) == f"{[words.key for words in WORDS]} False"


@pytest.mark.parametrize(
    "first", ["render.pictures.kit.icons", "render.pictures.modules.guardians"]
)
def test_the_pictures_are_whole_whichever_part_is_imported_first(first):
    program = f"""
import sys, {first}
icons = sys.modules["render.pictures.kit.icons"]
print([each.key for each in sys.modules["render.pictures.parts.hooks"].PICTURES])
print(icons.icon("chronobot", 20).height)
"""
    assert printed_by(program) == f"{[pictures.key for pictures in PICTURES]}\n20"


def test_the_command_line_starts_without_pillow():
    assert printed_by("import sys, bot.cli; print('PIL' in sys.modules)") == "False"
