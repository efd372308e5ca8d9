"""The emblems and banners, and the credit for those that are not ours."""

import json
from importlib.resources import files
from pathlib import Path

from engine.model.terms import PATHS, ROWS
from render.pictures import draw_scores, draw_table
from render.pictures.art.paths import banner
from render.pictures.kit.icons import icon
from render.pictures.parts.icon_rows import tile_row
from tests.render.picture_checks import canvas_of, texts
from tests.render.picture_positions import NAMES, view_of

ASSETS = files("render") / "assets"


def test_every_leader_building_row_and_superproject_has_a_shape_of_its_own():
    box = view_of("early").position.box
    things = (*box.leaders, *ROWS, *box.superprojects)
    assert len({icon(thing, 48).getchannel("A").tobytes() for thing in things}) == len(things)


def test_the_banners_differ_in_shape_and_not_only_in_colour():
    shapes = {banner(path, 20, 100, 100, 1).getchannel("A").tobytes() for path in PATHS}
    assert len(shapes) == len(PATHS)


def test_every_shipped_emblem_is_used_and_credited():
    shipped = json.loads((ASSETS / "emblems.json").read_text())
    notice = (ASSETS / "LICENSE-GameIcons.txt").read_text()
    credited = notice.replace(",", " ").replace(".", " ").split()
    code = "".join(p.read_text("utf-8") for p in Path(str(files("render.pictures"))).rglob("*.py"))
    assert [name for name in shipped if name not in credited or f'"{name}"' not in code] == []


def test_the_table_has_each_players_tiles_with_their_effects():
    view = view_of("crowded")
    shown = texts(canvas_of(draw_table, view, NAMES))
    for tile in ("215", "313", "414"):
        assert shown[shown.index(tile) + 1] == tile_row(view.position.box.tiles[tile])
    assert shown[shown.index("109") + 1] == "[anomaly] Anomaly"


def test_the_final_score_names_its_winner():
    view = view_of("over")
    (winner,) = view.winners()
    assert f"{NAMES[winner].display} wins" in texts(canvas_of(draw_scores, view, NAMES))
    assert not any(
        "wins" in text for text in texts(canvas_of(draw_scores, view_of("early"), NAMES))
    )
