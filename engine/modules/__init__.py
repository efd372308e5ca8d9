"""The modules and variants that add components or steps. Each is a manifest; this lists them."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from engine.model.manifest import Automaton, Conflict, Module, conflicts
from engine.model.state import Setup
from engine.modules import (
    alternate_timeline,
    asset_draft,
    chronobot,
    chronobot_revised,
    chronossus,
    doomsday,
    guardians,
    pioneers,
)

# Their hooks run in this order, whichever order a setup names them in.
MODULES: dict[str, Module] = {
    module.name: module
    for module in (
        doomsday.MODULE,
        doomsday.PLANNED_EXPERIMENTS,
        pioneers.MODULE,
        guardians.MODULE,
        alternate_timeline.MODULE,
        asset_draft.MODULE,
        chronobot.MODULE,
        chronobot.BEGINNER,
        chronobot.EXPERT,
        chronobot_revised.MODULE,
        *chronobot_revised.OPTIONS,
        chronossus.MODULE,
        *chronossus.OPTIONS,
    )
}

OWN_MIX = ""

_WHY = {
    "needs": "needs",
    "excludes": "cannot be played with",
    "players": "takes this many players:",
}


@contextmanager
def plugged_in(*modules: Module) -> Iterator[None]:
    """Adds modules from outside to `MODULES`, after the built-in ones, for a `with` block."""
    added = {module.name: module for module in modules}
    if taken := sorted(added.keys() & MODULES.keys()):
        raise ValueError(f"there is a module {taken[0]!r} already")
    MODULES.update(added)
    try:
        yield
    finally:
        for name in added:
            del MODULES[name]


class SoloLevel(NamedTuple):
    """One way to play alone: an automaton at one of its levels, or with options of one's own."""

    # `OWN_MIX` for the latter.
    key: str
    automaton: Automaton
    # All that a setup names for it. The automaton's own module comes first.
    modules: tuple[str, ...]


def solo_levels() -> dict[str, SoloLevel]:
    """Every level of every automaton, by its key."""
    return {
        key: SoloLevel(key, module.automaton, (module.name, *further))
        for module in MODULES.values()
        if module.automaton
        for key, further in module.automaton.levels.items()
    }


def solo_modules() -> set[str]:
    """The automata, and all the modules that are only their levels or options."""
    levels = solo_levels().values()
    return {name for level in levels for name in (*level.modules, *level.automaton.options)}


def solo_level_in(names: Collection[str]) -> SoloLevel | None:
    """The level that these modules come to, or None if no automaton is among them."""
    for module in MODULES.values():
        if module.automaton and module.name in names:
            own = solo_modules().intersection(names)
            named = (level for level in solo_levels().values() if set(level.modules) == own)
            in_order = tuple(name for name in MODULES if name in own)
            return next(named, SoloLevel(OWN_MIX, module.automaton, in_order))
    return None


def first_conflict(
    names: Collection[str], flags: Collection[str], players: int | None
) -> Conflict | None:
    """Why these modules and flags of `Setup` cannot make a game, or None if they can.

    Leave `players` out while seats are still open.
    """
    chosen = [module for name, module in MODULES.items() if name in names]
    return next(conflicts(chosen, flags, players), None)


def modules_for(setup: Setup) -> tuple[Module, ...]:
    """The manifests of a setup's modules. Raises `ValueError` if they cannot make a game."""
    if unknown := [name for name in setup.modules if name not in MODULES]:
        raise ValueError(f"there is no module {unknown[0]!r}, only {', '.join(MODULES)}")
    flags = [flag for flag in setup.__struct_fields__ if getattr(setup, flag) is True]
    if conflict := first_conflict(setup.modules, flags, setup.players):
        beside = f" against {conflict.because_of}" if conflict.because_of else ""
        raise ValueError(f"{conflict.module} {_WHY[conflict.why]} {conflict.other}{beside}")
    return tuple(module for name, module in MODULES.items() if name in setup.modules)
