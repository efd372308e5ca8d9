"""Mentions of channels as links, in the messages that simcord sends to the page."""

import re
from collections.abc import Mapping
from typing import Any

ADDRESS = re.compile(r"https://discord\.com/channels/[^/]+/(\d+)(/\d+)?")


def link_channels(part: Any, names: Mapping[str, str]) -> None:
    """Makes links of the mentions under `part`, and shows a bare address as Discord does: by name.

    The page keeps no id with a mention, but our script can read one from a link.
    """
    if isinstance(part, dict):
        for child in part.values():
            link_channels(child, names)
    elif isinstance(part, list):
        for child in part:
            link_channels(child, names)
        part[:] = [token for child in part for token in _linked(child, names)]


def _linked(token: Any, names: Mapping[str, str]) -> list[Any]:
    match token:
        case {"type": "mention", "kind": "channel", "id": channel}:
            address = f"https://discord.com/channels/@me/{channel}"
            return [{"type": "link_open", "href": address}, token, {"type": "link_close"}]
        case {"type": "text", "content": str(text)}:
            if (found := ADDRESS.fullmatch(text)) and (name := names.get(found[1])):
                return [{"type": "mention", "kind": "channel", "id": found[1], "label": f"#{name}"}]
    return [token]
