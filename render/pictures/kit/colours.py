"""The colours. All fills are flat, so that a 256-colour PNG shows no banding.

Those within a set differ in lightness as well as hue, to stay apart for colour-blind players.
"""

from engine.model.terms import Row

Colour = tuple[int, int, int]

NIGHT: Colour = (16, 12, 16)
PANEL: Colour = (36, 29, 32)
RAISED: Colour = (56, 45, 46)
LINE: Colour = (98, 80, 74)
FAINT: Colour = (154, 136, 124)
MUTED: Colour = (198, 180, 160)
INK: Colour = (248, 242, 230)
# Nothing else is outlined in white, so such an outline means "this has just changed".
MARK: Colour = (255, 255, 255)

TIME: Colour = (110, 226, 208)
STAR: Colour = (255, 220, 100)
GOOD: Colour = (140, 232, 128)
DANGER: Colour = (252, 112, 126)
DANGER_FILL: Colour = (74, 26, 38)
WATER: Colour = (88, 196, 250)
SUPERPROJECT: Colour = (246, 168, 214)

# Headings.
BRASS: Colour = (236, 196, 132)

# The scenery. A sky's bands go from the zenith to the horizon.
CALM_SKY = (
    (12, 24, 40),
    (16, 44, 64),
    (20, 72, 84),
    (40, 112, 112),
    (116, 164, 136),
    (232, 200, 140),
)
BURNING_SKY = (
    (32, 8, 20),
    (64, 12, 28),
    (108, 20, 32),
    (164, 40, 32),
    (224, 84, 32),
    (252, 152, 56),
)
EMBER, FLAME = BURNING_SKY[-2:]
SUN: Colour = (252, 232, 168)
SMOKE = BURNING_SKY[2]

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

# Shares of a colour: in a player's panel, a card's band, and a faint line.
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


def sky_of(colour: Colour) -> tuple[Colour, ...]:
    """The bands of a sky in a Path's colour. The middle one is also the cloth of its banner."""
    return tuple(wash(colour, share, NIGHT) for share in (0.06, 0.14, 0.24, 0.38, 0.6))


CARD_COLOURS = (
    *ROW_COLOURS.values(),
    *PATH_COLOURS.values(),
    SUPERPROJECT,
    DANGER,
    MUTED,
)
# The PNG palette holds these, the icons' colours and each Path's tint and sky.
SURFACES = (
    *(NIGHT, PANEL, RAISED, LINE, DANGER_FILL, BRASS, SUN),
    *CALM_SKY,
    *BURNING_SKY,
    *(wash(colour, BAND_TINT) for colour in CARD_COLOURS),
    *map(paler, CARD_COLOURS),
)
