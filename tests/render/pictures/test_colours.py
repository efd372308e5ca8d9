"""The colours stay apart for colour-blind players, and survive the PNG's palette."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from engine.model.terms import RESOURCES, WORKERS
from render.pictures.kit import colours
from render.pictures.kit.artwork import path_colours
from render.pictures.kit.colours import BAND_TINT, PANEL, paler, wash
from render.pictures.kit.icons import GLYPHS, RESOURCE_CHIPS
from render.pictures.kit.png import encode, flat_colours
from tests.render.picture_vision import VISIONS, contrast, distance

# In Oklab: a tenth of the way from black to white.
LEAST_DISTANCE = 10

SETS = {
    "resources": {resource: RESOURCE_CHIPS[resource] for resource in RESOURCES},
    "workers": {worker: GLYPHS[worker][1] for worker in WORKERS},
    "rows": colours.ROW_COLOURS,
    "changes": {"gain": colours.GOOD, "loss": colours.DANGER},
    "outlines": {"new": colours.MARK, "present Era": colours.TIME},
    "paths": colours.PATH_COLOURS,
    # No game has two automata.
    **{
        f"marked hexes with {name}": {"new": colours.MARK, name: colour, **colours.PATH_COLOURS}
        for name, colour in path_colours().items()
        if name not in colours.PATH_COLOURS
    },
}


@pytest.mark.parametrize("vision", VISIONS)
@pytest.mark.parametrize("group", SETS)
def test_the_colours_of_a_set_stay_apart_and_stand_out(group, vision):
    for (one, a), (other, b) in combinations(SETS[group].items(), 2):
        assert distance(a, b, vision) >= LEAST_DISTANCE, (one, other)
    for thing, colour in SETS[group].items():
        assert contrast(colour, PANEL, vision) >= 4.5, thing


@pytest.mark.parametrize("vision", VISIONS)
def test_a_title_stands_out_from_its_card(vision):
    for colour in colours.CARD_COLOURS:
        assert contrast(paler(colour), wash(colour, BAND_TINT), vision) >= 4.5, colour


@pytest.mark.parametrize(
    ("vision", "one", "other"),
    [
        ("protanopia", (200, 110, 60), (110, 135, 60)),
        ("deuteranopia", (200, 100, 100), (100, 155, 100)),
        ("tritanopia", (90, 160, 240), (50, 180, 170)),
    ],
)
def test_the_simulation_confuses_what_it_should(vision, one, other):
    assert distance(one, other, vision) < 5 < LEAST_DISTANCE < distance(one, other, "typical")
    assert distance((0, 0, 0), (255, 255, 255), vision) == pytest.approx(100, abs=0.1)


def test_flat_colours_come_through_the_palette():
    for colour in flat_colours():
        saved = Image.open(BytesIO(encode(Image.new("RGB", (1, 1), colour)))).convert("RGB")
        assert distance(saved.getpixel((0, 0)), colour, "typical") < 1.5, colour
