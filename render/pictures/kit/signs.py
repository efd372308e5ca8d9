"""The glyphs that we draw ourselves, where no icon set has one that reads at a letter's size."""

from PIL import Image, ImageDraw

# The side of their masks.
SIDE = 192


def _meteor() -> Image.Image:
    mask = Image.new("L", (SIDE, SIDE))
    draw = ImageDraw.Draw(mask)
    tails = [(94, 166), (178, 76), (140, 90), (184, 8), (102, 52), (116, 14), (26, 98)]
    draw.polygon(tails, 255)
    draw.ellipse((12, 82, 110, 180), 255)
    draw.ellipse((33, 103, 89, 159), 0)
    return mask


def _walker() -> Image.Image:
    """A walking machine with heavy shoulders and a visor."""
    mask = Image.new("L", (SIDE, SIDE))
    draw = ImageDraw.Draw(mask)
    body = [(0, 10), (24, 10), (40, 32), (40, 84), (22, 114), (0, 114)]
    arm = [(48, 24), (76, 24), (92, 44), (92, 124), (64, 124), (64, 76), (48, 68)]
    leg = [(8, 120), (30, 116), (48, 140), (46, 164), (62, 172), (62, 186), (16, 186), (18, 148)]
    for side in (-1, 1):
        for part in (body, arm, leg):
            draw.polygon([(SIDE // 2 + side * x, y) for x, y in part], 255)
    draw.polygon([(70, 40), (122, 40), (112, 64), (80, 64)], 0)
    return mask


def _cooling_tower() -> Image.Image:
    """A cooling tower with a bolt on it."""
    mask = Image.new("L", (SIDE, SIDE))
    draw = ImageDraw.Draw(mask)
    wall = [(48 + (y - 70) ** 2 / 330, y) for y in range(36, 181, 8)]
    for side in (-1, 1):
        half = [(0, 36), *wall, (0, 180)]
        draw.polygon([(SIDE // 2 + side * x, y) for x, y in half], 255)
    draw.rectangle((38, 12, 154, 27), 255)
    draw.polygon([(108, 54), (68, 118), (92, 118), (82, 168), (126, 100), (101, 100)], 0)
    return mask


def _biodome() -> Image.Image:
    """A dome with a heart on it, beside an air tower."""
    mask = Image.new("L", (SIDE, SIDE))
    draw = ImageDraw.Draw(mask)
    draw.rounded_rectangle((148, 30, 186, 180), 12, 255)
    draw.rectangle((163, 8, 171, 32), 255)
    draw.rectangle((148, 56, 186, 66), 0)
    draw.ellipse((-6, 38, 170, 214), 0)
    draw.ellipse((2, 46, 162, 206), 255)
    draw.rectangle((0, 181, SIDE, SIDE), 0)
    for left in (40, 80):
        draw.ellipse((left, 86, left + 44, 130), 0)
    draw.polygon([(45, 122), (82, 106), (119, 122), (82, 162)], 0)
    return mask


def _lens() -> Image.Image:
    """A machine's eye: a lens in a six-sided housing."""
    mask = Image.new("L", (SIDE, SIDE))
    draw = ImageDraw.Draw(mask)
    draw.regular_polygon((96, 96, 94), 6, fill=255)
    draw.polygon([(20, 96), (62, 52), (130, 52), (172, 96), (130, 140), (62, 140)], 0)
    draw.ellipse((63, 63, 129, 129), 255)
    draw.ellipse((84, 84, 108, 108), 0)
    return mask


def _colossus() -> Image.Image:
    """A giant's head and shoulders, with an hourglass for a face."""
    mask = Image.new("L", (SIDE, SIDE))
    draw = ImageDraw.Draw(mask)
    head = [(0, 6), (30, 6), (56, 32), (56, 122), (32, 152), (0, 152)]
    shoulder = [(0, 164), (38, 164), (68, 126), (68, 76), (94, 108), (94, 188), (0, 188)]
    glass = [(0, 34), (34, 34), (34, 44), (7, 79), (30, 114), (30, 124), (0, 124)]
    for side in (-1, 1):
        for part, ink in ((head, 255), (shoulder, 255), (glass, 0)):
            draw.polygon([(SIDE // 2 + side * x, y) for x, y in part], ink)
    return mask


def _leap() -> Image.Image:
    """An arrow that jumps over a block."""
    mask = Image.new("L", (SIDE, SIDE))
    draw = ImageDraw.Draw(mask)
    draw.arc((4, 20, 164, 220), 170, 345, 255, 30)
    draw.polygon([(104, 92), (190, 78), (158, 150)], 255)
    draw.rectangle((56, 126, 108, 176), 255)
    return mask


def _battery() -> Image.Image:
    """An empty battery."""
    mask = Image.new("L", (SIDE, SIDE))
    draw = ImageDraw.Draw(mask)
    draw.rectangle((74, 8, 118, 32), 255)
    draw.rounded_rectangle((40, 28, 152, 184), 18, outline=255, width=20)
    return mask


def _charged_battery() -> Image.Image:
    """A full battery with a bolt on it."""
    mask = _battery()
    draw = ImageDraw.Draw(mask)
    draw.rectangle((54, 42, 138, 170), 255)
    draw.polygon([(110, 44), (62, 118), (92, 118), (80, 172), (132, 96), (101, 96)], 0)
    return mask


def _standby() -> Image.Image:
    """The sign on a power switch."""
    mask = Image.new("L", (SIDE, SIDE))
    draw = ImageDraw.Draw(mask)
    draw.arc((16, 24, 176, 184), -55, 235, 255, 26)
    draw.rectangle((83, 8, 109, 104), 255)
    return mask


SIGNS = {
    "battery": _battery,
    "biodome": _biodome,
    "charged-battery": _charged_battery,
    "colossus": _colossus,
    "cooling-tower": _cooling_tower,
    "leap": _leap,
    "lens": _lens,
    "meteor": _meteor,
    "standby": _standby,
    "walker": _walker,
}
