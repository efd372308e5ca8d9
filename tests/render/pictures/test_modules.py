"""The modules' boards, and their part in the base game's pictures."""

import pytest

from engine import Game, Setup
from engine.modules.asset_draft import DRAFT
from engine.modules.doomsday.board import DOOMSDAY
from engine.modules.doomsday.experiments import EXPERIMENTS
from engine.modules.pioneers.adventures import ADVENTURES
from render import catalogue
from render.people import Name
from render.pictures import (
    draw_key,
    draw_main_board,
    draw_module,
    draw_player,
    draw_scores,
    draw_table,
    draw_timeline,
    draw_warp,
)
from render.pictures.kit.canvas import MAX_ALT_LENGTH, Canvas
from render.pictures.kit.typesetting import Style
from render.pictures.modules.doomsday.experiments import experiment_row
from render.pictures.modules.pioneers.adventures import failure_row, success_row
from render.pictures.parts.hooks import PICTURES
from render.words.hooks import WORDS
from render.words.modules import boards_in_play
from render.words.names import name
from tests.render.picture_checks import (
    assert_legible,
    canvas_of,
    collisions,
    pixels,
    texts,
    white_pixels,
)
from tests.render.picture_module_positions import ALL, MODULE_POSITIONS, begun, module_view
from tests.render.picture_positions import DRAWINGS, NAMES, act

KEYS = [words.key for words in WORDS]


def canvases(view, names=NAMES):
    """The base game's pictures for the last seat and the first, then the modules' boards."""
    found = {key: canvas_of(draw, view, names) for key, draw in DRAWINGS.items()}
    found["last player"] = canvas_of(draw_player, view, names, view.setup.players - 1)
    found["last warp"] = canvas_of(draw_warp, view, names, view.setup.players - 1)
    boards = boards_in_play(view.setup)
    return found | {key: canvas_of(draw_module, key, view, names) for key in boards}


def written(draw, *arguments):
    return "\n".join(texts(canvas_of(draw, *arguments)))


def rich(*modules):
    game = begun(*modules)
    player = game.position.players[game.waiting()[0]]
    player.exosuits = 3
    player.stock.update(titanium=9, uranium=9, gold=9, neutronium=9, water=12)
    player.active.update(scientist=2, engineer=2)
    return game


def assert_marked(key, game, happened, news):
    assert white_pixels(draw_module, key, game.view(), NAMES) == 0
    assert white_pixels(draw_module, key, game.view(), NAMES, happened) > 200
    alt = draw_module(key, game.view(), NAMES, happened).alt
    assert news in alt.partition("Marked as new: ")[2].partition(". ")[0]


def test_every_board_in_words_has_a_picture():
    assert [pictures.key for pictures in PICTURES] == KEYS


@pytest.mark.parametrize("position", MODULE_POSITIONS)
def test_all_text_fits_and_is_large_enough(position):
    for key, canvas in canvases(module_view(position)).items():
        assert_legible(canvas, 0.0135 if key == "table" else 0.03)


@pytest.mark.parametrize("position", ["draft", "late", "drawn", "solo_full"])
def test_a_wordier_language_is_cut_rather_than_overlapped(position, monkeypatch):
    view = module_view(position)
    english = catalogue.translations("en")
    monkeypatch.setattr(english, "gettext", lambda text: f"{text} und so weiter")
    monkeypatch.setattr(english, "pgettext", lambda context, text: f"{text} und so weiter")
    for key, canvas in canvases(view, [Name("W" * 32)] * 4).items():
        assert collisions(canvas) == [], key
        assert all(0 <= w.rect.x <= w.rect.right <= canvas.width for w in canvas.writings), key


@pytest.mark.parametrize(
    ("position", "key"),
    [
        *(("late", key) for key in KEYS if key in ALL),
        ("drawn", "pioneers"),
        ("solo_full", "chronobot"),
    ],
)
def test_the_fullest_boards_suit_a_phone(position, key):
    picture = draw_module(key, module_view(position), [Name("W" * 100)] * 4)
    image = pixels(picture)
    assert picture.filename == f"{key}.png"
    assert len(picture.png) < 400_000
    assert image.height <= 1.7 * image.width
    assert 100 < len(picture.alt) <= MAX_ALT_LENGTH


