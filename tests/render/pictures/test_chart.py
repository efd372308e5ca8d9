"""The chart of the scores by Era."""

from itertools import combinations
from math import dist
from unittest.mock import patch

import pytest

from render.pictures import draw_scores
from render.pictures.boards import score_chart
from tests.render.picture_checks import assert_legible, canvas_of, painted, texts
from tests.render.picture_positions import NAMES, view_of

CHARTS = {
    "one tie": ("two_after_impact", [[0, 0]]),
    "all below zero": ("over", [[-3, -20, -1], [-14, -2, -2]]),
    "level throughout": ("crowded", [[7, 7, 7, 7]] * 7),
    "wide": ("crowded", [[-9, 0, 1, 2]] * 3 + [[30, 33, 36, 39]] * 3 + [[131, 8, 90, 89]]),
}


@pytest.mark.parametrize("chart", CHARTS)
def test_every_total_has_its_own_sign_at_its_height(chart):
    position, by_era = CHARTS[chart]
    with patch.object(score_chart, "path_badge") as badge:
        canvas = painted(draw_scores, view_of(position), NAMES, by_era)
    assert_legible(canvas, 0.03)
    assert canvas.height <= 1.65 * canvas.width

    totals = [total for era in by_era for total in era]
    points = [call.args[3:5] for call in badge.call_args_list]
    zero = [w.rect.centre[1] for w in canvas.writings if w.text == "0"][-1]
    assert [(y < zero) - (y > zero) for _, y in points] == [(t > 0) - (t < 0) for t in totals]
    for (one, a), (other, b) in combinations(zip(totals, points, strict=True), 2):
        assert (one < other, one > other) == (a[1] > b[1], a[1] < b[1])
        assert dist(a, b) >= 25


def test_the_last_entry_is_now_or_final_and_the_alt_text_has_the_figures():
    assert texts(canvas_of(draw_scores, view_of("early"), NAMES, [[1] * 4]))[-1] == "Now"
    assert "Now" not in texts(canvas_of(draw_scores, view_of("early"), NAMES))
    arguments = view_of("over"), NAMES, [[4, -2, 0], [9, 12, 30]]
    assert texts(canvas_of(draw_scores, *arguments))[-2:] == ["Era 1", "Final"]
    alt = draw_scores(*arguments).alt
    assert all(line in alt for line in ("Marta 4, 9", "Jean-François −2, 12", "Taro 0, 30"))
