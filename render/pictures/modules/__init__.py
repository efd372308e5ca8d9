"""The modules' pictures. Each module fills in a `ModulePictures`, and this lists them."""

from collections.abc import Iterator
from contextlib import contextmanager

from render.pictures.kit.artwork import ARTWORK
from render.pictures.modules import (
    alternate_timeline,
    asset_draft,
    chronobot,
    chronobot_revised,
    chronossus,
    doomsday,
    guardians,
    pioneers,
)
from render.pictures.parts.hooks import PICTURES, ModulePictures

# Their rows are drawn in this order.
BUILT_IN = (
    doomsday.PICTURES,
    pioneers.PICTURES,
    guardians.PICTURES,
    alternate_timeline.PICTURES,
    asset_draft.PICTURES,
    chronobot.PICTURES,
    chronobot_revised.PICTURES,
    chronossus.PICTURES,
)


@contextmanager
def plugged_in(*pictures: ModulePictures) -> Iterator[None]:
    """Adds these after the built-in modules' pictures, for the length of a `with` block."""
    with PICTURES.plugged_in(*pictures), ARTWORK.plugged_in(*pictures):
        yield
