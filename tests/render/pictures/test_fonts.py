from io import BytesIO
from math import ceil

import pytest
from PIL import ImageFont

from render.pictures.kit import fonts


@pytest.mark.parametrize("text", ["AVATAR", "Time Travel", "Jean-François"])
def test_a_text_is_as_wide_as_on_a_host_without_raqm(text):
    file = BytesIO(fonts._asset("barlow-bold.ttf"))
    plain = ImageFont.truetype(file, 90, layout_engine=ImageFont.Layout.BASIC)
    assert fonts.text_width(text, 30, "bold") == ceil(plain.getlength(text) / 3)


def test_a_letter_that_only_raqm_could_put_together_is_drawn_nowhere():
    assert not fonts.can_draw("ḃ")
    assert all(map(fonts.can_draw, "ãßłệ"))
