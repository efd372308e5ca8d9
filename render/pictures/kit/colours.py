"""The colours. All fills are flat, so that a 256-colour PNG shows no banding.

Those within a set differ in lightness as well as hue, to stay apart for colour-blind players.
"""

from engine.model.terms import Row

Colour = tuple[int, int, int]

NIGHT: Colour = (11, 15, 25)
PANEL: Colour = (23, 31, 47)
RAISED: Colour = (36, 48, 70)
LINE: Colour = (60, 76, 104)
FAINT: Colour = (122, 138, 166)
MUTED: Colour = (162, 177, 201)
INK: Colour = (238, 242, 249)
# Nothing else is outlined in white, so such an outline means "this has just changed".
MARK: Colour = (255, 255, 255)

TIME: Colour = (110, 226, 208)
STAR: Colour = (255, 220, 100)
GOOD: Colour = (140, 232, 128)
DANGER: Colour = (252, 112, 126)
DANGER_FILL: Colour = (74, 26, 38)
WATER: Colour = (88, 196, 250)
SUPERPROJECT: Colour = (246, 168, 214)

PATH_COLOURS: dict[str, Colour] = {
    "harmony": (80, 212, 160),
    "dominance": (90, 155, 242),
    "progress": (244, 195, 62),
    "salvation": (244, 116, 78),
}

ROW_COLOURS: dict[Row, Colour] = {
    "power_plant": (240, 178, 84),
    "factory": (198, 210, 224),
    "life_support": (88, 182, 190),
    "lab": (178, 142, 255),
}

# Shares of a colour: in a used card's band, a player's panel, a card's band, and a faint line.
USED_TINT = 0.1
TINT = 0.16
BAND_TINT = 0.22
DIMMED = 0.8


def wash(colour: Colour, strength: float, base: Colour = PANEL) -> Colour:
    """`base` with a share of `colour` mixed in."""
    red, green, blue = (round(b + (c - b) * strength) for c, b in zip(colour, base, strict=True))
    return red, green, blue


def paler(colour: Colour) -> Colour:
    """The colour with some white in it, for words on a band of the same hue."""
    return wash(INK, 0.3, colour)


CARD_COLOURS = (
    *ROW_COLOURS.values(),
    *PATH_COLOURS.values(),
    SUPERPROJECT,
    DANGER,
    MUTED,
)
# The PNG palette holds these, the icons' colours and the tint of each seat's panel.
SURFACES = (
    *(NIGHT, PANEL, RAISED, LINE, DANGER_FILL),
    *(wash(colour, share) for colour in CARD_COLOURS for share in (USED_TINT, BAND_TINT)),
    *map(paler, CARD_COLOURS),
)
