"""The icons and colours that modules bring, which are all that the kit knows of a module."""

from collections.abc import Mapping

from msgspec import Struct, field

from render.pictures.kit.colours import PATH_COLOURS, Colour
from render.registry import Registry

# A name in `assets/icons.json` or `assets/emblems.json`, and its colour.
Glyph = tuple[str, Colour]


class Artwork(Struct, frozen=True, kw_only=True):
    """One module's icons and colours."""

    # The engine's name for the module, which is also the key of its board.
    key: str
    # By the name that markup uses. An automaton's sign has the name of its Path, and the emblem
    # of a Leader or a Superproject has its id.
    glyphs: Mapping[str, Glyph] = field(default_factory=dict)
    # The colour of an automaton's seat, by its Path.
    path_colours: Mapping[str, Colour] = field(default_factory=dict)


ARTWORK: Registry[Artwork] = Registry()


def path_colour(path: str) -> Colour:
    """The colour of a Path, or of an automaton's seat."""
    return PATH_COLOURS.get(path) or path_colours()[path]


def path_colours() -> dict[str, Colour]:
    """The colours of the four Paths and of every automaton."""
    return PATH_COLOURS | {
        path: colour for artwork in ARTWORK for path, colour in artwork.path_colours.items()
    }
