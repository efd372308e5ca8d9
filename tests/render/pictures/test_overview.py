"""The overview: what it tells of a move, its occasions, and the Capital behind it."""

import pytest

from engine import events
from engine.model.state import Placement
from engine.modules.doomsday.board import DOOMSDAY
from render import catalogue
from render.pictures import draw_main_board, draw_overview
from render.pictures.parts.icon_rows import tile_row
from tests.render.language_samples import moments
from tests.render.picture_checks import (
    assert_legible,
    canvas_of,
    difference,
    painted,
    texts,
    white_pixels,
)
from tests.render.picture_module_positions import begun
from tests.render.picture_positions import NAMES, act, at_phase, crowded, view_of


def rich(game):
    player = game.position.players[game.waiting()[0]]
    player.exosuits = 3
    player.stock.update(titanium=9, uranium=9, gold=9, neutronium=9, water=12)
    player.active.update(scientist=2, engineer=2)
    return game.copy(1)


@pytest.fixture
def ready():
    return rich(at_phase("action_rounds"))


def written(game, happened=()):
    return texts(canvas_of(draw_overview, game.view(), NAMES, happened))


@pytest.mark.parametrize("language", catalogue.LANGUAGES)
def test_it_reads_on_a_phone_whatever_has_happened(language):
    with catalogue.speaking(language):
        for moment in moments():
            canvas = canvas_of(draw_overview, moment.view, NAMES[2:] * 2, moment.events)
            assert_legible(canvas, 0.03)
            assert canvas.width < canvas.height <= 1.4 * canvas.width, moment.where


def test_a_building_is_told_with_its_effect(ready):
    tile = ready.position.state.stacks["factory"].top
    happened = act(ready, "place:construct_1", "worker:scientist", f"construct:{tile}")
    row = tile_row(ready.position.box.tiles[tile])
    assert {f"Factory {tile}", row} <= set(written(ready, happened))
    alt = draw_overview(ready.view(), NAMES, happened).alt
    assert f"Marta's Scientist on Construct #1; Marta built Factory {tile}" in alt


def test_a_plain_move_is_marked_and_told_by_what_it_gave(ready):
    happened = act(ready, "place:purify", "worker:scientist")
    assert {"Purify Water", "+4[water]"} <= set(written(ready, happened))
    assert white_pixels(draw_overview, ready.view(), NAMES) == 0
    assert white_pixels(draw_overview, ready.view(), NAMES, happened) > 200


@pytest.mark.parametrize(
    ("happened", "row"),
    [
        ([events.Researched(0, "circle/warfare")], "[dice] Warfare Circle"),
        ([events.Repaid(0, "water", 1, 1)], "2[water] sent back to Era 1"),
        ([events.ParadoxRolled(0, 1, 2, 2), events.ParadoxRolled(0, 2, 1, 3)], " +3[paradox]"),
        ([events.Warped(0, ("gold", "water"))], " [gold][two_water]"),
    ],
)
def test_rolls_debts_and_warps_are_told(ready, happened, row):
    assert any(text.endswith(row) for text in written(ready, happened))


def test_a_free_action_keeps_its_own_gains(ready):
    happened = [events.FreeActionUsed(0, "301"), events.Gained(0, (("water", 1),))]
    happened += act(ready, "place:purify", "worker:scientist")
    shown = written(ready, happened)
    start = shown.index("Life Support 301")
    assert shown[start : start + 4] == [
        "Life Support 301",
        "+1[water]",
        "Purify Water",
        "+4[water]",
    ]


def test_routine_gives_way_to_an_earlier_building(ready):
    happened = [events.Built(0, "313", 6), events.TurnEnded(0)]
    for seat in (1, 2, 3, 1):
        happened += [events.Placed(seat, "purify", "engineer"), events.TurnEnded(seat)]
    shown = written(ready, happened)
    assert "Life Support 313" in shown
    assert shown.count("Purify Water") == 2


def test_the_standings_go_by_score(ready):
    for seat, points in enumerate((20, 0, 60, 40)):
        ready.position.players[seat].stock["vp"] = points
    names = [name.display for name in NAMES]
    assert [text for text in written(ready) if text in names] == [names[s] for s in (2, 3, 0, 1)]


def test_a_modules_space_and_roll_are_shown():
    game = rich(begun("pioneers"))
    assert "ADVENTURE" in written(game)
    happened = act(game, "place:adventure", "worker:scientist", "adventure:5")
    assert any("[dice], needed" in text for text in written(game, happened))


def test_the_impact_is_an_occasion_only_when_it_happens():
    view = view_of("two_after_impact")
    impact = [events.Impact(view.position.state.capital_tiles, (0, 0))]
    assert "IMPACT" in texts(canvas_of(draw_overview, view, NAMES, impact))
    assert "IMPACT" not in texts(canvas_of(draw_overview, view, NAMES))
    assert draw_overview(view, NAMES, impact).alt.startswith("Impact. ")


def test_the_last_era_is_an_occasion_when_it_begins_and_a_note_afterwards():
    game = crowded()
    assert "THE LAST ERA" in written(game, [events.PhaseBegan(era=7, phase="preparation")])
    later = written(game, [events.Placed(0, "construct_1", "engineer")])
    assert "THE LAST ERA" not in later
    assert "<The last Era> · Action rounds" in later


def test_taking_the_last_capital_tile_is_an_occasion():
    game = crowded()
    state = game.position.state
    last, *others = dict(state.capital_tiles)
    state.era, state.collapsed = 6, tuple(others)
    assert not any("last era" in text.lower() for text in written(game))
    state.players[0].busy += (Placement(last, "engineer", "tired", True),)
    assert "THE LAST ERA" in written(game, [events.Placed(0, last, "engineer")])


def sky_changes(draw, game, change):
    """Where the picture's top changes."""
    before = painted(draw, game.view(), NAMES)
    change(game.position)
    after = painted(draw, game.view(), NAMES)
    ground = min(w.rect.y for w in before.writings if w.text == "CONSTRUCT")
    words = [w.rect.inset(-30) for w in before.writings if w.rect.y < ground]
    below = before.next_row(before.height)._replace(y=ground).inset(-20)
    return difference(before, after, ignoring=(*words, below))


@pytest.mark.parametrize(("space", "third"), [("construct_1", 0), ("research_3", 2)])
def test_a_collapsed_space_loses_the_tower_above_it(space, third):
    def collapse(position):
        position.state.collapsed += (space,)

    fallen = sky_changes(draw_overview, crowded(), collapse)
    assert third * 333 < fallen.x < fallen.right <= (third + 1) * 333 + 1
    assert fallen.height > 80


def test_a_saved_earth_has_no_asteroid():
    def save(position):
        DOOMSDAY.update(position, save_earth=5)

    assert sky_changes(draw_main_board, begun("doomsday"), save).right > 900
