"""Options for tables that do not exist yet: a server's defaults, and a league's.

A template is JSON. It has the keys of what is switched on, and the key of each menu's value.
"""

from collections.abc import Collection
from typing import Any

from msgspec import Struct, json

from bot.store.rows import GameRow
from bot.tables.model import game_setup, options
from bot.tables.model.refusals import Refused, Why
from bot.tables.model.table import Table
from engine.model.state import PLAYERS_FOR_VARIANT

EMPTY = "{}"


class _Template(Struct):
    on: list[str] = []
    menus: dict[str, str] = {}


def apply(template: str, table: Table, players: int | None = None) -> None:
    """Gives a lobby the template's options. Raises `Clash` if they do not go together.

    If the number of `players` is settled, a variant for another number is left out.
    """
    stored = json.decode(template, type=_Template)
    switched_on = set(stored.on).intersection(game_setup.on_offer())
    if players:
        switched_on = {
            key for key in switched_on if PLAYERS_FOR_VARIANT.get(key) in (None, players)
        }
    game_setup.choose(table, switched_on, None)
    for switch in options.switches():
        switch.set(table, switch.key in stored.on)
    for menu in options.menus():
        if value := menu.value_for(stored.menus.get(menu.key, "")):
            menu.set(table, value.value)
    if players:
        options.STARTS_AT.set(table, players)
    options.require_startable(table)


def sample(template: str) -> Table:
    """An empty lobby with the template's options, from which they can be shown."""
    row = GameRow(guild_id=1, channel_id=0, title="", author_id=0, created_at=0, touched_at=0)
    table = Table(row, [])
    apply(template, table)
    return table


def with_switches(template: str, switched_on: Collection[str]) -> str:
    """The template with these modules, variants and switches on, and the others off."""
    if not set(switched_on) <= {*game_setup.on_offer(), *(s.key for s in options.switches())}:
        raise Refused(Why.ILLEGAL)
    stored = json.decode(template, type=_Template)
    stored.on = sorted(switched_on)
    return _checked(stored)


def with_value(template: str, option: options.MenuOption[Any], key: str) -> str:
    if option.value_for(key) is None:
        raise Refused(Why.ILLEGAL)
    stored = json.decode(template, type=_Template)
    stored.menus[option.key] = key
    return _checked(stored)


def _checked(stored: _Template) -> str:
    """The template as it is kept. Raises `Clash` now, and not when a table is made from it."""
    template = json.encode(stored).decode()
    sample(template)
    return template
