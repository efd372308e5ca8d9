"""A player's name is only text."""

from functools import cache

import pytest

from render.people import Name
from render.pictures import draw_table
from render.pictures.kit.geometry import Rect
from render.pictures.parts.player_names import drawable_name
from tests.render.picture_checks import canvas_of, difference, painted, texts
from tests.render.picture_positions import DRAWINGS, NAMES, view_of

AWKWARD = {
    "long": "il. " * 5000,
    "markup": "[water] <Free:> {player} {0} [",
    "controls": "a\nb\r\x00\x1b[31m\u202egnp.exe\u2066\ud800",
    "stacked accents": "Z" + "\u0301\u0336\u0323" * 500 + "ẲǺgjy",
}


@pytest.mark.parametrize(
    ("person", "shown"),
    [
        (Name("Zoë Łukasz Nguyễn"), "Zoë Łukasz Nguyễn"),
        (Name("Zoe\u0308"), "Zoë"),
        (Name("  Ann\t\n Lee \u200b\u202e"), "Ann Lee"),
        (Name("🎲 Ann 🎲", "ann_1"), "Ann"),
        (Name("\U0001d4d0\U0001d4f7\U0001d4f7"), "Ann"),
        (Name(":-)", "ann_1"), ":-)"),
        (Name("たろう", "taro"), "taro"),
        (Name("Иван 2", "ivan"), "ivan"),
        (Name("(🎲)", "dice"), "dice"),
        (Name("\u3164\u2800", "blank"), "blank"),
        (Name("محمد", "محمد"), "Harmony"),
        (Name(""), "Harmony"),
    ],
)
def test_a_name_falls_back_to_the_username_and_then_the_path(person, shown):
    assert drawable_name(person, "harmony") == shown


@cache
def name_boxes(drawing):
    """The room that the first player's name may take, found by overfilling it."""
    canvas = painted(DRAWINGS[drawing], view_of("crowded"), [Name("W" * 40), *NAMES[1:]])
    filled = [writing.rect for writing in canvas.writings if "WW" in writing.text]
    assert filled
    assert all(rect.width < 0.7 * canvas.width for rect in filled)
    # A letter's slack, the sign that moves with a centred name, and accents above capitals.
    return canvas, tuple(Rect(r.x - 70, r.y - 10, r.width + 110, r.height + 20) for r in filled)


@pytest.mark.parametrize("awkward", AWKWARD)
@pytest.mark.parametrize("drawing", ["table", "player", "scores", "main_board", "timeline"])
def test_an_awkward_name_changes_nothing_outside_its_box(drawing, awkward):
    usual, boxes = name_boxes(drawing)
    names = [Name(AWKWARD[awkward]), *NAMES[1:]]
    canvas = painted(DRAWINGS[drawing], view_of("crowded"), names)
    assert difference(usual, canvas, ignoring=boxes) is None


def test_a_name_is_never_markup_or_a_placeholder():
    names = [Name("[vp] {player}"), *NAMES[1:]]
    canvas = canvas_of(draw_table, view_of("early"), names)
    assert "[vp] {player} to act" in texts(canvas)
    for writing in canvas.writings:
        if "{player}" in writing.text:
            assert {piece.kind for line in writing.block.lines for piece in line} == {"text"}


def test_alt_text_holds_no_control_characters():
    assert draw_table(view_of("early"), [Name(AWKWARD["controls"])] * 4).alt.isprintable()
