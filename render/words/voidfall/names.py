"""The names of Voidfall's things, and a side as a list of them."""

from engine.voidfall.forces import (
    BASIC,
    IMPROVED,
    TECHNOLOGIES,
    TECHNOLOGY_FOR,
    Fleet,
    Side,
)
from render.catalogue import N_, Nn_, _, ngettext

# Translators: Voidfall, another game. Its terms are those of its own rulebook.
_ROLES = N_("Invader"), N_("Defender")
# Translators: Voidfall. People type these too: see render/words/voidfall/vocabulary.py.
_AMOUNTS = {
    "corvette": Nn_("{n} Corvette", "{n} Corvettes"),
    "sentry": Nn_("{n} Sentry", "{n} Sentries"),
    "destroyer": Nn_("{n} Destroyer", "{n} Destroyers"),
    "carrier": Nn_("{n} Carrier", "{n} Carriers"),
    "dreadnought": Nn_("{n} Dreadnought", "{n} Dreadnoughts"),
    "voidborn": Nn_("{n} Voidborn", "{n} Voidborn"),
    "launched": Nn_("{n} launched Corvette", "{n} launched Corvettes"),
    "sector_defense": Nn_("{n} Sector Defense", "{n} Sector Defenses"),
    "starbase": Nn_("{n} Starbase", "{n} Starbases"),
    "yards": Nn_("{n} adjacent Shipyard", "{n} adjacent Shipyards"),
    "bombard_approach": Nn_("{n} Approach absorption", "{n} Approach absorption"),
    "bombard_salvo": Nn_("{n} Salvo absorption", "{n} Salvo absorption"),
    "farmer": Nn_("{n} Farmers' Guild", "{n} Farmers' Guilds"),
    "engineer": Nn_("{n} Engineers' Guild", "{n} Engineers' Guilds"),
    "miner": Nn_("{n} Miners' Guild", "{n} Miners' Guilds"),
    "banker": Nn_("{n} Bankers' Guild", "{n} Bankers' Guilds"),
    "scientist": Nn_("{n} Scientists' Guild", "{n} Scientists' Guilds"),
    "installation": Nn_("{n} installation", "{n} installations"),
}
# Translators: Voidfall's Technologies and resources.
_NAMES = {
    "sentries": N_("Sentries"),
    "destroyers": N_("Destroyers"),
    "carriers": N_("Carriers"),
    "dreadnoughts": N_("Dreadnoughts"),
    "starbases": N_("Starbases"),
    "shields": N_("Shields"),
    "targeting": N_("Targeting"),
    "torpedoes": N_("Torpedoes"),
    "deep_space_missiles": N_("Deep Space Missiles"),
    "energy_cells": N_("Energy Cells"),
    "autonomous_drones": N_("Autonomous Drones"),
    "escape_pods": N_("Escape Pods"),
    "combat_replicators": N_("Combat Replicators"),
    "salvage_scanner": N_("Salvage Scanner"),
    "hyperdrive": N_("Hyperdrive"),
    "food": N_("Food"),
    "energy": N_("Energy"),
    "materials": N_("Materials"),
    "credits": N_("Credits"),
    "science": N_("Science"),
}
_LEVELS = {BASIC: N_("basic {technology}"), IMPROVED: N_("improved {technology}")}


def role_name(role: int) -> str:
    return _(_ROLES[role])


def name(key: str) -> str:
    """The name of a Technology or a resource."""
    return _(_NAMES[key])


def amount(key: str, count: int) -> str:
    return ngettext(*_AMOUNTS[key], count)


def technology(key: str, level: int) -> str:
    return _(_LEVELS[level]).format(technology=name(key))


def fleet_text(fleet: Fleet) -> str:
    return ", ".join(amount(kind, cubes) for kind, cubes in fleet.by_type().items())


def side_text(side: Side, *, invades: bool) -> str:
    """All that a side has, in words that can be typed again."""
    counted = {key: side.number(key) for key in Side._fields if key in _AMOUNTS}
    # These are assumed unless they are given, so a 0 must be given.
    assumed = {"launched": invades and side.carrier, "yards": uses_yards(side, invades=invades)}
    parts = [amount(key, count) for key, count in counted.items() if count or assumed.get(key)]
    evident = {key for kind, key in TECHNOLOGY_FOR.items() if side.number(kind)}
    for key in TECHNOLOGIES:
        if (level := side.number(key)) and not (level == BASIC and key in evident):
            parts.append(technology(key, level) + (_payment(side, key) if invades else ""))
    return ", ".join(parts) or _("empty sector")


def uses_yards(side: Side, *, invades: bool) -> bool:
    """Whether it has Missiles that can fire in this role."""
    return side.deep_space_missiles >= (BASIC if invades else IMPROVED)


def _payment(side: Side, key: str) -> str:
    """Whether a Technology that asks an invader for a payment has had it."""
    if key == "autonomous_drones":
        paid = side.pays_drones
    elif key == "deep_space_missiles" and side.deep_space_missiles == BASIC:
        paid = side.pays_missiles
    else:
        return ""
    # Translators: Voidfall, after the name of a Technology: whether its price has been paid.
    return f" ({_('paid') if paid else _('unpaid')})"
