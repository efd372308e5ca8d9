"""The icons as application emoji."""

import re
from io import BytesIO

import pytest
from PIL import Image

from engine import Setup
from engine.assembly import box_for
from engine.model.terms import ASSETS, PATHS, ROWS, WORKERS
from render.pictures import EMOJI, draw_emoji

DARK_THEME, LIGHT_THEME = (49, 51, 56), (255, 255, 255)


def test_the_keys_are_the_engines_ids_and_valid_emoji_names():
    groups = {space.group for space in box_for(Setup(players=4)).spaces.values()}
    assert {*ASSETS, *WORKERS, *PATHS, *ROWS, *groups, "exosuit", "supply"} <= set(EMOJI)
    assert all(re.fullmatch(r"[a-z_]{2,32}", key) for key in EMOJI)
    assert len(set(map(draw_emoji, EMOJI))) == len(EMOJI)
    with pytest.raises(KeyError):
        draw_emoji("unknown")


def test_each_is_transparent_and_shows_on_both_themes_at_text_size():
    for key in EMOJI:
        emoji = Image.open(BytesIO(draw_emoji(key)))
        assert (emoji.format, emoji.mode, emoji.size) == ("PNG", "RGBA", (128, 128))
        assert emoji.getpixel((0, 0))[3] == 0, key
        for theme, standing_out in ((DARK_THEME, slice(120, 256)), (LIGHT_THEME, slice(0, 150))):
            shown = Image.alpha_composite(Image.new("RGBA", emoji.size, theme), emoji)
            levels = shown.resize((22, 22)).convert("L").histogram()
            assert sum(levels[standing_out]) >= 40, (key, theme)


def test_an_emoji_is_the_same_when_drawn_again():
    assert draw_emoji.__wrapped__("genius") == draw_emoji("genius")
