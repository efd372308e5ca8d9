"""Every component has an icon row that says what it does and fits wherever it is shown."""

import pytest
from msgspec.structs import replace

from engine import Setup, events
from engine.assembly import box_for
from engine.components.shorthand import gain, worker
from engine.model.kinds import Passives
from engine.model.state import Placement, Stacks
from engine.model.terms import ROWS
from render.pictures import (
    draw_main_board,
    draw_offer,
    draw_player,
    draw_table,
    draw_timeline,
    draw_warp,
)
from render.pictures.kit.fonts import can_draw
from render.pictures.kit.icons import icon, icon_names
from render.pictures.parts.icon_rows import PASSIVE_ROWS, capital_tile_row, leader_row, tile_row
from render.words.names import name
from tests.render.picture_checks import canvas_of, collisions, cut_texts, texts
from tests.render.picture_positions import NAMES, crowded

BOX = box_for(Setup(players=4))


@pytest.fixture(scope="module")
def full_game():
    return crowded()


@pytest.fixture
def game(full_game):
    return full_game.copy()


def written(draw, game, *arguments):
    canvas = canvas_of(draw, game.view(), NAMES, *arguments)
    assert cut_texts(canvas) == []
    assert collisions(canvas) == []
    assert all(map(can_draw, set("".join(texts(canvas)))))
    return texts(canvas)


@pytest.mark.parametrize(
    ("tile", "row"),
    [
        ("107", "[worker] 1[uranium] [to] range 3, 1[vp]"),
        ("112", "[worker] X[water] [to] range X, 1[vp]"),
        ("114", "[scientist] 1[water] [to] range 3 twice"),
        ("211", "[engineer] 1[titanium] [to] 1[core] [motivated]"),
        ("301", "<Free:> 1[water] · <When built:> 3[water]"),
        ("310", "[worker] [to] 7[water] [dies]"),
        ("402", "Power Plants: range +2"),
        ("408", "[worker] [to] wake Tired ([administrator][motivated])"),
        ("particle_collider", "<Free:> 2[tug] [swap] 1[neutronium]"),
    ],
)
def test_a_row_reads_like_its_tile(tile, row):
    assert tile_row(BOX.tiles[tile]) == row


def test_a_row_follows_the_record_and_not_the_number():
    changed = replace(BOX.tiles["101"], action=worker(gain(gold=5)))
    assert tile_row(changed) == "[worker] [to] 5[gold]"


def test_only_components_that_do_the_same_share_a_row():
    meanings = {}
    for tile in BOX.tiles.values():
        does = (tile.action, tile.passives, tile.when_built)
        assert meanings.setdefault(tile_row(tile), does) == does
    assert "" not in meanings


def test_every_passive_has_words():
    assert set(PASSIVE_ROWS) == set(Passives.__struct_fields__)


def test_every_icon_is_visible_and_unlike_the_others():
    sprites = [icon(thing, 32) for thing in icon_names()]
    assert all(sprite.getbbox() for sprite in sprites)
    assert len({sprite.tobytes() for sprite in sprites}) == len(sprites)


@pytest.mark.parametrize("first", range(0, 15, 2))
def test_every_building_fits_on_offer(game, first):
    shown = []
    for row in ROWS:
        top, second, covered = (BOX.rows[row] * 2)[first : first + 3]
        game.position.state.stacks[row] = Stacks(top, (), (), (covered, second))
        shown += [top, second]
    for draw in (draw_table, draw_offer):
        assert {tile_row(BOX.tiles[tile]) for tile in shown} <= set(written(draw, game))


@pytest.mark.parametrize("first", range(0, 15, 3))
def test_every_building_fits_its_spot_with_a_worker_on_it(game, first):
    # Progress on side B adds a Motivated Scientist to most rows.
    player = game.position.players[2]
    player.spots = tuple(tile for row in ROWS for tile in BOX.rows[row][first : first + 3])
    player.busy = tuple(Placement(tile, "genius", "tired", False) for tile in player.spots)
    assert set(map(name, player.spots)) <= set(written(draw_player, game, 2))


@pytest.mark.parametrize("first", range(0, 18, 4))
def test_every_superproject_fits_on_the_timeline_and_on_a_board(game, first):
    tiles = tuple(BOX.superprojects) * 2
    game.position.state.superprojects = shown = tiles[first : first + 7]
    for draw in (draw_table, draw_timeline):
        assert {tile_row(BOX.tiles[tile]) for tile in shown} <= set(written(draw, game))
    assert name(shown[-1]) in written(draw_warp, game, 0)
    game.position.players[1].spots = tuple(s for tile in shown[:4] for s in (tile, tile, None))
    assert {tile_row(BOX.tiles[tile]) for tile in shown[:4]} <= set(written(draw_player, game, 1))


def test_the_table_has_room_to_name_the_longest_tile_just_built(game):
    built = events.Built(0, max(BOX.tiles, key=lambda tile: len(name(tile))), 0)
    assert any(name(built.tile) in text for text in written(draw_table, game, [built])[:5])


@pytest.mark.parametrize("first", [0, 2])
def test_every_capital_tile_fits_under_its_hex(game, first):
    state = game.position.state
    state.collapsed = state.capital_tiles = ()
    for action, spaces in BOX.capital_spaces.items():
        pile = [tile.id for tile in BOX.capital_tiles.values() if tile.capital_action == action]
        state.capital_tiles += tuple(zip(sorted(spaces), pile[first:], strict=False))
    rows = {capital_tile_row(BOX.capital_tiles[tile]) for _, tile in state.capital_tiles}
    assert all(rows)
    for draw in (draw_table, draw_main_board):
        assert rows <= set(written(draw, game))


@pytest.mark.parametrize("seat", range(4))
def test_a_board_shows_both_leaders_and_conditions_until_they_are_chosen(game, seat):
    player = game.position.players[seat]
    player.leader = player.evacuation = None
    rows = {leader_row(leader) for leader in BOX.leaders.values() if leader.path == player.path}
    sides = {name(side.id) for side in BOX.evacuations.values() if side.path == player.path}
    assert len(rows) == len(sides) == 2
    assert rows | sides <= set(written(draw_player, game, seat))
