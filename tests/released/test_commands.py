"""A release's slash commands can still be typed as they were."""

import pytest

from bot import create_bot
from tests.released.release import captured

SUBCOMMAND = 1
# What decides whether Discord accepts what was typed.
ARGUMENT_FIELDS = ("name", "type", "required", "autocomplete", "min_value", "max_value")


def by_full_name(commands, group=""):
    found = {}
    for command in commands:
        name, options = f"{group} {command['name']}".strip(), command.get("options", [])
        if any(option["type"] == SUBCOMMAND for option in options):
            found |= by_full_name(options, name)
        else:
            found[name] = options
    return found


RELEASED = by_full_name(captured("commands.json"))


@pytest.fixture
def present(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    tree = create_bot().tree
    return by_full_name(command.to_dict(tree) for command in tree.get_commands())


def values_of(argument):
    return {choice["value"] for choice in argument.get("choices", [])}


@pytest.mark.parametrize("name", RELEASED)
def test_a_command_keeps_its_arguments(name, present):
    arguments = {argument["name"]: argument for argument in present[name]}
    for was in RELEASED[name]:
        now = arguments.pop(was["name"])
        assert [now.get(field) for field in ARGUMENT_FIELDS] == list(map(was.get, ARGUMENT_FIELDS))
        assert values_of(was) <= values_of(now)
        assert bool(values_of(was)) == bool(values_of(now))
    assert not any(added["required"] for added in arguments.values())
