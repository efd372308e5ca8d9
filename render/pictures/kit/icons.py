"""Every icon, by the engine's name for the thing where it has one."""

from functools import lru_cache
from io import BytesIO

from PIL import Image, ImageDraw

from engine.model.terms import BREAKTHROUGHS, SHAPES, TUG
from render.pictures.kit import colours
from render.pictures.kit.artwork import ARTWORK, Glyph
from render.pictures.kit.colours import INK, MUTED, NIGHT, PATH_COLOURS, ROW_COLOURS, Colour
from render.pictures.kit.fonts import glyph_mask, text_mask
from render.pictures.kit.shapes import rounded_polygon
from render.pictures.kit.signs import SIDE, SIGNS
from render.words.names import resource_letter

GLYPHS: dict[str, Glyph] = {
    "harmony": ("leaf", PATH_COLOURS["harmony"]),
    "dominance": ("anchor", PATH_COLOURS["dominance"]),
    "progress": ("cog", PATH_COLOURS["progress"]),
    "salvation": ("fire", PATH_COLOURS["salvation"]),
    "worker": ("account", MUTED),
    "scientist": ("flask-empty", INK),
    "engineer": ("wrench", (255, 180, 96)),
    "administrator": ("briefcase", (134, 178, 255)),
    "genius": ("brain", (242, 116, 184)),
    "water": ("water", colours.WATER),
    "exosuit": ("walker", INK),
    "impact": ("meteor", colours.DANGER),
    "morale": ("emoticon-happy", (255, 214, 160)),
    "vp": ("star", colours.STAR),
    "paradox": ("alert", colours.DANGER),
    "anomaly": ("weather-hurricane", colours.DANGER),
    "time_travel": ("history", colours.TIME),
    "warp": ("timer-sand", colours.TIME),
    "focus": ("crosshairs-gps", colours.TIME),
    "power_plant": ("cooling-tower", ROW_COLOURS["power_plant"]),
    "factory": ("factory", ROW_COLOURS["factory"]),
    "life_support": ("biodome", ROW_COLOURS["life_support"]),
    "lab": ("observatory", ROW_COLOURS["lab"]),
    "building": ("office-building", MUTED),
    "superproject": ("city-variant", colours.SUPERPROJECT),
    "leader": ("crown", INK),
    "motivated": ("refresh", colours.GOOD),
    "wake": ("bullhorn", (255, 214, 160)),
    "dies": ("skull", colours.DANGER),
    "to": ("arrow-right-thick", colours.FAINT),
    "swap": ("swap-horizontal-bold", colours.FAINT),
    "first_player": ("flag", INK),
    "collapsed": ("cancel", colours.DANGER),
    "evacuation": ("rocket-launch", INK),
    "locked": ("lock", MUTED),
    "done": ("check-bold", colours.GOOD),
    "die": ("dice-5", colours.DANGER),
    "unknown": ("help", colours.LINE),
    "pool": ("infinity", MUTED),
    "endgame": ("cards", MUTED),
    "winner": ("trophy", colours.STAR),
    "dice": ("dice-multiple", INK),
}

# The Main board's Actions, which always stand beside their names.
ACTION_GLYPHS = {
    "construct": "hammer",
    "recruit": "account-plus",
    "research": "lightbulb-on",
    "council": "bank",
    "mine": "pickaxe",
    "purify": "water-plus",
    "trade": "scale-balance",
}

_SUPERPROJECTS = {
    "anti_gravity_field": "floating-platforms",
    "archive_of_the_eras": "classical-knowledge",
    "cloning_vat": "cryo-chamber",
    "continuum_stabilizer": "time-trap",
    "dark_matter_converter": "black-hole-bolas",
    "exocrawler": "spider-bot",
    "grand_reservoir": "water-tower",
    "neutronium_research_center": "atom",
    "outback_conditioner": "wind-turbine",
    "particle_collider": "atomic-slashes",
    "quantum_chameleon": "chameleon-glyph",
    "rescue_pods": "apollo-capsule",
    "synthetic_endorphins": "molecule",
    "tectonic_drill": "drill",
    "temporal_tourism": "magic-portal",
    "the_ultimate_plan": "chess-king",
    "uranium_cores": "radioactive",
    "welfare_society": "three-friends",
}
# What always stands beside its name, or tells no fact, and so needs no place in the key.
EMBLEMS: dict[str, Glyph] = {
    **{tile: (glyph, colours.SUPERPROJECT) for tile, glyph in _SUPERPROJECTS.items()},
    "haulani": ("holy-oak", PATH_COLOURS["harmony"]),
    "zaida": ("lotus", PATH_COLOURS["harmony"]),
    "wolfe": ("wolf-head", PATH_COLOURS["dominance"]),
    "samira": ("treasure-map", PATH_COLOURS["dominance"]),
    "valerian": ("orbital", PATH_COLOURS["progress"]),
    "cornella": ("owl", PATH_COLOURS["progress"]),
    "caratacus": ("shepherds-crook", PATH_COLOURS["salvation"]),
    "amena": ("sun-priest", PATH_COLOURS["salvation"]),
    "council_hall": ("capitol", colours.LINE),
    "nomads": ("camel", colours.LINE),
    "waterworks": ("water-tower", colours.LINE),
}

