"""`anachrony components`: the numbers in use, and checking a host's file of them."""

from typing import Any

from bot.cli.terminal import fail


def hosts_components() -> dict[str, Any] | None:
    from bot.settings import BadSettings, load_settings

    try:
        return load_settings().load_components()
    except BadSettings as problem:
        fail(str(problem))
