"""The Chronossus in pictures."""

from engine.modules.chronossus.board import NAME
from render.pictures.kit.colours import Colour
from render.pictures.parts.hooks import ModulePictures

COLOUR: Colour = (188, 124, 172)

PICTURES = ModulePictures(
    key=NAME,
    glyphs={NAME: ("colossus", COLOUR)},
    path_colours={NAME: COLOUR},
    emoji=(NAME,),
)