RESOURCE_CHIPS: dict[str, Colour] = {
    "titanium": (192, 202, 214),
    "uranium": (132, 246, 124),
    "gold": (230, 174, 8),
    "neutronium": (192, 140, 255),
}

BREAKTHROUGH_FACES: dict[str, Glyph] = {
    "time_travel": ("history", colours.TIME),
    "warfare": ("sword-cross", (255, 150, 136)),
    "genetics": ("dna", (170, 228, 120)),
    "technology": ("memory", (140, 190, 255)),
    "society": ("account-group", (250, 212, 130)),
}

CORE: Colour = (255, 158, 64)

_LETTERED: dict[str, tuple[str, ...]] = {"tug": TUG, **{name: (name,) for name in RESOURCE_CHIPS}}

# Each icon is drawn once at this height and reduced to the sizes that are asked for.
_MASTER = SIDE
_BEARING = 6
_TUG_WIDTH = 354
# Glyphs come with a margin, which this size takes back.
_GLYPH = 204
_FADED_OPACITY = 0.38


def icon_names() -> tuple[str, ...]:
    """Every name that markup can put in square brackets."""
    return (
        *(*_plain_glyphs(), *ACTION_GLYPHS, *RESOURCE_CHIPS, *SHAPES, *BREAKTHROUGHS),
        *("tug", "core", "two_water"),
    )


@ARTWORK.clears
@lru_cache(maxsize=256)
def icon_or(name: str, otherwise: str) -> str:
    """The name if it has an icon, which a module's own things need not."""
    return name if name in icon_names() else otherwise


def icon_colours() -> set[Colour]:
    glyphs = (*_plain_glyphs().values(), *BREAKTHROUGH_FACES.values())
    return {CORE, *RESOURCE_CHIPS.values(), *(colour for _glyph, colour in glyphs)}


def _plain_glyphs() -> dict[str, Glyph]:
    """The icons that are one glyph in one colour, the modules' among them."""
    brought = {name: glyph for artwork in ARTWORK for name, glyph in artwork.glyphs.items()}
    return GLYPHS | EMBLEMS | brought


@ARTWORK.clears
@lru_cache(maxsize=1024)
def icon_width(name: str, size: int) -> int:
    return max(1, round(_master(name, ()).width * size / _MASTER))


def icon(name: str, size: int, tint: Colour | None = None, faded: bool = False) -> Image.Image:
    """An RGBA sprite, `size` high. A tint makes a silhouette of it."""
    # The Resources' letters differ by language, so they are part of what is cached.
    letters = tuple(map(resource_letter, _LETTERED.get(name, ())))
    return _sprite(name, letters, size, tint, faded)


@ARTWORK.clears
@lru_cache(maxsize=1024)
def _sprite(
    name: str, letters: tuple[str, ...], size: int, tint: Colour | None, faded: bool
) -> Image.Image:
    width = icon_width(name, size)
    sprite = _master(name, letters).resize((width, size), Image.Resampling.HAMMING)
    alpha = sprite.getchannel("A")
    if tint:
        sprite = Image.new("RGBA", sprite.size, tint)
    sprite.putalpha(alpha.point(lambda value: round(value * _FADED_OPACITY)) if faded else alpha)
    return sprite


def _master(name: str, letters: tuple[str, ...]) -> Image.Image:
    """An icon at full size."""
    return Image.open(BytesIO(_master_png(name, letters)))


