"""The icons as Discord application emoji."""

from functools import cache
from io import BytesIO

from PIL import Image, ImageFilter

from engine.model.terms import PATHS, RESOURCES, ROWS, WORKERS
from render.catalogue import ENGLISH, speaking
from render.pictures.kit.colours import NIGHT
from render.pictures.kit.icons import ACTION_GLYPHS, icon
from render.pictures.parts.hooks import PICTURES

_BASE_GAME = (
    *("water", "core", *RESOURCES, "vp", "exosuit"),
    *WORKERS,
    *PATHS,
    *ROWS,
    *("superproject", "anomaly", "paradox", "warp"),
    *ACTION_GLYPHS,
    *("evacuation", "supply", "force_workers", "leader"),
)

SIZE = 128
# The icons are pale, so on a light theme only a dark rim shows their shape.
_RIM = 7
# These Actions are shown by the same icons on the table.
_ICONS = {"supply": "morale", "force_workers": "wake"}


def emoji_keys() -> tuple[str, ...]:
    """The key of every emoji, the modules' last."""
    return (*_BASE_GAME, *_of_modules())


def _of_modules() -> dict[str, str]:
    """The modules' icons by their emoji's keys, in which Discord allows no hyphen."""
    return {name.replace("-", "_"): name for module in PICTURES for name in module.emoji}


@PICTURES.clears
@cache
def draw_emoji(key: str) -> bytes:
    """A transparent PNG for one of `emoji_keys`. Raises `KeyError` for anything else."""
    if key not in emoji_keys():
        raise KeyError(key)
    # One set of emoji serves every language.
    with speaking(ENGLISH):
        sprite = icon((_ICONS | _of_modules()).get(key, key), SIZE)
    sprite = sprite.crop(sprite.getbbox())
    scale = (SIZE - 2 * _RIM) / max(sprite.size)
    width, height = (round(side * scale) for side in sprite.size)
    face = Image.new("RGBA", (SIZE, SIZE))
    face.paste(sprite.resize((width, height)), ((SIZE - width) // 2, (SIZE - height) // 2))

    # The faint fringe of a blur, made solid, is the shape grown evenly.
    fringe = face.getchannel("A").filter(ImageFilter.GaussianBlur(_RIM / 2))
    emoji = Image.new("RGBA", face.size, NIGHT)
    emoji.putalpha(fringe.point([min(255, max(0, 32 * (level - 3))) for level in range(256)]))
    emoji.alpha_composite(face)
    png = BytesIO()
    emoji.save(png, "PNG", compress_level=3)
    return png.getvalue()
