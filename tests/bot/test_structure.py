"""Rules on how the source is laid out that import-linter cannot hold."""

import ast
import re
from collections import Counter
from pathlib import Path

import pytest

from bot.screens.kit.verbs import VERBS, Verb
from bot.store.rows import SeatClocks
from engine.modules import MODULES

ROOT = Path(__file__).parents[2]
SOURCES = {
    path.relative_to(ROOT).as_posix(): path.read_text(encoding="utf-8")
    for package in ("bot", "engine", "render")
    for path in sorted((ROOT / package).rglob("*.py"))
}
BOT = {name: source for name, source in SOURCES.items() if name.startswith("bot/")}


@pytest.fixture(scope="module")
def nodes():
    """Every node of the bot's source, with the name of its file."""
    return [(name, node) for name, source in BOT.items() for node in ast.walk(ast.parse(source))]


def test_the_bot_names_no_module_and_no_automaton():
    any_name = re.compile("|".join(name.replace("-", ".") for name in MODULES), re.IGNORECASE)
    assert [name for name, source in BOT.items() if any_name.search(source)] == []


def test_no_folder_has_much_more_than_fifteen_files():
    files = Counter(name.rpartition("/")[0] for name in SOURCES if "__init__" not in name)
    assert {folder: count for folder, count in files.items() if count > 16} == {}


def test_every_file_says_what_it_is():
    assert [name for name, source in SOURCES.items() if not source.startswith('"""')] == []


def test_every_verb_has_one_handler():
    for verb in VERBS.values():
        handlers = (verb.handle_press, verb.make_form, verb.handle_form)
        assert sum(handler is not None for handler in handlers) == 1, verb.name


def test_every_verb_that_is_found_by_name_is_declared(nodes):
    named = {
        (node.func.id, argument.value)
        for _name, node in nodes
        if isinstance(node, ast.Call) and getattr(node.func, "id", "") in ("links", "verb_named")
        for argument in node.args
        if isinstance(argument, ast.Constant)
    }
    assert ("links", "play") in named
    assert [name for _function, name in named if name not in VERBS] == []
    assert [name for function, name in named if function == "links" and not VERBS[name].label] == []


def test_only_their_two_owners_write_a_seats_clocks(nodes):
    writers = {
        name
        for name, node in nodes
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if node.attr in ("clocks", *SeatClocks.__struct_fields__)
    }
    assert writers == {"bot/tables/play/reminders.py", "bot/tables/play/silence.py"}


@pytest.mark.parametrize("name", ["play", "top10", "Play", ""])
def test_a_verb_that_could_not_be_pressed_cannot_be_declared(name):
    with pytest.raises(ValueError, match="verb"):
        Verb(name)
