"""How colours look with each kind of colour blindness, and how far apart they then are."""

from math import cbrt, dist

from render.pictures.kit.colours import Colour

# Machado, Oliveira and Fernandes (2009) at full severity. They apply to linear RGB.
VISIONS = {
    "typical": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "protanopia": (
        (0.152286, 1.052583, -0.204868),
        (0.114503, 0.786281, 0.099216),
        (-0.003882, -0.048116, 1.051998),
    ),
    "deuteranopia": (
        (0.367322, 0.860646, -0.227968),
        (0.280085, 0.672501, 0.047413),
        (-0.011820, 0.042940, 0.968881),
    ),
    "tritanopia": (
        (1.255528, -0.076749, -0.178779),
        (-0.078411, 0.930809, 0.147602),
        (0.004733, 0.691367, 0.303900),
    ),
}

# Oklab (Ottosson, 2020).
_TO_CONES = (
    (0.4122214708, 0.5363325363, 0.0514459929),
    (0.2119034982, 0.6806995451, 0.1073969566),
    (0.0883024619, 0.2817188376, 0.6299787005),
)
_TO_OKLAB = (
    (0.2104542553, 0.7936177850, -0.0040720468),
    (1.9779984951, -2.4285922050, 0.4505937099),
    (0.0259040371, 0.7827717662, -0.8086757660),
)


def _times(matrix, vector):
    return [sum(a * b for a, b in zip(row, vector, strict=True)) for row in matrix]


def seen(colour: Colour, vision: str) -> list[float]:
    """In linear RGB."""
    shares = [channel / 255 for channel in colour]
    linear = [v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in shares]
    return [min(1, max(0, v)) for v in _times(VISIONS[vision], linear)]


def oklab(colour: Colour, vision: str) -> list[float]:
    return _times(_TO_OKLAB, [cbrt(cone) for cone in _times(_TO_CONES, seen(colour, vision))])


def distance(one: Colour, other: Colour, vision: str) -> float:
    """In Oklab, scaled so that black is 100 from white."""
    return 100 * dist(oklab(one, vision), oklab(other, vision))


def contrast(one: Colour, other: Colour, vision: str) -> float:
    """The WCAG contrast ratio."""
    dark, light = sorted(_times([(0.2126, 0.7152, 0.0722)], seen(c, vision)) for c in (one, other))
    return (light[0] + 0.05) / (dark[0] + 0.05)
