"""The modules, variants and solo opponent that a lobby has chosen, and the engine's setup for it.

They are stored as JSON in the game's `options`, by the names of the fields of `Setup`.
"""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec import convert

from bot.store.rows import SeatRow
from bot.tables.model import seeds
from bot.tables.model.refusals import Clash, Refused, Why
from bot.tables.model.table import Table
from engine import Setup
from engine.corrections.schema import uses_stand_ins
from engine.model.state import VARIANTS
from engine.modules import (
    MODULES,
    SoloLevel,
    first_conflict,
    solo_level_in,
    solo_levels,
    solo_modules,
)
from engine.sections import components_for

# Beside the fields of `Setup`: the table's own options, which are no business of the engine's.
OWN_OPTIONS_KEY = "table"


def on_offer() -> list[str]:
    """The modules and variants that are simply on or off, which is all but the solo opponents."""
    solo = solo_modules()
    return [*(name for name in MODULES if name not in solo), *VARIANTS]


def chosen(table: Table) -> list[str]:
    """The names of the table's modules and variants."""
    stored = json.loads(table.row.options)
    variants = [name for name, (field, value) in VARIANTS.items() if stored.get(field) == value]
    return [*stored.get("modules", ()), *variants]


def solo_level(table: Table) -> SoloLevel | None:
    """The solo opponent that the table has chosen, or None if it has none."""
    return solo_level_in(chosen(table))


def solo_options(table: Table) -> list[str]:
    """The options of the table's solo opponent, as far as they go with its other modules."""
    level, names = solo_level(table), set(chosen(table))
    return (
        [one for one in level.automaton.options if names.issuperset(MODULES[one].needs)]
        if level
        else []
    )


def usual_solo_level() -> str:
    """The key of the level that a person plays at who wants to play alone and names none."""
    return next(iter(solo_levels().values())).automaton.usual_level


def is_automaton(seat: SeatRow) -> bool:
    """Whether the rules play the seat. Its agent is then the automaton's module."""
    return seat.agent in MODULES


def require_playable(names: Collection[str], players: int | None = None) -> None:
    """Refuses modules and variants that do not go together, or with so many players."""
    if conflict := first_conflict(names, [name for name in names if name in VARIANTS], players):
        raise Clash(conflict)


def choose(table: Table, switched_on: Collection[str], solo: str | None) -> None:
    """Sets the table's modules and variants, and the level of its solo opponent if it has one."""
    if solo not in (None, *solo_levels()):
        raise Refused(Why.ILLEGAL)
    _store(table, switched_on, solo_levels()[solo].modules if solo else ())


def switch(table: Table, switched_on: Collection[str]) -> None:
    """Sets the modules and variants. A solo opponent keeps the options that still apply."""
    level = solo_level(table)
    solo = level.modules if level else ()
    _store(
        table,
        switched_on,
        [one for one in solo if set(MODULES[one].needs) <= {*switched_on, *solo}],
    )


def set_solo_options(table: Table, ticked: Collection[str]) -> None:
    """Sets the solo opponent's options. Of two that exclude each other, the new one stays."""
    level = solo_level(table)
    if level is None or not set(ticked) <= set(solo_options(table)):
        raise Refused(Why.ILLEGAL)
    new = set(ticked) - set(level.modules)
    outdated = {other for one in new for other in MODULES[one].excludes} - new
    switched_on = set(chosen(table)).intersection(on_offer())
    _store(table, switched_on, [level.modules[0], *(set(ticked) - outdated)])


def _store(table: Table, switched_on: Collection[str], solo: Collection[str]) -> None:
    if not set(switched_on) <= set(on_offer()):
        raise Refused(Why.ILLEGAL)
    names = {*switched_on, *solo}
    if solo:
        # The host may be yet to sit down, and the automaton sits down at the start.
        require_playable(names.difference(VARIANTS), players=max(len(table.seats), 1) + 1)
    require_playable(names)

    stored = dict(setting for name, setting in VARIANTS.items() if name in names)
    if modules := [name for name in MODULES if name in names]:
        stored["modules"] = modules
    if own := json.loads(table.row.options).get(OWN_OPTIONS_KEY):
        stored[OWN_OPTIONS_KEY] = own
    table.row.options = json.dumps(stored)


def setup_for(
    table: Table, paths: Sequence[str | None], components: Mapping[str, Any] | None
) -> Setup:
    """The setup of the table's game. It holds the host's corrections, so the game keeps them."""
    stored = json.loads(seeds.options_without_seeds(table.row))
    stored.pop(OWN_OPTIONS_KEY, None)
    corrected = components_for(components, stored.get("modules", ()))
    return convert(stored | {"players": len(paths), "paths": paths, "components": corrected}, Setup)


def with_stand_ins(names: Collection[str], components: Mapping[str, Any] | None) -> list[str]:
    """Those of the named modules that would be played with made-up numbers."""
    modules = (module for name, module in MODULES.items() if name in names)
    return [module.name for module in modules if uses_stand_ins(module, components)]
