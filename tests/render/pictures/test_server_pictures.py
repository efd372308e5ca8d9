"""Rankings and rating histories."""

from dataclasses import replace

import pytest

from render.catalogue import LANGUAGES, speaking
from render.people import Name
from render.pictures import Ranking, RankingRow, draw_ranking, draw_rating_history
from tests.render.picture_checks import (
    assert_legible,
    canvas_of,
    collisions,
    cut_texts,
    difference,
    painted,
    pixels,
    texts,
)

ANN = Name("Ann")
HISTORIES = {
    "one game": [1500, 1516],
    "flat": [1500] * 6,
    "falling": list(range(1500, 900, -40)),
    "wild": [1500 + (-1) ** game * 9 * game for game in range(101)],
}


def ranking(count, columns=3, **last):
    """So many rows, of which the last has these fields."""
    rows = [
        RankingRow(
            place, Name(f"Time traveller {place}"), (f"{1700 - place}?", "12", "100%")[:columns]
        )
        for place in range(1, count + 1)
    ]
    rows[-1] = replace(rows[-1], **last)
    headings = ("Wertungszahl", "Partien", "Siegpunkte")[:columns]
    title = "Große Herbstmeisterschaft der Zeitreisen"
    return Ranking(title, "Round 3", headings, tuple(rows), "Ties go to VP.")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(("count", "columns"), [(1, 1), (8, 2), (32, 3)])
def test_a_ranking_is_legible_and_shows_every_cell(language, count, columns):
    shown = ranking(count, columns, marked=True)
    with speaking(language):
        canvas = canvas_of(draw_ranking, shown)
    assert_legible(canvas, 0.03)
    assert canvas.height < 2.1 * canvas.width
    for row in shown.rows:
        assert {str(row.place), row.name.display, *row.cells} <= set(texts(canvas))


def test_the_readers_row_and_a_dropout_are_told_in_words():
    assert {"you", "out"}.isdisjoint(texts(canvas_of(draw_ranking, ranking(4))))
    assert "you" in texts(canvas_of(draw_ranking, ranking(4, marked=True)))
    assert "out" in texts(canvas_of(draw_ranking, ranking(4, faded=True)))


def test_an_honour_goes_by_the_place_and_not_to_a_dropout():
    def height(**last):
        return canvas_of(draw_ranking, ranking(4, **last)).height

    assert height(place=3) > height(place=4) == height(place=3, faded=True)


@pytest.mark.parametrize(
    ("person", "shown"),
    [(Name("たろう", "taro"), "taro"), (Name("محمد"), "Someone"), (Name("[vp] {n}\n"), "[vp] {n}")],
)
def test_a_name_is_only_text_and_falls_back_to_the_username(person, shown):
    for canvas in (
        canvas_of(draw_ranking, ranking(1, name=person)),
        canvas_of(draw_rating_history, person, [1500, 1516]),
    ):
        (writing,) = (writing for writing in canvas.writings if writing.text == shown)
        assert [piece.kind for piece in writing.block.lines[0]] == ["text"]


@pytest.mark.parametrize(
    ("title", "shown"), [("秋のリーグ", "Standings"), ("", "Standings"), ("🏆 <Cup>", "<Cup>")]
)
def test_a_title_is_cleaned_like_a_name(title, shown):
    assert texts(canvas_of(draw_ranking, replace(ranking(1), title=title)))[0] == shown


def test_only_an_overlong_name_or_title_is_cut():
    wide = "W" * 40
    shown = replace(ranking(5, name=Name(wide), marked=True, faded=True), title=wide)
    canvas = canvas_of(draw_ranking, shown)
    assert cut_texts(canvas) == [wide, wide]
    assert collisions(canvas) == []


def test_a_rankings_alt_text_has_its_facts():
    picture = draw_ranking(replace(ranking(2, 2, faded=True), title="Cup"))
    assert pixels(picture).width == 750
    assert picture.alt == (
        "Cup. Round 3. Wertungszahl, Partien. 1. Time traveller 1: 1699?, 12. "
        "2. Time traveller 2 (out): 1698?, 12. Ties go to VP."
    )


def test_a_long_alt_text_keeps_the_top_and_the_reader_and_counts_the_rest():
    alt = draw_ranking(ranking(32, marked=True)).alt
    assert len(alt) <= 1024
    assert "1. Time traveller 1:" in alt
    assert "32. Time traveller 32 (you):" in alt
    assert alt.endswith(f"And {32 - alt.count('Time traveller')} more players. Ties go to VP.")


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("history", HISTORIES)
def test_a_history_is_legible(language, history):
    with speaking(language):
        assert_legible(canvas_of(draw_rating_history, ANN, HISTORIES[history]), 0.03)


def test_a_history_tells_the_present_and_the_best_rating():
    ratings = [1500, 1480, 1561, 1532]
    assert {"Best 1561", "Now 1532"} <= set(texts(canvas_of(draw_rating_history, ANN, ratings)))
    assert draw_rating_history(ANN, ratings).alt == (
        "Rating over 3 games. Ann went from 1500 to 1532. Best: 1561. Lowest: 1480."
    )


def test_an_early_game_moves_only_the_start_of_the_line():
    one, other = (
        painted(draw_rating_history, ANN, [1500, second, 1480, 1561, 1532])
        for second in (1490, 1520)
    )
    assert difference(one, other).right < 0.6 * one.width
