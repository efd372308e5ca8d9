"""Glyphs as cached masks. Callers share the masks and never change them."""

import json
from functools import lru_cache
from importlib.resources import files
from io import BytesIO
from math import ceil
from threading import Lock
from typing import Literal

from PIL import Image, ImageDraw, ImageFont

Weight = Literal["medium", "semibold", "bold", "stencil"]

CAP_HEIGHT = 0.7
# Room around a text mask for glyphs that overhang their advance.
_BLEED = 4
# FreeType snaps each letter to whole pixels, which spaces small text unevenly, so words are
# drawn this much larger and reduced.
_FINE = 3
# A Material Design icon has a margin, and an emblem has none.
_EMBLEM_SHARE = 0.92
_NO_SUCH_CHARACTER = "\uffff"

# A FreeType face must not be used by two threads at once.
_freetype = Lock()


@lru_cache(maxsize=8)
def _asset(filename: str) -> bytes:
    return (files("render") / "assets" / filename).read_bytes()


@lru_cache(maxsize=32)
def _font(filename: str, size: int) -> ImageFont.FreeTypeFont:
    # Left to itself Pillow takes Raqm where the system has it, and widths differ by up to 3%.
    layout = ImageFont.Layout.BASIC
    return ImageFont.truetype(BytesIO(_asset(filename)), size, layout_engine=layout)


def _letters(weight: Weight, size: int) -> ImageFont.FreeTypeFont:
    filename = "saira-stencil.ttf" if weight == "stencil" else f"barlow-{weight}.ttf"
    return _font(filename, size * _FINE)


@lru_cache(maxsize=8192)
def text_width(text: str, size: int, weight: Weight) -> int:
    with _freetype:
        return ceil(_letters(weight, size).getlength(text) / _FINE)


def text_mask(text: str, size: int, weight: Weight, scale: float = 1) -> Image.Image:
    """A mask of the text, with the middle of its capitals on the mask's middle line.

    `scale` must divide `_FINE`, as 1 and 3/4 do.
    """
    fine = round(_FINE / scale)
    half = ceil(size * scale * 0.75)
    width = ceil(text_width(text, size, weight) * scale) + 2 * _BLEED
    mask = Image.new("L", (width * fine, 2 * half * fine))
    baseline = half + round(size * scale * CAP_HEIGHT / 2)
    with _freetype:
        font = _letters(weight, size)
        ImageDraw.Draw(mask).text((_BLEED * fine, baseline * fine), text, 255, font, anchor="ls")
    return mask.reduce(fine)


@lru_cache(maxsize=2048)
def text_ink(
    text: str, size: int, weight: Weight, percent: int, scale: float
) -> tuple[Image.Image, int, int]:
    """A mask of only the text's ink, with its letters at `percent` of their width.

    With it comes where its upper left corner lies from the start of the text's middle line. The
    blank margins are cut off because pasting takes as long for them as for ink.
    """
    mask = text_mask(text, size, weight, scale)
    if percent != 100:
        width = (mask.width - 2 * _BLEED) * percent // 100 + 2 * _BLEED
        mask = mask.resize((width, mask.height), Image.Resampling.LANCZOS)
    left, top, right, bottom = mask.getbbox() or (0, 0, 1, 1)
    return mask.crop((left, top, right, bottom)), left - _BLEED, top - mask.height // 2


def glyph_mask(glyph: str, size: int) -> Image.Image:
    """An emblem or a Material Design icon, by its name in its own set, cropped to its ink."""
    emblems = json.loads(_asset("emblems.json"))
    if glyph in emblems:
        filename, codepoint, size = "emblems.otf", emblems[glyph], round(size * _EMBLEM_SHARE)
    else:
        filename, codepoint = "icons.ttf", json.loads(_asset("icons.json"))[glyph]
    mask = Image.new("L", (2 * size, 2 * size))
    with _freetype:
        font = _font(filename, size)
        ImageDraw.Draw(mask).text((size, size), chr(codepoint), 255, font, anchor="mm")
    return mask.crop(mask.getbbox())


@lru_cache(maxsize=2048)
def can_draw(character: str) -> bool:
    """Whether the font has a glyph for the character."""
    missing = text_mask(_NO_SUCH_CHARACTER, 16, "bold")
    return text_mask(character, 16, "bold").tobytes() != missing.tobytes()
