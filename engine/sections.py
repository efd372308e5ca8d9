"""All the numbers that a host may correct: the base game's sections, then one for each module."""

from collections.abc import Collection, Mapping
from typing import Any

import msgspec
from msgspec.structs import asdict

from engine.corrections.base_game import BASE, BaseNumbers
from engine.corrections.overlay import BadNumbers, Where, changes, known_keys, lay_over, one_word
from engine.corrections.schema import CONFIRMED, Components, module_numbers, section_of
from engine.model.manifest import Module
from engine.modules import MODULES


def module_sections() -> dict[str, Module]:
    """The modules that have numbers, by the name of their section."""
    return {section_of(name): module for name, module in MODULES.items() if module.numbers}


def base_numbers(*corrections: Components) -> BaseNumbers:
    """The base game's numbers with these corrections laid over them, one after the other."""
    numbers, of_modules = BASE, module_sections()
    for layer in corrections:
        if given := {key: part for key, part in (layer or {}).items() if key not in of_modules}:
            numbers = lay_over(numbers, given)
    return numbers


def values_in_use(components: Components) -> dict[str, Any]:
    """All the numbers with these corrections laid over them, by section."""
    return asdict(base_numbers(components)) | {
        section: module_numbers(module, components) for section, module in module_sections().items()
    }


def corrections_in(document: Mapping[str, Any]) -> dict[str, Any] | None:
    """What a host's file changes, in the form that a setup keeps. Raises `BadNumbers`."""
    ours = values_in_use(None)
    theirs, corrections = dict(ours), dict[str, Any]()
    for section, given, where in known_keys(document, ours, ()):
        if module := module_sections().get(section):
            theirs[section], confirmed = _module_section(module, given, where)
            if confirmed:
                corrections[section] = {CONFIRMED: confirmed}
        else:
            theirs[section] = getattr(lay_over(BASE, {str(where[0]): given}), section)
    for (*tables, key), _, value in changes(ours, theirs):
        table = corrections
        for name in tables:
            table = table.setdefault(name, {})
        # Through JSON, so that a setup equals itself after it has been saved.
        table[key] = msgspec.json.decode(msgspec.json.encode(value))
    return corrections or None


def _module_section(module: Module, given: object, where: Where) -> tuple[Any, list[str]]:
    """A module's numbers as its section gives them, and the stand-ins that the section confirms."""
    assert module.numbers
    keys = list(module.numbers.__struct_fields__)
    if module.stand_ins:
        keys.append(CONFIRMED)
    values, confirmed = {}, set()
    for key, value, at in known_keys(given, keys, where):
        if key != CONFIRMED:
            values[at[-1]] = value
        elif isinstance(value, list):
            numbered = enumerate(value, start=1)
            confirmed = {one_word(word, module.stand_ins, (*at, n)) for n, word in numbered}
        else:
            raise BadNumbers(at, f'it takes a list of keys, as ["{module.stand_ins[0]}"].')
    return lay_over(module.numbers, values, where), sorted(confirmed)


def components_for(components: Components, modules: Collection[str]) -> dict[str, Any] | None:
    """The corrections that a setup with these modules has to keep: all but other modules'."""
    unused = {section_of(name) for name in MODULES if name not in modules}
    return {key: part for key, part in (components or {}).items() if key not in unused} or None
