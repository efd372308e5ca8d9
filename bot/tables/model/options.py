"""What a lobby has chosen to play, and the engine's setup that follows from it."""

import json
from collections.abc import Collection, Mapping, Sequence
from typing import Any

from msgspec import convert

from bot.tables.model.refusals import Clash, Refused, Why
from bot.tables.model.table import Table
from engine import Setup
from engine.corrections.schema import uses_stand_ins
from engine.modules import MODULES, first_conflict
from engine.sections import components_for

# Each variant, and the field of the engine's Setup that it sets.
VARIANTS: dict[str, tuple[str, object]] = {
    "side_b": ("side", "b"),
    "choose_evacuation": ("choose_evacuation", True),
    "endgame_draft": ("endgame_draft", True),
    "fixed_paradox": ("fixed_paradox", True),
    "simultaneous_power_up": ("simultaneous_power_up", True),
    "tough_council": ("tough_council", True),
}
# The opponent that the rules play themselves, and the modules that make each of its levels.
AUTOMATON = "chronobot"
SOLO_LEVELS: dict[str, tuple[str, ...]] = {
    "beginner": (AUTOMATON, "chronobot-beginner"),
    "normal": (AUTOMATON,),
    "expert": (AUTOMATON, "chronobot-expert"),
}
SOLO_MODULES = frozenset(name for level in SOLO_LEVELS.values() for name in level)
# All that is simply on or off.
SWITCHES = (*(name for name in MODULES if name not in SOLO_MODULES), *VARIANTS)


def chosen(table: Table) -> list[str]:
    """Modules and variants, by name."""
    stored = json.loads(table.row.options)
    variants = [name for name, (field, value) in VARIANTS.items() if stored.get(field) == value]
    return [*stored.get("modules", ()), *variants]


def solo_level(table: Table) -> str | None:
    modules = SOLO_MODULES.intersection(chosen(table))
    return next((level for level, names in SOLO_LEVELS.items() if modules == set(names)), None)


def choose(table: Table, switches: Collection[str], level: str | None) -> None:
    if not set(switches) <= set(SWITCHES) or level not in (None, *SOLO_LEVELS):
        raise Refused(Why.ILLEGAL)
    if level and len(table.seats) > 1:
        raise Refused(Why.SOLO_IS_FOR_ONE)
    names = {*switches, *SOLO_LEVELS.get(level or "", ())}
    if conflict := first_conflict(names, names & VARIANTS.keys(), players=None):
        raise Clash(conflict)
    stored = dict(setting for name, setting in VARIANTS.items() if name in names)
    if modules := [name for name in MODULES if name in names]:
        stored["modules"] = modules
    table.row.options = json.dumps(stored)


def setup_for(
    table: Table, paths: Sequence[str | None], components: Mapping[str, Any] | None
) -> Setup:
    """The components are part of it, so that the game keeps the values that it began with."""
    stored = json.loads(table.row.options)
    corrected = components_for(components, stored.get("modules", ()))
    return convert(stored | {"players": len(paths), "paths": paths, "components": corrected}, Setup)


def with_stand_ins(names: Collection[str], components: Mapping[str, Any] | None) -> list[str]:
    modules = (module for name, module in MODULES.items() if name in names)
    return [module.name for module in modules if uses_stand_ins(module, components)]
