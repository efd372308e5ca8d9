"""A whole battle as the text that a control carries: one character for each of its numbers."""

from string import ascii_lowercase, digits

from bot.screens.kit.verbs import unknown_button
from engine.voidfall.forces import IMPROVED, Battle, Side
from engine.voidfall.legality import is_legal

_DIGITS = digits + ascii_lowercase


def packed(battle: Battle) -> str:
    """A legal battle. Zeros at a side's end are left out, so that `Side` can grow."""
    return "-".join("".join(_DIGITS[number] for number in side).rstrip("0") for side in battle)


def unpacked(subject: str) -> Battle:
    """The battle that a control carries. Declines a forged one."""
    try:
        invader, defender = (Side(*map(_DIGITS.index, part)) for part in subject.split("-"))
    except (TypeError, ValueError):
        raise unknown_button() from None
    battle = Battle(invader, defender)
    if not (all(map(_is_sound, battle)) and is_legal(battle)):
        raise unknown_button()
    return battle


def _is_sound(side: Side) -> bool:
    levels = side.technologies.values()
    return max(levels, default=0) <= IMPROVED and max(side.pays_drones, side.pays_missiles) <= 1
