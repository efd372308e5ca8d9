"""Reading a list of battles from JSON."""

from typing import Annotated, Literal

import msgspec

from engine.text import text_of
from engine.voidfall.forces import BASIC, IMPROVED, TECHNOLOGIES, Battle, Fleet, Side

_Count = Annotated[int, msgspec.Meta(ge=0)]
_Type = Literal["corvette", "sentry", "destroyer", "carrier", "dreadnought", "voidborn"]
_LEVELS = {"basic": BASIC, "improved": IMPROVED}


class BadFile(Exception):
    """A file that is no list of battles. Its text names the cause and the place."""


class _Side(msgspec.Struct):
    fleet: dict[_Type, _Count] = {}
    tech: dict[str, Literal["basic", "improved"]] = {}
    sector_defenses: _Count = 0
    starbases: _Count = 0
    carrier_corvettes: _Count = 0
    adjacent_yards: _Count = 0
    pay_missiles: bool = False
    pay_drones: bool = False
    bombard_approach: _Count = 0
    bombard_salvo: _Count = 0

    def as_side(self) -> Side:
        numbers = {name: _LEVELS[self.tech[name]] for name in TECHNOLOGIES if name in self.tech}
        return Side(
            launched=self.carrier_corvettes,
            sector_defense=self.sector_defenses,
            starbase=self.starbases,
            yards=self.adjacent_yards,
            bombard_approach=self.bombard_approach,
            bombard_salvo=self.bombard_salvo,
            # Improved Missiles are free.
            pays_missiles=int(self.pay_missiles and numbers.get("deep_space_missiles") != IMPROVED),
            pays_drones=int(self.pay_drones),
        )._replace(**numbers, **{str(kind): cubes for kind, cubes in self.fleet.items()})


class _Battle(msgspec.Struct):
    invader: _Side
    defender: _Side


class _Keys(msgspec.Struct):
    """The same with whatever each side holds, in order to name what is ignored."""

    invader: dict[str, msgspec.Raw]
    defender: dict[str, msgspec.Raw]


def read_battles(data: bytes) -> tuple[list[Battle], list[str]]:
    """The file's battles, which may be illegal, and the names in their sides that were ignored."""
    if not data.strip():
        raise BadFile("it is empty")
    try:
        text = text_of(data, "cp1252")
        listed = msgspec.json.decode(text, type=list[_Battle], strict=False)
        every_key = msgspec.json.decode(text, type=list[_Keys])
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        cause = str(error)
        if cause.startswith("Invalid enum value"):
            allowed = Fleet._fields if "`key`" in cause else _LEVELS
            cause += f". Choose from: {', '.join(allowed)}"
        raise BadFile(cause) from None
    named = {name for one in listed for name in (*one.invader.tech, *one.defender.tech)}
    battles = [Battle(one.invader.as_side(), one.defender.as_side()) for one in listed]
    keys = {key for one in every_key for key in (*one.invader, *one.defender)}
    unknown = named.difference(TECHNOLOGIES) | keys.difference(_Side.__struct_fields__)
    return battles, sorted(unknown)
