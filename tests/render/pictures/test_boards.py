"""Whole pictures: layout, size, secrecy and marks."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import ImageChops

from engine import Game, Setup, events
from render import catalogue
from render.people import Name
from render.pictures import (
    draw_entry,
    draw_key,
    draw_main_board,
    draw_offer,
    draw_player,
    draw_scores,
    draw_short_key,
    draw_table,
    draw_timeline,
    draw_warp,
)
from render.pictures.kit import fonts, icons, png, typesetting
from render.pictures.kit.canvas import MAX_ALT_LENGTH, Canvas
from render.pictures.kit.colours import NIGHT, PANEL, RAISED
from render.words.reference import entry_for, topics
from tests.render.picture_checks import (
    assert_legible,
    canvas_of,
    collisions,
    difference,
    painted,
    pixels,
    texts,
    white_pixels,
)
from tests.render.picture_positions import DRAWINGS, NAMES, POSITIONS, act, at_phase, view_of


@pytest.mark.parametrize("position", POSITIONS)
@pytest.mark.parametrize("drawing", DRAWINGS)
def test_all_text_fits_and_is_large_enough(drawing, position):
    canvas = canvas_of(DRAWINGS[drawing], view_of(position), NAMES)
    assert_legible(canvas, 0.0135 if drawing == "table" else 0.03)


def test_the_short_key_and_every_topic_are_large_enough():
    assert_legible(canvas_of(draw_short_key), 0.03)
    for topic in topics().values():
        assert_legible(canvas_of(draw_entry, entry_for(topic)), 0.03)


def test_the_key_is_legible_and_explains_the_icons():
    canvas = painted(draw_key)
    assert_legible(canvas, 0.03)
    assert canvas.height <= 1.6 * canvas.width
    written = " ".join(texts(canvas))
    unexplained = {name for name in icons.GLYPHS if f"[{name}]" not in written}
    # These only ever stand beside their own word, or are a question mark.
    assert unexplained == {"building", "endgame", "locked", "unknown", "winner"}


@pytest.mark.parametrize("drawing", DRAWINGS)
def test_the_fullest_pictures_suit_discord(drawing):
    picture = DRAWINGS[drawing](view_of("crowded"), [Name("W" * 100)] * 4)
    image = pixels(picture)
    assert (image.format, image.mode) == ("PNG", "P")
    assert picture.filename.endswith(".png")
    assert len(picture.png) < 400_000
    assert (image.width > image.height) == (drawing == "table")
    # Discord shrinks a taller picture. No real board gets as full as this player's.
    assert image.height <= (1.7 if drawing == "player" else 1.6) * image.width
    assert 40 < len(picture.alt) <= MAX_ALT_LENGTH


def test_alt_text_tells_the_position():
    view = view_of("early")
    assert "Era 1, Action rounds, waiting for Marta" in draw_table(view, NAMES).alt
    assert view.position.state.stacks["lab"].top in draw_offer(view, NAMES).alt
    assert len(Canvas().finish("long.png", "a" * 5000).alt) == MAX_ALT_LENGTH


def test_the_palette_keeps_the_dark_surfaces_apart():
    canvas = painted(draw_table, view_of("crowded"), NAMES)
    exact, saved = canvas.image(), pixels(canvas.finish("table.png", "")).convert("RGB")
    palette = [colour for _, colour in saved.getcolors()]
    for surface in (NIGHT, PANEL, RAISED):
        assert any(max(abs(a - b) for a, b in zip(c, surface, strict=True)) <= 2 for c in palette)
    errors = ImageChops.difference(exact, saved).convert("L").histogram()
    assert sum(errors[12:]) < 0.003 * sum(errors)


@pytest.mark.parametrize("drawing", DRAWINGS)
def test_a_wordier_language_is_cut_rather_than_overlapped(drawing, monkeypatch):
    view = view_of("crowded")
    english = catalogue.translations("en")
    monkeypatch.setattr(english, "gettext", lambda text: f"{text} und so weiter")
    monkeypatch.setattr(english, "pgettext", lambda context, text: f"{text} und so weiter")
    canvas = canvas_of(DRAWINGS[drawing], view, NAMES)
    assert collisions(canvas) == []
    assert all(0 <= w.rect.x <= w.rect.right <= canvas.width for w in canvas.writings)


def test_no_picture_shows_a_sealed_warp_pick_even_to_its_owner():
    game = at_phase("warp", players=2)
    views = []
    for pick in ("warp:none", "warp:gold+titanium"):
        game.apply(0, pick)
        views.append(game.view(0))
    assert views[0].sealed() != views[1].sealed()
    for draw in DRAWINGS.values():
        assert draw(views[0], NAMES) == draw(views[1], NAMES)


def test_no_picture_shows_a_draft_hand():
    game = Game(Setup(players=2, endgame_draft=True), 1)
    assert game.view(0).position.state.hands != game.view(1).position.state.hands
    for drawing in ("table", "timeline", "player"):
        assert DRAWINGS[drawing](game.view(0), NAMES) == DRAWINGS[drawing](game.view(1), NAMES)


@pytest.fixture
def ready():
    game = at_phase("action_rounds")
    player = game.position.players[0]
    player.exosuits = 2
    player.stock.update(titanium=9, uranium=9, gold=9, neutronium=9, water=9)
    player.active["scientist"] = 2
    return game.copy(1)


def test_a_placement_marks_its_hex_and_the_water_gained(ready):
    happened = act(ready, "place:purify", "worker:scientist")
    view = ready.view()
    assert white_pixels(draw_main_board, view, NAMES) == 0
    assert white_pixels(draw_main_board, view, NAMES, happened) > 200
    for canvas in (
        canvas_of(draw_table, view, NAMES, happened),
        canvas_of(draw_player, view, NAMES, 0, happened),
    ):
        assert "+4" in texts(canvas)
    theirs = painted(draw_player, view, NAMES, 1, happened)
    assert difference(theirs, painted(draw_player, view, NAMES, 1)) is None


def test_a_new_building_is_marked_on_its_spot(ready):
    tile = ready.position.state.stacks["factory"].top
    happened = act(ready, "place:construct_1", "worker:scientist", f"construct:{tile}")
    built = [event for event in happened if isinstance(event, events.Built)]
    marked = painted(draw_player, ready.view(), NAMES, 0, built)
    outline = difference(marked, painted(draw_player, ready.view(), NAMES, 0))
    (title,) = (writing.rect for writing in marked.writings if writing.text == f"Factory {tile}")
    assert outline.x < title.x < title.right < outline.right < marked.width // 2
    assert outline.y < title.centre[1] < outline.bottom < outline.y + 150
    table = texts(canvas_of(draw_table, ready.view(), NAMES, built))
    assert any(text.endswith(f"built Factory {tile}") for text in table)
    assert white_pixels(draw_offer, ready.view(), NAMES, happened) > 200


def test_new_warp_tiles_are_marked():
    game = at_phase("warp", players=2)
    game.apply(0, "warp:gold")
    happened = game.apply(1, "warp:none")
    assert white_pixels(draw_timeline, game.view(), NAMES) == 0
    assert white_pixels(draw_timeline, game.view(), NAMES, happened) > 200


def test_the_score_sheet_is_final_only_at_the_end():
    assert "IF THE GAME ENDED NOW" in texts(canvas_of(draw_scores, view_of("early"), NAMES))
    view = view_of("over")
    written = texts(canvas_of(draw_scores, view, NAMES))
    assert "FINAL SCORE" in written
    totals = sorted((score.total for score in view.scores()), reverse=True)
    assert written[written.index("Total") + 1 :][:3] == [str(total) for total in totals]


def test_a_tie_shows_what_breaks_it():
    game = Game(Setup(players=2, paths=("harmony", "dominance")), 1)
    game.position.state.endgame_cards = ()
    written = texts(canvas_of(draw_scores, game.view(), NAMES))
    assert written[written.index("Tie-break: Water") + 1 :][:2] == ["6", "4"]
    game.position.players[0].stock["vp"] = 1
    assert "Tie-break: Water" not in texts(canvas_of(draw_scores, game.view(), NAMES))


def test_a_board_shows_covered_buildings_and_anomalies_beside_it():
    written = texts(canvas_of(draw_player, view_of("crowded"), NAMES, 0))
    assert {"Anomaly on 109", "2 Anomalies beside the board"} <= set(written)
    assert written.count("Exocrawler") == 1


def test_two_threads_draw_the_same_from_cold_caches():
    view = view_of("early")
    expected = draw_warp(view, NAMES, 0)
    sprites = (fonts.text_ink, fonts.text_width, icons._sprite)
    for cache in (*sprites, typesetting.typeset, png._palette):
        cache.cache_clear()
    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(lambda _: draw_warp(view, NAMES, 0), range(2))) == [expected] * 2