def test_the_table_stays_small_with_every_module():
    assert len(draw_table(module_view("late"), NAMES).png) < 400_000


def test_the_key_explains_the_modules_icons():
    key = written(draw_key)
    drawn = ["dice", *(icon for pictures in PICTURES for icon in pictures.glyphs)]
    assert [icon for icon in drawn if f"[{icon}]" not in key] == []


def test_every_card_has_a_row_that_can_be_set():
    rows = [experiment_row(card) for card in EXPERIMENTS.values()]
    rows += [row(card) for card in ADVENTURES for row in (success_row, failure_row)]
    for row in rows:
        assert row
        assert not Canvas().fit(row, Style(30), 770, 2).cut, row


def test_rows_say_what_the_rulebook_does():
    assert experiment_row(EXPERIMENTS["hive_mind"]) == (
        "<Have> 8[worker] · <Pay> 1[gold] 2[water] [to] 3[vp]"
    )
    assert experiment_row(EXPERIMENTS["pocket_universe"]) == (
        "<Have> 1[anomaly] [to] 3[vp] +2[paradox]"
    )
    cards = {card.id: card for card in ADVENTURES}
    assert success_row(cards["giant_sandworm"]) == "+4[power] (lasting)"
    assert failure_row(cards["giant_sandworm"]) == "−1[core], +1[vp]"
    assert success_row(cards["abandoned_factory"]) == "build [factory] for free"
    assert failure_row(cards["nuclear_winter"]) == "−1[worker], may take +1[morale]"


@pytest.mark.parametrize("key", [key for key in KEYS if key in ALL])
def test_a_board_on_stand_ins_says_so(key):
    view = module_view("draft")
    assert "Stand-in numbers, not the printed ones" in written(draw_module, key, view, NAMES)
    assert "stand-ins" in draw_module(key, view, NAMES).alt
    assert "stand-ins" in written(draw_table, view, NAMES)


def test_numbers_that_the_host_has_confirmed_are_no_stand_ins():
    components = {"guardians": {"confirmed": ["costs"]}}
    view = Game(Setup(players=2, modules=("guardians",), components=components), 1).view()
    assert "tand-in" not in written(draw_module, "guardians", view, NAMES)
    assert "tand-in" not in written(draw_table, view, NAMES)
    assert "tand-in" not in written(draw_module, "chronobot", module_view("solo_over"), NAMES)


def drafting(seed, pick):
    """In the second round of the draft, after the first seat has picked again."""
    game = Game(Setup(players=2, paths=("harmony", "progress"), modules=("asset-draft",)), seed)
    for seat in (0, 1, 0):
        game.apply(seat, game.options(seat)[pick])
    return game


def test_the_draft_shows_a_seat_its_own_cards_and_no_others():
    game = drafting(1, 0)
    draft = DRAFT.state(game.position)
    for seat in (0, 1):
        own = {*draft.hands[seat], *draft.kept[seat]}
        shown = texts(canvas_of(draw_module, "asset-draft", game.view(seat), NAMES))
        assert {text for text in shown if text.startswith("Card ")} == {f"Card {n}" for n in own}
        alt = draw_module("asset-draft", game.view(seat), NAMES).alt
        assert {n for n in range(1, 17) if f"card {n} (" in alt} == own


def test_the_public_draft_is_the_same_whatever_was_dealt_and_picked():
    one, other = drafting(1, 0), drafting(2, -1)
    assert DRAFT.state(one.position) != DRAFT.state(other.position)
    pictures = [draw_module("asset-draft", game.view(), NAMES) for game in (one, other)]
    assert pictures[0] == pictures[1]
    assert draw_table(one.view(0), NAMES) == draw_table(one.view(1), NAMES)


