"""The colours. All fills are flat, so that a 256-colour PNG shows no banding.

The octree quantiser merges colours that agree in the top four bits of every channel, so
surfaces that touch differ by more than that.
"""

from engine.terms import Path, Row

Colour = tuple[int, int, int]

NIGHT: Colour = (11, 15, 25)
PANEL: Colour = (23, 31, 47)
RAISED: Colour = (36, 48, 70)
LINE: Colour = (60, 76, 104)
FAINT: Colour = (104, 120, 148)
MUTED: Colour = (162, 177, 201)
INK: Colour = (238, 242, 249)
# Nothing else is outlined in white, so such an outline means "this has just changed".
MARK: Colour = (255, 255, 255)

TIME: Colour = (110, 226, 208)
STAR: Colour = (255, 220, 100)
GOOD: Colour = (134, 224, 122)
DANGER: Colour = (255, 116, 128)
DANGER_FILL: Colour = (74, 26, 38)
WATER: Colour = (88, 196, 250)
SUPERPROJECT: Colour = (246, 168, 214)

PATH_COLOURS: dict[Path, Colour] = {
    "harmony": (80, 204, 140),
    "dominance": (98, 168, 255),
    "progress": (244, 196, 76),
    "salvation": (255, 126, 104),
}

ROW_COLOURS: dict[Row, Colour] = {
    "power_plant": (240, 178, 84),
    "factory": (190, 202, 216),
    "life_support": (96, 200, 236),
    "lab": (196, 156, 255),
}


def wash(colour: Colour, strength: float, base: Colour = PANEL) -> Colour:
    """`base` with a share of `colour` mixed in."""
    red, green, blue = (round(b + (c - b) * strength) for c, b in zip(colour, base, strict=True))
    return red, green, blue
