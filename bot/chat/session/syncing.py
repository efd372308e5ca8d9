"""Sending the slash commands to Discord only when they differ from what it has."""

from collections.abc import Iterable, Mapping
from typing import Any

from discord import app_commands
from discord.http import Route

Payload = Mapping[str, Any]

# All that discord.py sends, with what a missing or null field means. Discord adds ids and more.
_DEFAULTS: Payload = {
    "type": 1,
    "name": "",
    "description": "",
    "name_localizations": {},
    "description_localizations": {},
    "nsfw": False,
    "required": False,
    "autocomplete": False,
    "value": None,
    "min_value": None,
    "max_value": None,
    "min_length": None,
    "max_length": None,
}
# If they are left open, these come back filled in from the application's settings.
_INHERITED = ("contexts", "integration_types")


async def sync_if_changed(tree: app_commands.CommandTree[Any]) -> bool:
    """Sends the commands if Discord's differ, and returns whether it did."""
    translator = tree.translator
    ours = [
        await command.get_translated_payload(tree, translator)
        if translator
        else command.to_dict(tree)
        for command in tree.get_commands()
    ]
    # `tree.fetch_commands` does not ask for the localisations, so Discord would leave them out.
    route = Route("GET", "/applications/{id}/commands", id=tree.client.application_id)
    theirs = await tree.client.http.request(route, params={"with_localizations": "true"})
    if are_same(ours, theirs):
        return False
    await tree.sync()
    return True


def are_same(ours: Iterable[Payload], theirs: Iterable[Payload]) -> bool:
    wanted, held = ({(c.get("type", 1), c["name"]): c for c in side} for side in (ours, theirs))
    return wanted.keys() == held.keys() and all(
        _essence(command) == _essence(held[key]) and _same_access(command, held[key])
        for key, command in wanted.items()
    )


def _essence(payload: Payload) -> dict[str, Any]:
    """What matters of a command, an option or a choice, with the defaults filled in."""
    essence = dict(_DEFAULTS)
    essence |= {key: payload[key] for key in _DEFAULTS if payload.get(key) is not None}
    essence["channel_types"] = sorted(payload.get("channel_types") or ())
    for key in ("options", "choices"):
        essence[key] = [_essence(part) for part in payload.get(key) or ()]
    return essence


def _same_access(ours: Payload, theirs: Payload) -> bool:
    # Permissions are sent as a number and come back as a string.
    if str(ours.get("default_member_permissions")) != str(theirs.get("default_member_permissions")):
        return False
    in_dms = {side.get("dm_permission") is not False for side in (ours, theirs)}
    # `contexts` supersedes `dm_permission`.
    if len(in_dms) > 1 and ours.get("contexts") is None:
        return False
    return all(
        ours.get(key) is None or set(ours[key]) == set(theirs.get(key) or ()) for key in _INHERITED
    )
