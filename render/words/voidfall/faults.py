"""Why a force is not allowed, as a sentence."""

from engine.voidfall.legality import Fault, Illegal
from render.catalogue import N_, _
from render.words.voidfall.names import role_name

# Translators: Voidfall. {most} is a number.
_REASONS = {
    Fault.NO_FLEET: N_("An invasion takes at least one cube."),
    Fault.CUBES: N_("A player has only {most} cubes, launched Corvettes included."),
    Fault.VOIDBORN: N_("I take at most {most} Voidborn on this side."),
    Fault.VOIDBORN_WITH_MORE: N_("The Voidborn have no other ships and no Technologies."),
    Fault.VOIDBORN_TWICE: N_("The Voidborn do not fight each other."),
    Fault.TECHNOLOGIES: N_(
        "A player has at most {most} Technologies, and each ship but the Corvette takes one."
    ),
    Fault.SAME_IMPROVED: N_("There is one card of each improved Technology, so one side has it."),
    Fault.INVADING_INSTALLATIONS: N_("Only the defender has Sector Defenses and Starbases."),
    Fault.INSTALLATIONS: N_("I take at most {most} installations in a sector."),
    Fault.STARBASES: N_("A sector holds 1 Starbase, or 2 with improved Starbases."),
    Fault.ONLY_INVADING: N_(
        "Only the invader launches Corvettes, or pays for Bombard, Missiles or Drones."
    ),
    Fault.LAUNCH: N_("Each Carrier launches at most 1 Corvette."),
    Fault.YARDS: N_("A sector has only {most} neighbours."),
    Fault.MISSILES: N_("Paying for Missiles takes that Technology and an adjacent Shipyard."),
    Fault.DRONES: N_("Paying for Drones takes that Technology."),
    Fault.BOMBARD: N_("Full stores buy only {most} absorption by Bombard."),
}


def fault_text(illegal: Illegal) -> str:
    return f"{role_name(illegal.role)}: {_(_REASONS[illegal.fault]).format(most=illegal.most)}"
