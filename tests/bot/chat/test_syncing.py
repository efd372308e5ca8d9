from copy import deepcopy

import pytest

from bot import create_bot
from bot.chat.session.syncing import are_same
from bot.chat.session.upkeep import SYNC_RETRY_SECONDS


def requests(server, method):
    return [
        request
        for request in server.env.http_requests
        if request.method == method and request.path.endswith("/commands")
    ]


def as_discord_returns(part, is_command=True):
    """Discord leaves out what is false or empty, and adds fields of its own."""
    part = {k: v for k, v in part.items() if v is not False and v not in (None, [])}
    for key in {"options", "choices"} & part.keys():
        part[key] = [as_discord_returns(inner, is_command=False) for inner in part[key]]
    added = {"name_localizations": None, "description_localizations": None}
    if is_command:
        added |= {"id": "1", "application_id": "2", "version": "3", "nsfw": False}
        added |= {"default_member_permissions": None, "contexts": None, "integration_types": [0, 1]}
    return added | part


@pytest.fixture
def ours():
    tree = create_bot().tree
    return [command.to_dict(tree) for command in tree.get_commands()]


def test_commands_are_for_servers_that_have_the_bot_and_for_its_dms(ours):
    server_install, server, bot_dm = 0, 0, 1
    for command in ours:
        assert command["integration_types"] == [server_install]
        needs_server = command["name"] in ("open", "server", "leaderboard", "league", "referee")
        assert command["contexts"] == ([server] if needs_server else [server, bot_dm])


def test_commands_that_an_older_release_left_open_are_sent_again(ours):
    left_open = {"contexts": None, "integration_types": None}
    assert not are_same(ours, [as_discord_returns(command | left_open) for command in ours])


def test_discords_defaults_and_order_are_no_difference(ours):
    ours[0] |= {"default_member_permissions": 8, "name_localizations": {"de": "spiel"}}
    theirs = [as_discord_returns(command) for command in ours]
    theirs[0] |= {"default_member_permissions": "8", "contexts": [1, 0]}
    assert are_same(ours, reversed(theirs))


def test_any_real_change_is_a_difference(ours):
    theirs = [as_discord_returns(command) for command in ours]
    assert not are_same(ours[1:], theirs)
    assert not are_same(ours, theirs[1:])
    for depth, change in [
        (0, {"description": "New"}),
        (0, {"name_localizations": {"de": "spiel"}}),
        (0, {"default_member_permissions": 0}),
        (0, {"dm_permission": False, "contexts": None}),
        (0, {"contexts": [0]}),
        (0, {"integration_types": [0, 1]}),
        (0, {"options": ours[0]["options"][::-1]}),
        (2, {"required": True}),
        (2, {"min_value": 0}),
        (2, {"description_localizations": {"de": "Neu"}}),
        (2, {"choices": [{"name": "New", "value": 0}]}),
    ]:
        changed = deepcopy(ours)
        part = changed[0]
        for _ in range(depth):
            part = part["options"][0]
        part |= change
        assert not are_same(changed, theirs), change


async def test_a_restart_syncs_only_a_change_and_play_goes_on_if_that_fails(server, ann, caplog):
    await server.restart()
    (first,) = requests(server, "PUT")
    assert requests(server, "GET")[-1].params == {"with_localizations": "true"}

    upgraded = create_bot()
    upgraded.tree.remove_command("stats")
    server.env.inject_error("PUT", first.path, status=503, times=1)
    await server.env.restart_bot(upgraded)
    assert "Could not sync" in caplog.text
    await ann.types("game new")
    assert await server.table()
    assert server.env.backend.find_command("stats", None)
    await server.waits(SYNC_RETRY_SECONDS + 60, rounds=2)
    assert not server.env.backend.find_command("stats", None)