def test_no_slot_shows_a_sealed_warp_pick():
    game, views = begun("alternate-timeline", phase="warp"), []
    for pick in ("warp:none", "warp:gold+titanium"):
        game.apply(0, pick)
        views.append(game.view(0))
    one, other = (draw_module("alternate-timeline", view, NAMES) for view in views)
    assert one == other
    assert "Yours can land on slots 1 to 2" in written(draw_warp, views[0], NAMES, 0)
    assert "Yours can land on slots 1 to 4" in written(draw_warp, game.view(1), NAMES, 1)


def test_new_warp_tiles_are_marked_on_their_slots():
    game = begun("alternate-timeline", phase="warp")
    game.apply(0, "warp:gold")
    happened = game.apply(1, "warp:none")
    assert_marked("alternate-timeline", game, happened, "Marta's Gold tile on slot 1")
    assert "[harmony][gold]" in written(draw_module, "alternate-timeline", game.view(), NAMES)


def test_an_experiment_shows_on_the_timeline_and_its_claim_is_marked():
    game = rich("doomsday")
    DOOMSDAY.update(game.position, experiments=("irrigation_systems", "ai_research"))
    row = experiment_row(EXPERIMENTS["irrigation_systems"])
    for drawing in ("table", "timeline", "warp"):
        assert row in written(DRAWINGS[drawing], game.view(), NAMES)
    game = game.copy(1)
    happened = act(game, "place:experiment", "worker:scientist", "tracker:save_earth")
    assert_marked("doomsday", game, happened, "Irrigation Systems; Save Earth on step 1")
    assert "Claimed by [harmony]" in written(draw_timeline, game.view(), NAMES, happened)
    assert "1 Experiment" in written(draw_player, game.view(), NAMES, 0)
    assert white_pixels(draw_main_board, game.view(), NAMES, happened) > 200


def test_a_saved_earth_has_no_impact():
    view = module_view("saved")
    for drawing in ("table", "timeline", "warp", "main_board"):
        shown = written(DRAWINGS[drawing], view, NAMES)
        assert "No Impact: Earth is saved" in shown
        assert "Impact after" not in shown
        assert "until Impact" not in shown


def test_drawn_adventures_show_their_chances():
    shown = written(draw_module, "pioneers", module_view("drawn"), NAMES)
    # With Power 9, a die of 1 to 6 reaches 10 always, 13 on three faces, and 18 never.
    for needs in ("10[power] <100%>", "13[power] <50%>", "18[power] <0%>"):
        assert needs in shown
    assert "Drawn: Hostile Nomads, 100%" in draw_module("pioneers", module_view("drawn"), NAMES).alt


def test_an_adventure_is_marked_with_its_roll():
    game = rich("pioneers").copy(1)
    happened = act(game, "place:adventure", "worker:scientist", "adventure:5")
    assert_marked("pioneers", game, happened, "Marta's marker on a Power slot")
    assert "[dice], needed" in written(draw_module, "pioneers", game.view(), NAMES, happened)


def test_lasting_cards_show_on_the_player_board_and_in_the_score():
    view = module_view("late")
    shown = texts(canvas_of(draw_player, view, NAMES, 0))
    assert {"Power Upgrade (stand-in)", name("giant_sandworm"), "+4[power]"} <= set(shown)
    assert "Morale includes 4 VP" in written(draw_scores, view, NAMES)


def test_an_enlisted_guardian_is_marked_and_gets_a_space():
    game = rich("guardians").copy(1)
    assert "GUARDIAN SPACES" not in written(draw_main_board, game.view(), NAMES)
    keys = ("place:council_left", "worker:engineer", "enlist:guardian_1", "lose:active_scientist")
    happened = act(game, *keys)
    assert_marked("guardians", game, happened, "Marta enlisted Guardian 1")
    assert "GUARDIAN SPACES" in written(draw_main_board, game.view(), NAMES)
    assert "Marta enlisted Guardian 1" in draw_table(game.view(), NAMES, happened).alt


def test_the_chronobots_turn_is_marked_on_the_board_that_is_also_its_player_board():
    game = begun("chronobot")
    happened = act(game, "pass")
    assert_marked("chronobot", game, happened, "on position")
    assert draw_player(game.view(), NAMES, 0) == draw_module("chronobot", game.view(), NAMES)