# Room for every icon, with and without its letters. As pixels they would take 15 MB.
@ARTWORK.clears
@lru_cache(maxsize=256)
def _master_png(name: str, letters: tuple[str, ...]) -> bytes:
    """An icon as a PNG, trimmed at the sides so that icons space evenly in a line of text."""
    sprite, png = _drawn(name, letters), BytesIO()
    left, _top, right, _bottom = sprite.getbbox() or (0, 0, *sprite.size)
    sprite.crop((left - _BEARING, 0, right + _BEARING, _MASTER)).save(png, "PNG", compress_level=1)
    return png.getvalue()


def _drawn(name: str, letters: tuple[str, ...]) -> Image.Image:
    if plain := _plain_glyphs().get(name):
        glyph, colour = plain
        mask = SIGNS[glyph]() if glyph in SIGNS else glyph_mask(glyph, _GLYPH)
        return _filled(_centred(mask), colour)
    if name in ACTION_GLYPHS:
        return _filled(_centred(glyph_mask(ACTION_GLYPHS[name], _GLYPH)), colours.TIME)
    if name in RESOURCE_CHIPS:
        chip = _filled(_shape("square"), RESOURCE_CHIPS[name])
        return _stamped(chip, text_mask(letters[0], 156, "bold")) if letters else chip
    if name == "tug":
        return _any_of_three(letters)
    if name == "core":
        return _stamped(_filled(_shape("circle"), CORE), glyph_mask("lightning-bolt", 140))
    if name == "two_water":
        drop = _filled(_centred(glyph_mask("water", 268)), colours.WATER)
        return _stamped(drop, text_mask("2", 128, "bold"), x=98, y=120)
    return _breakthrough(*name.split("/"))


def _breakthrough(shape: str, face: str | None = None) -> Image.Image:
    if face is None:
        return _filled(_shape(shape), MUTED)
    glyph, colour = BREAKTHROUGH_FACES[face]
    size, y = (100, 124) if shape == "triangle" else (136, _MASTER // 2)
    mask = glyph_mask(glyph, size)
    if face == "genetics":
        # Upright, the helix reads as an hourglass, and so as Time Travel.
        mask = mask.rotate(-45, Image.Resampling.BICUBIC, expand=True)
    return _stamped(_filled(_shape(shape), colour), mask, y=y)


def _centred(ink: Image.Image) -> Image.Image:
    mask = Image.new("L", (max(_MASTER, ink.width), _MASTER))
    mask.paste(ink, ((mask.width - ink.width) // 2, (_MASTER - ink.height) // 2))
    return mask


def _any_of_three(letters: tuple[str, ...]) -> Image.Image:
    """One chip cut by slashes, to be read as T/U/G."""
    width = _TUG_WIDTH
    sprite = Image.new("RGBA", (width, _MASTER))
    draw = ImageDraw.Draw(sprite)
    third, slant = width // 3, 18
    for index, (resource, letter) in enumerate(zip(TUG, letters, strict=False)):
        colour = RESOURCE_CHIPS[resource]
        left = index * third
        top, foot = (left + slant, left - slant) if index > 0 else (0, 0)
        draw.polygon([(top, 0), (width, 0), (width, _MASTER), (foot, _MASTER)], colour)
        if index > 0:
            draw.line([(top, 0), (foot, _MASTER)], NIGHT, 9)
        _stamped(sprite, text_mask(letter, 136, "bold"), x=left + third // 2 + 4 * (1 - index))
    outline = Image.new("L", sprite.size)
    ImageDraw.Draw(outline).rounded_rectangle((8, 14, width - 9, _MASTER - 15), 36, 255)
    sprite.putalpha(outline)
    return sprite


def _shape(shape: str) -> Image.Image:
    mask = Image.new("L", (_MASTER, _MASTER))
    if shape == "circle":
        ImageDraw.Draw(mask).ellipse((8, 8, _MASTER - 9, _MASTER - 9), 255)
    elif shape == "square":
        ImageDraw.Draw(mask).rounded_rectangle((14, 14, _MASTER - 15, _MASTER - 15), 34, 255)
    else:
        rounded_polygon(mask, [(96, 18), (178, 166), (14, 166)], 14)
    return mask


def _filled(mask: Image.Image, colour: Colour) -> Image.Image:
    sprite = Image.new("RGBA", mask.size, colour)
    sprite.putalpha(mask)
    return sprite


def _stamped(
    sprite: Image.Image, mask: Image.Image, x: int = _MASTER // 2, y: int = _MASTER // 2
) -> Image.Image:
    """Prints the mask on the sprite in the dark of the background, centred on the point."""
    sprite.paste((*NIGHT, 255), (x - mask.width // 2, y - mask.height // 2), mask)
    return sprite
