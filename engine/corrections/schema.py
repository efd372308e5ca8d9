"""What a section of numbers is made of, and a module's numbers under a host's corrections."""

from collections.abc import Mapping
from typing import Annotated, Any

from msgspec import Meta, Struct

from engine.corrections.overlay import lay_over
from engine.model.manifest import Module
from engine.model.terms import Asset, Worker

Count = Annotated[int, Meta(ge=0, le=30)]
Signed = Annotated[int, Meta(ge=-30, le=30)]
# `{ titanium = 2, water = 1 }`
Amounts = dict[Asset, Count]
Crew = dict[Worker, Count]

# The values that differ from ours, by section.
Components = Mapping[str, Any] | None
# In a module's section: the stand-ins that the host has found to be the printed values after all.
CONFIRMED = "confirmed"


class Numbers(Struct, frozen=True, forbid_unknown_fields=True):
    """A section of a components file. Its constraints are what the rules need of the values."""


def section_of(module_name: str) -> str:
    """The name of a module's section in a components file."""
    return module_name.replace("-", "_")


def module_numbers(module: Module, *corrections: Components) -> Any:
    """A module's numbers with these corrections laid over them in turn, or None if it has none.

    Raises `ValueError` with the key and the reason if they do not fit.
    """
    section, numbers = section_of(module.name), module.numbers
    for layer in corrections:
        if numbers is not None and layer and section in layer:
            given = layer[section]
            if isinstance(given, Mapping):
                given = {key: value for key, value in given.items() if key != CONFIRMED}
            numbers = lay_over(numbers, given, (section,))
    return numbers


def stand_ins_left(module: Module, components: Components) -> tuple[str, ...]:
    """The keys whose made-up values the host has neither changed nor confirmed."""
    in_use = module_numbers(module, components)
    confirmed = (components or {}).get(section_of(module.name), {}).get(CONFIRMED, ())
    return tuple(
        key
        for key in module.stand_ins
        if getattr(in_use, key) == getattr(module.numbers, key) and key not in confirmed
    )


def uses_stand_ins(module: Module, components: Components) -> bool:
    """Whether any of a module's numbers is still one that we made up."""
    return bool(stand_ins_left(module, components))
