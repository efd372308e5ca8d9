"""Laying a host's corrections over the printed numbers."""

from collections.abc import Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from engine.manifest import Module
from engine.terms import Asset, Worker

Count = Annotated[int, Meta(ge=0, le=30)]
Signed = Annotated[int, Meta(ge=-30, le=30)]
# `{ titanium = 2, water = 1 }`
Amounts = dict[Asset, Count]
Crew = dict[Worker, Count]


class Numbers(Struct, frozen=True, forbid_unknown_fields=True):
    """A section of a components file. Its constraints are what the rules need of the values."""


def module_numbers(module: Module, components: Mapping[str, Any] | None) -> Any:
    """Raises `ValueError` with the key and the reason."""
    corrected = (components or {}).get(module.name.replace("-", "_"), {})
    printed = msgspec.to_builtins(module.numbers)
    return msgspec.convert(printed | corrected, type(module.numbers))


def uses_stand_ins(module: Module, components: Mapping[str, Any] | None) -> bool:
    """Whether any value that we had to make up is still in use."""
    if not module.stand_ins:
        return False
    in_use = module_numbers(module, components)
    return any(getattr(in_use, key) == getattr(module.numbers, key) for key in module.stand_ins)
